#include "model/schedule.h"

static void shuffle(uint32_t *items, uint32_t count, uint64_t seed)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t other = (uint32_t)((hash_mix(hash_mix(seed) + i) >> 32) * (i + 1) >> 32);
        items[i] = other < i ? items[other] : i;
        items[other] = i;
    }
}

static uint64_t bit_of(const Schedule *schedule, RunKey key)
{
    const Plan *plan = schedule->plan;
    return ((uint64_t)key.repeat * plan->instances->items->len + key.instance) * plan->configs->len + key.config;
}

bool schedule_is_done(const Schedule *schedule, RunKey key)
{
    uint64_t bit = bit_of(schedule, key);
    return schedule->done[bit / 8] >> bit % 8 & 1;
}

bool schedule_finish(Schedule *schedule, RunKey key)
{
    if (schedule_is_done(schedule, key))
        return false;
    uint64_t bit = bit_of(schedule, key);
    schedule->done[bit / 8] |= (uint8_t)(1 << bit % 8);
    schedule->pending--;
    return true;
}

void schedule_finish_all(Schedule *schedule, const uint8_t *done)
{
    for (int64_t i = 0; i <= plan_runs(schedule->plan) / 8; i++) {
        schedule->pending -= __builtin_popcount(done[i] & ~schedule->done[i]);
        schedule->done[i] |= done[i];
    }
}

int64_t schedule_pending_of(const Schedule *schedule, uint32_t instance, uint32_t config)
{
    int64_t pending = 0;
    for (uint32_t repeat = 0; repeat < schedule->plan->repeats; repeat++)
        pending += !schedule_is_done(schedule, (RunKey){instance, config, repeat});
    return pending;
}

Schedule *schedule_new(const Plan *plan, Shard shard)
{
    guint instances = plan->instances->items->len;
    Schedule *schedule = g_new(Schedule, 1);
    *schedule = (Schedule){.plan = plan, .shard = shard, .pending = plan_runs(plan), .shuffled = -1};
    schedule->order = ARENA_NEW(&schedule->arena, uint32_t, instances);
    schedule->done = ARENA_NEW(&schedule->arena, uint8_t, plan_runs(plan) / 8 + 1);
    schedule->configs = ARENA_NEW(&schedule->arena, uint32_t, plan->configs->len);
    shuffle(schedule->order, instances, (uint64_t)plan->seed);
    int64_t dealt = 0;
    for (uint32_t i = 0; i < instances; i++) {
        if (instance_at(plan->instances, i)->occurrence == 0 &&
            (!shard.count || shard_of(dealt++, shard.count) == shard.index))
            continue;
        for (uint32_t repeat = 0; repeat < plan->repeats; repeat++)
            for (uint32_t config = 0; config < plan->configs->len; config++)
                schedule_finish(schedule, (RunKey){i, config, repeat});
    }
    schedule->wanted = schedule->pending;
    return schedule;
}

RunKey schedule_at(Schedule *schedule, int64_t index)
{
    const Plan *plan = schedule->plan;
    guint instances = plan->instances->items->len, configs = plan->configs->len;
    int64_t turn = index / configs;
    if (turn != schedule->shuffled)
        shuffle(schedule->configs, configs, hash_mix((uint64_t)plan->seed) + (uint64_t)turn);
    schedule->shuffled = turn;
    return (RunKey){schedule->order[turn % instances], schedule->configs[index % configs],
                    (uint32_t)(turn / instances)};
}
