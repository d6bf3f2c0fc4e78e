#include "solvers/setup.h"

#include "base/units.h"
#include "core/request.h"
#include "domains/seeded.h"
#include "solvers/crash_handler.h"
#include "solvers/user_code.h"

/* One word that ends in a dot and a few letters, which no domain's inline form does. */
static bool looks_like_a_file(const char *problem)
{
    return g_regex_match_simple("^[^\\n,;]*[^\\n,;./#]\\.[a-z][a-z0-9]{1,4}$", problem, G_REGEX_RAW, 0);
}

/* Whether the domain's example may not fit these options. */
static bool shapes_problem(const Settings *options)
{
    bool shapes = false;
    for (int i = 0; i < options->count; i++)
        shapes |= options->items[i].option->role != ROLE_SEARCH;
    return shapes;
}

static bool read_problem(Instances *instances, const SetupArguments *arguments, GError **error)
{
    DomainChoice choice = {.overrides = true, .pasted = arguments->pasted};
    Error cause;
    for (const char *const *option = arguments->options; option && *option; option++)
        if (!g_utf8_validate(*option, -1, NULL))
            return refuse(error, "the option %.80s is not UTF-8 text", *option);
    if (!request_domain_options(instances->domain, arguments->options, &choice.options, &cause))
        return pass_on(error, (Place){0}, &cause);
    for (int i = 0; i < choice.options.count; i++)
        if (choice.options.items[i].option->type == OPTION_FILE && !arguments->may_use_files && !arguments->pasted)
            return refuse(error, "%s names a file, which is not allowed here; put its content in the problem",
                          choice.options.items[i].option->name);
    const char *problem = arguments->problem ? arguments->problem : instances->domain->example;
    bool is_file = arguments->may_use_files &&
                   ((g_file_test(problem, G_FILE_TEST_EXISTS) && !g_file_test(problem, G_FILE_TEST_IS_DIR)) ||
                    looks_like_a_file(problem));
    g_autofree char *label = is_file ? g_path_get_basename(problem) : g_strdup("list");
    instances_open_set(instances, (InstanceSet){.label = label,
                                                .method = is_file ? "file" : "list",
                                                .file = is_file ? (char *)problem : NULL,
                                                .seed = -1,
                                                .depth = -1});
    g_auto(Listing) listing = {.instances = instances, .choice = &choice};
    Recipe recipe = {
        .domain = instances->domain, .engine = instances->engine, .options = choice.options, .depth = -1, .walk = -1};
    if (!arguments->problem && (arguments->draws || shapes_problem(&choice.options)) &&
        instances->domain->generator.draw)
        return listing_draw(&listing, &recipe, arguments->seed, 1, (Place){0}, error);
    if (is_file && arguments->draws) {
        listing.base_only = true;
        if (!listing_add_file(&listing, problem, (Place){0}, error) ||
            !(recipe.base = listing_model(&listing, listing.base, error)))
            return false;
        listing.base_only = false;
        return listing_draw(&listing, &recipe, arguments->seed, 1, (Place){0}, error);
    }
    if (is_file)
        return listing_add_file(&listing, problem, (Place){0}, error);
    if (!g_utf8_validate(problem, -1, NULL))
        return refuse(error, "the problem is not UTF-8 text");
    if (!arguments->problem && !*problem)
        return refuse(error, "%s has no example of a problem, so give one after its name", instances->domain->name);
    return listing_add_inline(&listing, &(Entry){.problem = problem, .place = {"problem", 1, 1}}, error);
}

static const Instance *pick_instance(const Instances *instances, const SetupArguments *arguments, GError **error)
{
    guint count = instances->items->len;
    int64_t number = 1;
    for (guint i = 0; arguments->instance && i < count; i++) {
        g_autofree char *name = instance_name(instances, instance_at(instances, i));
        if (g_str_equal(name, arguments->instance))
            return instance_at(instances, i);
    }
    if (arguments->instance ? parse_decimal(arguments->instance, 0, &number) && number >= 1 && number <= count
                            : count == 1)
        return instance_at(instances, (guint)number - 1);
    if (arguments->instance)
        refuse(error, "none of the %s problems has the name or number \"%.80s\"", format_count(count).text,
               arguments->instance);
    else
        refuse(error,
               "%.200s holds %s problems; pick one with --instance NAME, or solve them all with `run SPEC --instances "
               "FILE`%s",
               arguments->problem, format_count(count).text,
               count == 2 && option_find(instances->domain->options, "pairs")
                   ? ". If the second is the goal of the first, add -o pairs=true"
                   : "");
    return NULL;
}

static bool configure(SearchSetup *setup, const Request *request, Error *error)
{
    ProblemLoader *loader = &setup->loader;
    const Model *model = loader_load(loader, setup->instance, error);
    if (!model ||
        !(setup->problem = request_resolve(loader->engine, model, &loader->settings, request, &setup->config, error)))
        return false;
    setup->chosen = !request->algorithm || (setup->config.heuristic && !request->heuristic);
    return config_compile(setup->problem, &setup->config, error);
}

static bool load_parts(const SetupArguments *arguments, Config *parts, GError **error)
{
    const char *names[] = {arguments->domain, arguments->algorithm, arguments->heuristic};
    const char *kinds[] = {"domain", "algorithm", "heuristic"};
    for (size_t i = 0; i < COUNT_OF(names) && !arguments->may_use_files; i++)
        if (names[i] && names_user_file(names[i]))
            return refuse(error, "unknown %s \"%.80s\"; a file is not allowed here", kinds[i], names[i]);
    return (parts->domain = domain_load(arguments->domain, NULL, (Place){0}, error)) != NULL &&
           (!arguments->algorithm || (parts->algorithm = algorithm_load(parts->domain, arguments->algorithm, NULL,
                                                                        (Place){0}, error)) != NULL) &&
           (!arguments->heuristic ||
            (parts->heuristic = heuristic_load(parts->domain, arguments->heuristic, NULL, (Place){0}, error)) != NULL);
}

SearchSetup *setup_new(const SetupArguments *arguments, Engine *engine, GError **error)
{
    Config parts = {0};
    if (!load_parts(arguments, &parts, error))
        return NULL;
    g_autoptr(SearchSetup) setup = g_new(SearchSetup, 1);
    *setup = (SearchSetup){.instances = instances_new(parts.domain, engine),
                           .loader = {.engine = engine, .domain = parts.domain},
                           .options = g_strdupv((char **)arguments->options)};
    g_auto(CrashHandler) handler = crash_handler_for_domain(parts.domain, engine);
    if (!read_problem(setup->instances, arguments, error) ||
        !(setup->instance = pick_instance(setup->instances, arguments, error)))
        return NULL;
    Error cause;
    Request request = {parts.algorithm, parts.heuristic, arguments->weight, (const char *const *)setup->options};
    if (configure(setup, &request, &cause))
        return g_steal_pointer(&setup);
    pass_on(error, (Place){0}, &cause);
    return NULL;
}

void setup_free(SearchSetup *setup)
{
    problem_free(setup->problem);
    loader_clear(&setup->loader);
    arena_free_owner(setup->instances);
    g_strfreev(setup->options);
    g_free(setup);
}
