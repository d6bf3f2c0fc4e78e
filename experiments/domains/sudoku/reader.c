/* Files of Sudokus: a table with a `puzzle` column; a puzzle on each line, among other fields; or grids of nine lines,
 * with or without titles and ruled boxes. */
#include "base/units.h"
#include "domains/parts.h"
#include "domains/problem_table.h"
#include "domains/sudoku/rows.h"

typedef struct Grids {
    const Entry *whole; /* the text, and what it says of all its puzzles */
    Listing *listing;
    bool dashes_are_cells, one_grid;
    GString *cells; /* of a grid that is not complete yet */
    const char *title;
    int first_line, count;
    int64_t stated_count; /* on the line above the first puzzle, or 0 */
} Grids;

/* The first field of exactly 81 cells, or NULL. */
static const char *find_puzzle(const char *line)
{
    for (size_t length; *(line += strcspn(line, CELL_MARKS "-")); line += length)
        if ((length = strspn(line, CELL_MARKS "-")) == SUDOKU_CELLS && strspn(line, "-") < length)
            return line;
    return NULL;
}

/* Appends the line's cells, and passes over what only lays them out. */
static bool read_cells(const Grids *grids, const char *line, int number, GString *cells, GError **error)
{
    int marks = count_marks(line, CELL_MARKS), dashes = count_marks(line, "-");
    bool dashed = (marks > 0 || (grids->dashes_are_cells && !strchr(line, '+'))) &&
                  (marks + dashes == DIGITS || marks + dashes == SUDOKU_CELLS);
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        gunichar mark = g_utf8_get_char(at);
        bool draws_box = mark >= 0x2500 && mark <= 0x257F;
        bool is_minus_one = sudoku_is_minus_one(line, at);
        at += is_minus_one;
        if (is_minus_one)
            g_string_append_c(cells, '.');
        else if (strchr(CELL_MARKS, *at) || (dashed && *at == '-'))
            g_string_append_c(cells, *at == '-' ? '.' : *at);
        else if (!strchr(SUDOKU_LAYOUT_MARKS "\"", *at) && !draws_box && !g_unichar_isspace(mark))
            return refuse_at(error, place_in(place_within(grids->whole->place, number, 1), line, at),
                             "a Sudoku's cell is a digit from 1 to 9, or . or 0 when empty, not \"%.*s\"",
                             (int)(g_utf8_next_char(at) - at), at);
    }
    return true;
}

static bool expect_no_grid(const Grids *grids, GError **error)
{
    return grids->cells->len == 0 ||
           refuse_at(error, entry_line(grids->whole, grids->first_line),
                     "the grid that starts here has %zu of its 9 rows; write an empty row as nine dots or zeros",
                     grids->cells->len / DIGITS);
}

static bool add_puzzle(Grids *grids, const char *cells, const char *optimal, int number, GError **error)
{
    Entry entry = *grids->whole;
    entry.problem = cells;
    entry.name = entry.name ? entry.name : grids->title;
    entry.optimal = entry.optimal ? entry.optimal : optimal;
    entry.place = entry_line(grids->whole, number);
    grids->title = NULL;
    grids->count++;
    return listing_add(grids->listing, &entry, error);
}

/* `PUZZLE:COUNT` with a count above 0 says that there is a solution, and so what it costs. */
static bool add_line(Grids *grids, const char *puzzle, int number, GError **error)
{
    g_autofree char *cells = g_strndup(puzzle, SUDOKU_CELLS);
    const char *rest = puzzle + SUDOKU_CELLS;
    int empty = count_marks(cells, SUDOKU_EMPTY_MARKS "-");
    g_autofree char *optimal = rest[0] == ':' && rest[1] >= '1' && rest[1] <= '9' ? g_strdup_printf("%d", empty) : NULL;
    grids->title = NULL;
    return expect_no_grid(grids, error) && add_puzzle(grids, cells, optimal, number, error);
}

static bool add_row(Grids *grids, const char *row, int number, GError **error)
{
    if (grids->cells->len == 0)
        grids->first_line = number;
    if (g_string_append(grids->cells, row)->len < SUDOKU_CELLS)
        return true;
    bool added = add_puzzle(grids, grids->cells->str, NULL, grids->first_line, error);
    g_string_truncate(grids->cells, 0);
    return added;
}

/* The size, as `9` or `9 9`, above any grid; or the number of puzzles above the first. */
static bool take_count(Grids *grids, const char *line)
{
    if (pattern_matches("^[ \\t,;]*9([ \\t,;x×]+(9[ \\t,;]*)?)?$", line))
        return true;
    if (grids->count > 0 || grids->stated_count || !pattern_matches("^[ \\t,;]*[1-9]\\d{0,6}[ \\t,;x×]*$", line))
        return false;
    return (grids->stated_count = g_ascii_strtoll(strpbrk(line, G_CSET_DIGITS), NULL, 10));
}

