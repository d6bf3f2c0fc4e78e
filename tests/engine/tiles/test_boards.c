/* Reading boards, and drawing them at random. */
#include <stdlib.h>

#include "core/request.h"
#include "domains/tiles/tiles.h"
#include "support/testing.h"

static void assert_reads_as(const char *text, const char *canonical)
{
    Board board;
    Error error;
    if (!board_read(text, &board, &error))
        fail_msg("\"%s\": %s", text, error.message);
    Text written = {.engine = test_engine()};
    board_write(&board, &written);
    assert_string_equal(text_string(&written), canonical);
    text_release(&written);
}

TEST(every_ordinary_form_is_read)
{
    static const char *const forms[] = {"283105476",
                                        "2,8,3,1,0,5,4,7,6",
                                        "(2, 8, 3, 1, 0, 5, 4, 7, 6)",
                                        "[[2,8,3],[1,0,5],[4,7,6]]",
                                        "[[2, 8, 3],\n [1, 0, 5],\n [4, 7, 6]]",
                                        "2 8 3/1 0 5/4 7 6",
                                        "2 8 3 / 1 0 5 / 4 7 6",
                                        "283/105/476",
                                        "2 8 3\n1 0 5\n4 7 6\n",
                                        "2\t8\t3\r\n1\t0\t5\r\n4\t7\t6\r\n",
                                        "2，8，3，1，0，5，4，7，6",
                                        "2 8 3 1 _ 5 4 7 6",
                                        "2831x5476",
                                        "2 8 3 1 X 5 4 7 6",
                                        "2,8,3,1,*,5,4,7,6",
                                        "  2 8 3 1 0 5 4 7 6  "};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_reads_as(forms[i], "2 8 3 1 0 5 4 7 6");
    assert_reads_as("01 02 03 04/05 06 07 08/09 10 11 __", "1 2 3 4 5 6 7 8 9 10 11 0");
}

TEST(rows_give_the_shape)
{
    assert_string_equal(solved((Trial){"tiles", "1 2 0/4 5 3", "bfs"}).solution, "D");
    assert_string_equal(solved((Trial){"tiles", "[[1,2],[3,0],[5,4]]", "bfs"}).solution, "D");
}

