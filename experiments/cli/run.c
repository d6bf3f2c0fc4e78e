#include <stdio.h>

#include "analysis/faults.h"
#include "base/each.h"
#include "base/machine.h"
#include "base/units.h"
#include "cli/command.h"
#include "cli/reporting.h"
#include "cli/run_outputs.h"
#include "cli/run_slurm.h"
#include "report/report.h"
#include "runner/batch.h"
#include "runner/slurm.h"
#include "solvers/table_cache.h"
#include "spec/spec.h"
#include "tools/attach/attach.h"

enum { JOBS_MAX = 4096, FAULTS_SHOWN = 10, FAULTS_IN_FULL = 3, RESTARTS_MAX = 2 };

static char *jobs_text, *label, *shard_text, *task_of, **instance_files;
static gboolean dry_run, fresh, no_report;

static const GOptionEntry options[] = {
    {"jobs", 'j', 0, G_OPTION_ARG_FILENAME, &jobs_text, "cores to use (default: all); -j 1 gives the steadiest times",
     "N"},
    {"dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, "check the spec, and list its configurations and the number of runs",
     NULL},
    {"label", 0, 0, G_OPTION_ARG_FILENAME, &label, "name these measurements, for `compare` and `export`", "TEXT"},
    {"fresh", 0, 0, G_OPTION_ARG_NONE, &fresh, "measure again, keeping the old rows", NULL},
    {"instances", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &instance_files,
     "run these instead of the spec's instances; repeatable", "FILE"},
    {"shard", 0, 0, G_OPTION_ARG_FILENAME, &shard_text, "run only part I of N, to `merge` later", "I/N"},
    {"no-report", 0, 0, G_OPTION_ARG_NONE, &no_report, "only store the rows; `report` writes the outputs later", NULL},
    {"task-of", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_FILENAME, &task_of, "given to its tasks by --slurm", "PREFIX"},
    {0}};

static bool read_shard(Shard *shard, GError **error)
{
    const char *slash = shard_text ? scan_decimal(shard_text, 0, &shard->index) : NULL;
    return !shard_text ||
           (slash && *slash == '/' && parse_decimal(slash + 1, 0, &shard->count) && shard->index >= 1 &&
            shard->index <= shard->count) ||
           refuse(error, "--shard must be I/N with I from 1 to N, such as 1/4; not \"%.40s\"", shard_text);
}

static Plan *load_plan(const char *spec, Engine *engine, GError **error)
{
    return plan_load(
        &(PlanRequest){.spec = spec, .instance_files = (const char *const *)instance_files, .label = label}, engine,
        error);
}

/* All are checked before any runs. */
static GPtrArray *load_plans(char **specs, Engine *engine, GError **error)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new_with_free_func(arena_free_owner);
    for (; *specs; specs++) {
        Plan *plan = load_plan(*specs, engine, error);
        if (!plan)
            return NULL;
        g_ptr_array_add(plans, plan);
        if (!report_check_plan(plan, instance_files, error))
            return NULL;
        for (Plan **other = (Plan **)plans->pdata; *other != plan; other++)
            if (g_str_equal((*other)->name, plan->name)) {
                refuse(error, "%s and %s are both named \"%s\"; give one another `name:`", (*other)->path, plan->path,
                       plan->name);
                return NULL;
            }
    }
    return g_steal_pointer(&plans);
}

