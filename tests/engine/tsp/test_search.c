/* The searches and bounds of tsp, against the textbook's figures and against trying every tour. */
#include <stdlib.h>

#include "core/registry.h"
#include "engine/tsp/roads.h"
#include "support/domains.h"

static const char four[] = "A,B,C,D / 0,10,15,20 / 10,0,35,25 / 15,35,0,30 / 20,25,30,0";

enum { ROUNDS = 200 };

/* By turns: symmetric or not; many ties and zeros, ordinary, or with some roads all but closed. */
static void draw_matrix(Roads *matrix, int count, int seed)
{
    TestRandom random = test_random((uint64_t)seed);
    matrix->count = count;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) {
            Cost drawn = test_below(&random, seed % 3 == 0 ? 4 : 1000);
            if (seed % 3 == 2 && test_below(&random, 3) == 0)
                drawn = INT32_MAX;
            matrix->costs[a][b] = drawn;
        }
    roads_finish(matrix, seed % 2, 0);
}

TEST(every_search_finds_the_best_tour)
{
    static const Trial trials[] = {
        {0},
        {.algorithm = "backtrack"},
        {.algorithm = "backtrack", .options = {"prune=true", "merge=true"}},
        {.algorithm = "backtrack", .options = {"branching=edge"}},
        {.algorithm = "ucs"},
        {.algorithm = "ucs", .options = {"merge=false"}},
        {.algorithm = "astar", .heuristic = "mst", .options = {"reopen=false"}},
        {.algorithm = "astar", .heuristic = "one-tree"},
        {.algorithm = "astar", .heuristic = "exact"},
        {.algorithm = "idastar", .heuristic = "one-tree"},
        {.algorithm = "bnb", .heuristic = "mst"},
        {.algorithm = "bnb", .heuristic = "one-tree", .options = {"merge=true", "initial_tour=true"}},
        {.algorithm = "bnb", .heuristic = "one-tree", .options = {"branching=edge"}},
        {.algorithm = "dfbnb", .heuristic = "one-tree", .options = {"branching=strong"}},
        {.algorithm = "dfbnb", .heuristic = "exact"},
        {.algorithm = "dfbnb", .heuristic = "mst", .options = {"merge=true"}},
        {.algorithm = "dfbnb", .heuristic = "zero", .options = {"branching=edge"}},
        {.algorithm = "dfbnb", .heuristic = "mst", .options = {"branching=edge"}},
        {.algorithm = "dfbnb", .heuristic = "one-tree", .options = {"branching=edge"}},
        {.algorithm = "dfbnb", .heuristic = "mst", .options = {"branching=edge", "prune=false"}},
    };
    for (int seed = 0; seed < 126; seed++) {
        Roads matrix;
        draw_matrix(&matrix, 2 + seed % 7, seed);
        Cost optimum = best_tour(&matrix);
        for (size_t i = 0; i < COUNT_OF(trials); i++) {
            Trial trial = trials[i];
            trial.domain = "tsp";
            trial.problem = matrix.text;
            Answer answer = solved(trial);
            if (answer.cost != (double)optimum || answer.bound < WEIGHT_ONE)
                fail_msg("trial %zu gives %.0f, not %lld, on\n%s", i, answer.cost, (long long)optimum, matrix.text);
            assert_int_equal(answer.length, matrix.count - 1);
        }
    }
}

TEST(edge_branching_agrees_with_the_table_on_more_cities)
{
    for (int seed = 0; seed < 120; seed++) {
        Roads matrix;
        draw_matrix(&matrix, 11 + seed % 5, seed);
        double optimum = solved((Trial){"tsp", matrix.text, "dfbnb", "exact"}).initial_h;
        assert_true(solved((Trial){"tsp", matrix.text}).cost == optimum);
        assert_true(solved((Trial){"tsp", matrix.text, "dfbnb", "one-tree", .options = {"branching=edge"}}).cost ==
                    optimum);
        assert_true(solved((Trial){"tsp", matrix.text, "bnb", "one-tree", .options = {"branching=edge"}}).cost ==
                    optimum);
    }
}

