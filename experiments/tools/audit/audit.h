/* Testing a heuristic against true costs, in any domain that has Rules.
 *
 * The states are those that can reach the goal; without reverse rules, only those of them that the start leads to.
 * A small space is tested whole. In a large one, the states nearest the goal and a seeded sample are. */
#pragma once

#include "base/failure.h"
#include "core/config.h"

enum { AUDIT_STATES_MAX = 2000000, AUDIT_SAMPLES = 1000 };

/* Fields left zero take their defaults. */
typedef struct AuditOptions {
    int64_t seed, samples;
    uint32_t most_states; /* a larger space is sampled */
} AuditOptions;

/* The fault nearest the goal. Estimates are weighted. `state` is empty when there is no fault. */
typedef struct Counterexample {
    const char *state;          /* interned, as is `next` */
    double estimate, true_cost; /* the latter is NAN when it is not known */
    const char *next;           /* of an inconsistent move */
    double next_estimate, move_cost;
} Counterexample;

typedef struct Audit {
    bool exhaustive;
    int64_t states, overestimates, exact; /* the last are estimated at just their true cost */
    int64_t moves, inconsistent_moves;
    double mean_estimate, mean_true_cost, greatest_true_cost;
    double tightness;   /* the mean of estimate / true cost, where that cost is not 0; NAN without such a state */
    double worst_ratio; /* the greatest; likewise */
    Counterexample overestimate, inconsistency;
} Audit;

/* Audits config->heuristic times config->weight. The algorithm plays no part, and the problem is no game. */
bool audit_heuristic(Problem *problem, const Config *config, const AuditOptions *options, Audit *audit, Error *error);

/* As far as the audit saw. */
static inline bool audit_admissible(const Audit *audit)
{
    return audit->overestimates == 0;
}

/* Consistency asks for 0 at the goal too, and so implies admissibility. */
static inline bool audit_consistent(const Audit *audit)
{
    return audit->inconsistent_moves == 0 && audit_admissible(audit);
}
