#include "tools/track/repeats.h"

#include "base/instructions.h"
#include "tools/track/history.h"
#include "tools/track/stop.h"

Measurements *tracker_measurements(const Tracker *tracker, GError **error)
{
    g_autoptr(GString) identities = g_string_new(NULL);
    for (const Build *build = tracker->builds; build < tracker->builds + tracker->count; build++)
        if (build->targets)
            FOR_POINTERS (Target, target, build->targets)
                if (!g_str_has_suffix(identities->str, target->identity))
                    g_string_append_printf(identities, " %s", target->identity);
    const Choice choice = {.every_commit = true, .identities = identities->str};
    return store_measurements(tracker->tracking->store, &choice, error);
}

static int distinct_instances(const Target *target)
{
    int count = 0;
    for (guint i = 0; i < target_instances(target); i++)
        count += target_runs_on(target, i);
    return count;
}

static int repeats_stored(const ConfigComparison *config, const Target *target)
{
    return config && config->instances == distinct_instances(target) ? config->repeats : 0;
}

bool lacks_runs(const Comparison *comparison, BuildPair pair)
{
    FOR_POINTERS (Target, target, pair.next->targets)
        if (build_target(pair.base, target) &&
            repeats_stored(comparison_find(comparison, target->full_name), target) == 0)
            return true;
    return false;
}

/* Rows are saved before the checks on what a solver read, so those of an earlier command may have failed them. */
static bool is_checked(const Target *target, const ConfigComparison *config, Side side)
{
    return config && (target->watched || config->conditions[side]->files);
}

/* One count can mislead when a program's work varies, so a change is counted a second time. */
static bool needs_count(const ConfigComparison *config)
{
    const MeasureComparison *measure = config_measure(config, INSTRUCTIONS);
    return measure && measure->compared && measure->samples < 2 && measure->verdict != VERDICT_UNCHANGED;
}

/* The number of repeats at which to look again. One tells the counts, and whether the two builds are the same. A few
 * more tell the time, and whether a count that changed varies anyway. They are then doubled while noise hides a
 * verdict. */
static int repeats_wanted(const ConfigComparison *config, int done)
{
    if (done == 0 || !config || config->same_code)
        return MAX(done, 1);
    bool timed = false, noisy = false;
    FOR_MEASURES (measure, config) {
        timed |= measure->gated && measure->compared && measure_is_noisy(measure->name);
        noisy |= measure->ratio.repeats_needed > 0;
    }
    if (done < REPEATS_FIRST)
        return timed || config->changes->len > 0 ? REPEATS_FIRST : done;
    int wanted = REPEATS_FIRST;
    while (noisy && wanted <= done && wanted < REPEATS_MOST)
        wanted *= 2;
    return MAX(wanted, done);
}

/* Puts the target into the coming rounds, which `wanted` lists. */
static void want(const Tracking *tracking, Target *target, const ConfigComparison *config, int done, GPtrArray *wanted)
{
    if (target->repeats_left == 0)
        g_ptr_array_add(wanted, target);
    int most = tracking->repeats ? (int)tracking->repeats : REPEATS_MOST;
    target->repeats_left = MAX(target->repeats_left, most - done);
    target->counted |= (done == 0 || needs_count(config)) && gate_rule(target->group->plan.gate, INSTRUCTIONS);
}

/* Finds the pair's targets that need more repeats. Returns how many they all need, or G_MAXINT if there are none. */
static int assess(const Tracking *tracking, BuildPair pair, Measurements *measurements, GPtrArray *wanted)
{
    g_autoptr(Comparison) comparison =
        compare_commits(measurements, NULL, pair.base->commit, pair.next->commit, tracking->rules);
    pair.next->changed = false;
    FOR_CONFIGS (config, comparison)
        pair.next->changed |= is_change(config->verdict);
    int rounds = G_MAXINT;
    FOR_POINTERS (Target, next, pair.next->targets) {
        Target *base = build_target(pair.base, next);
        base = base ? base : next; /* one that is new is measured alone */
        const ConfigComparison *config = comparison_find(comparison, next->full_name);
        bool reused = !tracking->fresh && is_checked(base, config, SIDE_BASE) && is_checked(next, config, SIDE_NEW);
        int done = MAX(reused ? repeats_stored(config, next) : 0, MIN(base->repeats, next->repeats));
        int more = (tracking->repeats ? (int)tracking->repeats : repeats_wanted(config, done)) - done;
        if (more <= 0)
            continue;
        rounds = MIN(rounds, more);
        want(tracking, base, config, done, wanted);
        want(tracking, next, config, done, wanted);
    }
    return rounds;
}

/* Returns the number of rounds before the next look. */
static int assess_all(Tracker *tracker, const GArray *pairs, Measurements *measurements, GPtrArray *wanted)
{
    FOR_ITEMS (Run, run, measurements->rows)
        tracker->next_repeat = MAX(tracker->next_repeat, run->key.repeat + 1);
    int rounds = G_MAXINT;
    tracker->pairs = tracker->settled = (int)pairs->len;
    FOR_ITEMS (BuildPair, pair, pairs) {
        int own = assess(tracker->tracking, *pair, measurements, wanted);
        tracker->settled -= own < G_MAXINT;
        rounds = MIN(rounds, own);
    }
    tracker->runs.left = tracker->counts.left = 0;
    FOR_POINTERS (Target, target, wanted) {
        int counts = target->counted ? MIN(target->repeats_left, target->watched ? 1 : 2) : 0;
        tracker->runs.left += (double)target->repeats_left * distinct_instances(target);
        tracker->counts.left += counts * distinct_instances(target);
    }
    return rounds;
}

static void forget_repeats(const Build *build)
{
    FOR_POINTERS (Target, target, build->targets)
        target->repeats = 0;
}

bool settle(Tracker *tracker, const GArray *pairs, GError **error)
{
    FOR_ITEMS (BuildPair, pair, pairs) {
        forget_repeats(pair->base);
        forget_repeats(pair->next);
    }
    while (!stop_asked()) {
        g_autoptr(Measurements) measurements = tracker_measurements(tracker, error);
        if (!measurements)
            return false;
        g_autoptr(GPtrArray) wanted = g_ptr_array_new();
        int rounds = assess_all(tracker, pairs, measurements, wanted);
        if (wanted->len == 0)
            break;
        for (int i = 0; i < rounds && !stop_asked(); i++) {
            if (!interleave(tracker, wanted, error))
                return false;
            FOR_POINTERS (Target, target, wanted) {
                target->repeats++;
                target->repeats_left = 0;
                target->counted = false;
            }
        }
    }
    return true;
}