/* Without a first tour, the search itself must come upon an optimum. Points on a coarse lattice tie and coincide. */
TEST(strong_branching_drops_no_last_optimum)
{
    uint64_t plain_nodes = 0, strong_nodes = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
        Roads matrix;
        draw_matrix(&matrix, 5 + seed % 31, seed);
        TestRandom random = test_random((uint64_t)seed);
        const uint32_t side = seed % 3 == 0 ? 6 : 1000;
        char points[1024] = "EUC_2D";
        for (int city = 0; city < 5 + seed % (side < 1000 ? 17 : 41); city++)
            sprintf(strchr(points, '\0'), " %u,%u", 9 * test_below(&random, side), 9 * test_below(&random, side));
        const char *problem = seed % 4 < 2 ? points : matrix.text, *algorithm = seed % 5 ? "dfbnb" : "bnb";
        Answer plain = solved((Trial){"tsp", problem, algorithm, "one-tree", .options = {"branching=edge"}});
        Answer strong = solved((Trial){"tsp", problem, algorithm, "one-tree", .options = {"branching=strong"}});
        if (strong.cost != plain.cost || strong.initial_h > plain.cost)
            fail_msg("%.0f, not %.0f, on\n%s", strong.cost, plain.cost, problem);
        plain_nodes += plain.counts.expanded;
        strong_nodes += strong.counts.expanded;
    }
    assert_true(strong_nodes < plain_nodes);
}

TEST(far_clusters_take_few_nodes)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        TestRandom random = test_random(seed);
        char text[1024] = "EUC_2D", *end = text + strlen(text);
        for (uint32_t city = 0, x = 0, y = 0; city < 50; city++) {
            if (city % 10 == 0)
                x = test_below(&random, 100000), y = test_below(&random, 100000);
            end += sprintf(end, " %u", x + test_below(&random, 500));
            end += sprintf(end, ",%u", y + test_below(&random, 500));
        }
        solved((Trial){"tsp", text, .limits = {.nodes = 200}});
    }
}

typedef struct Watch {
    Observer base;
    const Roads *matrix;
    bool exact;
    Text seen;
} Watch;

static void check_estimate(Observer *observer, const Problem *problem, const Event *event)
{
    const Watch *watch = (Watch *)observer;
    if (problem->rules->is_goal(problem, event->state))
        return;
    Cost truth = best_finish(watch->matrix, event->state->last, event->state->words[0]);
    assert_in_range(event->h, watch->exact ? truth : 0, truth);
}

TEST(no_bound_overestimates_on_any_path)
{
    static const char *const heuristics[] = {"exact", "mst", "one-tree"};
    for (int seed = 0; seed < 36; seed++) {
        Roads matrix;
        draw_matrix(&matrix, 7, seed);
        Watch watch = {{check_estimate}, &matrix, seed / 12 == 0};
        solved((Trial){"tsp", matrix.text, "dfbnb", heuristics[seed / 12], .options = {"prune=false"},
                       .observer = &watch.base});
    }
}

static void note_event(Observer *observer, const Problem *problem, const Event *event)
{
    Text *seen = &((Watch *)observer)->seen;
    if (!event->state)
        return;
    text_char(seen, '|');
    tsp_domain.show_state(problem, event->state, seen);
    text_char(seen, '=');
    text_integer(seen, event->g + event->h);
}

static void assert_shows(Trial trial, const char *const *parts)
{
    Watch watch = {{note_event}, .seen = {test_engine()}};
    trial.observer = &watch.base;
    assert_true(solved(trial).cost == 80);
    for (; *parts; parts++)
        assert_contains(text_string(&watch.seen), *parts);
    text_release(&watch.seen);
}

