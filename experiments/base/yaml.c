/* libyaml's events become Nodes here, within limits on nesting and on what aliases expand to. */
#include <yaml.h>

#include "base/node.h"
#include "base/units.h"

typedef struct Parsing {
    yaml_parser_t parser;
    yaml_event_t event; /* the next one to use */
    Tree *tree;
    const char *name;
    GHashTable *anchors; /* only finished nodes, so an alias cannot make a cycle */
} Parsing;

static Place place_of(const Parsing *parsing, yaml_mark_t mark)
{
    return (Place){parsing->name, (int)mark.line + 1, (int)mark.column + 1};
}

static const char *hint_for(const Parsing *parsing)
{
    const yaml_parser_t *parser = &parsing->parser;
    unsigned char next = parser->buffer.pointer ? *parser->buffer.pointer : 0;
    if (parser->error == YAML_SCANNER_ERROR && (next == '\t' || strstr(parser->problem, "tab")))
        return "; indent with spaces, not tabs";
    if (strstr(parser->problem, "mapping values are not allowed"))
        return "; check the indentation, and put text that holds \": \" in quotes";
    if (strstr(parser->problem, "could not find expected ':'"))
        return "; write `key: value`, with an ASCII colon and a space";
    return "";
}

static bool advance(Parsing *parsing, GError **error)
{
    yaml_parser_t *parser = &parsing->parser;
    yaml_event_delete(&parsing->event);
    if (yaml_parser_parse(parser, &parsing->event))
        return true;
    if (parser->error == YAML_MEMORY_ERROR)
        return machine_fault(error, "out of memory");
    if (parser->error == YAML_READER_ERROR) {
        const char *bytes = (const char *)parser->input.string.start;
        return refuse_at(error, place_in((Place){parsing->name, 1, 1}, bytes, bytes + parser->problem_offset),
                         "%s; save the file as plain text in UTF-8", parser->problem);
    }
    Place context = place_of(parsing, parser->context_mark);
    g_autofree char *within = parser->context ? g_strdup_printf(" %s at line %d", parser->context, context.line) : NULL;
    return refuse_at(error, place_of(parsing, parser->problem_mark), "not valid YAML: %s%s%s", parser->problem,
                     within ? within : "", hint_for(parsing));
}

static bool read_value(Parsing *parsing, Node *node, GError **error)
{
    const yaml_event_t *event = &parsing->event;
    const char *text = (const char *)event->data.scalar.value;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (strlen(text) != event->data.scalar.length)
        return refuse_at(error, node->place, "text cannot hold a NUL character");
    if (!plain || (*text && !g_str_equal(text, "~") && !g_str_equal(text, "null")))
        node->text = arena_take(&parsing->tree->arena, g_strdup(text));
    size_t quotes = plain ? 0 : 2, written = event->end_mark.column - event->start_mark.column;
    bool as_written = event->start_mark.line == event->end_mark.line && written == g_utf8_strlen(text, -1) + quotes;
    node->text_place = node->place;
    node->text_place.column = as_written ? node->place.column + !plain : 0;
    node->text_place.line += event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
    return true;
}

/* Keys that same_name takes for one fold to one text. The caller frees it. */
static char *folded(const Node *key)
{
    return g_strdelimit(g_ascii_strdown(key->text, -1), "_", '-');
}

static bool check_key(const Node *key, GHashTable *seen, GError **error)
{
    if (!key->text)
        return refuse_at(error, key->place, "a key must be a name; put text that holds { or [ in quotes");
    char *name = folded(key);
    const Node *earlier = g_hash_table_lookup(seen, name);
    g_hash_table_insert(seen, name, (void *)key);
    return !earlier || refuse_at(error, key->place, "\"%.80s\" is given twice; it is also on line %d", key->text,
                                 earlier->place.line);
}

/* Replaces the key `<<` by the pairs of the mappings that it names. The mapping's own keys win, then the earlier. */
static bool merge_keys(GPtrArray *keys, GPtrArray *items, GHashTable *seen, GError **error)
{
    guint at;
    if (!g_ptr_array_find(keys, g_hash_table_lookup(seen, "<<"), &at))
        return true;
    const Node *merge_key = g_ptr_array_remove_index(keys, at), *merged = g_ptr_array_remove_index(items, at);
    for (guint i = 0; i < node_count(merged); i++) {
        const Node *mapping = node_item(merged, i);
        if (mapping->kind != NODE_MAPPING)
            return refuse_at(error, merge_key->place,
                             "`<<` takes a mapping or a list of mappings, as in `<<: *defaults`");
        for (guint pair = 0; pair < mapping->count; pair++)
            if (g_hash_table_insert(seen, folded(mapping->keys[pair]), (void *)mapping->keys[pair])) {
                g_ptr_array_insert(keys, (int)at, (void *)mapping->keys[pair]);
                g_ptr_array_insert(items, (int)at++, (void *)mapping->items[pair]);
            }
    }
    return true;
}

