/* The charts in which every instance counts for itself. */
#include "report/figures.h"

/* The configuration that is furthest from the baseline, among those that share most instances with it. */
static int most_different(const FigureRequest *request, int baseline)
{
    int best = -1;
    double best_distance = 0;
    size_t best_pairs = 0;
    FOR_ITEMS (int, config, request->breakdown->configs) {
        g_autofree Paired *paired =
            breakdown_pairs(request->breakdown, *config, baseline, request->report->effort, false);
        bool alike = request->study->bounds[*config] == request->study->bounds[baseline];
        double distance =
            (isnan(paired->ratio) ? 0 : fabs(log(paired->ratio))) + (alike && paired->ratio != 1 ? 1000 : 0);
        if (*config != baseline &&
            (best < 0 || paired->pairs > best_pairs || (paired->pairs == best_pairs && distance > best_distance))) {
            best = *config;
            best_pairs = paired->pairs;
            best_distance = distance;
        }
    }
    return best;
}

/* INFINITY if the run was stopped before it had the measure. */
static double scatter_value(const FigureRequest *request, size_t instance, int config)
{
    double value = study_final_value(request->study, instance, config, request->measures[0]);
    return isnan(value) && is_stopped(study_status(request->study, instance, config)) ? INFINITY : value;
}

static void add_scatter_points(const FigureRequest *request, Chart *chart, int across, int up)
{
    Series *series = chart_series(chart, capitalised(_(request->measures[0]->phrase)), SERIES_POINTS);
    int64_t pairs = 0, stopped = 0;
    for (size_t i = 0; i < request->study->instances; i++) {
        Datum datum = {.x = scatter_value(request, i, across), .y = scatter_value(request, i, up)};
        if (request->breakdown->group_of[i] < 0 || isnan(datum.x) || isnan(datum.y))
            continue;
        chart_point(chart, series, datum);
        *(isinf(datum.x + datum.y) ? &stopped : &pairs) += 1;
    }
    figure_note(&chart->figure,
                P_("The chart shows the %s instance that both solved. A point on the diagonal is a tie.",
                   "The chart shows the %s instances that both solved. A point on the diagonal is a tie.", pairs),
                COUNT_TEXT(pairs));
    if (stopped > 0)
        figure_note(&chart->figure,
                    P_("On %s more a run was stopped, and it is drawn at the edge.",
                       "On %s more a run was stopped, and they are drawn at the edge.", stopped),
                    COUNT_TEXT(stopped));
}

void scatter_chart(const FigureRequest *request, Chart *chart)
{
    const GArray *chosen = request->spec->scope.configs;
    char **labels = request->study->config_labels;
    bool both_given = chosen && chosen->len == 2 && request->spec->baseline < 0;
    int across = both_given ? breakdown_config(request->breakdown, 0) : request->baseline;
    int up = both_given ? breakdown_config(request->breakdown, 1) : most_different(request, across);
    measure_axis(request, chart, &chart->x, "", true);
    up = up < 0 ? across : up;
    name_chart(chart, request, "scatter",
               report_printf(_("%s on each instance: %s against %s"), _(request->measures[0]->phrase), labels[up],
                             labels[across]));
    chart_axis(&chart->x, labels[across], chart->x.quantity, chart->x.log);
    chart_axis(&chart->y, labels[up], chart->x.quantity, chart->x.log);
    chart->diagonal = true;
    chart->x.edge_name = chart->y.edge_name = _("stopped");
    if (up != across)
        add_scatter_points(request, chart, across, up);
}

/* A rising staircase. Adding up in narrow bins needs no sort, and each point is the last of its bin, so that it lies on
 * the exact curve. */
enum { BINS_PER_DECADE = 200, BINS = 30 * BINS_PER_DECADE };

static void add_step(Datum *bins, double x, double rise)
{
    if (isnan(x) || !(rise > 0))
        return;
    Datum *bin = &bins[x > 0 ? (int)CLAMP((log10(x) + 12) * BINS_PER_DECADE, 1, BINS - 1) : 0];
    bin->x = bin->y > 0 ? fmax(bin->x, x) : x;
    bin->y += rise;
}

