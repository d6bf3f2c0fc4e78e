/* Tables in LaTeX, with booktabs. */
#include "document/writers.h"

enum { PAGE_LETTERS = 112, UNBROKEN_ROWS_MAX = 30 };

static void append_cell(GString *out, const ShownColumn *column, int row)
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
    FOR_ITEMS (ShownColumn, column, columns)
        g_string_append_c(out, column->numeric ? 'r' : 'l');
    g_string_append(out, "@{}}\n\\toprule\n");
    for (int row = 0; row < rows; row++) {
        FOR_ITEMS (ShownColumn, column, columns)
            append_cell(g_string_append(out, column > (ShownColumn *)columns->data ? " & " : ""), column, row);
        g_string_append(out, row > 0 ? " \\\\\n" : broken ? " \\\\\n\\midrule\n\\endhead\n" : " \\\\\n\\midrule\n");
    }
    g_string_append_printf(out, "\\bottomrule\n\\end{%s}\n", environment);
}

/* Nothing floats, so a table stays with the prose about it. Only a long one is broken over pages. */
void latex_append_table(GString *out, const DocumentBlock *block)
{
    g_autoptr(ShownTable) shown = table_fitted(block->table, PAGE_LETTERS, true);
    bool broken = shown->lines * shown->parts->len > UNBROKEN_ROWS_MAX;
    g_string_append(out, broken ? "\\begin{longrows}\n" : "\\begin{unbroken}\n");
    latex_append(out, "\\captionof{table}[]{", block->caption, "}\\nopagebreak\n");
    FOR_POINTERS (GArray, part, shown->parts) {
        append_part(out, part, shown->rows, broken);
        g_string_append(out, broken ? "" : "\\par\\medskip\n");
    }
    if (*block->note)
        latex_append(out, "\\note{", block->note, "}\n");
    g_string_append(out, broken ? "\\end{longrows}\n" : "\\end{unbroken}\n");
}

char *table_latex(const DocumentBlock *block)
{
    g_autoptr(ShownTable) shown = table_fitted(block->table, PAGE_LETTERS, true);
    GString *out = g_string_new(NULL);
    g_string_printf(out, "%% %s\n%% \\input this where the table goes. It needs \\usepackage{booktabs}.\n",
                    block->caption);
    for (guint i = 0; i < shown->parts->len; i++)
        append_part(g_string_append(out, i > 0 ? "\\par\\medskip\n" : ""), shown->parts->pdata[i], shown->rows, false);
    if (strstr(out->str, "\\textquotedbl")) /* which LaTeX's oldest fonts lack */
        g_string_prepend(out, "\\ProvideTextCommandDefault{\\textquotedbl}{''}%\n");
    if (*block->note)
        g_string_append_printf(out, "%% %s\n", block->note);
    return g_string_free(out, FALSE);
}
