/* The tables and charts of a spec that names none, chosen from what varies. */
#include "analysis/findings.h"
#include "analysis/parameters.h"
#include "report/figures.h"

enum { LISTED_INSTANCES_MAX = 20, COLUMNS_MAX = 10, LONG_ROWS_MAX = 60, METRICS_SHOWN_MAX = 8 };

typedef struct FigureList {
    const FigureKind *kinds;
    GPtrArray *specs;
} FigureList;

/* With up to two measures. */
static FigureSpec *add(FigureList list, const char *kind, const char *first, const char *second)
{
    FigureSpec *spec = figure_specs_add(list.specs, kind_named(list.kinds, kind));
    spec->measures[0] = first;
    spec->measures[1] = second;
    spec->measure_count = !first ? 0 : second && !g_str_equal(first, second) ? 2 : 1;
    return spec;
}

/* With fewer than two, no instance has a pair of figures to compare. */
static int solving_configs(const Report *report)
{
    int count = 0;
    for (int config = 0; config < report->study->configs; config++)
        count += report->all->groups[0].outcomes[config].of[SL_SOLVED] > 0;
    return count;
}

static void add_metrics_table(FigureList tables, const Study *study)
{
    const char *names[METRICS_SHOWN_MAX];
    int count = 0;
    for (guint m = MEASURE_COUNT; m < study->measures->len && count < METRICS_SHOWN_MAX; m++) {
        const MeasureInfo *metric = study->measures->pdata[m];
        /* Every optimal A* gives `necessary`, and few readers ask for it. */
        if (metric->given && !g_str_equal(metric->name, "necessary"))
            names[count++] = metric->name;
    }
    if (count == 0)
        return;
    FigureSpec *spec = add(tables, "summary", NULL, NULL);
    memcpy(spec->measures, names, (size_t)count * sizeof *names);
    spec->measure_count = count;
    spec->id = "metrics";
    spec->caption = _("The configurations' own measures");
}

GPtrArray *choose_tables(const Report *report)
{
    const Study *study = report->study;
    const char *effort = report->effort->name;
    const char *generated = report->effort->id == MEASURE_EXPANDED && study->configs <= COLUMNS_MAX / 2 - 1 &&
                                    study_measure(study, MEASURE_GENERATED)->given
                                ? "generated"
                                : NULL;
    FigureList tables = {table_kinds, figure_specs_new()};
    InstanceAxes axes = instance_axes(study);
    int sets = axes.numbered == BY_SET ? axes.values : axes.named_sets;
    bool narrow = study->configs <= COLUMNS_MAX;
    if (marks_are_wanted(study))
        add(tables, "marks", NULL, NULL);
    bool is_class = has_submissions(study); /* too many to compare in pairs, or to give a column each */
    if (study->runs_stopped > 0 && study->instances > 1 && !is_class)
        add(tables, "coverage", NULL, NULL);
    add(tables, "summary", NULL, NULL);
    add_metrics_table(tables, study);
    if (study->runs_solved == 0 || is_class)
        return tables.specs;
    bool several_shared = report->all->groups[0].shared[NEEDS_SOLVED] > 1;
    if (several_shared)
        add(tables, "spread", effort, "seconds");
    if (several_shared && solving_configs(report) > 1)
        add(tables, "paired", effort, "seconds");
    if (sets > 0 && narrow && (axes.numbered == BY_SET || sets * study->configs > LONG_ROWS_MAX / 2))
        add(tables, "by-set", effort, NULL);
    else if (sets > 0)
        add(tables, "summary", NULL, NULL)->by = BY_SET;
    if (axes.numbered == BY_DEPTH && narrow)
        add(tables, "by-depth", effort, NULL);
    else if (axes.numbered == BY_DEPTH && axes.values * study->configs <= LONG_ROWS_MAX)
        add(tables, "summary", NULL, NULL)->by = BY_DEPTH;
    if (axes.numbered == BY_DEPTH && generated)
        add(tables, "by-depth", generated, NULL);
    if (axes.values >= 3)
        add(tables, "growth", effort, NULL)->by = axes.numbered;
    if (narrow && study->instances > 1 && study->instances <= LISTED_INSTANCES_MAX && (size_t)sets < study->instances) {
        add(tables, "by-instance", effort, NULL);
        if (study->plan->game || costs_differ(study))
            add(tables, "by-instance", "cost", NULL);
    }
    return tables.specs;
}

GPtrArray *choose_charts(const Report *report)
{
    const Study *study = report->study;
    const char *effort = report->effort->name,
               *quality = study_measure(study, MEASURE_EXCESS)->given && optima_known(study) ? "excess" : "cost";
    FigureList charts = {chart_kinds, figure_specs_new()};
    if (has_submissions(study)) {
        add(charts, "means", effort, NULL);
        return charts.specs;
    }
    InstanceAxes axes = instance_axes(study);
    g_autoptr(GPtrArray) options = swept_options(study);
    bool many = study->instances > FEW_INSTANCES, uneven = !study->plan->game && costs_differ(study);
    if (axes.numbered != BY_NOTHING)
        add(charts, grouping_id(axes.numbered), effort, "seconds");
    if (axes.named_sets > 0)
        add(charts, "by-set", effort, NULL);
    if (many || study->instances == 1 || axes.numbered != BY_NOTHING || axes.named_sets > 0)
        add(charts, many ? "box" : "means", effort, "seconds");
    else
        add(charts, "by-instance", effort, "seconds");
    if (many && solving_configs(report) > 1)
        add(charts, "scatter", effort, NULL);
    FOR_POINTERS (char, option, options)
        add(charts, "sweep", effort, uneven || g_str_equal(option, "weight") ? quality : NULL)->option = option;
    if (uneven && options->len == 0)
        add(charts, many ? "box" : "means", quality, NULL);
    if (uneven && study->configs > 1)
        add(charts, "trade-off", NULL, NULL);
    if (study->has_success_rates)
        add(charts, "means", "success", NULL);
    if (study->gains->len > 0)
        add(charts, "anytime", NULL, NULL);
    if (many)
        add(charts, "solved", NULL, NULL);
    return charts.specs;
}
