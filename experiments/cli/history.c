#include <stdio.h>

#include "base/translate.h"
#include "cli/verdicts.h"
#include "document/publish.h"
#include "store/commits.h"
#include "tools/track/history_report.h"

static char *format_list;

static const GOptionEntry options[] = {{"format", 0, 0, G_OPTION_ARG_FILENAME, &format_list,
                                        "of the files besides md and html, as for `report`: docx,tex,pdf", "LIST"},
                                       {0}};

static bool add_broken(History *history, Store *store, const char *root, GError **error)
{
    g_auto(GStrv) broken = store_broken_revisions(store, error);
    g_autoptr(GArray) commits = g_array_new(FALSE, FALSE, sizeof(Commit));
    if (!broken || !root || !*broken)
        return broken;
    if (!git_ancestry(root, broken, commits, error))
        return false;
    commits_describe(root, commits);
    FOR_ITEMS (Commit, commit, commits)
        g_ptr_array_add(history->broken, (void *)commit->title);
    return true;
}

static History *read_history(Store *store, const char *root, const char *experiment, GStrv revisions,
                             CompareRules rules, GError **error)
{
    g_autoptr(GArray) commits = g_array_new(FALSE, FALSE, sizeof(Commit));
    g_auto(GStrv) dirty =
        !root || git_ancestry(root, revisions, commits, error) ? store_revisions(store, experiment, true, error) : NULL;
    Measurements *measurements =
        dirty ? store_measurements(store, &(Choice){.every_commit = true, .experiment = experiment}, error) : NULL;
    if (!measurements)
        return NULL;
    int unknown = (int)(g_strv_length(revisions) - commits->len);
    bool by_date = commits->len == 0;
    for (char **name = revisions; by_date && *name; name++)
        commits_append(commits, *name);
    commits_describe(root, commits);
    g_autoptr(History) history = history_new(experiment, measurements, root, rules);
    FOR_ITEMS (Commit, commit, commits)
        history_add(history, *commit, commit->base);
    history_finish(history);
    if (by_date)
        add_note(history->notes, "%s",
                 _("The commits are in the order that they were measured in, as no git repository here has them; "
                   "name theirs with --repository."));
    else if (unknown > 0)
        add_note(history->notes,
                 P_("%d measured commit is left out, as this repository lacks it.",
                    "%d measured commits are left out, as this repository lacks them.", unknown),
                 unknown);
    if (*dirty)
        add_note(history->notes, "%s", _("Rows that were measured with uncommitted changes are left out."));
    return add_broken(history, store, root, error) ? g_steal_pointer(&history) : NULL;
}

static bool publish(const History *history, unsigned formats, GError **error)
{
    g_auto(Arena) arena = {0};
    Destination to = destination_under(&arena, output_root(), history->title, "history");
    g_autofree char *url = history->root ? git_commit_url(history->root) : NULL;
    g_autoptr(Document) document = history_document(history, true, url);
    g_autofree char *paths = document_publish(document, &to, formats, error);
    if (paths)
        fprintf(stderr, "Wrote %s and %s.csv, with charts in %s\n", paths, to.stem, to.charts);
    return paths;
}

static bool run(char **arguments, GError **error)
{
    CompareRules rules;
    unsigned formats = 0;
    g_autofree char *with_page = g_strjoin(",", "html", format_list, NULL);
    if (!verdict_flags_read(&rules, error) || !formats_parse(with_page, &formats, error))
        return false;
    g_autofree char *root = git_root(repository_folder(), g_str_equal(repository_folder(), ".") ? NULL : error);
    g_autoptr(Store) store = *error ? NULL : store_open(database_path(), STORE_READ, error);
    g_auto(GStrv) names = store ? store_measured_experiments(store, *arguments, error) : NULL;
    g_autoptr(json_t) all = json_array();
    for (char **name = names; name && *name; name++) {
        g_auto(GStrv) revisions = store_revisions(store, *name, false, error);
        if (revisions && !*revisions)
            continue;
        g_autoptr(History) history = revisions ? read_history(store, root, *name, revisions, rules, error) : NULL;
        if (!history)
            return false;
        if (!json_wanted) {
            fputs(json_array_size(all) > 0 ? "\n" : "", stdout);
            print_in_chosen_format(history_document(history, false, NULL), NULL);
        }
        json_array_append_new(all, json_wanted ? history_json(history) : json_null());
        if (!publish(history, formats, error))
            return false;
    }
    if (names && json_array_size(all) == 0)
        return refuse(error, "%s has no rows%s%s of committed code; `searchlab track` measures commits",
                      database_path(), *arguments ? " for " : "", *arguments ? *arguments : "");
    if (names && json_wanted)
        print_json(json_incref(all));
    return names;
}

const Command history_command = {
    .name = "history",
    .arguments = "[EXPERIMENT]",
    .summary = "show results over commits, and where they changed",
    .details = "It reads what `track`, `run` and `bench` stored, orders it by git ancestry, and writes\n"
               "results/EXPERIMENT/history.html, a page to browse, and history.md and history.csv beside it.\n"
               "The experiment `" BENCHMARKS "` is the microbenchmarks.",
    .most = 1,
    .options =
        (const GOptionEntry *const[]){options, verdict_options, json_options, language_options, output_options, NULL},
    .run = run,
};
