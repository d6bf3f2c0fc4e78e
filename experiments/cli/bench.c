#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdio.h>

#include "base/digest.h"
#include "base/units.h"
#include "cli/command.h"
#include "document/table.h"
#include "solvers/revision.h"
#include "solvers/table_cache.h"
#include "tools/bench/measure.h"
#include "tools/bench/results_file.h"
#include "tools/track/git.h"

enum { DEFAULT_REPEATS = 6, BENCH_REPEATS_MAX = 10000 };
#define DEFAULT_SECONDS 0.03
#define SECONDS_MAX 60

static char *filter, *label, *repeats_text, *time_text, *import_path, *revision;
static gboolean list;

static const GOptionEntry options[] = {
    {"filter", 0, 0, G_OPTION_ARG_FILENAME, &filter, "only the names that match; with - in front, only the others",
     "REGEX"},
    {"list", 0, 0, G_OPTION_ARG_NONE, &list, "print the names, and run nothing", NULL},
    {"label", 0, 0, G_OPTION_ARG_FILENAME, &label, "name these measurements, for `compare`", "TEXT"},
    {"repeats", 0, 0, G_OPTION_ARG_FILENAME, &repeats_text, "how often each is timed (default: 6)", "N"},
    {"min-time", 0, 0, G_OPTION_ARG_FILENAME, &time_text, "how long each repeat lasts (default: 30ms)", "TIME"},
    {"import", 0, 0, G_OPTION_ARG_FILENAME, &import_path, "store the JSON that your own Google Benchmark program wrote",
     "FILE"},
    {"revision", 0, 0, G_OPTION_ARG_FILENAME, &revision,
     "the commit that it measured (default: the one that is checked out here)", "COMMIT"},
    {0}};

/* The repeats of one benchmark lie next to each other. */
static void add_row(ReportTable *table, const Run *first, const Run *end, const char *unit)
{
    size_t repeats = (size_t)(end - first);
    g_autofree double *seconds = g_new(double, repeats);
    const Run *unfinished = NULL;
    for (size_t i = 0; i < repeats; i++) {
        seconds[i] = first[i].cpu_seconds;
        unfinished = first[i].status == SL_SOLVED ? unfinished : &first[i];
    }
    double least, most;
    gsl_stats_minmax(&least, &most, seconds, 1, repeats);
    double median = isnan(least) ? NAN : gsl_stats_median(seconds, 1, repeats);
    g_autofree char *items = unit ? g_strconcat(format_count(first->items).text, " ", unit, NULL) : NULL;
    table_text(table, first->instance);
    table_number(table, median);
    table_number(table, unit ? median / (double)first->items : NAN);
    table_text(table, items);
    table_number(table, repeats > 1 ? (most - least) / median : NAN);
    table_printf(table, "%s%s",
                 !unfinished              ? ""
                 : run_failed(unfinished) ? "error: "
                                          : "skipped: ",
                 unfinished && unfinished->message ? unfinished->message : "");
}

/* `suite` is NULL for benchmarks that are not ours. */
static void print_results(const GArray *runs, const Suite *suite)
{
    g_autoptr(ReportTable) table = table_new("bench", "Microbenchmarks");
    table->shown_rows_max = runs->len;
    table_column(table, "name", "Benchmark", QUANTITY_TEXT);
    table_column(table, "cpu_seconds", "Iteration", QUANTITY_SECONDS);
    table_column(table, "item", "Each", QUANTITY_SECONDS);
    table_column(table, "unit", "Of", QUANTITY_TEXT);
    table_column(table, "spread", "Spread", QUANTITY_SHARE);
    table_column(table, "note", "Note", QUANTITY_TEXT);
    const Run *all = (Run *)runs->data;
    for (guint first = 0, end = 0, i = 0; first < runs->len; first = end, i++) {
        while (end < runs->len && all[end].instance == all[first].instance)
            end++;
        add_row(table, all + first, all + end, suite ? ((Benchmark *)suite->benchmarks->pdata[i])->unit : NULL);
    }
    figure_note(&table->figure, "Processor time: the median of the repeats, and their range as a share of it.");
    table_hide_empty(table);
    table_print(table);
}

/* The file does not say what code it measured, so that is taken to be the checkout that we are in. */
static bool import(GError **error)
{
    if (filter || list || repeats_text || time_text)
        return refuse(error, "--import runs nothing, so it takes no --filter, --list, --repeats or --min-time");
    BenchmarkSource source = {.label = label};
    g_autoptr(GArray) runs = benchmark_file_read(import_path, &source, error);
    if (!runs || (revision && !(source.origin.revision = git_commit(".", revision, error))))
        return false;
    if (!revision)
        source.origin.revision = checkout_revision(".", &source.origin.dirty);
    g_strlcat(source.batch.uuid, format_digest(digest_of_text(label ? label : "")).text, sizeof source.batch.uuid);
    g_autoptr(Store) store = store_open(database_path(), STORE_WRITE, error);
    if (!store || !store_add_benchmarks(store, &source, runs, error))
        return false;
    print_results(runs, NULL);
    FOR_ITEMS (Run, run, runs)
        if (run_failed(run))
            return found(error);
    return true;
}

static bool run(G_GNUC_UNUSED char **arguments, GError **error)
{
    int64_t repeats = DEFAULT_REPEATS;
    double seconds = DEFAULT_SECONDS;
    if (!flag_whole("--repeats", repeats_text, 1, BENCH_REPEATS_MAX, &repeats, error) ||
        !flag_seconds("--min-time", time_text, &seconds, error))
        return false;
    if (seconds <= 0 || seconds > SECONDS_MAX)
        return refuse(error, "--min-time must be above 0 and at most %d s", SECONDS_MAX);
    if (label && (!*label || !g_utf8_validate(label, -1, NULL)))
        return refuse(error, "--label must be UTF-8 text, and not empty");
    if (import_path || revision)
        return import_path ? import(error) : refuse(error, "--revision goes with --import FILE");
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(Suite) suite = suite_make(engine, error);
    if (!suite || (filter && !suite_filter(suite, filter, error)))
        return false;
    for (guint i = 0; list && i < suite->benchmarks->len; i++)
        puts(((Benchmark *)suite->benchmarks->pdata[i])->name);
    if (list)
        return true;
    BenchmarkSource source = {batch_new(1), own_origin(), .label = label};
    g_autoptr(Store) store = store_open(database_path(), STORE_WRITE, error);
    g_autoptr(GArray) runs = store ? suite_measure(suite, (int)repeats, seconds, error) : NULL;
    if (!runs)
        return false;
    print_results(runs, suite);
    return store_add_benchmarks(store, &source, runs, error);
}

const Command bench_command = {
    .name = "bench",
    .arguments = "",
    .summary = "run the microbenchmarks through Google Benchmark, and store them",
    .details = "They time moves, heuristics, open lists, the closed set and whole solves. The exit status is 1 if one "
               "fails.\n\n"
               "  searchlab bench --filter 'open-list|manhattan' --label before\n"
               "  searchlab bench --import mine.json --label after",
    .options = (const GOptionEntry *const[]){options, output_options, NULL},
    .run = run,
};
