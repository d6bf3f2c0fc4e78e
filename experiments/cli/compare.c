#include "cli/verdicts.h"
#include "core/names.h"
#include "store/commits.h"
#include "tools/bench/results_file.h"
#include "tools/track/history.h"

enum { ABBREVIATION_LEAST = 4 };

static char *experiment;

static const GOptionEntry options[] = {{"experiment", 0, 0, G_OPTION_ARG_FILENAME, &experiment,
                                        "only this one; `" BENCHMARKS "` is the microbenchmarks", "NAME"},
                                       {0}};

static bool has(GStrv list, const char *text)
{
    return g_strv_contains((const char *const *)list, text);
}

/* The stored revision that starts so, if there is just one. It needs no repository. */
static const char *revision_starting(GStrv revisions, const char *start)
{
    const char *match = NULL;
    for (; strlen(start) >= ABBREVIATION_LEAST && *revisions; revisions++)
        if (g_str_has_prefix(*revisions, start)) {
            if (match)
                return NULL;
            match = g_intern_string(*revisions);
        }
    return match;
}

static bool refuse_side(const char *name, GStrv labels, GError **error)
{
    Names names = {0};
    Error cause;
    for (char **label = labels; *label; label++)
        names_add(&names, *label);
    if (names.count == 0)
        return refuse(error, "\"%s\" is no database file and no git revision, and %s has no labels", name,
                      database_path());
    fail_unknown(&cause, "label, database file or git revision", name, NULL, &names);
    return pass_on(error, (Place){0}, &cause);
}

static bool choose_revision(Store *store, const char *name, GStrv labels, Choice *choice, GError **error)
{
    g_auto(GStrv) clean = store_revisions(store, experiment, false, error);
    g_auto(GStrv) dirty = clean ? store_revisions(store, experiment, true, error) : NULL;
    if (!dirty)
        return false;
    const char *commit = git_commit(repository_folder() ? repository_folder() : ".", name, NULL);
    if (!commit && !(commit = revision_starting(clean, name)) && !(commit = revision_starting(dirty, name)))
        return refuse_side(name, labels, error);
    choice->revision = commit;
    return has(clean, commit) ||
           refuse(error, "%s has no rows of %s (%.*s)%s; `searchlab track` measures commits", store_path(store), name,
                  SHORT_COMMIT, commit, has(dirty, commit) ? " but those made with uncommitted changes" : "");
}

static Measurements *read_benchmark_file(const char *path, GError **error)
{
    g_autoptr(BenchmarkFile) file = benchmark_file_read(path, error);
    return file ? measurements_of_benchmarks(file->benchmarks, &file->batch, &file->origin) : NULL;
}

/* A label comes before a file, and a file before a revision. *revision is set if it is one. */
static Measurements *read_side(const char *name, const char **revision, GError **error)
{
    bool is_file = g_file_test(name, G_FILE_TEST_IS_REGULAR);
    Choice choice = {.experiment = experiment};
    g_autoptr(Store) store = store_open(database_path(), STORE_READ, is_file ? NULL : error);
    g_auto(GStrv) labels = store ? store_labels(store, is_file ? NULL : error) : NULL;
    if (labels && has(labels, name)) {
        choice.label = name;
    } else if (is_file && is_benchmark_file(name)) {
        return read_benchmark_file(name, error);
    } else if (is_file) {
        g_clear_pointer(&store, store_close);
        if (!(store = store_open(name, STORE_READ, error)))
            return NULL;
    } else if (!labels || !choose_revision(store, name, labels, &choice, error)) {
        if (!store && !g_file_test(database_path(), G_FILE_TEST_EXISTS))
            g_prefix_error(error, "there is no file \"%s\", and ", name);
        return NULL;
    }
    g_auto(GStrv) known = store_measured_experiments(store, experiment, error);
    *revision = choice.revision;
    return known ? store_measurements(store, &choice, error) : NULL;
}

/* A commit between the two may accept a change, and then its own rows are needed too. */
static bool conclude_commits(const char *const revisions[2], const char *const names[2], const char *by,
                             CompareRules rules, GError **error)
{
    g_autofree char *wanted = g_strjoin(" ", revisions[SIDE_BASE], revisions[SIDE_NEW], by, NULL);
    g_autoptr(Store) store = store_open(database_path(), STORE_READ, error);
    g_autoptr(Measurements) all =
        store ? store_measurements(store, &(Choice){.revision = wanted, .experiment = experiment}, error) : NULL;
    g_autoptr(Comparison) comparison =
        all ? compare_commits(all, repository_folder() ? repository_folder() : ".",
                              &(Commit){.name = revisions[SIDE_BASE]}, &(Commit){.name = revisions[SIDE_NEW]}, rules)
            : NULL;
    return comparison && conclude(comparison, names, error);
}

static bool compare(char **arguments, GError **error)
{
    CompareRules rules;
    const char *revisions[2] = {NULL, NULL}, *const *names = (const char *const *)arguments, *by = NULL;
    g_autoptr(Measurements) base = verdict_flags_read(&rules, error) ? read_side(names[0], &revisions[0], error) : NULL;
    g_autoptr(Measurements) next = base ? read_side(names[1], &revisions[1], error) : NULL;
    if (next && revisions[SIDE_BASE] && revisions[SIDE_NEW])
        g_strfreev(git_accepted_measures(repository_folder() ? repository_folder() : ".", revisions[SIDE_BASE],
                                         revisions[SIDE_NEW], &by));
    if (by)
        return conclude_commits(revisions, names, by, rules, error);
    g_autoptr(Comparison) comparison = next ? compare_runs(base->rows, next->rows, rules) : NULL;
    return comparison && conclude(comparison, names, error);
}

static bool run(char **arguments, GError **error)
{
    return end_for_bisect(compare(arguments, error), error);
}

const Command compare_command = {
    .name = "compare",
    .arguments = "BASE NEW",
    .summary = "compare two labels, git revisions, databases or Google Benchmark files",
    .details = "Counts and costs are compared exactly, time and memory with an interval. The exit status is 1 on a "
               "regression.\n\n"
               "  searchlab compare before after\n"
               "  searchlab compare v1.0 HEAD --threshold 10% --markdown\n"
               "  searchlab compare old.db new.db --json\n"
               "  searchlab compare base.json new.json",
    .least = 2,
    .most = 2,
    .options = (const GOptionEntry *const[]){options, verdict_options, gate_options, json_options, language_options,
                                             output_options, NULL},
    .run = run,
};
