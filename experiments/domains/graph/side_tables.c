/* Tables of estimates, coordinates and queries. Columns are found by their headings, or else by their order. */
#include "base/units.h"
#include "domains/graph/graph_text.h"

typedef struct Layout {
    const char *form;
    int names, least, most; /* fields */
    const char *const *headings[ROW_FIELDS], *const *other_headings[ROW_FIELDS];
} Layout;

static const Layout layouts[] = {
    [PART_ESTIMATES] = {"node,h",
                        1,
                        2,
                        2,
                        {NODE_HEADINGS,
                         HEADINGS("h", "estimate", "heuristic", "估计", "估计值", "启发值", "启发函数", "直线距离")}},
    [PART_COORDINATES] =
        {"node,x,y", 1, 3, 3, {NODE_HEADINGS, X_HEADINGS, Y_HEADINGS}, {NULL, LONGITUDE_HEADINGS, LATITUDE_HEADINGS}},
    [PART_QUERIES] = {"from,to,optimal",
                      2,
                      2,
                      3,
                      {FROM_HEADINGS, TO_HEADINGS,
                       HEADINGS("optimal", "distance", "cost", "最优", "最短距离", "距离")}},
};

/* A field without its heading takes the column that is left over, if that leaves no choice. */
static bool find_by_heading(const Sheet *sheet, const Layout *layout, int *columns, Place place, GError **error)
{
    for (int field = 0; field < layout->most; field++)
        if ((columns[field] = sheet_column(sheet, layout->headings[field])) < 0 && layout->other_headings[field])
            columns[field] = sheet_column(sheet, layout->other_headings[field]);
    for (int field = 0; field < layout->least; field++) {
        int spare = 0;
        while (spare == columns[0] || spare == columns[1] || spare == columns[2] ||
               (spare == 0 && !*sheet_cell(sheet, &sheet->header, 0) && field > 0))
            spare++;
        if (columns[field] >= 0)
            continue;
        if (sheet->header.count - (field > 0 && !*sheet_cell(sheet, &sheet->header, 0) && columns[0] > 0) !=
                layout->least ||
            is_heading(sheet_cell(sheet, &sheet->header, spare), HEADINGS("id", "key")))
            return refuse_at(error, place, "no column is headed \"%s\"; give one that heading, as in %s",
                             layout->headings[field][0], layout->form);
        columns[field] = spare;
    }
    return true;
}

static bool find_columns(const Entry *file, PartKind kind, Sheet *sheet, int *columns, GError **error)
{
    const Layout *layout = &layouts[kind];
    if (kind == PART_QUERIES
            ? !edge_header_find(sheet, &(Settings){0})
            : !sheet_find_header(sheet, layout->headings[0]) && !sheet_find_header(sheet, layout->headings[1])) {
        sheet_drop_title(sheet);
        sheet_take_counts(sheet);
        if (starts_with_headings(sheet, layout->names))
            sheet_drop_rows(sheet, 1);
    }
    if (sheet->height == 0)
        return refuse_at(error, entry_line(file, 1), "the file has no rows of %s", layout->form);
    if (sheet->header.count > 0)
        return find_by_heading(sheet, layout, columns, entry_line(file, sheet->header.line), error);
    const int width = sheet->rows->count;
    for (int field = 0; field < MIN(sheet->width, layout->most); field++)
        columns[field] = field;
    return (width >= layout->least && width <= layout->most) ||
           refuse_at(error, entry_line(file, sheet->rows->line), "expected the columns %s, but this row has %d cell%s",
                     layout->form, width, plural(width));
}

static bool read_fields(const Layout *layout, const Sheet *sheet, const SheetRow *row, const int *columns,
                        const char **fields, NumberText *rooms, Error *cause)
{
    for (int field = 0; field < layout->most && columns[field] >= 0; field++) {
        if (!*(fields[field] = sheet_cell(sheet, row, columns[field])) && field < layout->least)
            return fail(cause, "this row's \"%s\" is empty; the columns are %s", layout->headings[field][0],
                        layout->form);
        if (field >= layout->names && !(fields[field] = plain_cell(sheet, row, columns[field], &rooms[field], cause)))
            return false;
    }
    return true;
}

/* `'A': (0, 4)` becomes `"A" 0 4`, and the marks within a name stay. NULL if the text is no dictionary. */
static char *dictionary_as_table(const char *text)
{
    g_autofree char *lines = dictionary_as_lines(text);
    g_autofree char *spaced =
        lines ? pattern_replace(BYTEWISE "(?m)^'[^\\n]*?'(?= *:)(*SKIP)(*FAIL)|[,:()\\[\\]]", lines, " ") : NULL;
    return spaced ? pattern_replace(BYTEWISE "(?<![^ \\n])'|'(?![^ \\n])", spaced, "\"") : NULL;
}

bool side_table_read(const Listing *listing, const Entry *file, PartKind kind, RowTaker *take, void *context,
                     GError **error)
{
    const bool dimacs = is_dimacs(file);
    g_autofree char *lines = dictionary_as_table(file->problem);
    const Entry table = {lines ? lines : file->problem, .place = file->place};
    g_auto(Sheet) sheet = {0};
    int *columns = dimacs ? (int[]){1, 2, kind == PART_QUERIES ? -1 : 3} : (int[]){-1, -1, -1};
    if (dimacs ? !dimacs_split(listing, file, kind, &sheet, error)
               : !input_split(listing, &table, (SheetStyle){.delimiter = lines ? ' ' : 0}, &sheet, error) ||
                     !find_columns(file, kind, &sheet, columns, error))
        return false;
    for (const SheetRow *row = sheet.rows; row < sheet.rows + sheet.height; row++) {
        const char *fields[ROW_FIELDS] = {NULL};
        NumberText rooms[ROW_FIELDS];
        Error cause;
        if (!sheet_check_width(&sheet, row, &cause) ||
            !read_fields(&layouts[kind], &sheet, row, columns, fields, rooms, &cause))
            return pass_on(error, entry_line(file, row->line), &cause);
        if (!take(context, fields, entry_line(file, row->line), error))
            return false;
    }
    return true;
}
