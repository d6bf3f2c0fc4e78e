#include "solvers/solve_command.h"

#include <math.h>

#include "base/files.h"
#include "base/folders.h"
#include "base/instructions.h"
#include "base/process.h"
#include "solvers/outside/answer.h"

enum { TABLE_SECONDS = 30 }; /* that loading the tables may take, before Valgrind slows it */

static void add_pair(GStrvBuilder *words, const char *flag, char *value)
{
    g_strv_builder_add_many(words, flag, value, NULL);
    g_free(value);
}

/* Only the options that were given, so that each commit keeps its own defaults and need not know newer options. */
static GStrv solve_words(const char *program, const char *file, const PlanConfig *planned, const Limits *limits)
{
    const Config *config = &planned->config;
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_strv_builder_add_many(words, program ? program : self, "solve", config->domain->name, file, "--json", NULL);
    if (planned->algorithm)
        add_pair(words, "-a", g_strdup(planned->algorithm));
    if (planned->heuristic)
        add_pair(words, "-H", g_strdup(planned->heuristic));
    if (planned->algorithm && config->algorithm->uses_weight)
        add_pair(words, "-w", g_strdup(format_decimal(config->weight, 3).text));
    for (const Setting *setting = config->options.items; setting < config->options.items + config->options.count;
         setting++)
        add_pair(words, "-o",
                 g_strconcat(setting->option->name, "=", setting_spelling(setting, &(NumberText){0}), NULL));
    if (!program && config->implementation && !setting_given(&config->options, implementation_option.name))
        add_pair(words, "-o", g_strconcat(implementation_option.name, "=", config->implementation, NULL));
    if (limits->seconds > 0)
        add_pair(words, "--time-limit", g_strdup_printf("%.9fs", limits->seconds));
    if (limits->bytes)
        add_pair(words, "--memory-limit", g_strdup_printf("%" G_GUINT64_FORMAT "B", limits->bytes));
    if (limits->nodes)
        add_pair(words, "--node-limit", g_strdup_printf("%" G_GUINT64_FORMAT, limits->nodes));
    return g_strv_builder_end(words);
}

/* This program's own answer needs no check, and its domain may be a file that only `solve` has loaded. */
static Run own_answer(const Process *process)
{
    g_autoptr(json_t) answer = json_loads(process->output->str, 0, NULL);
    Run run = run_new(process->end == PROCESS_TIMEOUT ? SL_TIMEOUT : SL_CRASHED);
    FOR_RUN_FIELDS (field) {
        json_t *value = json_object_get(answer, field->name);
        if (field->type == FIELD_Real && json_is_number(value))
            RUN_FIELD(&run, field, Real) = json_number_value(value);
        else if (field->type == FIELD_Count && json_is_number(value))
            RUN_FIELD(&run, field, Count) = json_integer_value(value);
        else if (field->type == FIELD_Json && value && !json_is_null(value))
            RUN_FIELD(&run, field, Json) = json_incref(value);
        else if (json_is_string(value))
            run_field_parse(&run, field, json_string_value(value));
    }
    g_autofree char *errors = g_strchomp(printable(process->errors->str));
    if (!answer && run.status == SL_CRASHED)
        run.message = g_strconcat("`searchlab solve` gave no answer\n", errors, NULL);
    return run;
}

/* `counting` may be NULL. The problem goes in a file, as it may be too long for an argument. */
static bool run_solve(const char *program, const Counting *counting, const Instance *instance,
                      const PlanConfig *planned, const Limits *limits, double seconds, Process *process, GError **error)
{
    g_autoptr(TemporaryFolder) folder = temporary_folder_new(error);
    g_autofree char *file = folder ? g_build_filename(folder, "problem.jsonl", NULL) : NULL;
    g_autofree char *line = json_text(json_pack("{ss so}", "problem", instance->content->text, "options",
                                                option_lines_json(planned->config.domain, instance->options, false)));
    if (!file || !private_file_write(file, line, -1, error))
        return false;
    g_auto(GStrv) words = solve_words(program, file, planned, limits);
    g_auto(GStrv) counted = counting ? counting_command(counting, (const char *const *)words) : NULL;
    *process = program_run(&(Program){.words = (const char *const *)(counted ? counted : words),
                                      .folder = planned->folder,
                                      .limits = &(Limits){.seconds = seconds}});
    return true;
}

bool check_by_solve(const Instance *instance, const PlanConfig *planned, double seconds, GError **error)
{
    g_auto(Process) process = {0};
    return run_solve(NULL, NULL, instance, planned, &(Limits){.nodes = 1, .seconds = 1}, seconds, &process, error) &&
           (process.end != PROCESS_EXITED || process.code < EXIT_BAD_INPUT ||
            refuse(error, "%s", g_strchomp(process.errors->str)));
}

bool measure_by_solve(const char *program, ProblemLoader *loader, const Instance *instance, const PlanConfig *planned,
                      const Limits *limits, double spare_seconds, Run *run, GError **error)
{
    Settings options = planned->config.options;
    Error cause;
    Problem *problem = program ? loader_make_problem(loader, instance, &options, &cause) : NULL;
    if (program && !problem)
        return pass_on(error, planned->place, &cause);
    double seconds = limits->seconds > 0 ? limits->seconds + spare_seconds : 0;
    g_auto(Process) process = {0};
    bool ran = run_solve(program, NULL, instance, planned, limits, seconds, &process, error);
    if (ran)
        *run = program ? run_of_process(&process, &(Outside){0}, problem, &(Limits){.seconds = seconds})
                       : own_answer(&process);
    problem_free(problem);
    return ran;
}

bool count_instructions(const char *program, ProblemLoader *loader, const Instance *instance, const PlanConfig *planned,
                        const Limits *limits, Run *run, GError **error)
{
    bool repeatable = run->status <= SL_NOT_FOUND || run->status == SL_NODE_LIMIT;
    if (!planned->counts_instructions || !repeatable)
        return true;
    const char *counter = instruction_counter(error);
    g_autoptr(Counting) counting = counter ? counting_start(counter, error) : NULL;
    if (!counting)
        return false;
    const Limits slower = {.seconds = counting_seconds(fmax(run->seconds, run->cpu_seconds)), .nodes = limits->nodes};
    PlanConfig counted = *planned;
    g_auto(Run) again = {0};
    double count;
    if (planned->outside) {
        Outside outside = *planned->outside;
        g_auto(GStrv) command = outside.words = counting_command(counting, (const char *const *)outside.words);
        counted.outside = &outside;
        Error cause;
        if (!measure_run(loader, instance, &counted, run->key.repeat, &(SolveOptions){.limits = slower}, &again,
                         &cause))
            return pass_on(error, planned->place, &cause);
        count = again.status == run->status ? counting_total(counting) : NAN;
    } else { /* the counted searchlab tells how many of its instructions were the search's */
        NumberText room;
        counted.config = config_of_repeat(planned, run->key.repeat, &room);
        g_auto(Process) process = {0};
        if (!run_solve(program, counting, instance, &counted, &(Limits){.nodes = limits->nodes},
                       slower.seconds + counting_seconds(TABLE_SECONDS), &process, error))
            return false;
        again = own_answer(&process);
        count = run_number(&again, INSTRUCTIONS);
    }
    run_set_metric(run, INSTRUCTIONS, count);
    run->instruction_counter = isnan(count) ? NULL : counter;
    return true;
}
