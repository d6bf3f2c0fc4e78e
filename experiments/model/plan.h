/* A checked spec: every instance is to be run under every configuration, `repeats` times. */
#pragma once

#include "base/node.h"
#include "base/origin.h"
#include "base/sources.h"
#include "core/search.h"
#include "model/gate.h"
#include "model/instances.h"
#include "model/outside.h"

enum { CONFIGS_MAX = 10000, RUNS_MAX = 100000000, REPEATS_MAX = 1000000, SETS_MAX = 10000 };

/* The texts are the columns of the same names, and belong to it. */
typedef struct PlanConfig {
    Config config;
    char *name, *algorithm, *heuristic, *options, *domain_options, *label;
    char *display_name; /* the spec's `label` for it, or NULL */
    double weight;      /* NAN where none applies */
    char *identity;
    Origin origin;
    int threads;
    const char *folder; /* the plan's */
    bool counts_instructions;
    Place place;
    Outside *outside; /* its own; NULL unless it is an outside solver, whose `config` holds only domain options */
} PlanConfig;

/* Fills in all but the identity and the place. */
PlanConfig *plan_config_new(const Config *config, const char *label, Engine *engine);
void plan_config_free(PlanConfig *config);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PlanConfig, plan_config_free)

#define TRACK_COMMAND "searchlab track " /* how the `command` of a tracked plan starts */

typedef struct Plan {
    Arena arena;
    Tree *tree;
    char *name;
    size_t whole_length; /* of the name without `.PART` */
    const char *title;
    char *path;    /* as the user named it: a file, or a bundled name */
    char *file;    /* its real path; NULL if it is bundled, or no regular file */
    char *folder;  /* that the spec's own paths are relative to */
    char *command; /* the shell line that repeats it */
    const char *label;
    const Domain *domain;
    Instances *instances;
    GPtrArray *configs; /* of PlanConfig */
    Sources *sources;   /* the files of users' code that its runs read */
    Limits limits;
    bool default_memory; /* the runner chooses limits.bytes */
    bool unbuilt;        /* the files of outside solvers were not looked for */
    int64_t repeats, seed;
    const Gate *gate;
    const Node *benchmarks; /* programs for `track`, or NULL; with these alone, there is no domain and no instances */
} Plan;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, arena_free_owner)

static inline PlanConfig *plan_config(const Plan *plan, guint index)
{
    return plan->configs->pdata[index];
}

static inline int64_t plan_runs(const Plan *plan)
{
    return (int64_t)plan->instances->items->len * plan->configs->len * plan->repeats;
}

/* Of the spec's text, the instances and the configurations' identities. */
uint64_t plan_hash(const Plan *plan);

/* Sets config->identity from its name, label, build and implementation, the plan's limits, and `more`, which may be
 * NULL. */
void plan_config_identify(const Plan *plan, PlanConfig *config, const char *more);
