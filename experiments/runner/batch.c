#include "runner/batch.h"

#include <signal.h>

#include "base/each.h"
#include "base/progress.h"
#include "base/units.h"
#include "runner/optima.h"
#include "runner/pool.h"
#include "runner/tables.h"
#include "store/expiry.h"

/* A commit costs as much as hundreds of rows, so rows wait for it: for half as long as the batch has run, within these
 * bounds. */
static const double commit_seconds_least = 0.02, commit_seconds_most = 0.5;
enum { COMMIT_RUNS = 8000 }; /* that do not wait, as they fill the memory */

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t interrupted;

static void note_interruption(int number)
{
    interrupted = number;
}

typedef struct Work {
    const Batch *batch;
    Schedule *schedule;
    const StoredPlan *stored_plan;
    bool fresh;
    GArray *finished; /* of Run: those that wait for a commit */
    int64_t measured; /* and stored */
} Work;

/* See FAILURE_WAIT_MICROSECONDS. */
static void drop_failures_if_interrupted(GArray *runs)
{
    bool waited = false;
    for (guint i = runs->len; i-- > 0;) {
        if (!run_failed(&g_array_index(runs, Run, i)))
            continue;
        if (!waited && !interrupted)
            g_usleep(FAILURE_WAIT_MICROSECONDS);
        waited = true;
        if (interrupted)
            g_array_remove_index(runs, i);
    }
}

static bool commit(Work *work, GError **error)
{
    GArray *runs = work->finished;
    drop_failures_if_interrupted(runs);
    const char *changed = runs->len ? sources_changed(work->schedule->plan->sources) : NULL;
    if (changed)
        g_array_set_size(runs, 0);
    if (changed && !interrupted)
        return refuse(error,
                      "%s changed while %s was running, so the runs from then on are not stored. If the solver writes "
                      "that file, let it write elsewhere. If the file is no part of the solver, list the solver's own "
                      "files in `depends`",
                      changed, work->schedule->plan->name);
    bool stored = store_add_runs(work->stored_plan, work->batch, runs, work->fresh, error);
    work->measured += stored ? runs->len : 0;
    g_array_set_size(runs, 0);
    return stored;
}

static Workers *start_workers(const Batch *batch, Schedule *schedule, GError **error)
{
    const Plan *plan = schedule->plan;
    int threads = 1;
    FOR_POINTERS (const PlanConfig, config, plan->configs)
        threads = MAX(threads, config->threads);
    Limits limits = plan->limits;
    if (plan->default_memory)
        limits.bytes = batch->default_memory_limit;
    return workers_new(schedule, limits, (int)CLAMP(batch->jobs / threads, 1, schedule->pending), error);
}

static bool measure_pending(Work *work, GError **error)
{
    Schedule *schedule = work->schedule;
    g_autoptr(Workers) workers = start_workers(work->batch, schedule, error);
    Progress progress = progress_start();
    double saved_at = clock_seconds();
    int64_t to_do = schedule->pending;
    bool going = workers;
    for (bool stopping = false; going && !stopping && schedule->pending > 0;) {
        stopping = interrupted;
        going = workers_collect(workers, stopping, work->finished, error);
        double wait = CLAMP((saved_at - progress.started) / 2, commit_seconds_least, commit_seconds_most);
        if (going && (clock_seconds() - saved_at > wait || work->finished->len >= COMMIT_RUNS)) {
            going = commit(work, error);
            saved_at = clock_seconds();
        }
        g_autofree char *detail =
            g_strdup_printf("%s of %s runs", format_count(schedule->wanted - schedule->pending).text,
                            format_count(schedule->wanted).text);
        progress_show(&progress, schedule->plan->name, 1 - (double)schedule->pending / (double)to_do, detail);
    }
    progress_end(&progress);
    g_clear_pointer(&workers, workers_free);
    return commit(work, going ? error : NULL) && going;
}

static bool measure_until_interrupted(Work *work, GError **error)
{
    int64_t wanted = work->schedule->wanted, stored_before = wanted - work->schedule->pending;
    struct sigaction before[COUNT_OF(stop_signals)], during = {.sa_handler = note_interruption};
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++) {
        sigaction(stop_signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN || stop_signals[i] == SIGINT) /* nohup is respected */
            sigaction(stop_signals[i], &during, NULL);
    }
    bool measured = measure_pending(work, error);
    for (size_t i = 0; i < COUNT_OF(stop_signals); i++)
        sigaction(stop_signals[i], &before[i], NULL);
    if (!measured || !interrupted)
        return measured;
    return stop_with(error, EXIT_INTERRUPTED, "interrupted with %s of %s runs stored; run the same command%s to resume",
                     format_count(stored_before + work->measured).text, format_count(wanted).text,
                     work->fresh ? " to measure them all again, or without --fresh" : " again");
}

/* A shard that is complete has nothing to finish, so a solver whose parts are not known runs again. */
static bool restart_complete_shard(const StoredPlan *stored_plan, Schedule *schedule, GError **error)
{
    g_autoptr(Schedule) trial = schedule_new(schedule->plan, schedule->shard);
    return store_reuse_runs(stored_plan, 0, trial, error) &&
           (trial->pending > 0 || store_expire_unreusable(stored_plan, schedule, error));
}

static bool reuse_stored_runs(const Batch *batch, const StoredPlan *stored_plan, Schedule *schedule, Reuse reuse,
                              GError **error)
{
    if (reuse == REUSE_NOTHING)
        return store_expire_runs(stored_plan, batch, true, error);
    return store_share_runs(stored_plan, true, error) && store_expire_runs(stored_plan, batch, false, error) &&
           (reuse == REUSE_IN_TASK || !schedule->shard.count || restart_complete_shard(stored_plan, schedule, error)) &&
           store_reuse_runs(stored_plan, 0, schedule, error);
}

bool batch_run(const Batch *batch, Schedule *schedule, Store *store, Reuse reuse, int64_t *measured, GError **error)
{
    g_autoptr(StoredPlan) stored_plan = store_add_plan(store, schedule, error);
    if (!stored_plan || !reuse_stored_runs(batch, stored_plan, schedule, reuse, error))
        return false;
    g_autoptr(GArray) finished = run_array_new();
    g_autoptr(TemporaryFolder) programs = NULL;
    Work work = {batch, schedule, stored_plan, reuse == REUSE_NOTHING, finished, 0};
    bool done = schedule->pending == 0 ||
                (plan_build_tables(schedule->plan, schedule, error) && plan_build_solvers(schedule, &programs, error) &&
                 measure_until_interrupted(&work, error) && store_share_runs(stored_plan, false, error));
    *measured = work.measured;
    return done && optima_find(batch, schedule->plan, store, schedule->shard, work.measured > 0, error) &&
           store_finish_plan(stored_plan, !schedule->shard.count, error);
}
