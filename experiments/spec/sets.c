/* `instances`. They are first read into a list of requests, so that a mistake or an oversized plan is refused before
 * any time goes into generating; then each request is carried out for each combination of the domain's options. */
#include "base/each.h"
#include "base/files.h"
#include "base/units.h"
#include "domains/any/any.h"
#include "domains/parts.h"
#include "domains/seeded.h"
#include "spec/axes.h"

enum { DEPTH_MAX = 1000000 };

typedef struct SetRequest {
    const Node *node;    /* NULL for a file named on the command line */
    const Node *problem; /* or NULL */
    const char *name, *file, *optimal;
    int64_t random, seed, depth, walk; /* -1 when not given */
    bool all, unsolvable;
} SetRequest;

/* A number, a range, or a list of those; just `default_value` when the key is missing. */
static GArray *read_numbers(const Node *set, const char *key, int64_t most, int64_t default_value, GError **error)
{
    const Node *node = node_get(set, key);
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int64_t));
    for (guint i = 0; i < node_count(node); i++) {
        const Node *item = node_item(node, i);
        NumberRange range;
        if (!node_range(item, key, most, &range, error))
            return NULL;
        if (item->kind == NODE_MAPPING && !(node_get(item, "from") && node_get(item, "to"))) {
            refuse_at(error, item->place, "a range of %s needs both `from` and `to`", key);
            return NULL;
        }
        for (int64_t n = 0; n <= (range.to - range.from) / range.step && numbers->len <= SETS_MAX; n++)
            g_array_append_vals(numbers, &(int64_t){range.from + n * range.step}, 1);
    }
    if (!node)
        g_array_append_val(numbers, default_value);
    return node_check_filled(node, key, error) ? g_steal_pointer(&numbers) : NULL;
}

static bool check_request(const Domain *domain, const SetRequest *request, GError **error)
{
    const Generator *generator = &domain->generator;
    const Node *node = request->node;
    bool drawn = request->random >= 0;
    if (drawn + request->all + !!request->problem + (request->file && !drawn) != 1)
        return refuse_at(error, node->place,
                         "a set of instances needs exactly one of `random`, `all`, `file` and `problem`");
    if ((drawn && !generator->draw) || (request->all && !generator->nth))
        return refuse_at(error, node->place, "%s has no `%s` instances; list its problems, such as \"%s\"",
                         domain->name, drawn ? "random" : "all", domain->example);
    const struct {
        const char *key;
        bool fits, offered;
    } keys[] = {{"seed", drawn, true},
                {"depth", drawn || request->all, generator->takes & TAKES_DEPTH},
                {"walk", drawn, generator->takes & TAKES_WALK},
                {"file", true, !drawn || (generator->takes & TAKES_BASE)}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const Node *value = node_get(node, keys[i].key);
        if (value && !keys[i].fits)
            return refuse_at(error, value->place, "`%s` goes with `random`", keys[i].key);
        if (value && !keys[i].offered)
            return refuse_at(error, value->place, "the generator of %s takes no `%s`", domain->name, keys[i].key);
    }
    const Node *solvable = node_get(node, "solvable");
    if (request->unsolvable && !domain_parts(domain)->make_unsolvable)
        return refuse_at(error, solvable->place, "the generator of %s makes no unsolvable problems", domain->name);
    if (request->unsolvable && (!(drawn || request->all) || node_get(node, "depth") || node_get(node, "walk")))
        return refuse_at(error, solvable->place,
                         "`solvable: false` makes a set of its own, such as {random: 5, solvable: false}, with no "
                         "`depth` or `walk`");
    if (request->optimal && !request->problem && domain != &any_domain)
        return refuse_at(error, node_get(node, "optimal")->place, "`optimal` goes with `problem`");
    return !node_get(node, "depth") || !node_get(node, "walk") ||
           refuse_at(error, node->place, "give either `depth` or `walk`, not both");
}

