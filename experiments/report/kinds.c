/* The kinds of table and chart that a spec can ask for. */
#include "report/figures.h"

static bool check_two_configs(FigureSpec *spec, const SpecNames *names, GError **error)
{
    return (names->configs[0] && names->configs[1]) ||
           refuse_at(error, spec->node->place, "`%s` compares configurations, and this experiment has only one",
                     spec->kind->name);
}

static bool read_sweep(FigureSpec *spec, const SpecNames *names, GError **error)
{
    const Node *node = node_get(spec->node, "option");
    Place place = (node ? node : spec->node)->place;
    spec->option = "weight";
    if (!node_text(node, "option", &spec->option, error))
        return false;
    if (names->options && !names->options[0])
        return refuse_at(error, place, "a sweep needs an option with several values, such as `weights: [1, 2, 3]`");
    return !names->options || g_strv_contains(names->options, spec->option) ||
           refuse_unlisted(error, place, "varying option", spec->option, NULL, names->options);
}

static bool read_anytime(FigureSpec *spec, G_GNUC_UNUSED const SpecNames *names, GError **error)
{
    for (int m = 0; m < spec->measure_count; m++)
        if (!g_str_equal(spec->measures[m], "seconds") && !g_str_equal(spec->measures[m], "expanded"))
            return refuse_at(error, node_get(spec->node, "measure")->place,
                             "an anytime chart is drawn against `seconds` or `expanded`");
    return true;
}

const FigureKind table_kinds[] = {
    {"auto", .choose = choose_tables},
    {"summary", BY_NOTHING, summary_table, .keys = {"by", "baseline", "measure", "statistic"}},
    {"coverage", BY_SET, coverage_table, .keys = {"by"}},
    {"spread", BY_NOTHING, spread_table, .keys = {"by", "measure"}},
    {"paired", BY_NOTHING, paired_table, .keys = {"by", "measure", "baseline"}, check_two_configs},
    {"growth", BY_DEPTH, growth_table, .keys = {"by", "measure"}},
    {"by-depth", BY_DEPTH, groups_table, .keys = {"measure", "statistic"}},
    {"by-set", BY_SET, groups_table, .keys = {"measure", "statistic"}},
    {"by-instance", BY_INSTANCE, groups_table, .keys = {"measure"}},
    {"marks", BY_NOTHING, .table = marks_table},
    {"trace", .keys = {"instance", "sets", "configs", "steps"}, read_view, .view = VIEW_TRACE},
    {"sql", BY_NOTHING, query_table, .keys = {"sql"}, read_query},
    {0}};

const FigureKind chart_kinds[] = {
    {"auto", .choose = choose_charts},
    {"by-depth", BY_DEPTH, .chart = groups_chart, {"measure", "statistic"}},
    {"by-set", BY_SET, .chart = groups_chart, {"measure", "statistic"}},
    {"by-instance", BY_INSTANCE, .chart = groups_chart, {"measure"}},
    {"means", BY_NOTHING, .chart = means_chart, {"measure", "statistic"}},
    {"box", BY_NOTHING, .chart = box_chart, {"measure"}},
    {"scatter", BY_NOTHING, .chart = scatter_chart, {"measure", "baseline"}, check_two_configs},
    {"sweep", BY_NOTHING, .chart = sweep_chart, {"measure", "statistic", "option"}, read_sweep},
    {"trade-off", BY_NOTHING, .chart = trade_off_chart, {"measure", "statistic"}, .measure = "seconds"},
    {"solved", BY_NOTHING, .chart = solved_chart, {"measure"}, .measure = "seconds"},
    {"anytime", BY_NOTHING, .chart = anytime_chart, {"measure"}, read_anytime, "seconds"},
    {"problem", .keys = {"instance", "sets"}, read_view, .view = VIEW_PROBLEM},
    {"path", .keys = {"instance", "sets", "configs"}, read_view, .view = VIEW_PATH},
    {"tree", .keys = {"instance", "sets", "configs", "steps"}, read_view, .view = VIEW_TREE},
    {"sql", BY_NOTHING, .chart = query_chart, {"sql", "style", "x", "y", "series"}, read_query},
    {0}};
