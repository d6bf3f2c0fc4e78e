/* Watching a search, step by step. Only generic solvers call an observer, so kernels pay nothing for it. */
#pragma once

#include "core/rules.h"

typedef enum EventKind {
    EVENT_ITERATION, /* an iterative search starts again; `g` is its depth limit or, in thousandths, its limit on f */
    EVENT_GENERATE,  /* a node joins OPEN or the path; the start too, although it is not counted */
    EVENT_PRUNE,     /* a node is generated and dropped at once: a duplicate, or past a bound */
    EVENT_DISCARD,   /* a node leaves OPEN unexpanded: stale, or at the depth limit */
    EVENT_EXPAND,
    EVENT_GOAL
} EventKind;

/* A node is known by `backward`, `parent` and `move`. */
typedef struct Event {
    EventKind kind;
    const State *state; /* NULL for EVENT_ITERATION */
    uint64_t parent;    /* which EVENT_EXPAND of this direction made it, from 1; 0 for the start */
    Move move;
    Cost g, h;
    bool backward;
} Event;

typedef struct Observer Observer;
struct Observer {
    void (*notify)(Observer *observer, const Problem *problem, const Event *event);
    void *context;
};
