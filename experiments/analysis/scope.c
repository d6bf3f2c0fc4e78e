#include "analysis/scope.h"

#include "core/names.h"

Roster study_roster(const Study *study)
{
    return (Roster){(const char *const *)study->config_names, (const char *const *)study->set_labels->pdata, NULL,
                    true};
}

static GStrv words_of(const char *name)
{
    g_autoptr(GString) spelled = g_string_new(name);
    g_string_replace(spelled, "*", "star", 0);
    g_string_replace(spelled, "weight=", "w=", 0);
    return g_strsplit_set(spelled->str, " ,", -1);
}

static bool has_word(char **words, const char *word)
{
    bool unweighted = same_name(word, "w=1");
    for (; *words; words++) {
        if (same_name(*words, word))
            return true;
        unweighted &= !g_str_has_prefix(*words, "w=");
    }
    return unweighted || !*word;
}

static bool has_all(char **words, char **wanted)
{
    for (; *wanted; wanted++)
        if (!has_word(words, *wanted))
            return false;
    return true;
}

static void add_once(GArray *indexes, int index)
{
    for (guint i = 0; i < indexes->len; i++)
        if (g_array_index(indexes, int, i) == index)
            return;
    g_array_append_val(indexes, index);
}

static bool refuse_name(const char *what, const char *typed, const char *const *known, Place place, GError **error)
{
    Names names = {0};
    Error cause;
    for (; *known; known++)
        names_add(&names, *known);
    fail_unknown(&cause, what, typed, NULL, &names);
    return pass_on(error, place, &cause);
}

/* Whole names first; only if there is none, the names that have the words. */
static bool match_among(const char *const *known, const char *name, GArray *indexes)
{
    g_auto(GStrv) wanted = words_of(name);
    bool matched = false;
    for (int whole = 1; whole >= 0 && *wanted && !matched; whole--)
        for (int i = 0; known[i]; i++) {
            g_auto(GStrv) words = words_of(known[i]);
            if (has_all(words, wanted) && (!whole || has_all(wanted, words))) {
                add_once(indexes, i);
                matched = true;
            }
        }
    return matched;
}

bool roster_match(const Roster *roster, const char *name, Place place, GArray *indexes, GError **error)
{
    return match_among(roster->configs, name, indexes) ||
           refuse_name("configuration", name, roster->configs, place, error);
}

bool roster_config(const Roster *roster, const Node *node, const char *what, int *index, GError **error)
{
    g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(int));
    const char *name = NULL;
    if (!node)
        return true;
    if (!node_text(node, what, &name, error) || !roster_match(roster, name, node->place, matches, error))
        return false;
    *index = g_array_index(matches, int, 0);
    return matches->len == 1 ||
           refuse_at(error, node->place,
                     "%s must be one configuration, but \"%.80s\" matches %u, such as \"%s\" and \"%s\"", what, name,
                     matches->len, roster->configs[*index], roster->configs[g_array_index(matches, int, 1)]);
}

static bool match_sets(const Roster *roster, const char *name, Place place, GArray *indexes, GError **error)
{
    return match_among(roster->sets, name, indexes) || roster->sets_replaced ||
           refuse_name("instance set", name, roster->sets, place, error);
}

typedef bool Matcher(const Roster *roster, const char *name, Place place, GArray *indexes, GError **error);

static bool read_names(const Node *node, const char *what, const Roster *roster, Matcher *match, GArray **indexes,
                       GError **error)
{
    if (!node_check_filled(node, what, error))
        return false;
    *indexes = node ? g_array_new(FALSE, FALSE, sizeof(int)) : NULL;
    for (guint i = 0; node && i < node_count(node); i++) {
        const char *name;
        if (!node_text(node_item(node, i), what, &name, error) ||
            !match(roster, name, node_item(node, i)->place, *indexes, error))
            return false;
    }
    return true;
}

static bool read_depths(Scope *scope, const Node *node, GError **error)
{
    bool range = node->kind == NODE_MAPPING;
    scope->by_depth = true;
    scope->most_depth = INT32_MAX;
    if (node->kind == NODE_LIST && node->count != 1)
        return refuse_at(error, node->place, "depths must be one depth, or a range such as {from: 10, to: 20}");
    return (!range || node_check_keys(node, "depths", (const char *const[]){"from", "to", NULL}, error)) &&
           node_whole(range ? node_get(node, "from") : node, "a depth", 0, INT32_MAX, &scope->least_depth, error) &&
           node_whole(range ? node_get(node, "to") : node, "the last depth", scope->least_depth, INT32_MAX,
                      &scope->most_depth, error);
}

bool scope_read(Scope *scope, const Node *mapping, const Roster *roster, GError **error)
{
    const Node *depths = node_get(mapping, "depths");
    return read_names(node_get(mapping, "configs"), "configs", roster, roster_match, &scope->configs, error) &&
           read_names(node_get(mapping, "sets"), "sets", roster, match_sets, &scope->sets, error) &&
           (!depths || read_depths(scope, depths, error));
}

void scope_clear(Scope *scope)
{
    g_clear_pointer(&scope->configs, g_array_unref);
    g_clear_pointer(&scope->sets, g_array_unref);
}
