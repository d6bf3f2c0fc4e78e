#include "solvers/question.h"

#include "base/units.h"
#include "core/registry.h"
#include "core/request.h"
#include "domains/seeded.h"
#include "solvers/guard.h"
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

static bool read_problem(Instances *instances, const Asked *asked, GError **error)
{
    DomainChoice choice = {.overrides = true, .pasted = asked->pasted};
    Error cause;
    for (const char *const *option = asked->options; option && *option; option++)
        if (!g_utf8_validate(*option, -1, NULL))
            return refuse(error, "the option %.80s is not UTF-8 text", *option);
    if (!request_domain_options(instances->domain, asked->options, &choice.options, &cause))
        return pass_on(error, (Place){0}, &cause);
    for (int i = 0; i < choice.options.count; i++)
        if (choice.options.items[i].option->type == OPTION_FILE && !asked->may_use_files && !asked->pasted)
            return refuse(error, "%s names a file, which is not allowed here; put its content in the problem",
                          choice.options.items[i].option->name);
    const char *problem = asked->problem ? asked->problem : instances->domain->example;
    bool is_file = asked->may_use_files &&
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
    if (!asked->problem && (asked->draws || shapes_problem(&choice.options)) && instances->domain->generator.draw)
        return listing_draw(&listing, &recipe, asked->seed, 1, (Place){0}, error);
    if (is_file && asked->draws) {
        listing.base_only = true;
        if (!listing_add_file(&listing, problem, (Place){0}, error) ||
            !(recipe.base = listing_model(&listing, listing.base, error)))
            return false;
        listing.base_only = false;
        return listing_draw(&listing, &recipe, asked->seed, 1, (Place){0}, error);
    }
    if (is_file)
        return listing_add_file(&listing, problem, (Place){0}, error);
    if (!g_utf8_validate(problem, -1, NULL))
        return refuse(error, "the problem is not UTF-8 text");
    if (listing_add_inline(&listing, &(Entry){.problem = problem, .place = {"problem", 1, 1}}, error))
        return true;
    if (asked->problem || *problem)
        return false;
    g_clear_error(error); /* it is about an empty text, which the user never wrote */
    return refuse(error, "%s has no example of a problem, so give one after its name", instances->domain->name);
}

static const Instance *pick_instance(const Instances *instances, const Asked *asked, GError **error)
{
    guint count = instances->items->len;
    int64_t number = 1;
    for (guint i = 0; asked->instance && i < count; i++) {
        g_autofree char *name = instance_name(instances, instance_at(instances, i));
        if (g_str_equal(name, asked->instance))
            return instance_at(instances, i);
    }
    if (asked->instance ? parse_decimal(asked->instance, 0, &number) && number >= 1 && number <= count : count == 1)
        return instance_at(instances, (guint)number - 1);
    if (asked->instance)
        refuse(error, "none of the %s problems has the name or number \"%.80s\"", format_count(count).text,
               asked->instance);
    else
        refuse(error,
               "%.200s holds %s problems; pick one with --instance NAME, or solve them all with `run SPEC --instances "
               "FILE`%s",
               asked->problem, format_count(count).text,
               count == 2 && option_find(instances->domain->options, "pairs")
                   ? ". If the second is the goal of the first, add -o pairs=true"
                   : "");
    return NULL;
}

static bool configure(Question *question, const Request *request, Error *error)
{
    ProblemLoader *loader = &question->loader;
    const Model *model = loader_load(loader, question->instance, error);
    if (!model || !(question->problem =
                        request_resolve(loader->engine, model, &loader->settings, request, &question->config, error)))
        return false;
    question->chosen = !request->algorithm || (question->config.heuristic && !request->heuristic);
    return config_compile(question->problem, &question->config, error);
}

static bool load_parts(const Asked *asked, Config *parts, GError **error)
{
    const char *names[] = {asked->domain, asked->algorithm, asked->heuristic};
    const char *kinds[] = {"domain", "algorithm", "heuristic"};
    for (size_t i = 0; i < COUNT_OF(names) && !asked->may_use_files; i++)
        if (names[i] && names_user_file(names[i]))
            return refuse(error, "unknown %s \"%.80s\"; a file is not allowed here", kinds[i], names[i]);
    return (parts->domain = domain_load(asked->domain, NULL, (Place){0}, error)) != NULL &&
           (!asked->algorithm ||
            (parts->algorithm = algorithm_load(parts->domain, asked->algorithm, NULL, (Place){0}, error)) != NULL) &&
           (!asked->heuristic ||
            (parts->heuristic = heuristic_load(parts->domain, asked->heuristic, NULL, (Place){0}, error)) != NULL);
}

Question *question_new(const Asked *asked, Engine *engine, GError **error)
{
    Config parts = {0};
    if (!load_parts(asked, &parts, error))
        return NULL;
    g_autoptr(Question) question = g_new(Question, 1);
    *question = (Question){.instances = instances_new(parts.domain, engine),
                           .loader = {.engine = engine, .domain = parts.domain},
                           .options = g_strdupv((char **)asked->options)};
    g_auto(Guard) guard = guard_domain(parts.domain, engine);
    if (!read_problem(question->instances, asked, error) ||
        !(question->instance = pick_instance(question->instances, asked, error)))
        return NULL;
    Error cause;
    Request request = {parts.algorithm, parts.heuristic, asked->weight, (const char *const *)question->options};
    if (configure(question, &request, &cause))
        return g_steal_pointer(&question);
    pass_on(error, (Place){0}, &cause);
    return NULL;
}

void question_free(Question *question)
{
    problem_free(question->problem);
    loader_clear(&question->loader);
    arena_free_owner(question->instances);
    g_strfreev(question->options);
    g_free(question);
}
