/* The options of grids, and the query that they make on a map. */
#include <stdio.h>

#include "domains/grid/parts.h"

const Option grid_from_option = {.name = "from",
                                 .type = OPTION_TEXT,
                                 .role = ROLE_PROBLEM,
                                 .help = "the start as X,Y, counted from 0,0 at the top left; a maze's S by default"};

const Option grid_to_option = {
    .name = "to", .type = OPTION_TEXT, .role = ROLE_PROBLEM, .help = "the goal as X,Y; a maze's G by default"};

const Option grid_moves_option = {.name = "moves",
                                  .type = OPTION_CHOICE,
                                  .role = ROLE_PROBLEM,
                                  .default_value = "8",
                                  .choices = (const char *const[]){"8", "4", NULL},
                                  .help = "with or without diagonals, which cost √2 and never cut a corner"};

const Option grid_wall_option = {
    .name = "wall",
    .type = OPTION_TEXT,
    .role = ROLE_SOURCE,
    .help = "the characters that are walls in a maze, such as `0` or `X`; all others are then floor"};

const Option grid_spaces_option = {.name = "spaces",
                                   .type = OPTION_CHOICE,
                                   .role = ROLE_SOURCE,
                                   .choices = (const char *const[]){"floor", "gaps", NULL},
                                   .help = "whether each space in a maze is a cell, or every second character is a gap "
                                           "between cells; needed for rows such as `# #   #`"};

const Option grid_cell_width_option = {.name = "cell_width",
                                       .type = OPTION_INTEGER,
                                       .role = ROLE_SOURCE,
                                       .min = 1,
                                       .max = 4,
                                       .help = "how many characters of a maze make one cell; 2 where a wall is `##`"};

const Option grid_cell_costs_option = {
    .name = "cell_costs",
    .type = OPTION_TEXT,
    .role = ROLE_SOURCE,
    .help =
        "what it costs to enter each kind of cell in a map that is read, as `~=3 T=1.5`; with `digits`, the cells 1 "
        "to 9 cost their number"};

static void start_at_goal(const Problem *problem, State *state)
{
    grid_unpack(problem, &(uint64_t){places_of(problem)->goal}, state);
}

static bool is_start(const Problem *problem, const State *state)
{
    return position_of(state).cell == places_of(problem)->start;
}

static Cost cost_back(const Problem *problem, const State *state, Move move)
{
    const Grid *grid = grid_of(problem);
    const uint32_t paid_for = position_of(state).cell + (uint32_t)(grid->step[move] - grid->entered[move]);
    return (Cost)grid->stride[move] * grid_cell_cost(grid->map, paid_for);
}

static const Rules reverse_rules = GRID_RULES(start_at_goal, is_start, cost_back);

bool grid_given_cell(const GridMap *map, const Settings *options, const Option *option, uint32_t *cell, Error *error)
{
    const char *text = setting_text(options, option), *name = option->name;
    *cell = NO_CELL;
    if (!text)
        return true;
    int64_t x, y;
    const char *end = grid_scan_point(text, &x, &y);
    if (!end || *end)
        return fail_option(error, name, "%s must be a cell as X,Y, such as \"1,3\", not \"%.40s\"", name, text);
    if (x < 0 || y < 0 || x >= map->width || y >= map->height)
        return fail_option(error, name, "%s=%lld,%lld is outside the map: x runs from 0 to %d and y from 0 to %d", name,
                           (long long)x, (long long)y, map->width - 1, map->height - 1);
    *cell = (uint32_t)(y * map->width + x);
    return true;
}

static bool find_end(const GridMap *map, const Settings *options, const Option *option, uint32_t *cell, Error *error)
{
    bool is_goal = option == &grid_to_option;
    const char *name = option->name, *end = is_goal ? "goal" : "start";
    if (!grid_given_cell(map, options, option, cell, error))
        return false;
    if (*cell == NO_CELL)
        *cell = is_goal ? map->marked_goal : map->marked_start;
    if (*cell == NO_CELL)
        return fail_option(error, name, "the map has no %s: give the option %s=X,Y, or mark it in a maze with %c", end,
                           name, is_goal ? 'G' : 'S');
    return map->terrain[*cell] != TERRAIN_WALL ||
           fail_option(error, name, "the %s, %s=%u,%u, is a blocked cell (x is the column and y the row, from 0)", end,
                       name, *cell % (uint32_t)map->width, *cell / (uint32_t)map->width);
}