static const Node *read_node(Parsing *parsing, int depth, GError **error);

static bool read_items(Parsing *parsing, Node *node, int depth, GError **error)
{
    if (depth == SPEC_NESTING_MAX)
        return refuse_at(error, node->place, "nested more deeply than the limit of %d", SPEC_NESTING_MAX);
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (!advance(parsing, error))
        return false;
    while (parsing->event.type != YAML_SEQUENCE_END_EVENT && parsing->event.type != YAML_MAPPING_END_EVENT) {
        Place place = place_of(parsing, parsing->event.start_mark);
        const Node *child = read_node(parsing, depth + 1, error);
        bool is_key = node->kind == NODE_MAPPING && keys->len == items->len;
        if (!child || (is_key && !check_key(child, seen, error)))
            return false;
        g_ptr_array_add(is_key ? keys : items, (void *)child);
        if ((node->expanded += child->expanded) > SPEC_NODES_MAX)
            return refuse_at(error, place, "with its aliases written out, this has more than the limit of %s values",
                             format_count(SPEC_NODES_MAX).text);
    }
    if (!merge_keys(keys, items, seen, error))
        return false;
    node->count = items->len;
    node->items = arena_take(&parsing->tree->arena, g_ptr_array_steal(items, NULL));
    node->keys = arena_take(&parsing->tree->arena, g_ptr_array_steal(keys, NULL));
    return true;
}

static const Node *read_node(Parsing *parsing, int depth, GError **error)
{
    const yaml_event_t *event = &parsing->event;
    Place place = place_of(parsing, event->start_mark);
    if (event->type == YAML_ALIAS_EVENT) {
        const Node *target = g_hash_table_lookup(parsing->anchors, event->data.alias.anchor);
        if (!target)
            refuse_at(error, place, "the alias *%.80s names no anchor that ends before it", event->data.alias.anchor);
        return target && advance(parsing, error) ? target : NULL;
    }
    Node *node = arena_take(&parsing->tree->arena, g_new(Node, 1));
    *node = (Node){.place = place, .text_place = place, .expanded = 1};
    node->kind = event->type == YAML_SCALAR_EVENT           ? NODE_VALUE
                 : event->type == YAML_SEQUENCE_START_EVENT ? NODE_LIST
                                                            : NODE_MAPPING;
    /* The anchor is the first member of all three kinds of event. */
    g_autofree char *anchor = g_strdup((const char *)event->data.scalar.anchor);
    if (!(node->kind == NODE_VALUE ? read_value(parsing, node, error) : read_items(parsing, node, depth, error)))
        return NULL;
    if (anchor)
        g_hash_table_insert(parsing->anchors, g_steal_pointer(&anchor), node);
    return advance(parsing, error) ? node : NULL;
}

static bool is_empty(const Node *node)
{
    return node->kind == NODE_VALUE && !node->text;
}

static bool read_stream(Parsing *parsing, GError **error)
{
    for (int skipped = 0; skipped < 2; skipped++) /* to what follows the start of the stream */
        if (!advance(parsing, error))
            return false;
    while (parsing->event.type == YAML_DOCUMENT_START_EVENT) {
        Place place = place_of(parsing, parsing->event.start_mark);
        const Node *root = advance(parsing, error) ? read_node(parsing, 0, error) : NULL;
        if (!root || !advance(parsing, error))
            return false;
        if (!is_empty(root) && parsing->tree->root)
            return refuse_at(error, place, "a second document starts here; give each experiment a file of its own");
        if (!is_empty(root))
            parsing->tree->root = parsing->tree->whole = root;
    }
    return parsing->tree->root || refuse_at(error, (Place){parsing->name, 1, 1},
                                            "the file is empty; `searchlab init` writes a spec to start from");
}

Tree *tree_parse(const char *name, const char *bytes, size_t size, GError **error)
{
    g_autoptr(Tree) tree = g_new0(Tree, 1);
    g_autoptr(GHashTable) anchors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) input = g_string_new_len(bytes, (gssize)size);
    Parsing parsing = {.tree = tree, .name = arena_take(&tree->arena, g_strdup(name)), .anchors = anchors};
    yaml_parser_initialize(&parsing.parser);
    yaml_parser_set_input_string(&parsing.parser, (const unsigned char *)input->str, size);
    if (read_stream(&parsing, error))
        tree->text =
            arena_take(&tree->arena, g_convert(bytes, (gssize)size, "UTF-8",
                                               parsing.parser.encoding == YAML_UTF8_ENCODING ? "UTF-8" : "UTF-16", NULL,
                                               NULL, error));
    yaml_event_delete(&parsing.event);
    yaml_parser_delete(&parsing.parser);
    return tree->text ? g_steal_pointer(&tree) : NULL;
}
