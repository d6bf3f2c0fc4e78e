#include "base/shell.h"

#include <stdbool.h>

char *shell_word(const char *text)
{
    bool plain = *text && !text[strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-+=.,/:@%")];
    return plain ? g_strdup(text) : g_shell_quote(text);
}

void shell_append(GString *line, ...)
{
    va_list texts;
    va_start(texts, line);
    for (const char *text; (text = va_arg(texts, const char *));) {
        g_autofree char *word = shell_word(text);
        g_string_append_printf(line, "%s%s", line->len ? " " : "", word);
    }
    va_end(texts);
}

char *shell_line(const char *const *words)
{
    GString *line = g_string_new(NULL);
    for (; *words; words++)
        shell_append(line, *words, NULL);
    return g_string_free(line, FALSE);
}
