/* The measures of a study, and their values. */
#include "analysis/study.h"
#include "base/each.h"
#include "base/translate.h"

#define MEASURE_INFO(name, type, help, ID, quantity, log, heading, phrase)                                             \
    {MEASURE_##ID, #name, heading, phrase, QUANTITY_##quantity, log, .needs = NEEDS_SOLVED},

void study_add_measures(Study *study)
{
    MeasureInfo rows[] = {ALL_MEASURES(MEASURE_INFO)};
    rows[MEASURE_COST].needs = rows[MEASURE_LENGTH].needs = rows[MEASURE_EXCESS].needs = NEEDS_SOLUTION;
    rows[MEASURE_SUCCESS].needs = NEEDS_RUN;
    if (study->plan->game) {
        rows[MEASURE_COST].heading = N_("Value");
        rows[MEASURE_COST].phrase = N_("value of the position");
    }
    for (MeasureInfo *row = rows; row < rows + MEASURE_COUNT; row++) {
        row->grows = (int)row->id < STORED_MEASURES && row->needs == NEEDS_SOLVED && row->id != MEASURE_INITIAL_H;
        g_ptr_array_add(study->measures, g_memdup2(row, sizeof *row));
    }
}

static bool ends_in_word(const char *name, const char *word)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    size_t before = strlen(lower) - strlen(word);
    return g_str_has_suffix(lower, word) && !strpbrk(lower, "/*") && (before == 0 || strchr("_ ", lower[before - 1]));
}

Quantity quantity_of_name(const char *name)
{
    return ends_in_word(name, "seconds") ? QUANTITY_SECONDS
           : ends_in_word(name, "bytes") ? QUANTITY_BYTES
           : ends_in_word(name, "ratio") ? QUANTITY_RATIO
                                         : QUANTITY_NUMBER;
}

MeasureInfo *study_measure_named(const Study *study, const char *name)
{
    FOR_POINTERS (MeasureInfo, known, study->measures)
        if (g_str_equal(known->name, name))
            return known;
    name = latest_keep(study->plan, name);
    MeasureInfo *metric = g_new(MeasureInfo, 1);
    *metric = (MeasureInfo){MEASURE_COUNT, name, name, name, quantity_of_name(name), .least = NAN, .most = NAN};
    metric->grows = g_str_equal(name, "instructions");
    g_ptr_array_add(study->measures, metric);
    return metric;
}

double study_derived_value(const Study *study, size_t instance, int config, const MeasureInfo *measure)
{
    if (!measure->given)
        return NAN;
    if (measure->spool)
        return spool_at(measure->spool, (size_t)config, instance);
    if (measure->id == MEASURE_BRANCHING)
        return effective_branching(study_cell(study, instance, config, MEASURE_GENERATED),
                                   study_cell(study, instance, config, MEASURE_LENGTH));
    if (measure->id == MEASURE_SUCCESS)
        return study_cell(study, instance, config, CELL_SUCCESS);
    double cost = study_cell(study, instance, config, MEASURE_COST),
           optimum = study_fact(study, instance, FACT_OPTIMUM);
    return fabs(cost - optimum) <= 1e-9 * optimum ? 0 : optimum > 0 ? cost / optimum - 1 : NAN;
}

double study_lower_bound(const Study *study, size_t instance, int config, const MeasureInfo *measure)
{
    bool bounded = measure->grows && is_stopped(study_status(study, instance, config));
    return bounded ? study_value(study, instance, config, measure) : NAN;
}
