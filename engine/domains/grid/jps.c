/* Jump point search: A* on a grid whose rules are, while it runs, those of jumps.h. */
#include "domains/grid/jumps.h"
#include "domains/grid/parts.h"

/* Longer jumps are rare, and only slower to queue. */
#define LONG_JUMP ((Cost)256 * GRID_STRAIGHT)

static const Option jump_tables_option = {
    .name = "jump_tables",
    .type = OPTION_FLAG,
    .default_value = "false",
    .help = N_("look jumps up in tables of about 50 bytes a cell, built once for each map; the counts stay the same")};

/* Replaces the jumps of the solution by their steps, from the last one back. */
static sl_status unfold_path(Search *search)
{
    size_t jumps = search->path_length, steps = 0;
    for (const Move *move = search->path.data; move < (Move *)search->path.data + jumps; move++)
        steps += (size_t)(jump_of(*move).diagonal_steps + jump_of(*move).straight_steps);
    Move *moves = search_path(search, steps);
    search->has_path = moves;
    while (moves && jumps > 0) {
        const Jump jump = jump_of(moves[--jumps]);
        for (int32_t i = jump.diagonal_steps + jump.straight_steps; i-- > 0;)
            moves[--steps] = i < jump.diagonal_steps ? jump.first : jump.straight;
    }
    return moves ? SL_SOLVED : SL_OUT_OF_MEMORY;
}

static sl_status over_jumps(Search *search, Solver best_first_search)
{
    Problem *problem = (Problem *)search->problem;
    const Rules *steps = problem->rules;
    problem->rules = &jump_rules;
    const sl_status status = best_first_search(search);
    problem->rules = steps;
    return !search->has_path || unfold_path(search) == SL_SOLVED ? status : SL_OUT_OF_MEMORY;
}

sl_status jps_solve(Search *search)
{
    return over_jumps(search, best_first_solve);
}

static inline const void *jumps_at(const Problem *problem, uint64_t cell)
{
    const Grid *grid = grid_of(problem);
    return grid->jumps->tables.cells ? (const void *)(grid->jumps->tables.cells + cell) : grid->map->exits + cell;
}

static sl_status array_over_jumps(Search *search)
{
    static const Estimator octile = {.estimate = grid_octile_distance};
    static const ArrayHooks hooks = {.moves_at = jumps_at};
    return search->estimator == grid_octile.estimator
               ? array_search(&jump_rules, &octile, &hooks, LONG_JUMP, search)
               : array_search(&jump_rules, search->estimator, &hooks, LONG_JUMP, search);
}

sl_status jps_on_array(Search *search)
{
    return over_jumps(search, array_over_jumps);
}

bool jps_takes(const Problem *problem)
{
    return grid_of(problem)->moves == GRID_MOVES && !grid_of(problem)->kinds && !grid_of(problem)->renumbered;
}

static bool check(const Problem *problem, const Config *config, Error *error)
{
    (void)config;
    return jps_takes(problem) ||
           fail(error, "jps needs 8 moves, in their usual order and with no cell_costs; use astar");
}

static bool prepare(Search *search, Error *error)
{
    return jumps_prepare((Grid *)search->problem, setting_number(&search->config->options, &jump_tables_option), error);
}

/* A cell's jumps depend on the way to it. So they cover a shortest path only if the cell is expanded at its least g,
 * which a weight prevents unless the cell can be reopened. */
static int32_t jps_bound(const Problem *problem, const Config *config, Quality quality)
{
    const bool reopens = setting_number(&config->options, &reopen_option);
    return reopens || config->weight <= WEIGHT_ONE ? astar_algorithm.bound(problem, config, quality) : 0;
}

const Algorithm jps_algorithm = {
    .name = "jps",
    .help = N_("jump point search: A* on a grid with 8 moves, whose nodes are only the cells where a shortest path may "
               "turn round a wall"),
    .options = (const Option *const[]){&jump_tables_option, &tie_break_option, &open_list_option, &reopen_option,
                                       &kept_duplicates_option, &parent_pruning_option, NULL},
    .needs = OFFERS_PATHS | OFFERS_GRID,
    .uses_heuristic = true,
    .uses_weight = true,
    .usual_heuristic = &grid_octile,
    .solve = jps_solve,
    .bound = jps_bound,
    .check = check,
    .prepare = prepare,
    .tracing = best_first_tracing,
};
