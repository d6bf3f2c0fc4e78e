/* What ran, what was found, and what went wrong. */
#include "report/figures.h"

static void add_counts(Document *document, const Study *study)
{
    const LatestPlan *plan = study->plan;
    const char *configs =
        report_printf(P_("%s configuration", "%s configurations", study->configs), COUNT_TEXT(study->configs));
    const char *instances =
        report_printf(P_("%s instance", "%s instances", (int64_t)study->instances), COUNT_TEXT(study->instances));
    const char *what =
        plan->repeats > 1
            ? report_printf(_("%s ran on %s of the domain %s, %s times each."), configs, instances,
                            domain_words(plan->domain), COUNT_TEXT(plan->repeats))
            : report_printf(_("%s ran on %s of the domain %s."), configs, instances, domain_words(plan->domain));
    const char *solved =
        study->runs_solved == study->runs
            ? report_printf(P_("Its %s run solved its instance.", "All %s runs solved their instance.", study->runs),
                            COUNT_TEXT(study->runs))
            : report_printf(
                  P_("Of %s run, %s solved its instance.", "Of the %s runs, %s solved their instance.", study->runs),
                  COUNT_TEXT(study->runs), COUNT_TEXT(study->runs_solved));
    bool sound = study->faults->runs == 0 && study->runs_solved > 0;
    g_autoptr(GString) text = g_string_new(what);
    if (study->runs > 0)
        sentence_append(text, solved);
    if (sound)
        sentence_append(text, _("No run crashed, gave an invalid answer or broke its promise."));
    document_paragraph(document, "%s", text->str);
    if (study->runs < plan->runs)
        document_paragraph(
            document, _("This report is incomplete: %s of the plan's %s runs are missing. `searchlab run` makes them."),
            COUNT_TEXT(plan->runs - study->runs), COUNT_TEXT(plan->runs));
}

static void add_faults(Document *document, const Study *study)
{
    if (study->faults->runs == 0)
        return;
    g_autoptr(ReportTable) table =
        table_new("faults", _("Runs that crashed, gave an invalid answer or broke a promise"));
    int64_t listed = 0;
    config_column(table);
    table_column(table, "runs", _("Runs"), QUANTITY_NUMBER);
    table_column(table, "run_id", NULL, QUANTITY_NUMBER);
    named_column(table, "instance", _("First instance"));
    table_column(table, "fault", _("What went wrong there"), QUANTITY_TEXT);
    FOR_POINTERS (Fault, fault, study->faults->kinds) {
        add_config(table, study, fault->config);
        table_number(table, (double)fault->runs);
        table_number(table, (double)fault->run_id);
        add_named(table, fault->instance, name_words(fault->instance));
        table_text(table, fault->public_text);
        listed += fault->runs;
    }
    if (listed < study->faults->runs)
        figure_note(&table->figure, _("These are %s of the %s runs that went wrong."), COUNT_TEXT(listed),
                    COUNT_TEXT(study->faults->runs));
    document_table(document, table);
}

void overview_section(Document *document, const Report *report)
{
    add_counts(document, report->study);
    findings_section(document, report);
    add_faults(document, report->study);
}
