/* How a report opens, in a document and on the terminal. */
#include <stdio.h>

#include "core/names.h"
#include "report/figures.h"

static void print_table(const ReportTable *table)
{
    table_print(table);
    putchar('\n');
}

void report_print(const Report *report, bool brief)
{
    g_autoptr(Document) opening = document_new(report_title(report));
    g_autoptr(ReportTable) summary = brief ? brief_summary_table(report) : NULL;
    g_autoptr(ReportTable) claims = claims_table(report->spec->claims, NULL);
    if (!brief)
        document_findings(opening, report);
    document_print(opening);
    putchar('\n');
    const ReportTable *marks = brief ? report_table(report, "marks") : NULL;
    if (brief && !(marks && marks_submissions(report->study)))
        print_table(summary);
    if (marks)
        print_table(marks);
    for (guint i = 0; !brief && i < report->figures->len; i++) {
        const Figure *figure = report->figures->pdata[i];
        if (figure->type != FIGURE_TABLE)
            break;
        puts(worded(_("Table %u. %s"), i + 1, kept(one_line(figure->caption))));
        print_table((const ReportTable *)figure);
    }
    if (table_rows(claims) > 0)
        print_table(claims);
}

static void add_counts(Document *document, const Study *study)
{
    const LatestPlan *plan = study->plan;
    const char *configs =
        worded(P_("%s configuration", "%s configurations", study->configs), COUNT_TEXT(study->configs));
    const char *instances =
        worded(P_("%s instance", "%s instances", (int64_t)study->instances), COUNT_TEXT(study->instances));
    const char *what =
        plan->repeats > 1 ? worded(_("%s ran on %s of the domain %s, %s times each."), configs, instances,
                                   domain_words(plan->domain), COUNT_TEXT(plan->repeats))
                          : worded(_("%s ran on %s of the domain %s."), configs, instances, domain_words(plan->domain));
    const char *solved =
        study->runs_solved == study->runs
            ? worded(P_("Its %s run solved its instance.", "All %s runs solved their instance.", study->runs),
                     COUNT_TEXT(study->runs))
            : worded(P_("Of %s run, %s solved its instance.", "Of the %s runs, %s solved their instance.", study->runs),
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

void document_overview(Document *document, const Report *report)
{
    add_counts(document, report->study);
    document_findings(document, report);
    add_faults(document, report->study);
}

/* A key that is not known here is a line's name as it stands. */
static void add_cover(Document *document, const Node *cover)
{
    static const char *const keys[] = {"course", "name", "number", "class", "teacher", "date"};
    static const char *const names[] = {NC_("cover", "Course"), NC_("cover", "Name"),    NC_("cover", "Student number"),
                                        NC_("cover", "Class"),  NC_("cover", "Teacher"), NC_("cover", "Date")};
    document_cover(document, _("Lab Report"));
    for (guint i = 0; i < cover->count; i++) {
        const char *name = cover->keys[i]->text, *value = cover->items[i]->text ? cover->items[i]->text : "";
        for (size_t k = 0; k < COUNT_OF(keys); k++)
            name = same_name(cover->keys[i]->text, keys[k]) ? C_("cover", names[k]) : name;
        if (same_name(name, "heading"))
            document_cover(document, value);
        else
            document_cover_field(document, name, value);
    }
}

Document *report_front(const Report *report, const char *title)
{
    const ReportSpec *spec = report->spec;
    Document *document = document_new(title);
    document->attachments = report->files;
    document->reference_doc =
        spec->reference_doc ? g_hash_table_lookup(report->files, spec->reference_doc->text) : NULL;
    if (spec->cover)
        add_cover(document, spec->cover);
    return document;
}
