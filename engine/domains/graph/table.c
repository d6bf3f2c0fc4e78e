#include "domains/graph/array_hooks.h"
#include "domains/graph/parts.h"

static inline Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    (void)heuristic_data;
    return graph_of(problem)->network->estimates[node_of(state)];
}

static bool check(const Problem *problem, const Config *config, Error *error)
{
    (void)config;
    const Network *network = graph_of(problem)->network;
    return graph_require(network, network->estimates, network->lacks_estimate, graph_table.name,
                         &graph_estimates_option, error);
}

static const Estimator estimator = {.estimate = estimate};
DEFINE_ARRAY_SEARCH(graph_rules, estimator, graph_hooks)

const Heuristic graph_table = {.name = "table",
                               .help = N_("your own estimates, which promise nothing; `audit` tests them"),
                               .estimator = &estimator,
                               .quality = QUALITY_UNKNOWN,
                               .check = check,
                               .fixed_goal = true,
                               .kernels = ARRAY_KERNELS};
