#include <math.h>

#include "analysis/compare.h"
#include "analysis/steps.h"
#include "support/testing.h"

static Conditions usual(const char *batch)
{
    return (Conditions){.experiment = "e",
                        .domain = "tiles",
                        .config = "astar",
                        .batch = batch,
                        .revision = batch,
                        .build = batch,
                        .machine = "here",
                        .in_engine = true,
                        .engine_only = true,
                        .jobs = 1,
                        .time_limit = 10,
                        .memory_limit = 1e9,
                        .node_limit = 1000};
}

static Run run_of(const char *status, double cost, double expanded, double seconds)
{
    Run run = run_new(SL_SOLVED);
    run_field_parse(&run, &run_fields[0], status);
    run.instance = "one";
    run.optimum[0] = run.optimum[1] = NAN;
    run.cost = cost;
    run.expanded = isnan(expanded) ? -1 : (int64_t)expanded;
    run.generated = 500;
    run.peak_bytes = 1000000;
    run.seconds = run.cpu_seconds = seconds;
    return run;
}

typedef struct Case {
    Conditions conditions[2];
    Run runs[2][4]; /* the repeats, up to the first without an instance */
    const char *gate;
} Case;

static Case plain(Run base, Run next)
{
    return (Case){{usual("a"), usual("b")}, {{base, base, base}, {next, next, next}}, NULL};
}

typedef struct Verdicts {
    Verdict whole, counts, time, memory;
    bool time_judged;
} Verdicts;

static Verdicts verdicts_of(Case given)
{
    GArray *sides[2];
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++) {
        sides[side] = run_array_new();
        for (Run *run = given.runs[side]; run->instance; run++) {
            run->conditions = &given.conditions[side];
            run->started_at = run->key.repeat = sides[side]->len + 1;
            g_array_append_val(sides[side], *run);
        }
    }
    CompareRules rules = {gate_parse("gate", given.gate, NULL), NAN};
    g_autoptr(Comparison) comparison = compare_runs(sides[SIDE_BASE], sides[SIDE_NEW], rules);
    const ConfigComparison *config = comparison_find(comparison, full_config_name("e", "astar"));
    const MeasureComparison *time = config_measure(config, "seconds");
    g_array_unref(sides[SIDE_BASE]);
    g_array_unref(sides[SIDE_NEW]);
    return (Verdicts){comparison->verdict, config_measure(config, "expanded")->verdict, time->verdict,
                      config_measure(config, "peak_bytes")->verdict, time->compared};
}

#define assert_verdict(given, verdict) assert_string_equal(verdict_names[verdicts_of(given).whole], verdict)

TEST(counts_and_costs_are_exact)
{
    Run base = run_of("solved", 20, 100, 1);
    assert_verdict(plain(base, base), "unchanged");
    assert_verdict(plain(base, run_of("solved", 20, 101, 1)), "regressed");
    assert_verdict(plain(base, run_of("solved", 20, 99, 1)), "improved");
    assert_verdict(plain(base, run_of("solved", 22, 50, 1)), "regressed");
    assert_verdict(plain(base, run_of("solved", 20 + 1e-12, 100, 1)), "unchanged");
    assert_verdict(plain(base, run_of("solved", 20, NAN, 1)), "inconclusive");
    Case game = plain(run_of("solved", 1, 100, 1), run_of("solved", 0, 100, 1));
    game.conditions[SIDE_NEW].game = true;
    assert_verdict(game, "regressed");
    Case wandering = plain(base, run_of("solved", 20, 120, 1));
    wandering.runs[SIDE_NEW][1].expanded = 90;
    assert_verdict(wandering, "inconclusive");
    Case far_apart = plain(base, run_of("solved", 20, 200, 1));
    far_apart.runs[SIDE_NEW][1].expanded = 195;
    assert_verdict(far_apart, "regressed");
}

TEST(an_instance_that_is_no_longer_solved_regresses)
{
    Run base = run_of("solved", 20, 100, 1);
    static const char *const statuses[] = {"unsolvable", "not-found", "timeout", "out-of-memory",
                                           "node-limit", "crashed",   "invalid"};
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        assert_verdict(plain(base, run_of(statuses[i], NAN, 5, 1)), "regressed");
        assert_verdict(plain(run_of(statuses[i], NAN, 5, 1), base), "improved");
    }
    Case flaky = plain(base, base);
    flaky.runs[SIDE_NEW][1] = run_of("crashed", NAN, NAN, NAN);
    assert_verdict(flaky, "regressed");
}

