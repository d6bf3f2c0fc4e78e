#include "domains/tiles/boards.h"

#include "domains/tiles/board.h"
#include "domains/tiles/lines.h"

typedef struct Finder {
    Arena *arena;
    Place start;
    GArray *boards;
    Label label;          /* for the next board */
    const char *name;     /* likewise */
    bool headed_as_pairs; /* by LABEL_BOTH */
    bool numbered;        /* the last board that had a line to itself */
} Finder;

/* A line of one or two small numbers above a board. */
typedef struct Counts {
    int numbers[2], count, line;
    guint board; /* the index of the board below */
} Counts;

static void add_board(Finder *finder, const BoardLine *line, const char *at, const char *text, size_t length,
                      bool beside)
{
    int column = line->column + (int)g_utf8_pointer_to_offset(line->tiles, at);
    FoundBoard board = {.text = arena_take(finder->arena, g_strndup(text, length)),
                        .name = g_steal_pointer(&finder->name),
                        .place = place_within(finder->start, line->number, column),
                        .is_goal = beside ? finder->headed_as_pairs : finder->label == LABEL_GOAL,
                        .is_beside = beside};
    finder->label = LABEL_NONE;
    g_array_append_val(finder->boards, board);
}

/* At most so many tiles, written apart; or up to five run together. */
static bool is_row(const BoardLine *line, int most)
{
    for (int digits = 0, at = 0; line->tiles[at]; at++)
        if ((digits = g_ascii_isdigit(line->tiles[at]) ? digits + 1 : 0) > SIDE_MAX)
            return false;
    const int count = count_tiles(line->tiles);
    return count > 0 && count <= most;
}

/* How many lines from this one on could be the rows of one board. */
static int count_rows(const BoardLine *lines, int most_tiles)
{
    int rows = 0;
    while (rows < CELLS_MAX && is_row(&lines[rows], most_tiles) &&
           (rows == 0 || (!lines[rows].label && !lines[rows].name &&
                          !(count_tiles(lines->tiles) > 1 && is_end_marker(lines[rows].tiles)))))
        rows++;
    return rows;
}

/* A spreadsheet's blank is an empty cell, the only one of the board. */
static void fill_empty_cell(GString *rows)
{
    if (!strpbrk(rows->str, ",;\t") || is_board(rows->str))
        return;
    g_autofree char *filled = pattern_replace("(?m)(^|(?<=[,;\\t])) *(?=[,;\\t])|(?<=[,;\\t]) *$", rows->str, "0");
    if (count_tiles(filled) == count_tiles(rows->str) + 1 && is_board(filled))
        g_string_assign(rows, filled);
}

static void join_rows(const BoardLine *lines, int count, GString *rows)
{
    g_string_truncate(rows, 0);
    for (int i = 0; i < count; i++) {
        for (int line = i > 0 ? lines[i - 1].number : lines[i].number; line < lines[i].number; line++)
            g_string_append_c(rows, '\n');
        g_string_append(rows, lines[i].tiles);
    }
    fill_empty_cell(rows);
    if (count > 1) /* the lines are the rows, so these only stand between tiles */
        g_strdelimit(rows->str, ";|", ' ');
}

/* The most lines that make a board, since the first rows of a board can be a smaller board; 0 if none do. */
static int board_height(const BoardLine *lines, GString *rows)
{
    int height = count_rows(lines, SIDE_MAX);
    for (height = count_tiles(lines->tiles) > 1 ? MIN(height, SIDE_MAX) : height; height > 0; height--)
        if (join_rows(lines, height, rows), is_board(rows->str))
            break;
    return height;
}

static bool read_counts(const BoardLine *line, Counts *counts)
{
    const char *at = line->tiles + strspn(line->tiles, " \t,;");
    *counts = (Counts){.line = line->number};
    for (char *end; g_ascii_isdigit(*at) && counts->count < 2; at = end + strspn(end, " \t,;xX*×")) {
        counts->numbers[counts->count++] = (int)strtol(at, &end, 10);
        if (end - at > (counts->count == 1 ? 7 : 1))
            return false;
    }
    return counts->count > 0 && !*at && !is_board(line->tiles);
}

static bool starts_board(const BoardLine *line, GString *scratch)
{
    return !is_row(line, SIDE_MAX) || board_height(line, scratch) > 0;
}

/* Each of these three returns how many lines it took. */
static int take_side_by_side(Finder *finder, const BoardLine *lines)
{
    g_autoptr(GString) left = g_string_new(NULL);
    g_autoptr(GString) right = g_string_new(NULL);
    int half = count_tiles(lines->tiles) / 2, most = MIN(count_rows(lines, 2 * SIDE_MAX), SIDE_MAX), height = 0;
    size_t lengths[2] = {0};
    bool has_arrow = false;
    for (int i = 0; half > 0 && i < most && count_tiles(lines[i].tiles) == 2 * half; i++) {
        const char *middle = tile_at(lines[i].tiles, half), *last = tile_at(lines[i].tiles, half - 1);
        const char *end = last + strspn(last, G_CSET_DIGITS BLANK_MARKS);
        has_arrow |= strchr(end, '>') || strstr(end, "→");
        g_string_append_printf(left, "%.*s\n", (int)(end - lines[i].tiles), lines[i].tiles);
        g_string_append_printf(right, "%s\n", middle);
        if (i > 0 && is_board(left->str) && is_board(right->str)) {
            height = i + 1;
            memcpy(lengths, (size_t[]){left->len, right->len}, sizeof lengths);
        }
    }
    if (height == 0)
        return 0;
    add_board(finder, lines, lines->tiles, left->str, lengths[0], false);
    add_board(finder, lines, tile_at(lines->tiles, half), right->str, lengths[1], true);
    g_array_index(finder->boards, FoundBoard, finder->boards->len - 1).is_goal |= has_arrow;
    return height;
}

