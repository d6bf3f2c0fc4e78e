/* Loading a report from the database. */
#include "report/attached.h"
#include "report/figures.h"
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
    report_texts_hold(&report->arena);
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
