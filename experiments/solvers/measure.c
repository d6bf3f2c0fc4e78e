#include "solvers/measure.h"

#include <math.h>

#include "base/instructions.h"
#include "core/random.h"
#include "solvers/contract.h"
#include "solvers/outside/measure.h"
#include "solvers/user_code.h"
#include "solvers/user_file.h"
#include "solvers/watchdog.h"

static void take_outcome(const Outcome *outcome, Run *run)
{
    run->status = outcome->status;
    run->implementation = outcome->implementation;
    if (outcome->has_solution) {
        run->cost = outcome->cost;
        run->checked = outcome->status != SL_INVALID;
        run->length = (int64_t)outcome->length;
        run->solution = g_strdup(text_string(&outcome->solution));
    }
    if (outcome->has_initial_h)
        run->initial_h = outcome->initial_h;
    if (outcome->bound)
        run->bound = (double)outcome->bound / WEIGHT_ONE;
    if (*outcome->error.message)
        run->message = g_utf8_make_valid(outcome->error.message, -1);
    run->expanded = (int64_t)outcome->counts.expanded;
    run->generated = (int64_t)outcome->counts.generated;
    run->reopened = (int64_t)outcome->counts.reopened;
    run->peak_open = (int64_t)outcome->counts.peak_open;
    run->peak_bytes = (int64_t)outcome->peak_bytes;
    run->seconds = outcome->seconds;
    run->cpu_seconds = outcome->cpu_seconds;
    for (int i = 0; i < outcome->measures.count; i++)
        run_set_metric(run, outcome->measures.items[i].name, outcome->measures.items[i].value);
    for (size_t i = 0; i < outcome->improvements.count; i++)
        run_add_solution(run, ((const Improvement *)outcome->improvements.items.data)[i]);
}

typedef struct SearchStart {
    const SolveOptions *options;
    bool is_users; /* a user's domain or algorithm is at work for the whole search; a heuristic is only called by it */
    bool is_watched;
    double instructions;
} SearchStart;

static void note_start(void *context)
{
    SearchStart *start = context;
    if ((start->is_watched = start->is_users))
        watchdog_enter(NULL, NULL);
    if (start->options->on_start)
        start->options->on_start(start->options->context);
    start->instructions = instructions_so_far();
}

bool measure_problem(Problem *problem, const Config *config, const SolveOptions *options, Run *run, Error *error)
{
    const bool own_domain = user_file_of(config->domain);
    SearchStart start = {options, own_domain || user_file_of(config->algorithm), false, NAN};
    *run = run_new(SL_BAD_INPUT);
    if (own_domain)
        contract_check(problem, config);
    Outcome outcome;
    bool started =
        solve(problem, config, &(SolveOptions){options->limits, options->observer, note_start, &start}, &outcome);
    run_set_metric(run, INSTRUCTIONS, instructions_so_far() - start.instructions);
    if (start.is_watched)
        watchdog_leave();
    if (started)
        take_outcome(&outcome, run);
    else
        *error = outcome.error;
    outcome_release(&outcome);
    return started;
}

/* As `solve` does, but without the tables that take long to build. */
static void choose_search(Problem *problem, Config *config)
{
    Engine *engine = problem->pool.engine;
    size_t allowed = engine->most_table_bytes;
    engine->most_table_bytes = SIZE_MAX;
    config->domain->choose(problem, config);
    engine->most_table_bytes = allowed;
    if (!config->algorithm->uses_heuristic)
        config->heuristic = NULL;
}

char *config_title(const Config *config, const Problem *problem)
{
    Text name = {.engine = problem->pool.engine};
    config_name(config, &name);
    char *title = printable(text_string(&name));
    text_release(&name);
    return title;
}

Config config_of_repeat(const PlanConfig *planned, uint32_t repeat, NumberText *room)
{
    Config config = planned->config;
    if (config.algorithm && config.algorithm->is_random) {
        const int64_t number = setting_number(&config.options, &repeat_option) + repeat;
        *room = format_decimal(number, 0);
        settings_put(&config.options, (Setting){&repeat_option, room->text, number});
    }
    return config;
}

bool measure_run(ProblemLoader *loader, const Instance *instance, const PlanConfig *planned, uint32_t repeat,
                 const SolveOptions *options, Run *run, Error *error)
{
    NumberText room;
    Config config = config_of_repeat(planned, repeat, &room);
    *run = run_new(SL_BAD_INPUT);
    Problem *problem = loader_make_problem(loader, instance, &config.options, error);
    if (problem && !config.algorithm)
        choose_search(problem, &config);
    /* Preparing the search already runs the user's code, which may hang. */
    if ((user_file_of(config.domain) || user_file_of(config.heuristic)) && options->on_start)
        options->on_start(options->context);
    if (problem && planned->outside)
        *run = measure_outside(planned->outside, instance->content->text, &config.options, problem, &options->limits,
                               repeat);
    bool compiled = problem && (planned->config.algorithm || config_compile(problem, &config, error));
    bool measured = compiled && (planned->outside || measure_problem(problem, &config, options, run, error));
    problem_free(problem);
    if (measured || error->kind != ERROR_MEMORY)
        return measured;
    run->status = SL_OUT_OF_MEMORY;
    run->message = g_strdup(error->message);
    return true;
}
