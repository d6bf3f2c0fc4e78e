/* Files of a domain whose problems are one short line each: a list of them, or a table. */
#include "base/units.h"
#include "domains/parts.h"
#include "domains/problem_table.h"

static bool is_list_of_numbers(const char *cell)
{
    return pattern_matches("^[\\[( ]*\\d+([ ,]+\\d+)+[\\]) ]*$", cell);
}

/* One number above a longer row says how long that row is, or how many rows there are. */
static bool is_count(const Sheet *sheet, int index)
{
    const SheetRow *row = &sheet->rows[index];
    int64_t count;
    return index + 1 < sheet->height && row->count == 1 && row[1].count > 1 && sheet_integer(sheet, row, 0, &count) &&
           (count == row[1].count || (index == 0 && count == sheet->height - 1));
}

static bool read_lines(Listing *listing, const Entry *file, GError **error)
{
    g_auto(Sheet) sheet = {0};
    if (!input_split(listing, file, (SheetStyle){0}, &sheet, error))
        return false;
    /* Such a list of lists is no list of problems, and the domain can say what it takes instead. */
    if (sheet.is_list && (sheet.width == 1 || strstr(file->problem, "[]")))
        return listing_add_written(listing, file, error);
    if (sheet.height > 1 && is_number(sheet_cell(&sheet, &sheet.rows[sheet.height - 1], 0)))
        sheet_drop_title(&sheet);
    /* A column of numbers is one problem. Its cells follow each other, as those of a row do. */
    if (sheet.width == 1 && is_number(sheet_cell(&sheet, sheet.rows, 0))) {
        sheet.rows->count = (int)(sheet.rows[sheet.height - 1].first - sheet.rows->first) + 1;
        sheet.height = 1;
    }
    int count = 0;
    for (int i = 0; i < sheet.height; i++) {
        const SheetRow *row = &sheet.rows[i];
        if (is_count(&sheet, i))
            continue;
        g_autofree char *cells = row_joined(&sheet, row, 0, row->count), *problem = with_whole_numbers(cells);
        if (!listing_add_written(listing, &(Entry){problem, .place = entry_line(file, row->line)}, error))
            return false;
        count++;
    }
    if (count > 1)
        listing_say(listing, "the file has %s problems, one on each line", format_count(count).text);
    else if (count == 1 && listing->last)
        listing_say(listing, "the problem %.200s", listing->last->text);
    return true;
}

bool line_list_read_file(Listing *listing, const Entry *file, GError **error)
{
    const TableForm form = {.headings = HEADINGS("problem", "puzzle", "start", "state", "题目", "初始状态"),
                            .optimal_headings = HEADINGS("optimal", "optimum", "最优", "最少步数"),
                            .is_problem = is_list_of_numbers};
    return problem_table_read(listing, file, &form, read_lines, error);
}
