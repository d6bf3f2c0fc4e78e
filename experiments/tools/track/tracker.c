#include "tools/track/tracker.h"

#include <math.h>
#include <stdio.h>

#include "base/translate.h"
#include "store/commits.h"
#include "tools/track/checkout.h"
#include "tools/track/repeats.h"
#include "tools/track/stop.h"

typedef struct Tracker {
    Measuring measuring;
    const GArray *commits;
    int count;
    Checkouts *checkouts;
    bool *tried;
    Build **builds; /* NULL where it has not been tried, or did not build */
    int started;
} Tracker;

/* A build that a stop cut short has not been tried. */
static bool build(Tracker *tracker, int index, GError **error)
{
    Measuring *measuring = &tracker->measuring;
    const Commit *commit = commit_at(tracker->commits, index);
    if (tracker->tried[index] || stop_asked())
        return true;
    progress_end(&measuring->progress);
    g_autofree char *failure = NULL, *title = commit_title(commit, false);
    g_autoptr(GError) cause = NULL;
    g_autofree char *number =
        measuring->tracking->bisect ? g_strdup("") : g_strdup_printf("%d of %d: ", ++tracker->started, tracker->count);
    g_autofree char *tree = checkouts_get(tracker->checkouts, commit, number, &failure, &cause);
    if (tree && !failure)
        tracker->builds[index] = build_new(measuring->tracking, commit, tree, measuring->store, &failure, &cause);
    if (!tracker->builds[index] && stop_asked())
        return true;
    tracker->tried[index] = true;
    if (cause) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    if (!failure) {
        measuring_add_build(measuring, tracker->builds[index]);
        return true;
    }
    fprintf(stderr, "%s does not build, and is passed over:\n%s\n", title, failure);
    return commit->edited ||
           store_note_broken(measuring->store, commit->name, measuring->tracking->build, failure, error);
}

/* The index of its nearest base that has been built, or -1. */
static int built_base(const Tracker *tracker, int index)
{
    do
        index = commit_at(tracker->commits, index)->base;
    while (index >= 0 && !tracker->builds[index]);
    return index;
}

static void add_pair(const Tracker *tracker, int base, int next, GPtrArray *pairs)
{
    if (base >= 0 && tracker->builds[base] && tracker->builds[next])
        g_ptr_array_add(pairs, build_pair_new(tracker->builds[base], tracker->builds[next]));
}

/* With a budget the ends come first and then ever finer halves, so that what is built spans the whole range. */
static GArray *building_order(const Tracker *tracker)
{
    GArray *order = g_array_new(FALSE, FALSE, sizeof(int));
    bool by_halves = tracker->measuring.tracking->budget > 0;
    g_array_append_vals(order, (int[]){0, tracker->count - 1}, by_halves ? 2 : 0);
    for (int step = by_halves ? 1 << g_bit_storage((gulong)tracker->count) : 1; step > 0; step /= 2)
        for (int i = 0; i < tracker->count; i += step)
            g_array_append_val(order, i);
    return order;
}

/* Each pass builds for at most half of the time that is left, and then measures what it has. */
static bool track_all(Tracker *tracker, int accepting, GError **error)
{
    g_autoptr(GArray) order = building_order(tracker);
    for (guint next = 0; next < order->len && !stop_asked();) {
        double half = stop_seconds_left() / 2;
        for (guint least = next + 2; next < order->len && (next < least || stop_seconds_left() >= half); next++)
            if (!build(tracker, g_array_index(order, int, next), error))
                return false;
        g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func((GDestroyNotify)build_pair_free);
        for (int i = 0; i < tracker->count; i++)
            add_pair(tracker, built_base(tracker, i), i, pairs);
        add_pair(tracker, accepting, tracker->count - 1, pairs);
        tracker->measuring.more_builds = next < order->len;
        if (!settle(&tracker->measuring, pairs, error))
            return false;
    }
    return true;
}

/* The commit nearest to `aim`, from `first` to `last`, that builds; or -1. */
static bool find_buildable(Tracker *tracker, int aim, int first, int last, int *found, GError **error)
{
    *found = -1;
    for (int step = 0; *found < 0 && step <= 2 * (last - first); step++) {
        int i = step % 2 ? aim + (step + 1) / 2 : aim - step / 2;
        if (i < first || i > last)
            continue;
        if (!build(tracker, i, error))
            return false;
        *found = tracker->builds[i] ? i : -1;
    }
    return true;
}

static bool bisect(Tracker *tracker, int from, int to, GError **error)
{
    g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func((GDestroyNotify)build_pair_free);
    add_pair(tracker, from, to, pairs);
    int middle = -1;
    if (!settle(&tracker->measuring, pairs, error) ||
        (((BuildPair *)pairs->pdata[0])->changed &&
         !find_buildable(tracker, (from + to) / 2, from + 1, to - 1, &middle, error)))
        return false;
    return middle < 0 || (bisect(tracker, from, middle, error) && bisect(tracker, middle, to, error));
}

