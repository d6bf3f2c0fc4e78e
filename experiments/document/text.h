/* Cleaning, measuring and wrapping text. The caller frees every `char *` and GStrv. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The text that the variable arguments after `format` make. */
#define FORMATTED(format)                                                                                              \
    ({                                                                                                                 \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        char *formatted = g_strdup_vprintf(format, arguments);                                                         \
        va_end(arguments);                                                                                             \
        formatted;                                                                                                     \
    })

/* A valid copy with a space for every line end or other control character, and none at its ends. */
char *one_line(const char *text);
/* The same, but for line ends and tabs, which stay. */
char *clean_lines(const char *text);
/* At most `bytes` of the text, with _ for all but - and the letters and digits of any script. That is harmless as a
 * file's name in scripts and command lines. */
char *file_stem(const char *text, size_t bytes);

/* In a terminal's columns, where a Chinese character takes two. */
int text_width(const char *text);
enum { WORD_WIDTH_MAX = 28 };
/* The width below which wrapping would break a word, up to that limit. */
int longest_word(const char *text);
/* The width that keeps each item of a list "a; b" on one line; 0 if the text is no such list. */
int longest_item(const char *text);
bool has_chinese(const char *text);
/* Whether its last character is one that takes two columns, and no space after it. */
bool ends_wide(const char *text);
/* Adds a space first, where the language has one between sentences. */
void sentence_append(GString *text, const char *sentence);
/* Lines of at most that width, broken between the items of a list "a; b", or else between words. At least one. */
GStrv text_wrap(const char *text, int width);
/* A copy with an ellipsis in its middle, if it was wider. */
char *text_shorten(const char *text, int width);

/* Takes the text. */
static inline GBytes *bytes_of(char *text)
{
    return g_bytes_new_take(text, strlen(text));
}
