/* A maze's rows, from lines of characters, a spreadsheet, a list of lists or a list of strings. */
#include "domains/grid/maze.h"

static bool add_symbol(Maze *maze, const char *spelling, size_t length, GError **error)
{
    MazeRow *row = maze_row(maze, maze->rows->len - 1);
    int symbol = length == 1 && (guchar)*spelling < FIRST_LONG_SYMBOL ? *spelling : FIRST_LONG_SYMBOL;
    while (symbol >= FIRST_LONG_SYMBOL && symbol < SYMBOLS && *maze->spellings[symbol] &&
           (strncmp(maze->spellings[symbol], spelling, length) != 0 || maze->spellings[symbol][length]))
        symbol++;
    if (symbol == SYMBOLS)
        return refuse_at(error, place_within(maze->place, row->line, 0), "this is not a maze: " MAZE_ADVICE);
    if (maze->counts[symbol]++ == 0)
        memcpy(maze->spellings[symbol], spelling, length);
    g_string_append_c(row->symbols, (char)symbol);
    return true;
}

static bool add_characters(Maze *maze, const char *start, const char *end, GError **error)
{
    static const char apart[] = " \t,;";
    for (const char *at = start, *next; at < end; at = next) {
        bool minus_one = at[0] == '-' && at[1] == '1' && (at == start || strchr(apart, at[-1])) &&
                         (at + 2 == end || strchr(apart, at[2]));
        next = minus_one ? at + 2 : MIN(g_utf8_next_char(at), end);
        if (*at != '\t' && !add_symbol(maze, at, (size_t)(next - at), error))
            return false;
    }
    return true;
}

static void open_row(Maze *maze, int line, bool is_as_written)
{
    g_array_append_vals(maze->rows, &(MazeRow){arena_string(maze->arena), line, is_as_written}, 1);
}

static bool split_lines(Maze *maze, GError **error)
{
    for (int i = 0; maze->lines[i]; i++)
        for (const char *at = maze->lines[i], *end = NULL; !end || (*end && *at); at = end + (*end != '\0')) {
            end = at + strcspn(at, "/");
            if (maze->rows->len == 0 && at + strspn(at, " \t") >= end)
                continue;
            open_row(maze, i + 1, at == maze->lines[i]);
            if (!add_characters(maze, at, end, error))
                return false;
        }
    while (maze->rows->len > 0 && !trimmed_length(maze_row(maze, maze->rows->len - 1)->symbols))
        g_array_set_size(maze->rows, maze->rows->len - 1);
    return true;
}

/* Strings keep the spaces at their ends, which a table's cells lose. */
static bool split_strings(Maze *maze, GError **error)
{
    for (int i = 0; maze->lines[i]; i++)
        for (const char *at = maze->lines[i], *end; (at = strpbrk(at, "\"'")) && (end = strchr(at + 1, *at));
             at = end + 1) {
            open_row(maze, i + 1, false);
            if (!add_characters(maze, at + 1, end, error))
                return false;
        }
    return true;
}

/* Whether the first row only numbers the columns, as pandas writes it. It may leave a column for the rows' numbers. */
static bool numbers_columns(const Sheet *sheet, int first_column)
{
    int64_t first = 0, number;
    bool numbers = sheet->rows->count >= 4 - !!first_column && sheet_integer(sheet, sheet->rows, first_column, &first);
    for (int column = first_column; numbers && column < sheet->rows->count; column++)
        numbers = sheet_integer(sheet, sheet->rows, column, &number) && number == first + column - first_column;
    return numbers && (first == 0 || first == 1);
}

/* Whether the first row is words, such as A,B,C, above a row of numbers. */
static bool names_columns(const Sheet *sheet)
{
    bool names = sheet->rows->count > 2;
    for (int column = 0; names && column < sheet->rows->count; column++) {
        const char *cell = sheet_cell(sheet, sheet->rows, column);
        names = g_ascii_isalpha(*cell) && is_number(sheet_cell(sheet, sheet->rows + 1, column)) &&
                strcmp(cell, sheet_cell(sheet, sheet->rows, column - 1)) != 0;
    }
    return names;
}

static const char *cell_symbols(const Sheet *sheet, const SheetRow *row, int column)
{
    const char *cell = sheet_cell(sheet, row, column);
    static const char digits[][2] = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    int64_t number;
    if (strchr(cell, ',') && sheet_integer(sheet, row, column, &number) && number >= 0 && number <= 9)
        return digits[number];
    return same_name(cell, "true") ? "1" : same_name(cell, "false") ? "0" : cell;
}

/* An empty cell between others is a space. Empty rows and columns around the maze are not a part of it. */
static bool split_table(Maze *maze, const char *text, GError **error)
{
    g_auto(Sheet) sheet = {0};
    Error cause;
    if (!sheet_split(&sheet, text, (SheetStyle){.no_comments = true, .slashes = true}, &cause))
        return pass_on(error, place_in(maze->place, text, cause.at), &cause);
    int first = sheet.height > 1 && !*sheet_cell(&sheet, sheet.rows, 0) && numbers_columns(&sheet, 1);
    if (first ||
        (sheet.height > 1 && !*maze->priced.spellings && (numbers_columns(&sheet, 0) || names_columns(&sheet))))
        sheet_drop_rows(&sheet, 1);
    maze->is_table = true;
    for (const SheetRow *row = sheet.rows; row < sheet.rows + sheet.height; row++) {
        int first_line = row > sheet.rows && !sheet.is_list ? MIN(row[-1].line + 1, row->line) : row->line;
        for (int line = first_line; line <= row->line; line++) {
            open_row(maze, line, false);
            const char *written = maze->lines[line - 1];
            for (int column = first; column < sheet.width && written[strspn(written, " ")]; column++) {
                const char *cell = line == row->line ? cell_symbols(&sheet, row, column) : "";
                bool is_missing =
                    column >= row->count && (sheet.is_list || !strchr(",;\t", written[strlen(written) - 1]));
                cell = *cell || is_missing ? cell : " ";
                if (!add_characters(maze, cell, cell + strlen(cell), error))
                    return false;
            }
        }
    }
    return true;
}

bool maze_split_rows(Maze *maze, GError **error)
{
    g_autofree char *text = g_strjoinv("\n", maze->lines);
    const char *quote = strpbrk(text, "\"'");
    bool quotes_cells = quote && pattern_starts("(?i)(.)(-?\\d *|true|false|.?)\\1", quote);
    if (quote && !quotes_cells)
        return split_strings(maze, error);
    /* MATLAB ends the rows of a matrix with semicolons. */
    if (strchr(text, '[') && strchr(text, '[') == strrchr(text, '['))
        g_strdelimit(text, ";", ']');
    return strpbrk(text, ",;\t[({") ? split_table(maze, text, error) : split_lines(maze, error);
}
