/* For code that visits a problem's states outside a search: a table of them, and a loop over their moves. */
#pragma once

#include "containers/nodes.h"

#define UNKNOWN_COST INT64_MAX

/* A set of states, numbered from 1, with a cost for each. */
typedef struct StateTable {
    const Problem *problem;
    Budget budget;
    Nodes nodes;
    NodeIndex index;
    bool failed; /* for want of memory */
} StateTable;

static inline StateTable state_table_new(const Problem *problem, Engine *engine)
{
    return (StateTable){.problem = problem, .budget = {.engine = engine, .limit = SIZE_MAX}};
}

/* 0 when the state is not there. */
NodeId state_table_find(const StateTable *table, const State *state);
/* Finds it, or adds it at UNKNOWN_COST. 0 when there is no memory. */
NodeId state_table_add(StateTable *table, const State *state);
void state_table_state(const StateTable *table, NodeId id, State *state);
void state_table_release(StateTable *table);

static inline Cost *state_table_cost(const StateTable *table, NodeId id)
{
    return (Cost *)node_at(&table->nodes, (NodeShape){1, table->problem->key_words}, id);
}

bool same_state(const Problem *problem, const State *a, const State *b);

/* Sets `next` to the state after each move in turn:
 *
 *     for (Moves moves = moves_from(problem, rules, state, &room); moves_next(&moves);) */
typedef struct MoveIterator {
    const Problem *problem;
    const Rules *rules;
    const State *state;
    State *next;
    int32_t cursor;
    Move move;
    Cost cost;
} MoveIterator;

static inline bool moves_next(MoveIterator *moves)
{
    moves->move = moves->rules->next_move(moves->problem, moves->state, NO_MOVE, &moves->cursor);
    if (moves->move == NO_MOVE)
        return false;
    moves->cost = moves->rules->cost(moves->problem, moves->state, moves->move);
    memcpy(moves->next, moves->state, (size_t)moves->problem->state_bytes);
    moves->rules->apply(moves->problem, moves->next, moves->move);
    return true;
}

static inline MoveIterator moves_from(const Problem *problem, const Rules *rules, const State *state, StateRoom *room)
{
    engine_pulse(problem->pool.engine);
    return (MoveIterator){.problem = problem, .rules = rules, .state = state, .next = state_in(room)};
}
