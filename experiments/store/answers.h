/* The answers among an experiment's current rows, for checking them against each other. */
#pragma once

#include "store/store.h"

/* What is unknown is NAN or NULL. The texts last until the visitor returns. */
typedef struct StoredAnswer {
    int64_t run_id;
    const char *instance, *config, *status, *message;
    double cost, bound;
    bool replayed; /* it has a solution, which passed its check */
    /* Of its instance: */
    bool game;
    double optimal, tolerance; /* known beforehand */
    double proved;             /* the least cost of the solved runs whose bound is 1 */
    double cheapest;           /* the least cost of any solution that was replayed */
} StoredAnswer;

/* Visits the rows that could be at fault, leaving out most of those that plainly agree. */
bool store_visit_answers(Store *store, const char *experiment, void (*visit)(const StoredAnswer *, void *),
                         void *context, GError **error);
