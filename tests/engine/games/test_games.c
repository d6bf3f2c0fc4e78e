#include <stdlib.h>

#include "core/registry.h"
#include "domains/line_games/line_games.h"
#include "support/domains.h"

/* Alpha-beta under each of the 16 combinations of its flags. */
static Trial flagged(const char *domain, const char *position, unsigned flags, const char *more)
{
    static const char *const names[] = {"ordering=true", "transposition=true", "foresight=true", "null_window=true"};
    Trial trial = {domain, position, "alphabeta"};
    int count = 0;
    for (int i = 0; i < 4; i++)
        if (flags >> i & 1)
            trial.options[count++] = names[i];
    trial.options[count] = more;
    return trial;
}

/* By the definition, on the plain board. */
static int value_of(const LineBoard *board)
{
    if (line_board_is_over(board))
        return !board->won ? 0 : board->shape->falls ? (board->stones + 1) / 2 - 22 : -1;
    int best = -99;
    for (Move move = 0; move < line_places(board->shape); move++) {
        LineBoard next = *board;
        int value = line_board_play(&next, move) ? -value_of(&next) : -99;
        best = value > best ? value : best;
    }
    return best;
}

static int plain_value(const char *domain, const char *position, const char *move)
{
    char text[64];
    Error error;
    snprintf(text, sizeof text, "%s%s", position, move);
    Model *model = model_read(test_engine(), domain_find(domain, &error), text, &error);
    assert_non_null(model);
    int value = value_of(&((LineModel *)model)->board);
    model_free(model);
    return *move ? -value : value;
}

static void assert_plays_best(const char *domain, const char *position)
{
    int value = plain_value(domain, position, "");
    char checked = 0;
    for (unsigned flags = 0; flags <= 16; flags++) {
        Answer answer = solved(flags < 16 ? flagged(domain, position, flags, NULL)
                                          : (Trial){domain, position, "minimax", .options = {"transposition=true"}});
        if (answer.cost != value || answer.length != 1 || answer.bound != WEIGHT_ONE ||
            (answer.solution[0] != checked && plain_value(domain, position, answer.solution) != value))
            fail_msg("%s, flags %u: %g by %s, not %d", position, flags, answer.cost, answer.solution, value);
        checked = answer.solution[0];
    }
}

TEST(tictactoe_has_the_textbook_counts)
{
    Answer whole = solved((Trial){"tictactoe", "", "minimax"}), pruned = solved((Trial){"tictactoe", "", "alphabeta"});
    assert_true(whole.cost == 0 && pruned.cost == 0);
    assert_int_equal(whole.counts.generated, 549945);
    assert_int_equal(whole.counts.generated + 1 - whole.counts.expanded, 255168); /* complete games */
    assert_int_equal(pruned.counts.generated, 18296);
    /* Of 5,478 positions, 958 end the game. */
    assert_int_equal(solved((Trial){"tictactoe", "", "minimax", .options = {"transposition=true"}}).counts.expanded,
                     4520);
    assert_int_equal(solved((Trial){"tictactoe", "", "minimax", .options = {"depth_limit=6"}}).counts.generated,
                     9 + 72 + 504 + 3024 + 15120 + 54720);
}

TEST(every_position_of_tictactoe_is_played_best)
{
    Error error;
    const Generator *generator = &domain_find("tictactoe", &error)->generator;
    Recipe recipe = {.engine = test_engine(), .depth = -1, .walk = -1};
    uint64_t count;
    assert_true(generator->count(&recipe, &count, &error));
    assert_int_equal(count, 4520);
    for (uint64_t i = 0; i < count; i++) {
        Draft draft = {.problem.engine = test_engine()};
        assert_true(generator->nth(&recipe, i, &draft, &error));
        assert_plays_best("tictactoe", text_string(&draft.problem));
        text_release(&draft.problem);
    }
}

TEST(connect4_endings_are_played_best)
{
    for (int seed = 0; seed < 200; seed++)
        assert_plays_best("connect4", draw_problem("connect4", seed, 32 + seed % 10, NULL).text);
}

TEST(foresight_never_changes_a_value)
{
    for (int seed = 0; seed < 300; seed++) {
        Drawn position = draw_problem("connect4", seed, 25 + seed % 6, NULL);
        double value = solved(flagged("connect4", position.text, 3, NULL)).cost;
        assert_true(solved((Trial){"connect4", position.text}).cost == value);
        assert_true(solved(flagged("connect4", position.text, 6, "table_entries=16")).cost == value);
    }
}

TEST(depth_limited_alphabeta_equals_minimax)
{
    for (int seed = 0; seed < 60; seed++) {
        const char *domain = seed % 3 ? "connect4" : "tictactoe";
        Drawn position = draw_problem(domain, seed, seed % 3 ? seed / 2 : seed % 4, NULL);
        char limit[32];
        snprintf(limit, sizeof limit, "depth_limit=%d", seed % 5 + 1);
        Answer reference = solved((Trial){domain, position.text, "minimax", .options = {limit}});
        assert_int_equal(reference.bound, 0);
        for (unsigned flags = 0; flags < 16; flags++) {
            Trial trial = flagged(domain, position.text, flags, limit);
            Answer answer = solved(trial);
            assert_true(answer.cost == reference.cost);
            trial.generic = true;
            assert_same_search(answer, solved(trial));
        }
    }
}

