/* An outside solver's configurations: one for each of its files, heuristics, options and parameters. Its placeholders
 * say which of the spec's axes it is on. */
#include <math.h>

#include "model/placeholders.h"
#include "solvers/outside/identity.h"
#include "solvers/revision.h"
#include "solvers/user_code.h"
#include "spec/configs.h"
#include "spec/solver_entry.h"

/* One point on the axes. */
typedef struct Variant {
    const char *name, *file, *heuristic; /* the last two may be NULL */
    int64_t options, parameters;         /* which combination of each */
} Variant;

typedef struct SolverAxes {
    SolverEntry entry;
    const Node *heuristics;
    Axes options; /* the weight, and those of the domain's that steer the search */
    Origin origin;
    Place place;
} SolverAxes;

/* Charts and SQL want a number as a number, but only if no spelling is lost that tells two values apart. */
static json_t *parameter_json(const char *text)
{
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (json_is_number(value) || json_is_boolean(value))
        return value;
    json_decref(value);
    return json_string(text);
}

static void bind_parameters(const Axes *parameters, int64_t index, PlanConfig *config, json_t *options)
{
    for (int i = 0; i < parameters->count; i++) {
        const char *name = parameters->items[i].name, *text = axes_value(parameters, i, index)->text;
        json_object_set_new(config->outside->bindings, name, json_string(text));
        json_object_set_new(options, name, parameter_json(text));
        g_autofree char *before = config->name, *shown = g_strdelimit(printable(text), "\n\t", ' ');
        config->name = g_strdup_printf("%s %s=%s", before, name, shown);
    }
}

static void bind_file(Outside *outside, const char *file)
{
    /* A bare name would be looked for on PATH, or taken for a flag. */
    bool misleads =
        *file == '-' || (!strchr(file, '/') && placeholders_use((char *[]){outside->words[0], NULL}, "each"));
    g_autofree char *path = g_strconcat(misleads ? "./" : "", file, NULL);
    json_object_set_new(outside->bindings, "each", json_string_nocheck(path));
    for (char **name = outside->depends; *name; name++) {
        GString *filled = g_string_new(*name);
        g_string_replace(filled, "{each}", path, 0);
        g_free(*name);
        *name = g_string_free(filled, FALSE);
    }
}

static json_t *words_json(char *const *words)
{
    json_t *array = json_array();
    for (; *words; words++)
        json_array_append_new(array, json_string(*words));
    return array;
}

/* All that `replay` needs, and no more. */
static void describe_command(const Outside *outside, json_t *options)
{
    json_object_set_new(options, "command", words_json(outside->words));
    if (*outside->build)
        json_object_set_new(options, "build", words_json(outside->build));
    if (outside->input)
        json_object_set_new(options, "stdin", json_string(outside->input));
    if (outside_uses(outside, "seed") && !json_object_get(options, "seed"))
        json_object_set_new(options, "first_seed", json_integer(outside->seed));
    const char *key;
    const json_t *value;
    json_object_foreach(outside->bindings, key, value)
    {
        g_autofree char *valid = g_utf8_make_valid(json_string_value(value), -1);
        if (!json_object_get(options, key))
            json_object_set_new(options, key, json_string(valid));
    }
}

static bool settle_bound(const SolverEntry *entry, Outside *outside, GError **error)
{
    const char *text = json_text_at(outside->bindings, "bound");
    if (!entry->bound)
        return true;
    if (!text && !node_text(entry->bound, "bound", &text, error))
        return false;
    g_auto(GStrv) filled = placeholders_fill((char *[]){(char *)text, NULL}, outside->bindings);
    char *end;
    outside->bound = g_ascii_strtod(*filled, &end);
    return (!*end && outside->bound >= 1 && isfinite(outside->bound)) ||
           refuse_at(error, entry->bound->place,
                     "`bound` promises a cost of at most so many times the optimum, so it is a number from 1 up; not "
                     "\"%.40s\"",
                     **filled ? *filled : text);
}

