#include "support/domains.h"

static Answer cross(int missionaries, int cannibals, int boat, const char *algorithm)
{
    char options[3][32];
    snprintf(options[0], sizeof options[0], "missionaries=%d", missionaries);
    snprintf(options[1], sizeof options[1], "cannibals=%d", cannibals);
    snprintf(options[2], sizeof options[2], "boat=%d", boat);
    return attempt((Trial){"river", "missionaries", algorithm, .options = {options[0], options[1], options[2]}});
}

static const char *const optimal[] = {
    "bfs", "bidirectional-bfs", "ucs", "astar", "backtrack", "bnb", "dfbnb", "iddfs", "idastar"};

TEST(the_classic_puzzles_have_their_known_lengths)
{
    for (size_t i = 0; i < COUNT_OF(optimal); i++) {
        assert_true(solved((Trial){"river", "farmer", optimal[i]}).cost == 7);
        assert_true(solved((Trial){"river", "missionaries", optimal[i]}).cost == 11);
        assert_true(cross(4, 4, 3, optimal[i]).cost == 9);
        assert_true(cross(5, 5, 3, optimal[i]).cost == 11);
        assert_int_equal(cross(4, 4, 2, optimal[i]).status, SL_UNSOLVABLE);
        assert_int_equal(cross(6, 6, 3, optimal[i]).status, SL_UNSOLVABLE);
    }
    assert_true(cross(1000, 1000, 4, NULL).cost == 2 * 1000 - 3);
    assert_true(solved((Trial){"river", "Farmer", .options = {"boat=3"}}).cost == 3);
    assert_int_equal(attempt((Trial){"river", "farmer", .options = {"boat=1"}}).status, SL_UNSOLVABLE);
    assert_int_equal(attempt((Trial){"river", "missionaries", .options = {"missionaries=4"}}).status, SL_UNSOLVABLE);
    assert_int_equal(cross(2, 3, 5, NULL).status, SL_UNSOLVABLE);
}

TEST(informed_searches_agree_with_breadth_first)
{
    for (int i = 0; i < 8 * 8 * 5; i++) {
        int missionaries = i % 8, cannibals = i / 8 % 8, boat = i / 64 + 1;
        Answer reference = cross(missionaries, cannibals, boat, "bfs");
        for (size_t a = 1; a < COUNT_OF(optimal) - 2; a++) {
            Answer answer = cross(missionaries, cannibals, boat, optimal[a]);
            assert_int_equal(answer.status, reference.status);
            assert_true(answer.cost == reference.cost);
        }
        Answer informed = cross(missionaries, cannibals, boat, "astar");
        assert_int_equal(informed.counts.reopened, 0);
        /* With nobody to eat, `remaining` is exact. */
        if (reference.status == SL_SOLVED)
            assert_true(cannibals ? informed.initial_h <= reference.cost : informed.initial_h == reference.cost);
    }
}

TEST(the_replay_names_what_is_wrong)
{
    assert_string_equal(replay_fault("river", "farmer", "fg, f, fc, gf, fw, f, fg").message, "");
    assert_contains(replay_fault("river", "farmer", "FW").message, "crossing 1 of the solution gets somebody eaten");
    assert_contains(replay_fault("river", "farmer", "G").message, "no farmer");
    assert_contains(replay_fault("river", "farmer", "FGW").message, "overloads");
    assert_contains(replay_fault("river", "farmer", "FG FW").message, "not on that bank");
    assert_contains(replay_fault("river", "farmer", "FG F").message, "leaves somebody");
    assert_contains(replay_fault("river", "missionaries", "MM").message, "eaten");
    assert_contains(replay_fault("river", "missionaries", "FG").message, "nobody's initial");
}

TEST(bad_input_and_no_memory_are_reported)
{
    assert_contains(attempt((Trial){"river", "missionarys"}).error.message, "missionaries");
    assert_contains(attempt((Trial){"river", "3 3 2"}).error.message, "numbers go in the options");
    assert_contains(cross(3, 3, 0, NULL).error.message, "boat must be");
    assert_survives_no_memory((Trial){"river", "farmer"});
}

RUN_TESTS(cmocka_unit_test(the_classic_puzzles_have_their_known_lengths),
          cmocka_unit_test(informed_searches_agree_with_breadth_first),
          cmocka_unit_test(the_replay_names_what_is_wrong), cmocka_unit_test(bad_input_and_no_memory_are_reported))
