/* The tables with intervals and tests: spread, paired and growth. One of them may hold several measures. */
#include "report/figures.h"

/* An interval whose ends are further apart than this factor says nothing about growth. */
enum { GROWTH_INTERVAL_MAX = 4 };

static ReportTable *table_of_measures(const FigureRequest *request, const Breakdown *rows, const char *id,
                                      const char *caption)
{
    ReportTable *table = long_table(rows, id, caption);
    named_column(table, "measure", request->measure_count > 1 ? _("Measure") : NULL);
    table->key_columns += request->measure_count > 1;
    return table;
}

static void add_measure(ReportTable *table, const MeasureInfo *measure)
{
    add_named(table, measure->name, _(measure->heading));
}

static void note_too_few(ReportTable *table)
{
    figure_note(&table->figure, _("A dash means too little data: an interval needs %d different problems."),
                SAMPLE_LEAST);
}

static void add_spread(ReportTable *table, const Summary *summary, Quantity quantity)
{
    double order[] = {summary->least, summary->lower_quartile, summary->median, summary->upper_quartile, summary->most};
    table_number(table, (double)summary->count);
    table_cell(table, summary->value, summary_text(&table->figure, summary, quantity));
    bool wide = is_too_wide(summary) && summary->least >= 0; /* a mean of both signs may lie near 0 */
    table_range(table, summary->interval.low, summary->interval.high, quantity, wide ? _("too wide") : NULL);
    if (wide)
        figure_note(&table->figure, _("Where the interval is too wide, a few hard instances decide the mean. Compare "
                                      "the medians, or run more instances."));
    for (size_t i = 0; i < COUNT_OF(order); i++)
        table_cell(table, order[i], format_quantity(order[i], quantity).text);
    if (isnan(summary->interval.low))
        note_too_few(table);
}

ReportTable *spread_table(const FigureRequest *request)
{
    const Breakdown *breakdown = request->breakdown;
    g_autoptr(GPtrArray) summaries = summaries_of(request, true);
    ReportTable *table =
        table_of_measures(request, breakdown, "spread", report_printf(_("Spread of %s"), measures_phrase(request)));
    table_column(table, "instances", breakdown->by == BY_NOTHING ? NULL : _("Instances"), QUANTITY_NUMBER);
    table_column(table, "mean", _("Mean"), QUANTITY_NUMBER);
    /* xgettext:no-c-format */
    table_range_column(table, "mean", _("95% interval"));
    table_column(table, "least", _("Least"), QUANTITY_NUMBER);
    table_column(table, "lower_quartile", NULL, QUANTITY_NUMBER);
    table_column(table, "median", _("Median"), QUANTITY_NUMBER);
    table_column(table, "upper_quartile", NULL, QUANTITY_NUMBER);
    table_column(table, "most", _("Most"), QUANTITY_NUMBER);
    for (int m = 0; m < request->measure_count; m++) {
        note_shared(&table->figure, breakdown, request->measures[m]->needs);
        note_unchecked(&table->figure, breakdown, request->measures[m]);
        for (int g = 0; g < breakdown->count; g++)
            for (guint c = 0; c < breakdown->configs->len; c++) {
                const Summary *summary = summary_at(request, summaries, c, m, g);
                if (summary->count == 0 || summary->basis != BASIS_SHARED)
                    continue;
                start_row(table, breakdown, g, breakdown_config(breakdown, c));
                add_measure(table, request->measures[m]);
                add_spread(table, summary, request->measures[m]->quantity);
            }
    }
    figure_note(
        &table->figure,
        _("The interval is for the mean. It reaches further upward where a few hard instances could raise the mean."));
    note_repeated(&table->figure, breakdown);
    return table;
}

static void add_pair(ReportTable *table, const Paired *paired, double corrected)
{
    table_number(table, (double)paired->pairs);
    table_number(table, paired->ratio);
    table_range(table, paired->interval.low, paired->interval.high, QUANTITY_RATIO, NULL);
    table_number(table, (double)paired->wins);
    table_number(table, (double)paired->ties);
    table_number(table, (double)paired->losses);
    table_number(table, paired->p);
    table_number(table, corrected);
    if (isnan(paired->interval.low))
        note_too_few(table);
    else if (isnan(paired->p))
        figure_note(&table->figure, _("There is no p where fewer than %d pairs differ."), SAMPLE_LEAST);
    if (paired->without_ratio > 0)
        figure_note(&table->figure, _("A pair with a zero on one side is in the test, but has no ratio."));
}

