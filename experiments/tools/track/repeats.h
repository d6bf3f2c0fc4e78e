/* Measuring pairs of commits until their verdicts are settled. */
#pragma once

#include "tools/track/interleave.h"

typedef struct BuildPair {
    Build *base, *next;
} BuildPair;

/* Measures the pairs, which are in the order of their commits, until none needs more repeats or a stop is asked for. */
bool settle(Tracker *tracker, const GArray *pairs, GError **error);
/* The rows of the builds so far. */
Measurements *tracker_measurements(const Tracker *tracker, GError **error);
/* Whether a run that both builds have is missing from their comparison. */
bool lacks_runs(const Comparison *comparison, BuildPair pair);