Problem *grid_make_problem(Pool *pool, const Model *model, const Settings *options, Error *error)
{
    const GridMap *map = (const GridMap *)model;
    uint32_t start, goal;
    if (!find_end(map, options, &grid_from_option, &start, error) ||
        !find_end(map, options, &grid_to_option, &goal, error))
        return NULL;
    Grid *grid = pool_take(pool, 1, sizeof *grid);
    if (!grid) {
        fail_memory(error);
        return NULL;
    }
    bool diagonals = setting_number(options, &grid_moves_option) == 0;
    Problem base = {.rules = &grid_rules,
                    .reverse = &reverse_rules,
                    .cost_unit = (Cost)GRID_STRAIGHT * map->costs.unit,
                    .least_move = (Cost)GRID_STRAIGHT * map->costs.least,
                    .uniform_costs = !diagonals && map->costs.least == map->costs.most,
                    .unsolvable = map->regions[start] != map->regions[goal],
                    .solvable = map->regions[start] == map->regions[goal],
                    .short_cycles = true};
    *grid = (Grid){.places = {.base = base,
                              .count = map->cells,
                              .start = start,
                              .goal = goal,
                              .longest_move = (Cost)(diagonals ? GRID_DIAGONAL : GRID_STRAIGHT) * map->costs.most},
                   .kinds = map->kinds,
                   .cheapest = map->costs.least,
                   .map = map,
                   .exits = map->exits,
                   .moves = diagonals ? GRID_MOVES : STRAIGHT_MOVES,
                   .width = (uint32_t)map->width,
                   .width_inverse = ((uint64_t)1 << 40) / (uint64_t)map->width + 1};
    grid->goal = grid_position(grid, goal);
    const char *walls = setting_text(options, &grid_wall_option);
    snprintf(grid->walls, sizeof grid->walls, "%s", walls ? walls : map->walls);
    return grid_order_moves(grid, pool, options, error) ? &grid->places.base : NULL;
}

Problem *grid_turn(Pool *pool, const Problem *problem)
{
    Grid *turned = pool_copy(pool, problem, sizeof *turned);
    if (!turned)
        return NULL;
    turned->places.start = places_of(problem)->goal;
    turned->places.goal = places_of(problem)->start;
    turned->goal = grid_position(turned, turned->places.goal);
    memset(turned->entered, 0, sizeof turned->entered);
    return &turned->places.base;
}

void grid_describe(const Problem *problem, Text *options)
{
    const Grid *grid = grid_of(problem);
    Position start = grid_position(grid, grid->places.start);
    text_printf(options, "from=%d,%d\nto=%d,%d\nmoves=%d\n", start.x, start.y, grid->goal.x, grid->goal.y, grid->moves);
}

void grid_explain_unsolvable(const Problem *problem, Text *reason)
{
    const Grid *grid = grid_of(problem);
    const GridMap *map = grid->map;
    Position start = grid_position(grid, grid->places.start);
    if (map->terrain[grid->places.start] != map->terrain[grid->places.goal]) {
        text_printf(reason, "one of the start and the goal is on water (W), and no move crosses the shore");
        return;
    }
    text_printf(reason, "the goal at %d,%d is walled in, so that no path from the start at %d,%d reaches it",
                grid->goal.x, grid->goal.y, start.x, start.y);
    if (*grid->walls)
        text_printf(reason, "; %s \"%s\" was taken for a wall",
                    grid->walls[1] && strcmp(grid->walls, FULL_BLOCK) != 0 ? "each of" : "the character", grid->walls);
    if (memchr(map->terrain, TERRAIN_WATER, map->cells))
        text_printf(reason, "; W is water, and no move crosses the shore");
}
