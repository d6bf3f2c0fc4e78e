#include "domains/grid/maze.h"

#include "domains/grid/parts.h"
#include "domains/parts.h"

static char *inline_form(const Maze *maze, const char *meanings)
{
    char written[SYMBOLS];
    for (int symbol = 0; symbol < SYMBOLS; symbol++) {
        char kind = priced_kind(&maze->priced, maze->spellings[symbol]);
        written[symbol] = (char)(kind && meanings[symbol] == '.' ? kind : meanings[symbol]);
    }
    GString *text = g_string_new(NULL);
    FOR_ITEMS (MazeRow, row, maze->rows) {
        g_string_append(text, text->len ? "/" : "");
        for (const char *at = row->symbols->str; *at; at++)
            g_string_append_c(text, written[(guchar)*at]);
    }
    return g_string_free(g_string_append(text, maze->priced.legend), FALSE);
}

/* Stated ends may be x and y or row and column, from 0 or from 1. They are used if only one reading is on the floor. */
static bool add_stated_ends(const Maze *maze, const char *form, const Settings *given, GString *options, GError **error)
{
    static const char *const names[] = {"from", "to"};
    g_autoptr(GString) chosen = g_string_new(NULL);
    g_autoptr(GString) others = g_string_new(NULL);
    int line = 0;
    for (int reading = 0; reading < 4; reading++) {
        g_autoptr(GString) ends = g_string_new(NULL);
        bool fits = true;
        for (int end = 0; end < ENDS; end++) {
            const MazeEnd *stated = &maze->ends[end];
            if (!stated->line || setting_given(given, names[end]) || strchr(form, "SG"[end]))
                continue;
            int64_t x = stated->numbers[reading % 2] - reading / 2, y = stated->numbers[1 - reading % 2] - reading / 2;
            g_string_append_printf(ends, " -o %s=%lld,%lld", names[end], (long long)x, (long long)y);
            fits &= x >= 0 && y >= 0 && x < maze->width && y < maze->rows->len && !maze_is_wall(maze, x, (guint)y);
            line = line ? line : stated->line;
        }
        if (fits && chosen->len == 0)
            g_string_assign(chosen, ends->str);
        else if (fits && !g_str_equal(chosen->str, ends->str) && !strstr(others->str, ends->str))
            g_string_append_printf(others, ", or%s", ends->str);
    }
    if (line && (chosen->len == 0 || others->len > 0))
        return refuse_at(
            error, place_within(maze->place, line, 0),
            "the start and the goal here may be x and y or row and column, counted from 0 or from 1. %s%s%s",
            chosen->len ? "Add" : "No such reading puts them on the floor; add -o from=X,Y -o to=X,Y", chosen->str,
            others->str);
    g_string_replace(chosen, " -o ", "\n", 0);
    g_string_prepend(options, g_string_append_c(g_string_erase(chosen, 0, line ? 1 : 0), '\n')->str);
    return true;
}

static bool joins_marks(Listing *listing, const char *form)
{
    g_autoptr(Model) model = model_read(listing->instances->engine, &grid_domain, form, &(Error){0});
    const GridMap *map = (const GridMap *)model;
    return map && map->regions[map->marked_start] == map->regions[map->marked_goal];
}

static bool is_framed_by(const Maze *maze, char symbol)
{
    bool framed = true;
    for (guint y = 0; y < maze->rows->len; y++) {
        const GString *row = maze_row(maze, y)->symbols;
        framed &= y == 0 || y + 1 == maze->rows->len ? strspn(row->str, (char[]){symbol, 0}) == row->len
                                                     : row->str[0] == symbol && row->str[row->len - 1] == symbol;
    }
    return framed;
}

