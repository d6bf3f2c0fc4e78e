/* Which characters of a maze are cells. Its spaces may only keep the cells apart, and it may be drawn with two or more
 * characters to a cell, so that the cells look square. */
#include "domains/grid/maze.h"
#include "domains/grid/parts.h"

/* How the spaces lie. */
typedef struct Spacing {
    bool even_without, even_with; /* the rows are of one length */
    bool alternates;              /* every second character is a space, in rows such as `# # #` */
    bool only_gaps;               /* and no other is */
    size_t longest;
} Spacing;

static Spacing measure_spacing(const Maze *maze)
{
    Spacing spacing = {true, true, maze->rows->len > 1, true, 0};
    size_t first_visible = 0, shortest = SIZE_MAX;
    bool has_run = false;
    for (guint y = 0; y < maze->rows->len; y++) {
        const GString *row = maze_row(maze, y)->symbols;
        size_t visible = 0, length = trimmed_length(row);
        for (size_t x = 0; x < length; x++) {
            visible += row->str[x] != ' ';
            spacing.alternates &= x % 2 == 0 || row->str[x] == ' ';
            spacing.only_gaps &= x % 2 == 1 || row->str[x] != ' ';
            has_run |= x >= 4 && row->str[x] != ' ' && row->str[x - 2] != ' ' && row->str[x - 4] != ' ';
        }
        first_visible = y == 0 ? visible : first_visible;
        spacing.even_without &= visible == first_visible;
        spacing.longest = MAX(spacing.longest, length);
        shortest = MIN(shortest, row->len);
    }
    spacing.alternates &= has_run;
    spacing.even_with = shortest >= spacing.longest;
    return spacing;
}

typedef enum Spaces { SPACES_FLOOR, SPACES_GAPS, SPACES_PADDING } Spaces;

static void keep_cells(Maze *maze, Spaces spaces, size_t longest)
{
    maze->counts[' '] = 0;
    FOR_ITEMS (MazeRow, row, maze->rows) {
        char *symbols = row->symbols->str;
        size_t kept = 0, length = trimmed_length(row->symbols);
        for (size_t x = 0; x < MIN(row->symbols->len, longest); x++)
            if (symbols[x] != ' ' || spaces == SPACES_FLOOR || (spaces == SPACES_GAPS && x % 2 == 0)) {
                maze->counts[' '] += symbols[x] == ' ';
                symbols[kept++] = symbols[x];
            }
        row->is_as_written &= spaces == SPACES_FLOOR || kept == length;
        g_string_truncate(row->symbols, kept);
    }
}

static bool settle_spaces(Maze *maze, const Settings *options, GError **error)
{
    Spacing spacing = measure_spacing(maze);
    int64_t spaces = setting_number(options, &grid_spaces_option);
    bool has_floor = maze_count(maze, '.') > maze->counts[' '] && !maze->is_pacman;
    if (spaces < 0 && maze->is_table && !has_floor)
        spaces = SPACES_FLOOR;
    if (spaces < 0 && spacing.alternates && !spacing.only_gaps && !has_floor)
        return refuse_at(error, maze_place(maze),
                         "every second character of this maze is a space. If those only keep the cells apart, add -o "
                         "spaces=gaps; if every space is a cell of floor, add -o spaces=floor");
    if (spaces < 0)
        spaces = has_floor && (spacing.even_without || !spacing.even_with) ? SPACES_PADDING
                 : spacing.alternates                                      ? SPACES_GAPS
                                                                           : SPACES_FLOOR;
    keep_cells(maze, (Spaces)spaces, spacing.longest);
    maze->width = (int)(spaces == SPACES_FLOOR ? spacing.longest : maze_row(maze, 0)->symbols->len);
    for (guint y = 0; y < maze->rows->len; y++) {
        const MazeRow *row = maze_row(maze, y);
        if (row->symbols->len != (size_t)maze->width)
            return refuse_at(error, maze_place_of(maze, row, row->symbols->str),
                             "the row at y = %u has %zu cells, but the map is %d wide%s", y, row->symbols->len,
                             maze->width, row->symbols->len ? "" : "; a file holds one maze, with no empty line in it");
    }
    return true;
}

static bool is_end(const Maze *maze, char symbol)
{
    return strchr("SG", maze->meanings[(guchar)symbol]) || maze_is_mark(maze, (guchar)symbol);
}

