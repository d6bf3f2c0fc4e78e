/* Making sections, tables and charts, for the files of this folder. */
#pragma once

#include "report/report.h"
#include "report/words.h"

/* The spec of an experiment's latest plan. */
Tree *stored_spec(Store *store, const char *experiment, GError **error);
const char *report_title(const Report *report);
/* NULL if there is none with that id, or it would have been empty. */
ReportTable *report_table(const Report *report, const char *id);
/* A document with only the cover and the styles that the spec asks for. */
Document *report_document_new(const Report *report, const char *title);
/* Refuses a directive of the key `report` that is unknown or badly written. `body` may be NULL. */
bool body_check(const Node *body, GError **error);

typedef void Section(Document *document, const Report *report);
/* A list of sentences: which configuration is best and by how much, what was not optimal, and what was stopped. */
Section findings_section;
/* What ran, those findings, and the runs that went wrong. */
Section overview_section;
Section claims_section;
/* The instances, limits and conditions. */
Section setup_section;
/* The code that ran, and the command and the spec that repeat the experiment. */
Section command_section;
/* Each algorithm and heuristic, with its formula and pseudocode. */
Section methods_section;
/* Lists the machines, builds and days of an array of LatestBatch. */
void list_conditions(Document *document, const GArray *batches);

/* The instances solved in each domain, over one or more reports. */
ReportTable *coverage_by_domain(const GPtrArray *reports);
/* Of an array of measured Claim, from any experiments. Their common source may be NULL. */
ReportTable *claims_table(const GArray *claims, const char *source);
/* What was measured, or its bounds. */
const char *claim_figure(const Claim *claim);

/* A FigureSpec with its defaults filled in, and what it takes to make the figure. */
struct FigureRequest {
    const Report *report;
    const Study *study;
    const FigureSpec *spec;
    const Breakdown *breakdown; /* of its scope, by its grouping */
    Store *store;
    GError **error;
    const MeasureInfo *measures[FIGURE_MEASURES_MAX];
    int measure_count; /* 1 for a chart */
    int baseline;
};

/* Adds the tables or charts of an array of FigureSpec to the report's. */
bool report_add_figures(Report *report, const GPtrArray *specs, Store *store, GError **error);
/* The program's own choices, from what varies. Each gives an array of FigureSpec. */
GPtrArray *choose_tables(const Report *report);
GPtrArray *choose_charts(const Report *report);

ReportTable *summary_table(const FigureRequest *request);
/* With only what a terminal has room for. */
ReportTable *brief_summary_table(const Report *report);
ReportTable *coverage_table(const FigureRequest *request);
ReportTable *spread_table(const FigureRequest *request);
ReportTable *paired_table(const FigureRequest *request);
ReportTable *growth_table(const FigureRequest *request);
ReportTable *groups_table(const FigureRequest *request);
ReportTable *query_table(const FigureRequest *request);
ReportTable *marks_table(const FigureRequest *request);
/* Whether the spec has `each`; and whether it has that or an outside solver that promises the optimum. */
bool has_submissions(const Study *study);
bool marks_are_wanted(const Study *study);

void groups_chart(const FigureRequest *request, Chart *chart);
void means_chart(const FigureRequest *request, Chart *chart);
void box_chart(const FigureRequest *request, Chart *chart);
void sweep_chart(const FigureRequest *request, Chart *chart);
void trade_off_chart(const FigureRequest *request, Chart *chart);
void scatter_chart(const FigureRequest *request, Chart *chart);
void solved_chart(const FigureRequest *request, Chart *chart);
void anytime_chart(const FigureRequest *request, Chart *chart);
void query_chart(const FigureRequest *request, Chart *chart);

/* A table or picture for each configuration. */
bool add_views(Report *report, const FigureSpec *spec, Store *store, GError **error);

bool read_view(FigureSpec *spec, const SpecNames *names, GError **error);
bool read_query(FigureSpec *spec, const SpecNames *names, GError **error);

/* The parts of tables. */

/* Two columns, as CSV keeps the names that readers get in their own words. add_named fills them. */
void named_column(ReportTable *table, const char *name, const char *title);
void add_named(ReportTable *table, const char *name, const char *words);
void config_column(ReportTable *table);
void add_config(ReportTable *table, const Study *study, int config);
/* A table whose rows start with a group, if there are groups, and a configuration. start_row fills those. */
ReportTable *long_table(const Breakdown *breakdown, const char *id, const char *caption);
void start_row(ReportTable *table, const Breakdown *breakdown, int group, int config);
void group_column(ReportTable *table, const Breakdown *breakdown);
/* "nodes expanded, time and peak memory". */
const char *measures_phrase(const FigureRequest *request);
/* For each configuration and each measure of the request, the summaries of the groups. */
GPtrArray *summaries_of(const FigureRequest *request, bool details);
const Summary *summary_at(const FigureRequest *request, const GPtrArray *summaries, guint config, int measure,
                          int group);
/* "18/20". */
const char *fraction_text(size_t part, size_t whole);

/* The parts of charts. A configuration has the same look in all of them. */

enum { SERIES_MAX = 40, CHART_ROWS_MAX = 60 };

/* The id is the measure's name and the suffix. */
void name_chart(Chart *chart, const FigureRequest *request, const char *suffix, const char *caption);
/* `alone`: the other axis holds no numbers, so that any `log` means this one. */
void measure_axis(const FigureRequest *request, Chart *chart, ChartAxis *axis, const char *label, bool alone);
void other_axis(const FigureRequest *request, Chart *chart, ChartAxis *axis, const char *label);
/* How many of the breakdown's configurations to draw; it notes if that is not all. */
guint configs_drawn(const FigureRequest *request, Chart *chart, guint most);
Series *config_series(const FigureRequest *request, Chart *chart, int config, SeriesStyle style);

/* The notes below tables and charts. */

/* Whether a ratio rests on fewer problems than the group's averages. */
static inline bool covers_fewer(const Paired *paired, const Group *group)
{
    return paired->pairs + (group->instances - group->problems) < group->shared[NEEDS_SOLVED];
}

enum { INTERVAL_FACTOR_MAX = 10 };

/* Whether an average's interval reaches so far above it that it says nothing. */
static inline bool is_too_wide(const Summary *summary)
{
    return summary->interval.high > INTERVAL_FACTOR_MAX * fabs(summary->value);
}

/* Whether some run was stopped after it had found a solution. */
bool has_stopped_solutions(const Breakdown *breakdown);
/* Says which instances the averages of such measures cover, and which configurations are not compared on them. */
void note_shared(Figure *figure, const Breakdown *breakdown, Needs needs);
/* Says so if a problem occurs more than once in a group. */
void note_repeated(Figure *figure, const Breakdown *breakdown);
/* A sentence that names the configurations whose costs nothing checked, or NULL. */
const char *unchecked_sentence(const Breakdown *breakdown);
/* Notes that, if the measure rests on costs. */
void note_unchecked(Figure *figure, const Breakdown *breakdown, const MeasureInfo *measure);
/* "12.5% (on 3)", for a figure that covers fewer instances than those beside it. */
const char *with_instance_count(Figure *figure, const char *text, size_t instances);
/* As readers see it, marked and noted unless its basis is the shared instances. */
const char *summary_text(Figure *figure, const Summary *summary, Quantity quantity);
