#include <stdio.h>

#include "base/files.h"
#include "base/translate.h"
#include "base/units.h"
#include "cli/verdicts.h"
#include "solvers/table_cache.h"
#include "spec/spec.h"
#include "tools/track/environment.h"
#include "tools/track/history_report.h"
#include "tools/track/stop.h"
#include "tools/track/tracker.h"

#define OWN_HEADER "engine/include/searchlab/searchlab.h"
#define OWN_BUILD "cmake -B build && cmake --build build --target searchlab --parallel \"$(getconf _NPROCESSORS_ONLN)\""

#define WORKING_TREE "."

static char *build, *base, *repeats_text, *budget_text;
static gboolean bisect, fresh;

static const GOptionEntry options[] = {
    {"build", 0, 0, G_OPTION_ARG_FILENAME, &build, "the shell command that builds a commit, run at its root",
     "COMMAND"},
    {"base", 0, 0, G_OPTION_ARG_FILENAME, &base,
     "what a single revision is compared with (default: main or master; for `.`, HEAD)", "BRANCH"},
    {"bisect", 0, 0, G_OPTION_ARG_NONE, &bisect, "build only the commits that it takes to find each step", NULL},
    {"repeats", 0, 0, G_OPTION_ARG_FILENAME, &repeats_text,
     "exactly so many (default: 6, doubled up to 96 while a verdict is inconclusive)", "N"},
    {"budget", 0, 0, G_OPTION_ARG_FILENAME, &budget_text, "stop after so long, such as 5m, with the verdicts so far",
     "TIME"},
    {"fresh", 0, 0, G_OPTION_ARG_NONE, &fresh, "measure again, keeping the old rows", NULL},
    {0}};

/* Whether a tracked file differs from HEAD. The specs do not count, as they are read from the working tree anyway. */
static bool has_edits(const Tracking *tracking)
{
    g_auto(GStrv) edited = git_edited_files(tracking->root, false, NULL);
    for (char **name = edited; edited && *name; name++) {
        bool is_spec = false;
        for (guint p = 0; p < tracking->plans->len; p++) {
            g_autofree char *inside = path_below(tracking->root, ((Plan *)tracking->plans->pdata[p])->path);
            is_spec |= g_strcmp0(inside, *name) == 0;
        }
        if (!is_spec)
            return true;
    }
    return false;
}

/* What to measure. */
typedef struct Range {
    GArray *commits;
    bool single;   /* there is one comparison, of the last commit with the first */
    int accepting; /* see track_commits */
    const char *note;
} Range;

static bool read_single(const char *root, const char *name, bool edited, Range *range, GError **error)
{
    bool tree = g_str_equal(name, WORKING_TREE);
    const char *commit = git_commit(root, tree ? "HEAD" : name, error), *by = NULL;
    const char *start = !commit ? NULL
                        : tree  ? git_commit(root, base ? base : "HEAD", error)
                                : git_base_of(root, commit, base, error);
    if (!start)
        return false;
    range->commits = commits_new();
    commits_append(range->commits, start, false);
    g_strfreev(git_accepted_measures(root, start, commit, &by));
    if (by && (by != commit || edited)) {
        commits_append(range->commits, by, false);
        commit_at(range->commits, range->accepting = 1)->base = -1;
    }
    commits_append(range->commits, commit, edited);
    commit_at(range->commits, (int)range->commits->len - 1)->base = 0;
    return true;
}

/* Whoever says HEAD with edits in the working tree is asking about the code in front of them; git bisect is not. */
static bool read_range(const Tracking *tracking, const char *text, Range *range, GError **error)
{
    bool tree = g_str_equal(text, WORKING_TREE);
    bool edits = g_regex_match_simple("(^|\\.\\.)(HEAD|@)$|.\\.\\.$", text, G_REGEX_RAW, 0) && has_edits(tracking);
    *range = (Range){.single = !strstr(text, ".."), .accepting = -1};
    if (edits)
        range->note = is_bisect_run() ? _("The uncommitted edits in the working tree are left out.")
                                      : _("The working tree has uncommitted edits, and they are measured too. Write "
                                          "HEAD~0 to leave them out.");
    edits &= !is_bisect_run();
    if (range->single)
        return read_single(tracking->root, text, tree || edits, range, error);
    if (base && !range_starts_at_zeros(text))
        refuse(error, "--base goes with a single revision, not with a range");
    else if ((range->commits = git_range(tracking->root, text, base, error)) && edits)
        commits_append(range->commits, commit_at(range->commits, (int)range->commits->len - 1)->name, true);
    return range->commits;
}

static bool is_searchlab(const char *root, const char *commit)
{
    g_autofree char *found = git(root, NULL, "ls-tree", "--name-only", commit, OWN_HEADER, NULL);
    return found && *found;
}

static bool conclude_range(const History *history, GError **error)
{
    const HistoryEntry *last = history->entries->len ? history_at(history, (int)history->entries->len - 1) : NULL;
    bool unsettled = history->incomplete;
    FOR_ITEMS (HistoryEntry, entry, history->entries)
        unsettled |= entry->change && entry->change->unsettled;
    print_either(history_document(history, false, NULL), history_json(history));
    return gate(history_verdict(history), unsettled, last ? last->change : NULL, error);
}

