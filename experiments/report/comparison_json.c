#include <math.h>

#include "base/privacy.h"
#include "report/comparison.h"

static json_t *sides_json(const double values[2])
{
    return json_pack("{so so}", "base", number_json(values[SIDE_BASE]), "new", number_json(values[SIDE_NEW]));
}

json_t *texts_json(const GPtrArray *texts)
{
    json_t *array = json_array();
    FOR_POINTERS (char, text, texts)
        json_array_append_new(array, json_string(text));
    return array;
}

static json_t *change_json(const Change *change)
{
    const Run *base = change->runs[SIDE_BASE], *next = change->runs[SIDE_NEW];
    g_autofree char *why = message_in_public(change->why);
    json_t *object = json_pack("{ss? ss ss ss?}", "instance", next ? next->instance : NULL, "column", change->measure,
                               "verdict", verdict_names[change->verdict], "note", why);
    json_object_update_new(
        object, next && g_str_equal(change->measure, STATUS)
                    ? json_pack("{ss ss}", "base", sl_status_name(base->status), "new", sl_status_name(next->status))
                    : sides_json(change->value));
    return object;
}

static json_t *measure_json(const ConfigComparison *config, const MeasureComparison *measure)
{
    const Ratio *ratio = &measure->ratio;
    json_t *object =
        json_pack("{ss? ss?}", "verdict", measure->compared && measure->gated ? verdict_names[measure->verdict] : NULL,
                  "note", measure->note);
    json_object_update_new(object, sides_json(measure->value));
    if (measure->compared && measure_is_noisy(measure->name))
        json_object_update_new(object,
                               json_pack("{ss so so so si so sb}", "column", measure->column, "ratio",
                                         number_json(ratio->estimate), "low", number_json(ratio->low), "high",
                                         number_json(ratio->high), "repeats", ratio->repeats, "repeats_needed",
                                         ratio->repeats_needed ? json_integer(ratio->repeats_needed) : json_null(),
                                         "interleaved", config->interleaved));
    return object;
}

static json_t *name_json(const Conditions *conditions)
{
    return json_pack("{ss? ss}", "experiment", conditions->experiment, "config", conditions->config);
}

static json_t *config_json(const ConfigComparison *config)
{
    json_t *changes = json_array(), *measures = json_object(), *object = name_json(config->conditions[SIDE_NEW]);
    FOR_CHANGES (change, config)
        json_array_append_new(changes, change_json(change));
    FOR_MEASURES (measure, config)
        json_object_set_new(measures, measure->name, measure_json(config, measure));
    Verdict least = config->stopped < config->instances ? VERDICT_UNCHANGED : VERDICT_INCONCLUSIVE;
    json_object_update_new(
        object,
        json_pack("{ss si si si si sb sO sO sO so so}", "verdict", verdict_names[MAX(config->verdict, least)],
                  "instances", config->instances - config->stopped, "unfinished", config->stopped, "only_in_base",
                  config->only_in[SIDE_BASE], "only_in_new", config->only_in[SIDE_NEW], "same_code", config->same_code,
                  "expanded", json_object_get(measures, "expanded"), "time", json_object_get(measures, "seconds"),
                  "memory", json_object_get(measures, "peak_bytes"), "measures", measures, "changes", changes));
    return object;
}

json_t *comparison_json(const Comparison *comparison, const char *const names[2])
{
    json_t *configs = json_array(), *only_in[2] = {json_array(), json_array()};
    double threshold = NAN;
    FOR_CONFIGS (config, comparison) {
        const MeasureComparison *time = config_measure(config, "seconds");
        threshold = time->gated ? fmax(threshold, time->rule.threshold[GATE_MEAN]) : threshold;
        json_array_append_new(configs, config_json(config));
    }
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        FOR_POINTERS (Conditions, conditions, comparison->only_in[side])
            json_array_append_new(only_in[side], name_json(conditions));
    g_autofree char *base = g_utf8_make_valid(names[SIDE_BASE], -1), *next = g_utf8_make_valid(names[SIDE_NEW], -1);
    return json_pack("{ss ss ss so so so so so}", "verdict", verdict_names[comparison->verdict], "base", base, "new",
                     next, "threshold", number_json(threshold), "configs", configs, "only_in_base", only_in[SIDE_BASE],
                     "only_in_new", only_in[SIDE_NEW], "notes", texts_json(comparison->notes));
}