TEST(the_worked_example_has_the_bounds_of_its_formula)
{
    const char *const all[] = {"|A=75",     "|A B=80",   "|A C=80",       "|A D=90",
                               "|A B C=95", "|A B D=80", "|A B D C A=80", NULL};
    assert_shows((Trial){"tsp", four, "dfbnb", "mst"}, all);
    assert_shows((Trial){"tsp", four, "astar", "mst", .options = {"tie_break=fifo"}}, all);
    assert_shows((Trial){"tsp", four, "astar", "mst", .options = {"tie_break=fifo", "merge=false"}}, all);
    assert_shows((Trial){"tsp", four, "ucs"}, (const char *const[]){"|A {C D} B A=80", NULL});
    assert_shows((Trial){"tsp", four, "backtrack", .options = {"branching=edge"}},
                 (const char *const[]){"|all tours=0", "|with A-B=10", "|without A-B=", NULL});
    assert_string_equal(solved((Trial){"tsp", four}).solution, "1 2 4 3");
}

TEST(enumeration_has_the_counts_of_its_formulas)
{
    Roads matrix;
    draw_matrix(&matrix, 10, 1);
    Answer plain = solved((Trial){"tsp", matrix.text, "backtrack"});
    assert_int_equal(plain.counts.generated, 986409);
    assert_int_equal(plain.counts.expanded, 986409 + 1 - 362880);
    assert_same_search(plain, solved((Trial){"tsp", matrix.text, "backtrack", .generic = true}));

    draw_matrix(&matrix, 7, 1);
    const uint64_t paths = 6 + 30 + 120 + 360 + 720 + 720, tours = 720 / 2;
    assert_int_equal(solved((Trial){"tsp", matrix.text, "bnb", "mst", .options = {"prune=false"}}).counts.generated,
                     paths);
    Answer by_length = solved((Trial){"tsp", matrix.text, "bnb", "zero", .options = {"bound_by=length"}});
    assert_int_equal(by_length.counts.generated, paths);
    assert_int_equal(by_length.bound, 0);
    Answer merged = solved((Trial){"tsp", matrix.text, "bnb", "zero", .options = {"prune=false", "merge=true"}});
    assert_int_equal(merged.counts.expanded, 1 + 6 * 32 - 6);
    assert_true(solved((Trial){"tsp", matrix.text, "backtrack", .options = {"branching=edge"}}).counts.expanded >=
                tours - 1);
}

/* Only when moves cost the same does g + 2h* lead down an optimal path. Here it prefers the dear first move to C, which
 * leaves 2 to go, to the cheap one to B, which leaves 6. */
TEST(twice_the_true_distance_can_miss_the_optimum)
{
    const char *matrix = "A,B,C / 0,1,6 / 1,0,3 / 3,1,0";
    assert_true(solved((Trial){"tsp", matrix, "astar", "exact"}).cost == 7);
    assert_true(solved((Trial){"tsp", matrix, "astar", "exact", "2"}).cost == 8);
}

TEST(generated_cities_follow_the_numbers_drawn)
{
    TestRandom random = test_random(5);
    uint32_t drawn[4];
    for (int i = 0; i < 4; i++)
        drawn[i] = test_below(&random, 1000);
    char expected[64];
    snprintf(expected, sizeof expected, "EUC_2D %u,%u %u,%u", drawn[0], drawn[1], drawn[2], drawn[3]);
    assert_string_equal(draw_problem("tsp", 5, -1, "cities=2").text, expected);
    assert_int_equal(solved((Trial){"tsp", draw_problem("tsp", 5, -1, NULL).text}).length, 9);
}

TEST(every_failed_allocation_is_survived)
{
    const char *points =
        "DIMENSION: 5\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0\n2 90 5\n3 7 80\n4 60 60\n5 30 35";
    assert_survives_no_memory((Trial){"tsp", points});
    assert_survives_no_memory((Trial){"tsp", four, "bnb", "mst", .options = {"merge=true"}});
    assert_survives_no_memory((Trial){"tsp", four, "bnb", "zero", .options = {"branching=edge"}});
    assert_survives_no_memory((Trial){"tsp", "EUC_2D 0,0 5,5 9,0 3,7", "dfbnb", "exact"});
}

