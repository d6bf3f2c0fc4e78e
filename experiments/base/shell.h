/* Writing command lines, for scripts and for users to copy. */
#pragma once

#include <glib.h>

/* The text as one word for a POSIX shell, quoted only if it needs to be. */
char *shell_word(const char *text);
/* Adds such words to a command line. They end at the first NULL. */
void shell_append(GString *line, ...) G_GNUC_NULL_TERMINATED;
/* The words, ended by NULL, as a command line. */
char *shell_line(const char *const *words);
