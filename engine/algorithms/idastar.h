/* IDA*: depth-first passes under a limit on f, which rises to the least f that the last pass cut off.
 *
 * Successors are made one at a time, so those after the goal's ancestors are not counted in the last pass. */
#pragma once

#include "containers/path_set.h"
#include "containers/trail.h"

typedef struct Idastar {
    Cost limit, next_limit; /* on f; next_limit stays INT64_MAX if nothing is cut off */
    Counts counts;
    Trail trail;
    PathSet path; /* used where the problem has short cycles */
} Idastar;

extern const Algorithm idastar_algorithm;

sl_status idastar_solve(Search *search);

SL_INLINE bool idastar_on_path(const Rules *rules, const Idastar *run, const Problem *problem, const State *state)
{
    uint64_t key[KEY_WORDS_MAX];
    rules->pack(problem, state, key);
    return path_set_has(&run->path, key_words_of(rules, problem), key);
}

/* Deals with a node within the limit: it is the goal, or it is expanded and gets frame number `depth`. */
SL_INLINE sl_status idastar_enter(const Rules *rules, const Estimator *estimator, Idastar *run, Search *search,
                                  Observer *observer, const State *state, size_t depth, Frame node)
{
    const Problem *problem = search->problem;
    const size_t stride = frame_bytes(rules, problem);
    OBSERVE(observer, problem, EVENT_GENERATE, state, node.serial, node.arrival, node.g, node.h, false);
    counts_note_open(&run->counts, depth + 1);
    if (UNLIKELY(reached_goal(rules, estimator, problem, state, node.h))) {
        OBSERVE(observer, problem, EVENT_GOAL, state, node.serial, node.arrival, node.g, node.h, false);
        return trail_solution(search, &run->trail, stride, depth, node.arrival);
    }
    sl_status status = search_expand(search, &run->counts);
    if (status != SEARCHING)
        return status;
    OBSERVE(observer, problem, EVENT_EXPAND, state, node.serial, node.arrival, node.g, node.h, false);
    node.serial = run->counts.expanded;
    if (!trail_place(&search->budget, &run->trail, stride, depth, node))
        return SL_OUT_OF_MEMORY;
    if (LIKELY(!problem->short_cycles))
        return SEARCHING;
    uint64_t key[KEY_WORDS_MAX];
    rules->pack(problem, state, key);
    return path_set_push(&search->budget, &run->path, key_words_of(rules, problem), key) ? SEARCHING : SL_OUT_OF_MEMORY;
}

/* Makes the frame's next successors until one is within the limit, and moves the state there.
 * The result's `arrival` is NO_MOVE when none is left; its `serial` is the parent's. */
SL_INLINE Frame idastar_advance(const Rules *rules, const Estimator *estimator, Idastar *run, Search *search,
                                Observer *observer, State *state, Frame *frame)
{
    const Problem *problem = search->problem;
    /* A successor that is cut off need not be made, when its estimate can be had without. */
    const bool look_first = estimator->estimate_after && !observer && !problem->short_cycles;
    const Move last = search->parent_pruning ? frame->arrival : NO_MOVE;
    int32_t cursor = frame->cursor;
    for (Move move; (move = rules->next_move(problem, state, last, &cursor)) != NO_MOVE;) {
        run->counts.generated++;
        Cost g = frame->g + rules->cost(problem, state, move);
        Cost h = look_first ? estimator->estimate_after(search->guide, problem, state, move, frame->h)
                            : step_estimating(rules, estimator, search, state, move, frame->h, frame + 1);
        Cost f = search->g_weight * g + search->h_weight * h;
        bool circles = !look_first && problem->short_cycles && idastar_on_path(rules, run, problem, state);
        if (f <= run->limit && !circles) {
            if (look_first)
                step_forward(rules, problem, state, move, frame + 1);
            frame->cursor = cursor;
            return (Frame){.g = g, .h = h, .serial = frame->serial, .arrival = move};
        }
        if (f < run->next_limit && !circles)
            run->next_limit = f;
        OBSERVE(observer, problem, EVENT_PRUNE, state, frame->serial, move, g, h, false);
        if (!look_first)
            step_back(rules, problem, state, move, frame + 1);
    }
    return (Frame){.arrival = NO_MOVE};
}

/* One pass from the start state, to which it returns if the result is SEARCHING. */
SL_INLINE sl_status idastar_pass(const Rules *rules, const Estimator *estimator, Idastar *run, Search *search,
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
            node = idastar_advance(rules, estimator, run, search, observer, state, frame);
            if (node.arrival != NO_MOVE)
                break;
            if (UNLIKELY(problem->short_cycles))
                path_set_pop(&run->path, key_words_of(rules, problem));
            if (depth == 0)
                return SEARCHING;
            step_back(rules, problem, state, frame->arrival, trail_at(&run->trail, stride, depth - 1) + 1);
        }
    }
}

SL_INLINE sl_status idastar(const Rules *rules, const Estimator *estimator, Search *search, Observer *observer)
{
    const Problem *problem = search->problem;
    StateRoom room;
    State *state = state_in(&room);
    rules->start(problem, state);
    const Frame start = {.h = estimator->estimate(search->guide, problem, state), .arrival = NO_MOVE};
    Idastar run = {.next_limit = search->h_weight * start.h};
    sl_status status = SEARCHING;
    while (status == SEARCHING && run.next_limit != INT64_MAX) {
        run.limit = run.next_limit;
        run.next_limit = INT64_MAX;
        OBSERVE(observer, problem, EVENT_ITERATION, NULL, 0, NO_MOVE, run.limit * (WEIGHT_ONE / search->g_weight), 0,
                false);
        status = idastar_pass(rules, estimator, &run, search, observer, state, start);
    }
    search->counts = run.counts;
    buffer_release(&search->budget, &run.trail.frames);
    path_set_release(&search->budget, &run.path);
    return status == SEARCHING ? SL_UNSOLVABLE : status;
}
