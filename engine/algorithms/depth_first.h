/* Depth-first search, once (dfs) or under limits that rise by one move (iddfs).
 *
 * Successors are made one at a time, as a recursive program makes them. A node at the depth limit is tested for the
 * goal and not expanded. */
#pragma once

#include "algorithms/blind.h"
#include "containers/bloom.h"
#include "containers/nodes.h"
#include "containers/path_set.h"
#include "containers/trail.h"

typedef struct DepthFirst {
    BlindOptions options;
    uint64_t limit; /* of this pass */
    bool cut_off;
    Trail trail;
    PathSet path;
    Bloom bloom;
    Nodes visited; /* least depth, key */
    NodeIndex index;
} DepthFirst;

typedef enum Visit { VISIT_NEW, VISIT_SHORTER, VISIT_DUPLICATE, VISIT_NO_MEMORY } Visit;

extern const Algorithm dfs_algorithm, iddfs_algorithm;

/* Forgets the last pass, if there was one. */
bool depth_first_begin_pass(DepthFirst *run, Search *search);
/* Given a pass that ran out of nodes: whether the limit kept it from any state. */
bool depth_first_missed_states(const DepthFirst *run, const Search *search);
void depth_first_release(DepthFirst *run, Search *search);

sl_status depth_first_solve(Search *search);

/* VISIT_SHORTER is a state that was expanded before, on a longer path. */
SL_INLINE Visit depth_first_visit(DepthFirst *run, Search *search, int key_words, const uint64_t *key, uint64_t depth)
{
    if (run->options.duplicates == DUPLICATES_PATH)
        return depth > 0 && path_set_has(&run->path, key_words, key) ? VISIT_DUPLICATE : VISIT_NEW;
    uint64_t hash = hash_words(key, key_words);
    if (run->options.duplicates == DUPLICATES_BLOOM)
        return bloom_add(&run->bloom, hash) ? VISIT_DUPLICATE : VISIT_NEW;
    const NodeShape shape = {1, key_words};
    if (!index_reserve(&search->budget, &run->index))
        return VISIT_NO_MEMORY;
    uint64_t *slot = index_find(&run->index, &run->visited, shape, key, hash);
    if (*slot == 0) {
        if (!nodes_add(&search->budget, &run->visited, shape, depth, key))
            return VISIT_NO_MEMORY;
        index_put(&run->index, slot, hash, run->visited.count);
        return VISIT_NEW;
    }
    uint64_t *least = node_at(&run->visited, shape, (NodeId)*slot), before = *least;
    if (run->limit == UINT64_MAX || before <= depth)
        return VISIT_DUPLICATE;
    *least = depth;
    return before < run->limit ? VISIT_SHORTER : VISIT_NEW;
}

/* Deals with a node just reached. If it is expanded, it gets a frame and *depth grows. */
SL_INLINE sl_status depth_first_enter(const Rules *rules, DepthFirst *run, Search *search, Observer *observer,
                                      const State *state, size_t *depth, Move move)
{
    const Problem *problem = search->problem;
    const size_t stride = frame_bytes(rules, problem);
    const int key_words = key_words_of(rules, problem);
    const uint64_t parent = observer && *depth > 0 ? trail_at(&run->trail, stride, *depth - 1)->serial : 0;
    const Cost g = (Cost)*depth * problem->cost_unit;
    uint64_t key[KEY_WORDS_MAX];
    rules->pack(problem, state, key);
    Visit visit =
        run->options.duplicates == DUPLICATES_NONE ? VISIT_NEW : depth_first_visit(run, search, key_words, key, *depth);
    OBSERVE(observer, problem, visit < VISIT_DUPLICATE ? EVENT_GENERATE : EVENT_PRUNE, state, parent, move, g, 0,
            false);
    if (visit >= VISIT_DUPLICATE)
        return visit == VISIT_DUPLICATE ? SEARCHING : SL_OUT_OF_MEMORY;
    counts_note_open(&search->counts, *depth + 1);
    if (rules->is_goal(problem, state)) {
        OBSERVE(observer, problem, EVENT_GOAL, state, parent, move, g, 0, false);
        return trail_solution(search, &run->trail, stride, *depth, move);
    }
    if (*depth == run->limit) {
        OBSERVE(observer, problem, EVENT_DISCARD, state, parent, move, g, 0, false);
        run->cut_off = true;
        return SEARCHING;
    }
    sl_status status = search_expand(search, &search->counts);
    if (status != SEARCHING)
        return status;
    search->counts.reopened += visit == VISIT_SHORTER;
    OBSERVE(observer, problem, EVENT_EXPAND, state, parent, move, g, 0, false);
    Frame frame = {.serial = search->counts.expanded, .arrival = move};
    if (!trail_place(&search->budget, &run->trail, stride, (*depth)++, frame) ||
        (run->options.duplicates == DUPLICATES_PATH && !path_set_push(&search->budget, &run->path, key_words, key)))
        return SL_OUT_OF_MEMORY;
    return SEARCHING;
}

/* SEARCHING when the pass runs out of nodes. */
SL_INLINE sl_status depth_first_pass(const Rules *rules, DepthFirst *run, Search *search, Observer *observer)
{
    const Problem *problem = search->problem;
    const size_t stride = frame_bytes(rules, problem);
    StateRoom room;
    State *state = state_in(&room);
    rules->start(problem, state);
    size_t depth = 0;
    for (Move move = NO_MOVE;;) {
        size_t reached = depth;
        sl_status status = depth_first_enter(rules, run, search, observer, state, &depth, move);
        if (status != SEARCHING)
            return status;
        for (bool back = depth == reached;; back = true) {
            if (depth == 0)
                return SEARCHING;
            Frame *frame = trail_at(&run->trail, stride, depth - 1);
            if (back)
                step_back(rules, problem, state, move, frame + 1);
            move = rules->next_move(problem, state, search->parent_pruning ? frame->arrival : NO_MOVE, &frame->cursor);
            if (move != NO_MOVE) {
                search->counts.generated++;
                step_forward(rules, problem, state, move, frame + 1);
                break;
            }
            if (run->options.duplicates == DUPLICATES_PATH)
                path_set_pop(&run->path, key_words_of(rules, problem));
            move = frame->arrival;
            depth--;
        }
    }
}

SL_INLINE sl_status depth_first(const Rules *rules, Search *search, Observer *observer)
{
    DepthFirst run = {.options = blind_options(search->config)};
    bool deepening = search->config->algorithm == &iddfs_algorithm;
    sl_status status = SEARCHING;
    for (run.limit = deepening ? 0 : run.options.depth_limit; status == SEARCHING; run.limit++) {
        if (deepening)
            OBSERVE(observer, search->problem, EVENT_ITERATION, NULL, 0, NO_MOVE, (Cost)run.limit, 0, false);
        status =
            depth_first_begin_pass(&run, search) ? depth_first_pass(rules, &run, search, observer) : SL_OUT_OF_MEMORY;
        if (status != SEARCHING)
            break;
        bool missed = depth_first_missed_states(&run, search);
        if (!missed || run.limit == run.options.depth_limit)
            status = blind_exhausted(&run.options, missed);
    }
    depth_first_release(&run, search);
    return status;
}