TEST(limits_excuse_what_they_may_have_caused)
{
    Run timeout = run_of("timeout", NAN, 5000, 10), close = run_of("solved", 20, 100, 9);
    assert_verdict(plain(close, timeout), "inconclusive");
    assert_verdict(plain(timeout, close), "inconclusive");
    Case elsewhere = plain(run_of("solved", 20, 100, 3), timeout);
    assert_verdict(elsewhere, "regressed");
    elsewhere.conditions[SIDE_NEW].machine = "there";
    assert_verdict(elsewhere, "inconclusive");
    Case lowered = plain(close, run_of("node-limit", NAN, 50, 1));
    lowered.conditions[SIDE_NEW].node_limit = 50;
    assert_verdict(lowered, "inconclusive");
}

TEST(stopped_runs_are_not_compared_and_are_no_pass)
{
    Verdicts verdicts = verdicts_of(plain(run_of("timeout", NAN, 5000, 10), run_of("timeout", NAN, 9000, 10)));
    assert_int_equal(verdicts.counts, VERDICT_UNCHANGED);
    assert_false(verdicts.time_judged);
    assert_int_equal(verdicts.whole, VERDICT_INCONCLUSIVE);
}

TEST(times_are_judged_only_under_equal_conditions)
{
    const Case slower = plain(run_of("solved", 20, 100, 1), run_of("solved", 20, 100, 2));
    assert_verdict(slower, "regressed");
    Case others[4] = {slower, slower, slower, slower};
    others[0].conditions[SIDE_NEW].machine = "there";
    others[1].conditions[SIDE_NEW].flags = "-O0";
    others[2].conditions[SIDE_NEW].compiler = "another";
    others[3].conditions[SIDE_NEW].jobs = 2;
    for (int i = 0; i < 4; i++) {
        assert_false(verdicts_of(others[i]).time_judged);
        assert_verdict(others[i], "unchanged");
    }
}

TEST(short_separate_batches_need_a_larger_change)
{
    Case given = plain(run_of("solved", 20, 100, 0.010), run_of("solved", 20, 100, 0.012));
    assert_verdict(given, "inconclusive");
    given.conditions[SIDE_NEW].batch = given.conditions[SIDE_BASE].batch;
    assert_verdict(given, "regressed");
}

TEST(waiting_counts_only_for_code_that_may_wait)
{
    Run waited = run_of("solved", 20, 100, 1);
    waited.seconds = 3;
    Case given = plain(run_of("solved", 20, 100, 1), waited);
    assert_verdict(given, "unchanged");
    given.conditions[SIDE_NEW].engine_only = false;
    assert_verdict(given, "regressed");
}

TEST(memory_is_judged)
{
    Run base = run_of("solved", 20, 100, 1), larger = base;
    larger.peak_bytes = 1060000;
    assert_int_equal(verdicts_of(plain(base, larger)).memory, VERDICT_REGRESSED);
    assert_verdict(plain(larger, base), "improved");
}

TEST(times_of_any_size_are_compared)
{
    assert_verdict(plain(run_of("solved", 20, 100, 20e-9), run_of("solved", 20, 100, 80e-9)), "regressed");
    assert_verdict(plain(run_of("solved", 20, 100, 0), run_of("solved", 20, 100, 0)), "unchanged");
    assert_verdict(plain(run_of("solved", 20, 100, 0), run_of("solved", 20, 100, 0.01)), "regressed");
}

TEST(a_broken_promise_fails_and_a_corrected_answer_improves)
{
    Run wrong = run_of("solved", 46, 100, 1), right = run_of("solved", 44, 900, 9);
    wrong.bound = right.bound = 1;
    wrong.optimum[0] = wrong.optimum[1] = right.optimum[0] = right.optimum[1] = 44;
    assert_verdict(plain(wrong, wrong), "failed");
    assert_verdict(plain(right, wrong), "regressed");
    assert_verdict(plain(wrong, right), "improved");
    wrong.bound = 1.1;
    assert_verdict(plain(wrong, wrong), "unchanged");
}