/* 1 is the wall. Ends that are given as cells then fail on a maze that means the opposite, but marked ends do not. */
static bool check_ones_are_walls(Listing *listing, const Maze *maze, const char *form, GError **error)
{
    if (!maze->counts['0'] || maze->meanings['1'] != '#' || *maze->stated_wall || listing_has(listing, "wall") ||
        listing_has(listing, "from") || listing_has(listing, "to") || listing->base_only || !strchr(form, 'S') ||
        !strchr(form, 'G') || is_framed_by(maze, '1'))
        return true;
    char opposite[SYMBOLS];
    memcpy(opposite, maze->meanings, sizeof opposite);
    opposite['0'] = '#';
    opposite['1'] = '.';
    g_autofree char *other = inline_form(maze, opposite);
    bool framed = is_framed_by(maze, '0');
    return !joins_marks(listing, other) || (!framed && joins_marks(listing, form)) ||
           refuse_at(
               error, maze_place(maze),
               "1 usually stands for a wall, but %s. If 0 is the wall and 1 the floor, add -o wall=0; if 1 is the "
               "wall, add -o wall=1",
               framed ? "this maze has a frame of 0s, and a path along its 1s"
                      : "then the goal is walled in, while the 1s lead to it");
}

/* What may be the cause, when an end is missing or blocked. */
static void add_advice(const Maze *maze, const char *walls, GError *error)
{
    g_autofree char *message = error->message;
    g_autofree char *floor = maze_symbols(maze, '.', "");
    bool is_blocked = strstr(message, "blocked cell"), lacks_end = strstr(message, "the map has no");
    if (is_blocked && !g_str_equal(walls, "#") && strlen(floor) == 1)
        error->message = g_strdup_printf(
            "%s. %s was taken for a wall and %s for floor; if it is the other way round, add -o wall=%s", message,
            walls, floor, floor);
    else if (lacks_end && maze->is_pacman)
        error->message =
            g_strdup_printf("%s. In a Pacman layout a dot is the goal only if there is no other, and this has %zu",
                            message, maze->counts['.']);
    else
        error->message = g_steal_pointer(&message);
}

static void say_legend(Listing *listing, const Maze *maze)
{
    static const char *const words[] = {"walls", "floor", "start", "goal"};
    g_autoptr(GString) legend = g_string_new(NULL);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        g_autofree char *symbols =
            maze_symbols(maze, "#.SG"[i], g_utf8_strlen(maze->priced.spellings, -1) > 1 ? " " : " and ");
        if (*symbols)
            g_string_append_printf(legend, "%s%s for %s%s", legend->len ? ", " : "", symbols, i < 2 ? "" : "the ",
                                   words[i]);
    }
    listing->instances->reading = NULL;
    listing_say(listing, "%s", legend->str);
}

/* Cells such as 1.0 become one digit. Any other number of several characters would pass for several cells. */
static bool spell_numbers(Maze *maze, GError **error)
{
    g_autofree char *text = g_strjoinv("\n", maze->lines), *whole = with_whole_numbers(text);
    const char *list = strchr(whole, '[');
    if (!strchr(list ? list : whole, '.')) /* else the dots are floor; that of np.array is none */
        maze->lines = arena_own(maze->arena, g_strsplit(whole, "\n", -1), (GDestroyNotify)g_strfreev);
    /* A row of nothing but 1s may have spaces for its floor. */
    static const char numbers[] = "^(?=.*[02-9])(?=.*\\d\\.?\\d)\\W*(-?\\d{1,3}(\\.\\d+)?[ ,;\\t]+)+"
                                  "-?\\d{1,3}(\\.\\d+)?\\W*$";
    for (int i = 0; maze->lines[i]; i++) {
        /* The numbers of a table's columns and rows are no cells. */
        const char *cells = maze->lines[i] + (g_str_has_prefix(text, ",0,1,") ? strcspn(maze->lines[i], ",") : 0);
        if (!(i == 0 && strstr(cells, "1,2,3,4,5,6,7,8,9,10")) && pattern_matches(numbers, cells))
            return refuse_at(error, place_within(maze->place, i + 1, 0),
                             "a cell that is a number must be one digit, such as 0 for floor and 1 for a wall. For "
                             "costs, write a character for each kind of cell, and add -o cell_costs=\"a=10 b=2.5\"");
    }
    return true;
}

