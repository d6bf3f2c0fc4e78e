/* The contract between a game search and a game of two players who move in turn, and whose scores add up to 0.
 *
 * Scores are for the side to move. A position is always reached in the same number of moves, so under a depth limit
 * its value does not depend on the path. An Estimator serves as the evaluation: for a game it may be negative, and lies
 * strictly between -SCORE_UNIT and SCORE_UNIT, so that it never passes for a win. */
#pragma once

#include "core/rules.h"

typedef int32_t Score;
enum { SCORE_UNIT = 1000, SCORE_INFINITE = INT16_MAX, GAME_MOVES_MAX = 12 };

typedef struct ScoreRange {
    Score lower, upper;
} ScoreRange;

typedef struct MoveChoice {
    bool ordered;  /* the most promising first */
    bool foreseen; /* any may be left out, so long as a best one stays */
} MoveChoice;

typedef struct GameRules {
    int state_bytes;
    void (*start)(const Problem *problem, State *state);
    /* Sets *score if so. */
    bool (*is_over)(const State *state, Score *score);
    /* The most moves that the game can still last. */
    int (*moves_left)(const State *state);
    /* Of a game that is not over: from 1 to GAME_MOVES_MAX moves. Returns how many. */
    int (*list_moves)(const Problem *problem, const State *state, MoveChoice choice, Move *moves);
    void (*play)(const State *state, Move move, State *next);
    /* Not 0, and different for different positions. */
    uint64_t (*key)(const State *state);
    /* What is certain, without search, of the value of a game that is not over. */
    ScoreRange (*foresee)(const State *state);
} GameRules;

/* Adds a move to a list of `count` that is sorted by falling promise, after those that promise as much. */
SL_INLINE void moves_insert(Move *moves, int *promises, int count, Move move, int promise)
{
    for (; count > 0 && promises[count - 1] < promise; count--) {
        moves[count] = moves[count - 1];
        promises[count] = promises[count - 1];
    }
    moves[count] = move;
    promises[count] = promise;
}
