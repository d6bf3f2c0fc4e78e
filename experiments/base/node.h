/* A YAML document as a tree whose every node knows its place. Values stay text until somebody checks them. */
#pragma once

#include "base/arena.h"
#include "base/failure.h"

enum { SPEC_BYTES_MAX = 8 << 20, SPEC_NESTING_MAX = 32, SPEC_NODES_MAX = 1000000 };

typedef enum NodeKind { NODE_VALUE, NODE_LIST, NODE_MAPPING } NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    Place place;
    const char *text; /* of a value; NULL where none was written, or `~` or `null` */
    Place text_place; /* of the text's first character; its column is 0 if the file spells the text otherwise */
    guint count;
    const Node *const *items; /* of a list, or the values of a mapping */
    const Node *const *keys;  /* of a mapping: values, all different */
    size_t expanded;          /* nodes in the subtree, with aliases written out */
};

typedef struct Tree {
    Arena arena;
    const Node *root, *whole; /* the same, until `root` is narrowed to one part */
    char *text;               /* the document, in UTF-8 */
} Tree;

/* `name` is the file that messages name. An empty file, a second document and a repeated key are refused. */
Tree *tree_parse(const char *name, const char *bytes, size_t size, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tree, arena_free_owner)

/* NULL if the node is NULL, is no mapping or lacks the key. Keys match as same_name has it. */
const Node *node_get(const Node *mapping, const char *key);

/* The text of a value, or of that key of a mapping, as in `bfs` or {name: bfs}; NULL if there is none. */
const char *node_short_form(const Node *node, const char *key);

/* Any node as a list, since a list of one may be written without brackets. NULL is an empty list. */
guint node_count(const Node *node);
const Node *node_item(const Node *node, guint index);

/* Whether a list that ends with NULL has the name, as same_name has it. */
bool name_listed(const char *name, const char *const *list);

/* The checks below name the node as `what` in their messages. Those that give a value leave it as it is when the node
 * is NULL, so a caller sets the default first. */

/* That it is a mapping with no key but these, which end with NULL. */
bool node_check_keys(const Node *node, const char *what, const char *const *keys, GError **error);
/* That it is not an empty list. */
bool node_check_filled(const Node *node, const char *what, GError **error);
bool node_text(const Node *node, const char *what, const char **text, GError **error);
/* That it is a text, or a list of texts that is not empty. */
bool node_check_texts(const Node *node, const char *what, GError **error);
bool node_whole(const Node *node, const char *what, int64_t least, int64_t most, int64_t *number, GError **error);
bool node_flag(const Node *node, const char *what, bool *flag, GError **error);
/* One of `choices`, which end with NULL. */
bool node_choice(const Node *node, const char *what, const char *const *choices, int *index, GError **error);

typedef struct NumberRange {
    int64_t from, to, step;
} NumberRange;

/* One whole number from 0 to `most`, or a mapping of `from`, `to` and `step`, which are 0, `most` and 1 unless given.
 */
bool node_range(const Node *node, const char *what, int64_t most, NumberRange *range, GError **error);
