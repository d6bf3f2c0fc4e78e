#include "tools/track/history_report.h"

#include <math.h>

#include "base/instructions.h"
#include "base/translate.h"
#include "report/comparison.h"

enum { STEPS_SHOWN = 30, DOUBTS_SHOWN = 10, ROWS_SHOWN = 60 };

double history_value(const HistoryEntry *entry, const ConfigComparison *config, const char *measure)
{
    const MeasureComparison *own = comparison_measure(entry->own, config->full_name, measure);
    return own ? own->value[SIDE_NEW] : NAN;
}

/* A failure is a step where it first shows, or where it still stands at the end. */
static bool is_step(const History *history, const HistoryEntry *entry)
{
    const Comparison *change = entry->change;
    return change && (is_change(change->verdict) || (change->failure && change == history_last_change(history)));
}

static void add_steps(const History *history, Document *document)
{
    int steps = 0;
    FOR_ITEMS (HistoryEntry, entry, history->entries)
        steps += is_step(history, entry);
    int hidden = steps - STEPS_SHOWN;
    if (hidden > 0)
        document_paragraph(document, _("These are the newest %d of %d steps; --json gives them all."), STEPS_SHOWN,
                           steps);
    FOR_ITEMS (HistoryEntry, entry, history->entries) {
        if (!is_step(history, entry) || hidden-- > 0)
            continue;
        document_heading(document, 2, _("%s: %s"), entry->commit.title, verdict_word(entry->change->verdict));
        comparison_list_changes(entry->change, VERDICT_IMPROVED, true, document);
        if (entry->unmeasured > 0)
            document_item(document,
                          P_("The cause may lie in the %d commit before it that was not measured.",
                             "The cause may lie in the %d commits before it that were not measured.",
                             entry->unmeasured),
                          entry->unmeasured);
    }
    if (steps == 0)
        document_paragraph(document, "%s",
                           history->incomplete ? _("No step has been found so far.") : _("No step was found."));
}

static const MeasureComparison *first_unjudged(const Comparison *change)
{
    FOR_CONFIGS (config, change)
        FOR_MEASURES (measure, config)
            if (measure->gated && !measure->compared && measure->note)
                return measure;
    return NULL;
}

static void add_doubts(const History *history, Document *document)
{
    int unsettled = 0, said = 0;
    for (int i = (int)history->entries->len - 1; i >= 0; i--) {
        const Comparison *change = history_at(history, i)->change;
        const MeasureComparison *unjudged = change ? first_unjudged(change) : NULL;
        const char *title = history_at(history, i)->commit.title;
        unsettled += change && change->verdict == VERDICT_INCONCLUSIVE;
        if (change && change->configs->len == 0 && said++ < DOUBTS_SHOWN)
            document_paragraph(document, _("%s has no run in common with the commit before it."), title);
        else if (unjudged && said++ < DOUBTS_SHOWN)
            document_paragraph(document, _("At %s there is no verdict on %s: %s."), title, measure_word(unjudged->name),
                               unjudged->note);
    }
    if (unsettled > 0)
        document_paragraph(document,
                           P_("%d commit is inconclusive; `searchlab compare` tells what would settle it.",
                              "%d commits are inconclusive; `searchlab compare` tells what would settle each.",
                              unsettled),
                           unsettled);
    for (guint i = history->broken->len - MIN(history->broken->len, DOUBTS_SHOWN); i < history->broken->len; i++)
        document_paragraph(document, _("Did not build: %s"), (char *)history->broken->pdata[i]);
    FOR_POINTERS (char, note, history->notes)
        document_paragraph(document, "%s", note);
}

static char *step_text(const ConfigComparison *change)
{
    GString *text = g_string_new(NULL);
    if (change)
        FOR_MEASURES (measure, change)
            if (is_change(measure->verdict))
                g_string_append_printf(text, "%s%s %s", text->len ? ", " : "", measure_word(measure->name),
                                       verdict_word(measure->verdict));
    if (change && text->len == 0 && change->verdict != VERDICT_UNCHANGED)
        g_string_append(text, verdict_word(change->verdict));
    return g_string_free(text, FALSE);
}

static bool is_usual(const char *measure)
{
    return g_strv_contains((const char *const[]){"expanded", "seconds", "peak_bytes", "cost", NULL}, measure);
}

/* Its column in CSV and its key in JSON. As in `export`, a name that is taken gets a prefix. */
static const char *measure_key(const char *measure)
{
    static const char *const taken[] = {"experiment", "config", "revision", "instances",
                                        "step",       "date",   "subject",  NULL};
    g_autofree char *key = g_strconcat(g_strv_contains(taken, measure) ? "metric_" : "", measure, NULL);
    return g_intern_string(key);
}

