/* A search, recorded step by step.
 *
 * Where successors wait on OPEN, a step takes one node from it. Depth-first searches make one successor at a time: a
 * step visits one node, and OPEN is the path. Recording stops at a limit, after a whole step; the search goes on. */
#pragma once

#include <jansson.h>

#include "solvers/setup.h"

enum { TRACE_STEPS_MAX = 10000, TRACE_NODES_MAX = 100000, TRACE_NEVER = INT32_MAX };

typedef enum TraceAction {
    TRACE_START, /* of the search, or of an iteration */
    TRACE_EXPAND,
    TRACE_REOPEN, /* an expansion of a closed state, at a lower g */
    TRACE_DISCARD,
    TRACE_PRUNE,
    TRACE_GOAL,
    TRACE_MEET,    /* a node just made has a state that the other side has reached; no node's fate */
    TRACE_BACK_UP, /* a subtree is forgotten, and its root returns to OPEN as a new node; no node's fate */
    TRACE_WAITING  /* no step's action: the fate of a node that none has taken */
} TraceAction;

/* The steps after which a node is on a list: from `first` up to, but not including, `end`. */
typedef struct TraceSpan {
    int first, end;
} TraceSpan;

/* A path to a state. Its id is its index. */
typedef struct TraceNode {
    int parent; /* -1 for a start */
    int depth;
    const char *state;
    double g, h, f; /* NAN where the algorithm has none; see trace_f too */
    Cost exact_g, exact_h;
    Move exact_move;
    const char *move; /* what the edge from its parent says: the move's name, or its cost; or NULL */
    int queued;       /* when it last joined OPEN, among all nodes */
    bool backward, on_solution;
    int made, taken; /* steps; the latter may be TRACE_NEVER */
    TraceAction fate;
    const char *reason; /* why it was discarded or pruned, in English; or NULL */
    double priority;    /* what orders OPEN in place of f, or NAN */
    TraceSpan open, closed;
    int rank; /* of two nodes that are on OPEN together, that of lower rank is taken first */
} TraceNode;

typedef struct TraceStep {
    TraceAction action;
    int node;
    int met;                   /* the other side's node in a meeting, and else -1 */
    int first_child, children; /* the ids of the successors that it makes at once */
    int iteration;             /* from 1 */
    double limit;              /* of the iteration, or the latest that an event gave; or NAN */
    int open_size, closed_size;
} TraceStep;

/* What the algorithm declares of its events, and what follows from that. */
typedef struct TraceMethod {
    Tracing events;
    Cost g_weight, h_weight; /* in thousandths; both 0 without an f */
    bool has_h, is_game;
    double limit_unit;
} TraceMethod;

typedef struct Trace {
    TraceMethod method;
    GArray *nodes, *steps;
    GPtrArray *rankings; /* GArrays of ids by rank: one, or one for each weight */
    bool truncated, has_solution, has_backward;
    bool has_action[TRACE_WAITING], has_fate[TRACE_WAITING + 1];
    char *title, *ending;   /* the configuration; how the search ended */
    const char *moves_note; /* what the edges say, not yet translated; or NULL */
    GStringChunk *texts;    /* the nodes' */
} Trace;

/* Does what measure_problem does, and records about `most_steps` steps at most. */
Trace *trace_search(Problem *problem, const Config *config, Limits limits, int most_steps, Run *run, Error *error);
/* With 0 steps it only measures, and leaves *trace as it is. */
bool setup_solve(const SearchSetup *setup, Limits limits, int most_steps, Run *run, Trace **trace, GError **error);
/* Words the ending anew, for another run or in another language. */
void trace_word_ending(Trace *trace, const Run *run);
void trace_free(Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)

static inline TraceNode *trace_node(const Trace *trace, int id)
{
    return &g_array_index(trace->nodes, TraceNode, id);
}

static inline TraceStep *trace_step(const Trace *trace, int number)
{
    return &g_array_index(trace->steps, TraceStep, number);
}

/* The first nodes of OPEN after a step, in the order of selection. Returns how many of `room` it filled. */
int trace_open(const Trace *trace, int step, int *ids, int room);
/* Likewise the last nodes of CLOSED, in the order of expansion. */
int trace_closed(const Trace *trace, int step, int *ids, int room);
/* The node's f under the weight of that step. */
double trace_f(const Trace *trace, int id, int step);
const char *trace_action_name(TraceAction action);
/* For people: at most three decimals, and "" for NAN. */
NumberText trace_number(double value);

/* The whole trace, in a size linear in it, for stepping both ways:
 *
 *     {title, ending, truncated, order, limit_name,
 *      nodes: [{id, parent, state, depth, g, h, f, backward, made, taken, fate, on_solution, rank, open, closed}],
 *      steps: [{step, action, node, iteration, limit, successors, open_size, closed_size}]}
 *
 * Ids and step numbers are indexes. `open` and `closed` are null or [first, end]: the node is on that list after each
 * step s with first <= s < end. Sort OPEN by `rank`. `made` is the step that adds the node to the tree.
 * A node also has `reason` and `priority`, a step `met`, and the trace `priority_name`; each may be null.
 * Where `limit_name` is "weight", a node's f at a later step is g + limit * h. */
json_t *trace_json(const Trace *trace);
