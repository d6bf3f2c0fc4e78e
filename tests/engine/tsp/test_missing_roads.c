/* Matrices that lack roads, and costs of very different sizes, against trying every tour. */
#include <math.h>

#include "core/registry.h"
#include "engine/tsp/roads.h"
#include "support/testing.h"

/* By turns symmetric or not, and with `inf` or with a huge cost where a road is missing. */
static void draw_roads(Roads *roads, int count, int seed)
{
    TestRandom random = test_random((uint64_t)seed);
    const uint32_t missing_percent = 15 + test_below(&random, 45);
    const Cost missing = seed % 3 == 0 ? INT64_C(999999999000) : NONE;
    roads->count = count;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            roads->costs[a][b] = test_below(&random, 100) < missing_percent ? missing : 1 + test_below(&random, 3000);
    roads_finish(roads, seed % 2, 3);
}

/* A search keeps its promise, if it makes one, and never offers a tour where there is none. */
static void check(const Roads *roads, Cost optimum, Trial trial)
{
    trial.domain = "tsp";
    trial.problem = roads->text;
    trial.limits.nodes = 200000;
    Answer answer = attempt(trial);
    Cost cost = llround(answer.cost * 1000);
    bool right = answer.status == SL_SOLVED
                     ? optimum != NONE && cost >= optimum && (answer.bound != WEIGHT_ONE || cost == optimum)
                 : answer.status == SL_UNSOLVABLE
                     ? optimum == NONE && *answer.error.message
                     : trial.algorithm && answer.status != SL_INVALID && answer.status != SL_BAD_INPUT;
    if (!right)
        fail_msg("%s %s %s ends with status %d and %.3f, but the optimum is %lld thousandths: %s\n%s", trial.algorithm,
                 trial.heuristic, trial.options[0], answer.status, answer.cost, (long long)optimum,
                 answer.error.message, roads->text);
}

static const char *const bounds[] = {"zero", "mst", "one-tree", "exact"};

TEST(every_algorithm_and_bound_is_right)
{
    int without_tour = 0;
    for (int seed = 0; seed < 60; seed++) {
        Roads roads;
        draw_roads(&roads, 2 + seed % 7 % 6, seed);
        const Cost optimum = best_tour(&roads);
        without_tour += optimum == NONE;
        for (const Algorithm *const *algorithm = all_algorithms; *algorithm; algorithm++)
            for (size_t i = 0; algorithm_fits(*algorithm, &tsp_domain) && i < COUNT_OF(bounds); i++)
                if (i == 0 || (*algorithm)->uses_heuristic)
                    check(&roads, optimum, (Trial){.algorithm = (*algorithm)->name, .heuristic = bounds[i]});
    }
    assert_in_range(without_tour, 5, 40);
}

TEST(branching_is_right_in_every_manner)
{
    for (int seed = 0; seed < 150; seed++) {
        Roads roads;
        draw_roads(&roads, 2 + seed % 13, seed);
        const Cost optimum = best_tour(&roads);
        check(&roads, optimum, (Trial){0});
        check(&roads, optimum, (Trial){NULL, NULL, "dfbnb", "one-tree", .options = {"branching=strong"}});
        for (size_t i = roads.count > 8 ? 2 : 0; i < 3; i++) {
            check(&roads, optimum, (Trial){NULL, NULL, "bnb", bounds[i], .options = {"branching=edge"}});
            check(&roads, optimum, (Trial){NULL, NULL, "dfbnb", bounds[i], .options = {"branching=edge"}});
            check(&roads, optimum,
                  (Trial){NULL, NULL, "dfbnb", bounds[i], .options = {"initial_tour=true", "merge=true"}});
        }
    }
}

TEST(a_matrix_without_a_tour_gives_its_reason)
{
    static const char *const cases[][2] = {
        {"A,B,C / 0,1,inf / 1,0,inf / 2,2,0", "no roads lead from A to C"},
        {"0,1,1 / inf,0,1 / inf,1,0", "no roads lead from city 2 to city 1"},
        {"A,B,C,D / 0,1,1,1 / 1,0,1,- / 1,1,0,- / 1,-,-,0", "leave D by different cities, but its only neighbour is A"},
        {"0,1,1,1,1 / 1,0,1,∞,∞ / 1,1,0,∞,∞ / 1,∞,∞,0,1 / 1,∞,∞,1,0", "needs a road that is missing"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Answer answer = attempt((Trial){"tsp", cases[i][0]});
        assert_int_equal(answer.status, SL_UNSOLVABLE);
        assert_contains(answer.error.message, cases[i][1]);
    }
}

TEST(costs_that_cannot_be_kept_exactly_are_refused)
{
    assert_contains(attempt((Trial){"tsp", "0,0.00001 / 999999999,0"}).error.message, "write inf in its place");
    assert_contains(attempt((Trial){"tsp", "0,1.4142135623730951 / 999999999,0"}).error.message, "write inf");
    assert_true(solved((Trial){"tsp", "0,0.00000000001 / 0.00000000002,0"}).cost == 3e-11);
    assert_true(
        fabs(solved((Trial){"tsp", "0,1.4142135623730951e-3 / 2.220446049250313e-16,0"}).cost - M_SQRT2 / 1000) < 1e-9);
}

RUN_TESTS(cmocka_unit_test(every_algorithm_and_bound_is_right), cmocka_unit_test(branching_is_right_in_every_manner),
          cmocka_unit_test(a_matrix_without_a_tour_gives_its_reason),
          cmocka_unit_test(costs_that_cannot_be_kept_exactly_are_refused))