static bool has_thin_walls(const char *text)
{
    return (strpbrk(text, "+|") || !g_str_is_ascii(text)) &&
           pattern_matches("(?m)^ *(\\+(-{1,4}| {1,4})){3,}\\+ *$|^ *(\\+-{1,4}){2}\\+ *$|^\\|.*_[_ ]*\\||┌|┏|╔", text);
}

static bool add_maze(Listing *listing, const Entry *entry, Maze *maze, GError **error)
{
    const Settings *given = listing_options(listing);
    if (!listing_has(listing, "wall") && has_thin_walls(entry->problem))
        return refuse_at(
            error, entry_line(entry, 1),
            "a maze of posts and thin walls is not read, since a wall must fill a cell. Write a character for each "
            "cell, as in #####/#S#G#/#...#/#####. If each character here is a cell, add -o \"wall=+-|\"");
    maze->rows = arena_array(maze->arena, sizeof(MazeRow));
    maze->lines = arena_own(maze->arena, g_strsplit(entry->problem, "\n", -1), (GDestroyNotify)g_strfreev);
    maze_take_notes(maze);
    if (!spell_numbers(maze, error) || !maze_split_rows(maze, error))
        return false;
    if (maze->rows->len == 0)
        return refuse_at(error, entry_line(entry, 1), "the map is empty: " MAZE_ADVICE);
    if (!maze_choose_legend(maze, given, error) || !maze_check_numbers(maze, error))
        return false;
    g_autofree char *form = inline_form(maze, maze->meanings), *walls = maze_symbols(maze, '#', "");
    g_autofree char *blame = g_strconcat("wall=", walls, NULL);
    g_autoptr(GString) options = g_string_new(entry->options);
    Entry plain = *entry;
    if (!check_ones_are_walls(listing, maze, form, error) ||
        (!listing->base_only && !add_stated_ends(maze, form, given, options, error)))
        return false;
    plain.problem = form;
    plain.if_unsolvable = *walls ? blame : NULL;
    plain.place = maze_place(maze);
    plain.options = options->str;
    say_legend(listing, maze);
    if (listing_add(listing, &plain, error))
        return true;
    if (error)
        add_advice(maze, walls, *error);
    return false;
}

bool grid_add(Listing *listing, const Entry *entry, GError **error)
{
    const char *text = entry->problem;
    const char *walls = setting_text(listing_options(listing), &grid_wall_option);
    g_auto(Arena) arena = {0};
    Maze maze = {&arena, .place = entry->place};
    if (!priced_cells_read(listing, &maze.priced, error))
        return false;
    bool has_legend = strchr(text, ';') && pattern_matches("^[^\\s;]+;\\S=\\d", text);
    if (has_legend || (!text[strspn(text, "#.SGW/")] && !(walls && strpbrk(walls, ".SGW")) && !*maze.priced.spellings &&
                       !listing_has(listing, grid_cell_width_option.name)))
        return listing_add(listing, entry, error);
    if (!pattern_starts("(?i)\\s*type\\s", text))
        return add_maze(listing, entry, &maze, error);
    g_autofree char *form = priced_moving_ai(&maze.priced, text);
    Entry map = *entry;
    map.problem = form;
    map.if_unsolvable = MOVING_AI_WALLS;
    return listing_add(listing, &map, error);
}

void grid_summarise(const Problem *problem, GString *line)
{
    const Grid *grid = grid_of(problem);
    Position start = grid_position(grid, grid->places.start);
    g_string_append_printf(line, "a map %d wide and %d high, from %d,%d to %d,%d with %d moves", grid->map->width,
                           grid->map->height, start.x, start.y, grid->goal.x, grid->goal.y, grid->moves);
    const CellCosts *costs = &grid->map->costs;
    if (grid->kinds)
        g_string_append_printf(line, ", whose cells cost %g to %g", (double)costs->least / costs->unit,
                               (double)costs->most / costs->unit);
}
