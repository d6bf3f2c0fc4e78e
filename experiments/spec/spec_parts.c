#include "spec/spec_parts.h"

enum { PARTS_MAX = 50 };

/* Its `name`, or else its domain's; a domain in a file gives the file's stem. */
static char *name_of(const Node *root, const Node *part, GError **error)
{
    const Node *own = node_get(part, "name"), *domain = node_get(node_get(part, "domain") ? part : root, "domain");
    const Node *node = own ? own : node_get(domain, "name") ? node_get(domain, "name") : domain;
    const char *text = NULL;
    if (part->kind != NODE_MAPPING || !domain || node_get(part, "parts")) {
        refuse_at(error, part->place,
                  "a part is a mapping with a domain and no `parts`, such as {domain: tiles, instances: {random: 10}}");
        return NULL;
    }
    if (!node_text(node, own ? "name" : "a part's domain", &text, error))
        return NULL;
    g_autofree char *name = own ? g_strdup(text) : g_path_get_basename(text);
    if (!own)
        name[strcspn(name, ".")] = '\0';
    if (*name && !strpbrk(name, "./:"))
        return g_steal_pointer(&name);
    refuse_at(error, node->place, "give this part a `name` without a dot, a slash or a colon");
    return NULL;
}

GStrv spec_part_names(const Node *root, GError **error)
{
    const Node *parts = node_get(root, "parts"), *claims = node_get(root, "claims");
    if (!node_check_filled(parts, "parts", error) ||
        (parts && claims && !refuse_at(error, claims->place, "put each claim in the part that it is about")) ||
        (parts && node_count(parts) > PARTS_MAX &&
         !refuse_at(error, parts->place, "a spec has at most %d parts", PARTS_MAX)))
        return NULL;
    g_auto(GStrv) names = g_new0(char *, node_count(parts) + 1);
    for (guint i = 0; i < node_count(parts); i++) {
        g_autofree char *name = name_of(root, node_item(parts, i), error);
        if (!name || (g_strv_contains((const char *const *)names, name) &&
                      !refuse_at(error, node_item(parts, i)->place,
                                 "two parts are named \"%.80s\"; give one of them another `name`", name)))
            return NULL;
        names[i] = g_steal_pointer(&name);
    }
    return g_steal_pointer(&names);
}

static const Node *with_inherited_keys(Tree *tree, const Node *part)
{
    static const char *const own_keys[] = {"parts", "name", "title", "about", NULL};
    const Node *root = tree->root;
    size_t room = root->count + part->count;
    Node *merged = ARENA_NEW(&tree->arena, Node, 1);
    const Node **keys = ARENA_NEW(&tree->arena, const Node *, 2 * room), **items = keys + room;
    *merged = (Node){.kind = NODE_MAPPING, .place = part->place, .keys = keys, .items = items};
    for (guint i = 0; i < room; i++) {
        const Node *from = i < part->count ? part : root;
        guint at = i < part->count ? i : i - part->count;
        if (from == part || (!name_listed(root->keys[at]->text, own_keys) && !node_get(part, root->keys[at]->text))) {
            keys[merged->count] = from->keys[at];
            items[merged->count++] = from->items[at];
        }
    }
    return merged;
}

const Node *spec_part(Tree *tree, const char *part, GError **error)
{
    g_auto(GStrv) names = spec_part_names(tree->root, error);
    const Node *parts = node_get(tree->root, "parts");
    if (!names || (!part && !*names))
        return names ? tree->root : NULL;
    for (guint i = 0; names[i]; i++)
        if (g_strcmp0(names[i], part) == 0)
            return with_inherited_keys(tree, node_item(parts, i));
    Place place = (parts ? parts : tree->root)->place;
    if (part)
        refuse_unlisted(error, place, "part", part, "this spec", (const char *const *)names);
    else
        refuse_at(error, place, "this spec has parts; choose one by writing :%s after the spec's name", *names);
    return NULL;
}

const char *experiment_part(const Node *root, const char *experiment)
{
    const char *dot = strrchr(experiment, '.');
    return dot && node_get(root, "parts") ? dot + 1 : NULL;
}
