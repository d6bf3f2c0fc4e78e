/* The summary: how each configuration fared, and its averages. */
#include "report/figures.h"

static void add_outcome_columns(ReportTable *table, const Breakdown *breakdown, bool brief)
{
    bool uneven = false;
    for (const Group *group = breakdown->groups; group < breakdown->groups + breakdown->count; group++)
        uneven |= breakdown->by != BY_NOTHING && group->shared[NEEDS_SOLVED] < group->instances;
    table_column(table, "solved", _("Solved"), QUANTITY_NUMBER);
    table_column(table, "instances", NULL, QUANTITY_NUMBER);
    for (int status = SL_SOLVED + 1; status < STATUS_COUNT; status++)
        table_column(table, g_strdelimit(report_printf("%s", sl_status_name(status)), "-", '_'), NULL, QUANTITY_NUMBER);
    table_column(table, NULL, _("Not solved"), QUANTITY_TEXT);
    table_column(table, "with_solution", has_stopped_solutions(breakdown) ? _("With a solution") : NULL,
                 QUANTITY_NUMBER);
    table_column(table, "averaged", uneven ? _("Averaged") : NULL, QUANTITY_NUMBER);
    table_column(table, "unchecked", NULL, QUANTITY_NUMBER);
    table_column(table, "broken", NULL, QUANTITY_NUMBER);
    table_column(table, "bound", brief ? NULL : _("Promise"), QUANTITY_NUMBER);
}

static void add_outcomes(ReportTable *table, const Group *group, const Outcomes *outcomes)
{
    const char *rest = NULL;
    table_cell(table, (double)outcomes->of[SL_SOLVED],
               fraction_text(outcomes->of[SL_SOLVED], outcomes->has[NEEDS_RUN]));
    table_number(table, (double)outcomes->has[NEEDS_RUN]);
    for (int status = SL_SOLVED + 1; status < STATUS_COUNT; status++) {
        table_number(table, (double)outcomes->of[status]);
        if (outcomes->of[status] == 0)
            continue;
        const char *one = report_printf("%s %s", COUNT_TEXT(outcomes->of[status]), status_words(status));
        rest = rest ? report_printf(_("%s, %s"), rest, one) : one;
    }
    table_text(table, rest);
    table_cell(table, (double)outcomes->has[NEEDS_SOLUTION],
               fraction_text(outcomes->has[NEEDS_SOLUTION], outcomes->has[NEEDS_RUN]));
    table_number(table, outcomes->compared[NEEDS_SOLVED] ? (double)group->shared[NEEDS_SOLVED] : 0);
    table_number(table, (double)outcomes->unchecked);
}

/* The instances on which it broke its promise. */
static size_t broken_on(const Study *study, int config)
{
    return study->bounds[config] > 0 ? study->faults->wrong[config] : 0;
}

static void add_promise(ReportTable *table, const Study *study, int config)
{
    double bound = study->bounds[config];
    table_number(table, (double)broken_on(study, config));
    if (broken_on(study, config))
        table_cell(table, INFINITY, report_printf(_("broken on %s"), COUNT_TEXT(broken_on(study, config))));
    else if (bound == 1)
        table_cell(table, bound, study->plan->game ? _("exact") : _("optimal"));
    else if (bound > 0)
        table_cell(table, bound, report_printf("≤%s×", format_quantity(bound, QUANTITY_EXACT).text));
    else
        table_number(table, NAN);
}

/* CSV gets only a figure that covers the shared instances. */
static void add_average(ReportTable *table, const Summary *summary, const MeasureInfo *measure,
                        const Outcomes *outcomes)
{
    const char *text = summary_text(&table->figure, summary, measure->quantity);
    bool shared = summary->basis == BASIS_SHARED, known = !isnan(summary->value);
    if (known && measure->id == MEASURE_COST && outcomes->unchecked > 0)
        text = report_printf(_("%s unchecked"), text);
    if (known || (shared && summary->partial))
        table_cell(table, known && shared ? summary->value : INFINITY, text);
    else
        table_number(table, NAN);
}

/* It says so where it rests on fewer problems than the averages beside it. */
static void add_ratio(ReportTable *table, const Paired *paired, const Group *group, bool is_baseline)
{
    bool fewer = paired && !is_baseline && !isnan(paired->ratio) && covers_fewer(paired, group);
    const char *text =
        fewer ? with_instance_count(&table->figure, format_quantity(paired->ratio, QUANTITY_RATIO).text, paired->pairs)
              : NULL;
    table_cell(table, paired ? paired->ratio : NAN, text);
}

