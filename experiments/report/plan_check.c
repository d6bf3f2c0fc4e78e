/* Checking what a spec asks of its report, before anything runs. */
#include "analysis/parameters.h"
#include "domains/parts.h"
#include "report/attached.h"
#include "report/figures.h"
#include "solvers/user_code.h"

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

static bool check_view(const FigureSpec *spec, const Plan *plan, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (spec->kind->view >= VIEW_PATH)
        return drawer_find(plan->domain, &cause) || refuse_at(error, spec->node->place, "%s", cause->message);
    g_autoptr(GArray) configs = view_configs(spec, (int)plan->configs->len);
    guint outside = 0;
    FOR_ITEMS (int, config, configs)
        outside += plan_config(plan, *config)->outside != NULL;
    return outside == 0 || (outside < configs->len && !spec->scope.configs) ||
           refuse_at(error, spec->node->place,
                     "the steps of an outside solver cannot be seen; give `%s` the `configs` of other searches",
                     spec->kind->name);
}

bool views_check(const ReportSpec *spec, const Plan *plan, GError **error)
{
    FOR_POINTERS (FigureSpec, figure, spec->figures)
        if (figure->kind->view && !check_view(figure, plan, error))
            return false;
    return true;
}

bool report_check_plan(const Plan *plan, bool replaced, GError **error)
{
    g_autoptr(ReportSpec) spec = report_spec_of_plan(plan, replaced, error);
    g_autoptr(GHashTable) files = spec ? spec_files_read(spec, plan->folder, error) : NULL;
    return files && body_check(spec->body, error) && views_check(spec, plan, error);
}
