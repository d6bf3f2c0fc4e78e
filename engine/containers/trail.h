/* The explicit stack of a depth-first search: a frame for each expanded node on the path. Zeroed is empty. */
#pragma once

#include "core/search.h"

/* Followed in memory by the backup that step_back needs, if the rules have no undo. */
typedef struct Frame {
    Cost g, h;
    uint64_t serial; /* which expansion this was; kept only for an observer */
    int32_t cursor;
    Move arrival;     /* the move that led here */
    uint32_t history; /* under move pruning */
} Frame;

typedef struct Trail {
    Buffer frames;
} Trail;

SL_INLINE size_t frame_bytes(const Rules *rules, const Problem *problem)
{
    return sizeof(Frame) + backup_bytes(rules, problem);
}

SL_INLINE Frame *trail_at(const Trail *trail, size_t stride, size_t depth)
{
    return (Frame *)(void *)((char *)trail->frames.data + depth * stride);
}

/* Frames may move. NULL when there is no memory. */
SL_INLINE Frame *trail_place(Budget *budget, Trail *trail, size_t stride, size_t depth, Frame frame)
{
    if (!buffer_reserve(budget, &trail->frames, (depth + 1) * stride))
        return NULL;
    Frame *placed = trail_at(trail, stride, depth);
    *placed = frame;
    return placed;
}

/* Makes the search's solution the path through `depth` frames and then `last`. */
sl_status trail_solution(Search *search, const Trail *trail, size_t stride, size_t depth, Move last);