static void note_summary(ReportTable *table, const FigureRequest *request)
{
    const Breakdown *breakdown = request->breakdown;
    Figure *figure = &table->figure;
    if (table_shows(table, "bound"))
        figure_note(figure, request->study->plan->game ? _("Promise says whether the value is exact.")
                                                       : _("Promise is the bound on cost that the method guarantees."));
    if (table_shows(table, "success"))
        figure_note(figure, _("Success is the share of all runs that found a solution."));
    if (table_shows(table, "excess"))
        figure_note(figure, _("Excess is how far the cost lies above the optimum."));
    if (table_shows(table, "branching"))
        figure_note(figure, _("b* is the effective branching factor."));
    if (table_shows(table, "ratio")) {
        figure_note(figure, _("Ratio compares %s with %s, as a geometric mean over the instances that both solved."),
                    _(request->report->effort->phrase), request->study->config_labels[request->baseline]);
        note_repeated(figure, breakdown);
    }
    for (int m = 0; m < request->measure_count; m++)
        note_unchecked(figure, breakdown, request->measures[m]);
}

static void choose_measures(FigureRequest *request, bool brief)
{
    const Study *study = request->study;
    const Measure usual[] = {MEASURE_SUCCESS,   MEASURE_COST,    MEASURE_EXCESS,     MEASURE_EXPANDED,
                             MEASURE_GENERATED, MEASURE_SECONDS, MEASURE_PEAK_BYTES, MEASURE_BRANCHING};
    request->measure_count = 0;
    for (size_t i = !study->has_success_rates; i < COUNT_OF(usual) - brief; i++)
        request->measures[request->measure_count++] = study_measure(study, usual[i]);
}

static void note_averages(Figure *figure, const FigureRequest *request)
{
    bool costs_apart = has_stopped_solutions(request->breakdown), counts = false;
    for (int m = 0; m < request->measure_count; m++)
        counts |= request->measures[m]->needs == NEEDS_SOLVED;
    size_t solved = 0;
    for (int g = 0; g < request->breakdown->count; g++)
        solved += request->breakdown->groups[g].shared[NEEDS_SOLVED];
    if (counts && (solved > 0 || !costs_apart))
        note_shared(figure, request->breakdown, NEEDS_SOLVED);
    if (costs_apart || !counts)
        note_shared(figure, request->breakdown, NEEDS_SOLUTION);
}

static ReportTable *make_summary(FigureRequest request, bool brief)
{
    static const char *const captions[] = {N_("Summary"), N_("Summary in medians"), N_("Summary in geometric means")};
    const Breakdown *breakdown = request.breakdown;
    const Study *study = request.study;
    bool compares = study->configs > 1 && (request.spec->measure_count == 0 || request.spec->baseline >= 0);
    bool broken = false;
    for (int config = 0; config < study->configs; config++)
        broken |= broken_on(study, config) > 0;
    if (request.spec->measure_count == 0)
        choose_measures(&request, brief);
    g_autoptr(GPtrArray) summaries = summaries_of(&request, false);
    g_autoptr(GPtrArray) ratios = g_ptr_array_new_with_free_func(g_free);
    ReportTable *table = long_table(breakdown, "summary", _(captions[request.spec->statistic]));
    note_averages(&table->figure, &request);
    add_outcome_columns(table, breakdown,
                        (brief && !broken) || breakdown->by != BY_NOTHING || request.spec->measure_count > 0);
    for (int m = 0; m < request.measure_count; m++)
        table_column(table, request.measures[m]->name, _(request.measures[m]->heading), request.measures[m]->quantity);
    table_column(table, "ratio", _("Ratio"), QUANTITY_RATIO);
    for (guint c = 0; compares && c < breakdown->configs->len; c++)
        g_ptr_array_add(ratios, breakdown_pairs(breakdown, breakdown_config(breakdown, c), request.baseline,
                                                request.report->effort, false));
    for (int g = 0; g < breakdown->count; g++)
        for (guint c = 0; c < breakdown->configs->len; c++) {
            int config = breakdown_config(breakdown, c);
            const Outcomes *outcomes = &breakdown->groups[g].outcomes[config];
            start_row(table, breakdown, g, config);
            add_outcomes(table, &breakdown->groups[g], outcomes);
            add_promise(table, study, config);
            for (int m = 0; m < request.measure_count; m++)
                add_average(table, summary_at(&request, summaries, c, m, g), request.measures[m], outcomes);
            add_ratio(table, compares ? (Paired *)ratios->pdata[c] + g : NULL, &breakdown->groups[g],
                      config == request.baseline);
        }
    table_hide_empty(table);
    note_summary(table, &request);
    return table;
}

ReportTable *summary_table(const FigureRequest *request)
{
    return make_summary(*request, false);
}

ReportTable *brief_summary_table(const Report *report)
{
    FigureSpec usual = {.baseline = -1};
    return make_summary((FigureRequest){report, report->study, &usual, report->all, .baseline = report->baseline},
                        true);
}
