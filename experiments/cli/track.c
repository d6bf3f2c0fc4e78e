#include <stdio.h>

#include "base/shell.h"
#include "base/translate.h"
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
        FOR_POINTERS (Plan, plan, tracking->plans) {
            g_autofree char *inside = path_below(tracking->root, plan->path);
            is_spec |= g_strcmp0(inside, *name) == 0;
        }
        if (!is_spec)
            return true;
    }
    return false;
}

/* A single revision is compared with its base. If a commit before it accepts a change, that is measured too. */
static bool add_single(Tracking *tracking, const char *name, bool edited, GError **error)
{
    const char *root = tracking->root, *by = NULL;
    bool tree = g_str_equal(name, WORKING_TREE);
    const char *commit = git_commit(root, tree ? "HEAD" : name, error);
    const char *start = !commit ? NULL
                        : tree  ? git_commit(root, base ? base : "HEAD", error)
                                : git_base_of(root, commit, base, error);
    if (!start)
        return false;
    commits_append(tracking->commits, start);
    g_strfreev(git_accepted_measures(root, start, commit, &by));
    if (by && (by != commit || tree || edited)) {
        tracking->accepting = (int)tracking->commits->len;
        commits_append(tracking->commits, by)->base = -1;
    }
    Commit *last = commits_append(tracking->commits, commit);
    last->base = 0;
    last->edited = tree || edited;
    return true;
}

static bool add_range(const Tracking *tracking, const char *range, bool edited, GError **error)
{
    if (base && !range_starts_at_zeros(range))
        return refuse(error, "--base goes with a single revision, not with a range");
    if (!git_range(tracking->root, range, base, tracking->commits, error))
        return false;
    if (edited)
        commits_append(tracking->commits, commits_last(tracking->commits)->name)->edited = true;
    return true;
}

static bool is_searchlab(const char *root, const char *commit)
{
    g_autofree char *found = git(root, NULL, "ls-tree", "--name-only", commit, OWN_HEADER);
    return found && *found;
}

static bool conclude_range(const History *history, GError **error)
{
    bool unsettled = history->incomplete;
    FOR_ITEMS (HistoryEntry, entry, history->entries)
        unsettled |= entry->change && entry->change->unsettled;
    print_in_chosen_format(history_document(history, false, NULL), history_json(history));
    return gate(history_verdict(history), unsettled, history_last_change(history), error);
}

static bool conclude_single(const History *history, const GArray *commits, GError **error)
{
    g_autoptr(GArray) none = run_array_new();
    g_autoptr(Comparison) empty = compare_runs(none, none, history->rules);
    empty->incomplete = true;
    FOR_POINTERS (char, title, history->broken)
        add_note(empty->notes, _("There is nothing to compare, as %s does not build."), title);
    Comparison *comparison = history_last_change(history) ? history_last_change(history) : empty;
    FOR_POINTERS (char, note, history->notes)
        add_note(comparison->notes, "%s", note);
    return conclude(comparison, (const char *const[]){commit_at(commits, 0)->label, commits_last(commits)->label},
                    error);
}

static bool read_specs(char **arguments, Tracking *tracking, Engine *engine, GError **error)
{
    g_auto(GStrv) specs = specs_with_parts(arguments + 1);
    for (char **spec = specs; *spec; spec++) {
        Plan *plan = plan_load(&(PlanRequest){.spec = *spec, .unbuilt = true}, engine, error);
        if (!plan)
            return false;
        g_ptr_array_add(tracking->plans, arena_own(&tracking->arena, plan, arena_free_owner));
        g_autofree char *words =
            shell_line((const char *const[]){arguments[0], plan->path, build ? "--build" : NULL, build, NULL});
        g_autofree char *line = g_strconcat(TRACK_COMMAND, words, NULL);
        plan->command = arena_take(&plan->arena, g_utf8_make_valid(line, -1));
        plan->gate = tracking->rules.gate ? tracking->rules.gate : plan->gate;
    }
    return true;
}

static bool read_flags(Tracking *tracking, GError **error)
{
    tracking->fresh = fresh;
    return flag_seconds("--budget", budget_text, &tracking->budget, error) &&
           verdict_flags_read(&tracking->rules, error) &&
           flag_whole("--repeats", repeats_text, 1, REPEATS_MAX, &tracking->repeats, error) &&
           (tracking->root = arena_take(&tracking->arena, git_root(repository_folder(), error)));
}

static bool track(char **arguments, GError **error)
{
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(Tracking) tracking = g_new0(Tracking, 1);
    tracking->plans = arena_pointers(&tracking->arena);
    GArray *commits = tracking->commits = arena_array(&tracking->arena, sizeof(Commit));
    if (!read_flags(tracking, error) || !read_specs(arguments, tracking, engine, error))
        return false;
    /* Whoever says HEAD with edits in the working tree is asking about the code in front of them; git bisect is not. */
    const char *range = arguments[0];
    bool edits = g_regex_match_simple("(^|\\.\\.)(HEAD|@)$|.\\.\\.$", range, G_REGEX_RAW, 0) && has_edits(tracking);
    bool single = !strstr(range, ".."), edited = edits && !bisect_run;
    if (!(single ? add_single(tracking, range, edited, error) : add_range(tracking, range, edited, error)))
        return false;
    commits_describe(tracking->root, commits);
    bool own = is_searchlab(tracking->root, commits_last(commits)->name);
    tracking->build = build || !own ? build : OWN_BUILD;
    tracking->program = own ? "build/searchlab" : NULL;
    tracking->bisect = bisect && !single;
    tracking->batch = batch_new(1);
    g_autoptr(Store) store = tracking_check(tracking, error) ? store_open(database_path(), STORE_WRITE, error) : NULL;
    g_autoptr(History) history = (tracking->store = store) ? track_commits(tracking, error) : NULL;
    if (!history)
        return false;
    if (edits)
        add_note(history->notes, "%s",
                 edited ? _("The working tree has uncommitted edits, and they are measured too. Write HEAD~0 to leave "
                            "them out.")
                        : _("The uncommitted edits in the working tree are left out."));
    bool passed = single ? conclude_single(history, commits, error) : conclude_range(history, error);
    if (history->broken->len == commits->len) { /* the command is wrong, and must not pass for ever */
        g_clear_error(error);
        return machine_fault(error, "there is nothing to compare, as none of the commits builds%s",
                             tracking->build ? "" : "; does it need --build COMMAND?");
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
