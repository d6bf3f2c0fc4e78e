/* Solutions as text. The replay looks at the terrain by x and y, apart from the exits that the search uses. */
#include <stdlib.h>

#include "core/reason.h"
#include "domains/grid/parts.h"

enum { DRAWN_WIDTH = 120, DRAWN_HEIGHT = 100, LINE_WIDTH = 100 };

void grid_write_solution(const Problem *problem, const Move *moves, size_t count, Text *text)
{
    const Grid *grid = grid_of(problem);
    uint32_t cell = grid->places.start;
    grid_write_cell(grid->map, cell, text);
    for (size_t i = 0; i < count; i++) {
        cell += (uint32_t)grid->step[moves[i]];
        text_char(text, ' ');
        grid_write_cell(grid->map, cell, text);
    }
}

/* Why the step is not allowed, or NULL. */
static const char *step_fault(const Grid *grid, int64_t x, int64_t y, int64_t next_x, int64_t next_y)
{
    Terrain own = grid_terrain_at(grid->map, x, y);
    if (grid_terrain_at(grid->map, next_x, next_y) != own)
        return NC_("reason", "is blocked or off the map");
    if (llabs(next_x - x) > 1 || llabs(next_y - y) > 1 || (next_x == x && next_y == y))
        return NC_("reason", "is not next to the cell before it");
    if (next_x != x && next_y != y && grid->moves == STRAIGHT_MOVES)
        return NC_("reason", "is a diagonal, and there are 4 moves");
    if (grid_terrain_at(grid->map, next_x, y) != own || grid_terrain_at(grid->map, x, next_y) != own)
        return NC_("reason", "cuts a corner");
    return NULL;
}

bool grid_replay(const Problem *problem, const char *solution, Cost *cost, uint64_t *length, Error *error)
{
    const Grid *grid = grid_of(problem);
    int64_t width = grid->map->width, x, y;
    const char *at = grid_scan_point(solution, &x, &y);
    if (!at || x != grid->places.start % width || y != grid->places.start / width)
        return fail(error, NC_("reason", "the solution does not begin with the start, as X,Y"));
    for (*cost = 0, *length = 0; *(at += strspn(at, ",; \r\n"));) {
        int64_t next_x, next_y;
        unsigned long long move = ++*length;
        if (!(at = grid_scan_point(at, &next_x, &next_y)))
            return fail(error, NC_("reason", "move %llu of the solution is not a cell as X,Y"), move);
        const char *fault = step_fault(grid, x, y, next_x, next_y);
        if (fault)
            return fail(error, NC_("reason", "move %llu of the solution, to %lld,%lld, %s"), move, (long long)next_x,
                        (long long)next_y, fault);
        *cost += (Cost)(next_x != x && next_y != y ? GRID_DIAGONAL : GRID_STRAIGHT) *
                 grid_cell_cost(grid->map, (uint32_t)(next_y * width + next_x));
        x = next_x;
        y = next_y;
    }
    return y * width + x == grid->places.goal || fail(error, NC_("reason", "the solution does not end at the goal"));
}

static void draw_path(const Grid *grid, const char *solution, Text *text)
{
    const GridMap *map = grid->map;
    size_t corner = text->length;
    for (uint32_t cell = 0; cell < map->cells; cell++) {
        text_char(text, (char)(cell == map->marked_start || cell == map->marked_goal ? '.' : grid_symbol(map, cell)));
        if ((cell + 1) % grid->width == 0)
            text_char(text, '\n');
    }
    int64_t x, y;
    while (!text->failed && (solution = grid_scan_point(solution, &x, &y)) && grid_terrain_at(map, x, y)) {
        int64_t cell = y * map->width + x;
        text->data[corner + (size_t)(cell + y)] = (char)(cell == grid->places.start  ? 'S'
                                                         : cell == grid->places.goal ? 'G'
                                                                                     : 'o');
    }
}

/* The first and last cells, and those between where the direction changes. */
static void list_turns(const char *solution, Text *text)
{
    size_t line = text->length;
    text_printf(text, "The path, by its turns (x,y):");
    int64_t x, y, dx = 0, dy = 0;
    for (const char *at = grid_scan_point(solution, &x, &y); at;) {
        int64_t next_x = x, next_y = y;
        at = grid_scan_point(at, &next_x, &next_y);
        if (!at || next_x - x != dx || next_y - y != dy) {
            if (text->length - line > LINE_WIDTH - 12) {
                line = text->length;
                text_printf(text, "\n ");
            }
            text_printf(text, " %lld,%lld", (long long)x, (long long)y);
        }
        dx = next_x - x;
        dy = next_y - y;
        x = next_x;
        y = next_y;
    }
    text_char(text, '\n');
}

void grid_show_solution(const Problem *problem, const char *solution, bool steps, Text *text)
{
    const Grid *grid = grid_of(problem);
    list_turns(solution, text);
    if (steps && grid->map->width <= DRAWN_WIDTH && grid->map->height <= DRAWN_HEIGHT) {
        text_char(text, '\n');
        draw_path(grid, solution, text);
    }
}

void grid_show_state(const Problem *problem, const State *state, Text *text)
{
    grid_write_cell(grid_of(problem)->map, position_of(state).cell, text);
}