static void print_plan(const Plan *plan, Shard shard)
{
    guint instances = plan->instances->items->len, configs = plan->configs->len;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "%s: %s configuration%s x %s instance%s", plan->name, format_count(configs).text,
                           plural(configs), format_count(instances).text, plural(instances));
    if (plan->repeats > 1)
        g_string_append_printf(text, " x %s repeats", format_count(plan->repeats).text);
    g_string_append_printf(text, " = %s run%s", format_count(plan_runs(plan)).text, plural(plan_runs(plan)));
    if (shard.count) {
        g_autoptr(Schedule) schedule = schedule_new(plan, shard);
        g_string_append_printf(text, ", %s of them in shard %s", format_count(schedule->wanted).text, shard_text);
    }
    g_string_append(text, "\n\nConfigurations:\n");
    for (guint c = 0; c < configs; c++)
        g_string_append_printf(text, "  %s\n", plan_config(plan, c)->name);
    g_string_append(text, "Instances:\n");
    FOR_ITEMS (const InstanceSet, set, plan->instances->sets)
        g_string_append_printf(text, "  %s: %s\n", set->label, format_count(set->count).text);
    g_autofree char *shown = printable(text->str);
    fputs(shown, stdout);
}

static bool print_faults(Store *store, LatestPlan *plan, bool *any, GError **error)
{
    g_autoptr(Faults) faults = faults_collect(store, plan, error);
    if (!faults || faults->runs == 0)
        return faults;
    *any = true;
    fflush(stdout);
    fprintf(stderr, "%s: %s fault%s\n", plan->experiment, format_count(faults->runs).text, plural(faults->runs));
    for (guint i = 0; i < MIN(faults->kinds->len, FAULTS_SHOWN); i++) {
        const Fault *fault = faults->kinds->pdata[i];
        g_autofree char *more = g_strdup_printf(" and %s more like it", format_count(fault->runs - 1).text);
        g_autofree char *line = g_strdup_printf("%s on instance %s (run %" G_GINT64_FORMAT ")%s: %s",
                                                latest_config(plan, (guint)fault->config)->name, fault->instance,
                                                fault->run_id, fault->runs > 1 ? more : "", fault->text);
        g_autoptr(GString) indented = g_string_new(line);
        const char *first_end = strchr(line, '\n');
        if (first_end && faults->kinds->len > FAULTS_IN_FULL) /* a solver's last line names the cause */
            g_string_erase(indented, first_end - line, strrchr(line, '\n') - first_end);
        g_string_replace(indented, "\n", "\n      ", 0);
        g_autofree char *shown = printable(indented->str);
        fprintf(stderr, "  %s\n", shown);
    }
    if (faults->kinds->len > FAULTS_SHOWN)
        fprintf(stderr, "  Only the first %d kinds of fault are shown here. The report lists more.\n", FAULTS_SHOWN);
    return true;
}

static bool run_plan(const Batch *batch, const Plan *plan, Shard shard, Store *store, GError **error)
{
    double started = clock_seconds();
    g_autoptr(Schedule) schedule = schedule_new(plan, shard);
    int64_t measured;
    Reuse reuse = task_of ? REUSE_IN_TASK : fresh ? REUSE_NOTHING : REUSE_STORED;
    if ((task_of && !slurm_mark_submitted(task_of, schedule, error)) ||
        !batch_run(batch, schedule, store, reuse, &measured, error))
        return false;
    fprintf(stderr, "%s: %s new run%s", plan->name, format_count(measured).text, plural(measured));
    if (measured > 0)
        fprintf(stderr, " in %s", format_seconds(clock_seconds() - started).text);
    if (measured < schedule->wanted)
        fprintf(stderr, ", %s already stored", format_count(schedule->wanted - measured).text);
    fputc('\n', stderr);
    return true;
}

/* When its code is edited meanwhile, the plan is loaded anew and starts over. */
static bool run_latest_code(const Batch *batch, Plan **plan, const char *spec, Shard shard, Store *store,
                            GError **error)
{
    for (int restarts = 0; !run_plan(batch, *plan, shard, store, error); restarts++) {
        const char *changed = exit_status_of(*error) == EXIT_BAD_INPUT ? sources_changed((*plan)->sources) : NULL;
        if (!changed || task_of || restarts == RESTARTS_MAX)
            return false;
        g_autofree char *shown = printable(changed);
        fprintf(stderr, "%s: %s changed during the run, which starts again with the new version\n", (*plan)->name,
                shown);
        g_clear_error(error);
        Plan *newer = load_plan(spec, (*plan)->instances->engine, error);
        if (!newer)
            return false;
        arena_free_owner(*plan);
        *plan = newer;
    }
    return true;
}

