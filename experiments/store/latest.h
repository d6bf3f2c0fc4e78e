/* An experiment's latest plan and its current rows, as reports read them. */
#pragma once

#include "store/store.h"

typedef struct LatestConfig {
    int64_t id;
    const char *name, *options, *label;
    double weight;                               /* or NAN */
    double time_limit, memory_limit, node_limit; /* 0 is none; a memory limit of NAN is the batch's default */
} LatestConfig;

typedef struct LatestSet {
    const char *label, *method, *seed, *file; /* all but the label may be NULL */
    int64_t count;
} LatestSet;

/* A batch, and the code that it measured. */
typedef struct LatestBatch {
    const char *day, *machine, *system, *version, *revision, *compiler, *flags;
    int64_t cores, memory, jobs, default_memory_limit;
    bool dirty;
} LatestBatch;

typedef struct LatestPlan {
    int64_t id, experiment_id, repeats, runs;
    const char *experiment, *title, *domain, *spec, *spec_path, *command;
    bool game;
    GArray *configs, *sets; /* in the plan's order */
    GArray *batches;        /* of the current rows, once they have been walked */
    GStringChunk *texts;
} LatestPlan;

LatestPlan *store_latest_plan(Store *store, const char *experiment, GError **error);
void latest_plan_free(LatestPlan *plan);

/* Numbers that are unknown are NAN. */
typedef struct LatestInstance {
    const char *set, *name;
    double depth, optimal, tolerance;
} LatestInstance;

/* cost, length, initial_h, expanded, generated, reopened, peak_open, peak_bytes, seconds, cpu_seconds */
enum { RUN_FIGURES = 10 };

typedef struct LatestRun {
    int config; /* its place in the plan */
    sl_status status;
    double bound, figures[RUN_FIGURES];
} LatestRun;

/* Gets an instance with its runs, of which there is at least one. The repeats of a configuration are together. */
typedef void LatestVisitor(const LatestInstance *instance, const LatestRun *runs, size_t count, void *context);

/* In the plan's order if that is asked for, which takes a sort. */
bool store_walk_latest(Store *store, LatestPlan *plan, bool in_order, LatestVisitor *visit, void *context,
                       GError **error);
