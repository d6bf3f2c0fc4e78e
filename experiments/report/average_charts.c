/* The charts whose points are averages. They show only figures that cover the shared instances. */
#include "analysis/parameters.h"
#include "report/figures.h"

enum { BARRED_SERIES_MAX = 4, OWN_TICKS_MAX = 12 };

static const char *average_label(const FigureRequest *request)
{
    return average_phrase(request->breakdown, request->spec->statistic, _(request->measures[0]->phrase));
}

static Summary *summaries_for(const FigureRequest *request, Chart *chart, const Breakdown *breakdown, int config,
                              bool details)
{
    Summary *summaries =
        breakdown_summaries(breakdown, config, request->measures[0], request->spec->statistic, details);
    for (int g = 0; g < breakdown->count; g++)
        if (summaries[g].basis != BASIS_SHARED)
            summaries[g].value = NAN;
        else if (summaries[g].partial)
            figure_note(&chart->figure, _("Instances whose %s is unknown are left out."),
                        _(request->measures[0]->phrase));
    return summaries;
}

static Datum with_bar(const FigureRequest *request, Chart *chart, double x, const Summary *summary)
{
    Interval bar = summary->interval;
    if (isnan(summary->value) || !(bar.low < bar.high) || is_too_wide(summary) ||
        (chart->y.log && bar.low <= summary->value / INTERVAL_FACTOR_MAX))
        return (Datum){.x = x, .y = summary->value};
    figure_note(&chart->figure, "%s",
                request->spec->statistic == STATISTIC_MEDIAN
                    ? _("Bars show the quartiles, where there are enough instances.")
                    /* xgettext:no-c-format */
                    : _("Bars show the 95% interval of the mean, where there are enough instances."));
    return (Datum){.x = x, .y = summary->value, .low = bar.low, .high = bar.high};
}

static void draw_lines(const FigureRequest *request, Chart *chart)
{
    const Breakdown *breakdown = request->breakdown;
    measure_axis(request, chart, &chart->y, average_label(request), false);
    other_axis(request, chart, &chart->x,
               breakdown->by == BY_DEPTH ? _("Depth (moves of an optimal solution)")
                                         : parameter_heading(breakdown->x_name));
    for (int g = 0; breakdown->by == BY_SET && breakdown->count <= OWN_TICKS_MAX && g < breakdown->count; g++)
        chart_tick(&chart->x, breakdown->groups[g].x);
    for (guint c = 0, count = configs_drawn(request, chart, SERIES_MAX); c < count; c++) {
        int config = breakdown_config(breakdown, c);
        g_autofree Summary *summaries = summaries_for(request, chart, breakdown, config, count <= BARRED_SERIES_MAX);
        Series *series = config_series(request, chart, config, SERIES_LINE);
        for (int g = 0; g < breakdown->count; g++)
            chart_point(chart, series, with_bar(request, chart, breakdown->groups[g].x, &summaries[g]));
        series_sort(series);
    }
}

static void draw_rows_of_points(const FigureRequest *request, Chart *chart)
{
    const Breakdown *breakdown = request->breakdown;
    int groups[CHART_ROWS_MAX], rows = 0, filled = 0;
    for (int g = 0; g < breakdown->count; g++)
        if (breakdown->groups[g].shared[request->measures[0]->needs] > 0 && filled++ < CHART_ROWS_MAX)
            groups[rows++] = g;
    if (rows < filled)
        figure_note(&chart->figure, _("Only the first %d of %s rows are drawn."), rows, COUNT_TEXT(filled));
    measure_axis(request, chart, &chart->x, average_label(request), true);
    for (int row = 0; row < rows; row++)
        chart_category(&chart->y, group_words(breakdown->by, breakdown->groups[groups[row]].label));
    for (guint c = 0, count = configs_drawn(request, chart, SERIES_MAX); c < count; c++) {
        g_autofree Summary *summaries = summaries_for(request, chart, breakdown, breakdown_config(breakdown, c), false);
        Series *series = config_series(request, chart, breakdown_config(breakdown, c), SERIES_POINTS);
        double shift = count > 1 ? 0.4 * c / (count - 1) - 0.2 : 0; /* so that equal values all show */
        for (int row = 0; row < rows; row++)
            chart_point(chart, series, (Datum){.x = summaries[groups[row]].value, .y = row + shift});
    }
}

void groups_chart(const FigureRequest *request, Chart *chart)
{
    const Breakdown *breakdown = request->breakdown;
    name_chart(chart, request, grouping_id(breakdown->by), by_groups(average_label(request), breakdown));
    if (breakdown->by != BY_INSTANCE)
        note_shared(&chart->figure, breakdown, request->measures[0]->needs);
    (breakdown->x_name ? draw_lines : draw_rows_of_points)(request, chart);
}

