#include "runner/tables.h"

#include "base/progress.h"
#include "core/solve.h"
#include "solvers/outside/build.h"
#include "solvers/user_file.h"

/* *solvable is false for a problem that is answered without tables, and so says nothing about its set's. */
static bool prepare_for(ProblemLoader *loader, const Instance *instance, const PlanConfig *planned, bool *solvable,
                        GError **error)
{
    Config config = planned->config;
    const HeuristicData *heuristic_data;
    Error cause;
    Problem *problem = loader_make_problem(loader, instance, &config.options, &cause);
    *solvable = problem && !problem->unsolvable;
    bool prepared = problem && (!*solvable || heuristic_prepare(problem, &config, &heuristic_data, &cause));
    problem_free(problem);
    return prepared || pass_on(error, planned->place, &cause);
}

bool plan_build_solvers(const Schedule *schedule, TemporaryFolder **folder, GError **error)
{
    const Plan *plan = schedule->plan;
    const Outside *previous = NULL;
    Progress progress = progress_start();
    for (uint32_t c = 0; c < plan->configs->len; c++) {
        Outside *outside = plan_config(plan, c)->outside;
        bool needed = false;
        for (uint32_t i = 0; outside && *outside->build && !needed && i < plan->instances->items->len; i++)
            needed = schedule_pending_of(schedule, i, c) > 0;
        if (!needed)
            continue;
        if (!*folder && !(*folder = temporary_folder_new(error)))
            return false;
        g_autofree char *program = g_strdup_printf("%s/program%u", *folder, c);
        progress_show(&progress, "building the solvers", (double)c / plan->configs->len, NULL);
        outside_build(outside, previous, program);
        previous = outside;
    }
    progress_end(&progress);
    return true;
}

/* The first instance of each set and of each shared map stands for the others. Workers build what is left. */
bool plan_build_tables(const Plan *plan, const Schedule *schedule, GError **error)
{
    g_auto(ProblemLoader) loader = {.engine = plan->instances->engine, .domain = plan->domain};
    for (uint32_t c = 0; c < plan->configs->len; c++) {
        const Heuristic *heuristic = plan_config(plan, c)->config.heuristic;
        const Instance *last = NULL;
        bool has_tables = heuristic && heuristic->prepare && !user_file_of(heuristic) && !user_file_of(plan->domain);
        for (uint32_t i = 0; has_tables && i < plan->instances->items->len; i++) {
            const Instance *instance = instance_at(plan->instances, i);
            bool solvable;
            if ((last && last->set == instance->set &&
                 (!instance->content->model || last->content == instance->content)) ||
                (schedule && schedule_pending_of(schedule, i, c) == 0))
                continue;
            if (!prepare_for(&loader, instance, plan_config(plan, c), &solvable, error))
                return false;
            last = solvable ? instance : last;
        }
    }
    return true;
}
