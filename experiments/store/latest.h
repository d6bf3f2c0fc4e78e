/* An experiment's latest plan, as reports read it. walk.h reads its rows. */
#pragma once

#include "base/arena.h"
#include "model/run.h"
#include "store/store.h"

typedef struct LatestConfig {
    int64_t id;
    const char *name, *options, *algorithm;
    const char *label, *heuristic, *display_name; /* or NULL */
    const char *implementation;                   /* those of its runs, once they have been walked; or NULL */
    double weight;                                /* or NAN */
    double time_limit, memory_limit, node_limit;  /* 0 is none; a memory limit of NAN is the batch's default */
    bool outside;                                 /* it is an outside solver */
} LatestConfig;

typedef struct LatestSet {
    const char *label, *method, *seed, *file; /* all but the label may be NULL */
    int64_t count;
    json_t *parameters; /* see InstanceSet */
} LatestSet;

/* A batch, and the code that it measured. */
typedef struct LatestBatch {
    const char *day, *cpu, *conditions, *system, *version, *revision, *compiler, *flags;
    int64_t cores, memory, jobs, default_memory_limit;
    bool dirty;
} LatestBatch;

typedef struct LatestPlan {
    Arena arena;
    int64_t id, experiment_id, repeats, runs;
    const char *experiment, *title, *domain, *spec, *spec_path, *command;
    bool game;
    GArray *configs, *sets; /* in the plan's order */
    GArray *batches;        /* of the current rows, once they have been walked */
} LatestPlan;

LatestPlan *store_latest_plan(Store *store, const char *experiment, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LatestPlan, arena_free_owner)

/* A copy that lasts as long as the plan. */
const char *latest_keep(LatestPlan *plan, const char *text);

static inline const LatestConfig *latest_config(const LatestPlan *plan, guint index)
{
    return &g_array_index(plan->configs, LatestConfig, index);
}

/* How many of the plan's runs have a current row. */
int64_t store_count_latest(Store *store, const LatestPlan *plan);
/* The first few that have none, as "CONFIGURATION on instance NAME". */
GStrv store_missing_runs(Store *store, const LatestPlan *plan, int most, GError **error);
/* Lines of the form "ALGORITHM: WARNING": those of one run for each algorithm. */
GStrv store_warnings(Store *store, const LatestPlan *plan, GError **error);
