#include "runner/optima.h"

#include <math.h>
#include <stdio.h>

#include "base/each.h"
#include "base/progress.h"
#include "runner/pool.h"
#include "store/optima.h"

/* A mark sheet needs every optimum. A mere promise is checked where that is quick, as nobody asked for the search. */
enum { MARKING_SECONDS_LEAST = 10, PROMISE_SECONDS = 1 };

static bool asks_for_marks(const Plan *plan)
{
    const Node *tables = node_get(plan->tree->root, "tables");
    for (guint i = 0; i < node_count(tables); i++) {
        const char *kind = node_short_form(node_item(tables, i), "kind");
        if (kind && same_name(kind, "marks"))
            return true;
    }
    return false;
}

/* The time limit of each search, which is 0 for none; NAN if there is to be no search. */
static double search_seconds(const Plan *plan)
{
    bool marked = asks_for_marks(plan), promised = false;
    FOR_POINTERS (const PlanConfig, config, plan->configs) {
        marked |= config->outside && outside_uses(config->outside, "each");
        promised |= config->outside && !isnan(config->outside->bound);
    }
    if (!plan->domain->choose || !(marked || promised))
        return NAN;
    return !marked ? PROMISE_SECONDS : plan->limits.seconds > 0 ? MAX(plan->limits.seconds, MARKING_SECONDS_LEAST) : 0;
}

static void warn_of_failure(const Plan *plan, const GArray *runs)
{
    FOR_ITEMS (const Run, run, runs) {
        if (!run_failed(run))
            continue;
        g_autofree char *name = instance_name(plan->instances, instance_at(plan->instances, run->key.instance));
        g_autofree char *line = g_strconcat(name, " failed: ", run->message, NULL), *shown = printable(line);
        fprintf(stderr, "warning: the search for the optimum of instance %s\n", shown);
        return;
    }
}

static bool search_pending(const Batch *batch, Store *store, Schedule *schedule, double seconds, GError **error)
{
    Limits limits = {.seconds = seconds, .bytes = batch->default_memory_limit};
    g_autoptr(Workers) workers = workers_new(schedule, limits, (int)MIN(batch->jobs, schedule->pending), error);
    g_autoptr(GArray) runs = run_array_new();
    Progress progress = progress_start();
    double to_do = (double)schedule->pending;
    bool going = workers;
    while (going && schedule->pending > 0) {
        going = workers_collect(workers, false, runs, error);
        progress_show(&progress, "finding the optima", 1 - (double)schedule->pending / to_do, NULL);
    }
    progress_end(&progress);
    warn_of_failure(schedule->plan, runs);
    return going && store_add_optima(store, schedule->plan, (const Run *)(void *)runs->data, runs->len, error);
}

bool optima_find(const Batch *batch, const Plan *plan, Store *store, Shard shard, bool retry, GError **error)
{
    Plan search = *plan;
    double seconds = search_seconds(&search);
    if (isnan(seconds))
        return true;
    PlanConfig chosen = {.config = {.domain = search.domain, .weight = WEIGHT_ONE}, .name = "the optimum"};
    g_autoptr(GPtrArray) configs = search.configs = g_ptr_array_new();
    g_ptr_array_add(configs, &chosen);
    search.repeats = 1;
    g_autoptr(Schedule) schedule = schedule_new(&search, shard);
    for (uint32_t i = 0; i < plan->instances->items->len; i++) {
        RunKey key = {.instance = i};
        if (!isnan(instance_at(plan->instances, i)->optimal) ||
            (!schedule_is_done(schedule, key) && store_has_optimum(store, plan, i, !retry)))
            schedule_finish(schedule, key);
    }
    return schedule->pending == 0 || search_pending(batch, store, schedule, seconds, error);
}
