#include "base/node.h"

#include "base/units.h"
#include "core/options.h"

const Node *node_get(const Node *mapping, const char *key)
{
    for (guint i = 0; mapping && mapping->kind == NODE_MAPPING && i < mapping->count; i++)
        if (same_name(mapping->keys[i]->text, key))
            return mapping->items[i];
    return NULL;
}

const char *node_short_form(const Node *node, const char *key)
{
    const Node *value = node->kind == NODE_MAPPING ? node_get(node, key) : node;
    return value ? value->text : NULL;
}

guint node_count(const Node *node)
{
    return !node ? 0 : node->kind == NODE_LIST ? node->count : 1;
}

const Node *node_item(const Node *node, guint index)
{
    return node->kind == NODE_LIST ? node->items[index] : node;
}

bool name_listed(const char *name, const char *const *list)
{
    while (*list && !same_name(*list, name))
        list++;
    return *list;
}

bool node_check_keys(const Node *node, const char *what, const char *const *keys, GError **error)
{
    if (node->kind != NODE_MAPPING)
        return refuse_at(error, node->place, "%s must be written as `key: value` pairs, with keys such as %s", what,
                         keys[0]);
    for (guint i = 0; i < node->count; i++) {
        const Node *key = node->keys[i];
        if (name_listed(key->text, keys))
            continue;
        if (strchr(key->text, ':') || strstr(key->text, "："))
            return refuse_at(error, key->place, "\"%.80s\" needs an ASCII colon and a space after its key", key->text);
        return refuse_unlisted(error, key->place, "key", key->text, what, keys);
    }
    return true;
}

bool node_check_filled(const Node *node, const char *what, GError **error)
{
    return !node || node_count(node) > 0 || refuse_at(error, node->place, "the list of %s is empty", what);
}

bool node_text(const Node *node, const char *what, const char **text, GError **error)
{
    if (!node)
        return true;
    if (node_count(node) == 1)
        node = node_item(node, 0);
    if (node->kind != NODE_VALUE)
        return refuse_at(error, node->place, "%s must be one value, not a %s; put it in quotes if it is text", what,
                         node->kind == NODE_LIST ? "list" : "mapping");
    if (!node->text)
        return refuse_at(error, node->place, "%s has no value", what);
    *text = node->text;
    return true;
}

bool node_check_texts(const Node *node, const char *what, GError **error)
{
    for (guint i = 0; i < node_count(node); i++)
        if (!node_text(node_item(node, i), what, &(const char *){NULL}, error))
            return false;
    return node_check_filled(node, what, error);
}

bool node_whole(const Node *node, const char *what, int64_t least, int64_t most, int64_t *number, GError **error)
{
    const char *text = NULL;
    Error cause;
    return node_text(node, what, &text, error) &&
           (!text || parse_whole(what, text, least, most, number, &cause) || pass_on(error, node->place, &cause));
}

/* Reads the node as the engine would read an option of that kind. */
static bool read_as(const Node *node, const Option *option, int64_t *number, GError **error)
{
    const char *text = NULL;
    Settings settings = {0};
    Error cause;
    if (!node_text(node, option->name, &text, error) || !text)
        return !node;
    if (!settings_set(&settings, option, text, &cause))
        return pass_on(error, node->place, &cause);
    *number = settings.items[0].number;
    return true;
}

bool node_flag(const Node *node, const char *what, bool *flag, GError **error)
{
    int64_t number = *flag;
    bool read = read_as(node, &(Option){.name = what, .type = OPTION_FLAG}, &number, error);
    *flag = number;
    return read;
}

bool node_choice(const Node *node, const char *what, const char *const *choices, int *index, GError **error)
{
    int64_t number = *index;
    bool read = read_as(node, &(Option){.name = what, .type = OPTION_CHOICE, .choices = choices}, &number, error);
    *index = (int)number;
    return read;
}

bool node_range(const Node *node, const char *what, int64_t most, NumberRange *range, GError **error)
{
    *range = (NumberRange){0, most, 1};
    if (node->kind == NODE_MAPPING)
        return node_check_keys(node, "a range", (const char *const[]){"from", "to", "step", NULL}, error) &&
               node_whole(node_get(node, "from"), "from", 0, most, &range->from, error) &&
               node_whole(node_get(node, "to"), "to", range->from, most, &range->to, error) &&
               node_whole(node_get(node, "step"), "step", 1, most, &range->step, error);
    bool read = node_whole(node, what, 0, most, &range->from, error);
    range->to = range->from;
    return read;
}
