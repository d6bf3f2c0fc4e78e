#include "tools/track/interleave.h"

#include <math.h>

#include "solvers/measure.h"
#include "tools/track/environment.h"
#include "tools/track/reads.h"
#include "tools/track/stop.h"

enum { SAVE_SECONDS = 1 };

typedef struct Round {
    Tracker *tracker;
    const GPtrArray *targets;
    uint32_t repeat;
    GRand *coin;
    FileWatch *watch;
    double saved_at;
    bool crashed; /* one of the runs since then */
} Round;

/* Returns the seconds that the rest would take. */
static double work_add(Work *work, double seconds)
{
    work->done += seconds > 0;
    work->seconds += seconds;
    work->left = fmax(work->left - (seconds > 0), 0);
    return work->done > 0 ? work->left * work->seconds / work->done : 0;
}

/* After a run and its counting. Nobody knows how many repeats a verdict will take, so the time is that of the most. */
static void show_progress(Tracker *tracker, double seconds, double counting)
{
    double left = work_add(&tracker->runs, seconds) + work_add(&tracker->counts, counting);
    double spent = clock_seconds() - tracker->progress.started;
    left = fmin(tracker->more_builds ? INFINITY : left, stop_seconds_left());
    tracker->fraction = fmax(tracker->fraction, fmin(spent / (spent + left), 0.99));
    g_autofree char *bound =
        isinf(left) ? g_strdup("") : g_strdup_printf(", up to %s left", format_clock(ceil(left)).text);
    g_autofree char *detail = g_strdup_printf("%d of %d comparisons settled, run %.0f%s", tracker->settled,
                                              tracker->pairs, tracker->runs.done, bound);
    progress_show(&tracker->progress, "track", isinf(left) ? NAN : tracker->fraction, detail);
}

static bool save(Round *round, GError **error)
{
    const Tracking *tracking = round->tracker->tracking;
    if (round->crashed && !stop_asked())
        g_usleep(FAILURE_WAIT_MICROSECONDS);
    bool dropped = round->crashed && stop_was_interrupt();
    FOR_POINTERS (Target, target, round->targets) {
        const TargetGroup *group = target->group;
        if (!dropped && group->unsaved->len > 0 &&
            !(group->stored ? store_add_runs(group->stored, &tracking->batch, group->unsaved, false, error)
                            : store_add_benchmarks(tracking->store, &group->source, group->unsaved, error)))
            return false;
        g_array_set_size(group->unsaved, 0);
    }
    round->crashed = false;
    round->saved_at = clock_seconds();
    return true;
}

static bool measure(Round *round, Target *target, ProblemLoader *loader, uint32_t instance, Run *run, GError **error)
{
    G_GNUC_UNUSED g_autoptr(SavedEnvironment) environment =
        environment_enter(round->tracker->tracking->root, target->build->tree);
    double started = clock_seconds();
    if (!(target->watched ? target_run(target, loader, instance, run, error)
                          : target_run_watched(round->watch, target, loader, instance, run, error)))
        return false;
    double ended = clock_seconds();
    if (target->counted && !stop_asked() && !target_count(target, loader, instance, run, error))
        return false;
    run->key = (RunKey){instance, target->position, round->repeat};
    run->instance = target->name;
    target->ran_out[instance] = ran_out(run) || run->status == SL_BAD_INPUT;
    show_progress(round->tracker, ended - started, target->counted ? clock_seconds() - ended : 0);
    return true;
}

/* `targets` are those of one name. */
static bool take_turn(Round *round, const GPtrArray *targets, ProblemLoader *loader, uint32_t instance, GError **error)
{
    bool hopeless = true, backward = g_rand_boolean(round->coin);
    FOR_POINTERS (Target, target, targets)
        hopeless &= target->ran_out[instance];
    if (hopeless)
        return true;
    g_autoptr(GArray) runs = run_array_new();
    for (guint i = 0; i < targets->len; i++)
        g_array_append_vals(runs, &(Run){0}, 1);
    for (guint step = 0; step < targets->len && !stop_asked(); step++) {
        guint i = backward ? targets->len - 1 - step : step;
        if (!measure(round, targets->pdata[i], loader, instance, &g_array_index(runs, Run, i), error))
            return false;
    }
    if (stop_asked())
        return true;
    for (guint i = 0; i < targets->len; i++) {
        Run *run = &g_array_index(runs, Run, i);
        if (run->status == SL_BAD_INPUT)
            continue;
        round->crashed |= run->status == SL_CRASHED;
        g_array_append_val(((Target *)targets->pdata[i])->group->unsaved, *run);
        *run = (Run){0};
    }
    return clock_seconds() - round->saved_at < SAVE_SECONDS || save(round, error);
}

static bool measure_spec(Round *round, const Plan *plan, GError **error)
{
    g_autoptr(GPtrArray) turns = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
    guint instances = 0;
    FOR_POINTERS (Target, target, round->targets) {
        if (target->group->plan.tree != plan->tree)
            continue;
        GPtrArray *turn = g_hash_table_lookup(by_name, target->name);
        if (!turn) {
            g_ptr_array_add(turns, turn = g_ptr_array_new());
            g_hash_table_insert(by_name, (void *)target->name, turn);
        }
        g_ptr_array_add(turn, target);
        instances = MAX(instances, target_instances(target));
    }
    g_auto(ProblemLoader) loader = {.engine = plan->instances ? plan->instances->engine : NULL, .domain = plan->domain};
    for (guint i = 0; i < instances && !stop_asked(); i++)
        FOR_POINTERS (GPtrArray, turn, turns)
            if (target_runs_on(turn->pdata[0], i) && !take_turn(round, turn, &loader, i, error))
                return false;
    return true;
}

bool interleave(Tracker *tracker, const GPtrArray *targets, GError **error)
{
    const Tracking *tracking = tracker->tracking;
    g_autoptr(GRand) coin = g_rand_new_with_seed(tracker->next_repeat);
    g_auto(FileWatch) watch = {.root = tracking->root};
    Round round = {tracker, targets, tracker->next_repeat++, coin, &watch, .saved_at = clock_seconds()};
    FOR_POINTERS (Plan, plan, tracking->plans)
        if (!measure_spec(&round, plan, error))
            return false;
    return (stop_asked() || reads_finish(targets, tracking->store, error)) && save(&round, error);
}
