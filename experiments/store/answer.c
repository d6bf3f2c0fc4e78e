#include "store/answer.h"

#include <math.h>

#include "base/digest.h"
#include "base/machine.h"
#include "store/columns.h"

static json_t *time_json(double seconds)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc((gint64)seconds);
    g_autofree char *whole = g_date_time_format(time, "%Y-%m-%dT%H:%M:%S");
    return json_sprintf("%s.%03dZ", whole, (int)(fmod(seconds, 1) * 1000));
}

json_t *answer_json(const SearchSetup *setup, const Limits *limits, const Run *run)
{
    const Instances *instances = setup->instances;
    const Instance *instance = setup->instance;
    const InstanceSet *set = set_of(instances, instance);
    g_autoptr(PlanConfig) config = plan_config_new(&setup->config, NULL, instances->engine);
    g_autofree char *machine = machine_name(this_machine());
    g_autofree char *name = set->file ? instance_name(instances, instance) : NULL;
    json_t *domain_options = option_lines_json(instances->domain, instance->options, true);
    json_object_update_new(domain_options, json_loads(config->domain_options, 0, NULL));
    const struct {
        const char *column;
        json_t *value; /* json_string gives NULL for NULL */
    } values[] = {
        {"started_at", time_json(run->started_at)},
        {"revision", json_string(config->origin.revision)},
        {"build", json_string(config->origin.build)},
        {"machine", json_string(machine)},
        {"domain", json_string(instances->domain->name)},
        {"instance_set", json_string(set->file ? set->label : NULL)},
        {"instance", json_string(name)},
        {"problem", json_string(instance->content->text)},
        {"domain_options", domain_options},
        {"problem_hash", json_string(format_digest(instance->hash).text)},
        {"algorithm", json_string(config->algorithm)},
        {"heuristic", json_string(config->heuristic)},
        {"weight", number_json(config->weight)},
        {"options", json_loads(config->options, 0, NULL)},
        {"config", json_string(config->name)},
        {"optimal", number_json(instance->optimal)},
        {"time_limit", limits->seconds > 0 ? number_json(limits->seconds) : NULL},
        {"memory_limit", limits->bytes ? json_integer((int64_t)limits->bytes) : NULL},
        {"node_limit", limits->nodes ? json_integer((int64_t)limits->nodes) : NULL},
        {"dirty", json_integer(config->origin.dirty)},
        {"compiler", json_string(config->origin.compiler)},
        {"flags", json_string(config->origin.flags)},
    };
    json_t *answer = json_object();
    for (const ResultColumn *column = result_columns(); column->name; column++)
        json_object_set_new(answer, column->name, column->field ? run_field_json(run, column->field) : json_null());
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i].value)
            json_object_set_new(answer, values[i].column, values[i].value);
    if (run->metrics)
        json_object_update_missing(answer, run->metrics);
    return answer;
}