static PlanConfig *make_config(const Expansion *expansion, const SolverAxes *axes, const Variant *variant)
{
    const Plan *plan = expansion->plan;
    Algorithm algorithm = {.name = variant->name, .uses_weight = outside_uses(axes->entry.outside, "weight")};
    Config config = {.domain = plan->domain,
                     .algorithm = &algorithm,
                     .heuristic = variant->heuristic ? &(Heuristic){.name = variant->heuristic} : NULL};
    axes_pick(&axes->options, variant->options, &config.options, NULL);
    config.weight = (int32_t)setting_number(&config.options, &weight_option);
    PlanConfig *made = plan_config_new(&config, plan->label, expansion->engine);
    made->config.algorithm = &outside_algorithm;
    made->config.heuristic = NULL;
    made->origin = axes->origin;
    made->place = axes->place;
    Outside *outside = made->outside = outside_copy(axes->entry.outside);
    if (variant->file)
        bind_file(outside, variant->file);
    json_t *options = json_loads(made->options, 0, NULL);
    bind_parameters(&axes->entry.parameters, variant->parameters, made, options);
    describe_command(outside, options);
    g_free(made->options);
    made->options = json_text(options);
    if (variant->heuristic)
        json_object_set_new(outside->bindings, "heuristic", json_string(variant->heuristic));
    if (algorithm.uses_weight)
        json_object_set_new(outside->bindings, "weight", json_string(format_decimal(config.weight, 3).text));
    return made;
}

/* Rows of a solver whose parts are not known belong to one state of its folder, and to one experiment. A user's domain
 * replays the solutions, so its code counts too. */
static bool identify(Plan *plan, PlanConfig *config, GError **error)
{
    const Outside *outside = config->outside;
    g_autofree char *solver =
        plan->unbuilt ? g_strdup(config->options) : outside_identity(outside, plan->sources, config->place, error);
    if (!solver)
        return false;
    g_autofree char *domain = config_code_identity(&config->config);
    g_autofree char *code =
        plan->unbuilt || outside->reusable
            ? g_strjoin("\n", solver, domain, NULL)
            : g_strjoin("\n", solver, sources_of_folder(plan->sources, plan->folder), plan->name, domain, NULL);
    plan_config_identify(plan, config, code);
    return true;
}

static bool add_variants(Expansion *expansion, const SolverAxes *axes, Variant variant, GError **error)
{
    int64_t parameters = axes_size(&axes->entry.parameters), combinations = axes_size(&axes->options) * parameters;
    for (guint h = 0; h < MAX(1, node_count(axes->heuristics)); h++) {
        const Node *heuristic =
            axes->heuristics ? thing_name(node_item(axes->heuristics, h), "heuristic", error) : NULL;
        variant.heuristic = heuristic ? heuristic->text : NULL;
        if ((axes->heuristics && !heuristic) || !expansion_reserve(expansion, combinations, axes->place, error))
            return false;
        for (int64_t i = 0; i < combinations; i++) {
            variant.options = i / parameters;
            variant.parameters = i % parameters;
            g_autoptr(PlanConfig) config = make_config(expansion, axes, &variant);
            if (!settle_bound(&axes->entry, config->outside, error) || !identify(expansion->plan, config, error) ||
                !expansion_add(expansion, g_steal_pointer(&config), error))
                return false;
        }
    }
    return true;
}

