#include "solvers/c_file/heuristic.h"

#include <dlfcn.h>

#include "domains/parts.h"
#include "solvers/c_file/compile.h"
#include "solvers/estimate.h"
#include "solvers/watchdog.h"

/* The file, with a function after it that takes in all of the user's and gives that the problem's shape as constants.
 * `problem` is NULL for the file alone. */
static CUnit unit_for(const FileHeuristic *heuristic, const Problem *problem, char **ending)
{
    const Adapter *adapter = heuristic->adapter;
    g_autofree char *constants = problem && adapter->constants ? adapter->constants(problem) : NULL;
    *ending = g_strdup_printf("#line 1 \"at the end of the file\"\n" /* where the compiler misses a brace */
                              "__attribute__((flatten)) double sl_estimate(const sl_%s *given)\n"
                              "{ __auto_type fixed = *given; %s return %s(&fixed); }\n",
                              adapter->domain, constants ? constants : "", adapter->function);
    return (CUnit){.files = {heuristic->file},
                   .flags = constants ? "-O3 -Wl,-z,defs -w" : "-O3 -Wl,-z,defs",
                   .ending = *ending,
                   .needed = adapter->function,
                   .signature = adapter->signature};
}

static const char *library_for(const Problem *problem, const Config *config, Error *error)
{
    g_autofree char *ending = NULL;
    CUnit unit = unit_for((const FileHeuristic *)config->heuristic, problem, &ending);
    return c_compile_for_search(&unit, error);
}

static bool compile(const Problem *problem, const Config *config, Error *error)
{
    return library_for(problem, config, error) != NULL;
}

static Cost estimate(const HeuristicData *data, const Problem *problem, const State *state)
{
    watchdog_enter(problem, state);
    double value = data->heuristic->adapter->call(data->function, data->prepared, problem, state);
    watchdog_leave();
    return estimate_as_cost(value, data->heuristic->base.name, problem, state);
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    const char *path = library_for(problem, config, error);
    watchdog_enter(problem, NULL);
    void *library = path ? c_open(path, config->heuristic->name, error) : NULL;
    watchdog_leave();
    HeuristicData *data = library ? file_heuristic_data(problem, config, error) : NULL;
    if (!data)
        return NULL;
    const int *promise = dlsym(library, "sl_promise");
    data->function = (PluginFunction)dlsym(library, "sl_estimate");
    data->promise = promised_quality(promise ? *promise : 0);
    return data;
}

const Heuristic *c_heuristic_load(UserFile *file, const Domain *domain, GError **error)
{
    static const Estimator estimator = {.estimate = estimate};
    FileHeuristic heuristic = file_heuristic(file, adapter_find(domain, file->named_at, error));
    if (!heuristic.adapter || !c_identify(file, error))
        return NULL;
    heuristic.base.estimator = &estimator;
    heuristic.base.prepare = prepare;
    heuristic.base.kernels = heuristic.adapter->kernels;
    file->compile = compile;
    g_autofree char *ending = NULL;
    CUnit unit = unit_for(&heuristic, NULL, &ending);
    return c_compile(&unit, error) ? g_memdup2(&heuristic, sizeof heuristic) : NULL;
}
