/* Tables and charts from users' SQL. */
#include "base/privacy.h"
#include "core/names.h"
#include "report/figures.h"

enum { TABLE_ROWS_MAX = 100000, ROUNDED_LENGTH_MAX = 10 };

/* The configuration that a query's text names, or -1. */
static int config_named(const Study *study, const char *name)
{
    for (int config = 0; name && config < study->configs; config++)
        if (g_str_equal(latest_config(study->plan, (guint)config)->name, name))
            return config;
    return -1;
}

/* For readers: a configuration by its label. */
static const char *label_of(const Study *study, const char *text)
{
    int config = config_named(study, text);
    return config >= 0 ? study->config_labels[config] : public_text(text);
}

static bool run_query(const FigureRequest *request, int64_t rows_max, QueryVisitor *visit, void *context)
{
    UserQuery query = request->spec->query;
    query.experiment = request->study->plan->experiment;
    query.rows_max = rows_max;
    return user_query_run(request->store, &query, visit, context, request->error);
}

typedef struct QueryTable {
    const Study *study;
    ReportTable *table;
} QueryTable;

static void add_row(const QueryValue *values, int count, void *context)
{
    const QueryTable *query = context;
    ReportTable *table = query->table;
    for (int i = 0; i < count; i++) {
        TableColumn *column = &g_array_index(table->columns, TableColumn, table->cells->len % table->columns->len);
        bool number = isfinite(values[i].number);
        g_autofree char *text = number ? NULL : without_home(values[i].text);
        if (text)
            column->quantity = QUANTITY_TEXT;
        else if (number && column->quantity == QUANTITY_EXACT && strlen(values[i].text) > ROUNDED_LENGTH_MAX)
            column->quantity = QUANTITY_NUMBER;
        table_cell(table, number ? values[i].number : NAN, text);
        if (!column->title)
            table_text(table, label_of(query->study, values[i].text));
    }
}

/* A column keeps the digits that the query rounded it to; only one with many is rounded here. */
ReportTable *query_table(const FigureRequest *request)
{
    g_autoptr(ReportTable) table = table_new("query", "");
    for (char **name = request->spec->columns; *name; name++)
        if (same_name(*name, "config") || same_name(*name, "configuration"))
            named_column(table, *name, *name);
        else
            table_column(table, *name, *name,
                         quantity_of_name(*name) == QUANTITY_NUMBER ? QUANTITY_EXACT : quantity_of_name(*name));
    return run_query(request, TABLE_ROWS_MAX, add_row, &(QueryTable){request->study, table}) ? g_steal_pointer(&table)
                                                                                             : NULL;
}

typedef struct QueryChart {
    const Study *study;
    const FigureSpec *spec;
    Chart *chart;
    GHashTable *series, *places; /* by name; the places count from 1 */
    bool started, named;         /* whether x is names, as the first row has it */
} QueryChart;

static bool has_one_y(const FigureSpec *spec)
{
    return (spec->y_columns & (spec->y_columns - 1)) == 0;
}

static double x_position(QueryChart *query, QueryValue x)
{
    bool bars = query->spec->style == SERIES_BARS;
    if (!query->started && x.text) {
        query->started = true;
        query->named = bars || isnan(x.number);
    }
    if (!query->named || !x.text)
        return query->named ? NAN : x.number;
    int place = GPOINTER_TO_INT(g_hash_table_lookup(query->places, x.text));
    if (!place && g_hash_table_size(query->places) == CHART_ROWS_MAX) {
        figure_note(&query->chart->figure, _("Only the first %d names on the axis are drawn."), CHART_ROWS_MAX);
        return NAN;
    }
    if (!place) {
        place = chart_category(bars ? &query->chart->y : &query->chart->x, label_of(query->study, x.text)) + 1;
        g_hash_table_insert(query->places, report_printf("%s", x.text), GINT_TO_POINTER(place));
    }
    return place - 1;
}

static Series *series_of(QueryChart *query, const QueryValue *values, int column)
{
    const FigureSpec *spec = query->spec;
    const char *own = spec->series_column < 0 ? "" : values[spec->series_column].text;
    const char *y = has_one_y(spec) ? "" : spec->columns[column];
    g_autofree char *name = g_strconcat(own ? own : "none", own && !*own ? "" : *y ? ": " : "", y, NULL);
    Series *series = g_hash_table_lookup(query->series, name);
    if (!series && query->chart->series->len == SERIES_MAX) {
        figure_note(&query->chart->figure, _("Only the first %d series are drawn."), SERIES_MAX);
    } else if (!series) {
        series = chart_series(query->chart, *name ? label_of(query->study, name) : NULL, spec->style);
        int config = config_named(query->study, name); /* it looks as it does in the other charts */
        series->look = config >= 0 ? config : series->look;
        g_hash_table_insert(query->series, report_keep(g_steal_pointer(&name)), series);
    }
    return series;
}

static void add_points(const QueryValue *values, int count, void *context)
{
    QueryChart *query = context;
    double x = x_position(query, values[query->spec->x_column]);
    for (int i = 0; i < count; i++) {
        double y = values[i].number;
        Series *series = query->spec->y_columns >> i & 1 && !isnan(y) ? series_of(query, values, i) : NULL;
        if (series && isfinite(x) && isfinite(y))
            chart_point(query->chart, series,
                        series->style == SERIES_BARS ? (Datum){.x = y, .y = x} : (Datum){.x = x, .y = y});
    }
}

void query_chart(const FigureRequest *request, Chart *chart)
{
    const FigureSpec *spec = request->spec;
    Arena *arena = &chart->figure.arena;
    QueryChart query = {request->study, spec, chart, .series = arena_table(arena, NULL),
                        .places = arena_table(arena, NULL)};
    const char *x = spec->columns[spec->x_column], *y = spec->columns[__builtin_ctzll(spec->y_columns)];
    bool bars = spec->style == SERIES_BARS;
    int log = MAX(spec->log, 0);
    Quantity quantity = quantity_of_name(y);
    for (int i = 0; spec->columns[i]; i++)
        if (spec->y_columns >> i & 1 && quantity_of_name(spec->columns[i]) != quantity)
            quantity = QUANTITY_NUMBER;
    chart_axis(bars ? &chart->x : &chart->y, has_one_y(spec) ? y : NULL, quantity, log & (bars ? ~0 : ~LOG_X));
    if (!bars)
        chart_axis(&chart->x, x, quantity_of_name(x), log & LOG_X);
    run_query(request, 0, add_points, &query);
    FOR_POINTERS (Series, series, chart->series)
        if (!bars)
            series_sort(series);
}
