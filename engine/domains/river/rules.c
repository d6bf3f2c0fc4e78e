#include "domains/river/river.h"

bool party_is_safe(Puzzle puzzle, Party party)
{
    if (puzzle == PUZZLE_FARMER)
        return party.of[FARMER] || !party.of[GOAT] || !(party.of[WOLF] || party.of[CABBAGE]);
    return party.of[MISSIONARY] == 0 || party.of[MISSIONARY] >= party.of[CANNIBAL];
}

static void start(const Problem *problem, State *state)
{
    *state = (State){.near = river_of(problem)->all};
}

static void start_at_goal(const Problem *problem, State *state)
{
    (void)problem;
    *state = (State){.crossed = true};
}

static bool is_goal(const Problem *problem, const State *state)
{
    (void)problem;
    return party_size(state->near) == 0;
}

/* The same load, carried back, undoes it. */
static void cross(const Problem *problem, State *state, Move move)
{
    const Party *load = &river_of(problem)->loads[move];
    for (int kind = 0; kind < KINDS; kind++)
        state->near.of[kind] += state->crossed ? load->of[kind] : -load->of[kind];
    state->crossed = !state->crossed;
}

static bool is_allowed(const River *river, Party near)
{
    Party far;
    for (int kind = 0; kind < KINDS; kind++) {
        far.of[kind] = (int16_t)(river->all.of[kind] - near.of[kind]);
        if (near.of[kind] < 0 || far.of[kind] < 0)
            return false;
    }
    return party_is_safe(river->puzzle, near) && party_is_safe(river->puzzle, far);
}

static Move next_move(const Problem *problem, const State *state, Move last, int32_t *cursor)
{
    while (*cursor < river_of(problem)->load_count) {
        Move move = (*cursor)++;
        State next = *state;
        cross(problem, &next, move);
        if (move != last && is_allowed(river_of(problem), next.near))
            return move;
    }
    return NO_MOVE;
}

static Cost cost(const Problem *problem, const State *state, Move move)
{
    (void)problem, (void)state, (void)move;
    return 1;
}

static void pack(const Problem *problem, const State *state, uint64_t *key)
{
    (void)problem;
    key[0] = state->crossed;
    for (int kind = 0; kind < KINDS; kind++)
        key[0] |= (uint64_t)state->near.of[kind] << (16 * kind + 1);
}

static void unpack(const Problem *problem, const uint64_t *key, State *state)
{
    (void)problem;
    state->crossed = key[0] & 1;
    for (int kind = 0; kind < KINDS; kind++)
        state->near.of[kind] = (int16_t)(key[0] >> (16 * kind + 1) & INT16_MAX);
}

#define RIVER_RULES(first)                                                                                             \
    {                                                                                                                  \
        .state_bytes = sizeof(State), .key_words = 1, .start = (first), .is_goal = is_goal, .next_move = next_move,    \
        .cost = cost, .apply = cross, .undo = cross, .pack = pack, .unpack = unpack                                    \
    }

const Rules river_rules = RIVER_RULES(start), river_reverse = RIVER_RULES(start_at_goal);