TEST(evaluations_count_open_lines)
{
    /* X in the centre closes four of O's eight lines. A stone at the foot of the middle column lies on seven. */
    assert_true(solved((Trial){"tictactoe", "5", .options = {"depth_limit=0"}}).cost == -0.4);
    assert_true(solved((Trial){"connect4", "4", .options = {"depth_limit=0"}}).cost == -0.007);
    assert_string_equal(solved((Trial){"connect4", "", .options = {"depth_limit=1"}}).solution, "4");
    assert_true(solved((Trial){"connect4", "4", "alphabeta", "zero", .options = {"depth_limit=3"}}).cost == 0);
    assert_int_equal(solved((Trial){"tictactoe", "5", .options = {"depth_limit=8"}}).bound, WEIGHT_ONE);
}

TEST(games_that_are_over_or_nearly_have_their_scores)
{
    Answer over = solved((Trial){"connect4", "1212121"}), winning = solved((Trial){"connect4", "1, 2, 1, 2, 1, 2"});
    assert_true(over.cost == -18 && over.length == 0 && over.counts.expanded == 0);
    assert_true(winning.cost == 18);
    assert_string_equal(winning.solution, "1");
    assert_true(solved((Trial){"tictactoe", "123546879"}).cost == 0);
}

TEST(published_connect4_scores_are_matched)
{
    const char *const sets[] = {"games/Test_L3_R1", "games/Test_L2_R1", "games/Test_L2_R2"};
    for (int set = 0; set < (getenv("SEARCHLAB_SLOW_TESTS") ? 3 : 2); set++) {
        FILE *file = open_test_data(sets[set]);
        char position[64], score[8];
        uint64_t count = 0, generated = 0;
        for (; fscanf(file, "%63s %7s", position, score) == 2; count++) {
            Answer answer = solved((Trial){"connect4", position});
            assert_true(answer.cost == strtod(score, NULL));
            generated += answer.counts.generated;
        }
        fclose(file);
        assert_int_equal(count, 1000);
        assert_true(set == 2 || generated < 450 * count);
    }
}

TEST(bad_positions_and_pairings_are_refused)
{
    assert_contains(attempt((Trial){"connect4", "448"}).error.message, "move 3 is not a column from 1 to 7");
    assert_contains(attempt((Trial){"connect4", "4444444"}).error.message, "move 7 is in column 4, which is full");
    assert_contains(attempt((Trial){"tictactoe", "55"}).error.message, "cell 5, which is taken");
    assert_contains(attempt((Trial){"tictactoe", "142536"}).error.message, "move 6 comes after the end");
    assert_contains(attempt((Trial){"connect4", "", .options = {"move_order=1234566"}}).error.message, "each column");
    assert_contains(attempt((Trial){"connect4", "", "bfs"}).error.message, "minimax and alphabeta");
    assert_contains(attempt((Trial){"tiles", "123456780", "alphabeta"}).error.message, "does not work on tiles");
    assert_contains(replay_fault("connect4", "444444", "4").message, "not a free column");
    assert_contains(replay_fault("connect4", "1212121", "3").message, "after the end");
}

TEST(limits_stop_a_game_search)
{
    Answer answer = attempt((Trial){"connect4", "", .limits.nodes = 1000});
    assert_true(answer.status == SL_NODE_LIMIT && answer.counts.expanded == 1000 && !answer.has_solution);
    assert_int_equal(attempt((Trial){"connect4", "", .limits.bytes = 50000}).status, SL_OUT_OF_MEMORY);
    assert_survives_no_memory((Trial){"tictactoe", "", "minimax", .options = {"transposition=true"}});
}

static void count_event(Observer *observer, const Problem *problem, const Event *event)
{
    (void)problem;
    uint64_t *counts = observer->context;
    counts[event->kind]++;
    assert_true(event->parent <= counts[EVENT_EXPAND]);
}

TEST(an_observer_sees_every_node)
{
    uint64_t events[EVENT_GOAL + 1] = {0};
    Answer answer =
        solved((Trial){"connect4", "4453", .options = {"depth_limit=5"}, .observer = &(Observer){count_event, events}});
    assert_int_equal(events[EVENT_EXPAND], answer.counts.expanded);
    assert_int_equal(events[EVENT_GENERATE], answer.counts.generated + events[EVENT_ITERATION]);
    assert_int_equal(events[EVENT_GENERATE], events[EVENT_EXPAND] + events[EVENT_DISCARD]);
}

TEST(seeds_keep_their_positions)
{
    assert_string_equal(draw_problem("connect4", 1, -1, NULL).text, "26433666155153362463");
    assert_string_equal(draw_problem("tictactoe", 1, -1, NULL).text, "61");
}

RUN_TESTS(cmocka_unit_test(tictactoe_has_the_textbook_counts),
          cmocka_unit_test(every_position_of_tictactoe_is_played_best),
          cmocka_unit_test(connect4_endings_are_played_best), cmocka_unit_test(foresight_never_changes_a_value),
          cmocka_unit_test(depth_limited_alphabeta_equals_minimax), cmocka_unit_test(evaluations_count_open_lines),
          cmocka_unit_test(games_that_are_over_or_nearly_have_their_scores),
          cmocka_unit_test(published_connect4_scores_are_matched),
          cmocka_unit_test(bad_positions_and_pairings_are_refused), cmocka_unit_test(limits_stop_a_game_search),
          cmocka_unit_test(an_observer_sees_every_node), cmocka_unit_test(seeds_keep_their_positions))
