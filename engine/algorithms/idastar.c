#include "algorithms/idastar.h"

sl_status idastar_solve(Search *search)
{
    return idastar(search->problem->rules, search->estimator, search, search->observer);
}

static int32_t idastar_bound(const Problem *problem, const Config *config, Quality quality)
{
    (void)problem;
    if (config->weight > 0 && quality < QUALITY_ADMISSIBLE)
        return 0;
    return config->weight > WEIGHT_ONE ? config->weight : WEIGHT_ONE;
}

const Algorithm idastar_algorithm = {
    .name = "idastar",
    .alias = "IDA*",
    .help = "IDA*: depth-first passes under a rising limit on f = g + w*h",
    .options = (const Option *const[]){&parent_pruning_option, NULL},
    .needs = OFFERS_PATHS,
    .uses_heuristic = true,
    .uses_weight = true,
    .solve = idastar_solve,
    .bound = idastar_bound,
};
