#include "support/testing.h"

#include <math.h>

#include "core/registry.h"
#include "core/request.h"
#include "tools/audit/audit.h"

#define assert_near(value, wanted) assert_true(fabs((value) - (wanted)) < 5e-4)

static const char board[] = "1 2 3 4 5 6 7 8 0", large_board[] = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
static const char cities[] = "EUC_2D 0,0 30,5 70,90 12,44 95,20 60,60 8,80 41,17 83,71 25,66 55,35";

static Audit audited(Trial trial, AuditOptions options)
{
    Error error;
    const Domain *domain = domain_find(trial.domain, &error);
    Model *model = model_read(test_engine(), domain, trial.problem, &error);
    Request request = {algorithm_find(domain, "astar", &error), heuristic_find(domain, trial.heuristic, &error),
                       trial.weight, trial.options};
    Config config;
    Problem *problem = model ? request_resolve(test_engine(), model, NULL, &request, &config, &error) : NULL;
    Audit audit;
    if (!problem || !audit_heuristic(problem, &config, &options, &audit, &error))
        fail_msg("%s", error.message);
    problem_free(problem);
    model_free(model);
    return audit;
}

static Audit whole(const char *domain, const char *problem, const char *heuristic, const char *weight)
{
    Audit audit = audited((Trial){domain, problem, .heuristic = heuristic, .weight = weight}, (AuditOptions){0});
    assert_true(audit.exhaustive);
    return audit;
}

TEST(the_eight_puzzle_gives_the_known_counts)
{
    Audit audit = whole("tiles", board, "manhattan-with-blank", NULL);
    assert_int_equal(audit.states, 181440);
    assert_int_equal(audit.overestimates, 4650);
    assert_true(audit.overestimate.true_cost == 1 && audit.overestimate.estimate == 2);
    assert_near(audit.mean_true_cost, 21.972);
    assert_int_equal(whole("tiles", board, "manhattan", "2").overestimates, 157176);
    audit = whole("tiles", board, "misplaced", NULL);
    assert_true(audit_consistent(&audit));
    assert_near(audit.mean_estimate, 7.111);
    assert_int_equal(audit.moves, 181440 * 24 / 9);
}

TEST(a_table_can_be_admissible_and_inconsistent)
{
    Audit audit =
        whole("graph", "A,B,3; B,C,3; C,D,3; A,C,8; A,D,10; A,h=9; B,h=6; C,h=0; D,h=0; from=A; to=D", "table", NULL);
    assert_true(audit_admissible(&audit));
    assert_int_equal(audit.inconsistent_moves, 2); /* B to C, and A to C */
    assert_string_equal(audit.inconsistency.state, "B");
    assert_string_equal(audit.inconsistency.next, "C");
    assert_true(audit.inconsistency.move_cost == 3);
}

TEST(a_directed_graph_is_measured_along_its_arcs)
{
    Trial trial = {"graph", "A,B,1; B,C,1; C,A,1; C,D,1; A,h=2; B,h=1.5; C,h=0; D,h=0; from=A; to=C",
                   .heuristic = "table", .options = {"directed=true"}};
    Audit audit = audited(trial, (AuditOptions){0});
    assert_int_equal(audit.states, 3);
    assert_int_equal(audit.overestimates, 1);
    assert_string_equal(audit.overestimate.state, "B");
}

TEST(manhattan_distance_overestimates_diagonals)
{
    Audit audit = whole("grid", "S../.../..G", "manhattan", NULL);
    assert_int_equal(audit.overestimates, 4);
    assert_string_equal(audit.overestimate.state, "1,1");
    assert_int_equal(whole("grid", "S../.../..G", "octile", NULL).exact, 9);
}

TEST(true_costs_of_tours_are_those_of_the_exact_table)
{
    Audit audit = whole("tsp", cities, "exact", NULL);
    assert_int_equal(audit.states, 1 + 10 * 512);
    assert_int_equal(audit.exact, audit.states);
}

TEST(sampled_true_costs_are_those_of_the_exact_table)
{
    const Trial trials[] = {{"tsp", cities, .heuristic = "exact"},
                            {"tiles", board, .heuristic = "exact"},
                            {"tiles", board, .heuristic = "exact", .options = {"cost=heavy"}}};
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        Audit audit = audited(trials[i], (AuditOptions){.samples = 200, .most_states = 500});
        assert_false(audit.exhaustive);
        assert_int_equal(audit.states, 200);
        assert_int_equal(audit.exact, 200);
    }
}

TEST(a_sample_follows_its_seed_and_finds_the_nearest_fault)
{
    Trial trial = {"tiles", large_board, .heuristic = "manhattan-with-blank"};
    Audit first = audited(trial, (AuditOptions){1, 100, 5000});
    assert_true(first.overestimate.true_cost == 1);
    assert_true(first.mean_estimate == audited(trial, (AuditOptions){1, 100, 5000}).mean_estimate);
    assert_true(first.mean_estimate != audited(trial, (AuditOptions){2, 100, 5000}).mean_estimate);
}

/* Searches that are steered by one of the weak heuristics give up at a mean of less than 15. */
TEST(a_sample_is_steered_by_the_strongest_heuristic)
{
    Audit audit = audited((Trial){"tiles", large_board, .heuristic = "manhattan"}, (AuditOptions){1, 200, 0});
    assert_true(audit.mean_true_cost > 17);
}

RUN_TESTS(cmocka_unit_test(the_eight_puzzle_gives_the_known_counts),
          cmocka_unit_test(a_table_can_be_admissible_and_inconsistent),
          cmocka_unit_test(a_directed_graph_is_measured_along_its_arcs),
          cmocka_unit_test(manhattan_distance_overestimates_diagonals),
          cmocka_unit_test(true_costs_of_tours_are_those_of_the_exact_table),
          cmocka_unit_test(sampled_true_costs_are_those_of_the_exact_table),
          cmocka_unit_test(a_sample_follows_its_seed_and_finds_the_nearest_fault),
          cmocka_unit_test(a_sample_is_steered_by_the_strongest_heuristic))
