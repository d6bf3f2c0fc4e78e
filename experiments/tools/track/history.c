#include "tools/track/history.h"

#include <math.h>

#include "analysis/steps.h"
#include "base/translate.h"

#define OWN_TIME_WEIGHT 0.1

Comparison *compare_commits(Measurements *measurements, const char *root, const Commit *base, const Commit *next,
                            CompareRules rules)
{
    GArray *rows = measurements_of(measurements, next->name, next->edited);
    Comparison *comparison = compare_runs(measurements_of(measurements, base->name, base->edited), rows, rules);
    const char *by = NULL;
    g_auto(GStrv) accepted = root && comparison->verdict == VERDICT_REGRESSED
                                 ? git_accepted_measures(root, base->name, next->name, &by)
                                 : NULL;
    if (!by)
        return comparison;
    bool is_last = by == next->name && !next->edited;
    g_autoptr(Comparison) later = is_last ? NULL : compare_runs(measurements_of(measurements, by, false), rows, rules);
    g_autofree char *measures = g_strjoinv(", ", accepted), *shown = printable(measures);
    if ((is_last || later->configs->len > 0) && comparison_accept(comparison, (const char *const *)accepted, later))
        add_note(comparison->notes, _("Commit %.*s accepts the change in: %s."), SHORT_COMMIT, by, shown);
    return comparison;
}

static MeasureComparison *time_of(const Comparison *comparison, const char *name)
{
    MeasureComparison *time = comparison_measure(comparison, name, "seconds");
    return time && time->compared ? time : NULL;
}

/* The time of a commit that was interleaved with its base is carried over from that one's by their ratio, which keeps
 * out the drift between one batch and another. A small share of its own time keeps the ratios' errors from adding up.
 */
static void carry_times(const HistoryEntry *base, const HistoryEntry *entry)
{
    FOR_CONFIGS (config, entry->change) {
        const char *name = config->full_name;
        MeasureComparison *own = time_of(entry->own, name);
        const MeasureComparison *before = time_of(base->own, name), *change = time_of(entry->change, name);
        if (!own || !before || !change || !config->interleaved ||
            config->only_in[SIDE_BASE] + config->only_in[SIDE_NEW] + config->stopped > 0)
            continue;
        double carried = before->value[SIDE_NEW] * change->ratio.estimate;
        own->value[SIDE_NEW] = carried * pow(own->value[SIDE_NEW] / carried, OWN_TIME_WEIGHT);
    }
}

/* The change in time since the entry before, if it is judged but the two are from separate batches. */
static MeasureComparison *poolable(const History *history, int index, const char *name)
{
    const HistoryEntry *entry = index < (int)history->entries->len ? history_at(history, index) : NULL;
    MeasureComparison *time = entry && entry->commit.base == index - 1 ? time_of(entry->change, name) : NULL;
    return time && time->gated && !isnan(time->rule.threshold[GATE_MEAN]) &&
                   !comparison_find(entry->change, name)->interleaved
               ? time
               : NULL;
}

/* Of the series that starts at `first`. */
static void pool_batches(const History *history, int first, const char *name)
{
    g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(double));
    RatioRules rules = {.family = (int)history_at(history, first)->own->configs->len};
    double level = 1;
    g_array_append_val(levels, level);
    for (const MeasureComparison *time; (time = poolable(history, first + (int)levels->len, name));) {
        level *= time->ratio.estimate;
        rules.threshold = time->rule.threshold[GATE_MEAN];
        g_array_append_val(levels, level);
    }
    g_autofree Ratio *steps = g_new0(Ratio, levels->len);
    steps_find((double *)levels->data, (int)levels->len, rules, steps);
    for (int i = 1; i < (int)levels->len; i++) {
        MeasureComparison *time = poolable(history, first + i, name);
        if (!is_change(steps[i].verdict) || is_change(time->ratio.verdict))
            continue;
        steps[i].repeats = time->ratio.repeats;
        time->ratio = steps[i];
        time->note = _("the ratio is of the commits from here on to those before");
        comparison_update(history_at(history, first + i)->change);
    }
}

History *history_new(const char *title, Measurements *measurements, const char *root, CompareRules rules)
{
    History *history = g_new0(History, 1);
    Arena *arena = &history->arena;
    history->title = arena_take(arena, g_strdup(title));
    history->root = root;
    history->rules = rules;
    history->measurements = arena_own(arena, measurements, arena_free_owner);
    history->entries = arena_array(arena, sizeof(HistoryEntry));
    history->broken = arena_pointers(arena);
    history->notes = notes_new(arena);
    history->configs = arena_pointers(arena);
    history->measures = arena_pointers(arena);
    return history;
}

Comparison *history_add(History *history, Commit commit, int base)
{
    GArray *rows = measurements_of(history->measurements, commit.name, commit.edited);
    HistoryEntry entry = {.commit = commit, .own = compare_runs(rows, rows, history->rules)};
    arena_own(&history->arena, entry.own, arena_free_owner);
    if ((entry.commit.base = base) >= 0) {
        const HistoryEntry *before = history_at(history, base);
        entry.change = compare_commits(history->measurements, history->root, &before->commit, &commit, history->rules);
        arena_own(&history->arena, entry.change, arena_free_owner);
        carry_times(before, &entry);
    }
    g_array_append_val(history->entries, entry);
    return entry.change;
}

void history_finish(History *history)
{
    for (int i = 0; i < (int)history->entries->len; i++) {
        HistoryEntry *entry = history_at(history, i);
        FOR_CONFIGS (config, entry->own) {
            if (!poolable(history, i, config->full_name))
                pool_batches(history, i, config->full_name);
            FOR_MEASURES (measure, config)
                if (measure->compared && !g_ptr_array_find(history->measures, measure->name, NULL))
                    g_ptr_array_add(history->measures, (void *)measure->name);
        }
        if (history->root && entry->change && is_change(entry->change->verdict))
            entry->unmeasured = git_commits_between(history->root, history_at(history, entry->commit.base)->commit.name,
                                                    entry->commit.name);
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = (int)history->entries->len - 1; i >= 0; i--)
        FOR_CONFIGS (config, history_at(history, i)->own)
            if (g_hash_table_add(seen, (void *)config->full_name))
                g_ptr_array_add(history->configs, config);
    name_configs(history->configs);
}

Verdict history_verdict(const History *history)
{
    Verdict verdict = history->incomplete ? VERDICT_INCONCLUSIVE : VERDICT_UNCHANGED;
    FOR_ITEMS (HistoryEntry, entry, history->entries)
        if (entry->change && (entry->change->verdict != VERDICT_FAILED || entry + 1 == entry_end))
            verdict = MAX(verdict, entry->change->verdict);
    return verdict;
}

Comparison *history_last_change(const History *history)
{
    return history->entries->len ? history_at(history, (int)history->entries->len - 1)->change : NULL;
}
