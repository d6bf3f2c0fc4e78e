#include "domains/tiles/board.h"

#include <stdlib.h>
#include <string.h>

typedef struct BoardReader {
    const char *blank_marks;
    int values[CELLS_MAX];
    const char *places[CELLS_MAX];
    int count, row_start;
    int rows, columns;
    const char *uneven_row;
} BoardReader;

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static bool is_blank_mark(const BoardReader *reader, char character)
{
    return character != '\0' && strchr(reader->blank_marks, character);
}

/* The length of whichever mark begins the text, or 0. */
static size_t mark_at(const char *text, const char *const *marks)
{
    for (; *marks; marks++)
        if (**marks == *text && strncmp(text, *marks, strlen(*marks)) == 0)
            return strlen(*marks);
    return 0;
}

/* Full-width punctuation is what a Chinese keyboard types; U+00A0 comes with text copied from a page. */
static const char *const gaps[] = {" ", ",",  "\t", "\r", "(",  "[",      "{",      "\"",
                                   "'", "，", "、", "（", "【", "\u3000", "\u00A0", NULL};
static const char *const row_ends[] = {"\n", "/", "-", ";", "|", ")", "]", "}", "；", "／", "）", "】", NULL};

static void end_row(BoardReader *reader)
{
    int length = reader->count - reader->row_start;
    if (length == 0)
        return;
    if (reader->rows++ == 0)
        reader->columns = length;
    else if (length != reader->columns && !reader->uneven_row)
        reader->uneven_row = reader->places[reader->row_start];
    reader->row_start = reader->count;
}

/* Programs often keep the blank as -1. `before` counts the characters of tiles that touch it on the left. */
static bool is_minus_one(const BoardReader *reader, const char *at, int before)
{
    return before == 0 && at[0] == '-' && is_blank_mark(reader, '-') && at[1] == '1' && !is_digit(at[2]);
}

/* Tiles are run together, as in `283105476` or `283/105/476`, only on a board whose tiles all have one digit. */
static bool is_run_together(const BoardReader *reader, const char *text)
{
    int characters = 0;
    bool touching = false;
    for (int run = 0; *text; text++) {
        text += is_minus_one(reader, text, run);
        run = is_digit(*text) || is_blank_mark(reader, *text) ? run + 1 : 0;
        characters += run > 0 && characters <= CELLS_MAX;
        touching |= run > 1 && !(is_blank_mark(reader, *text) && text[-1] == *text);
    }
    return touching && characters <= 10;
}

static const char *read_tile(const BoardReader *reader, const char *at, bool one_character, int *value)
{
    *value = 0;
    if (is_blank_mark(reader, *at)) {
        const char *end = at + 1 + (!one_character && is_minus_one(reader, at, 0));
        while (!one_character && *end == *at)
            end++;
        return end;
    }
    do
        *value = *value > 1000 ? *value : *value * 10 + (*at - '0');
    while (is_digit(*++at) && !one_character);
    return at;
}

static bool scan(const char *text, BoardReader *reader, Error *error)
{
    /* One dash is the blank, and several divide the tiles. */
    reader->blank_marks = strchr(text, '-') == strrchr(text, '-') ? BLANK_MARKS "-" : BLANK_MARKS;
    bool one_character = is_run_together(reader, text);
    for (const char *at = text; *at;) {
        size_t length;
        if (is_digit(*at) || is_blank_mark(reader, *at)) {
            if (reader->count == CELLS_MAX)
                return fail_at(error, at, "a board has at most %d cells (5x5)", CELLS_MAX);
            reader->places[reader->count] = at;
            at = read_tile(reader, at, one_character, &reader->values[reader->count++]);
        } else if ((length = mark_at(at, gaps))) {
            at += length;
        } else if ((length = mark_at(at, row_ends))) {
            end_row(reader);
            at += length;
        } else {
            length = strcspn(at, " ,\t\r\n");
            return fail_at(error, at, "\"%.*s\" is not a tile; write numbers, with 0 for the blank",
                           (int)(length < 24 ? length : 24), at);
        }
    }
    end_row(reader);
    return true;
}

