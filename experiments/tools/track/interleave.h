/* Measuring several commits side by side, one run at a time. */
#pragma once

#include "base/progress.h"
#include "tools/track/build.h"

typedef struct Work {
    double done, seconds; /* so far */
    double left;          /* if every verdict that is still open takes the most repeats */
} Work;

/* How far one invocation has come. */
typedef struct Tracker {
    Tracking *tracking;
    Build *builds; /* for each commit */
    int count, started;
    uint32_t next_repeat; /* above those of all their rows */
    Progress progress;
    int pairs, settled; /* of the pairs that are being measured */
    bool more_builds;   /* may follow, so nothing is known of the time that is left */
    Work runs, counts;
    double fraction; /* as it was last shown */
} Tracker;

/* A round: one repeat of each of the targets. Each turn takes one instance and configuration, or one benchmark,
 * through all the builds, from one end or from the other. So neighbours run next to each other, and neither is always
 * first. A turn that no build finished is not repeated. Rows are stored as it goes; after a stop, those of the turn
 * that it cut short are dropped. */
bool interleave(Tracker *tracker, const GPtrArray *targets, GError **error);
