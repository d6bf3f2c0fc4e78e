/* What `track` is asked to do: all that is the same for every commit. */
#pragma once

#include "analysis/compare.h"
#include "tools/track/git.h"

typedef struct Tracking {
    Arena arena; /* owns all that lasts until the command ends */
    GPtrArray *plans;
    const char *root;
    GArray *commits;
    int accepting; /* unless 0, the index of a commit that accepts a change; the last one is measured against it too */
    const char *build;   /* the shell command, or NULL */
    const char *program; /* the searchlab that a commit builds, from its root; NULL unless searchlab is tracked */
    CompareRules rules;
    bool bisect;     /* build only what it takes to find each step between the two ends */
    bool fresh;      /* measure again what is stored */
    int64_t repeats; /* exactly so many; or 0 for as many as a verdict needs */
    double budget;   /* in seconds; 0 is none */
    Store *store;
    Batch batch;
} Tracking;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracking, arena_free_owner)

/* Whether a commit can change it: an outside solver, a user's own file, or anything if searchlab itself is tracked. */
bool tracking_covers(const Tracking *tracking, const PlanConfig *config);
/* Refuses a spec with nothing to track, or one that would run the working tree's files for every commit. */
bool tracking_check(const Tracking *tracking, GError **error);

/* The words of one of Plan.benchmarks. */
GStrv benchmark_words(const Node *command);

/* Where a solver promises optimal costs, stores those that a built-in search finds quickly, to hold it to them. */
bool tracking_find_optima(const Tracking *tracking, GError **error);
