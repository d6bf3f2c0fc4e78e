/* A history's charts: a few pictures for every format, and for the HTML page a timeline of everything. */
#include <math.h>

#include "base/instructions.h"
#include "base/translate.h"
#include "report/comparison.h"
#include "tools/track/history_report.h"

enum { AXIS_COMMIT = 7, SERIES_IN_CHART = 8, LABELLED_COMMITS = 40 };

typedef struct ChartKind {
    const char *id, *measure, *caption;
} ChartKind;

static const ChartKind kinds[] = {
    {"history-nodes", "expanded", N_("Nodes expanded over all instances, by commit.")},
    {"history-time", "seconds", N_("The geometric mean of a run's time, by commit.")},
    {"history-memory", "peak_bytes", N_("The geometric mean of a run's peak memory, by commit.")},
    {"history-instructions", INSTRUCTIONS, N_("Instructions over all instances, by commit.")},
};

static Verdict verdict_at(const HistoryEntry *entry, const ConfigComparison *config, const char *measure)
{
    const MeasureComparison *change = comparison_measure(entry->change, config->full_name, measure);
    return change ? change->verdict : VERDICT_UNCHANGED;
}

/* Of the configurations from `first` on, as many as fit. */
static void add_chart(const History *history, const ChartKind *kind, guint first, Document *document)
{
    g_autoptr(Chart) chart = chart_new(kind->id, _(kind->caption));
    int count = (int)history->entries->len;
    g_autofree bool *stepped = g_new0(bool, count);
    double least = INFINITY, most = 0;
    for (guint c = first; c < MIN(first + SERIES_IN_CHART, history->configs->len); c++) {
        const ConfigComparison *config = history->configs->pdata[c];
        Series *series = chart_series(chart, config->name, SERIES_LINE);
        for (int i = 0; i < count; i++) {
            double value = history_value(history_at(history, i), config, kind->measure);
            chart_point(chart, series, (Datum){.x = i, .y = value});
            stepped[i] |= is_change(verdict_at(history_at(history, i), config, kind->measure));
            least = fmin(least, value);
            most = fmax(most, value);
        }
    }
    Quantity quantity = measure_quantity(kind->measure);
    chart_axis(&chart->x, _("Commit"), QUANTITY_NUMBER, false);
    chart_axis(&chart->y, measure_word(kind->measure), quantity == QUANTITY_EXACT ? QUANTITY_NUMBER : quantity,
               most > 10 * least);
    chart->y.from_zero = true;
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_strndup(history_at(history, i)->commit.name, AXIS_COMMIT);
        chart_category(&chart->x, name);
        if (stepped[i]) {
            chart_mark(chart, i, count <= LABELLED_COMMITS ? name : NULL);
            figure_note(&chart->figure, "%s", _("A dashed line marks a step."));
        }
    }
    if (!chart_is_empty(chart))
        document_chart(document, chart);
}

static void add_trend(const History *history, const ConfigComparison *config, const char *measure, json_t *charts)
{
    json_t *values = json_array(), *steps = json_object();
    bool known = false;
    for (int i = 0; i < (int)history->entries->len; i++) {
        const HistoryEntry *entry = history_at(history, i);
        double value = history_value(entry, config, measure);
        /* A lost answer shows in every measure, as it changes what they are summed over. */
        Verdict verdict =
            MAX(verdict_at(entry, config, measure), status_verdict(comparison_find(entry->change, config->full_name)));
        known |= !isnan(value);
        json_array_append_new(values, number_json(value));
        if (is_change(verdict))
            json_object_set_new(steps, format_decimal(i, 0).text,
                                json_pack("[ss]", verdict_names[verdict], verdict_word(verdict)));
    }
    Quantity quantity = measure_quantity(measure);
    g_autoptr(json_t) chart = json_pack("{ss ss so so}", "title", measure_word(measure), "unit",
                                        quantity == QUANTITY_SECONDS ? "seconds"
                                        : quantity == QUANTITY_BYTES ? "bytes"
                                                                     : "",
                                        "values", values, "steps", steps);
    if (known)
        json_array_append(charts, chart);
}

/* In the form that document/assets/timeline.js describes. */
static json_t *timeline_of(const History *history, const char *commit_url)
{
    json_t *points = json_array(), *groups = json_array();
    FOR_ITEMS (HistoryEntry, entry, history->entries)
        json_array_append_new(points,
                              json_pack("[s s? s?]", entry->commit.name, entry->commit.date, entry->commit.subject));
    FOR_POINTERS (ConfigComparison, config, history->configs) {
        json_t *charts = json_array();
        FOR_POINTERS (char, measure, history->measures)
            add_trend(history, config, measure, charts);
        json_array_append_new(groups, json_pack("{ss so}", "title", config->name, "charts", charts));
    }
    return json_pack("{ss ss? so so}", "help",
                     _("Point at a chart to see a commit, and click to keep it in view with its link. Drag to zoom in, "
                       "and double-click to zoom out. "
                       "A dashed line marks a step: red for a regression, green for an improvement, and blue for an "
                       "accepted change."),
                     "url", commit_url, "points", points, "groups", groups);
}

void history_add_charts(const History *history, const char *commit_url, Document *document)
{
    g_autoptr(json_t) timeline = timeline_of(history, commit_url);
    document->timeline = json_dumps(timeline, JSON_COMPACT | JSON_REAL_PRECISION(10));
    for (size_t k = 0; k < G_N_ELEMENTS(kinds); k++)
        for (guint c = 0; c < history->configs->len; c += SERIES_IN_CHART)
            add_chart(history, &kinds[k], c, document);
}
