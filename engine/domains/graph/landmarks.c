#include "domains/places/landmarks.h"
#include "domains/graph/array_hooks.h"
#include "domains/graph/parts.h"

static inline Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    const OtherGoals *others = &places_of(problem)->others;
    Cost least = landmarks_estimate(heuristic_data, node_of(state));
    for (uint32_t i = 0; UNLIKELY(i < others->count); i++) {
        Landmarks toward = *(const Landmarks *)heuristic_data;
        toward.goal_row = toward.rows + (size_t)others->places[i] * (size_t)toward.columns;
        Cost cost = landmarks_estimate((const HeuristicData *)&toward, node_of(state));
        least = cost < least ? cost : least;
    }
    return least;
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    const Graph *graph = graph_of(problem);
    return landmarks_prepare(problem, config, graph->network->mainland, !graph->directed, graph_variant(graph), error);
}

static const Estimator estimator = {.estimate = estimate, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(graph_rules, estimator, graph_hooks)

const Heuristic graph_landmarks = {.name = "landmarks",
                                   .help = N_("the triangle inequality over distances to and from far nodes"),
                                   .options = (const Option *const[]){&landmarks_option, NULL},
                                   .estimator = &estimator,
                                   .quality = QUALITY_CONSISTENT,
                                   .prepare = prepare,
                                   .kernels = ARRAY_KERNELS};
