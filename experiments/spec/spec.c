/* The top level of a spec. */
#include "spec/spec.h"

#include "base/files.h"
#include "base/shell.h"
#include "base/units.h"
#include "domains/any/any.h"
#include "solvers/crash_handler.h"
#include "solvers/user_code.h"
#include "spec/axes.h"
#include "spec/spec_parts.h"

enum { DEFAULT_SECONDS = 60, NAME_BYTES_MAX = 200 };

static const char *const spec_keys[] = {"domain", "instances", "algorithms",    "heuristics",     "weights",
                                        "limits", "repeats",   "seed",          "parent_pruning", "name",
                                        "title",  "about",     "baseline",      "tables",         "charts",
                                        "claims", "gate",      "benchmarks",    "parts",          "language",
                                        "cover",  "report",    "reference_doc", "implementation", NULL};

/* A file of that name comes before a bundled spec. */
static char *find_spec(const char *spec, GError **error)
{
    bool is_file = g_file_test(spec, G_FILE_TEST_EXISTS) && !g_file_test(spec, G_FILE_TEST_IS_DIR);
    if (is_file || strpbrk(spec, "/."))
        return g_strdup(spec);
    g_auto(GStrv) bundled = bundled_spec_names();
    if (g_strv_contains((const char *const *)bundled, spec))
        return bundled_spec_path(spec);
    g_autofree char *own = g_strconcat(spec, ".yaml", NULL);
    if (g_file_test(own, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&own);
    refuse_unlisted(error, (Place){0}, "file or bundled spec", spec, NULL, (const char *const *)bundled);
    return NULL;
}

/* The spec in an argument SPEC or SPEC:PART. `part` gets a pointer into the argument, or NULL. */
static char *without_part(const char *argument, const char **part)
{
    const char *colon = strrchr(argument, ':');
    *part = colon && !strpbrk(colon, "./") && !g_file_test(argument, G_FILE_TEST_EXISTS) ? colon + 1 : NULL;
    return *part ? g_strndup(argument, (size_t)(colon - argument)) : g_strdup(argument);
}

static Tree *read_tree(const char *path, GError **error)
{
    size_t size;
    g_autofree char *bytes = path ? file_read_bytes(path, SPEC_BYTES_MAX, (Place){0}, &size, error) : NULL;
    return bytes ? tree_parse(path, bytes, size, error) : NULL;
}

/* A spec that cannot be read is left for plan_load to refuse, and so is a pipe, which can be read only once. */
GStrv specs_with_parts(char **specs)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (; *specs; specs++) {
        g_autofree char *path = find_spec(*specs, NULL);
        g_autoptr(Tree) tree = path && g_file_test(path, G_FILE_TEST_IS_REGULAR) ? read_tree(path, NULL) : NULL;
        g_auto(GStrv) parts = tree ? spec_part_names(tree->root, NULL) : NULL;
        if (!parts || !*parts)
            g_strv_builder_add(all, *specs);
        for (char **part = parts; part && *part; part++) {
            g_autofree char *argument = g_strjoin(":", *specs, *part, NULL);
            g_strv_builder_add(all, argument);
        }
    }
    return g_strv_builder_end(all);
}

static char *users_file(const char *path)
{
    g_autofree char *specs = shared_data_path("specs"), *bundled = realpath(specs, NULL), *file = realpath(path, NULL);
    g_autofree char *folder = file ? g_path_get_dirname(file) : NULL;
    return file && g_file_test(file, G_FILE_TEST_IS_REGULAR) && g_strcmp0(folder, bundled) != 0 ? g_steal_pointer(&file)
                                                                                                : NULL;
}

/* The name becomes a folder under results/ and plots/. */
static bool read_name(Plan *plan, const char *path, const char *part, GError **error)
{
    const Node *node = node_get(plan->tree->root, "name");
    g_autofree char *stem = g_path_get_basename(path);
    const char *name = stem;
    if (strrchr(stem, '.') > stem)
        *strrchr(stem, '.') = '\0';
    if (!node_text(node, "name", &name, error))
        return false;
    g_autofree char *whole = g_strjoin(".", name, part, NULL), *shown = printable(name = whole);
    if (!*name || *name == '.' || strpbrk(name, "/\n\t") || !g_str_equal(shown, name) ||
        strlen(name) > NAME_BYTES_MAX || g_str_has_prefix(name, "searchlab.db"))
        return refuse_at(
            error, node ? node->place : (Place){.file = path},
            "\"%.80s\" cannot name an experiment's folder; give a short `name:` with no / and no dot in front", name);
    plan->name = arena_take(&plan->arena, g_strdup(name));
    plan->whole_length = strlen(name) - (part ? strlen(part) + 1 : 0);
    return true;
}

static bool read_domain(Plan *plan, DomainAxes *axes, GError **error)
{
    const Node *root = plan->tree->root, *thing = node_get(root, "domain");
    if (!thing)
        return refuse_at(error, root->place, "the spec has no `domain`; add one, such as `domain: tiles`");
    if (node_count(thing) != 1)
        return refuse_at(
            error, thing->place,
            "an experiment has one domain; vary its options with lists, or give each domain one of the spec's `parts`");
    const Node *name = thing_name(thing = node_item(thing, 0), "domain", error);
    Error cause;
    if (!name)
        return false;
    if (same_name(name->text, any_domain.name)) {
        plan->domain = &any_domain;
        return thing->kind != NODE_MAPPING || thing->count == 1 ||
               refuse_at(error, thing->place, "`domain: any` has no options; give the solver parameters of its own");
    }
    if (!(plan->domain = domain_load(name->text, plan->folder, name->place, error)))
        return false;
    axes->parent_pruning = node_get(root, parent_pruning_option.name);
    for (guint i = 0; thing->kind == NODE_MAPPING && i < thing->count; i++) {
        const Node *key = thing->keys[i];
        if (same_name(key->text, parent_pruning_option.name))
            axes->parent_pruning = thing->items[i];
        if (same_name(key->text, "name") || axes->parent_pruning == thing->items[i])
            continue;
        const Option *option = config_option(&(Config){.domain = plan->domain}, key->text, &cause);
        if (!option)
            return pass_on(error, key->place, &cause);
        if (!axes_add(option->role == ROLE_SEARCH ? &axes->search : &axes->problem, option, thing->items[i], error))
            return false;
    }
    return true;
}

