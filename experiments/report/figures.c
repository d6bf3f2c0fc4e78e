/* From a FigureSpec to its table or charts. */
#include "report/figures.h"

/* Gives it the spec's own words. An empty one is kept only if the spec asked for it. */
static void finish_figure(Report *report, Figure *figure, const FigureRequest *request, bool empty)
{
    const FigureSpec *spec = request->spec;
    figure->id = spec->id ? spec->id : figure->id;
    figure->caption = spec->caption ? spec->caption : figure->caption;
    for (int m = 0; spec->measure_count > 0 && m < request->measure_count; m++)
        if (!request->measures[m]->given)
            figure_note(figure, _("No run gave the measure %s."), request->measures[m]->name);
    if (!empty || spec->node)
        g_ptr_array_add(report->figures, g_rc_box_acquire(figure));
}

static bool add_table(Report *report, const FigureRequest *request)
{
    g_autoptr(ReportTable) table = request->spec->kind->table(request);
    if (!table)
        return false;
    if (table_rows(table) == 0)
        g_string_assign(table->figure.note, _("There are no rows for this table."));
    table->figure.text = request->spec->text;
    finish_figure(report, &table->figure, request, table_rows(table) == 0);
    return true;
}

static bool add_chart_for_each_measure(Report *report, const FigureRequest *all)
{
    const FigureSpec *spec = all->spec;
    GError *failure = NULL;
    FigureRequest request = *all;
    request.measure_count = 1;
    request.error = &failure;
    for (int m = 0; m < all->measure_count && !failure; m++) {
        g_autoptr(Chart) chart = chart_new("query", "");
        request.measures[0] = all->measures[m];
        spec->kind->chart(&request, chart);
        chart->figure.text = m == 0 ? spec->text : NULL;
        chart->x.label = spec->x_label ? report_keep(one_line(spec->x_label)) : chart->x.label;
        chart->y.label = spec->y_label ? report_keep(one_line(spec->y_label)) : chart->y.label;
        finish_figure(report, &chart->figure, &request, chart_is_empty(chart));
        if (spec->id && all->measure_count > 1)
            chart->figure.id = file_id(spec->id, all->measures[m]->name);
    }
    if (failure)
        g_propagate_error(all->error, failure);
    return !failure;
}

static bool add_figures(Report *report, const FigureSpec *spec, Store *store, GError **error)
{
    const Study *study = report->study;
    bool whole = spec->by == BY_NOTHING && !spec->scope.configs && !spec->scope.sets && !spec->scope.depths;
    g_autoptr(Breakdown) part = whole ? NULL : breakdown_new(study, &spec->scope, spec->by);
    FigureRequest request = {report, study, spec, whole ? report->all : part, store, .error = error};
    request.baseline = spec->baseline >= 0 ? spec->baseline : report->baseline;
    request.measure_count = MAX(spec->measure_count, 1);
    request.measures[0] = spec->kind->measure ? study_measure_named(study, spec->kind->measure) : report->effort;
    for (int m = 0; m < spec->measure_count; m++)
        request.measures[m] = study_measure_named(study, spec->measures[m]);
    return (spec->kind->table ? add_table : add_chart_for_each_measure)(report, &request);
}

bool report_add_figures(Report *report, const GPtrArray *specs, Store *store, GError **error)
{
    FOR_POINTERS (FigureSpec, spec, specs) {
        g_autoptr(GPtrArray) chosen = spec->kind->choose ? spec->kind->choose(report) : NULL;
        if (chosen ? !report_add_figures(report, chosen, store, error)
                   : !(spec->kind->view ? add_views : add_figures)(report, spec, store, error))
            return false;
    }
    return true;
}
