/* Every heuristic for tiles against the true cost of every state, on every small shape with a random goal. */
#include <glib.h>

#include "core/registry.h"
#include "core/request.h"
#include "core/solve.h"
#include "support/puzzles.h"
#include "tools/audit/distances.h"

typedef struct Slide {
    NodeId from, to;
    Cost cost;
} Slide;

/* Listing a space takes far longer than estimating its states, so all heuristics share one. */
typedef struct Listed {
    Trial trial;
    Model *model;
    Problem *problem;
    Distances distances;
    GArray *slides;
} Listed;

typedef struct Verdict {
    bool admissible, consistent;
    uint64_t exact;
    double mean_estimate, tightness;
} Verdict;

static Problem *problem_of(Model *model, Trial trial, Config *config)
{
    Error error;
    Request request = {algorithm_find(model->domain, "astar", &error),
                       heuristic_find(model->domain, trial.heuristic, &error), NULL, trial.options};
    Problem *problem = request_resolve(test_engine(), model, NULL, &request, config, &error);
    if (!problem)
        fail_msg("%s", error.message);
    return problem;
}

static void list_space(Listed *listed, Trial trial)
{
    *listed = (Listed){trial, model_read(test_engine(), domain_find("tiles", NULL), trial.problem, &(Error){0}),
                       .slides = g_array_new(FALSE, FALSE, sizeof(Slide))};
    Problem *problem = listed->problem = problem_of(listed->model, trial, &(Config){0});
    StateTable *space = &listed->distances.space;
    listed->distances = distances_measure(problem, 200000);
    assert_true(listed->distances.complete && !space->failed);
    for (NodeId id = 1; id <= space->nodes.count; id++) {
        StateRoom room, next;
        state_table_state(space, id, state_in(&room));
        for (MoveIterator moves = moves_from(problem, problem->rules, state_in(&room), &next); moves_next(&moves);)
            g_array_append_vals(listed->slides, &(Slide){id, state_table_find(space, moves.next), moves.cost}, 1);
    }
}

static void release_space(Listed *listed)
{
    g_array_unref(listed->slides);
    distances_release(&listed->distances);
    problem_free(listed->problem);
    model_free(listed->model);
}

static Verdict judge(Listed *listed, const char *heuristic, const char *option, const char *another)
{
    Trial trial = with(with(listed->trial, option), another);
    trial.heuristic = heuristic;
    Config config;
    Problem *problem = problem_of(listed->model, trial, &config);
    const HeuristicData *data;
    assert_true(heuristic_prepare(problem, &config, &data, &(Error){0}));
    assert_int_equal(problem->cost_unit, listed->problem->cost_unit);
    const StateTable *space = &listed->distances.space;
    g_autofree Cost *estimates = g_new(Cost, space->nodes.count + 1);
    Verdict verdict = {.admissible = true};
    Cost estimated = 0, true_costs = 0;
    for (NodeId id = 1; id <= space->nodes.count; id++) {
        StateRoom room;
        state_table_state(space, id, state_in(&room));
        const Cost h = estimates[id] = config.heuristic->estimator->estimate(data, problem, state_in(&room)),
                   cost = *state_table_cost(space, id);
        verdict.admissible &= h <= cost;
        verdict.exact += h == cost;
        estimated += h;
        true_costs += cost;
    }
    verdict.consistent = verdict.admissible;
    for (const Slide *slide = (Slide *)listed->slides->data, *end = slide + listed->slides->len; slide < end; slide++)
        verdict.consistent &= estimates[slide->from] <= slide->cost + estimates[slide->to];
    verdict.mean_estimate = cost_value(problem, estimated) / space->nodes.count;
    verdict.tightness = (double)estimated / (double)true_costs;
    problem_free(problem);
    return verdict;
}

TEST(the_admissible_ones_never_overestimate)
{
    static const int shapes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}};
    static const char *const kinds[][2] = {{"misplaced"},          {"manhattan"}, {"linear-conflict"},
                                           {"walking-distance"},   {"exact"},     {"pdb"},
                                           {"pdb", "combine=max"}, {"euclidean"}, {"gaschnig"}};
    TestRandom random = test_random(1);
    for (size_t round = 0; round < 2 * COUNT_OF(shapes); round++) {
        Puzzle puzzle = random_puzzle(&random, shapes[round / 2][0], shapes[round / 2][1], 0);
        Listed listed;
        list_space(&listed, with(puzzle_trial(&puzzle, NULL, "zero"), round % 2 ? "cost=heavy" : NULL));
        for (size_t k = 0; k < COUNT_OF(kinds); k++) {
            Verdict verdict = judge(&listed, kinds[k][0], kinds[k][1], NULL);
            bool additive = strcmp(kinds[k][0], "pdb") == 0 && !kinds[k][1];
            if (additive ? !verdict.admissible : !verdict.consistent)
                fail_msg("%s fails for %s", kinds[k][0], puzzle.goal);
            assert_true(verdict.tightness > 0.1);
        }
        release_space(&listed);
    }
}

TEST(on_the_eight_puzzle_each_is_as_strong_as_it_should_be)
{
    Listed eight;
    list_space(&eight, (Trial){"tiles", "123456780", .heuristic = "zero"});
    assert_int_equal(judge(&eight, "pdb", "patterns=1 2 3 4 5 6 7 8", NULL).exact, 181440);
    assert_true(judge(&eight, "pdb", "patterns=1-1-1-1-1-1-1-1", NULL).mean_estimate == 14);
    Verdict plain = judge(&eight, "pdb", "patterns=6-2", "reflect=false"),
            reflected = judge(&eight, "pdb", "patterns=6-2", NULL);
    assert_true(reflected.admissible && plain.mean_estimate > 14 && reflected.mean_estimate > plain.mean_estimate);
    assert_true(judge(&eight, "walking-distance", NULL, NULL).mean_estimate > 14);
    assert_true(judge(&eight, "pdb", "patterns=0 1 2 3 4 5 / 0 4 5 6 7 8", NULL).consistent);
    Verdict split = judge(&eight, "pdb", "patterns=2 4 6 8 / 1 3 5 7", NULL);
    assert_true(split.admissible && !split.consistent);
    assert_false(judge(&eight, "nilsson", NULL, NULL).admissible);
    release_space(&eight);
}

static double estimate_by(const char *heuristic, const char *board)
{
    return solved((Trial){"tiles", board, "astar", heuristic, .options = {"goal=123804765"}}).initial_h;
}

TEST(the_textbook_estimates_agree_with_sums_by_hand)
{
    /* Tiles 2, 1 and 6 are one cell from home, and 8 is one diagonal away. 2, 8 and 1 make a cycle that lacks the
     * blank. */
    assert_true(estimate_by("hamming", "283164705") == 4 && estimate_by("euclidean", "283164705") == 5);
    assert_true(estimate_by("gaschnig", "283164705") == 5);
    /* 1 and 2 are exchanged, and so are 7 and 6: two cycles without the blank. */
    assert_true(estimate_by("gaschnig", "213804675") == 6);
    /* Manhattan distance is 5; 2, 8, 5 and 7 have wrong successors; 6 is in the middle. */
    assert_true(estimate_by("nilsson", "283164705") == 5 + 3 * (2 * 4 + 1));
}

RUN_TESTS(cmocka_unit_test(the_textbook_estimates_agree_with_sums_by_hand),
          cmocka_unit_test(the_admissible_ones_never_overestimate),
          cmocka_unit_test(on_the_eight_puzzle_each_is_as_strong_as_it_should_be))
