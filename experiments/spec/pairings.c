/* Each configuration is tried on the instances before anything runs. That also settles which code runs it, since times
 * compare methods only when those run on the same code. */
#include "base/each.h"
#include "base/files.h"
#include "core/implementation.h"
#include "domains/any/any.h"
#include "model/placeholders.h"
#include "solvers/user_code.h"
#include "spec/axes.h"

/* The Names of the implementations that are left: for each family of algorithms, and for each PlanConfig that asks for
 * its own fastest. */
typedef GHashTable Candidates;

/* The configuration's own option comes before the spec's key. */
static const char *wanted_implementation(const Plan *plan, const Config *config)
{
    const Node *key = node_get(plan->tree->root, implementation_option.name);
    return key && !setting_given(&config->options, implementation_option.name)
               ? node_item(node_item(key, 0), 0)->text
               : setting_text(&config->options, &implementation_option);
}

static void *group_of(const PlanConfig *planned, const char *wanted)
{
    const Algorithm *algorithm = planned->config.algorithm;
    return same_name(wanted, IMPLEMENTATION_SAME)
               ? (void *)g_intern_string(algorithm->family ? algorithm->family : algorithm->name)
               : (void *)planned;
}

/* Drops those that cannot run this configuration on this problem. Fails if the spec asks for one of them by name. */
static bool candidates_narrow(Candidates *candidates, const Plan *plan, const PlanConfig *planned,
                              const Problem *problem, Error *error)
{
    const char *wanted = wanted_implementation(plan, &planned->config);
    const bool fastest = same_name(wanted, IMPLEMENTATION_FASTEST);
    if (!fastest && !same_name(wanted, IMPLEMENTATION_SAME))
        return implementation_check(problem, &planned->config, plan->limits, wanted, error);
    Names own, *left = g_hash_table_lookup(candidates, group_of(planned, wanted));
    implementations_list(problem, &planned->config, plan->limits, &own);
    own.count = fastest ? 1 : own.count;
    if (left)
        implementations_keep(left, &own);
    else
        g_hash_table_insert(candidates, group_of(planned, wanted), g_memdup2(&own, sizeof own));
    return true;
}

/* Gives each built-in configuration its implementation, which becomes a part of its identity. */
static void candidates_settle(Candidates *candidates, Plan *plan)
{
    FOR_POINTERS (PlanConfig, planned, plan->configs) {
        if (planned->outside) {
            planned->config.implementation = IMPLEMENTATION_OUTSIDE;
            continue;
        }
        const char *wanted = wanted_implementation(plan, &planned->config);
        const Names *left = g_hash_table_lookup(candidates, group_of(planned, wanted));
        /* None is left when the fastest differs from one instance to another. */
        g_autofree char *name = g_ascii_strdown(left && left->count > 0 ? left->items[0] : wanted, -1);
        planned->config.implementation = g_intern_string(name);
        plan_config_identify(plan, planned, planned->identity);
    }
}

/* Where the spec gave the option that the engine blames, if it is the domain's; else the configuration's place. */
static Place place_of_fault(const Plan *plan, const PlanConfig *config, const Error *cause)
{
    const Node *value =
        cause->option ? node_get(node_item(node_get(plan->tree->root, "domain"), 0), cause->option) : NULL;
    return value ? value->place : config->place;
}

/* Whether the problem can reach the solver in the way that its command asks for. */
static bool check_problem_can_be_passed(const Plan *plan, const Instance *instance, const Outside *outside,
                                        const Settings *options, Error *error)
{
    const char *file = any_file_of(plan->domain, options);
    g_autofree char *path = file ? path_from(plan->folder, file) : NULL;
    if (path && outside_uses(outside, "problem_file"))
        sources_digest(plan->sources, path, true);
    if (any_is_binary(plan->domain, options) && outside_uses(outside, "problem"))
        return fail(error, "the file is not UTF-8 text; pass it as {problem_file}");
    return instance->content->length <= ARGUMENT_BYTES_MAX || !placeholders_use(outside->words, "problem") ||
           fail(error, "the problem is too long for one argument; use {problem_file} or `stdin`");
}

static bool check_pairing(const Plan *plan, ProblemLoader *loader, const Instance *instance, const PlanConfig *planned,
                          Candidates *candidates, GError **error)
{
    Config config = planned->config;
    Error cause;
    Problem *problem = loader_make_problem(loader, instance, &config.options, &cause);
    bool fits = problem && config_check(&config, problem, &cause) &&
                (planned->outside || candidates_narrow(candidates, plan, planned, problem, &cause)) &&
                config_compile(problem, &config, &cause);
    problem_free(problem);
    if (fits && planned->outside)
        fits = check_problem_can_be_passed(plan, instance, planned->outside, &config.options, &cause);
    if (fits)
        return true;
    g_autofree char *name = instance_name(plan->instances, instance);
    error_append(&cause, " (for %s on instance %s)", planned->name, name);
    return pass_on(error, place_of_fault(plan, planned, &cause), &cause);
}

/* A generated set is all of one kind, so its first instance stands for the rest. */
bool spec_check_pairings(Plan *plan, GError **error)
{
    g_autoptr(GHashTable) candidates = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    const Instances *instances = plan->instances;
    g_auto(ProblemLoader) loader = {.engine = instances->engine, .domain = plan->domain};
    for (guint i = 0; i < instances->items->len; i++) {
        const Instance *instance = instance_at(instances, i);
        const InstanceSet *set = set_of(instances, instance);
        bool generated = set->seed >= 0 || g_str_equal(set->method, "all");
        for (guint c = 0; c < plan->configs->len && (i == set->first || !generated); c++)
            if (!check_pairing(plan, &loader, instance, plan_config(plan, c), candidates, error))
                return false;
    }
    candidates_settle(candidates, plan);
    return true;
}
