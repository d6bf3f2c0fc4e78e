#include "domains/sudoku/rows.h"

enum { PICTURE_WIDTH_MAX = 64 };

int count_marks(const char *line, const char *marks)
{
    int count = 0;
    for (; *(line += strcspn(line, marks)); line++)
        count++;
    return count;
}

bool is_sudoku_title(const char *line)
{
    int letters = 0;
    for (const char *at = line; *at; at = g_utf8_next_char(at)) {
        if (strspn(at, CELL_MARKS) > 2 * DIGITS)
            return false;
        letters += g_unichar_isalpha(g_utf8_get_char(at)) && !strchr(CELL_MARKS, *at);
    }
    return letters >= 2;
}

/* A digit, a dot for an empty cell, or 0 if it is no cell. */
static char cell_of(const Sheet *sheet, const SheetRow *row, int column)
{
    const char *cell = sheet_cell(sheet, row, column);
    int64_t number;
    if (is_no_number(cell) || (!cell[1] && strchr(SUDOKU_EMPTY_MARKS, *cell)))
        return '.';
    /* 003 is three cells of a box. */
    bool is_digit = !g_ascii_isdigit(cell[1]) || *cell == '-';
    return is_digit && sheet_integer(sheet, row, column, &number) && number >= -1 && number <= DIGITS
               ? ".123456789"[MAX(number, 0)]
               : '\0';
}

/* NULL unless each of the row's fields is one cell or, in a list of strings, nine. */
static char *cells_of(const Sheet *sheet, const SheetRow *row)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int column = 0; column < row->count; column++) {
        const char *field = sheet_cell(sheet, row, column);
        if (sheet->is_list && strlen(field) == DIGITS && strspn(field, CELL_MARKS) == DIGITS)
            g_string_append(cells, field);
        else if (cell_of(sheet, row, column))
            g_string_append_c(cells, cell_of(sheet, row, column));
        else if (!g_str_equal(field, "|"))
            return NULL;
    }
    return g_string_free(g_steal_pointer(&cells), FALSE);
}

/* A grid need not start in a spreadsheet's first column. Returns where it does, or -1 if that cannot be told. */
static int find_margin(const Sheet *sheet)
{
    int first = G_MAXINT, last = 0;
    if (g_str_has_prefix(sheet->text, ",0,1,2,3,4,5,6,7,8\n")) /* pandas numbers the rows and the columns */
        return 1;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        g_autofree char *cells = row->count > DIGITS ? cells_of(sheet, row) : NULL;
        for (int column = 0; cells && column < row->count; column++)
            if (*sheet_cell(sheet, row, column)) {
                first = MIN(first, column);
                last = MAX(last, column);
            }
    }
    return last - first + 1 == DIGITS ? first : -1;
}

/* The rows of a list of lists need not be its lines, so they are returned in place of those. */
static GArray *spell_fields(Arena *arena, const char *text, GArray *lines)
{
    g_auto(Sheet) sheet = {0};
    if (!sheet_split(&sheet, text, (SheetStyle){.keep_empty = true}, &(Error){0}))
        return lines;
    int margin = find_margin(&sheet);
    GArray *list = arena_array(arena, sizeof(SudokuLine));
    for (const SheetRow *row = sheet.rows; row < sheet.rows + sheet.height; row++) {
        char *cells = arena_take(arena, cells_of(&sheet, row));
        size_t count = cells ? strlen(cells) : 0;
        if (count != SUDOKU_CELLS && margin >= 0 && count >= (size_t)margin + DIGITS)
            (cells += margin)[count = DIGITS] = '\0';
        SudokuLine *line = &g_array_index(lines, SudokuLine, row->line - 1);
        if (count != DIGITS && count != SUDOKU_CELLS)
            continue;
        if (sheet.is_list)
            g_array_append_val(list, ((SudokuLine){cells, row->line}));
        else if (line->text[strspn(line->text, " \t,;\"")])
            line->text = cells;
    }
    return sheet.is_list && list->len == (guint)sheet.height ? list : lines;
}

/* Digits and spaces, perhaps between upright lines. */
static bool is_spaced_row(const char *line)
{
    return pattern_matches("^[1-9 |│┃║]*$", line);
}

/* Where nothing else marks an empty cell, it is a space, and the cells are the nine places at which digits stand. */
static uint64_t find_digit_places(const GArray *lines)
{
    uint64_t places = 0, bars = 0;
    bool has_gap = false;
    FOR_ITEMS (SudokuLine, each, lines) {
        const char *line = each->text;
        if (is_sudoku_title(line) || !strpbrk(line, CELL_MARKS))
            continue;
        if (!is_spaced_row(line) || g_utf8_strlen(line, -1) > PICTURE_WIDTH_MAX)
            return 0;
        has_gap |= count_marks(line, CELL_MARKS) < DIGITS && strchr(line, ' ');
        for (int place = 0; *line; place++, line = g_utf8_next_char(line))
            *(g_ascii_isdigit(*line) ? &places : &bars) |= (uint64_t)(*line != ' ') << place;
    }
    if (!has_gap || __builtin_popcountll(places) == DIGITS)
        return has_gap ? places : 0;
    /* A column has no clue. The usual layouts are 123456789, 1 2 3 4, 123|456 and 1 2 3 | 4, perhaps after a bar. */
    static const uint64_t layouts[] = {0x1FF, 0x15555, 0x777, 0x151515};
    int margin = !(bars & 1) ? 0 : places & 2 || bars & 4 ? 1 : 2;
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (!(places & ~(layouts[i] << margin)) && !(bars & layouts[i] << margin) && (i < 2 || bars))
            return layouts[i] << margin;
    return 0;
}

static void spell_spaces(Arena *arena, const GArray *lines)
{
    const uint64_t places = find_digit_places(lines);
    const SudokuLine *first = NULL, *last = NULL;
    FOR_ITEMS (SudokuLine, line, lines)
        if (places && *line->text && is_spaced_row(line->text)) {
            first = first ? first : line;
            last = line;
        }
    FOR_ITEMS (SudokuLine, line, lines) {
        const char *at = line->text;
        if (strlen(at) == SUDOKU_CELLS && strspn(at, "123456789 ") == SUDOKU_CELLS)
            g_strdelimit(line->text, " ", '.');
        /* An editor may have trimmed an empty row to nothing. */
        bool is_trimmed = first && last - first + 1 == DIGITS && line > first && line < last;
        bool is_drawn = at[strspn(at, " ")] || strlen(at) >= DIGITS;
        if (!places || !is_spaced_row(at) || !(is_drawn || is_trimmed))
            continue;
        line->text = ARENA_NEW(arena, char, DIGITS + 1);
        for (int place = 0, cell = 0; cell < DIGITS; place++, at = *at ? g_utf8_next_char(at) : at)
            if (places >> place & 1)
                line->text[cell++] = g_ascii_isdigit(*at) ? *at : '.';
    }
}

GArray *sudoku_lines(Arena *arena, const char *text)
{
    GArray *lines = arena_array(arena, sizeof(SudokuLine));
    char *rest = arena_take(arena, g_strdup(text));
    for (int number = 1; rest; number++) {
        char *line = strsep(&rest, "\n"), *start = line + strspn(line, " \t");
        if (*start == '#' || g_str_has_prefix(start, "//"))
            *line = '\0';
        g_array_append_val(lines, ((SudokuLine){line, number}));
    }
    lines = spell_fields(arena, text, lines);
    spell_spaces(arena, lines);
    return lines;
}
