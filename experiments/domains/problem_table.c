#include "domains/problem_table.h"

#include "base/units.h"

enum { SAMPLED_ROWS = 30 };

static const char *const goal_headings[] = {"goal",     "goal state",  "goal board", "target",    "target state",
                                            "final",    "final state", "end",        "end state", "目标",
                                            "目标状态", "终止状态",    "最终状态",   "to",        NULL};

typedef struct ProblemTable {
    const Entry *file;
    const TableForm *form;
    Sheet *sheet;
    int problem, name, optimal, goal, size; /* columns, or -1 */
} ProblemTable;

static const char *heading_of(const ProblemTable *table, int column)
{
    return sheet_cell(table->sheet, &table->sheet->header, column);
}

static bool holds_problem(const ProblemTable *table, const SheetRow *row, int column)
{
    const char *cell = sheet_cell(table->sheet, row, column);
    return *cell && table->form->is_problem(cell);
}

/* The only column of a table may be split by its own delimiters. The caller frees the text. */
static char *problem_in(const ProblemTable *table, const SheetRow *row)
{
    return table->sheet->header.count == 1 && row->count > 1 ? row_line(table->sheet, row)
                                                             : g_strdup(sheet_cell(table->sheet, row, table->problem));
}

/* Headings of the user's own are a row of words, right above the first row that has a problem in a cell. */
static bool find_own_header(const ProblemTable *table)
{
    Sheet *sheet = table->sheet;
    for (int i = 0; i < MIN(sheet->height, SAMPLED_ROWS) && sheet->style.delimiter != ' '; i++) {
        bool has_problem = false, words_above = i > 0 && sheet->rows[i - 1].count >= MAX(2, sheet->rows[i].count);
        for (int column = 0; column < sheet->rows[i].count; column++) {
            has_problem |= holds_problem(table, &sheet->rows[i], column);
            words_above = words_above && !is_number(sheet_cell(sheet, &sheet->rows[i - 1], column));
        }
        if (has_problem && words_above)
            sheet_take_header(sheet, i - 1);
        if (has_problem)
            return words_above;
    }
    return false;
}

/* The first column after `after` that has problems in it, and that no heading gives another meaning; else -1. */
static int next_candidate(const ProblemTable *table, int after)
{
    const Sheet *sheet = table->sheet;
    for (int column = after + 1; sheet->height > 0 && column < sheet->header.count; column++) {
        const char *heading = heading_of(table, column);
        if (column != table->problem && column != table->name && column != table->optimal && column != table->goal &&
            *heading && !is_heading(heading, HEADINGS("key", "solution", "solutions", "answer", "答案", "解")) &&
            holds_problem(table, sheet->rows, column))
            return column;
    }
    return -1;
}

static bool choose_columns(ProblemTable *table, const Domain *domain, const char *named, GError **error)
{
    const Sheet *sheet = table->sheet;
    bool has_goals = option_find(domain->options, "goal");
    table->name = sheet_column(sheet, HEADINGS("id", "name", "case", "编号", "序号", "名称"));
    table->optimal = sheet_column(sheet, table->form->optimal_headings);
    table->goal = has_goals ? sheet_column(sheet, goal_headings) : -1;
    table->size = sheet_column(sheet, HEADINGS("size", "shape", "大小"));
    table->problem = sheet_column(sheet, named ? HEADINGS(named) : table->form->headings);
    if (named) {
        table->goal = table->goal == table->problem ? -1 : table->goal;
        return true;
    }
    /* A column called `problem` may only number the rows. */
    bool by_content = table->problem < 0 || (!table->form->is_number && next_candidate(table, -1) >= 0 &&
                                             !holds_problem(table, sheet->rows, table->problem) &&
                                             strlen(sheet_cell(sheet, sheet->rows, table->problem)) < 8);
    if (by_content)
        table->problem = next_candidate(table, -1);
    const int unread_goal = has_goals ? -1 : sheet_column(sheet, goal_headings);
    if (unread_goal >= 0 && unread_goal != table->problem && sheet->height > 0 &&
        holds_problem(table, sheet->rows, unread_goal))
        return refuse_at(error, entry_line(table->file, sheet->header.line),
                         "the column `%.40s` gives goals, but the goal of %s is fixed. Add -o column=%.40s to solve "
                         "for that goal",
                         heading_of(table, unread_goal), domain->name, heading_of(table, table->problem));
    /* Another column of problems may hold their goals. Where optima are given, runs are checked against those. */
    int other = by_content || (has_goals && table->goal < 0 && table->optimal < 0) ? next_candidate(table, -1) : -1;
    return other < 0 ||
           refuse_at(error, entry_line(table->file, sheet->header.line),
                     "the columns `%.40s` and `%.40s` could both hold the problems. Add -o column=%.40s to read that "
                     "one alone%s",
                     heading_of(table, table->problem), heading_of(table, other), heading_of(table, table->problem),
                     has_goals ? ", or give the heading `goal` to the one that holds the goals" : "");
}

