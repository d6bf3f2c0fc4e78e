#include <math.h>

#include "domains/grid/parts.h"

/* The exact distance, rounded up. Costs are whole, so that stays consistent; and along a diagonal it equals the cost,
 * so ties survive. The squares may wrap, but their difference is small. */
static inline Cost euclidean(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    (void)heuristic_data;
    Offset offset = grid_offset(problem, state);
    Cost cells = offset.longer * offset.longer + offset.shorter * offset.shorter;
    uint64_t square = (uint64_t)cells * GRID_STRAIGHT * GRID_STRAIGHT;
    Cost nearest = (Cost)(sqrt((double)cells) * GRID_STRAIGHT + 0.25);
    return (nearest + ((int64_t)((uint64_t)nearest * (uint64_t)nearest - square) < 0)) * grid_of(problem)->cheapest;
}

static const Estimator estimator = {.estimate = euclidean, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(grid_rules, estimator, grid_hooks)

const Heuristic grid_euclidean = {.name = "euclidean",
                                  .help = N_("the straight line to the goal"),
                                  .estimator = &estimator,
                                  .quality = QUALITY_CONSISTENT,
                                  .kernels = GRID_KERNELS};
