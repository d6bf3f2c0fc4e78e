#include "store/export.h"
#include "cli/command.h"

static char *format_name, *label;
static gboolean all;

static const GOptionEntry options[] = {
    {"format", 0, 0, G_OPTION_ARG_FILENAME, &format_name, "csv (default) or json", "FORMAT"},
    {"label", 0, 0, G_OPTION_ARG_FILENAME, &label, "the rows that were measured under this label", "TEXT"},
    {"all", 0, 0, G_OPTION_ARG_NONE, &all, "the rows of earlier plans, builds and measurements too", NULL},
    {0}};

static bool run(char **arguments, GError **error)
{
    int format = EXPORT_CSV;
    if (!flag_choice("--format", format_name, (const char *const[]){"csv", "json", NULL}, &format, error))
        return false;
    g_autoptr(Store) store = store_open(database_path(), STORE_READ, error);
    g_auto(GStrv) names = store ? store_experiments(store, NULL, error) : NULL;
    if (!names)
        return false;
    bool benchmarks = g_strv_contains((const char *const *)arguments, BENCHMARKS) &&
                      !g_strv_contains((const char *const *)names, BENCHMARKS);
    if (benchmarks && arguments[1])
        return refuse(error, "microbenchmarks have columns of their own, so export `" BENCHMARKS "` alone");
    g_strfreev(names);
    names = benchmarks ? g_strdupv(arguments) : store_experiments(store, (const char *const *)arguments, error);
    Selection selection = {
        .experiments = (const char *const *)names, .label = label, .all = all, .benchmarks = benchmarks};
    return names && store_export(store, &selection, (ExportFormat)format, stdout, error);
}

const Command export_command = {
    .name = "export",
    .arguments = "[EXPERIMENT...]",
    .summary = "print the current rows as CSV or JSON",
    .details = "`searchlab list columns` explains the columns. After them comes a column for each metric,\nand for "
               "each option that varies. `export " BENCHMARKS "` prints the microbenchmarks.",
    .most = -1,
    .options = (const GOptionEntry *const[]){options, output_options, NULL},
    .only_prints = true,
    .run = run,
};
