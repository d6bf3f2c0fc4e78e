/* The rules of a graph. A state is a node's number, and a move is an arc's. */
#pragma once

#include "domains/graph/network.h"
#include "domains/places/places.h"

typedef struct Graph {
    Places places;
    const Network *network;
    bool directed;
    Arcs out, in; /* `in` holds the arcs turned round */
} Graph;

static inline const Graph *graph_of(const Problem *problem)
{
    return (const Graph *)problem;
}

/* For the keys of tables: 0 if edges lead both ways, 1 if they lead one way, and 2 if that way has been turned. */
static inline int graph_variant(const Graph *graph)
{
    return !graph->directed ? 0 : graph->places.base.original ? 2 : 1;
}

static inline uint32_t node_of(const State *state)
{
    uint64_t node;
    memcpy(&node, state, sizeof node);
    return (uint32_t)node;
}

static inline void set_node(State *state, uint64_t node)
{
    memcpy(state, &node, sizeof node);
}

static inline void graph_pack(const Problem *problem, const State *state, uint64_t *key)
{
    (void)problem;
    *key = node_of(state);
}

static inline void graph_unpack(const Problem *problem, const uint64_t *key, State *state)
{
    (void)problem;
    set_node(state, *key);
}

/* The cursor is 1 + the next arc. What undoes the last move is the arc back to where that came from. */
SL_INLINE Move arcs_next(const Arcs *arcs, uint32_t node, Move last, int32_t *cursor)
{
    Move move = *cursor == 0 ? (Move)arcs->first[node] : *cursor - 1, end = (Move)arcs->first[node + 1];
    if (move < end && last != NO_MOVE && arcs->arcs[move].to == arcs->arcs[last].from)
        move++;
    *cursor = move + 2;
    return move < end ? move : NO_MOVE;
}

/* Defines `name` as the rules that follow these arcs from one end of the query to the other. */
#define DEFINE_GRAPH_RULES(name, side, first, is_end)                                                                  \
    static inline void name##_start(const Problem *problem, State *state)                                              \
    {                                                                                                                  \
        set_node(state, places_of(problem)->first);                                                                    \
    }                                                                                                                  \
    static inline bool name##_is_goal(const Problem *problem, const State *state)                                      \
    {                                                                                                                  \
        return is_end(places_of(problem), node_of(state));                                                             \
    }                                                                                                                  \
    static inline Move name##_next_move(const Problem *problem, const State *state, Move last, int32_t *cursor)        \
    {                                                                                                                  \
        return arcs_next(&graph_of(problem)->side, node_of(state), last, cursor);                                      \
    }                                                                                                                  \
    static inline Cost name##_cost(const Problem *problem, const State *state, Move move)                              \
    {                                                                                                                  \
        (void)state;                                                                                                   \
        return graph_of(problem)->side.arcs[move].cost;                                                                \
    }                                                                                                                  \
    static inline void name##_apply(const Problem *problem, State *state, Move move)                                   \
    {                                                                                                                  \
        set_node(state, graph_of(problem)->side.arcs[move].to);                                                        \
    }                                                                                                                  \
    static const Rules name = {.state_bytes = sizeof(uint64_t),                                                        \
                               .key_words = 1,                                                                         \
                               .start = name##_start,                                                                  \
                               .is_goal = name##_is_goal,                                                              \
                               .next_move = name##_next_move,                                                          \
                               .cost = name##_cost,                                                                    \
                               .apply = name##_apply,                                                                  \
                               .pack = graph_pack,                                                                     \
                               .unpack = graph_unpack};

DEFINE_GRAPH_RULES(graph_rules, out, start, places_is_goal)
