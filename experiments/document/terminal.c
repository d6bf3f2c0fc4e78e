/* Documents and tables as aligned text. */
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "document/document.h"
#include "document/table_layout.h"

enum { USUAL_WIDTH = 100, NAME_WIDTH = 24 };

static void end_line(GString *out)
{
    while (out->len > 0 && out->str[out->len - 1] == ' ')
        g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
}

/* Headings rest on the rule below them; other cells hang from the top of their row. */
static void append_row(GString *out, const GArray *columns, int row)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    int height = 1;
    FOR_ITEMS (ColumnLayout, column, columns) {
        GStrv lines = text_wrap(column->cells[row], column->width);
        g_ptr_array_add(cells, lines);
        height = MAX(height, (int)g_strv_length(lines));
    }
    for (int line = 0; line < height; line++, end_line(out))
        for (guint i = 0; i < columns->len; i++) {
            char **lines = cells->pdata[i];
            int count = (int)g_strv_length(lines), index = row == 0 ? line - (height - count) : line;
            append_aligned(out, &g_array_index(columns, ColumnLayout, i),
                           index >= 0 && index < count ? lines[index] : "", COLUMN_GAP);
        }
}

static void append_rule(GString *out, const GArray *columns)
{
    FOR_ITEMS (ColumnLayout, column, columns)
        for (int x = 0; x < column->width + COLUMN_GAP; x++)
            g_string_append_c(out, x < column->width ? '-' : ' ');
    end_line(out);
}

static char *glossary_text(const ReportTable *table, int width)
{
    GString *out = g_string_append(g_string_new(table->figure.caption), ":");
    for (guint row = 0; row < table_rows(table); row++) {
        const TableCell *name = &g_array_index(table->cells, TableCell, 2 * row);
        int indent = name->number == 1 ? 4 : 2, used = indent + text_width(name->text);
        g_auto(GStrv) lines = text_wrap(name[1].text, width - MAX(used + 1, NAME_WIDTH));
        g_string_append_printf(out, "\n%*s%s%*s%s", indent, "", name->text, MAX(NAME_WIDTH - used, 1), "", lines[0]);
        for (char **line = lines + 1; *line; line++)
            g_string_append_printf(out, "\n%*s%s", NAME_WIDTH, "", *line);
    }
    return g_string_free(g_string_append_c(out, '\n'), FALSE);
}

char *table_terminal(const ReportTable *table, int width)
{
    if (table->is_glossary)
        return glossary_text(table, width);
    g_autoptr(TableLayout) layout = table_layout_fitted(table, width, false);
    GString *out = g_string_new(NULL);
    FOR_POINTERS (GArray, part, layout->parts) {
        if (out->len > 0)
            end_line(out);
        append_row(out, part, 0);
        append_rule(out, part);
        for (int row = 1; row < layout->rows; row++)
            append_row(out, part, row);
    }
    g_autofree char *note = table_note(table);
    g_auto(GStrv) lines = text_wrap(note, width);
    for (char **line = lines; *note && *line; line++)
        g_string_append_printf(out, "%s\n", *line);
    return g_string_free(out, FALSE);
}

char *document_as_text(const Document *document, int width)
{
    GString *out = g_string_new(document->title);
    if (out->len > 0)
        end_line(out);
    FOR_ITEMS (DocumentBlock, block, document->blocks) {
        BlockKind before = block > document_block(document, 0) ? block[-1].kind : BLOCK_PARAGRAPH;
        if (block->kind == BLOCK_PICTURE || block->kind == BLOCK_PAGE_BREAK)
            continue;
        g_autofree char *text = block->table ? table_terminal(block->table, width) : g_strdup(block->text);
        bool joined = block->kind == BLOCK_ITEM && (before == BLOCK_ITEM || before == BLOCK_HEADING);
        g_string_append_printf(out, "%s%s%s\n", joined ? "" : "\n", block->kind == BLOCK_ITEM ? "- " : "",
                               g_strchomp(text));
    }
    return g_string_free(out, FALSE);
}

static int terminal_width(void)
{
    struct winsize window = {0};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col >= 40 ? window.ws_col : USUAL_WIDTH;
}

void table_print(const ReportTable *table)
{
    g_autofree char *text = table_terminal(table, terminal_width());
    fputs(text, stdout);
}

void document_print(const Document *document)
{
    g_autofree char *text = document_as_text(document, terminal_width());
    fputs(text, stdout);
}