static bool read_mapping(const Plan *plan, const Node *node, GArray *requests, GError **error)
{
    static const char *const keys[] = {"random",  "seed",    "depth", "walk",     "all", "file",
                                       "problem", "optimal", "name",  "solvable", NULL};
    bool solvable = true;
    SetRequest request = {.node = node, .problem = node_get(node, "problem"), .random = -1};
    for (guint i = 0; i < node->count; i++)
        if (plan->domain != &any_domain &&
            (option_find(plan->domain->options, node->keys[i]->text) ||
             option_find(reading_options, node->keys[i]->text)) &&
            !g_strv_contains(keys, node->keys[i]->text))
            return refuse_at(error, node->keys[i]->place,
                             "%s is an option of the domain; write `domain: {name: %s, %s: ...}`", node->keys[i]->text,
                             plan->domain->name, node->keys[i]->text);
    if (!node_check_keys(node, "instances", keys, error) ||
        !node_whole(node_get(node, "random"), "random", 1, INSTANCES_MAX, &request.random, error) ||
        !node_flag(node_get(node, "all"), "all", &request.all, error) ||
        !node_text(node_get(node, "file"), "file", &request.file, error) ||
        !node_text(node_get(node, "name"), "name", &request.name, error) ||
        !node_text(node_get(node, "optimal"), "optimal", &request.optimal, error) ||
        !node_flag(node_get(node, "solvable"), "solvable", &solvable, error))
        return false;
    request.unsolvable = !solvable;
    if (!check_request(plan->domain, &request, error))
        return false;
    g_autoptr(GArray) seeds = read_numbers(node, "seed", G_MAXINT64, request.random < 0 ? -1 : plan->seed, error);
    g_autoptr(GArray) depths = seeds ? read_numbers(node, "depth", DEPTH_MAX, -1, error) : NULL;
    g_autoptr(GArray) walks = depths ? read_numbers(node, "walk", DEPTH_MAX, -1, error) : NULL;
    if (!walks)
        return false;
    uint64_t count = (uint64_t)depths->len * walks->len * seeds->len;
    if (count > SETS_MAX)
        return refuse_at(error, node->place, "this makes more than the limit of %s sets", format_count(SETS_MAX).text);
    for (guint i = 0; i < count; i++) {
        request.seed = g_array_index(seeds, int64_t, i % seeds->len);
        request.walk = g_array_index(walks, int64_t, i / seeds->len % walks->len);
        request.depth = g_array_index(depths, int64_t, i / seeds->len / walks->len);
        g_array_append_val(requests, request);
    }
    return true;
}

static bool read_requests(const Plan *plan, const char *const *files, GArray *requests, GError **error)
{
    const Node *root = plan->tree->root, *instances = node_get(root, "instances");
    SetRequest plain = {.random = -1, .seed = -1, .depth = -1, .walk = -1};
    for (; files && *files; files++) {
        plain.file = *files;
        g_array_append_val(requests, plain);
    }
    if (requests->len > 0)
        return true;
    if (!instances)
        return refuse_at(
            error, root->place,
            "the spec has no `instances`; add some, such as `instances: {random: 100}`, or give --instances FILE");
    for (guint i = 0; i < node_count(instances) && requests->len <= SPEC_NODES_MAX; i++) {
        plain.node = plain.problem = node_item(instances, i);
        if (plain.node->kind != NODE_MAPPING)
            g_array_append_val(requests, plain);
        else if (!read_mapping(plan, plain.node, requests, error))
            return false;
    }
    return node_check_filled(instances, "instances", error);
}

static bool check_size(const Plan *plan, const GArray *requests, int64_t variants, GError **error)
{
    double instances = 0, sets = 0;
    for (guint i = 0; i < requests->len; i++) {
        const SetRequest *request = &g_array_index(requests, SetRequest, i);
        instances += (double)(MAX(request->random, 1) * variants);
        sets += request->problem && i > 0 ? 0 : (double)variants;
        double runs = instances * MAX(1, plan->configs->len) * (double)plan->repeats;
        if (instances > INSTANCES_MAX || sets > SETS_MAX || runs > RUNS_MAX)
            return refuse_at(error, (request->node ? request->node : plan->tree->root)->place,
                             "the plan is too large: the limits are %s runs, %s instances and %s sets",
                             format_count(RUNS_MAX).text, format_count(INSTANCES_MAX).text,
                             format_count(SETS_MAX).text);
    }
    return true;
}

static const char *method_of(const SetRequest *request)
{
    return request->problem      ? "list"
           : request->unsolvable ? "unsolvable"
           : request->all        ? "all"
           : request->random < 0 ? "file"
           : request->depth >= 0 ? "depth"
           : request->walk >= 0  ? "walk"
                                 : "random";
}

/* Fills in the empty label and parameters, from the domain's options that vary and from the request. */
static void describe_set(const SetRequest *request, const Axes *axes, const Settings *options, bool seeds_vary,
                         GString *label, json_t *parameters)
{
    for (const Axis *axis = axes->items; axis < axes->items + axes->count; axis++) {
        const Setting *setting = setting_given(options, axis->name);
        NumberText room;
        if (node_count(axis->values) == 1)
            continue;
        g_string_append_printf(label, " %s=%s", axis->name, setting_spelling(setting, &room));
        json_object_set_new(parameters, axis->name, setting_json(*setting));
    }
    bool options_vary = label->len > 0, named = request->name && !request->problem;
    g_autofree char *file = request->file ? g_path_get_basename(request->file) : NULL;
    if (named || file)
        g_string_append_printf(label, " %s", named ? request->name : file);
    if (request->depth >= 0 || request->walk >= 0) {
        const char *key = request->depth >= 0 ? "depth" : "walk";
        g_string_append_printf(label, " %s=%" G_GINT64_FORMAT, key, MAX(request->depth, request->walk));
        json_object_set_new(parameters, key, json_integer(MAX(request->depth, request->walk)));
    } else if (!named && (file ? request->random >= 0 : !options_vary || request->random < 0 || request->unsolvable)) {
        g_string_append_printf(label, " %s", method_of(request));
    }
    if (named)
        json_object_set_new(parameters, "name", json_string(request->name));
    if (seeds_vary)
        g_string_append_printf(label, " seed=%" G_GINT64_FORMAT, request->seed);
}

