#include "solvers/catalog.h"

#include "core/registry.h"

static json_t *option_json(const Option *option)
{
    static const char *const types[] = {
        [OPTION_FLAG] = "flag",     [OPTION_INTEGER] = "integer", [OPTION_DECIMAL] = "decimal",
        [OPTION_CHOICE] = "choice", [OPTION_TEXT] = "text",       [OPTION_FILE] = "file"};
    json_t *default_value = option->default_for ? json_null() : setting_json(setting_of(&(Settings){0}, option));
    json_t *object = json_pack("{ss ss so ss}", "name", option->name, "type", types[option->type], "default",
                               default_value, "help", option->help);
    if (option->type == OPTION_CHOICE) {
        json_t *choices = json_array();
        for (const char *const *choice = option->choices; *choice; choice++)
            json_array_append_new(choices, json_string(*choice));
        json_object_set_new(object, "choices", choices);
    } else if (option->type == OPTION_INTEGER || option->type == OPTION_DECIMAL) {
        json_object_set_new(object, "least", setting_json((Setting){option, "", option->min}));
        json_object_set_new(object, "most", setting_json((Setting){option, "", option->max}));
    }
    return object;
}

static json_t *options_json(const Option *const *options)
{
    json_t *array = json_array();
    for (; options && *options; options++)
        json_array_append_new(array, option_json(*options));
    return array;
}

json_t *catalog_common_options(void)
{
    return json_pack("[o]", option_json(&implementation_option));
}

json_t *catalog_algorithms(const Domain *domain)
{
    json_t *array = json_array();
    for (const Algorithm *const *row = all_algorithms; *row; row++)
        if (!domain || algorithm_fits(*row, domain))
            json_array_append_new(array, json_pack("{ss ss sb sb so}", "name", (*row)->name, "help", (*row)->help,
                                                   "uses_heuristic", (*row)->uses_heuristic, "uses_weight",
                                                   (*row)->uses_weight, "options",
                                                   options_json(algorithm_options(*row, domain).items)));
    return array;
}

static json_t *heuristic_json(const Heuristic *heuristic)
{
    static const char *const qualities[] = {[QUALITY_UNKNOWN] = "no promise",
                                            [QUALITY_OVERESTIMATES] = "overestimates",
                                            [QUALITY_ADMISSIBLE] = "admissible",
                                            [QUALITY_CONSISTENT] = "consistent"};
    return json_pack("{ss ss ss so}", "name", heuristic->name, "help", heuristic->help, "quality",
                     heuristic->quality_for ? "depends" : qualities[heuristic->quality], "options",
                     options_json(heuristic->options));
}

static json_t *sets_json(const Generator *generator)
{
    const struct {
        const char *name;
        bool offered;
    } kinds[] = {{"random", generator->draw},
                 {"depth", generator->takes & TAKES_DEPTH},
                 {"walk", generator->takes & TAKES_WALK},
                 {"all", generator->nth},
                 {"file", true}};
    json_t *array = json_array();
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i].offered)
            json_array_append_new(array, json_string(kinds[i].name));
    return array;
}

json_t *catalog_domain(const Domain *domain)
{
    json_t *heuristics = json_pack("[o]", heuristic_json(&zero_heuristic)), *algorithms = json_array();
    json_t *extended = json_array();
    for (const Heuristic *const *row = domain->heuristics; row && *row; row++)
        json_array_append_new(heuristics, heuristic_json(*row));
    for (const Algorithm *const *row = all_algorithms; *row; row++) {
        if (!algorithm_fits(*row, domain))
            continue;
        json_array_append_new(algorithms, json_string((*row)->name));
        if ((*row)->added_options && (*row)->added_options(domain))
            json_array_append_new(extended, json_pack("{ss ss so}", "name", (*row)->name, "help", (*row)->help,
                                                      "options", options_json((*row)->added_options(domain))));
    }
    return json_pack("{ss ss ss ss ss so so so so so}", "name", domain->name, "help", domain->help, "problem",
                     domain->problem_help, "solution", domain->solution_help, "example", domain->example, "sets",
                     sets_json(&domain->generator), "options", options_json(domain->options), "heuristics", heuristics,
                     "algorithms", algorithms, "algorithm_options", extended);
}
