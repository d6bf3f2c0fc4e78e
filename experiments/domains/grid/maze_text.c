/* What stands around a maze's rows: titles and comments, a legend, and its size, start and goal. */
#include "domains/grid/maze.h"

/* Three letters, of which one is no symbol of a maze. */
#define WORDS                                                                                                          \
    "(?=[A-Za-z]{3})[A-Za-z]*[a-dfh-np-rt-vyz]|START|GOAL|MAZE|\\bEND\\b|\\bEOF\\b|\\p{Han}{2}|^\\s*(\"\"\"|''')\\s*$" \
    "|^\\s*\\w+ ?= ?\\d"
#define POINT "\\W{1,6}?(?:[a-z]+ ?= ?)?(\\d{1,6})\\W{1,3}(?:[a-z]+ ?= ?)?(\\d{1,6})\\b"
#define WALL "(?:walls?|obstacles?|blocked|墙壁?|障碍物?)"
#define SYMBOL "['\"]?(-1|[^\\s'\"])['\"]?"

static void take_words(Maze *maze, const char *line, int number)
{
    static const char *const ends[] = {"(?i)(?:start|from|source|起点|入口)(?: at| is)?" POINT,
                                       "(?i)(?:goal|end|exit|target|finish|\\bto|终点|出口|目标)(?: at| is)?" POINT};
    static const char *const legends[] = {
        "(?i)(?<![a-z0-9])" SYMBOL " ?(?:=|:|is|are|for|means|表示|代表|为|是) ?(?:an? |the )?" WALL "(?! ?[=:])",
        "(?i)" WALL " ?(?:=|:|is|are|为|是) ?" SYMBOL "(?![a-z0-9%])"};
    for (int end = 0; end < ENDS; end++) {
        g_auto(GStrv) point = pattern_groups(ends[end], line);
        if (point)
            maze->ends[end] =
                (MazeEnd){number, {g_ascii_strtoll(point[1], NULL, 10), g_ascii_strtoll(point[2], NULL, 10)}};
    }
    for (size_t i = 0; i < COUNT_OF(legends) && !*maze->stated_wall; i++) {
        g_auto(GStrv) legend = pattern_groups(legends[i], line);
        if (legend)
            g_strlcpy(maze->stated_wall, legend[1], sizeof maze->stated_wall);
    }
}

static bool is_note(const Maze *maze, const char *line)
{
    g_autofree char *cells = g_strconcat(MAZE_WALLS MAZE_STARTS MAZE_GOALS "W.0 \t,/", maze->priced.spellings, NULL);
    /* A line of a list may start with its name, and end with a comment. A row with a word in one of its cells is
     * faulty, and is not passed over. */
    return line[strspn(line, cells)] && pattern_matches(WORDS, line) &&
           !pattern_matches("^(?!(?i)\\s*(start|goal|end))[^#]*\\[|rue|alse|^[^#]*\\b[01][,;\\t ]+[01][,;\\t ]+[01]\\b",
                            line);
}

static bool is_blank(const char *line)
{
    return !line[strspn(line, " \t,;")];
}

static size_t count_visible(const char *line)
{
    size_t count = 0;
    for (; *line; line = g_utf8_next_char(line))
        count += !strchr(" \t,;\"-", *line);
    return count;
}

/* How many whole numbers the line has, if it has nothing else and they fit; else 0. */
static int scan_numbers(const char *line, int64_t *numbers, int room)
{
    int count = 0;
    while (*(line += strspn(line, " \t,;()")))
        if (count == room || (*line == '0' && g_ascii_isdigit(line[1])) ||
            !(line = scan_decimal(line, 0, &numbers[count++])))
            return 0;
    return count;
}

/* Takes lines of numbers off one end, while they are not as long as a row. A row that is merely faulty is taken too,
 * and is refused when the numbers are checked. */
static void take_numbers(Maze *maze, GArray *filled, bool above, const char *row)
{
    for (bool first = true; filled->len > 1; first = false) {
        guint at = above ? 0 : filled->len - 1, index = g_array_index(filled, guint, at);
        int64_t numbers[HEADER_NUMBERS_MAX];
        int count = scan_numbers(maze->lines[index], numbers, HEADER_NUMBERS_MAX - maze->number_count);
        bool is_size = above && first && count == 2 && (count_visible(row) != 2 || !maze->priced.by_digits) &&
                       MIN(numbers[0], numbers[1]) > 1 &&
                       (numbers[0] == (int64_t)count_visible(row) || numbers[1] == (int64_t)count_visible(row));
        bool is_like_row = count_visible(maze->lines[index]) == count_visible(row) && strpbrk(row, G_CSET_DIGITS);
        is_like_row |= strlen(maze->lines[index]) >= strlen(row) && !strpbrk(maze->lines[index], "23456789");
        bool numbers_columns = above && (strchr(",;\t", *maze->lines[index]) || count > 2 * ENDS + 2 || count == 5) &&
                               count > 2 && numbers[count - 1] == numbers[0] + count - 1;
        if (count == 0 || numbers_columns || maze->lines[index] == row || (is_like_row && !is_size))
            return;
        int64_t *to = maze->numbers + (above ? maze->number_count : maze->numbers_above);
        memmove(to + count, to, (size_t)(maze->numbers + maze->number_count - to) * sizeof *to);
        memcpy(to, numbers, (size_t)count * sizeof *to);
        maze->number_count += count;
        maze->numbers_above += above ? count : 0;
        maze->numbers_line = maze->numbers_line ? maze->numbers_line : (int)index + 1;
        *maze->lines[index] = '\0';
        g_array_remove_index(filled, at);
    }
}

