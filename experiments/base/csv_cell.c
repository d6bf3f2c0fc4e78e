#include "base/csv_cell.h"

#include <csv.h>

void csv_append_quoted(GString *line, const char *text)
{
    size_t start = line->len, length = strlen(text), size = csv_write(NULL, 0, text, length);
    g_string_set_size(line, start + size);
    csv_write(line->str + start, size, text, length);
}

void csv_append_text(GString *line, const char *text)
{
    const char *first = text + strspn(text, " ");
    g_autofree char *guarded = *first && strchr("=+-@\t\r\n", *first) ? g_strconcat("'", text, NULL) : NULL;
    if (guarded)
        text = guarded;
    /* Semicolons and tabs are quoted too: where they split fields, the rest could start a formula. */
    if (strpbrk(text, ",;\t\"\r\n"))
        csv_append_quoted(line, text);
    else
        g_string_append(line, text);
}