static bool read_axes(Expansion *expansion, const Node *thing, SolverAxes *axes, GError **error)
{
    const Outside *outside = axes->entry.outside;
    const Node *weights;
    bool uses_heuristic = outside_uses(outside, "heuristic"), uses_weight = outside_uses(outside, "weight");
    if ((node_get(thing, "heuristics") && !uses_heuristic) || (node_get(thing, "weights") && !uses_weight))
        return refuse_at(error, thing->place,
                         "this solver has an axis that its command does not use; pass it as {heuristic} or {weight}");
    if (!choose_axis(expansion->plan, thing, "heuristics", uses_heuristic, &axes->heuristics, error) ||
        !choose_axis(expansion->plan, thing, "weights", uses_weight, &weights, error))
        return false;
    if (uses_heuristic && !axes->heuristics)
        return refuse_at(error, thing->place, "this solver's command has {heuristic}; add `heuristics:`");
    expansion->lends_heuristics |= uses_heuristic && !node_get(thing, "heuristics");
    const Axes *search = &expansion->domain->search, *parameters = &axes->entry.parameters;
    for (const Axis *axis = search->items; axis < search->items + search->count; axis++)
        if (outside_uses(outside, axis->name) && axes_find(parameters, axis->name) == parameters->count)
            axes->options.items[axes->options.count++] = *axis;
    return !weights || axes_add(&axes->options, &weight_option, weights, error);
}

/* Ways to name a file, from the shortest. */
typedef enum Naming { BY_STEM, BY_FOLDER, BY_FILE, BY_PATH } Naming;

static char *name_of_file(const char *prefix, const char *file, Naming naming)
{
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *part =
        naming == BY_PATH ? g_strdup(file) : g_path_get_basename(naming == BY_FOLDER ? folder : file);
    if (naming == BY_STEM && strrchr(part, '.') > part)
        *strrchr(part, '.') = '\0';
    /* Names in an older encoding must still differ from each other. */
    g_autofree char *valid = g_utf8_validate(part, -1, NULL) ? printable(part) : g_uri_escape_string(part, "/", FALSE);
    return g_strconcat(prefix ? prefix : "", prefix ? " " : "", g_strdelimit(valid, "\n\t", ' '), NULL);
}

/* Whether one of the spec's other algorithms has this name. */
static bool is_taken(const Expansion *expansion, const char *name)
{
    const Node *algorithms = node_get(expansion->plan->tree->root, "algorithms");
    for (guint i = 0; i < node_count(algorithms); i++) {
        const char *other = node_short_form(node_item(algorithms, i), "name");
        if (other && same_name(other, name))
            return true;
    }
    return g_hash_table_contains(expansion->by_name, name);
}

/* Each file gets the shortest name that is its own: its stem, or for a/main.py and b/main.py its folder. */
static GStrv name_files(const Expansion *expansion, const SolverEntry *entry)
{
    GStrv names = g_new0(char *, g_strv_length(entry->files) + 1);
    for (Naming naming = BY_STEM; naming <= BY_PATH; naming++) {
        g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (char **file = entry->files; *file; file++) {
            char *name = name_of_file(entry->name, *file, naming);
            const char *owner = g_hash_table_lookup(owners, name);
            g_hash_table_replace(owners, name, owner && !g_str_equal(owner, *file) ? "" : *file);
        }
        for (guint i = 0; entry->files[i]; i++) {
            g_autofree char *name = name_of_file(entry->name, entry->files[i], naming);
            bool own = *(char *)g_hash_table_lookup(owners, name) && !is_taken(expansion, name) &&
                       !g_str_has_suffix(name, ".");
            if (!names[i] && (own || naming == BY_PATH))
                names[i] = g_steal_pointer(&name);
        }
    }
    return names;
}

bool read_solver(Expansion *expansion, const Node *thing, GError **error)
{
    SolverAxes axes = {.origin = {.build = own_origin().build}, .place = thing->place};
    const SolverEntry *entry = &axes.entry;
    bool read = solver_entry_read(&axes.entry, expansion->plan, expansion->domain, thing, error) &&
                read_axes(expansion, thing, &axes, error);
    axes.origin.revision = read ? checkout_revision(expansion->plan->folder, &axes.origin.dirty) : NULL;
    g_auto(GStrv) names = read && entry->files ? name_files(expansion, entry) : NULL;
    for (guint i = 0; read && names && names[i]; i++)
        read = add_variants(expansion, &axes, (Variant){.name = names[i], .file = entry->files[i]}, error);
    read = read && (names || add_variants(expansion, &axes, (Variant){.name = entry->name}, error));
    solver_entry_clear(&axes.entry);
    return read;
}