/* Blanks the `x` of a size such as 5x7, a declaration such as `int maze[5][7] =`, or a comment after a list. */
static void blank_syntax(char *line)
{
    char *end, *start = pattern_find("^\\s*(?:[2-9]|[1-9]\\d+) ?\\K[x×*](?= ?(?:[2-9]|[1-9]\\d+)\\s*$)|"
                                     "^[\\w ]+(\\[\\w*\\])+[\\w ]*=|\\],? +\\K(#|//).*",
                                     line, &end);
    if (start)
        memset(start, ' ', (size_t)(end - start));
}

void maze_take_notes(Maze *maze)
{
    g_autoptr(GArray) filled = g_array_new(FALSE, FALSE, sizeof(guint));
    const char *row = NULL;
    for (guint i = 0; maze->lines[i]; i++) {
        if (filled->len == 0 || strchr(maze->lines[i], ']'))
            blank_syntax(maze->lines[i]);
        if (is_note(maze, maze->lines[i])) {
            take_words(maze, maze->lines[i], (int)i + 1);
            *maze->lines[i] = '\0';
        } else if (!is_blank(maze->lines[i])) {
            g_array_append_val(filled, i);
        }
    }
    /* The longest of the middle lines is surely a row. */
    for (guint i = filled->len / 3; i < filled->len && i <= 2 * filled->len / 3; i++) {
        const char *line = maze->lines[g_array_index(filled, guint, i)];
        row = !row || count_visible(line) > count_visible(row) ? line : row;
    }
    if (!row)
        return;
    take_numbers(maze, filled, true, row);
    take_numbers(maze, filled, false, row);
}

/* How many of the numbers give the maze's size, either way round: 2, 1 or 0. */
static int size_numbers(const Maze *maze, const int64_t *numbers, int count)
{
    int64_t height = maze->rows->len, width = maze->width;
    if (count >= 2 && ((numbers[0] == height && numbers[1] == width) || (numbers[0] == width && numbers[1] == height)))
        return 2;
    return count >= 1 && numbers[0] == height;
}

static bool take_ends(Maze *maze, const int64_t *numbers, int count)
{
    for (int end = 0; count == 2 * ENDS && end < ENDS; end++, numbers += 2)
        maze->ends[end] = (MazeEnd){maze->numbers_line, {numbers[0], numbers[1]}};
    return count == 0 || count == 2 * ENDS;
}

bool maze_check_numbers(Maze *maze, GError **error)
{
    const int64_t *numbers = maze->numbers;
    int count = maze->number_count, size = size_numbers(maze, numbers, maze->numbers_above);
    if (size == 0 && count > 2 && *numbers == 1 &&
        (size = size_numbers(maze, numbers + 1, maze->numbers_above - 1) & 2)) {
        numbers++; /* the number of mazes */
        count--;
    }
    int64_t largest = 0;
    for (int i = size; i < count; i++)
        largest = MAX(largest, numbers[i]);
    bool is_end_marker = size > 0 && count - size <= 2 && largest == 0 && count > maze->numbers_above;
    if (count == 0 || is_end_marker || (size > 0 && take_ends(maze, numbers + size, count - size)) ||
        (size == 2 && take_ends(maze, numbers + 1, count - 1)) ||
        (count == 2 * ENDS + 2 && size_numbers(maze, numbers + 4, 2) == 2 && take_ends(maze, numbers, 2 * ENDS)) ||
        (size == 0 && largest > 1 && largest <= MAX((int)maze->rows->len, maze->width) &&
         take_ends(maze, numbers, count)))
        return true;
    return refuse_at(error, place_within(maze->place, maze->numbers_line, 0),
                     "the maze has %u rows of %d cells, and this line is not one of them. Lines of numbers around a "
                     "maze may give its size, and then its start and its goal, but these do not agree with it",
                     maze->rows->len, maze->width);
}