static bool read_limits(Plan *plan, GError **error)
{
    const Node *limits = node_get(plan->tree->root, "limits");
    const Node *time = node_get(limits, "time"), *memory = node_get(limits, "memory"),
               *nodes = node_get(limits, "nodes");
    const char *seconds = NULL, *bytes = NULL, *count = NULL;
    if ((limits && !node_check_keys(limits, "limits", (const char *const[]){"time", "memory", "nodes", NULL}, error)) ||
        !node_text(time, "time", &seconds, error) || !node_text(memory, "memory", &bytes, error) ||
        !node_text(nodes, "nodes", &count, error))
        return false;
    Error cause;
    plan->limits.seconds = DEFAULT_SECONDS;
    plan->default_memory = !memory;
    if (time && !parse_time_limit("time", seconds, &plan->limits.seconds, &cause))
        return pass_on(error, time->place, &cause);
    if (memory && !parse_memory_limit("memory", bytes, &plan->limits.bytes, &cause))
        return pass_on(error, memory->place, &cause);
    return !nodes || parse_node_limit("nodes", count, &plan->limits.nodes, &cause) ||
           pass_on(error, nodes->place, &cause);
}

static char *command_of(const PlanRequest *request)
{
    g_autoptr(GString) line = g_string_new("searchlab run");
    shell_append(line, request->spec, NULL);
    for (const char *const *file = request->instance_files; file && *file; file++)
        shell_append(line, "--instances", *file, NULL);
    if (request->label)
        shell_append(line, "--label", request->label, NULL);
    return g_utf8_make_valid(line->str, -1);
}

/* Each is a program, or a list of a program and its arguments. */
static bool read_benchmarks(Plan *plan, GError **error)
{
    plan->benchmarks = node_get(plan->tree->root, "benchmarks");
    for (guint i = 0; i < node_count(plan->benchmarks); i++)
        if (!node_check_texts(node_item(plan->benchmarks, i), "a benchmark's command", error))
            return false;
    return node_check_filled(plan->benchmarks, "benchmarks", error);
}

static bool read_spec(Plan *plan, const PlanRequest *request, Engine *engine, GError **error)
{
    const Node *root = plan->tree->root;
    DomainAxes axes = {0};
    if (!node_check_keys(root, "a spec", spec_keys, error) ||
        !node_text(node_get(root, "title"), "title", &plan->title, error) ||
        !node_whole(node_get(root, "repeats"), "repeats", 1, REPEATS_MAX, &plan->repeats, error) ||
        !node_whole(node_get(root, "seed"), "seed", 0, G_MAXINT64, &plan->seed, error) ||
        !(plan->gate = gate_read(node_get(root, "gate"), error)) || !read_benchmarks(plan, error))
        return false;
    if (plan->benchmarks && !node_get(root, "algorithms") && !request->instances_only)
        return read_limits(plan, error) &&
               (request->unbuilt ||
                refuse_at(error, plan->benchmarks->place,
                          "the spec has only `benchmarks`, which `searchlab track` builds and runs"));
    if (!read_domain(plan, &axes, error) || !read_limits(plan, error) || !spec_read_configs(plan, &axes, engine, error))
        return false;
    if (plan->configs->len == 0 && !request->instances_only)
        return refuse_at(error, root->place, "the spec has no `algorithms`; `searchlab list %s` shows them",
                         plan->domain->name);
    plan->instances = arena_own(&plan->arena, instances_new(plan->domain, engine), arena_free_owner);
    if (request->wording_only)
        return true;
    g_auto(CrashHandler) handler = crash_handler_for_domain(plan->domain, engine);
    return spec_read_sets(plan, &axes.problem, request->instance_files, error) && spec_check_pairings(plan, error);
}

Plan *plan_load(const PlanRequest *request, Engine *engine, GError **error)
{
    const char *part;
    g_autofree char *spec = without_part(request->spec, &part), *path = find_spec(spec, error);
    Tree *tree = read_tree(path, error);
    if (!tree)
        return NULL;
    g_autoptr(Plan) plan = g_new(Plan, 1);
    *plan = (Plan){.label = request->label, .repeats = 1, .seed = 1};
    Arena *arena = &plan->arena;
    plan->tree = arena_own(arena, tree, arena_free_owner);
    plan->sources = arena_own(arena, sources_new(), (GDestroyNotify)sources_free);
    plan->path = arena_take(arena, g_utf8_make_valid(spec, -1));
    plan->file = arena_take(arena, users_file(path));
    plan->folder = arena_take(arena, g_path_get_dirname(path));
    plan->command = arena_take(arena, command_of(request));
    plan->configs = arena_pointers(arena);
    plan->unbuilt = request->unbuilt || request->instances_only || request->wording_only;
    bool read = read_name(plan, path, part, error) && (tree->root = spec_part(tree, part, error)) &&
                read_spec(plan, request, engine, error);
    return read ? g_steal_pointer(&plan) : NULL;
}
