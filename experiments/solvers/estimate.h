/* What users' heuristics have in common, in any language. */
#pragma once

#include <math.h>

#include "domains/adapter.h"
#include "solvers/user_file.h"

/* A file that is one heuristic. */
typedef struct FileHeuristic {
    Heuristic base;
    const UserFile *file;
    const Adapter *adapter; /* may be NULL in Python */
} FileHeuristic;

struct HeuristicData {
    FileHeuristic *heuristic;
    const void *prepared; /* by the adapter */
    Quality promise;
    PluginFunction function; /* in C */
};

/* The language adds `estimator` and `prepare`. */
FileHeuristic file_heuristic(const UserFile *file, const Adapter *adapter);
/* For that `prepare`, which sets the last two members. */
HeuristicData *file_heuristic_data(Problem *problem, const Config *config, Error *error);

/* Both languages give a promise as 2 for consistent, 1 for admissible, and 0 for nothing. */
static inline Quality promised_quality(int64_t level)
{
    return level == 2 ? QUALITY_CONSISTENT : level == 1 ? QUALITY_ADMISSIBLE : QUALITY_UNKNOWN;
}

void estimate_is_nan(const char *name, const Problem *problem, const State *state);

/* Rounded down to the precision of the problem's costs. A negative one counts as 0, and NAN is a fault. */
static inline Cost estimate_as_cost(double value, const char *name, const Problem *problem, const State *state)
{
    if (UNLIKELY(isnan(value)))
        estimate_is_nan(name, problem, state);
    double units = value * (double)problem->cost_unit;
    /* What falls short of a whole unit by rounding alone, as 3 * sqrt(2) may, still counts as that unit. */
    units += units < 1e10 ? units * 1e-11 : 0.1;
    return units >= (double)COST_MAX ? COST_MAX : units > 0 ? (Cost)units : 0;
}
