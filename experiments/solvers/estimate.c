#include "solvers/estimate.h"

#include "base/translate.h"
#include "domains/states.h"

void estimate_is_nan(const char *name, const Problem *problem, const State *state)
{
    g_autofree char *shown = state_text(problem, state);
    problem_fault(problem, SL_CRASHED, NC_("reason", "%s returned NAN, which is no estimate, on the state %s"), name,
                  shown);
}

static bool check_paths(const Problem *problem, const Config *config, Error *error)
{
    (void)problem;
    const Setting *branching = setting_given(&config->options, "branching");
    return !branching || !same_name(branching->text, "edge") ||
           fail_option(error, "branching", "%s knows only paths, so it needs branching=city", config->heuristic->name);
}

static Quality quality_for(G_GNUC_UNUSED const Problem *problem, const HeuristicData *data)
{
    return data ? data->promise : QUALITY_UNKNOWN;
}

FileHeuristic file_heuristic(const UserFile *file, const Adapter *adapter)
{
    return (FileHeuristic){
        {.name = file->name, .help = "your own heuristic", .quality_for = quality_for, .check = check_paths},
        file,
        adapter};
}

HeuristicData *file_heuristic_data(Problem *problem, const Config *config, Error *error)
{
    FileHeuristic *heuristic = (FileHeuristic *)config->heuristic;
    const Adapter *adapter = heuristic->adapter;
    HeuristicData *data = pool_take(&problem->pool, 1, sizeof *data);
    if (!data || (adapter && adapter->prepare && !(data->prepared = adapter->prepare(problem))))
        return fail_memory(error), NULL;
    data->heuristic = heuristic;
    return data;
}
