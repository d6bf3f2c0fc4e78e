/* A chart: series of points on two axes. The ranges, ticks, legend and size follow from the data.
 *
 *     g_autoptr(Chart) chart = chart_new("time", "Time over commits");
 *     chart_axis(&chart->x, "Commit", QUANTITY_NUMBER, false);
 *     chart_axis(&chart->y, "Time", QUANTITY_SECONDS, true);
 *     Series *series = chart_series(chart, "astar manhattan", SERIES_LINE);
 *     chart_point(chart, series, (Datum){.x = chart_category(&chart->x, "1a2b3c4"), .y = 0.0123});
 *     chart_mark(chart, 0, "+12%");
 *
 * Every text is copied, and stays text. */
#pragma once

#include "document/figure.h"
#include "document/quantity.h"

typedef enum SeriesStyle {
    SERIES_LINE,   /* points joined in the order given, with a bar from `low` to `high` where those differ */
    SERIES_POINTS, /* the same, not joined */
    SERIES_STEPS,  /* a staircase */
    SERIES_BOXES,  /* lying boxes: y is a category, x the median, and the four other numbers the box and whiskers */
    SERIES_BARS    /* lying bars: y is a category */
} SeriesStyle;

/* An x or y of INFINITY has no place on its axis, and is drawn at the far edge. */
typedef struct Datum {
    double x, y, low, high, least, most;
} Datum;

typedef struct Series {
    const char *name; /* NULL keeps it out of the legend */
    SeriesStyle style;
    int look;     /* picks colour, symbol and dashes; at first, its place in the chart */
    GArray *data; /* of Datum */
} Series;

typedef struct ChartAxis {
    Arena *arena; /* the chart's */
    const char *label;
    Quantity quantity;
    bool log;              /* asked for. Zeros are then drawn at the near edge, but a value below zero rules it out */
    bool from_zero;        /* if it is not logarithmic */
    const char *edge_name; /* for the points beyond it; it must outlive the chart, and is at first "∞" */
    GArray *ticks;         /* of double; if it is empty, they follow from the range */
    GPtrArray *categories; /* the names of the places 0, 1, 2...; empty on an axis of numbers */
} ChartAxis;

typedef struct ChartMark {
    double x;
    const char *label;
} ChartMark;

typedef struct Chart {
    Figure figure;
    ChartAxis x, y;
    bool diagonal; /* both axes have one range, and the line y = x is drawn */
    GPtrArray *series;
    GArray *marks;
} Chart;

Chart *chart_new(const char *id, const char *caption);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chart, figure_unref)

void chart_axis(ChartAxis *axis, const char *label, Quantity quantity, bool log);
/* Adds a name to the axis, and returns its place. */
int chart_category(ChartAxis *axis, const char *name);
/* Gives the axis a tick, and from then on only those that are given. */
void chart_tick(ChartAxis *axis, double at);
Series *chart_series(Chart *chart, const char *name, SeriesStyle style);
/* A point that lacks an x or y is left out. A long series is thinned as it grows, so any number may be added. */
void chart_point(Chart *chart, Series *series, Datum datum);
/* By x. */
void series_sort(Series *series);
/* An upright dashed line. The label may be NULL. */
void chart_mark(Chart *chart, double x, const char *label);

bool chart_is_empty(const Chart *chart);
bool chart_is_log(const Chart *chart, const ChartAxis *axis);
/* Thins it for the last time. Adding it to a document does this. */
void chart_finish(Chart *chart);

/* The files NAME.gp and NAME.dat. A coordinate beyond its axis is `inf` there. The caller frees them. */
char *chart_script(const Chart *chart, const char *name);
char *chart_data(const Chart *chart);
