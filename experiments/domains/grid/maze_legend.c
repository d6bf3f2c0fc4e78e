/* What the symbols of a maze mean. */
#include "base/text_file.h"
#include "domains/grid/maze.h"
#include "domains/grid/parts.h"

static bool is_listed(const char *list, const char *spelling)
{
    for (const char *at = list; (at = strstr(at, spelling)); at++)
        if (*spelling == '-' ? spelling[1] || at[1] != '1' : *spelling != '1' || at == list || at[-1] != '-')
            return true;
    return false;
}

static bool is_one_of(const char *characters, const char *spelling)
{
    return g_utf8_strchr(characters, -1, g_utf8_get_char(spelling)) && !*g_utf8_next_char(spelling);
}

bool maze_is_mark(const Maze *maze, int symbol)
{
    const char *spelling = maze->spellings[symbol];
    return maze->counts[symbol] == 1 && !maze->is_pacman && !priced_kind(&maze->priced, spelling) &&
           (is_one_of("23456789", spelling) || g_str_equal(spelling, "-1"));
}

/* 0 if it has none. With `walls`, whatever is neither listed nor an end is floor. */
static char meaning_of(const Maze *maze, int symbol, const char *walls)
{
    const char *spelling = maze->spellings[symbol];
    if (walls && is_listed(walls, spelling))
        return '#';
    if (priced_kind(&maze->priced, spelling) && !maze->is_pacman)
        return '.';
    if (maze->priced.by_digits && symbol == '0') /* it could be a wall, or cost nothing */
        return 0;
    if (maze->is_pacman) /* ghosts and capsules are in nobody's way */
        return symbol == '%' ? '#' : symbol == 'P' ? 'S' : symbol == '.' && maze->counts['.'] == 1 ? 'G' : '.';
    if (is_one_of(MAZE_STARTS "起" MAZE_GOALS "终", spelling))
        return is_one_of(MAZE_STARTS "起", spelling) ? 'S' : 'G';
    if (walls || maze_is_mark(maze, symbol) || is_one_of(".0 ·□⬜", spelling))
        return '.';
    return is_one_of(MAZE_WALLS FULL_BLOCK "■⬛", spelling) || g_str_equal(spelling, "-1") ? '#'
           : symbol == 'W'                                                                ? 'W'
                                                                                          : 0;
}

size_t maze_count(const Maze *maze, char meaning)
{
    size_t count = 0;
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        count += maze->meanings[symbol] == meaning && !maze_is_mark(maze, symbol) ? maze->counts[symbol] : 0;
    return count;
}

char *maze_symbols(const Maze *maze, char meaning, const char *between)
{
    GString *list = g_string_new(NULL);
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        if (maze->counts[symbol] && maze->meanings[symbol] == meaning)
            g_string_append_printf(list, "%s%s", list->len ? between : "",
                                   symbol == ' ' ? "the space" : maze->spellings[symbol]);
    return g_string_free(list, FALSE);
}

/* Where a symbol with that meaning occurs for the nth time, which it must. */
static Place find_meaning(const Maze *maze, char meaning, int nth, const char **spelling)
{
    for (const MazeRow *row = maze_row(maze, 0);; row++)
        for (const char *at = row->symbols->str; *at; at++)
            if (maze->meanings[(guchar)*at] == meaning && --nth == 0) {
                *spelling = maze->spellings[(guchar)*at];
                return maze_place_of(maze, row, at);
            }
}

static bool check_symbols(const Maze *maze, GError **error)
{
    if (maze_count(maze, 0) == 0)
        return true;
    const char *spelling;
    const Place place = find_meaning(maze, 0, 1, &spelling);
    return refuse_at(error, place,
                     "\"%s\" is not a cell: " MAZE_ADVICE ". %sTo use other characters, name the walls, as "
                     "in -o wall=1; all the rest is then floor",
                     spelling,
                     g_ascii_isdigit(*spelling)
                         ? "If the digits 1 to 9 are costs, add -o cell_costs=digits, and -o wall=0 if 0 is a wall. "
                         : "");
}

