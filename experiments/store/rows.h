/* Writing plans and their runs. */
#pragma once

#include "base/machine.h"
#include "model/schedule.h"
#include "store/store.h"

/* One invocation. It gets a row in the database when it first has something to store. */
typedef struct Batch {
    char uuid[40];
    double started_at;
    int jobs;
    uint64_t default_memory_limit;
    const char *conditions; /* all but the code that its times depend on; an interned text */
    const Machine *machine; /* it must outlive the batch */
} Batch;

Batch batch_new(int jobs);
/* These two are called inside a transaction; they add the row if it is missing, and return its id. */
int64_t store_batch_id(Store *store, const Batch *batch);
int64_t store_origin_id(Store *store, const Origin *origin);

/* The ids that a plan and its parts have in one database. */
typedef struct StoredPlan {
    Arena arena;
    Store *store;
    const Plan *plan;
    int64_t experiment_id, plan_id;
    int64_t *instance_ids, *config_ids, *origin_ids; /* the last two by configuration */
} StoredPlan;

/* Stores the schedule's plan, and makes it its experiment's latest; but one of `track` never displaces one of `run`. */
StoredPlan *store_add_plan(Store *store, const Schedule *schedule, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StoredPlan, arena_free_owner)

/* The same run is never measured twice. This copies its row to wherever the plan has the problem again, and with
 * `from_others` from other experiments too. */
bool store_share_runs(const StoredPlan *stored_plan, bool from_others, GError **error);

/* Shares rows within the experiment, and then finishes in the schedule every run that has a row which started no
 * earlier than `since`. */
bool store_reuse_runs(const StoredPlan *stored_plan, double since, Schedule *schedule, GError **error);

/* Stores an array of Run in one transaction. A run that has a row already keeps it, unless `supersede`: then it keeps
 * both. */
bool store_add_runs(const StoredPlan *stored_plan, const Batch *batch, const GArray *runs, bool supersede,
                    GError **error);
