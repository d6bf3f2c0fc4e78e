#include "cli/reporting.h"

#include <stdio.h>

#include "base/files.h"
#include "base/shell.h"
#include "cli/command.h"
#include "report/report.h"

static char **format_lists;

#define FORMAT_NAME(name) ", " #name

const GOptionEntry format_options[] = {{"format", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &format_lists,
                                        "write these too, beside CSV and SVG: md (always)" OTHER_FORMATS(FORMAT_NAME),
                                        "LIST"},
                                       {0}};

bool formats_wanted(unsigned *formats, GError **error)
{
    g_autofree char *list = format_lists ? g_strjoinv(",", format_lists) : NULL;
    return formats_parse(list, formats, error);
}

static char *command_to_finish(const char *experiment)
{
    g_autofree char *usual_database = path_from(output_root(), "results/searchlab.db");
    g_autofree char *formats = format_lists ? g_strjoinv(",", format_lists) : NULL;
    GString *line = g_string_new("searchlab report");
    shell_append(line, experiment, formats ? "--format" : NULL, formats, NULL);
    if (!g_str_equal(output_root(), "."))
        shell_append(line, "--out", output_root(), NULL);
    if (!g_str_equal(database_path(), usual_database))
        shell_append(line, "--db", database_path(), NULL);
    return g_string_free(line, FALSE);
}

bool print_paths(const char *paths)
{
    g_autofree char *shown = paths ? printable(paths) : NULL;
    if (shown)
        printf("Report: %s\n", shown);
    return shown;
}

bool report_parts(Store *store, const char *const *experiments, GError **error)
{
    unsigned formats;
    g_auto(GStrv) paths =
        formats_wanted(&formats, error) ? parts_publish(store, experiments, output_root(), formats, error) : NULL;
    for (char **written = paths; written && *written; written++)
        print_paths(*written);
    return paths;
}

bool report_experiment(Store *store, const char *experiment, bool brief, bool *faultless, GError **error)
{
    g_autoptr(GError) failure = NULL;
    unsigned formats;
    g_autoptr(Report) report = formats_wanted(&formats, &failure) ? report_load(store, experiment, &failure) : NULL;
    if (faultless)
        *faultless = report && report->study->faults->runs == 0;
    if (report)
        report_print(report, brief);
    fflush(stdout);
    g_autofree char *paths = report ? report_publish(report, output_root(), formats, &failure) : NULL;
    if (print_paths(paths))
        return true;
    g_autofree char *command = command_to_finish(experiment);
    if (exit_status_of(failure) == EXIT_MACHINE)
        return machine_fault(error, "%s\nThe rows are stored, and no report was written; `%s` finishes the job.",
                             failure->message, command);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