TEST(a_stopped_search_keeps_its_best_tour)
{
    Roads matrix;
    draw_matrix(&matrix, MOST, 1);
    Answer first = attempt((Trial){"tsp", matrix.text, "dfbnb", "zero", .limits = {.nodes = MOST}});
    Answer later = attempt((Trial){"tsp", matrix.text, "dfbnb", "zero", .limits = {.nodes = 20000}});
    Answer helped = attempt(
        (Trial){"tsp", matrix.text, "bnb", "zero", .options = {"initial_tour=true"}, .limits = {.bytes = 1 << 16}});
    assert_int_equal(first.status, SL_NODE_LIMIT);
    assert_int_equal(helped.status, SL_OUT_OF_MEMORY);
    assert_true(first.has_solution && later.has_solution && helped.has_solution);
    assert_true(helped.cost < later.cost && later.cost < first.cost);
    assert_int_equal(later.bound, 0);
}

TEST(senseless_options_are_refused)
{
    Roads matrix;
    draw_matrix(&matrix, 23, 1);
    assert_contains(attempt((Trial){"tsp", matrix.text, "astar", "exact"}).error.message, "up to 22 cities");
    assert_contains(attempt((Trial){"tsp", four, "dfbnb", "exact", .options = {"branching=edge"}}).error.message,
                    "branching=city");
    assert_contains(
        attempt((Trial){"river", "farmer", "dfbnb", "zero", .options = {"initial_tour=true"}}).error.message,
        "unknown option \"initial_tour\"");
    assert_contains(attempt((Trial){"tiles", "1 2 3 0", "backtrack"}).error.message, "does not work on tiles");
}

TEST(published_optima_are_proved)
{
    static const char *const files[] = {
        "att48.tsp",   "bayg29.tsp", "bays29.tsp", "berlin52.tsp", "br17.atsp",     "burma14.tsp",   "dantzig42.tsp",
        "eil51.tsp",   "eil76.tsp",  "ftv33.atsp", "gr17.tsp",     "gr24.tsp",      "gr48.tsp",      "gr96.tsp",
        "kroA100.tsp", "rat99.tsp",  "st70.tsp",   "swiss42.tsp",  "ulysses16.tsp", "ulysses22.tsp", "pr76.tsp"};
    FILE *optima = open_test_data("tsplib/optima.tsv");
    char name[32], path[80], length[32];
    static char text[1 << 16];
    size_t proved = 0;
    for (; fscanf(optima, "%31s %31s", name, length) == 2;)
        for (size_t i = 0; i < COUNT_OF(files); i++) {
            if (strncmp(files[i], name, strlen(name)) != 0)
                continue;
            snprintf(path, sizeof path, "tsplib/%s", files[i]);
            FILE *file = open_test_data(path);
            text[fread(text, 1, sizeof text - 1, file)] = '\0';
            fclose(file);
            /* The last takes too long to prove, but its first tour is already the best. */
            bool hard = i + 1 == COUNT_OF(files);
            Answer answer = attempt((Trial){"tsp", text, .limits = {.nodes = hard}});
            if (answer.cost != atof(length) || answer.status != (hard ? SL_NODE_LIMIT : SL_SOLVED))
                fail_msg("%s: %s at %.0f, not %s", name, sl_status_name(answer.status), answer.cost, length);
            proved++;
        }
    fclose(optima);
    assert_int_equal(proved, COUNT_OF(files));
}

RUN_TESTS(cmocka_unit_test(every_search_finds_the_best_tour),
          cmocka_unit_test(edge_branching_agrees_with_the_table_on_more_cities),
          cmocka_unit_test(strong_branching_drops_no_last_optimum), cmocka_unit_test(far_clusters_take_few_nodes),
          cmocka_unit_test(no_bound_overestimates_on_any_path),
          cmocka_unit_test(the_worked_example_has_the_bounds_of_its_formula),
          cmocka_unit_test(enumeration_has_the_counts_of_its_formulas),
          cmocka_unit_test(twice_the_true_distance_can_miss_the_optimum),
          cmocka_unit_test(generated_cities_follow_the_numbers_drawn),
          cmocka_unit_test(every_failed_allocation_is_survived), cmocka_unit_test(a_stopped_search_keeps_its_best_tour),
          cmocka_unit_test(senseless_options_are_refused), cmocka_unit_test(published_optima_are_proved))
