/* IDA*: depth-first passes under a limit on f, which rises to the least f that the last pass cut off.
 *
 * Successors are made one at a time, so those after the goal's ancestors are not counted in the last pass.
 *
 * This file has the walk, which visits a subtree in that order and defines the counts. Order matters only to the
 * subtree in which the search ends, so idastar.c may search all the others in any order, on any thread. */
#pragma once

#include <stdatomic.h>

#include "containers/path_set.h"
#include "containers/trail.h"

typedef struct Idastar {
    Cost limit, next_limit; /* on f; next_limit stays INT64_MAX if nothing is cut off */
    Counts counts;
    size_t above; /* moves from the start to the subtree's root */
    size_t below; /* moves from there to the goal, once it is found; the trail then ends with the goal's frame */
    Trail trail;
    PathSet path;                 /* used where the problem has short cycles */
    const atomic_bool *cancelled; /* set by another thread when the result is no longer wanted; may be NULL */
} Idastar;

/* Searches below a node that is within the limit. SEARCHING means that it holds no goal and met no limit. */
typedef sl_status (*IdastarWalk)(Search *search, Idastar *run, const State *root, Frame node);

enum { BATCH_NODES = 128 };
#define BATCH_GOAL SIZE_MAX

/* Expands nodes by the batch, which hides mispredicted branches and cache misses. A node is whatever it likes. */
typedef struct BatchExpander {
    size_t node_bytes;   /* a multiple of 8 */
    size_t most_moves;   /* out of a node */
    const void *context; /* read by all the threads */
    /* Writes the node for a state that is within the limit. It is never the start. */
    void (*make_node)(const void *context, const State *state, const Frame *frame, void *node);
    /* Replaces 1 to BATCH_NODES nodes by their successors within the limit, and returns how many those are, or
     * BATCH_GOAL if one of the nodes is a goal. It updates `generated`, `peak_open` and `next_limit` as the walk would.
     * There is room for most_moves * BATCH_NODES + 8 nodes, whatever the count. */
    size_t (*expand)(const void *context, Idastar *run, void *nodes, size_t count);
    bool waits_for_memory; /* so a node is slow, and smaller tasks pay */
} BatchExpander;

extern const Algorithm idastar_algorithm;
extern const Option move_pruning_option;

sl_status idastar_solve(Search *search);
/* IDA* with a compiled walk. `expander` may be NULL; threads then walk. */
sl_status idastar_with(Search *search, IdastarWalk walk, const BatchExpander *expander);

/* SEARCHING, or what forbids another expansion. */
SL_INLINE sl_status idastar_poll(Search *search, const Idastar *run)
{
    if (LIKELY(run->counts.expanded < search->next_poll))
        return SEARCHING;
    if (run->cancelled && atomic_load_explicit(run->cancelled, memory_order_relaxed))
        return SL_NOT_FOUND;
    return search_poll(search, run->counts.expanded);
}

/* Deals with a node within the limit: it gets frame number `depth`, and is the goal or is expanded. */
SL_INLINE sl_status idastar_enter(const Rules *rules, const Estimator *estimator, Idastar *run, Search *search,
                                  Observer *observer, const State *state, size_t depth, Frame node)
{
    const Problem *problem = search->problem;
    OBSERVE(observer, problem, EVENT_GENERATE, state, node.serial, node.arrival, node.g, node.h, false);
    counts_note_open(&run->counts, run->above + depth + 1);
    Frame *frame = trail_place(&search->budget, &run->trail, frame_bytes(rules, problem), depth, node);
    if (!frame)
        return SL_OUT_OF_MEMORY;
    if (UNLIKELY(reached_goal(rules, estimator, problem, state, node.h))) {
        OBSERVE(observer, problem, EVENT_GOAL, state, node.serial, node.arrival, node.g, node.h, false);
        run->below = depth;
        return SL_SOLVED;
    }
    sl_status status = idastar_poll(search, run);
    if (status != SEARCHING)
        return status;
    frame->serial = ++run->counts.expanded;
    OBSERVE(observer, problem, EVENT_EXPAND, state, node.serial, node.arrival, node.g, node.h, false);
    if (UNLIKELY(problem->short_cycles) && !path_add_state(rules, search, &run->path, state))
        return SL_OUT_OF_MEMORY;
    return SEARCHING;
}

/* Counts the successors that are cut off, without making them, up to the first that is not. Returns the cursor before
 * that one. This loop is apart, and for a weight of 1 alone, so that all that it needs stays in registers. */
