#include "domains/grid/parts.h"

static inline Cost manhattan(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    (void)heuristic_data;
    return grid_open_distance(problem, state, (Cost)2 * GRID_STRAIGHT);
}

static Quality quality_for(const Problem *problem, const HeuristicData *heuristic_data)
{
    (void)heuristic_data;
    return grid_of(problem)->moves == STRAIGHT_MOVES ? QUALITY_CONSISTENT : QUALITY_OVERESTIMATES;
}

static const Estimator estimator = {.estimate = manhattan, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(grid_rules, estimator, grid_hooks)

const Heuristic grid_manhattan = {.name = "manhattan",
                                  .help = N_("the cost with 4 moves and no walls; it overestimates with 8 moves"),
                                  .estimator = &estimator,
                                  .quality = QUALITY_OVERESTIMATES,
                                  .quality_for = quality_for,
                                  .kernels = GRID_KERNELS};