/* A row for each configuration: a box, or a point. */
static void draw_configurations(const FigureRequest *request, Chart *chart, bool boxes)
{
    const Breakdown *breakdown = request->breakdown;
    Series *series = chart_series(chart, NULL, boxes ? SERIES_BOXES : SERIES_POINTS);
    measure_axis(request, chart, &chart->x, boxes ? _(request->measures[0]->phrase) : average_label(request), true);
    if (!boxes && !chart->x.log) /* a bar needs an axis that starts at 0 */
        series->style = SERIES_BARS;
    name_chart(chart, request, boxes ? "box" : "means", report_printf(_("%s by configuration"), chart->x.label));
    note_shared(&chart->figure, breakdown, request->measures[0]->needs);
    for (guint c = 0, count = configs_drawn(request, chart, CHART_ROWS_MAX); c < count; c++) {
        g_autofree Summary *summary = summaries_for(request, chart, breakdown, breakdown_config(breakdown, c), boxes);
        if (isnan(summary->value))
            continue;
        int row = chart_category(&chart->y, request->study->config_labels[breakdown_config(breakdown, c)]);
        chart_point(chart, series,
                    boxes ? (Datum){.x = summary->median,
                                    .y = row,
                                    .low = summary->lower_quartile,
                                    .high = summary->upper_quartile,
                                    .least = summary->least,
                                    .most = summary->most}
                          : (Datum){.x = summary->value, .y = row});
    }
}

void means_chart(const FigureRequest *request, Chart *chart)
{
    draw_configurations(request, chart, false);
}

void box_chart(const FigureRequest *request, Chart *chart)
{
    figure_note(&chart->figure,
                _("A box spans the quartiles, its bar is the median, and its whiskers reach the extremes."));
    draw_configurations(request, chart, true);
}

static Breakdown *breakdown_of_members(const FigureRequest *request, const GPtrArray *families)
{
    g_autoptr(GArray) members = indexes_new();
    FOR_POINTERS (Family, family, families)
        FOR_ITEMS (FamilyMember, member, family->members)
            g_array_append_val(members, member->config);
    Scope scope = request->spec->scope;
    scope.configs = members;
    return breakdown_new(request->study, &scope, BY_NOTHING);
}

void sweep_chart(const FigureRequest *request, Chart *chart)
{
    const char *option = request->spec->option;
    g_autoptr(GPtrArray) families = families_of(request->study, request->breakdown->configs, option);
    if (families->len > SERIES_MAX) {
        figure_note(&chart->figure, _("Only the first %d series are drawn."), SERIES_MAX);
        g_ptr_array_set_size(families, SERIES_MAX);
    }
    g_autoptr(Breakdown) breakdown = breakdown_of_members(request, families);
    measure_axis(request, chart, &chart->y, average_label(request), false);
    other_axis(request, chart, &chart->x, parameter_heading(option));
    name_chart(chart, request, file_id("by", option), report_printf(_("%s by %s"), chart->y.label, _(option)));
    note_shared(&chart->figure, breakdown, request->measures[0]->needs);
    double least = INFINITY, most = 0;
    FOR_POINTERS (Family, family, families) {
        Series *series = chart_series(chart, family->label, SERIES_LINE);
        series->look = g_array_index(family->members, FamilyMember, 0).config;
        FOR_ITEMS (FamilyMember, member, family->members) {
            g_autofree Summary *summary =
                summaries_for(request, chart, breakdown, member->config, families->len <= BARRED_SERIES_MAX);
            chart_point(chart, series, with_bar(request, chart, member->value, summary));
            chart_tick(&chart->x, member->value);
            least = fmin(least, member->value);
            most = fmax(most, member->value);
        }
    }
    chart->x.log |= request->spec->log < 0 && least > 0 && most >= 20 * least;
}

/* What it took to reach a solution, whether or not the run was stopped afterwards. */
static double average_spent(const FigureRequest *request, int config)
{
    const Study *study = request->study;
    g_autofree double *values = g_new(double, study->instances + 1);
    size_t count = 0;
    for (size_t i = 0; i < study->instances; i++)
        if (request->breakdown->flags[i] >> NEEDS_SOLUTION & 1)
            count += !isnan(values[count] = study_value(study, i, config, request->measures[0]));
    return statistic_of(request->spec->statistic, values, count);
}

void trade_off_chart(const FigureRequest *request, Chart *chart)
{
    const Breakdown *breakdown = request->breakdown;
    const MeasureInfo *cost = study_measure(request->study, MEASURE_COST);
    measure_axis(request, chart, &chart->x, average_label(request), false);
    other_axis(request, chart, &chart->y,
               capitalised(average_phrase(breakdown, request->spec->statistic, _(cost->phrase))));
    name_chart(chart, request, "trade-off",
               report_printf(_("%s against %s"), _(cost->phrase), _(request->measures[0]->phrase)));
    figure_note(&chart->figure, _("Each point is a configuration. Lower and further to the left is better."));
    note_shared(&chart->figure, breakdown, NEEDS_SOLUTION);
    note_unchecked(&chart->figure, breakdown, cost);
    for (guint c = 0, count = configs_drawn(request, chart, SERIES_MAX); c < count; c++) {
        int config = breakdown_config(breakdown, c);
        g_autofree Summary *costs = breakdown_summaries(breakdown, config, cost, request->spec->statistic, false);
        if (costs->basis == BASIS_SHARED)
            chart_point(chart, config_series(request, chart, config, SERIES_POINTS),
                        (Datum){.x = average_spent(request, config), .y = costs->value});
    }
}
