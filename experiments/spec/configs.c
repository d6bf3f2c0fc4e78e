/* The configurations of built-in algorithms. An axis applies only to the algorithms that use it. */
#include "spec/configs.h"

#include "base/units.h"
#include "core/random.h"
#include "core/registry.h"
#include "domains/any/any.h"
#include "solvers/revision.h"
#include "solvers/user_code.h"

bool expansion_reserve(Expansion *expansion, int64_t combinations, Place place, GError **error)
{
    return (expansion->combinations += combinations) <= CONFIGS_MAX ||
           refuse_at(error, place, "the axes multiply to more than the limit of %s configurations",
                     format_count(CONFIGS_MAX).text);
}

bool expansion_add(Expansion *expansion, PlanConfig *config, GError **error)
{
    g_autoptr(PlanConfig) made = config;
    const PlanConfig *namesake = g_hash_table_lookup(expansion->by_name, made->name);
    if (namesake)
        return g_str_equal(namesake->identity, made->identity) ||
               refuse_at(error, made->place, "two different solvers are named \"%s\"; give each its own `name`",
                         made->name);
    g_hash_table_insert(expansion->by_name, made->name, made);
    Plan *plan = expansion->plan;
    g_ptr_array_add(plan->configs, arena_own(&plan->arena, g_steal_pointer(&made), (GDestroyNotify)plan_config_free));
    return true;
}

static PlanConfig *make_config(const Expansion *expansion, const Config *config, Place place)
{
    const Plan *plan = expansion->plan;
    PlanConfig *made = plan_config_new(config, plan->label, expansion->engine);
    made->place = place;
    g_autofree char *code = config_code_identity(config);
    plan_config_identify(plan, made, code);
    if (code) { /* the user's commit says more than searchlab's */
        bool dirty;
        const char *revision = checkout_revision(plan->folder, &dirty);
        made->origin.dirty = revision || dirty ? dirty : made->origin.dirty;
        made->origin.revision = revision || dirty ? revision : made->origin.revision;
    }
    return made;
}

static bool add_combinations(Expansion *expansion, Config config, const Axes *axes, Place place, GError **error)
{
    const int64_t seed = expansion->plan->seed;
    if (config.algorithm->is_random)
        settings_put(&config.options, (Setting){&seed_option, g_intern_string(format_decimal(seed, 0).text), seed});
    bool added = expansion_reserve(expansion, axes_size(axes), place, error);
    for (int64_t i = 0; added && i < axes_size(axes); i++) {
        axes_pick(axes, i, &config.options, NULL);
        config.weight = (int32_t)setting_number(&config.options, &weight_option);
        added = expansion_add(expansion, make_config(expansion, &config, place), error);
    }
    return added;
}

/* The options in the mapping of an algorithm or a heuristic. */
static bool read_options(const Node *thing, const Config *config, Axes *axes, GError **error)
{
    static const char *const own_keys[] = {"name", "label", "heuristics", "weights", NULL};
    for (guint i = 0; thing && thing->kind == NODE_MAPPING && i < thing->count; i++) {
        const Node *key = thing->keys[i];
        if (config->algorithm ? name_listed(key->text, own_keys) : same_name(key->text, "name"))
            continue;
        if (config->algorithm && (same_name(key->text, "heuristic") || same_name(key->text, "weight")))
            return refuse_at(error, key->place, "unknown option \"%s\" for %s; did you mean \"%ss\"?", key->text,
                             config->algorithm->name, key->text);
        Error cause;
        const Option *option = config_option(config, key->text, &cause);
        if (!option)
            return pass_on(error, key->place, &cause);
        if (option->role != ROLE_SEARCH)
            return refuse_at(error, key->place, "%s decides the problem, not the search; give it under `domain`",
                             option->name);
        if (!axes_add(axes, option, thing->items[i], error))
            return false;
    }
    return true;
}

static bool read_heuristic(const Expansion *expansion, const Node *thing, Config *config, Axes *axes, GError **error)
{
    const Node *name = thing_name(thing, "heuristic", error);
    if (!name)
        return false;
    const Plan *plan = expansion->plan;
    if (!(config->heuristic = heuristic_load(plan->domain, name->text, plan->folder, name->place, error)))
        return false;
    return read_options(thing, &(Config){.domain = config->domain, .heuristic = config->heuristic}, axes, error);
}