/* Only sets that would otherwise share a label are told apart by their seeds. */
static bool seeds_vary(const GArray *requests, const SetRequest *request)
{
    for (guint i = 0; request->seed >= 0 && i < requests->len; i++) {
        const SetRequest *other = &g_array_index(requests, SetRequest, i);
        if (other->seed >= 0 && other->seed != request->seed && other->depth == request->depth &&
            other->walk == request->walk && g_strcmp0(other->name, request->name) == 0 &&
            g_strcmp0(other->file, request->file) == 0)
            return true;
    }
    return false;
}

static bool add_problem(Listing *listing, const SetRequest *request, const char *folder, GError **error)
{
    Entry entry = {.name = request->name, .optimal = request->optimal};
    if (!node_text(request->problem, "a problem", &entry.problem, error))
        return false;
    entry.place = node_item(request->problem, 0)->text_place;
    g_autofree char *path = path_from(folder, entry.problem);
    if (strchr(entry.problem, '.') && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return refuse_at(error, entry.place, "to read instances from a file, write {file: %s}", entry.problem);
    return (listing->instances->domain == &any_domain ? listing_add : listing_add_inline)(listing, &entry, error);
}

static bool add_instances(const Plan *plan, const SetRequest *request, const DomainChoice *choice, const char *label,
                          const char *parameters, GError **error)
{
    Instances *instances = plan->instances;
    g_autofree char *path = request->file ? path_from(request->node ? plan->folder : NULL, request->file) : NULL;
    Place place = request->node ? request->node->place : (Place){0};
    const InstanceSet *last =
        instances->sets->len ? &g_array_index(instances->sets, InstanceSet, instances->sets->len - 1) : NULL;
    if (!request->problem || !last || !g_str_equal(last->label, label))
        instances_open_set(instances, (InstanceSet){.label = (char *)label,
                                                    .method = (char *)method_of(request),
                                                    .parameters = (char *)parameters,
                                                    .file = (char *)request->file,
                                                    .seed = request->seed,
                                                    .depth = request->depth});
    g_auto(Listing) listing = {.instances = instances, .choice = choice, .base_only = path && request->random >= 0};
    listing.unsolvable = request->unsolvable;
    if (request->problem)
        return add_problem(&listing, request, plan->folder, error);
    if (path && plan->domain == &any_domain) {
        g_autofree char *file = request->node ? g_strdup(request->file) : g_canonicalize_filename(path, NULL);
        return any_add_files(&listing, file, request->optimal, place, error);
    }
    if (path &&
        !listing_add_file(&listing, path, request->node ? node_get(request->node, "file")->place : place, error))
        return false;
    Recipe recipe = {.domain = instances->domain,
                     .engine = instances->engine,
                     .options = normalized_options(instances, choice->options),
                     .depth = request->depth,
                     .walk = request->walk};
    if (request->all)
        return listing_enumerate(&listing, &recipe, place, error);
    if (listing.base_only && !(recipe.base = listing_model(&listing, listing.base, error)))
        return false;
    listing.base_only = false;
    return request->random < 0 || listing_draw(&listing, &recipe, request->seed, request->random, place, error);
}

bool spec_read_sets(Plan *plan, const Axes *problem_axes, const char *const *files, GError **error)
{
    g_autoptr(GArray) requests = g_array_new(FALSE, FALSE, sizeof(SetRequest));
    if (!read_requests(plan, files, requests, error) || !check_size(plan, requests, axes_size(problem_axes), error))
        return false;
    for (int64_t variant = 0; variant < axes_size(problem_axes); variant++) {
        DomainChoice choice = {.folder = plan->folder};
        axes_pick(problem_axes, variant, &choice.options, choice.places);
        FOR_ITEMS (const SetRequest, request, requests) {
            g_autoptr(GString) label = g_string_new(NULL);
            json_t *object = json_object();
            describe_set(request, problem_axes, &choice.options, seeds_vary(requests, request), label, object);
            g_autofree char *parameters = json_text(object);
            if (!add_instances(plan, request, &choice, g_strchug(label->str), parameters, error))
                return false;
        }
    }
    instances_number_occurrences(plan->instances);
    return plan_runs(plan) <= RUNS_MAX ||
           refuse_at(error, plan->tree->root->place, "the plan has %s runs, and the limit is %s",
                     format_count(plan_runs(plan)).text, format_count(RUNS_MAX).text);
}
