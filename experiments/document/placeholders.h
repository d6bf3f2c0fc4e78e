/* What Markdown must not interpret: formulas, and stars that are part of a name or a product. Each is replaced by a
 * placeholder, a private-use character that the parser takes for a letter, and is put back afterwards. */
#pragma once

#include <glib.h>

/* Adds the text of each to `originals`. The caller frees the result. */
char *placeholders_insert(const char *markdown, GPtrArray *originals);
/* The text that the character at `at` stands for, or NULL. */
const char *placeholder_text(const char *at, const GPtrArray *originals);
/* The text as it was typed. The caller frees it. */
char *placeholders_restore(const char *text, const GPtrArray *originals);
