#include "report/figures.h"

void named_column(ReportTable *table, const char *name, const char *title)
{
    table_column(table, name, NULL, QUANTITY_TEXT);
    table_column(table, NULL, title, QUANTITY_TEXT);
}

void add_named(ReportTable *table, const char *name, const char *words)
{
    table_text(table, name);
    table_text(table, words);
}

void config_column(ReportTable *table)
{
    named_column(table, "config", _("Configuration"));
}

void add_config(ReportTable *table, const Study *study, int config)
{
    add_named(table, study->config_names[config], study->config_labels[config]);
}

void group_column(ReportTable *table, const Breakdown *breakdown)
{
    static const char *const columns[][2] = {[BY_SET] = {"instance_set", N_("Set")},
                                             [BY_DEPTH] = {"depth", N_("Depth")},
                                             [BY_DOMAIN] = {"domain", N_("Domain")},
                                             [BY_INSTANCE] = {"instance", N_("Instance")}};
    named_column(table, columns[breakdown->by][0], _(columns[breakdown->by][1]));
}

ReportTable *long_table(const Breakdown *breakdown, const char *id, const char *caption)
{
    bool grouped = breakdown->by != BY_NOTHING;
    ReportTable *table =
        table_new(grouped ? file_id(id, grouping_id(breakdown->by)) : id, by_groups(caption, breakdown));
    if (grouped)
        group_column(table, breakdown);
    config_column(table);
    table->key_columns = 1 + grouped;
    return table;
}

void start_row(ReportTable *table, const Breakdown *breakdown, int group, int config)
{
    if (breakdown->by != BY_NOTHING)
        add_named(table, breakdown->groups[group].label, group_words(breakdown->by, breakdown->groups[group].label));
    add_config(table, breakdown->study, config);
}

const char *measures_phrase(const FigureRequest *request)
{
    GPtrArray *phrases = report_list();
    for (int m = 0; m < request->measure_count; m++)
        g_ptr_array_add(phrases, (char *)_(request->measures[m]->phrase));
    return list_text(phrases);
}

GPtrArray *summaries_of(const FigureRequest *request, bool details)
{
    GPtrArray *all = g_ptr_array_new_with_free_func(g_free);
    FOR_ITEMS (int, config, request->breakdown->configs)
        for (int m = 0; m < request->measure_count; m++) {
            const MeasureInfo *measure = request->measures[m];
            /* These are often 0, which would make a geometric mean 0 too. */
            bool plain = measure->id == MEASURE_SUCCESS ||
                         (measure->quantity == QUANTITY_SHARE && request->spec->statistic == STATISTIC_GEOMEAN &&
                          request->spec->measure_count == 0);
            Statistic statistic = plain ? STATISTIC_MEAN : request->spec->statistic;
            g_ptr_array_add(all, breakdown_summaries(request->breakdown, *config, measure, statistic, details));
        }
    return all;
}

const Summary *summary_at(const FigureRequest *request, const GPtrArray *summaries, guint config, int measure,
                          int group)
{
    return (const Summary *)summaries->pdata[(int)config * request->measure_count + measure] + group;
}

const char *fraction_text(size_t part, size_t whole)
{
    return report_printf("%s/%s", COUNT_TEXT(part), COUNT_TEXT(whole));
}
