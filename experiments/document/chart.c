#include "document/chart.h"

#include <math.h>

#include "base/translate.h"
#include "document/text.h"

enum { POINTS_KEPT = 1500, POINTS_HELD = 20000, CHART_POINTS_KEPT = 6000, FINEST_GRID = 400 };

static ChartAxis axis_new(Arena *arena)
{
    return (ChartAxis){arena, .edge_name = "∞", .ticks = arena_array(arena, sizeof(double)),
                       .categories = arena_pointers(arena)};
}

Chart *chart_new(const char *id, const char *caption)
{
    Chart *chart = figure_new(sizeof *chart, FIGURE_CHART, id, caption);
    chart->x = axis_new(&chart->figure.arena);
    chart->y = axis_new(&chart->figure.arena);
    chart->series = arena_pointers(&chart->figure.arena);
    chart->marks = arena_array(&chart->figure.arena, sizeof(ChartMark));
    return chart;
}

static char *keep(Arena *arena, const char *text)
{
    return text ? arena_take(arena, one_line(text)) : NULL;
}

void chart_axis(ChartAxis *axis, const char *label, Quantity quantity, bool log)
{
    axis->label = keep(axis->arena, label);
    axis->quantity = quantity;
    axis->log = log;
}

int chart_category(ChartAxis *axis, const char *name)
{
    g_ptr_array_add(axis->categories, keep(axis->arena, name));
    return (int)axis->categories->len - 1;
}

void chart_tick(ChartAxis *axis, double at)
{
    guint place = 0;
    while (place < axis->ticks->len && g_array_index(axis->ticks, double, place) < at)
        place++;
    if (isfinite(at) && (place == axis->ticks->len || g_array_index(axis->ticks, double, place) != at))
        g_array_insert_val(axis->ticks, place, at);
}

Series *chart_series(Chart *chart, const char *name, SeriesStyle style)
{
    Arena *arena = &chart->figure.arena;
    Series *series = ARENA_NEW(arena, Series, 1);
    *series = (Series){keep(arena, name), style, (int)chart->series->len, arena_array(arena, sizeof(Datum))};
    g_ptr_array_add(chart->series, series);
    return series;
}

void chart_mark(Chart *chart, double x, const char *label)
{
    g_array_append_vals(chart->marks, &(ChartMark){x, keep(&chart->figure.arena, label)}, 1);
}

static double coordinate(const Chart *chart, const ChartAxis *axis, const Datum *datum)
{
    return axis == &chart->x ? datum->x : datum->y;
}

/* How far along the axis each point is, from 0 to 1; or -1 at an edge. */
static double *fractions_along(const Chart *chart, const ChartAxis *axis, const Series *series)
{
    double *places = g_new(double, series->data->len), least = INFINITY, most = -INFINITY;
    for (guint i = 0; i < series->data->len; i++) {
        double value = coordinate(chart, axis, &g_array_index(series->data, Datum, i));
        places[i] = !axis->log ? value / 2 : value > 0 ? log(value) : NAN;
        places[i] = isinf(value) ? NAN : places[i];
        least = fmin(least, places[i]);
        most = fmax(most, places[i]);
    }
    for (guint i = 0; i < series->data->len; i++)
        places[i] = isnan(places[i]) ? -1 : most > least ? (places[i] - least) / (most - least) : 0;
    return places;
}

/* Marks the first point in each cell of a grid, and the last of all. Returns how many those are. */
static guint choose_on_grid(const double *xs, const double *ys, guint count, int side, bool *chosen)
{
    g_autofree bool *taken = g_new0(bool, (side + 2) * (side + 2));
    guint total = 0;
    for (guint i = 0; i < count; i++) {
        int column = xs[i] < 0 ? side + 1 : (int)(xs[i] * side), row = ys[i] < 0 ? side + 1 : (int)(ys[i] * side);
        bool *cell = &taken[row * (side + 2) + column];
        chosen[i] = !*cell || i + 1 == count;
        total += chosen[i];
        *cell = true;
    }
    return total;
}

/* Drops points that nearly cover others, so outliers and the outline stay. */
static void thin(Chart *chart, Series *series, guint kept)
{
    guint count = series->data->len, used = 0;
    if (count <= kept || series->style >= SERIES_BOXES)
        return;
    g_autofree double *xs = fractions_along(chart, &chart->x, series);
    g_autofree double *ys = fractions_along(chart, &chart->y, series);
    g_autofree bool *chosen = g_new(bool, count);
    for (int side = FINEST_GRID; choose_on_grid(xs, ys, count, side, chosen) > kept && side > 8;)
        side = side * 4 / 5;
    for (guint i = 0; i < count; i++)
        if (chosen[i])
            g_array_index(series->data, Datum, used++) = g_array_index(series->data, Datum, i);
    g_array_set_size(series->data, used);
    figure_note(&chart->figure, _("Of points that nearly coincide, one is drawn."));
}

void chart_point(Chart *chart, Series *series, Datum datum)
{
    if (!(datum.x > -INFINITY && datum.y > -INFINITY))
        return;
    if (!isfinite(datum.low) || !isfinite(datum.high))
        datum.low = datum.high = 0;
    g_array_append_val(series->data, datum);
    if (series->data->len >= POINTS_HELD)
        thin(chart, series, POINTS_HELD / 4);
}

static int by_x(gconstpointer a, gconstpointer b)
{
    double first = ((const Datum *)a)->x, second = ((const Datum *)b)->x;
    return (first > second) - (first < second);
}

void series_sort(Series *series)
{
    g_array_sort(series->data, by_x);
}

/* How many points have a coordinate above the floor. */
static guint count_above(const Chart *chart, const ChartAxis *axis, double floor)
{
    guint count = 0;
    FOR_POINTERS (Series, series, chart->series)
        FOR_ITEMS (Datum, datum, series->data)
            count += coordinate(chart, axis, datum) > floor;
    return count;
}

bool chart_is_empty(const Chart *chart)
{
    return count_above(chart, &chart->x, -INFINITY) == 0;
}

static bool allows_log(const Chart *chart, const ChartAxis *axis)
{
    return axis->log && axis->categories->len == 0 && count_above(chart, axis, 0) > count_above(chart, axis, DBL_MAX) &&
           count_above(chart, axis, -DBL_MIN) == count_above(chart, axis, -INFINITY);
}

bool chart_is_log(const Chart *chart, const ChartAxis *axis)
{
    return chart->diagonal ? allows_log(chart, &chart->x) && allows_log(chart, &chart->y) : allows_log(chart, axis);
}

void chart_finish(Chart *chart)
{
    FOR_POINTERS (Series, series, chart->series)
        thin(chart, series, CLAMP(CHART_POINTS_KEPT / chart->series->len, 200, POINTS_KEPT));
}
