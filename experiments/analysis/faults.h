/* Checks of an instance's runs against each other and against its known optimum. */
#pragma once

#include "store/walk.h"

/* What an instance's file and its runs say of its optimum. What is unknown is NAN. */
typedef struct KnownCosts {
    double listed, tolerance; /* in its file, or else from the search for the optimum */
    double cheapest;          /* of the solutions that were checked */
    double promised;          /* the least that a solved run calls optimal, checked or not */
    double proved;            /* by the file or by a search of our own; an outside solver's word is no proof */
    double optimum, length;   /* the file's, or that of the cheapest checked solution if our search calls it optimal */
} KnownCosts;

KnownCosts known_costs(const LatestPlan *plan, const LatestInstance *instance);

/* Its own, or `invalid` if nothing checked its cost and that is below the proved optimum. */
sl_status judged_status(const Run *run, const KnownCosts *known);

enum { FAULTS_KEPT = 200 };

/* The runs of one configuration that went wrong in one way, and the first of them. */
typedef struct Fault {
    int64_t runs, run_id;
    int config;
    char *instance;
    char *text, *public_text; /* the latter has nothing that a solver printed */
} Fault;

typedef struct Faults {
    Arena arena;
    int64_t runs;
    GPtrArray *kinds;    /* of Fault; at most FAULTS_KEPT */
    size_t *wrong;       /* for each configuration, the instances on which its answer or its promise was false */
    GHashTable *by_kind; /* private */
} Faults;

Faults *faults_new(const LatestPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Faults, arena_free_owner)

/* A fault is a crashed or invalid run, a broken promise, or a disagreement with the file or with another run. */
void faults_check(Faults *faults, const LatestPlan *plan, const LatestInstance *instance, const KnownCosts *known);

/* Those of the plan's current rows. */
Faults *faults_collect(Store *store, LatestPlan *plan, GError **error);