static bool read_line(Grids *grids, char *line, int number, GError **error)
{
    const char *puzzle = find_puzzle(line);
    if (puzzle)
        return add_line(grids, puzzle, number, error);
    if (!line[strspn(line, " ")] || (grids->cells->len == 0 && (is_end_marker(line) || take_count(grids, line))))
        return true;
    /* A spreadsheet's empty row lies between grids, unless it is needed to make up the only one. */
    if (!line[strspn(line, " \t,;\"")])
        return grids->one_grid ? add_row(grids, ".........", number, error) : expect_no_grid(grids, error);
    /* Within a grid, a line of mostly cells is a row with a fault in it. */
    if (is_sudoku_title(line) && (grids->cells->len == 0 || count_marks(line, CELL_MARKS) <= DIGITS / 2)) {
        grids->title = g_strstrip(g_strdelimit(line, ",;\"", ' '));
        return expect_no_grid(grids, error);
    }
    g_autoptr(GString) cells = g_string_new(NULL);
    if (!read_cells(grids, line, number, cells, error))
        return false;
    if (cells->len == SUDOKU_CELLS)
        return add_line(grids, cells->str, number, error);
    if (cells->len == DIGITS)
        return add_row(grids, cells->str, number, error);
    return cells->len == 0 || refuse_at(error, entry_line(grids->whole, number),
                                        "this line has %zu cell%s, but a row has 9 and a whole Sudoku 81", cells->len,
                                        plural((int64_t)cells->len));
}

static bool read_text(Grids *grids, GError **error)
{
    g_auto(Arena) arena = {0};
    const GArray *lines = sudoku_lines(&arena, grids->whole->problem);
    g_autoptr(GString) cells = grids->cells = g_string_new(NULL);
    const SudokuLine *first = (SudokuLine *)lines->data, *end = first + lines->len;
    int rows = 0;
    grids->dashes_are_cells = true;
    for (const SudokuLine *line = first; line < end; line++) {
        if (is_sudoku_title(line->text))
            continue;
        rows += *line->text != '\0';
        grids->dashes_are_cells &= !strpbrk(line->text, SUDOKU_EMPTY_MARKS);
    }
    grids->one_grid = rows == DIGITS;
    /* A table's program may have numbered the columns. */
    bool is_headed =
        rows == DIGITS + 1 && (g_str_equal(first->text, ".12345678") || g_str_equal(first->text, "123456789"));
    for (const SudokuLine *line = first + is_headed; line < end; line++)
        if (!read_line(grids, line->text, line->number, error))
            return false;
    return expect_no_grid(grids, error) &&
           (!grids->stated_count || grids->stated_count == grids->count ||
            refuse_at(error, entry_line(grids->whole, 1), "the number at the top is %lld, but %d Sudoku%s",
                      (long long)grids->stated_count, grids->count, grids->count == 1 ? " follows" : "s follow"));
}

static bool is_sudoku(const char *text)
{
    return sudoku_grid_read(text, &(SudokuGrid){0}, &(Error){0});
}

/* One line with a fault is best explained by the engine. */
bool sudoku_add(Listing *listing, const Entry *entry, GError **error)
{
    Grids grids = {.whole = entry, .listing = listing};
    const char *text = entry->problem;
    if (is_sudoku(text) || !strpbrk(text, "\n[, "))
        return listing_add(listing, entry, error);
    return read_text(&grids, error) && (grids.count > 0 || listing_add(listing, entry, error));
}

static bool read_grids(Listing *listing, const Entry *file, GError **error)
{
    Grids grids = {.whole = file, .listing = listing};
    if (!read_text(&grids, error))
        return false;
    if (grids.count > 1)
        listing_say(listing, "the file has %s Sudokus", format_count(grids.count).text);
    return true;
}

bool sudoku_read_file(Listing *listing, const Entry *file, GError **error)
{
    const TableForm form = {
        .headings = HEADINGS("puzzle", "quizzes", "problem", "board", "quiz", "question", "题目", "数独", "谜题"),
        .optimal_headings = HEADINGS("optimal", "optimum"),
        .is_problem = is_sudoku};
    return problem_table_read(listing, file, &form, read_grids, error);
}

void sudoku_summarise(const Problem *problem, GString *line)
{
    int empty = sudoku_of(problem)->start.empty_count;
    g_string_append_printf(line, "a Sudoku with %d clues and %d empty cells", SUDOKU_CELLS - empty, empty);
}