/* One word above the rows of a grid is a title, and so are words with spaces between them. */
static bool is_title(const ProblemTable *table)
{
    const Sheet *sheet = table->sheet;
    if (table->form->is_number || sheet->height < 2 || (sheet->header.count > 1 && sheet->style.delimiter != ' '))
        return sheet->header.count > 1 && sheet->style.delimiter == ' ' && sheet->height > 0 &&
               !holds_problem(table, sheet->rows, table->problem);
    for (int i = 0; i < MIN(sheet->height, SAMPLED_ROWS); i++) {
        g_autofree char *problem = problem_in(table, &sheet->rows[i]);
        if (!table->form->is_problem(problem))
            return true;
    }
    return false;
}

static bool check_row(const ProblemTable *table, const SheetRow *row, const Entry *entry, GError **error)
{
    const Sheet *sheet = table->sheet;
    const char *heading = heading_of(table, table->problem);
    if (row->count > sheet->header.count && table->form->is_number)
        return refuse_at(error, entry->place,
                         "this row has %d cells, but the header has %d; write the moves together, as in 4453",
                         row->count, sheet->header.count);
    if (row->count > sheet->header.count && sheet->header.count > 1)
        return refuse_at(error, entry->place,
                         "this row has %d cells, but the header has %d; put quotes around a %.40s that holds \"%c\"",
                         row->count, sheet->header.count, heading, sheet->style.delimiter);
    if (table->form->is_number && row > sheet->rows && row == &sheet->rows[sheet->height - 1] &&
        is_heading(entry->name, HEADINGS("total", "sum", "合计", "总计")))
        return refuse_at(error, entry->place,
                         "the last row, \"%.40s\", looks like a sum and not a position; delete it, or rename it",
                         entry->name);
    return *entry->problem ||
           (table->form->is_number
                ? refuse_at(error, entry->place, "this row has no moves; write [] for the start of the game")
                : refuse_at(error, entry->place, "this row's %.40s is empty", heading));
}

static bool add_row(const ProblemTable *table, const SheetRow *row, Listing *listing, GError **error)
{
    const Sheet *sheet = table->sheet;
    g_autofree char *problem = problem_in(table, row);
    g_autofree char *goal = with_whole_numbers(sheet_cell(sheet, row, table->goal));
    const char *size = sheet_cell(sheet, row, table->size);
    /* A size of one number says nothing that the board does not. */
    const bool is_shape = g_ascii_isdigit(*size) && !is_number(size) && !strpbrk(size, "-\n");
    NumberText room;
    Error cause;
    Entry entry = {.problem = problem,
                   .name = sheet_cell(sheet, row, table->name),
                   .goal = *goal ? goal : NULL,
                   .size = is_shape ? size : NULL,
                   .optimal = plain_cell(sheet, row, table->optimal, &room, &cause),
                   .place = entry_line(table->file, row->line)};
    if (!entry.optimal)
        return pass_on(error, entry.place, &cause);
    return check_row(table, row, &entry, error) && listing_add_written(listing, &entry, error);
}

bool problem_table_read(Listing *listing, const Entry *file, const TableForm *form, Reader *otherwise, GError **error)
{
    g_auto(Sheet) sheet = {0};
    g_autoptr(GError) fault = NULL;
    ProblemTable table = {.file = file, .form = form, .sheet = &sheet, .problem = -1};
    const char *named = setting_text(listing_options(listing), &column_option);
    input_split(listing, file, (SheetStyle){0}, &sheet, &fault);
    const bool headed =
        sheet_find_header(&sheet, named ? HEADINGS(named) : form->headings) || (!named && find_own_header(&table));
    if (named && !headed)
        return refuse_at(error, entry_line(file, 1), "no column has the heading \"%.40s\"", named);
    if (headed && fault)
        return g_propagate_error(error, g_steal_pointer(&fault)), false;
    if (headed && !choose_columns(&table, listing->instances->domain, named, error))
        return false;
    if (table.problem < 0 || (!named && is_title(&table))) {
        sheet_release(&sheet);
        return otherwise(listing, file, error);
    }
    for (int i = 0; i < sheet.height; i++)
        if (!add_row(&table, &sheet.rows[i], listing, error))
            return false;
    listing_say(listing, "from the column `%.40s` of a table with %s row%s", heading_of(&table, table.problem),
                format_count(sheet.height).text, plural(sheet.height));
    if (table.goal >= 0)
        listing_say(listing, "goals from the column `%.40s`", heading_of(&table, table.goal));
    return true;
}
