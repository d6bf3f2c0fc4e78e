#include "domains/grid/parts.h"

DEFINE_ARRAY_SEARCH(grid_rules, zero_estimator, grid_hooks)

/* Landmarks take longer to place than they save on one query. */
static void grid_choose(const Problem *problem, Config *config)
{
    if (!config->algorithm)
        config->algorithm = jps_takes(problem) && !config->heuristic ? &jps_algorithm : &astar_algorithm;
    if (!config->heuristic)
        config->heuristic = grid_of(problem)->moves == GRID_MOVES ? &grid_octile : &grid_manhattan;
}

const Domain grid_domain = {
    .name = "grid",
    .help = "shortest paths on maps and mazes of square cells",
    .problem_help = "a Moving AI map, or a maze in rows split by lines or `/`, with # for walls: `S..#/.#../...G`",
    .solution_help = "the cells of the path as X,Y, from the start to the goal: `0,0 1,0 2,1`",
    .example = "S......./...##.../....#.../.#..#.../.#.....G",
    .offers = OFFERS_PATHS | OFFERS_REVERSE | OFFERS_GRID,
    .options = (const Option *const[]){&grid_from_option, &grid_to_option, &grid_moves_option, &grid_move_order_option,
                                       &grid_cell_costs_option, &grid_wall_option, &grid_spaces_option,
                                       &grid_cell_width_option, &grid_layout_option, &grid_width_option,
                                       &grid_height_option, &grid_obstacles_option, NULL},
    .heuristics = (const Heuristic *const[]){&grid_manhattan, &grid_euclidean, &grid_octile, &grid_landmarks, NULL},
    .kernels = GRID_KERNELS,
    .generator = {.takes = TAKES_BASE, .draw = grid_draw},
    .read = grid_read,
    .write = grid_write,
    .make_problem = grid_make_problem,
    .turn = grid_turn,
    .describe = grid_describe,
    .explain_unsolvable = grid_explain_unsolvable,
    .choose = grid_choose,
    .write_solution = grid_write_solution,
    .replay = grid_replay,
    .show_solution = grid_show_solution,
    .show_state = grid_show_state,
};