static bool conclude_single(const History *history, const GArray *commits, CompareRules rules, GError **error)
{
    g_autofree char *older = commit_title(commit_at(commits, 0), false);
    g_autofree char *newer = commit_title(commit_at(commits, (int)commits->len - 1), false);
    Comparison *comparison = history->entries->len ? history_at(history, (int)history->entries->len - 1)->change : NULL;
    g_autoptr(GArray) none = run_array_new();
    g_autoptr(Comparison) empty = compare_runs(none, none, rules);
    empty->incomplete = true;
    comparison = comparison ? comparison : empty;
    for (guint i = 0; comparison == empty && i < history->broken->len; i++)
        g_ptr_array_add(comparison->notes, g_strdup_printf(_("There is nothing to compare, as %s does not build."),
                                                           (char *)history->broken->pdata[i]));
    g_ptr_array_extend(comparison->notes, history->notes, (GCopyFunc)(void (*)(void))g_strdup, NULL);
    return conclude(comparison, (const char *const[]){older, newer}, error);
}

static bool read_flags(Tracking *tracking, GError **error)
{
    int64_t repeats = 0;
    Error cause;
    if (budget_text && !parse_time_limit("--budget", budget_text, &tracking->budget, &cause))
        return pass_on(error, (Place){0}, &cause);
    bool read = verdict_flags_read(&tracking->rules, error) &&
                flag_whole("--repeats", repeats_text, 1, REPEATS_MAX, &repeats, error);
    tracking->repeats = (int)repeats;
    return read;
}

static bool read_specs(char **arguments, const Tracking *tracking, Engine *engine, GError **error)
{
    g_auto(GStrv) specs = specs_with_parts(arguments + 1);
    for (char **spec = specs; *spec; spec++) {
        Plan *plan = plan_load(&(PlanRequest){.spec = *spec, .unbuilt = true}, engine, error);
        if (!plan)
            return false;
        g_ptr_array_add(tracking->plans, plan);
        g_autofree char *words =
            shell_line((const char *const[]){arguments[0], plan->path, build ? "--build" : NULL, build, NULL});
        g_autofree char *line = g_strconcat(TRACK_COMMAND, words, NULL);
        g_free(plan->command);
        plan->command = g_utf8_make_valid(line, -1);
        plan->gate = tracking->rules.gate ? tracking->rules.gate : plan->gate;
    }
    return true;
}

static bool track(char **arguments, GError **error)
{
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(GPtrArray) plans = g_ptr_array_new_with_free_func((GDestroyNotify)plan_free);
    Tracking tracking = {.plans = plans, .fresh = fresh};
    g_autofree char *root =
        read_flags(&tracking, error) ? git_root(repository_folder() ? repository_folder() : ".", error) : NULL;
    tracking.root = root;
    Range range;
    if (!root || !read_specs(arguments, &tracking, engine, error) ||
        !read_range(&tracking, arguments[0], &range, error))
        return false;
    g_autoptr(GArray) commits = range.commits;
    commits_describe(root, commits);
    bool own = is_searchlab(root, commit_at(commits, (int)commits->len - 1)->name);
    tracking.build = build || !own ? build : OWN_BUILD;
    tracking.program = own ? "build/searchlab" : NULL;
    tracking.bisect = bisect && !range.single;
    g_autoptr(Store) store = tracking_check(&tracking, error) ? store_open(database_path(), STORE_WRITE, error) : NULL;
    g_autoptr(History) history = store ? track_commits(&tracking, commits, range.accepting, store, error) : NULL;
    if (!history)
        return false;
    if (range.note)
        history_note(history, "%s", range.note);
    bool passed =
        range.single ? conclude_single(history, commits, tracking.rules, error) : conclude_range(history, error);
    if (history->broken->len == commits->len) { /* the command is wrong, and must not pass for ever */
        g_clear_error(error);
        return machine_fault(error, "there is nothing to compare, as none of the commits builds%s",
                             tracking.build ? "" : "; does it need --build COMMAND?");
    }
    if (!stop_was_interrupt())
        return passed;
    g_clear_error(error);
    return stop_with(error, EXIT_INTERRUPTED, "%s", "");
}

static bool run(char **arguments, GError **error)
{
    return end_for_bisect(track(arguments, error), error);
}

const Command track_command = {
    .name = "track",
    .arguments = "RANGE SPEC...",
    .summary = "build and measure each commit of a git range",
    .details = "RANGE is OLDER..NEWER, or one revision to compare with its merge base, or `.` for the working tree.\n"
               "Commits are built in the cache, and measured side by side. The exit status is 1 on a regression.\n\n"
               "  searchlab track v1.0..HEAD solver.yaml --build make\n"
               "  searchlab track HEAD solver.yaml --build make --markdown\n"
               "  searchlab track . solver.yaml benchmarks.yaml --build make --budget 5m",
    .least = 2,
    .most = -1,
    .options = (const GOptionEntry *const[]){options, verdict_options, gate_options, json_options, language_options,
                                             output_options, NULL},
    .run = run,
};