/* It keeps to the commits that lead from the start of the range to its end. */
static bool track_by_halves(Tracker *tracker, GError **error)
{
    int last = tracker->count - 1, first = last, from, to;
    tracker->measuring.more_builds = true;
    while (commit_at(tracker->commits, first)->base >= 0)
        first--;
    return find_buildable(tracker, first, first, last, &from, error) &&
           (from < 0 || (find_buildable(tracker, last, from + 1, last, &to, error) &&
                         (to < 0 || bisect(tracker, from, to, error))));
}

static void add_notes(const Tracker *tracker, History *history)
{
    const Tracking *tracking = tracker->measuring.tracking;
    const Build *newest = tracker->builds[tracker->count - 1];
    int untried = 0;
    for (int i = 0; i < tracker->count; i++) {
        untried += !tracker->tried[i];
        if (tracker->tried[i] && !tracker->builds[i])
            g_ptr_array_add(history->broken, commit_title(commit_at(tracker->commits, i), true));
    }
    history->incomplete = !newest || history->entries->len < 2 || (stop_asked() && (untried > 0 || tracking->bisect));
    if (tracker->count == 1)
        history_note(history, "%s", _("There is nothing to compare, as the only commit has no parent."));
    if (stop_asked())
        history_note(
            history, "%s",
            stop_was_interrupt()
                ? _("It was interrupted, so these are the verdicts so far. The same command goes on from here.")
                : _("The budget ran out, so these are the verdicts so far. The same command goes on from here."));
    if (stop_asked() && untried > 0 && !tracking->bisect)
        history_note(history, P_("%d commit has not been built yet.", "%d commits have not been built yet.", untried),
                     untried);
    for (guint t = 0; newest && t < newest->targets->len; t++)
        if (((Target *)newest->targets->pdata[t])->reads_nothing)
            history_note(history, _("%s reads no file of the commit, so it says nothing about the commits."),
                         ((Target *)newest->targets->pdata[t])->name);
}

static History *history_of(const Tracker *tracker, GError **error)
{
    const Tracking *tracking = tracker->measuring.tracking;
    g_autoptr(GArray) built = commits_new();
    g_autofree int *places = g_new(int, tracker->count);
    for (int i = 0; i < tracker->count; i++) {
        Commit commit = *commit_at(tracker->commits, i);
        commit.base = built_base(tracker, i) >= 0 ? places[built_base(tracker, i)] : -1;
        places[i] = (int)built->len;
        g_array_append_vals(built, &commit, tracker->builds[i] ? 1 : 0);
    }
    g_autoptr(GString) title = g_string_new(NULL);
    for (guint p = 0; p < tracking->plans->len; p++)
        g_string_append_printf(title, "%s%s", p ? ", " : "", ((Plan *)tracking->plans->pdata[p])->name);
    Measurements *measurements = measuring_read(&tracker->measuring, error);
    History *history =
        measurements ? history_new(title->str, measurements, tracking->root, built, tracking->rules) : NULL;
    for (int i = 0; history && i < tracker->count; i++) {
        Comparison *change = tracker->builds[i] ? history_at(history, places[i])->change : NULL;
        if (change && (change->incomplete = stop_asked() && lacks_runs(change, tracker->builds[built_base(tracker, i)],
                                                                       tracker->builds[i])))
            comparison_update(change);
    }
    if (history)
        add_notes(tracker, history);
    return history;
}

History *track_commits(const Tracking *tracking, const GArray *commits, int accepting, Store *store, GError **error)
{
    double started = clock_seconds();
    g_autoptr(Checkouts) checkouts = checkouts_open(tracking->root, tracking->build, error);
    if (!checkouts)
        return NULL;
    g_autofree bool *tried = g_new0(bool, commits->len);
    g_autofree Build **builds = g_new0(Build *, commits->len);
    Tracker tracker = {measuring_start(tracking, store), commits, (int)commits->len, checkouts, tried, builds, 0};
    stop_listen(tracking->budget > 0 ? fmax(tracking->budget - (clock_seconds() - started), 1e-3) : 0);
    bool done = tracking_find_optima(tracking, store, error) &&
                (tracking->bisect ? track_by_halves(&tracker, error) : track_all(&tracker, accepting, error));
    stop_ignore();
    progress_end(&tracker.measuring.progress);
    History *history = done ? history_of(&tracker, error) : NULL;
    if (history && !stop_asked())
        checkouts_prune(checkouts);
    measuring_clear(&tracker.measuring);
    for (guint i = 0; i < commits->len; i++)
        g_clear_pointer(&builds[i], build_free);
    return history;
}
