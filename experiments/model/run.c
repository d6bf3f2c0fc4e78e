#include "model/run.h"

#include <math.h>

#define UNKNOWN_Real NAN
#define UNKNOWN_Count (-1)
#define UNKNOWN_Status SL_INVALID
#define UNKNOWN_Text NULL
#define UNKNOWN_Name NULL
#define UNKNOWN_Json NULL

#define FIELD_ROW(name, type, help) {#name, FIELD_##type, offsetof(Run, name), help},
#define MEASURE_ROW(name, type, help, ...) FIELD_ROW(name, type, help)
#define MEASURE_NAME(name, ...) #name,
#define UNKNOWN_FIELD(name, type, ...) .name = UNKNOWN_##type,

const Run blank_run = {.iterations = 1, RUN_FIELDS(UNKNOWN_FIELD, UNKNOWN_FIELD)};
const RunField run_fields[] = {RUN_FIELDS(FIELD_ROW, MEASURE_ROW){0}};
static const RunField stored_measures[] = {RUN_FIELDS(SKIP_ROW, MEASURE_ROW)};
const char *const measure_names[] = {ALL_MEASURES(MEASURE_NAME) NULL};

Run run_new(sl_status status)
{
    Run run = blank_run;
    run.status = status;
    run.started_at = (double)g_get_real_time() / G_USEC_PER_SEC;
    return run;
}

void run_clear(Run *run)
{
    FOR_RUN_FIELDS (field)
        if (field->type == FIELD_Text)
            g_clear_pointer(&RUN_FIELD(run, field, Text), g_free);
        else if (field->type == FIELD_Json)
            g_clear_pointer(&RUN_FIELD(run, field, Json), json_decref);
}

GArray *run_array_new(void)
{
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(Run));
    g_array_set_clear_func(runs, (GDestroyNotify)run_clear);
    return runs;
}

double run_value(const Run *run, Measure measure)
{
    g_assert((int)measure < STORED_MEASURES);
    const RunField *field = &stored_measures[measure];
    if (field->type == FIELD_Real)
        return RUN_FIELD(run, field, Real);
    return RUN_FIELD(run, field, Count) < 0 ? NAN : (double)RUN_FIELD(run, field, Count);
}

double run_number(const Run *run, const char *name)
{
    for (int measure = 0; measure < STORED_MEASURES; measure++)
        if (g_str_equal(name, measure_names[measure]))
            return run_value(run, (Measure)measure);
    return json_number_at(run->metrics, name);
}

static json_t *count_json(int64_t count)
{
    return count < 0 ? json_null() : json_integer(count);
}

void run_set_metric(Run *run, const char *name, double value)
{
    if (!isfinite(value))
        return;
    if (!run->metrics)
        run->metrics = json_object();
    json_object_set_new(run->metrics, name, number_json(value));
}

void run_add_solution(Run *run, Improvement improvement)
{
    if (!run->solutions)
        run->solutions = json_array();
    json_array_append_new(run->solutions,
                          json_pack("{so so so}", "seconds", number_json(improvement.seconds), "expanded",
                                    count_json(improvement.expanded), "cost", number_json(improvement.cost)));
}

Improvement run_solution(const Run *run, size_t index)
{
    const json_t *one = json_array_get(run->solutions, index), *expanded = json_object_get(one, "expanded");
    return (Improvement){json_number_at(one, "seconds"), json_is_integer(expanded) ? json_integer_value(expanded) : -1,
                         json_number_at(one, "cost")};
}

json_t *run_field_json(const Run *run, const RunField *field)
{
    if (field->type == FIELD_Real)
        return number_json(RUN_FIELD(run, field, Real));
    if (field->type == FIELD_Count)
        return count_json(RUN_FIELD(run, field, Count));
    g_autofree char *text = field->type == FIELD_Json ? NULL : run_field_text(run, field);
    json_t *value = field->type == FIELD_Json ? json_incref(RUN_FIELD(run, field, Json)) : json_string(text);
    return value ? value : json_null();
}

char *run_field_text(const Run *run, const RunField *field)
{
    if (field->type == FIELD_Json)
        return RUN_FIELD(run, field, Json) ? json_dumps(RUN_FIELD(run, field, Json), JSON_COMPACT) : NULL;
    return g_strdup(field->type == FIELD_Status ? sl_status_name(RUN_FIELD(run, field, Status))
                    : field->type == FIELD_Name ? RUN_FIELD(run, field, Name)
                                                : RUN_FIELD(run, field, Text));
}

static sl_status status_named(const char *name)
{
    for (sl_status status = SL_SOLVED; status <= SL_BAD_INPUT; status++)
        if (g_strcmp0(name, sl_status_name(status)) == 0)
            return status;
    return SL_INVALID;
}

void run_field_parse(Run *run, const RunField *field, const char *text)
{
    if (field->type == FIELD_Status)
        RUN_FIELD(run, field, Status) = status_named(text);
    else if (field->type == FIELD_Json)
        RUN_FIELD(run, field, Json) = text ? json_loads(text, 0, NULL) : NULL;
    else if (field->type == FIELD_Name)
        RUN_FIELD(run, field, Name) = g_intern_string(text);
    else
        RUN_FIELD(run, field, Text) = g_strdup(text);
}
