/* Walking over a problem's states outside a search, and remembering a cost for each. */
#pragma once

#include "containers/nodes.h"

#define UNKNOWN_COST INT64_MAX

/* A set of states, numbered from 1, with a cost for each. */
typedef struct Space {
    const Problem *problem;
    Budget budget;
    Nodes nodes;
    NodeIndex index;
    bool failed; /* for want of memory */
} Space;

static inline Space space_new(const Problem *problem, Engine *engine)
{
    return (Space){.problem = problem, .budget = {.engine = engine, .limit = SIZE_MAX}};
}

/* 0 when the state is not there. */
NodeId space_find(const Space *space, const State *state);
/* Finds it, or adds it at UNKNOWN_COST. 0 when there is no memory. */
NodeId space_add(Space *space, const State *state);
void space_state(const Space *space, NodeId id, State *state);
void space_release(Space *space);

static inline Cost *space_cost(const Space *space, NodeId id)
{
    return (Cost *)node_at(&space->nodes, (NodeShape){1, space->problem->key_words}, id);
}

bool same_state(const Problem *problem, const State *a, const State *b);

/* Sets `next` to the state after each move in turn:
 *
 *     for (Moves moves = moves_from(problem, rules, state, &room); moves_next(&moves);) */
typedef struct Moves {
    const Problem *problem;
    const Rules *rules;
    const State *state;
    State *next;
    int32_t cursor;
    Move move;
    Cost cost;
} Moves;

static inline bool moves_next(Moves *moves)
{
    moves->move = moves->rules->next_move(moves->problem, moves->state, NO_MOVE, &moves->cursor);
    if (moves->move == NO_MOVE)
        return false;
    moves->cost = moves->rules->cost(moves->problem, moves->state, moves->move);
    memcpy(moves->next, moves->state, (size_t)moves->problem->state_bytes);
    moves->rules->apply(moves->problem, moves->next, moves->move);
    return true;
}

static inline Moves moves_from(const Problem *problem, const Rules *rules, const State *state, StateRoom *room)
{
    engine_pulse(problem->pool.engine);
    return (Moves){.problem = problem, .rules = rules, .state = state, .next = state_in(room)};
}