static bool print_warnings(Store *store, const LatestPlan *plan, GError **error)
{
    bool any_outside = false;
    FOR_ITEMS (const LatestConfig, config, plan->configs)
        any_outside |= config->outside;
    g_auto(GStrv) warnings = any_outside ? store_warnings(store, plan, error) : g_new0(char *, 1);
    fflush(stdout);
    for (char **line = warnings; line && *line; line++) {
        g_autofree char *shown = printable(*line);
        fprintf(stderr, "warning: %s\n", shown);
    }
    return warnings;
}

/* What follows once a plan's rows are stored. A shard is only a part, so it has no report. */
static bool report_plan(Store *store, const Plan *plan, bool *faults, GError **error)
{
    bool faultless = false;
    if (!plan_attach(store, plan, instance_files, error) ||
        !(no_report || shard_text || report_experiment(store, plan->name, true, &faultless, error)))
        return false;
    g_autoptr(LatestPlan) stored = store_latest_plan(store, plan->name, error);
    return stored && print_warnings(store, stored, error) && (faultless || print_faults(store, stored, faults, error));
}

static bool report_plans_together(Store *store, const GPtrArray *plans, GError **error)
{
    g_autofree const char **names = g_new0(const char *, plans->len + 1);
    for (guint i = 0; i < plans->len; i++)
        names[i] = ((const Plan *)plans->pdata[i])->name;
    return task_of || no_report || shard_text || report_parts(store, names, error);
}

static bool run(char **specs, GError **error)
{
    g_auto(GStrv) arguments = specs_with_parts(specs);
    unsigned formats;
    int64_t jobs = slurm_wanted ? 1 : this_machine()->cores;
    Shard shard = {0};
    if (!flag_whole("-j", jobs_text, 1, JOBS_MAX, &jobs, error) || !read_shard(&shard, error) ||
        !slurm_check_flags(shard_text, error) || !formats_wanted(&formats, error))
        return false;
    if (label && (!*label || !g_utf8_validate(label, -1, NULL)))
        return refuse(error, "--label must be UTF-8 text, and not empty");
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(GPtrArray) plans = load_plans(arguments, engine, error);
    for (guint i = 0; plans && dry_run && i < plans->len; i++)
        print_plan(plans->pdata[i], shard);
    if (!plans || dry_run)
        return plans;
    g_autoptr(Store) store = store_open(database_path(), STORE_WRITE, error);
    for (guint i = 0; store && i < plans->len; i++)
        if (!outputs_claim(store, plans->pdata[i], !no_report && !shard_text, error))
            return false;
    if (!store || (slurm_wanted && !slurm_run(plans, arguments, instance_files, (int)jobs, fresh, store, error)))
        return false;
    Batch batch = batch_new((int)jobs);
    bool faults = false;
    for (guint i = 0; i < plans->len; i++)
        if ((!slurm_wanted && !run_latest_code(&batch, (Plan **)&plans->pdata[i], arguments[i], shard, store, error)) ||
            (!task_of && !report_plan(store, plans->pdata[i], &faults, error)))
            return false;
    return report_plans_together(store, plans, error) && (!faults || found(error));
}

const Command run_command = {
    .name = "run",
    .arguments = "SPEC...",
    .summary = "run what is not stored yet, then write tables, charts and the report",
    .details = "SPEC is a YAML file, or the name of a bundled one: see `searchlab list specs` and `searchlab init`.\n"
               "The exit status is 1 if a run crashed, gave an invalid answer or broke its promise.",
    .least = 1,
    .most = -1,
    .options =
        (const GOptionEntry *const[]){options, format_options, language_options, output_options, slurm_options, NULL},
    .run = run,
};
