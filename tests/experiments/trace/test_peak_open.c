/* `peak_open` is the length of the longest OPEN that the trace lists, for every algorithm and domain. */
#include "support/pairings.h"

#include "core/registry.h"
#include "core/request.h"
#include "trace/trace.h"

enum { NODES_MAX = 60 };

static int compared;

static uint64_t longest_open(Problem *problem, const Config *config)
{
    g_auto(Run) run = {0};
    g_autoptr(Trace) trace = trace_search(problem, config, (Limits){0}, TRACE_STEPS_MAX, &run, &(Error){0});
    assert_non_null(trace);
    assert_false(trace->truncated);
    int longest = 0;
    for (guint step = 0; step < trace->steps->len; step++)
        longest = MAX(longest, trace_step(trace, (int)step)->open_size);
    return (uint64_t)longest;
}

static void check_pairing(const Pairing *pairing)
{
    const Trial trial = pairing->trial;
    Error error;
    Config config;
    const Domain *domain = domain_find(trial.domain, &error);
    Request request = {.algorithm = algorithm_find(domain, trial.algorithm, &error),
                       .heuristic = trial.heuristic ? heuristic_find(domain, trial.heuristic, &error) : NULL,
                       .weight = trial.weight,
                       .options = trial.options};
    Model *model = model_read(test_engine(), domain, trial.problem, &error);
    Problem *problem = request_resolve(test_engine(), model, NULL, &request, &config, &error);
    /* Most of a trace's cost would go to searches that are too long to compare. */
    Outcome outcome;
    solve(problem, &config, &(SolveOptions){.limits.nodes = NODES_MAX}, &outcome);
    if (outcome.status != SL_NODE_LIMIT) {
        compared++;
        assert_of(trial, longest_open(problem, &config) == outcome.counts.peak_open);
    }
    outcome_release(&outcome);
    problem_free(problem);
    model_free(model);
}

TEST(the_trace_agrees)
{
    for_each_pairing(check_pairing);
    assert_true(compared > 10000);
}

RUN_TESTS(cmocka_unit_test(the_trace_agrees))