static bool check_tiles(const BoardReader *reader, Error *error)
{
    uint32_t seen = 0;
    int fault = -1;
    for (int i = reader->count - 1; i >= 0; i--)
        if (reader->values[i] < reader->count)
            seen |= 1U << reader->values[i];
    for (int i = 0; i < reader->count && fault < 0; i++)
        for (int j = 0; j <= i; j++)
            if (j < i ? reader->values[j] == reader->values[i] : reader->values[i] >= reader->count)
                fault = i;
    if (fault < 0)
        return true;
    int value = reader->values[fault], missing = __builtin_ctz(~seen);
    if (value >= reader->count)
        fail_at(error, reader->places[fault], "a board of %d cells has the tiles 1 to %d, not %.*s", reader->count,
                reader->count - 1, (int)strspn(reader->places[fault], "0123456789") % 24, reader->places[fault]);
    else if (value == 0)
        fail_at(error, reader->places[fault], "the blank appears twice");
    else
        fail_at(error, reader->places[fault], "tile %d appears twice", value);
    if (missing == 0)
        error_append(error, "; the blank (0) is missing");
    else
        error_append(error, "; tile %d is missing", missing);
    if (missing == 0 && value == reader->count && reader->places[value - 1] == reader->places[0] + value - 1)
        error_append(error, "; if a spreadsheet dropped it from the front, format that column as text");
    return false;
}

static bool fills_a_board(int count)
{
    for (int rows = SIDE_MIN; rows <= SIDE_MAX; rows++)
        if (count % rows == 0 && count / rows >= SIDE_MIN && count / rows <= SIDE_MAX)
            return true;
    return false;
}

bool board_read(const char *text, Board *board, Error *error)
{
    BoardReader reader = {0};
    if (!scan(text, &reader, error))
        return false;
    bool has_blank = false;
    for (int i = 0; i < reader.count; i++)
        has_blank |= reader.values[i] == 0;
    if (reader.uneven_row)
        return fail_at(error, reader.uneven_row, "this row is not as long as the first, which has %d cells%s",
                       reader.columns, has_blank ? "" : "; write 0 for the blank");
    if (!fills_a_board(reader.count))
        return fail_at(error, text, "no board from 2x2 to 5x5 has %d cell%s; write every tile, with 0 for the blank",
                       reader.count, reader.count == 1 ? "" : "s");
    if (!check_tiles(&reader, error))
        return false;
    *board = (Board){.count = reader.count};
    if (reader.rows > 1 && reader.columns > 1) {
        if (reader.rows > SIDE_MAX || reader.columns > SIDE_MAX)
            return fail_at(error, text, "the board is %dx%d, but a side has at most %d cells", reader.rows,
                           reader.columns, SIDE_MAX);
        board->rows = reader.rows;
        board->columns = reader.columns;
    }
    for (int i = 0; i < reader.count; i++)
        board->cells[i] = (uint8_t)reader.values[i];
    return true;
}

void board_write(const Board *board, Text *text)
{
    for (int i = 0; i < board->count; i++) {
        if (i > 0)
            text_char(text, ' ');
        text_integer(text, board->cells[i]);
    }
}

void board_write_rows(const Board *board, Text *text)
{
    for (int i = 0; i < board->count; i++)
        text_printf(text, "%s%d", i == 0 ? "" : i % board->columns ? " " : "/", board->cells[i]);
}

void board_draw_row(const Board *board, int row, Text *text)
{
    int width = board->count > 10 ? 2 : 1;
    for (int column = 0; column < board->columns; column++) {
        int tile = board->cells[row * board->columns + column];
        if (tile == 0)
            text_printf(text, "%*s", width + (column > 0), "_");
        else
            text_printf(text, "%*d", width + (column > 0), tile);
    }
}

int board_blank(const Board *board)
{
    int cell = 0;
    while (board->cells[cell] != 0)
        cell++;
    return cell;
}

int board_inversions(const Board *board)
{
    int inversions = 0;
    for (int i = 0; i < board->count; i++)
        for (int j = 0; j < i; j++)
            inversions += board->cells[i] != 0 && board->cells[j] > board->cells[i];
    return inversions;
}

/* A move up or down takes a tile past one less than a row of others. On any board of at least 2x2, all boards of one
 * parity reach each other. */
int board_parity(const Board *board)
{
    return (board_inversions(board) + (board->columns - 1) * (board_blank(board) / board->columns + 1)) % 2;
}

bool board_reaches(const Board *board, const Board *goal)
{
    return board_parity(board) == board_parity(goal);
}
