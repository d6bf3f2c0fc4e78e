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

/* For readers: a configuration by its label. The caller frees it. */
static char *words_for(const Study *study, const char *text)
{
    int config = config_named(study, text);
    return config >= 0 ? g_strdup(study->config_labels[config]) : without_home(text);
}

static bool run_query(const Request *request, int64_t rows_max, QueryVisitor *visit, void *context)
{
    UserQuery query = request->spec->query;
    query.experiment = request->study->plan->experiment;
    query.rows_max = rows_max;
    return user_query_run(request->store, &query, visit, context, request->error);
}

typedef struct Tabulating {
    const Request *request;
    ReportTable *table;
} Tabulating;

static void add_row(const QueryValue *values, int count, void *context)
{
    const Tabulating *tabulating = context;
    ReportTable *table = tabulating->table;
    for (int i = 0; i < count; i++) {
        TableColumn *column = &g_array_index(table->columns, TableColumn, table->cells->len % table->columns->len);
        bool number = isfinite(values[i].number);
        g_autofree char *text = number ? NULL : without_home(values[i].text);
        if (text)
            column->quantity = QUANTITY_TEXT;
        else if (number && column->quantity == QUANTITY_EXACT && strlen(values[i].text) > ROUNDED_LENGTH_MAX)
            column->quantity = QUANTITY_NUMBER;
        table_cell(table, number ? values[i].number : NAN, text);
        g_autofree char *label = column->title ? NULL : words_for(tabulating->request->study, values[i].text);
        if (!column->title)
            table_text(table, label);
    }
}

/* A column keeps the digits that the query rounded it to; only one with many is rounded here. */
ReportTable *query_table(const Request *request)
{
    g_autoptr(ReportTable) table = table_new("query", "");
    for (char **name = request->spec->columns; *name; name++)
        if (same_name(*name, "config") || same_name(*name, "configuration"))
            named_column(table, *name, *name);
        else
            table_column(table, *name, *name,
                         quantity_of_name(*name) == QUANTITY_NUMBER ? QUANTITY_EXACT : quantity_of_name(*name));
    return run_query(request, TABLE_ROWS_MAX, add_row, &(Tabulating){request, table}) ? g_steal_pointer(&table) : NULL;
}

typedef struct Plotting {
    const Study *study;
    const FigureSpec *spec;
    Chart *chart;
    GHashTable *series, *places; /* by name; the places count from 1 */
    bool started, named;         /* whether x is names, as the first row has it */
} Plotting;

static bool has_one_y(const FigureSpec *spec)
{
    return (spec->y_columns & (spec->y_columns - 1)) == 0;
}

static double place_of(Plotting *plotting, QueryValue x)
{
    bool bars = plotting->spec->style == SERIES_BARS;
    if (!plotting->started && x.text) {
        plotting->started = true;
        plotting->named = bars || isnan(x.number);
    }
    if (!plotting->named || !x.text)
        return plotting->named ? NAN : x.number;
    int place = GPOINTER_TO_INT(g_hash_table_lookup(plotting->places, x.text));
    if (!place && g_hash_table_size(plotting->places) == CHART_ROWS_MAX) {
        figure_note(&plotting->chart->figure, _("Only the first %d names on the axis are drawn."), CHART_ROWS_MAX);
        return NAN;
    }
    if (!place) {
        g_autofree char *words = words_for(plotting->study, x.text);
        place = chart_category(bars ? &plotting->chart->y : &plotting->chart->x, words) + 1;
        g_hash_table_insert(plotting->places, worded("%s", x.text), GINT_TO_POINTER(place));
    }
    return place - 1;
}

static Series *series_of(Plotting *plotting, const QueryValue *values, int column)
{
    const FigureSpec *spec = plotting->spec;
    const char *own = spec->series_column < 0 ? "" : values[spec->series_column].text;
    const char *y = has_one_y(spec) ? "" : spec->columns[column];
    g_autofree char *name = g_strconcat(own ? own : "none", own && !*own ? "" : *y ? ": " : "", y, NULL);
    Series *series = g_hash_table_lookup(plotting->series, name);
    if (!series && plotting->chart->series->len == SERIES_MAX) {
        figure_note(&plotting->chart->figure, _("Only the first %d series are drawn."), SERIES_MAX);
    } else if (!series) {
        g_autofree char *words = words_for(plotting->study, name);
        series = chart_series(plotting->chart, *name ? words : NULL, spec->style);
        int config = config_named(plotting->study, name); /* it looks as it does in the other charts */
        series->look = config >= 0 ? config : series->look;
        g_hash_table_insert(plotting->series, kept(g_steal_pointer(&name)), series);
    }
    return series;
}

static void add_points(const QueryValue *values, int count, void *context)
{
    Plotting *plotting = context;
    double x = place_of(plotting, values[plotting->spec->x_column]);
    for (int i = 0; i < count; i++) {
        double y = values[i].number;
        Series *series = plotting->spec->y_columns >> i & 1 && !isnan(y) ? series_of(plotting, values, i) : NULL;
        if (series && isfinite(x) && isfinite(y))
            chart_point(plotting->chart, series,
                        series->style == SERIES_BARS ? (Datum){.x = y, .y = x} : (Datum){.x = x, .y = y});
    }
}

void query_chart(const Request *request, Chart *chart)
{
    const FigureSpec *spec = request->spec;
    Arena *arena = &chart->figure.arena;
    Plotting plotting = {request->study, spec, chart, .series = arena_table(arena, NULL),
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
    run_query(request, 0, add_points, &plotting);
    FOR_POINTERS (Series, series, chart->series)
        if (!bars)
            series_sort(series);
}