/* The symbol of the cell that starts at x: that of an end, or else its first. 0 if it is part wall and part floor. */
static char cell_at(const Maze *maze, guint y, int x, int width)
{
    const char *symbols = maze_row(maze, y)->symbols->str + x;
    char cell = *symbols;
    for (int i = 1; i < width && symbols[i]; i++) {
        if ((maze->meanings[(guchar)symbols[i]] == '#') != (maze->meanings[(guchar)*symbols] == '#'))
            return 0;
        if (is_end(maze, symbols[i]))
            cell = symbols[i];
    }
    return cell;
}

/* Where the cells start. A maze may be indented by a part of one. */
static int first_cell(const Maze *maze, int width)
{
    size_t indent = SIZE_MAX;
    FOR_ITEMS (MazeRow, row, maze->rows)
        indent = MIN(indent, strspn(row->symbols->str, " "));
    return (maze->width - (int)indent) % width == 0 ? (int)indent % width : 0;
}

/* The first row that does not split into such cells, or NULL. */
static const MazeRow *find_misfit(const Maze *maze, int width)
{
    const int first = first_cell(maze, width);
    for (guint y = 0; y < maze->rows->len; y++)
        for (int x = first; x < maze->width; x += width)
            if (!cell_at(maze, y, x, width))
                return maze_row(maze, y);
    return NULL;
}

/* No program draws one end as `S.` and the other as `.G`. */
static bool has_unlike_ends(const Maze *maze, int width)
{
    int offsets = 0, ends = 0;
    FOR_ITEMS (MazeRow, row, maze->rows)
        for (int x = 0; x < maze->width; x++)
            if (is_end(maze, row->symbols->str[x])) {
                offsets |= 1 << x % width;
                ends++;
            }
    return ends == ENDS && offsets & (offsets - 1);
}

/* Numbers are not written twice for their looks. A few walls may be of even lengths by chance, unless they frame the
 * maze. A map that is as coarse down as across is only drawn large. */
static bool looks_wide(const Maze *maze, int width)
{
    enum { BEYOND_CHANCE = 8 };
    if (maze->is_table || (maze->counts['0'] && maze->counts['1']) || maze->width < 3 * width ||
        find_misfit(maze, width))
        return false;
    const int first = first_cell(maze, width);
    guint edges = 0, framed = 0, thin = 0;
    for (guint y = 0; y < maze->rows->len; y++) {
        framed += maze_is_wall(maze, first, y);
        for (int x = first; x < maze->width; x += width) {
            edges += x > first && maze_is_wall(maze, x, y) != maze_is_wall(maze, x - 1, y);
            thin += y % (guint)width > 0 && maze_is_wall(maze, x, y) != maze_is_wall(maze, x, y - 1);
        }
    }
    return thin > 0 && edges > 0 &&
           (maze->counts[' '] || 2 * framed > maze->rows->len ||
            (edges >= BEYOND_CHANCE && !has_unlike_ends(maze, width)));
}

static void narrow(Maze *maze, int width)
{
    const int first = first_cell(maze, width);
    size_t counts[SYMBOLS] = {0};
    for (guint y = 0; y < maze->rows->len; y++) {
        MazeRow *row = maze_row(maze, y);
        size_t kept = 0;
        for (int x = first; x < maze->width; x += width, kept++)
            counts[(guchar)(row->symbols->str[kept] = cell_at(maze, y, x, width))]++;
        g_string_truncate(row->symbols, kept);
        row->is_as_written = false;
    }
    memcpy(maze->counts, counts, sizeof counts);
    maze->width = (maze->width - first + width - 1) / width;
}

bool maze_find_cells(Maze *maze, const Settings *options, GError **error)
{
    if (!settle_spaces(maze, options, error))
        return false;
    const int given = (int)setting_number(options, &grid_cell_width_option);
    for (int width = (int)grid_cell_width_option.max; given < 0 && width > 1; width--)
        if (looks_wide(maze, width))
            return refuse_at(
                error, maze_place(maze),
                "every wall and passage of this maze is a multiple of %d characters wide. If %d characters "
                "make one cell, add -o cell_width=%d; if each is a cell, add -o cell_width=1",
                width, width, width);
    if (given <= 1)
        return true;
    const MazeRow *misfit = find_misfit(maze, given);
    if (misfit)
        return refuse_at(error, place_within(maze->place, misfit->line, 0),
                         "with cell_width=%d, a cell of this row is part wall and part floor", given);
    narrow(maze, given);
    return true;
}
