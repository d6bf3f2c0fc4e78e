/* The order of a plan's runs, and which of them are done.
 *
 * Each repeat goes once through the instances in a seeded order, and through each instance's configurations in an order
 * of their own. So drift in the machine's speed favours no configuration, and the time left is easy to foresee. */
#pragma once

#include "model/plan.h"
#include "model/run.h"

/* Part `index` of `count`, from 1. Zeroed is the whole plan. */
typedef struct Shard {
    int64_t index, count;
} Shard;

/* The instances, but for repeated problems, are dealt out in turn, which gives every shard its share of every set. */
static inline int64_t shard_of(int64_t dealt_before, int64_t shards)
{
    return dealt_before % shards + 1;
}

typedef struct Schedule {
    Arena arena;
    const Plan *plan;
    Shard shard;
    uint32_t *order;  /* every instance */
    uint8_t *done;    /* a bit for each run; those that are not this shard's to measure are set from the start */
    int64_t wanted;   /* runs that are this shard's to measure */
    int64_t pending;  /* those of them that are not done */
    int64_t shuffled; /* the turn that `configs` is in order for */
    uint32_t *configs;
} Schedule;

/* A problem that the plan has twice is measured once; see store_share_runs. */
Schedule *schedule_new(const Plan *plan, Shard shard);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schedule, arena_free_owner)

/* For an index below plan_runs. */
RunKey schedule_at(Schedule *schedule, int64_t index);
bool schedule_is_done(const Schedule *schedule, RunKey key);
/* False if it was done already. */
bool schedule_finish(Schedule *schedule, RunKey key);
/* Finishes the runs that are done in another schedule's bits, for the same plan. */
void schedule_finish_all(Schedule *schedule, const uint8_t *done);
/* How many repeats of the configuration on the instance are not done. */
int64_t schedule_pending_of(const Schedule *schedule, uint32_t instance, uint32_t config);