static bool check_ends(const Maze *maze, GError **error)
{
    const bool starts = maze_count(maze, 'S') > 1;
    const char *spelling;
    return (!starts && maze_count(maze, 'G') <= 1) ||
           refuse_at(error, find_meaning(maze, starts ? 'S' : 'G', 2, &spelling),
                     "the maze marks a second %s; only a Moving AI map, with its header, has S and G as land",
                     starts ? "start" : "goal");
}

static bool check_floor(const Maze *maze, GError **error)
{
    int commonest[2] = {0};
    for (int symbol = 1; symbol < SYMBOLS; symbol++)
        for (int rank = 0; rank < 2 && maze->meanings[symbol] == '#'; rank++)
            if (maze->counts[symbol] > maze->counts[commonest[rank]]) {
                commonest[1] = commonest[0];
                commonest[rank] = symbol;
                break;
            }
    const char *first = maze->spellings[commonest[0]], *second = maze->spellings[commonest[1]];
    return maze_count(maze, '.') > 0 || !commonest[1] ||
           refuse_at(error, maze_place(maze),
                     "%s and %s can both stand for a wall, but then this maze has no floor. If %s is the wall and %s "
                     "the floor, add -o 'wall=%s'; if it is the other way round, add -o 'wall=%s'",
                     first, second, first, second, first, second);
}

static bool is_given_at(const Maze *maze, const Settings *options, const Option *end, int symbol)
{
    const char *given = setting_text(options, end);
    int64_t x, y;
    return given && grid_scan_point(given, &x, &y) && x >= 0 && x < maze->width && y >= 0 && y < maze->rows->len &&
           (guchar)maze_row(maze, (guint)y)->symbols->str[x] == symbol;
}

/* The lower of two marks is the start, unless `from` or `to` says otherwise. One alone is whichever end is not known
 * yet. */
static bool assign_marks(Maze *maze, const Settings *options, GError **error)
{
    int marks[SYMBOLS], count = 0;
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        if (maze_is_mark(maze, symbol) && maze->meanings[symbol] == '.')
            marks[count++] = symbol;
    bool has_start = maze_count(maze, 'S'), has_goal = maze_count(maze, 'G');
    if (count > 2 - has_start - has_goal)
        return setting_given(options, "wall") ||
               refuse_at(error, maze_place(maze),
                         "\"%s\" is not a cell: besides 0 and 1, a maze has at most one number for its start and one "
                         "for its goal. If the digits are costs, add -o cell_costs=digits",
                         maze->spellings[marks[count - 1]]);
    bool is_start = has_goal || (!has_start && setting_given(options, "to") && !setting_given(options, "from"));
    int start = count == 2 && (is_given_at(maze, options, &grid_from_option, marks[1]) ||
                               is_given_at(maze, options, &grid_to_option, marks[0]));
    for (int i = 0; i < count; i++)
        maze->meanings[marks[i]] = (count == 2 ? i == start : is_start) ? 'S' : 'G';
    return true;
}

bool maze_choose_legend(Maze *maze, const Settings *options, GError **error)
{
    const char *given = setting_text(options, &grid_wall_option), *walls = NULL;
    g_autofree char *listed = text_normalize(g_strdup(given ? given : maze->stated_wall));
    /* One spec may read mazes of several kinds, so walls that this one lacks say nothing about it. */
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        if (maze->counts[symbol] && symbol != ' ' && is_listed(listed, maze->spellings[symbol]))
            walls = listed;
    maze->is_pacman = maze->counts['%'] && maze->counts['P'] == 1;
    for (int symbol = 0; symbol < SYMBOLS; symbol++)
        maze->meanings[symbol] = !maze->counts[symbol] ? 0 : symbol == ' ' ? '.' : meaning_of(maze, symbol, walls);
    /* T is a tree, except where it is all that could be the target. */
    if (maze->counts['T'] == 1 && maze->meanings['T'] == '#' && maze_count(maze, 'S') && !maze_count(maze, 'G') &&
        !setting_given(options, "to") && !maze->ends[GOAL].line && !(walls && is_listed(walls, "T")))
        maze->meanings['T'] = 'G';
    return check_symbols(maze, error) && maze_find_cells(maze, options, error) && check_ends(maze, error) &&
           (walls || check_floor(maze, error)) && assign_marks(maze, options, error);
}
