#include "domains/graph/parts.h"

bool graph_all_distances(Pool *work, uint32_t nodes, const Arc *arcs, uint32_t count, Cost *table, Error *error)
{
    Graph turned = {.places = {.base.pool.engine = work->engine, .count = nodes}};
    if (!arcs_build(&turned.out, work, nodes, arcs, count, WAY_BACKWARD))
        return fail_memory(error);
    for (uint32_t i = 0; i < count; i++)
        if (arcs[i].cost > turned.places.longest_move)
            turned.places.longest_move = arcs[i].cost;
    for (uint32_t goal = 0; goal < nodes; goal++) {
        Cost *row = table + (size_t)goal * nodes;
        if (!places_measure(&turned.places, &graph_rules, goal, row, error))
            return false;
        places_cap(row, nodes);
    }
    return true;
}
