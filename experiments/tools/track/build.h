/* One built commit, and the specs' configurations and benchmarks as that commit runs them. */
#pragma once

#include "tools/bench/program.h"
#include "tools/track/tracking.h"

typedef struct Build {
    const Commit *commit;
    bool tried;
    const char *tree;         /* its checkout */
    const char *program;      /* the commit's searchlab, or NULL */
    Origin origin;            /* of that program */
    const struct Build *base; /* the nearest that had been built when this one was; or NULL */
    GPtrArray *lacking;       /* the parts of the specs, configurations or programs, that it lacks or cannot compile */
    GPtrArray *targets;       /* NULL unless it has been built */
    GHashTable *by_name;      /* of those, by their full names */
    bool changed;             /* from the build that it was last compared with */
    int entry;                /* its place in the history */
} Build;

/* Targets whose rows are stored together: a spec's configurations, or the benchmarks of one of its programs. */
typedef struct TargetGroup {
    Plan plan;          /* the spec's, with the checkout's folder, and the configurations that a commit can change */
    StoredPlan *stored; /* NULL for benchmarks */
    BenchmarkProgram program; /* for benchmarks, as is the next */
    BenchmarkSource source;
    GArray *unsaved; /* of Run */
} TargetGroup;

/* One configuration or one benchmark, at one commit. */
typedef struct Target {
    const Build *build;
    TargetGroup *group;
    const char *name, *full_name; /* interned; see full_config_name */
    const char *identity;
    Place place;              /* in the spec */
    const PlanConfig *config; /* NULL for a benchmark */
    uint32_t position;        /* of the configuration in the group's plan */
    const char *listed_as;    /* by the benchmark's program */
    /* How the measuring goes; see repeats.c: */
    int repeats;      /* since its commit was last paired */
    int repeats_left; /* at most; 0 if the coming rounds leave it out */
    bool counted;     /* the next round counts its instructions */
    bool *ran_out;    /* for each instance */
    /* What its first round showed; see reads.h: */
    GHashTable *opened; /* the set of its checkout's files that it opened */
    bool watched, answered, overflowed;
} Target;

/* Makes the targets of a tree that is built, and stores their plans. It leaves out what the commit is too old to have.
 * If anything else that the specs run is missing from the tree, or all of it, it sets *failure and no error. */
bool build_add_targets(Tracking *tracking, Build *build, char **failure, GError **error);

/* This build's target of the same name, or NULL. */
static inline Target *build_target(const Build *build, const Target *like)
{
    return g_hash_table_lookup(build->by_name, like->full_name);
}

/* A benchmark counts as one instance. */
static inline guint target_instances(const Target *target)
{
    return target->config ? target->group->plan.instances->items->len : 1;
}

/* A problem that the plan has twice is measured once. */
static inline bool target_runs_on(const Target *target, guint instance)
{
    return instance < target_instances(target) &&
           (!target->config || instance_at(target->group->plan.instances, instance)->occurrence == 0);
}

/* A line that a program listed, but that is no benchmark, gets the status SL_BAD_INPUT. */
bool target_run(const Target *target, ProblemLoader *loader, uint32_t instance, Run *run, GError **error);
/* Makes the run again, and adds its instructions to it. */
bool target_count(const Target *target, ProblemLoader *loader, uint32_t instance, Run *run, GError **error);
