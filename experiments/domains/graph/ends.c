/* A file of edges may name its own start and goal: in lines such as `start: A` above or below the edges, or, as
 * programming judges do, in a line of two nodes after as many edges as the first line counts. */
#include "domains/graph/graph_text.h"

enum { TOP_ROWS = 6 };

static void emit_end(Text *ends, bool is_goal, const char *name)
{
    text_printf(ends, ";%s=", is_goal ? "to" : "from");
    graph_write_name(name, ends);
}

static bool take_end(Text *ends, const Sheet *sheet, const SheetRow *row)
{
    g_autofree char *line = row_line(sheet, row);
    g_auto(GStrv) parts = g_strsplit(line, ":", 2);
    if (g_strv_length(parts) < 2)
        return false;
    const bool is_goal = is_heading(parts[0], TO_HEADINGS) || is_heading(parts[0], HEADINGS("goals", "goal node"));
    if (!is_goal && !is_heading(parts[0], FROM_HEADINGS))
        return false;
    g_auto(GStrv) names = g_strsplit_set(parts[1], ",;\t", -1);
    for (char **name = names; *name; name++)
        if (*g_strstrip(*name))
            emit_end(ends, is_goal, *name);
    return true;
}

static void take_query(Text *ends, Sheet *sheet, int64_t form)
{
    const SheetRow *first = sheet->rows, *last = &sheet->rows[sheet->height - 1];
    int64_t edges;
    if (first->count != 2 || last->count != 2 || (last[-1].count != 3 && form != GRAPH_COUNTED_EDGES) ||
        !sheet_integer(sheet, first, 1, &edges) || edges != sheet->height - 2 ||
        g_str_equal(sheet_cell(sheet, last, 0), sheet_cell(sheet, last, 1)))
        return;
    emit_end(ends, false, sheet_cell(sheet, last, 0));
    emit_end(ends, true, sheet_cell(sheet, last, 1));
    sheet->height--;
}

void take_ends(Text *ends, Sheet *sheet, int64_t form)
{
    while (sheet->height > 1 && take_end(ends, sheet, &sheet->rows[sheet->height - 1]))
        sheet->height--;
    for (int i = MIN(TOP_ROWS, sheet->height - 1) - 1; i >= 0; i--)
        if (take_end(ends, sheet, &sheet->rows[i])) {
            memmove(sheet->rows + 1, sheet->rows, (size_t)i * sizeof *sheet->rows);
            sheet_drop_rows(sheet, 1);
        }
    if (sheet->height > 2)
        take_query(ends, sheet, form);
    sheet_drop_rows(sheet, 0);
}
