#include "domains/places/landmarks.h"
#include "domains/grid/parts.h"

static inline Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    Cost diagonal = grid_of(problem)->moves == GRID_MOVES ? GRID_DIAGONAL : 2 * GRID_STRAIGHT;
    Cost open = grid_open_distance(problem, state, diagonal),
         around = landmarks_estimate(heuristic_data, position_of(state).cell);
    return open > around ? open : around;
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    const Grid *grid = grid_of(problem);
    /* A move pays for the cell that it enters, so with costs a distance depends on its direction. */
    const int variant = grid->moves + (grid->kinds && problem->original);
    return landmarks_prepare(problem, config, grid->map->mainland, !grid->kinds, variant, error);
}

static const Estimator estimator = {.estimate = estimate, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(grid_rules, estimator, grid_hooks)

const Heuristic grid_landmarks = {
    .name = "landmarks",
    .help = N_("the triangle inequality over distances to far cells, or the cost with no walls if that is more"),
    .options = (const Option *const[]){&landmarks_option, NULL},
    .estimator = &estimator,
    .quality = QUALITY_CONSISTENT,
    .prepare = prepare,
    .kernels = GRID_KERNELS};
