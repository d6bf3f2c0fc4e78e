#include "domains/tsp/ascent.h"

enum { FINEST_SCALE = 1 << 20, HEADING_ONE = 16, STEP_ONE = 1024, LEAST_REACH = 64 };

Cost ascent_scale(const Cities *cities)
{
    Cost scale = FINEST_SCALE;
    while (cities->longest > COST_MAX / scale)
        scale /= 2;
    return scale;
}

bool tree_is_tour(const int32_t *excess, int count)
{
    for (int node = 0; node < count; node++)
        if (excess[node] != 0)
            return false;
    return true;
}

static void adjust_reach(Ascent *ascent, Cost value)
{
    if (value > ascent->best) {
        if (ascent->best != NO_VALUE && value - ascent->best > ascent->reach / 4)
            ascent->reach = least_cost(ascent->reach + ascent->reach / 2, PRICE_MAX);
        ascent->best = value;
        ascent->stalled = 0;
    } else if (++ascent->stalled >= ascent->patience) {
        ascent->reach /= 2;
        ascent->stalled = 0;
    }
}

bool ascent_step(Ascent *ascent, Cost value)
{
    adjust_reach(ascent, value);
    Cost norm = 0; /* the heading's alone would make a step huge when excesses cancel */
    for (int node = 0; node < ascent->count; node++) {
        int32_t excess = ascent->excess[node] * HEADING_ONE;
        int32_t heading = ascent->heading[node] = (excess + ascent->heading[node]) / 2;
        norm += ((Cost)heading * heading + (Cost)excess * excess) / 2;
    }
    Cost gap = least_cost(ascent->best - value + ascent->reach, PRICE_MAX);
    Cost step = gap * HEADING_ONE * STEP_ONE / (norm + 1);
    for (int node = 0; node < ascent->count; node++) {
        Cost price = ascent->prices[node] + step * ascent->heading[node] / STEP_ONE;
        ascent->prices[node] = price < -PRICE_MAX ? -PRICE_MAX : least_cost(price, PRICE_MAX);
    }
    return ascent->reach >= LEAST_REACH;
}