static void add_row(ReportTable *table, const History *history, const HistoryEntry *entry,
                    const ConfigComparison *config)
{
    const ConfigComparison *own = comparison_find(entry->own, config->full_name);
    if (!own)
        return;
    g_autofree char *step = step_text(comparison_find(entry->change, config->full_name));
    table_text(table, config->name);
    table_text(table, entry->commit.name);
    table_text(table, entry->commit.label);
    table_number(table, own->instances - own->stopped);
    table_number(table, history_value(entry, config, "expanded"));
    table_number(table, history_value(entry, config, "seconds"));
    table_number(table, history_value(entry, config, "peak_bytes"));
    table_text(table, step);
    table_number(table, history_value(entry, config, "cost"));
    table_text(table, entry->commit.date);
    table_text(table, entry->commit.subject);
    FOR_POINTERS (char, measure, history->measures)
        if (!is_usual(measure))
            table_number(table, history_value(entry, config, measure));
    table_text(table, step);
}

static void add_table(const History *history, Document *document)
{
    g_autoptr(ReportTable) table = table_new("history", _("Every configuration at every commit, oldest first."));
    table->key_columns = 2;
    table->shown_rows_max = ROWS_SHOWN;
    table_column(table, "config", _("Configuration"), QUANTITY_TEXT);
    table_column(table, "revision", NULL, QUANTITY_TEXT);
    table_column(table, NULL, _("Commit"), QUANTITY_TEXT);
    table_column(table, "instances", _("Instances"), QUANTITY_NUMBER);
    table_column(table, "expanded", _("Expanded"), QUANTITY_NUMBER);
    table_column(table, "seconds", _("Time"), QUANTITY_SECONDS);
    table_column(table, "peak_bytes", _("Memory"), QUANTITY_BYTES);
    table_column(table, "step", NULL, QUANTITY_TEXT);
    table_column(table, "cost", _("Cost"), QUANTITY_NUMBER);
    table_column(table, "date", NULL, QUANTITY_TEXT);
    table_column(table, "subject", NULL, QUANTITY_TEXT);
    FOR_POINTERS (char, measure, history->measures)
        if (!is_usual(measure))
            table_column(table, measure_key(measure), g_str_equal(measure, INSTRUCTIONS) ? _("Instructions") : NULL,
                         QUANTITY_NUMBER);
    table_column(table, NULL, _("Step"), QUANTITY_TEXT);
    figure_note(&table->figure, "%s",
                _("Nodes and costs are summed over the instances. Time and memory are geometric means of a run."));
    FOR_POINTERS (ConfigComparison, config, history->configs)
        FOR_ITEMS (HistoryEntry, entry, history->entries)
            add_row(table, history, entry, config);
    table_hide_empty(table);
    document_table(document, table);
}

Document *history_document(const History *history, bool charts, const char *commit_url)
{
    guint commits = history->entries->len;
    g_autofree char *title = g_strdup_printf(P_("%s over %u commit: %s", "%s over %u commits: %s", commits),
                                             history->title, commits, verdict_word(history_verdict(history)));
    Document *document = document_new(title);
    if (charts) {
        history_add_charts(history, commit_url, document);
        document_heading(document, 1, "%s", _("Steps"));
    }
    add_steps(history, document);
    add_doubts(history, document);
    document_fold(document, _("All commits"));
    add_table(history, document);
    return document;
}

static json_t *entry_json(const HistoryEntry *entry)
{
    json_t *configs = json_array();
    FOR_CONFIGS (config, entry->own) {
        json_t *object = json_object();
        FOR_MEASURES (measure, config)
            json_object_set_new(object, measure_key(measure->name), number_json(measure->value[SIDE_NEW]));
        const Conditions *name = config->conditions[SIDE_NEW];
        json_object_update_new(object, json_pack("{ss? ss si}", "experiment", name->experiment, "config", name->config,
                                                 "instances", config->instances - config->stopped));
        json_array_append_new(configs, object);
    }
    return json_pack("{ss sb ss ss? ss? so}", "revision", entry->commit.name, "dirty", entry->commit.edited, "title",
                     entry->commit.title, "date", entry->commit.date, "verdict",
                     entry->change ? verdict_names[entry->change->verdict] : NULL, "configs", configs);
}

json_t *history_json(const History *history)
{
    json_t *commits = json_array(), *steps = json_array();
    FOR_ITEMS (HistoryEntry, entry, history->entries) {
        json_array_append_new(commits, entry_json(entry));
        if (!is_step(history, entry))
            continue;
        const char *const names[] = {history_at(history, entry->commit.base)->commit.name, entry->commit.name};
        json_array_append_new(steps, comparison_json(entry->change, names));
    }
    return json_pack("{ss ss so so so so}", "experiment", history->title, "verdict",
                     verdict_names[history_verdict(history)], "steps", steps, "commits", commits, "broken",
                     texts_json(history->broken), "notes", texts_json(history->notes));
}
