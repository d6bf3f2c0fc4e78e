/* A matrix of distances for the tests to draw, with its text, and the best tours worked out apart from the engine. */
#pragma once

#include <stdio.h>

#include "domains/tsp/tsp.h"

enum { MOST = 40, TABLED_MOST = 14 };
#define NONE INT64_MAX

typedef struct Roads {
    int count;
    Cost costs[MOST][MOST]; /* NONE where there is no road */
    char text[MOST * MOST * 16];
} Roads;

/* Takes the costs below the diagonal from those above it if `symmetric`, and writes them as so many decimals. */
static void roads_finish(Roads *roads, bool symmetric, int decimals)
{
    char *end = roads->text;
    for (int a = 0; a < roads->count; a++)
        for (int b = 0; b < roads->count; b++) {
            Cost cost = roads->costs[a][b] = a == b ? 0 : b < a && symmetric ? roads->costs[b][a] : roads->costs[a][b];
            end += sprintf(end, "%s%c", cost == NONE ? "inf" : format_decimal(cost, decimals).text,
                           b + 1 < roads->count ? ',' : '\n');
        }
}

/* The cheapest way from a city through those that are left, as bits, and home; or NONE. Bellman's recurrence. */
static Cost best_finish(const Roads *roads, int from, uint64_t left)
{
    static Cost best[1 << TABLED_MOST][TABLED_MOST];
    for (uint64_t set = 0;; set = (set - left) & left) { /* each subset, after its own subsets */
        for (int at = 0; at < roads->count; at++) {
            best[set][at] = set ? NONE : roads->costs[at][0];
            for (int next = 1; next < roads->count; next++)
                if (set >> next & 1 && roads->costs[at][next] != NONE && best[set ^ 1U << next][next] != NONE)
                    best[set][at] = least_cost(best[set][at], roads->costs[at][next] + best[set ^ 1U << next][next]);
        }
        if (set == left)
            return best[left][from];
    }
}

static Cost best_tour(const Roads *roads)
{
    return best_finish(roads, 0, (1U << roads->count) - 2);
}