/* A spec need not name the heuristic of a domain that has just one, or of an algorithm that has a usual one. */
static bool choose_default_heuristic(Config *config, Place place, GError **error)
{
    if ((config->heuristic = config->algorithm->usual_heuristic))
        return true;
    const Heuristic *const *heuristics = config->domain->heuristics;
    Names names = {0};
    for (; heuristics && *heuristics; heuristics++)
        names_add(&names, (*heuristics)->name);
    config->heuristic = names.count ? config->domain->heuristics[0] : &zero_heuristic;
    if (names.count <= 1)
        return true;
    Error cause;
    names_add(&names, zero_heuristic.name);
    fail(&cause, "%s needs a heuristic; add `heuristics:` with any of ", config->algorithm->name);
    error_append_names(&cause, &names);
    return pass_on(error, place, &cause);
}

bool choose_axis(const Plan *plan, const Node *thing, const char *key, bool used, const Node **axis, GError **error)
{
    const Node *own = node_get(thing, key);
    *axis = !used ? NULL : own ? own : node_get(plan->tree->root, key);
    if (own && !used)
        return refuse_at(error, own->place, "%s takes no %s", node_item(node_get(thing, "name"), 0)->text, key);
    return node_check_filled(*axis, key, error);
}

static bool read_algorithm(Expansion *expansion, const Node *thing, GError **error)
{
    const Plan *plan = expansion->plan;
    const Node *name = thing_name(thing, "algorithm", error), *heuristics, *weights;
    Config config = {.domain = plan->domain};
    if (!name)
        return false;
    if (plan->domain == &any_domain)
        return refuse_at(error, name->place, "`domain: any` is only for outside solvers, and %.80s has no `command`",
                         name->text);
    if (!(config.algorithm = algorithm_load(plan->domain, name->text, plan->folder, name->place, error)))
        return false;
    if (!choose_axis(plan, thing, "heuristics", config.algorithm->uses_heuristic, &heuristics, error) ||
        !choose_axis(plan, thing, "weights", config.algorithm->uses_weight, &weights, error))
        return false;
    if (config.algorithm->uses_heuristic && !heuristics && !choose_default_heuristic(&config, name->place, error))
        return false;
    const Node *pruning = expansion->domain->parent_pruning;
    const Option *pruning_option = option_find(config.algorithm->options, parent_pruning_option.name);
    for (guint i = 0; i < MAX(1, node_count(heuristics)); i++) {
        Axes axes = expansion->domain->search;
        if ((heuristics && !read_heuristic(expansion, node_item(heuristics, i), &config, &axes, error)) ||
            (weights && !axes_add(&axes, &weight_option, weights, error)) ||
            (pruning && pruning_option && !axes_add(&axes, pruning_option, pruning, error)) ||
            (expansion->implementations &&
             !axes_add(&axes, &implementation_option, expansion->implementations, error)) ||
            !read_options(thing, &config, &axes, error) ||
            !add_combinations(expansion, config, &axes, thing->place, error))
            return false;
    }
    return true;
}

/* A mistake in an axis is refused even while no algorithm uses it. */
static bool check_shared_axes(const Expansion *expansion, GError **error)
{
    const Node *root = expansion->plan->tree->root, *heuristics = node_get(root, "heuristics"),
               *weights = node_get(root, "weights");
    for (guint i = 0; i < node_count(heuristics) && !expansion->lends_heuristics; i++)
        if (!read_heuristic(expansion, node_item(heuristics, i), &(Config){.domain = expansion->plan->domain},
                            &(Axes){0}, error))
            return false;
    return !weights || axes_add(&(Axes){0}, &weight_option, weights, error);
}

bool spec_read_configs(Plan *plan, const DomainAxes *domain, Engine *engine, GError **error)
{
    const Node *algorithms = node_get(plan->tree->root, "algorithms");
    const Node *implementations = node_get(plan->tree->root, implementation_option.name);
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    Expansion expansion = {.plan = plan,
                           .domain = domain,
                           .engine = engine,
                           .by_name = by_name,
                           .implementations = node_count(implementations) > 1 ? implementations : NULL};
    if (!node_check_filled(algorithms, "algorithms", error) ||
        !node_check_texts(implementations, implementation_option.name, error))
        return false;
    for (guint i = 0; i < node_count(algorithms); i++) {
        const Node *thing = node_item(algorithms, i);
        guint first = plan->configs->len;
        bool is_outside = node_get(thing, "command") || node_get(thing, "each");
        if (!(is_outside ? read_solver : read_algorithm)(&expansion, thing, error) ||
            !read_label(plan, thing, first, error))
            return false;
    }
    return check_labels(plan, error) && check_shared_axes(&expansion, error);
}
