/* What a report shows besides the runs: the spec's own files, and views of single searches. tools/attach stores them
 * under the names that are given here, since a report reads only the database. */
#pragma once

#include "report/report.h"

/* The spec's pictures and reference document, as GBytes by path, from its folder. */
GHashTable *spec_files_read(const ReportSpec *spec, const char *folder, GError **error);
/* Sets Report.files to the same, as they were stored. */
bool spec_files_load(Report *report, Store *store, GError **error);
/* A file's text is in base 64. The caller frees the name. */
char *file_attachment_name(const char *path);

/* The FigureSpec of each view. The caller unrefs the array. */
GPtrArray *spec_views(const ReportSpec *spec);
/* Refuses a view that the plan's domain or configurations cannot give. */
bool views_check(const ReportSpec *spec, const Plan *plan, GError **error);
/* A view's text is a JSON object with a member for each language: {instance, result, legend}, and one of `table`,
 * `drawing` and `failure`. The caller frees the name. */
char *view_attachment_name(const FigureSpec *spec, const char *config_name);
/* The configurations to show, of so many. The caller unrefs it. */
GArray *view_configs(const FigureSpec *spec, int count);
