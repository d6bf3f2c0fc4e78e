#include "tools/track/tracker.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "base/translate.h"
#include "store/commits.h"
#include "tools/track/checkout.h"
#include "tools/track/reads.h"
#include "tools/track/repeats.h"
#include "tools/track/stop.h"

/* Its nearest base that has been built, or NULL. */
static Build *built_base(const Tracker *tracker, const Build *build)
{
    for (int i = build->commit->base; i >= 0; i = tracker->builds[i].commit->base)
        if (tracker->builds[i].targets)
            return &tracker->builds[i];
    return NULL;
}

/* A build that a stop cut short has not been tried. */
static bool try_build(Tracker *tracker, int index, GError **error)
{
    Tracking *tracking = tracker->tracking;
    Build *build = &tracker->builds[index];
    if (build->tried || stop_asked())
        return true;
    progress_end(&tracker->progress);
    g_autofree char *number =
        tracking->bisect ? g_strdup("") : g_strdup_printf("%d of %d: ", ++tracker->started, tracker->count);
    g_autofree char *failure = NULL;
    build->tree = arena_take(&tracking->arena, checkout_build(tracking, build->commit, number, &failure, error));
    build->base = built_base(tracker, build);
    bool done = build->tree && (failure || build_add_targets(tracking, build, &failure, error));
    if (!build->targets && stop_asked()) {
        g_clear_error(error);
        return true;
    }
    build->tried = true;
    if (!done || !failure)
        return done;
    fprintf(stderr, "%s does not build, and is passed over:\n%s\n", build->commit->label, failure);
    return build->commit->edited ||
           store_note_broken(tracking->store, build->commit->name, tracking->build, failure, error);
}

static void add_pair(GArray *pairs, Build *base, Build *next)
{
    if (base && base->targets && next->targets)
        g_array_append_vals(pairs, &(BuildPair){base, next}, 1);
}

/* With a budget the ends come first and then ever finer halves, so that what is built spans the whole range. */
static GArray *building_order(const Tracker *tracker)
{
    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    bool by_halves = tracker->tracking->budget > 0;
    g_array_append_vals(order, (int[]){0, tracker->count - 1}, by_halves ? 2 : 0);
    for (int step = by_halves ? 1 << g_bit_storage((gulong)tracker->count) : 1; step > 0; step /= 2)
        for (int i = 0; i < tracker->count; i += step)
            g_array_append_val(order, i);
    return order;
}

/* Each pass builds for at most half of the time that is left, and then measures what it has. */
static bool track_all(Tracker *tracker, GError **error)
{
    g_autoptr(GArray) order = building_order(tracker);
    Build *builds = tracker->builds, *last = &builds[tracker->count - 1];
    for (guint next = 0; next < order->len && !stop_asked();) {
        double half = stop_seconds_left() / 2;
        for (guint least = next + 2; next < order->len && (next < least || stop_seconds_left() >= half); next++)
            if (!try_build(tracker, g_array_index(order, int, next), error))
                return false;
        g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(BuildPair));
        for (Build *build = builds; build <= last; build++)
            add_pair(pairs, built_base(tracker, build), build);
        if (tracker->tracking->accepting)
            add_pair(pairs, &builds[tracker->tracking->accepting], last);
        tracker->more_builds = next < order->len;
        if (!settle(tracker, pairs, error))
            return false;
    }
    return true;
}

/* The commit nearest to `aim`, from `first` to `last`, that builds. It is -1 if there is none, or after an error. */
static int find_buildable(Tracker *tracker, int aim, int first, int last, GError **error)
{
    for (int step = 0; !*error && step <= 2 * (last - first); step++) {
        int i = step % 2 ? aim + (step + 1) / 2 : aim - step / 2;
        if (i >= first && i <= last && try_build(tracker, i, error) && tracker->builds[i].targets)
            return i;
    }
    return -1;
}

