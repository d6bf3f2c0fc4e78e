/* Checks of an experiment's current rows against each other and against known optima. */
#pragma once

#include "store/store.h"

enum { FINDINGS_KEPT = 50 };

typedef struct Finding {
    int64_t run_id;
    char *instance, *config, *text;
} Finding;

typedef struct Findings {
    int64_t total;
    GPtrArray *first; /* of Finding; at most FINDINGS_KEPT */
} Findings;

/* A crashed or invalid run, a broken promise, or a disagreement with the instance's file or with another run. */
Findings *findings_collect(Store *store, const char *experiment, GError **error);
void findings_free(Findings *findings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Findings, findings_free)
