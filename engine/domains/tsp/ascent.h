/* Held and Karp's ascent. A price on each node is added to its edges, which changes every tour alike but not every
 * tree. The cheapest tree, less the prices, is a bound whatever they are, and rises when the nodes with too many edges
 * get dearer. Everything is a whole number, in units of 1 / scale, so the bound is exact and the same on any machine.
 */
#pragma once

#include "domains/tsp/clusters.h"
#include "domains/tsp/tsp.h"

/* A scaled distance is at most COST_MAX, so an edge with its two prices is within 4 * PRICE_MAX. */
#define PRICE_MAX (4 * COST_MAX)

typedef struct Ascent {
    int count;
    Cost *prices;
    int32_t *excess;  /* each node's edges in the last tree, less those that it has in a tour */
    int32_t *heading; /* recent excesses, blended to damp the zigzag; starts at 0 */
    Cost best;        /* starts at NO_VALUE */
    Cost reach;       /* how far above the best a step aims */
    int patience;     /* trees with no new best before the reach is halved */
    int stalled;
    const Clusters *clusters;
    const int16_t *cluster_of; /* by node */
} Ascent;

#define NO_VALUE (INT64_MIN / 2)

/* With no tour to aim at, the first step aims this share above the first value. */
enum { FIRST_REACH_SHARE = 30 };

Cost ascent_scale(const Cities *cities);

/* The least whole cost that a scaled value allows. */
static inline Cost ascent_bound(Cost value, Cost scale)
{
    return value > 0 ? (value + scale - 1) / scale : 0;
}

bool tree_is_tour(const int32_t *excess, int count);
/* Takes the last tree's value and moves the prices. False once more steps are of no use. */
bool ascent_step(Ascent *ascent, Cost value);