static bool bisect(Tracker *tracker, int from, int to, GError **error)
{
    g_autoptr(GArray) pairs = g_array_new(FALSE, FALSE, sizeof(BuildPair));
    add_pair(pairs, &tracker->builds[from], &tracker->builds[to]);
    bool changed = settle(tracker, pairs, error) && tracker->builds[to].changed;
    int middle = changed ? find_buildable(tracker, (from + to) / 2, from + 1, to - 1, error) : -1;
    return middle < 0 ? !*error : bisect(tracker, from, middle, error) && bisect(tracker, middle, to, error);
}

/* It keeps to the commits that lead from the start of the range to its end. */
static bool track_by_halves(Tracker *tracker, GError **error)
{
    int last = tracker->count - 1, first = last;
    tracker->more_builds = true;
    while (tracker->builds[first].commit->base >= 0)
        first--;
    int from = find_buildable(tracker, first, first, last, error);
    int to = from < 0 ? -1 : find_buildable(tracker, last, from + 1, last, error);
    return to < 0 ? !*error : bisect(tracker, from, to, error);
}

static void add_notes(const Tracker *tracker, int untried, History *history)
{
    const GPtrArray *newest = tracker->builds[tracker->count - 1].targets;
    bool bisected = tracker->tracking->bisect;
    history->incomplete = !newest || history->entries->len < 2 || (stop_asked() && (untried > 0 || bisected));
    if (tracker->count == 1)
        add_note(history->notes, "%s", _("There is nothing to compare, as the only commit has no parent."));
    if (stop_asked())
        add_note(history->notes, "%s",
                 stop_was_interrupt()
                     ? _("It was interrupted, so these are the verdicts so far. The same command goes on from here.")
                     : _("The budget ran out, so these are the verdicts so far. The same command goes on from here."));
    if (stop_asked() && untried > 0 && !bisected)
        add_note(history->notes,
                 P_("%d commit has not been built yet.", "%d commits have not been built yet.", untried), untried);
    if (newest)
        FOR_POINTERS (Target, target, newest)
            if (target->watched && reads_nothing(target))
                add_note(history->notes, _("%s reads no file of the commit, so it says nothing about the commits."),
                         target->name);
}

static History *history_of(const Tracker *tracker, GError **error)
{
    const Tracking *tracking = tracker->tracking;
    Measurements *measurements = tracker_measurements(tracker, error);
    if (!measurements)
        return NULL;
    g_autoptr(GString) title = g_string_new(NULL);
    FOR_POINTERS (Plan, plan, tracking->plans)
        g_string_append_printf(title, "%s%s", title->len ? ", " : "", plan->name);
    History *history = history_new(title->str, measurements, tracking->root, tracking->rules);
    int untried = 0;
    for (Build *build = tracker->builds; build < tracker->builds + tracker->count; build++) {
        Build *base = built_base(tracker, build);
        if (build->targets) {
            build->entry = (int)history->entries->len;
            Comparison *change = history_add(history, *build->commit, base ? base->entry : -1);
            if (change && (change->incomplete = stop_asked() && lacks_runs(change, (BuildPair){base, build})))
                comparison_update(change);
        } else if (build->tried) {
            g_ptr_array_add(history->broken, (void *)build->commit->title);
        }
        untried += !build->tried;
    }
    history_finish(history);
    add_notes(tracker, untried, history);
    return history;
}

History *track_commits(Tracking *tracking, GError **error)
{
    double started = clock_seconds();
    int lock = checkouts_lock(tracking->root, error), count = (int)tracking->commits->len;
    if (lock < 0)
        return NULL;
    Tracker tracker = {tracking, ARENA_NEW(&tracking->arena, Build, count), count, .progress = progress_start()};
    tracker.progress.no_estimate = true;
    for (int i = 0; i < count; i++)
        tracker.builds[i].commit = commit_at(tracking->commits, i);
    stop_listen(tracking->budget > 0 ? fmax(tracking->budget - (clock_seconds() - started), 1e-3) : 0);
    bool done = tracking_find_optima(tracking, error) &&
                (tracking->bisect ? track_by_halves(&tracker, error) : track_all(&tracker, error));
    stop_ignore();
    progress_end(&tracker.progress);
    History *history = done ? history_of(&tracker, error) : NULL;
    if (history && !stop_asked())
        checkouts_prune(tracking->root, tracker.builds, count);
    close(lock);
    return history;
}
