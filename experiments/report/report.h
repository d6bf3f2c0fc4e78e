/* The report of one experiment, from the database alone. */
#pragma once

#include "document/publish.h"
#include "model/plan.h"
#include "report/report_spec.h"

struct Report {
    Arena arena;
    Study *study;
    Breakdown *all;   /* the whole study, as one group */
    Tree *tree;       /* of the spec */
    ReportSpec *spec; /* with its claims measured */
    int baseline;     /* the spec's, or else the first configuration that solved enough to be compared */
    /* What configurations are compared by: `expanded`, or `seconds` if too few count nodes. */
    const MeasureInfo *effort;
    GPtrArray *figures; /* the tables and then the charts of the spec, or else the program's choice */
    GHashTable *files;  /* the GBytes of the spec's pictures and reference document, by their paths */
};

/* Refuses what a spec wrongly asks of its report, before anything runs. `replaced`: --instances was given. */
bool report_check_plan(const Plan *plan, bool replaced, GError **error);
/* The same, for a caller that needs what was asked. */
ReportSpec *report_spec_of_plan(const Plan *plan, bool replaced, GError **error);

/* The spec's language is in use until the report is freed. */
Report *report_load(Store *store, const char *experiment, GError **error);
void report_free(Report *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Report, report_free)

/* Prints the summary in brief, or else the findings and every table; then the claims. */
void report_print(const Report *report, bool brief);

Document *report_document(const Report *report, GError **error);
/* Writes it to ROOT/results/EXPERIMENT/ and ROOT/plots/EXPERIMENT/. Returns the paths to tell the user. */
char *report_publish(const Report *report, const char *root, unsigned formats, GError **error);
/* Likewise for the joint report of each spec that some of these experiments are parts of. */
GStrv parts_publish(Store *store, const char *const *experiments, const char *root, unsigned formats, GError **error);