static void draw_staircases(const FigureRequest *request, Chart *chart,
                            void (*fill)(const FigureRequest *, int config, Datum *bins))
{
    measure_axis(request, chart, &chart->x, _(request->measures[0]->phrase), false);
    chart->y.from_zero = true;
    for (guint c = 0, count = configs_drawn(request, chart, SERIES_MAX); c < count; c++) {
        g_autofree Datum *bins = g_new0(Datum, BINS);
        Series *series = config_series(request, chart, breakdown_config(request->breakdown, c), SERIES_STEPS);
        double height = 0;
        fill(request, breakdown_config(request->breakdown, c), bins);
        for (int i = 0; i < BINS; i++)
            if (bins[i].y > 0)
                chart_point(chart, series, (Datum){.x = bins[i].x, .y = height += bins[i].y});
    }
}

static void fill_solved(const FigureRequest *request, int config, Datum *bins)
{
    for (size_t i = 0; i < request->study->instances; i++)
        if (request->breakdown->group_of[i] >= 0 && study_status(request->study, i, config) == SL_SOLVED)
            add_step(bins, study_value(request->study, i, config, request->measures[0]), 1);
}

void solved_chart(const FigureRequest *request, Chart *chart)
{
    other_axis(request, chart, &chart->y, _("Instances solved"));
    name_chart(chart, request, "solved",
               report_printf(_("Instances solved against %s"), _(request->measures[0]->phrase)));
    figure_note(&chart->figure,
                _("A curve shows how many instances, out of %s, a configuration would solve if the "
                  "value on the horizontal axis were the limit of each run."),
                COUNT_TEXT(request->breakdown->groups[0].instances));
    draw_staircases(request, chart, fill_solved);
}

/* A run that reports no earlier solutions reaches its quality all at once, at its end. */
static void fill_quality(const FigureRequest *request, int config, Datum *bins)
{
    const Study *study = request->study;
    const Breakdown *breakdown = request->breakdown;
    double share = 1 / (double)breakdown->groups[0].instances;
    FOR_ITEMS (QualityGain, gain, study->gains)
        if (gain->config == config && breakdown->group_of[gain->instance] >= 0)
            add_step(bins, request->measures[0]->id == MEASURE_SECONDS ? gain->seconds : gain->expanded,
                     gain->gain * share);
    for (size_t i = 0; i < study->instances; i++) {
        if (breakdown->group_of[i] < 0 || study_cell(study, i, config, CELL_ANYTIME) != 0)
            continue;
        double cost = study_final_value(study, i, config, study_measure(study, MEASURE_COST));
        double runs = study_status(study, i, config) == SL_SOLVED ? study_cell(study, i, config, CELL_SUCCESS) : 1;
        add_step(bins, study_value(study, i, config, request->measures[0]),
                 quality_of(cost, study_fact(study, i, FACT_BEST)) * runs * share);
    }
}

static Datum last_point(const Series *series)
{
    return series->data->len > 0 ? g_array_index(series->data, Datum, series->data->len - 1)
                                 : (Datum){.x = NAN, .y = NAN};
}

/* A solution that has been found stays found, so every curve runs on to the end of the longest. */
static void hold_last_levels(Chart *chart)
{
    double end = NAN;
    FOR_POINTERS (Series, series, chart->series)
        end = fmax(end, last_point(series).x);
    FOR_POINTERS (Series, series, chart->series)
        if (last_point(series).x < end)
            chart_point(chart, series, (Datum){.x = end, .y = last_point(series).y});
}

void anytime_chart(const FigureRequest *request, Chart *chart)
{
    other_axis(request, chart, &chart->y, _("Mean quality of the best solution so far"));
    chart->y.quantity = QUANTITY_SHARE;
    name_chart(chart, request, "anytime",
               report_printf(_("Quality of solutions against %s"), _(request->measures[0]->phrase)));
    figure_note(&chart->figure, _("A solution's quality is the best known cost divided by its own cost. An instance "
                                  "counts as 0 until it has a solution."));
    note_unchecked(&chart->figure, request->breakdown, study_measure(request->study, MEASURE_COST));
    draw_staircases(request, chart, fill_quality);
    hold_last_levels(chart);
}
