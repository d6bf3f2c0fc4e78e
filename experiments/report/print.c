/* A report on the terminal. */
#include <stdio.h>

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
        findings_section(opening, report);
    document_print(opening);
    putchar('\n');
    const ReportTable *marks = brief ? report_table(report, "marks") : NULL;
    if (brief && !(marks && has_submissions(report->study)))
        print_table(summary);
    if (marks)
        print_table(marks);
    for (guint i = 0; !brief && i < report->figures->len; i++) {
        const Figure *figure = report->figures->pdata[i];
        if (figure->type != FIGURE_TABLE)
            break;
        puts(report_printf(_("Table %u. %s"), i + 1, report_keep(one_line(figure->caption))));
        print_table((const ReportTable *)figure);
    }
    if (table_rows(claims) > 0)
        print_table(claims);
}