TEST(a_gate_chooses_measures_and_thresholds)
{
    static const char *const gates[][2] = {{"{expanded: 2%}", "regressed"},
                                           {"{expanded: 3%}", "unchanged"},
                                           {"{expanded: {total: 2%}}", "regressed"},
                                           {"{expanded: {each: 2%, better: higher}}", "improved"},
                                           {"{time: 5%}", "unchanged"}};
    Case given = plain(run_of("solved", 20, 100, 1), run_of("solved", 20, 103, 1));
    for (size_t i = 0; i < COUNT_OF(gates); i++) {
        given.gate = gates[i][0];
        assert_verdict(given, gates[i][1]);
    }
    given = plain(run_of("solved", 20, 100, 1), run_of("solved", 21, 100, 1));
    given.gate = "{time: 5%}";
    assert_verdict(given, "regressed");
    given.gate = "{time: 5%, cost: none}";
    assert_verdict(given, "unchanged");
}

static Case counted(double base, const char *base_counter, const char *new_counter)
{
    Run runs[2] = {run_of("solved", 20, 100, 1), run_of("solved", 20, 100, 1)};
    run_set_metric(&runs[SIDE_BASE], "instructions", base);
    run_set_metric(&runs[SIDE_NEW], "instructions", base * 1.03);
    runs[SIDE_BASE].instruction_counter = g_intern_string(base_counter);
    runs[SIDE_NEW].instruction_counter = g_intern_string(new_counter);
    return (Case){{usual("a"), usual("b")}, {{runs[SIDE_BASE]}, {runs[SIDE_NEW]}}, "{instructions: 1%}"};
}

TEST(instructions_are_compared_only_within_one_counter)
{
    assert_verdict(counted(1e5, "processor", "processor"), "regressed");
    assert_verdict(counted(1e5, "processor", "valgrind"), "inconclusive");
}

TEST(a_few_hundred_instructions_are_noise)
{
    assert_verdict(counted(2e4, "valgrind", "valgrind"), "unchanged");
}

TEST(a_measure_that_only_the_new_side_gives_has_no_verdict)
{
    Case given = plain(run_of("solved", 20, 100, 1), run_of("solved", 20, 100, 1));
    run_set_metric(&given.runs[SIDE_NEW][0], "probes", 5);
    given.gate = "{probes: 1%}";
    assert_verdict(given, "inconclusive");
}

/* Twenty batches that differ by 5%, with a spike; a step of 30% comes at `at`. Returns where steps were found. */
static uint32_t steps_in(TestRandom *random, int at)
{
    double levels[20];
    Ratio steps[20] = {0};
    uint32_t found = 0;
    for (int i = 0; i < 20; i++)
        levels[i] = (i >= at ? 1.3 : 1) * (i == 4 ? 1.6 : 1) * (0.95 + test_below(random, 1000) * 1e-4);
    steps_find(levels, 20, (RatioRules){.threshold = DEFAULT_THRESHOLD, .family = 1}, steps);
    for (int i = 0; i < 20; i++)
        found |= (uint32_t)is_change(steps[i].verdict) << i;
    return found;
}

TEST(a_level_that_holds_is_a_step_and_a_spike_is_not)
{
    TestRandom random = test_random(1);
    int false_steps = 0, exact = 0;
    for (int trial = 0; trial < 200; trial++) {
        false_steps += steps_in(&random, 20) != 0;
        exact += steps_in(&random, 11) == 1U << 11;
    }
    assert_in_range(false_steps, 0, 2);
    assert_in_range(exact, 190, 200);
}

RUN_TESTS(cmocka_unit_test(counts_and_costs_are_exact),
          cmocka_unit_test(an_instance_that_is_no_longer_solved_regresses),
          cmocka_unit_test(limits_excuse_what_they_may_have_caused),
          cmocka_unit_test(stopped_runs_are_not_compared_and_are_no_pass),
          cmocka_unit_test(times_are_judged_only_under_equal_conditions),
          cmocka_unit_test(short_separate_batches_need_a_larger_change),
          cmocka_unit_test(waiting_counts_only_for_code_that_may_wait), cmocka_unit_test(memory_is_judged),
          cmocka_unit_test(times_of_any_size_are_compared),
          cmocka_unit_test(a_broken_promise_fails_and_a_corrected_answer_improves),
          cmocka_unit_test(a_gate_chooses_measures_and_thresholds),
          cmocka_unit_test(instructions_are_compared_only_within_one_counter),
          cmocka_unit_test(a_few_hundred_instructions_are_noise),
          cmocka_unit_test(a_measure_that_only_the_new_side_gives_has_no_verdict),
          cmocka_unit_test(a_level_that_holds_is_a_step_and_a_spike_is_not))
