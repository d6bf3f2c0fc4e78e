/* From the verdicts on changes and ratios to those on measures, configurations and the whole. */
#include "analysis/compare.h"
#include "core/names.h"

ConfigComparison *comparison_find(const Comparison *comparison, const char *full_name)
{
    if (comparison)
        FOR_CONFIGS (own, comparison)
            if (own->full_name == full_name)
                return own;
    return NULL;
}

MeasureComparison *config_measure(const ConfigComparison *config, const char *name)
{
    if (config)
        FOR_MEASURES (measure, config)
            if (g_str_equal(measure->name, name))
                return measure;
    return NULL;
}

MeasureComparison *comparison_measure(const Comparison *comparison, const char *full_name, const char *name)
{
    return config_measure(comparison_find(comparison, full_name), name);
}

void name_configs(const GPtrArray *configs)
{
    const ConfigComparison *first = configs->len ? configs->pdata[0] : NULL;
    bool several = false;
    FOR_POINTERS (ConfigComparison, config, configs)
        several |= config->conditions[SIDE_NEW]->experiment != first->conditions[SIDE_NEW]->experiment;
    FOR_POINTERS (ConfigComparison, config, configs)
        config->name = several ? config->full_name : config->conditions[SIDE_NEW]->config;
}

GPtrArray *notes_new(Arena *arena)
{
    return arena_own(arena, g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref);
}

void add_note(GPtrArray *notes, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_ptr_array_add(notes, g_strdup_vprintf(format, values));
    va_end(values);
}

Verdict status_verdict(const ConfigComparison *config)
{
    Verdict verdict = VERDICT_UNCHANGED;
    if (config)
        FOR_CHANGES (change, config)
            verdict = g_str_equal(change->measure, STATUS) ? MAX(verdict, change->verdict) : verdict;
    return verdict;
}

/* Returns whether some part is inconclusive. */
static bool update_config(ConfigComparison *config)
{
    bool unsettled = false;
    config->verdict = config->failure ? VERDICT_FAILED : VERDICT_UNCHANGED;
    FOR_MEASURES (measure, config) {
        /* Under the default gate, counts still say much when times cannot be compared; but a benchmark has none. */
        bool needed =
            config->chosen_gate || is_benchmark(config->conditions[SIDE_NEW]) || !measure_is_noisy(measure->name);
        bool withheld =
            measure->gated && needed && measure->note && (!measure->compared || !measure_is_noisy(measure->name));
        measure->verdict = withheld && !config->same_code ? VERDICT_INCONCLUSIVE : measure->ratio.verdict;
        unsettled |= measure->verdict == VERDICT_INCONCLUSIVE;
        config->verdict = MAX(config->verdict, measure->verdict);
    }
    FOR_CHANGES (change, config) {
        MeasureComparison *measure = config_measure(config, change->measure);
        if (measure)
            measure->verdict = MAX(measure->verdict, change->verdict);
        unsettled |= change->verdict == VERDICT_INCONCLUSIVE;
        config->verdict = MAX(config->verdict, change->verdict);
    }
    return unsettled;
}

void comparison_update(Comparison *comparison)
{
    bool compared_any = false;
    comparison->verdict = comparison->failure ? VERDICT_FAILED : VERDICT_UNCHANGED;
    comparison->unsettled = comparison->incomplete;
    FOR_CONFIGS (config, comparison) {
        comparison->unsettled |= update_config(config);
        comparison->verdict = MAX(comparison->verdict, config->verdict);
        compared_any |= config->stopped < config->instances;
    }
    comparison->unsettled |= !compared_any;
    if (comparison->unsettled)
        comparison->verdict = MAX(comparison->verdict, VERDICT_INCONCLUSIVE);
}

static bool is_named(const char *measure, const char *const *names)
{
    bool counts_nodes = g_str_equal(measure, "expanded") || g_str_equal(measure, "generated");
    for (; *names; names++)
        if (same_name(measure_named(*names), measure) || same_name(*names, "all") ||
            (counts_nodes && same_name(*names, "nodes")))
            return true;
    return false;
}

static bool accept(Verdict *verdict, const char *measure, const char *const *names, const ConfigComparison *later)
{
    bool accepted = *verdict == VERDICT_REGRESSED && is_named(measure, names);
    const MeasureComparison *since = config_measure(later, measure);
    accepted &= !since || since->verdict != VERDICT_REGRESSED;
    if (later)
        FOR_CHANGES (change, later)
            accepted &= change->measure != measure || change->verdict != VERDICT_REGRESSED;
    *verdict = accepted ? VERDICT_ACCEPTED : *verdict;
    return accepted;
}

bool comparison_accept(Comparison *comparison, const char *const *measures, const Comparison *later)
{
    bool any = false;
    FOR_CONFIGS (config, comparison) {
        const ConfigComparison *since = comparison_find(later, config->full_name);
        FOR_MEASURES (measure, config)
            any |= accept(&measure->ratio.verdict, measure->name, measures, since);
        FOR_CHANGES (change, config)
            if (!change->runs[SIDE_NEW] || !run_failed(change->runs[SIDE_NEW]))
                any |= accept(&change->verdict, change->measure, measures, since);
    }
    comparison_update(comparison);
    return any;
}

static bool is_given(const Comparison *comparison, const char *name)
{
    FOR_CONFIGS (config, comparison) {
        const MeasureComparison *measure = config_measure(config, name);
        if (measure && (measure->compared || measure->note))
            return true;
    }
    return false;
}

const char *comparison_missing_measure(const Comparison *comparison)
{
    FOR_CONFIGS (config, comparison)
        FOR_MEASURES (measure, config)
            if (config->chosen_gate && status_verdict(config) == VERDICT_UNCHANGED &&
                config->stopped < config->instances && measure->gated && !g_str_equal(measure->name, "cost") &&
                !is_given(comparison, measure->name))
                return measure->name;
    return NULL;
}
