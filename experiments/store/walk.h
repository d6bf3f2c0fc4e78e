/* Reading the current rows of a latest plan, an instance at a time:
 *
 *     Walk *walk = walk_start(store, plan, WALK_ANSWERS, false);
 *     for (const LatestInstance *instance; (instance = walk_next(walk));)
 *         use(instance);
 *     return walk_end(walk, error); */
#pragma once

#include "store/latest.h"

/* Numbers that are unknown are NAN. */
typedef struct LatestInstance {
    const char *set, *name;
    uint64_t hash;
    int64_t occurrence; /* 0, unless the plan has the same problem earlier */
    double depth, optimal, tolerance;
    double found_cost; /* by the program's own search for the optimum; INFINITY if there is no solution */
    const char *found_solution;
    /* At least one. The repeats of a configuration are together, and a key's `config` is a place in LatestPlan.configs.
     */
    const Run *runs, *end;
} LatestInstance;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the name
#define FOR_RUNS(run, owner) for (const Run *run = (owner)->runs; (run) < (owner)->end; (run)++)

/* Which fields of the runs are read, as each takes time. */
typedef enum WalkDetail {
    WALK_ANSWERS,  /* status, cost, length, bound, checked and message */
    WALK_MEASURES, /* those, and all that a study needs; it fills in the plan's batches and implementations too */
    WALK_EVERY_FIELD
} WalkDetail;

typedef struct Walk Walk;

/* In the plan's order if that is asked for, which takes a sort. */
Walk *walk_start(Store *store, LatestPlan *plan, WalkDetail detail, bool in_order);
/* It lasts until the next call. NULL after the last. */
const LatestInstance *walk_next(Walk *walk);
/* Frees the walk, and says whether all could be read. */
bool walk_end(Walk *walk, GError **error);
