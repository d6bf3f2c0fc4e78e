/* Tables in LaTeX, with booktabs. */
#include "document/writers.h"

enum { PAGE_LETTERS = 112, UNBROKEN_ROWS_MAX = 30 };

static void append_cell(GString *out, const ColumnLayout *column, int row)
{
    const char *text = column->cells[row];
    g_auto(GStrv) lines = text_wrap(text, column->width);
    if (!lines[1]) { /* a rule would take an opening parenthesis for its own argument */
        latex_append(out, *text == '(' ? "{}" : "", text, "");
        return;
    }
    g_string_append_printf(out, "\\begin{tabular}[%c]{@{}%c@{}}", row == 0 ? 'b' : 't', column->numeric ? 'r' : 'l');
    for (char **line = lines; *line; line++)
        latex_append(out, "", *line, line[1] ? "\\\\" : "\\end{tabular}");
}

static void append_part(GString *out, const GArray *columns, int rows, bool broken)
{
    const char *environment = broken ? "longtable" : "tabular";
    g_string_append_printf(out, "\\begin{%s}{@{}", environment);
    FOR_ITEMS (ColumnLayout, column, columns)
        g_string_append_c(out, column->numeric ? 'r' : 'l');
    g_string_append(out, "@{}}\n\\toprule\n");
    for (int row = 0; row < rows; row++) {
        FOR_ITEMS (ColumnLayout, column, columns)
            append_cell(g_string_append(out, column > (ColumnLayout *)columns->data ? " & " : ""), column, row);
        g_string_append(out, row > 0 ? " \\\\\n" : broken ? " \\\\\n\\midrule\n\\endhead\n" : " \\\\\n\\midrule\n");
    }
    g_string_append_printf(out, "\\bottomrule\n\\end{%s}\n", environment);
}

/* Nothing floats, so a table stays with the prose about it. Only a long one is broken over pages. */
void latex_append_table(GString *out, const DocumentBlock *block)
{
    g_autoptr(TableLayout) layout = table_layout_fitted(block->table, PAGE_LETTERS, true);
    bool broken = layout->lines * layout->parts->len > UNBROKEN_ROWS_MAX;
    g_string_append(out, broken ? "\\begin{longrows}\n" : "\\begin{unbroken}\n");
    latex_append(out, "\\captionof{table}[]{", block->caption, "}\\nopagebreak\n");
    FOR_POINTERS (GArray, part, layout->parts) {
        append_part(out, part, layout->rows, broken);
        g_string_append(out, broken ? "" : "\\par\\medskip\n");
    }
    if (*block->note)
        latex_append(out, "\\note{", block->note, "}\n");
    g_string_append(out, broken ? "\\end{longrows}\n" : "\\end{unbroken}\n");
}

char *table_latex(const DocumentBlock *block)
{
    g_autoptr(TableLayout) layout = table_layout_fitted(block->table, PAGE_LETTERS, true);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%% %s\n%% \\input this where the table goes. It needs \\usepackage{booktabs}.\n",
                    block->caption);
    for (guint i = 0; i < layout->parts->len; i++)
        append_part(g_string_append(out, i > 0 ? "\\par\\medskip\n" : ""), layout->parts->pdata[i], layout->rows,
                    false);
    if (strstr(out->str, "\\textquotedbl")) /* which LaTeX's oldest fonts lack */
        g_string_prepend(out, "\\ProvideTextCommandDefault{\\textquotedbl}{''}%\n");
    if (*block->note)
        g_string_append_printf(out, "%% %s\n", block->note);
    return g_string_free(out, FALSE);
}
