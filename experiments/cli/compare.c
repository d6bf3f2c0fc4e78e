#include "cli/verdicts.h"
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

static bool choose_revision(Store *store, const char *name, GStrv labels, Choice *choice, GError **error)
{
    g_auto(GStrv) clean = store_revisions(store, experiment, false, error);
    g_auto(GStrv) dirty = clean ? store_revisions(store, experiment, true, error) : NULL;
    if (!dirty)
        return false;
    const char *commit = git_commit(repository_folder(), name, NULL);
    if (!commit && !(commit = revision_starting(clean, name)) && !(commit = revision_starting(dirty, name)))
        return *labels ? refuse_unlisted(error, (Place){0}, "label, database file or git revision", name, NULL,
                                         (const char *const *)labels)
                       : refuse(error, "\"%s\" is no database file and no git revision, and %s has no labels", name,
                                database_path());
    choice->revision = commit;
    return has(clean, commit) ||
           refuse(error, "%s has no rows of %s (%.*s)%s; `searchlab track` measures commits", store_path(store), name,
                  SHORT_COMMIT, commit, has(dirty, commit) ? " but those made with uncommitted changes" : "");
}

static Store *open_benchmark_file(const char *path, GError **error)
{
    BenchmarkSource source = {0};
    g_autoptr(GArray) runs = benchmark_file_read(path, &source, error);
    g_autoptr(Store) store = runs ? store_open_temporary(error) : NULL;
    return store && store_add_benchmarks(store, &source, runs, error) ? g_steal_pointer(&store) : NULL;
}

/* The database that holds a side, and which of its rows. A label comes before a file, and a file before a revision. */
static Store *open_side(const char *name, Choice *choice, GError **error)
{
    bool is_file = g_file_test(name, G_FILE_TEST_IS_REGULAR);
    g_autoptr(Store) store = store_open(database_path(), STORE_READ, is_file ? NULL : error);
    g_auto(GStrv) labels = store ? store_labels(store, is_file ? NULL : error) : NULL;
    if (labels && has(labels, name)) {
        choice->label = name;
    } else if (is_file && is_benchmark_file(name)) {
        return open_benchmark_file(name, error);
    } else if (is_file) {
        g_clear_pointer(&store, store_close);
        store = store_open(name, STORE_READ, error);
    } else if (!labels || !choose_revision(store, name, labels, choice, error)) {
        if (!store && !g_file_test(database_path(), G_FILE_TEST_EXISTS))
            g_prefix_error(error, "there is no file \"%s\", and ", name);
        return NULL;
    }
    choice->experiment = experiment;
    g_auto(GStrv) known = store ? store_measured_experiments(store, experiment, error) : NULL;
    return known ? g_steal_pointer(&store) : NULL;
}

/* A commit between the two may accept a change, and then its own rows are needed too. */
static bool conclude_commits(Store *store, const Commit *base, const Commit *next, const char *const names[2],
                             CompareRules rules, GError **error)
{
    const char *by = NULL;
    g_strfreev(git_accepted_measures(repository_folder(), base->name, next->name, &by));
    g_autofree char *wanted = g_strjoin(" ", base->name, next->name, by, NULL);
    g_autoptr(Measurements) all =
        store_measurements(store, &(Choice){.revision = wanted, .experiment = experiment}, error);
    g_autoptr(Comparison) comparison = all ? compare_commits(all, repository_folder(), base, next, rules) : NULL;
    return comparison && conclude(comparison, names, error);
}

static bool compare(const char *const names[2], GError **error)
{
    CompareRules rules;
    Choice older = {0}, newer = {0};
    g_autoptr(Store) base_store = verdict_flags_read(&rules, error) ? open_side(names[SIDE_BASE], &older, error) : NULL;
    g_autoptr(Store) new_store = base_store ? open_side(names[SIDE_NEW], &newer, error) : NULL;
    if (older.revision && newer.revision && new_store)
        return conclude_commits(new_store, &(Commit){.name = older.revision}, &(Commit){.name = newer.revision}, names,
                                rules, error);
    g_autoptr(Measurements) base = new_store ? store_measurements(base_store, &older, error) : NULL;
    g_autoptr(Measurements) next = base ? store_measurements(new_store, &newer, error) : NULL;
    g_autoptr(Comparison) comparison = next ? compare_runs(base->rows, next->rows, rules) : NULL;
    return comparison && conclude(comparison, names, error);
}

static bool run(char **arguments, GError **error)
{
    return end_for_bisect(compare((const char *const *)arguments, error), error);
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
