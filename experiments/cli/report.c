#include <stdio.h>

#include "cli/command.h"
#include "cli/reporting.h"
#include "report/paper.h"
#include "solvers/table_cache.h"
#include "spec/spec.h"
#include "store/owner.h"
#include "store/wording.h"
#include "tools/attach/attach.h"

static char *paper_path;

static const GOptionEntry options[] = {{"paper", 0, 0, G_OPTION_ARG_FILENAME, &paper_path,
                                        "write REPORT.md from this Markdown, which draws on several experiments",
                                        "FILE"},
                                       {0}};

static bool names_spec(Store *store, const char *argument)
{
    g_auto(GStrv) named = store_experiments(store, (const char *[]){argument, NULL}, NULL);
    return !named && (g_file_test(argument, G_FILE_TEST_IS_REGULAR) || strstr(argument, ".yaml"));
}

/* Puts its experiment's name in the place of the spec's. */
static bool report_spec(Store *store, char **spec, GError **error)
{
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(Plan) plan = plan_load(&(PlanRequest){.spec = *spec, .wording_only = true}, engine, error);
    g_autoptr(LatestPlan) stored = plan ? store_latest_plan(store, plan->name, error) : NULL;
    if (!stored || !store_check_owner(store, plan, error) || !spec_check_same_runs(plan, stored->spec, error))
        return false;
    g_autoptr(Store) writable = NULL;
    if (!plan_attach_changes(store, plan, &writable, error))
        return false;
    store = writable ? writable : store;
    store_reword(store, plan);
    g_free(*spec);
    *spec = g_strdup(plan->name);
    return report_experiment(store, plan->name, false, NULL, error) && store_keep_wording(store, plan->name, error);
}

/* Experiments, and specs as SPEC or SPEC:PART. One with parts stands for them all. */
static GStrv expand_arguments(Store *store, char **arguments, GError **error)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (; *arguments; arguments++) {
        char *one[] = {*arguments, NULL};
        g_auto(GStrv) names = names_spec(store, *arguments) ? specs_with_parts(one)
                                                            : store_experiments(store, (const char *const *)one, error);
        if (!names)
            return NULL;
        g_strv_builder_addv(all, (const char **)names);
    }
    return g_strv_builder_end(all);
}

static bool run(char **arguments, GError **error)
{
    unsigned formats;
    if (paper_path && *arguments)
        return refuse(error, "with --paper, the paper names its experiments; give none here");
    g_autoptr(Store) store = formats_wanted(&formats, error) ? store_open(database_path(), STORE_READ, error) : NULL;
    if (store && paper_path) {
        g_autofree char *paths = paper_publish(paper_path, store, output_root(), formats, error);
        return print_paths(paths);
    }
    g_auto(GStrv) names = !store       ? NULL
                          : *arguments ? expand_arguments(store, arguments, error)
                                       : store_experiments(store, NULL, error);
    if (names && !*names)
        return refuse(error, "%s holds no experiment; run one first", store_path(store));
    for (char **name = names; name && *name; name++) {
        if (name != names)
            putchar('\n');
        g_autoptr(GError) failure = NULL;
        if (names_spec(store, *name) ? report_spec(store, name, &failure)
                                     : report_experiment(store, *name, !*arguments && names[1], NULL, &failure))
            continue;
        if (*error) /* the last failure is the command's; the others are only shown */
            failure_print(*error);
        g_clear_error(error);
        g_propagate_error(error, g_steal_pointer(&failure));
    }
    return names && !*error && report_parts(store, (const char *const *)names, error);
}

const Command report_command = {
    .name = "report",
    .arguments = "[EXPERIMENT|SPEC...]",
    .summary = "write tables, charts and reports again, without running anything",
    .details =
        "Given a spec's file, it takes up the new title, labels, tables, charts and claims in it.\n"
        "It prints an experiment's tables too, or only each summary if it is to report on several unnamed ones.\n"
        "Example: searchlab report eight-puzzle --format html,pdf",
    .most = -1,
    .options = (const GOptionEntry *const[]){format_options, language_options, options, output_options, NULL},
    .run = run,
};
