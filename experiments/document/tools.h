/* The other programs that a document needs. They work in a temporary folder, on files that have names of our making. */
#pragma once

#include "base/failure.h"

bool scratch_put(const char *folder, const char *name, const void *data, size_t size, GError **error);
/* The file, if it ends as its format does. */
GBytes *scratch_take(const char *folder, const char *name, const char *program, GError **error);

/* Runs gnuplot, dot, rsvg-convert, pandoc or xelatex in the folder, and adds what it printed to `output`. `input` and
 * `output` may be NULL. A missing program is refused with what to install. */
bool tool_run(const char *folder, const char *const *words, const char *input, GString *output, GError **error);

/* Has pandoc convert HTML of our making. `options`, which end with NULL, name the format. */
bool pandoc_convert(const char *folder, const char *html, const char *const *options, GString *output, GError **error);
