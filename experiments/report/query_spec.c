/* The keys of a table or chart that is given as SQL. */
#include "core/names.h"
#include "report/figures.h"

enum { CHART_COLUMNS_MAX = 64 };

static int column_named(const FigureSpec *spec, const char *name)
{
    for (int i = 0; spec->columns[i]; i++)
        if (same_name(spec->columns[i], name))
            return i;
    return -1;
}

static bool read_plotted_columns(FigureSpec *spec, const Node *item, GError **error)
{
    static const SeriesStyle styles[] = {SERIES_LINE, SERIES_POINTS, SERIES_STEPS, SERIES_BARS};
    const char *const *columns = (const char *const *)spec->columns;
    const Node *ys = node_get(item, "y");
    int style = 0, count = (int)g_strv_length(spec->columns);
    if (count > CHART_COLUMNS_MAX)
        return refuse_at(error, spec->query.place, "a chart's SQL may give at most %d columns", CHART_COLUMNS_MAX);
    spec->series_column = count > 2 ? MAX(column_named(spec, "series"), column_named(spec, "config")) : -1;
    if (!node_choice(node_get(item, "style"), "style", (const char *const[]){"lines", "points", "steps", "bars", NULL},
                     &style, error) ||
        !node_choice(node_get(item, "series"), "series", columns, &spec->series_column, error))
        return false;
    spec->style = styles[style];
    if (spec->style == SERIES_BARS && spec->series_column == 0 && !node_get(item, "series"))
        spec->series_column = -1; /* the first column names the bars */
    spec->x_column = spec->series_column == 0;
    if (!node_choice(node_get(item, "x"), "x", columns, &spec->x_column, error))
        return false;
    if (spec->x_column == spec->series_column && !node_get(item, "series"))
        spec->series_column = -1;
    for (int i = 0; i < (ys ? (int)node_count(ys) : count); i++) {
        int column = i;
        if (ys && !node_choice(node_item(ys, (guint)i), "y", columns, &column, error))
            return false;
        if (ys || (column != spec->x_column && column != spec->series_column))
            spec->y_columns |= (uint64_t)1 << column;
    }
    return (spec->y_columns && spec->x_column < count) ||
           refuse_at(error, spec->query.place, "a chart's SQL must give a column for x and one for y");
}

bool read_query(FigureSpec *spec, G_GNUC_UNUSED const SpecNames *names, GError **error)
{
    const Node *sql = node_get(spec->node, "sql");
    if (!sql)
        return refuse_at(error, spec->node->place,
                         "this needs its query, as in {sql: \"SELECT config, cost FROM results\"}");
    return node_query(sql, &spec->query, error) && (spec->columns = user_query_check(&spec->query, error)) &&
           (!spec->kind->chart || read_plotted_columns(spec, spec->node, error));
}
