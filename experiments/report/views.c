/* The search itself: the problem, the solution, the OPEN and CLOSED table, and the tree. */
#include "document/table_json.h"
#include "report/attached.h"
#include "report/figures.h"
#include "store/attachments.h"

enum { VIEW_STEPS_MAX = 500, VIEW_CONFIGS_MAX = 12 };

bool read_view(FigureSpec *spec, const SpecNames *names, GError **error)
{
    return node_instance(node_get(spec->node, "instance"), &spec->scope, names, &spec->instance, error) &&
           node_whole(node_get(spec->node, "steps"), "steps", 1, VIEW_STEPS_MAX, &spec->steps, error);
}

GArray *view_configs(const FigureSpec *spec, int count)
{
    if (spec->scope.configs)
        return g_array_ref(spec->scope.configs);
    GArray *configs = indexes_new();
    for (int config = 0; config < MIN(count, spec->kind->view == VIEW_PROBLEM ? 1 : VIEW_CONFIGS_MAX); config++)
        g_array_append_val(configs, config);
    return configs;
}

GPtrArray *spec_views(const ReportSpec *spec)
{
    GPtrArray *views = g_ptr_array_new();
    FOR_POINTERS (FigureSpec, figure, spec->figures)
        if (figure->kind->view)
            g_ptr_array_add(views, figure);
    return views;
}

char *view_attachment_name(const FigureSpec *spec, const char *config_name)
{
    GString *name = g_string_new(NULL);
    g_string_printf(name, "%s of %s; steps %d; instance %s; sets", spec->kind->name, config_name, (int)spec->steps,
                    spec->instance ? spec->instance : "");
    for (guint i = 0; spec->scope.sets && i < spec->scope.sets->len; i++)
        g_string_append_printf(name, " %d", g_array_index(spec->scope.sets, int, i));
    return g_string_free(name, FALSE);
}

/* Configurations that have the very same picture share it. */
typedef struct StoredView {
    json_t *stored;
    GPtrArray *labels;
    const char *config_name; /* of the first */
} StoredView;

static bool load_view(GArray *views, Report *report, const FigureSpec *spec, int config, Store *store, GError **error)
{
    const Study *study = report->study;
    g_autofree char *name = view_attachment_name(spec, study->config_names[config]), *text = NULL;
    if (!store_attachment(store, study->plan->experiment, name, &text, error))
        return false;
    json_t *all = text ? arena_own(&report->arena, json_loads(text, 0, NULL), (GDestroyNotify)json_delete) : NULL;
    json_t *stored = json_object_get(all, json_object_get(all, language_in_use()) ? language_in_use() : "en");
    guint same = spec->kind->view == VIEW_PATH ? 0 : views->len;
    while (same < views->len && !json_equal(g_array_index(views, StoredView, same).stored, stored))
        same++;
    if (stored && same == views->len)
        g_array_append_vals(views, &(StoredView){stored, report_list(), study->config_names[config]}, 1);
    if (stored)
        g_ptr_array_add(g_array_index(views, StoredView, same).labels, study->config_labels[config]);
    return true;
}

static const char *caption_of(const StoredView *view, const Study *study, const FigureSpec *spec, bool alone)
{
    static const char *const captions[] = {[VIEW_TRACE] = N_("OPEN and CLOSED at each step of %s"),
                                           [VIEW_TREE] = N_("The search tree of %s"),
                                           [VIEW_PATH] = N_("The solution of %s")};
    const char *labels = list_text(view->labels);
    if (spec->caption)
        return alone ? spec->caption : report_printf(C_("caption and configuration", "%s: %s"), spec->caption, labels);
    const char *instance = public_text(json_text_at(view->stored, "instance"));
    const char *caption =
        spec->kind->view == VIEW_PROBLEM ? _("The problem") : report_printf(_(captions[spec->kind->view]), labels);
    return study->instances > 1 && instance ? report_printf(_("%s, on instance %s"), caption, name_words(instance))
                                            : caption;
}

static Figure *add_figure(Report *report, const StoredView *view, const FigureSpec *spec, const char *id,
                          const char *caption)
{
    void *figure;
    if (spec->kind->view == VIEW_TRACE) {
        ReportTable *table = figure = table_new(id, caption);
        table->shown_rows_max = VIEW_STEPS_MAX + 1;
        table_from_json(table, json_object_get(view->stored, "table"));
        if (table->columns->len == 0)
            table_column(table, "step", _("Step"), QUANTITY_NUMBER);
    } else {
        figure = picture_new(id, caption, spec->kind->view == VIEW_TREE ? "dot" : "svg",
                             json_text_at(view->stored, "drawing"));
    }
    g_ptr_array_add(report->figures, figure);
    return figure;
}

bool add_views(Report *report, const FigureSpec *spec, Store *store, GError **error)
{
    const Study *study = report->study;
    const char *id = spec->id ? spec->id : spec->kind->name;
    g_autoptr(GArray) configs = view_configs(spec, study->configs),
                      views = g_array_new(FALSE, FALSE, sizeof(StoredView));
    FOR_ITEMS (int, config, configs)
        if (!load_view(views, report, spec, *config, store, error))
            return false;
    if (views->len == 0)
        figure_note(add_figure(report, &(StoredView){0}, spec, id, spec->caption),
                    _("Nothing is stored for \"%s\", as its instance has not been run."), id);
    for (guint i = 0; i < views->len; i++) {
        const StoredView *view = &g_array_index(views, StoredView, i);
        const char *caption = caption_of(view, study, spec, views->len == 1);
        Figure *figure = add_figure(report, view, spec, views->len > 1 ? file_id(id, view->config_name) : id, caption);
        figure->text = i == 0 ? spec->text : NULL;
        const char *failure = json_text_at(view->stored, "failure"), *result = json_text_at(view->stored, "result");
        const char *legend = json_text_at(view->stored, "legend");
        if (failure)
            figure_note(figure, _("%s is not shown: %s."), caption, _(failure));
        if (result)
            figure_note(figure, "%s", result);
        if (legend && (i == 0 || g_strcmp0(json_text_at(view[-1].stored, "legend"), legend) != 0))
            figure_note(figure, "%s", legend);
        if (i + 1 == views->len && !spec->scope.configs && spec->kind->view != VIEW_PROBLEM &&
            study->configs > VIEW_CONFIGS_MAX)
            figure_note(figure, _("Only the first %d configurations are shown."), VIEW_CONFIGS_MAX);
    }
    return true;
}
