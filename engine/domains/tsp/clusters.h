/* The clusters that form as cities are joined by ever longer edges. The prices of a cluster far from the others must
 * all move together, and far; steps small enough for single cities would take thousands of trees to get there. */
#pragma once

#include "domains/tsp/cities.h"

/* Cluster 0 stands for none. The others are numbered from 1, each before any that holds it. */
typedef struct Clusters {
    int count;
    int16_t of_city[CITIES_MAX]; /* the smallest that holds it */
    int16_t parent[CITIES_MAX];
    int16_t weight[CITIES_MAX]; /* the gap around it, in halves of a typical edge */
} Clusters;

void clusters_find(const Cities *cities, Clusters *clusters);
