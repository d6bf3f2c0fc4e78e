/* Regular expressions of our own, on UTF-8 text. Each is compiled once, and has its flags in it, as in (?i). */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* GLib validates the rest of a text at each match, which takes long where a text has very many. A pattern that starts
 * with this is spared that, since it matches bytes. It must not have \s, \w, $ or a dot, which would cut characters. */
#define BYTEWISE "(?#bytewise)"

GRegex *pattern_compiled(const char *pattern);

bool pattern_matches(const char *pattern, const char *text);
/* Where the first match starts, or NULL. `end` may be NULL. */
char *pattern_find(const char *pattern, const char *text, char **end);
/* The first match, and then each group, which is empty if it took no part; NULL if there is no match. */
GStrv pattern_groups(const char *pattern, const char *text);
/* The same for a short match that starts at *at, which moves past it. Its time does not grow with the text. */
GStrv pattern_take(const char *pattern, const char **at);
/* Whether pattern_take would match. */
bool pattern_starts(const char *pattern, const char *text);
/* A copy in which each match is replaced. \1 stands for the first group. */
char *pattern_replace(const char *pattern, const char *text, const char *replacement);
