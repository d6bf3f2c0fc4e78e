/* Marking each configuration's answer to each instance. */
#pragma once

#include "analysis/scope.h"

/* From the best to the worst. Repeats get the worst of their marks. */
typedef enum Mark {
    MARK_RIGHT,
    MARK_UNJUDGED, /* nothing speaks against it, but the optimum is not known */
    MARK_SUBOPTIMAL,
    MARK_FAILED, /* it crashed, was stopped or gave up */
    MARK_WRONG,
    MARK_COUNT
} Mark;

/* The smallest problem that a configuration did not get right: the one with the cheapest solution. */
typedef struct Miss {
    int64_t run_id; /* 0 if there is none */
    sl_status status;
    double cost;
    char *instance, *message;
    double optimum; /* INFINITY if the problem has no solution, and NAN if that is not known */
    char *solution; /* an optimal one, or NULL */
    double size;
} Miss;

typedef struct Marks {
    size_t counts[MARK_COUNT]; /* of instances */
    size_t unchecked;          /* of the right ones, those with a cost but no solution to replay */
    Miss smallest;
} Marks;

/* An array of Marks, with one for each configuration of the study. */
GArray *marks_collect(const Study *study, const Scope *scope, Store *store, GError **error);
