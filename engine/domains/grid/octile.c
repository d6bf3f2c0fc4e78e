#include "domains/grid/parts.h"

static const Estimator estimator = {.estimate = grid_octile_distance, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(grid_rules, estimator, grid_hooks)

const Heuristic grid_octile = {.name = "octile",
                               .help = N_("the cost with 8 moves and no walls"),
                               .estimator = &estimator,
                               .quality = QUALITY_CONSISTENT,
                               .kernels = GRID_KERNELS};
