/* Reading boards, and drawing them at random. */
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

RUN_TESTS(cmocka_unit_test(every_ordinary_form_is_read), cmocka_unit_test(rows_give_the_shape),
          cmocka_unit_test(a_wrong_board_is_refused_with_its_cause), cmocka_unit_test(the_generator_is_uniform))