/* Each measure is a family of tests of its own. */
static void add_pairs(ReportTable *table, const FigureRequest *request, const MeasureInfo *measure)
{
    const Breakdown *breakdown = request->breakdown;
    size_t groups = (size_t)breakdown->count, tests = breakdown->configs->len * groups;
    g_autoptr(GPtrArray) pairs = g_ptr_array_new_with_free_func(g_free);
    g_autofree double *corrected = g_new(double, tests + 1);
    for (guint c = 0; c < breakdown->configs->len; c++) {
        int config = breakdown_config(breakdown, c);
        Paired *own = breakdown_pairs(breakdown, config, request->baseline, measure, config != request->baseline);
        g_ptr_array_add(pairs, own);
        for (size_t g = 0; g < groups; g++)
            corrected[c * groups + g] = own[g].p;
    }
    holm_correct(corrected, tests);
    for (size_t g = 0; g < groups; g++)
        for (guint c = 0; c < breakdown->configs->len; c++) {
            if (breakdown_config(breakdown, c) == request->baseline)
                continue;
            start_row(table, breakdown, (int)g, breakdown_config(breakdown, c));
            add_measure(table, measure);
            add_pair(table, (Paired *)pairs->pdata[c] + g, corrected[c * groups + g]);
        }
    note_unchecked(&table->figure, breakdown, measure);
}

ReportTable *paired_table(const FigureRequest *request)
{
    ReportTable *table = table_of_measures(request, request->breakdown, "paired",
                                           report_printf(_("Paired comparison of %s with %s"), measures_phrase(request),
                                                         request->study->config_labels[request->baseline]));
    table_column(table, "pairs", _("Pairs"), QUANTITY_NUMBER);
    table_column(table, "ratio", _("Ratio"), QUANTITY_RATIO);
    table_range_column(table, "ratio", _("95% interval"));
    table_column(table, "wins", _("Wins"), QUANTITY_NUMBER);
    table_column(table, "ties", _("Ties"), QUANTITY_NUMBER);
    table_column(table, "losses", _("Losses"), QUANTITY_NUMBER);
    table_column(table, "p", NULL, QUANTITY_PROBABILITY);
    table_column(table, "p_holm", "p", QUANTITY_PROBABILITY);
    figure_note(&table->figure,
                _("A pair is a problem that both solved, and a win is a lower value than the baseline's. The ratio is "
                  "a geometric mean. p comes from Wilcoxon's signed-rank test, with Holm's correction; below 0.05, "
                  "the difference is unlikely to be chance."));
    note_repeated(&table->figure, request->breakdown);
    for (int m = 0; m < request->measure_count; m++)
        add_pairs(table, request, request->measures[m]);
    return table;
}

static void add_growth(ReportTable *table, const Growth *growth)
{
    table_number(table, (double)growth->problems);
    table_range(table, growth->xs.low, growth->xs.high, QUANTITY_NUMBER, NULL);
    table_number(table, growth->factor);
    bool wide = growth->interval.high > GROWTH_INTERVAL_MAX * growth->interval.low;
    table_range(table, growth->interval.low, growth->interval.high, QUANTITY_RATIO, wide ? _("too wide") : NULL);
    if (wide)
        figure_note(&table->figure, _("Where the interval is too wide, these problems do not show how the work grows. "
                                      "Run more instances."));
    table_cell(table, growth->r_squared,
               isnan(growth->r_squared) ? NULL
                                        : format_quantity(round(growth->r_squared * 1000) / 1000, QUANTITY_EXACT).text);
    if (isnan(growth->factor))
        figure_note(&table->figure, _("A dash means too little data: a fit needs three such values."));
}

ReportTable *growth_table(const FigureRequest *request)
{
    const Breakdown *breakdown = request->breakdown;
    const char *x = breakdown->x_name ? breakdown->x_name : "size";
    ReportTable *table = table_of_measures(request, request->report->all, "growth",
                                           report_printf(_("Growth of %s with %s"), measures_phrase(request), _(x)));
    table_column(table, "instances", _("Problems"), QUANTITY_NUMBER);
    table_range_column(table, "x", parameter_heading(x));
    table_column(table, "factor", _("Factor"), QUANTITY_RATIO);
    table_range_column(table, "factor", _("95% interval"));
    table_column(table, "r_squared", "R²", QUANTITY_NUMBER);
    figure_note(&table->figure,
                _("The factor is the growth for each unit of %s, from a straight line through the logarithms. It uses "
                  "only the values at which the configuration solved every instance."),
                _(x));
    for (int m = 0; m < request->measure_count; m++)
        FOR_ITEMS (int, config, breakdown->configs) {
            Growth growth = breakdown_growth(breakdown, *config, request->measures[m]);
            add_config(table, request->study, *config);
            add_measure(table, request->measures[m]);
            add_growth(table, &growth);
        }
    return table;
}
