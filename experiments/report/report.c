/* Checking what a spec asks of its report, and working out the figures. */
#include "analysis/parameters.h"
#include "report/attached.h"
#include "report/figures.h"
#include "solvers/user_code.h"
#include "spec/spec_parts.h"

static bool gives(const Study *study, int config, const MeasureInfo *measure)
{
    for (size_t i = 0; i < study->instances; i++)
        if (!isnan(study_final_value(study, i, config, measure)))
            return true;
    return false;
}

/* Nodes are compared if there are two configurations that count them, or no two to compare. */
static const MeasureInfo *effort_of(const Study *study)
{
    int solving = 0, counting = 0;
    for (int config = 0; config < study->configs; config++) {
        solving += gives(study, config, study_measure(study, MEASURE_SECONDS));
        counting += gives(study, config, study_measure(study, MEASURE_EXPANDED));
    }
    return study_measure(study, counting >= MIN(solving, 2) ? MEASURE_EXPANDED : MEASURE_SECONDS);
}

/* One that solved little would leave every ratio with few instances. */
static int default_baseline(const Breakdown *all, const MeasureInfo *measure)
{
    for (int compared = 1; compared >= 0; compared--)
        for (int config = 0; config < all->study->configs; config++)
            if (all->groups[0].outcomes[config].compared[NEEDS_SOLVED] >= compared &&
                gives(all->study, config, measure))
                return config;
    return 0;
}

ReportSpec *report_spec_of_plan(const Plan *plan, bool replaced, GError **error)
{
    const Instances *instances = plan->instances;
    bool named = instances->items->len <= NAMED_INSTANCES_MAX, own_code = false;
    g_autofree const char **configs = g_new0(const char *, plan->configs->len + 1);
    g_autofree const char **labels = g_new0(const char *, plan->configs->len + 1);
    g_autofree const char **sets = g_new0(const char *, instances->sets->len + 1);
    g_auto(GStrv) instance_names = named ? g_new0(char *, instances->items->len + 1) : NULL;
    g_autoptr(json_t) all_options = json_array();
    for (guint i = 0; i < plan->configs->len; i++) {
        const PlanConfig *config = plan_config(plan, i);
        own_code |= config->outside || names_user_file(config->algorithm);
        configs[i] = config->name;
        labels[i] = config->display_name ? config->display_name : config->name;
        json_array_append_new(all_options, options_with_weight(config->options, config->weight));
    }
    for (guint i = 0; i < instances->sets->len; i++)
        sets[i] = g_array_index(instances->sets, InstanceSet, i).label;
    for (guint i = 0; named && i < instances->items->len; i++)
        instance_names[i] = instance_name(instances, instance_at(instances, i));
    g_autoptr(GPtrArray) options = varying_options(all_options);
    g_ptr_array_add(options, NULL);
    SpecNames names = {configs,
                       labels,
                       sets,
                       (const char *const *)instance_names,
                       .options = (const char *const *)options->pdata,
                       .only_built_in = !own_code,
                       .sets_replaced = replaced};
    return report_spec_read(plan->tree, plan->tree->root, &names, error);
}

bool report_check_plan(const Plan *plan, bool replaced, GError **error)
{
    g_autoptr(ReportSpec) spec = report_spec_of_plan(plan, replaced, error);
    g_autoptr(GHashTable) files = spec ? spec_files_read(spec, plan->folder, error) : NULL;
    return files && body_check(spec->body, error) && views_check(spec, plan, error);
}

Tree *stored_spec(Store *store, const char *experiment, GError **error)
{
    g_autoptr(LatestPlan) plan = store_latest_plan(store, experiment, error);
    return plan ? tree_parse(plan->spec_path, plan->spec, strlen(plan->spec), error) : NULL;
}

/* The spec, the rows, and the files that the spec names. */
static bool read_stored(Report *report, Store *store, const char *experiment, GError **error)
{
    Arena *arena = &report->arena;
    Tree *tree = report->tree = arena_own(arena, stored_spec(store, experiment, error), arena_free_owner);
    const Node *root = tree ? spec_part(tree, experiment_part(tree->root, experiment), error) : NULL;
    if (!root)
        return false;
    language_use(spec_language(root, NULL)); /* the wording starts while the rows are read */
    if (!(report->study = arena_own(arena, study_load(store, experiment, error), arena_free_owner)))
        return false;
    SpecNames names = study_names(report->study);
    report->spec = arena_own(arena, report_spec_read(tree, root, &names, error), arena_free_owner);
    return report->spec && spec_files_load(report, store, error);
}

Report *report_load(Store *store, const char *experiment, GError **error)
{
    g_autoptr(Report) report = g_new0(Report, 1);
    words_hold(&report->arena);
    if (!read_stored(report, store, experiment, error))
        return NULL;
    Study *study = report->study;
    if (report->spec->body || !g_str_equal(language_in_use(), "en"))
        spell_out_labels(study);
    report->all = arena_own(&report->arena, breakdown_new(study, NULL, BY_NOTHING), arena_free_owner);
    report->effort = effort_of(study);
    report->baseline =
        report->spec->baseline >= 0 ? report->spec->baseline : default_baseline(report->all, report->effort);
    report->figures = arena_pointers(&report->arena);
    g_ptr_array_set_free_func(report->figures, figure_unref);
    bool made = claims_measure(report->spec->claims, study, store, error) &&
                report_add_figures(report, report->spec->figures, store, error) && study_check(study, error);
    return made ? g_steal_pointer(&report) : NULL;
}

void report_free(Report *report)
{
    arena_free_owner(report);
    language_use(NULL);
}

const char *report_title(const Report *report)
{
    const LatestPlan *plan = report->study->plan;
    return plan->title && *plan->title ? plan->title : plan->experiment;
}

ReportTable *report_table(const Report *report, const char *id)
{
    FOR_POINTERS (Figure, figure, report->figures)
        if (figure->type == FIGURE_TABLE && g_str_equal(figure->id, id))
            return (ReportTable *)figure;
    return NULL;
}