TEST(a_wrong_board_is_refused_with_its_cause)
{
    static const char *const rows[][2] = {
        {"1 2 3 4 5 6 7 7 0", "tile 7 appears twice; tile 8 is missing"},
        {"1 2 3 4 5 6 7 8 9", "the blank (0) is missing"},
        {"1 2 3 4 5 6 7 eight 0", "\"eight\" is not a tile"},
        {"1 2 3 4 5 0", "not square"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Answer answer = attempt((Trial){"tiles", rows[i][0], "bfs"});
        assert_int_equal(answer.status, SL_BAD_INPUT);
        assert_contains(answer.error.message, rows[i][1]);
    }
}

enum { CODES = 6 * 6 * 6 * 6 * 6 * 6, DRAWS_EACH = 50 };

/* Draws 2x3 boards, and holds their frequencies to a chi-squared test within four standard deviations. */
static void assert_uniform(const char *goal, int64_t depth, int boards)
{
    Error error;
    Recipe recipe = {.engine = test_engine(), .depth = depth, .walk = -1};
    assert_true(
        request_domain_options(&tiles_domain, (const char *const[]){"size=2x3", goal, NULL}, &recipe.options, &error));
    TestRandom random = test_random(1);
    static int drawn[CODES];
    memset(drawn, 0, sizeof drawn);
    for (int i = 0; i < boards * DRAWS_EACH; i++) {
        Draft draft = {.problem.engine = test_engine(), .options.engine = test_engine()};
        assert_true(tiles_domain.generator.draw(&recipe, &random.base, &draft, &error));
        const char *text = text_string(&draft.problem);
        int code = 0;
        for (int cell = 0; cell < 6; cell++)
            code = code * 6 + text[2 * cell] - '0';
        if (drawn[code]++ == 0) {
            Answer answer = solved((Trial){"tiles", text, "bfs", .options = {"size=2x3", goal}});
            assert_true(depth < 0 || answer.length == (uint64_t)depth);
        }
        text_release(&draft.problem);
        text_release(&draft.options);
    }
    int different = 0;
    double excess = 1 - boards;
    for (int code = 0; code < CODES; code++)
        if (drawn[code] > 0) {
            different++;
            excess += (double)(drawn[code] - DRAWS_EACH) * (drawn[code] - DRAWS_EACH) / DRAWS_EACH;
        }
    assert_int_equal(different, boards);
    assert_true(excess * excess < 4 * 4 * 2 * (boards - 1));
}

TEST(the_generator_is_uniform)
{
    assert_uniform("goal=blank-last", -1, 360);
    assert_uniform("goal=3 0 1 5 2 4", -1, 360);
    assert_uniform("goal=blank-last", 14, 44);
}

static uint64_t census(const char *size, const char *goal, int64_t depth, int64_t walk, uint64_t enough)
{
    Error error;
    uint64_t count = 0;
    Recipe recipe = {.engine = test_engine(), .depth = depth, .walk = walk};
    assert_true(
        request_domain_options(&tiles_domain, (const char *const[]){size, goal, NULL}, &recipe.options, &error));
    assert_true(tiles_domain.generator.census(&recipe, enough, &count, &error));
    return count;
}

/* OEIS A089473 and A090031 */
TEST(a_census_of_a_depth_matches_the_published_counts)
{
    assert_int_equal(census("size=3x3", "goal=blank-last", 24, -1, UINT32_MAX), 24047);
    assert_int_equal(census("size=3x3", "goal=blank-last", 31, -1, UINT32_MAX), 2);
    assert_int_equal(census("size=3x3", "goal=blank-last", 32, -1, UINT32_MAX), 0);
    assert_int_equal(census("size=5x5", "goal=blank-first", 10, -1, UINT32_MAX), 4538);
    assert_true(census("size=5x5", "goal=blank-first", 40, -1, 1000) == UINT64_MAX);
}

/* Marks where the walks of a 2x3 board end, by trying each of them. */
static void try_walks(int *cells, int blank, int before, int steps, bool *ends)
{
    int code = 0;
    for (int cell = 0; cell < 6; cell++) {
        code = code * 6 + cells[cell];
        if (steps == 0 || cell == before || abs(cell / 3 - blank / 3) + abs(cell % 3 - blank % 3) != 1)
            continue;
        cells[blank] = cells[cell], cells[cell] = 0;
        try_walks(cells, cell, blank, steps - 1, ends);
        cells[cell] = cells[blank], cells[blank] = 0;
    }
    ends[code] |= steps == 0;
}

TEST(a_census_of_a_walk_matches_trying_every_walk)
{
    for (int steps = 0; steps < 40; steps++) {
        static bool ends[CODES];
        memset(ends, 0, sizeof ends);
        try_walks((int[]){3, 0, 1, 5, 2, 4}, 1, -1, steps, ends);
        uint64_t different = 0;
        for (int code = 0; code < CODES; code++)
            different += ends[code];
        assert_int_equal(census("size=2x3", "goal=3 0 1 5 2 4", -1, steps, UINT32_MAX), different);
    }
    /* The blank ends on a cell of its own colour, or of the other: five of nine, or four. */
    assert_int_equal(census("size=3x3", "goal=blank-last", -1, 1000000, UINT32_MAX), 181440 / 9 * 5);
    assert_int_equal(census("size=3x3", "goal=blank-last", -1, 999999, UINT32_MAX), 181440 / 9 * 4);
    /* A 2x2 board's states form a ring of twelve. */
    assert_int_equal(census("size=2x2", "goal=blank-last", -1, 600, UINT32_MAX), 1);
    assert_int_equal(census("size=2x2", "goal=blank-last", -1, 602, UINT32_MAX), 2);
}

RUN_TESTS(cmocka_unit_test(every_ordinary_form_is_read), cmocka_unit_test(rows_give_the_shape),
          cmocka_unit_test(a_wrong_board_is_refused_with_its_cause), cmocka_unit_test(the_generator_is_uniform),
          cmocka_unit_test(a_census_of_a_depth_matches_the_published_counts),
          cmocka_unit_test(a_census_of_a_walk_matches_trying_every_walk))