static int take_rows(Finder *finder, const BoardLine *lines, GString *rows)
{
    int height = board_height(lines, rows), most = count_rows(lines, SIDE_MAX), width = count_tiles(lines->tiles);
    Counts unused;
    /* Rows that make no board of their own belong to this one, which is then faulty. */
    if (height == 0 || (height < most && !starts_board(&lines[height], rows) && !read_counts(&lines[height], &unused)))
        height = width > 1 && most >= 2 * width && height < width ? width : most;
    join_rows(lines, height, rows);
    add_board(finder, lines, lines->tiles, rows->str, rows->len, false);
    return height;
}

static int take_line(Finder *finder, const BoardLine *line)
{
    const char *text = line->tiles, *rest = line->name || line->label ? NULL : after_number(text);
    bool whole = is_board(text);
    const char *second = whole ? NULL : second_board(text);
    /* Board number 9 of a list of 3x3 boards is also a 2x5 board, so there the line before decides. A faulty board
     * after a number is blamed for its own fault, and not for having a cell too many. */
    int count = count_tiles(text);
    bool one_over = (count == 2 && rest && rest - text < 9) || count == 10 || count == 17 || count == 26;
    finder->numbered =
        rest && !second &&
        (whole ? finder->numbered && is_board(rest) : is_board(rest) || (second = second_board(rest)) || one_over);
    const char *digits = tile_at(text, 0);
    if (finder->numbered) {
        finder->name = arena_take(finder->arena, g_strndup(digits, strspn(digits, G_CSET_DIGITS)));
        text = rest;
    }
    add_board(finder, line, text, text, second ? (size_t)(second - text) : strlen(text), false);
    if (second)
        add_board(finder, line, second, second, strlen(second), true);
    return 1;
}

/* A count gives the size of the board below it, or its number, or how many boards or pairs follow. */
static bool apply_counts(const Finder *finder, const Counts *counts, GError **error)
{
    guint total = finder->boards->len, below = counts->board;
    int first = counts->numbers[0], second = counts->count == 2 ? counts->numbers[1] : first;
    if (below == total && below > 0 && first == 0 && second == 0) /* a last line of zeros ends the input */
        return true;
    FoundBoard *found = below < total ? &g_array_index(finder->boards, FoundBoard, below) : NULL;
    Board board = {0};
    if (found && !board_read(found->text, &board, &(Error){0}))
        return true;
    if (found && (int64_t)first * second == board.count && !board.rows)
        found->size = arena_take(finder->arena, g_strdup_printf("%dx%d", first, second));
    bool sizes =
        (int64_t)first * second == board.count && (!board.rows || first == board.rows || first == board.columns);
    guint number = (guint)first;
    bool counts_boards = number == below + 1 || (below == 0 && (number == total || 2 * number == total));
    if (found)
        found->is_counted |= !sizes && counts->count == 1 && (number == below + 1 || number == total);
    return (found &&
            (sizes || (counts->count == 1 && (first == board.count || first == board.count - 1 || counts_boards)))) ||
           refuse_at(error, place_within(finder->start, counts->line, 0),
                     "this line is too short for a board or one of its rows, and it is neither the size of the board "
                     "below it nor the number of boards (%u)",
                     total);
}

/* A short line is a count, unless a board starts with it. With two numbers it may also be a faulty board's first row.
 */
static bool is_count(const BoardLine *line, Counts *counts, GString *scratch)
{
    if (!read_counts(line, counts) || line->label || (is_row(line, SIDE_MAX) && board_height(line, scratch) > 0))
        return false;
    return !*line[1].tiles || count_tiles(line[1].tiles) != counts->count || starts_board(&line[1], scratch) ||
           strlen(line->tiles) == 1;
}

GArray *boards_find(Arena *arena, const Entry *entry, GError **error)
{
    const GArray *lines = board_lines(arena, entry->problem);
    GArray *boards = arena_array(arena, sizeof(FoundBoard)), *all_counts = arena_array(arena, sizeof(Counts));
    g_autoptr(GString) scratch = g_string_new(NULL);
    Finder finder = {arena, entry->place, .boards = boards};
    for (int i = 0, taken; i < (int)lines->len; i += taken) {
        const BoardLine *line = &g_array_index(lines, BoardLine, i);
        Counts counts;
        finder.headed_as_pairs |= line->label == LABEL_BOTH;
        finder.label = line->label ? line->label : finder.label;
        finder.name = line->name;
        taken = 1;
        if (!*line->tiles || (boards->len > 0 && is_end_marker(line->tiles)))
            continue;
        if (is_count(line, &counts, scratch)) {
            counts.board = boards->len;
            g_array_append_val(all_counts, counts);
        } else if (is_board(line->tiles) || !(taken = take_side_by_side(&finder, line))) {
            bool in_rows = is_row(line, SIDE_MAX) && !second_board(line->tiles) &&
                           (!is_numbered_board(line->tiles) || board_height(line, scratch) > 1);
            taken = in_rows ? take_rows(&finder, line, scratch) : take_line(&finder, line);
        }
    }
    FOR_ITEMS (Counts, counts, all_counts)
        if (!apply_counts(&finder, counts, error))
            return NULL;
    return boards;
}
