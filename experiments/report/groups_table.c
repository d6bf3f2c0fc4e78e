/* The tables with a row for each depth, set or instance, and a column for each configuration. */
#include "report/figures.h"

static void add_cell(ReportTable *table, const FigureRequest *request, const Outcomes *outcomes, const Summary *summary,
                     const MeasureInfo *measure)
{
    size_t tried = outcomes->has[NEEDS_RUN];
    int status = SL_SOLVED;
    while (status < SL_INVALID && !outcomes->of[status])
        status++;
    if (tried > 0 && outcomes->has[measure->needs] == 0 && outcomes->of[status] == tried) {
        add_named(table, sl_status_name(status), status_words(status));
        return;
    }
    bool exact =
        request->breakdown->by == BY_INSTANCE && measure->quantity == QUANTITY_NUMBER && summary->value >= 1000;
    const char *text = summary_text(&table->figure, summary, exact ? QUANTITY_EXACT : measure->quantity);
    if (outcomes->of[SL_SOLVED] < tried && measure->needs != NEEDS_RUN) {
        text = report_printf("%s (%s)", text,
                             tried > 1 ? fraction_text(outcomes->of[SL_SOLVED], tried) : status_words(status));
        if (tried > 1)
            figure_note(&table->figure, _("Round brackets give the instances solved, of those tried."));
    }
    table_number(table, summary->basis == BASIS_SHARED ? summary->value : NAN);
    table_cell(table, summary->value, tried > 0 ? text : NULL);
}

static void add_columns(ReportTable *table, const FigureRequest *request)
{
    const Breakdown *breakdown = request->breakdown;
    bool single = breakdown->by == BY_INSTANCE;
    group_column(table, breakdown);
    table_column(table, single ? "optimum" : "averaged", single ? _("Optimum") : _("Instances"), QUANTITY_NUMBER);
    for (int m = 0; m < request->measure_count; m++)
        FOR_ITEMS (int, config, breakdown->configs) {
            const MeasureInfo *measure = request->measures[m];
            const char *name = request->study->config_names[*config], *title = request->study->config_labels[*config];
            if (request->measure_count > 1) {
                name = report_printf("%s: %s", measure->name, name);
                title = breakdown->configs->len > 1 ? report_printf(_("%s: %s"), _(measure->heading), title)
                                                    : _(measure->heading);
            }
            table_column(table, name, NULL, measure->quantity);
            table_column(table, NULL, title, measure->quantity);
        }
}

ReportTable *groups_table(const FigureRequest *request)
{
    const Breakdown *breakdown = request->breakdown;
    Needs needs = request->measures[0]->needs;
    g_autoptr(GPtrArray) summaries = summaries_of(request, false);
    const char *caption =
        by_groups(average_phrase(breakdown, request->spec->statistic, measures_phrase(request)), breakdown);
    ReportTable *table =
        table_new(file_id(request->measures[0]->name, grouping_id(breakdown->by)), capitalised(caption));
    add_columns(table, request);
    for (int m = 0; m < request->measure_count; m++) {
        if (breakdown->by != BY_INSTANCE)
            note_shared(&table->figure, breakdown, request->measures[m]->needs);
        note_unchecked(&table->figure, breakdown, request->measures[m]);
    }
    for (int g = 0; g < breakdown->count; g++) {
        const Group *group = &breakdown->groups[g];
        const char *some = report_printf(_("%s of %s"), COUNT_TEXT(group->shared[needs]), COUNT_TEXT(group->instances));
        add_named(table, group->label, group_words(breakdown->by, group->label));
        if (breakdown->by == BY_INSTANCE)
            table_number(table, study_fact(request->study, (size_t)group->key, FACT_OPTIMUM));
        else
            table_cell(table, (double)group->shared[needs], group->shared[needs] < group->instances ? some : NULL);
        for (int m = 0; m < request->measure_count; m++)
            for (guint c = 0; c < breakdown->configs->len; c++)
                add_cell(table, request, &group->outcomes[breakdown_config(breakdown, c)],
                         summary_at(request, summaries, c, m, g), request->measures[m]);
    }
    table_hide_empty(table);
    return table;
}
