#include "domains/graph/network.h"

/* Closes up the arcs over those that are dropped. seen[n] is 1 + the place of the last arc that was kept to n. */
static void merge_parallel(Arcs *arcs, uint32_t nodes, uint32_t *seen)
{
    uint32_t kept = 0;
    for (uint32_t node = 0, at = 0; node < nodes; node++) {
        uint32_t end = arcs->first[node + 1];
        for (arcs->first[node] = kept; at < end; at++) {
            Arc arc = arcs->arcs[at];
            if (seen[arc.to] > arcs->first[node]) {
                Arc *earlier = &arcs->arcs[seen[arc.to] - 1];
                earlier->cost = arc.cost < earlier->cost ? arc.cost : earlier->cost;
            } else if (arc.to != node) {
                arcs->arcs[kept++] = arc;
                seen[arc.to] = kept;
            }
        }
    }
    arcs->first[nodes] = kept;
}

bool arcs_build(Arcs *arcs, Pool *pool, uint32_t nodes, const Arc *edges, uint32_t count, Way way)
{
    size_t seen_bytes = ((size_t)nodes + 1) * sizeof(uint32_t);
    uint32_t *first = arcs->first = pool_take(pool, (size_t)nodes + 2, sizeof *first);
    arcs->arcs = pool_take(pool, way == WAY_BOTH ? (size_t)2 * count : count, sizeof(Arc));
    uint32_t *seen = first && arcs->arcs ? engine_zeroed(pool->engine, seen_bytes) : NULL;
    if (!seen)
        return false;
    /* Counted two places on, so that filling leaves each node's start in its own place. */
    for (uint32_t i = 0; i < count; i++) {
        first[edges[i].from + 2] += (way & WAY_FORWARD) != 0;
        first[edges[i].to + 2] += (way & WAY_BACKWARD) != 0;
    }
    for (uint32_t node = 0; node < nodes; node++)
        first[node + 2] += first[node + 1];
    for (uint32_t i = 0; i < count; i++) {
        if (way & WAY_FORWARD)
            arcs->arcs[first[edges[i].from + 1]++] = edges[i];
        if (way & WAY_BACKWARD)
            arcs->arcs[first[edges[i].to + 1]++] = (Arc){edges[i].cost, edges[i].to, edges[i].from};
    }
    merge_parallel(arcs, nodes, seen);
    engine_free(pool->engine, seen, seen_bytes);
    return true;
}

bool groups_open(Groups *groups, Pool *pool, uint32_t count)
{
    *groups = (Groups){pool_take(pool, count, sizeof(uint32_t)), pool_take(pool, count, sizeof(uint32_t))};
    if (!groups->leaders || !groups->sizes)
        return false;
    for (uint32_t node = 0; node < count; node++) {
        groups->leaders[node] = node;
        groups->sizes[node] = 1;
    }
    return true;
}

uint32_t groups_leader(const Groups *groups, uint32_t node)
{
    while (groups->leaders[node] != node)
        node = groups->leaders[node];
    return node;
}

bool groups_join(Groups *groups, uint32_t a, uint32_t b, uint32_t most)
{
    a = groups_leader(groups, a);
    b = groups_leader(groups, b);
    uint32_t size = groups->sizes[a] + groups->sizes[b], leader = groups->sizes[a] >= groups->sizes[b] ? a : b;
    if (a == b || size > most)
        return false;
    groups->leaders[a] = groups->leaders[b] = leader;
    groups->sizes[leader] = size;
    return true;
}

bool network_connect(Network *network, Pool *pool)
{
    Groups groups;
    uint32_t nodes = network->count, count = network->edge_count;
    if (!arcs_build(&network->forward, pool, nodes, network->edges, count, WAY_FORWARD) ||
        !arcs_build(&network->backward, pool, nodes, network->edges, count, WAY_BACKWARD) ||
        !arcs_build(&network->both, pool, nodes, network->edges, count, WAY_BOTH) || !groups_open(&groups, pool, nodes))
        return false;
    for (uint32_t i = 0; i < count; i++)
        groups_join(&groups, network->edges[i].from, network->edges[i].to, nodes);
    for (uint32_t node = 0; node < nodes; node++) {
        groups.leaders[node] = groups_leader(&groups, node);
        if (groups.sizes[node] > groups.sizes[network->mainland])
            network->mainland = node;
    }
    network->parts = groups.leaders;
    return true;
}