SL_INLINE int32_t idastar_pass_over(const Rules *rules, const Estimator *estimator, Idastar *run, const Search *search,
                                    const State *state, const Frame *frame, Move last)
{
    const Problem *problem = search->problem;
    const HeuristicData *heuristic_data = search->heuristic_data;
    const Cost room = run->limit - frame->g + 1, h = frame->h;
    Cost least = INT64_MAX / 2; /* by which one of them passes the room */
    uint64_t passed = 0;
    int32_t before = frame->cursor, cursor = before;
    for (Move move; LIKELY((move = rules->next_move(problem, state, last, &cursor)) != NO_MOVE);
         before = cursor, passed++) {
        const Cost excess = rules->cost(problem, state, move) - room +
                            estimator->estimate_after(heuristic_data, problem, state, move, h);
        if (UNLIKELY(excess < 0))
            break;
        least = excess < least ? excess : least;
    }
    run->counts.generated += passed;
    if (passed && run->limit + 1 + least < run->next_limit)
        run->next_limit = run->limit + 1 + least;
    return before;
}

/* Makes the frame's next successors until one is within the limit, and moves the state there.
 * The result's `arrival` is NO_MOVE when none is left; its `serial` is the parent's.
 * Given `overdue`, it may also stop at the time limit, and set that. */
SL_INLINE Frame idastar_advance(const Rules *rules, const Estimator *estimator, Idastar *run, Search *search,
                                Observer *observer, State *state, Frame *frame, bool *overdue)
{
    const Problem *problem = search->problem;
    /* A successor that is cut off need not be made, when its estimate can be had without. */
    const bool look_first = estimator->estimate_after && !observer && !problem->short_cycles;
    const Move last = search->parent_pruning ? frame->arrival : NO_MOVE;
    const uint32_t *histories = search->pruning.histories;
    int32_t cursor = frame->cursor;
    if (rules->many_moves && !overdue && LIKELY(look_first && !histories && search->g_weight == search->h_weight))
        cursor = idastar_pass_over(rules, estimator, run, search, state, frame, last);
    for (Move move; (move = rules->next_move(problem, state, last, &cursor)) != NO_MOVE;) {
        if (histories && !history_allows(histories[frame->history], move))
            continue;
        run->counts.generated++;
        Cost g = frame->g + rules->cost(problem, state, move);
        Cost h = look_first ? estimator->estimate_after(search->heuristic_data, problem, state, move, frame->h)
                            : step_estimating(rules, estimator, search, state, move, frame->h, frame + 1);
        Cost f = search->g_weight * g + search->h_weight * h;
        bool circles = !look_first && problem->short_cycles && state_is_on_path(rules, problem, &run->path, state);
        if (f <= run->limit && !circles) {
            if (look_first)
                step_forward(rules, problem, state, move, frame + 1);
            frame->cursor = cursor;
            return (Frame){.g = g,
                           .h = h,
                           .serial = frame->serial,
                           .arrival = move,
                           .history = histories ? history_after(histories[frame->history], move) : 0};
        }
        if (f < run->next_limit && !circles)
            run->next_limit = f;
        OBSERVE(observer, problem, EVENT_PRUNE, state, frame->serial, move, g, h, false);
        if (!look_first)
            step_back(rules, problem, state, move, frame + 1);
        if (overdue && (*overdue = overdue_among_children(search, run->counts.generated, cursor)))
            break;
    }
    return (Frame){.arrival = NO_MOVE};
}

SL_INLINE sl_status idastar_descend(const Rules *rules, const Estimator *estimator, Idastar *run, Search *search,
                                    Observer *observer, State *state, Frame node)
{
    const Problem *problem = search->problem;
    const size_t stride = frame_bytes(rules, problem);
    for (size_t depth = 0;; depth++) {
        sl_status status = idastar_enter(rules, estimator, run, search, observer, state, depth, node);
        if (status != SEARCHING)
            return status;
        for (;; depth--) {
            Frame *frame = trail_at(&run->trail, stride, depth);
            bool overdue = false;
            node = idastar_advance(rules, estimator, run, search, observer, state, frame,
                                   has_slow_children(rules) ? &overdue : NULL);
            if (node.arrival != NO_MOVE)
                break;
            if (UNLIKELY(overdue))
                return SL_TIMEOUT;
            if (UNLIKELY(problem->short_cycles))
                path_set_pop(&run->path, key_words_of(rules, problem));
            if (depth == 0)
                return SEARCHING;
            step_back(rules, problem, state, frame->arrival, trail_at(&run->trail, stride, depth - 1) + 1);
        }
    }
}

/* The body of an IdastarWalk. */
SL_INLINE sl_status idastar_walk(const Rules *rules, const Estimator *estimator, Search *search, Observer *observer,
                                 Idastar *run, const State *root, Frame node)
{
    StateRoom room;
    memcpy(&room, root, (size_t)(rules->state_bytes ? rules->state_bytes : search->problem->state_bytes));
    Idastar local = *run;
    sl_status status = idastar_descend(rules, estimator, &local, search, observer, state_in(&room), node);
    *run = local;
    return status;
}
