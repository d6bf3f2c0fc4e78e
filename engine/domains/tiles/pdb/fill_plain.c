/* Builds a table for any costs: each node keeps a cost for each order, and lowers it by its neighbours' until none
 * falls. */
#include <string.h>

#include "core/parallel.h"
#include "domains/tiles/pdb/graph.h"

enum { UNREACHED = INT16_MAX / 2 };

typedef struct Relaxation {
    const PatternGraph *graph;
    PlainBlock *nodes;                                      /* [node][block] */
    PlainBlock move_costs[PATTERN_TILES_MAX + INNER_TILES]; /* by BlockTurn.mover */
    PlainBlock other_costs;
} Relaxation;

/* Not 0 if any cost fell. */
static int16_t lower(PlainBlock *restrict block, const PlainBlock *restrict source, const PlainBlock *restrict move)
{
    int16_t fell = 0;
    for (int entry = 0; entry < BLOCK_ENTRIES; entry++) {
        int16_t old = block->costs[entry], offered = (int16_t)(source->costs[entry] + move->costs[entry]);
        block->costs[entry] = (int16_t)(offered < old ? offered : old);
        fell |= (int16_t)(block->costs[entry] ^ old);
    }
    return fell;
}

static int16_t follow_edge(const Relaxation *work, PlainBlock *blocks, uint32_t edge)
{
    const PatternGraph *graph = work->graph;
    const PlainBlock *source = work->nodes + (size_t)edge_node(edge) * graph->blocks;
    int16_t fell = 0;
    for (uint32_t block = 0; block < graph->blocks; block++) {
        if (edge_turn(edge) == TURN_OF_OTHER_TILE) {
            fell |= lower(blocks + block, source + block, &work->other_costs);
            continue;
        }
        const BlockTurn turn = graph->turns[edge_turn(edge) * graph->blocks + block];
        PlainBlock shuffled;
        for (int entry = 0; turn.shuffle != 0 && entry < BLOCK_ENTRIES; entry++)
            shuffled.costs[entry] = source[turn.block].costs[graph->shuffled[turn.shuffle][entry]];
        fell |= lower(blocks + block, turn.shuffle ? &shuffled : source + turn.block, &work->move_costs[turn.mover]);
    }
    return fell;
}

static unsigned update_node(void *context, uint32_t node, const uint32_t *edges, int count)
{
    const Relaxation *work = context;
    int16_t fell = 0;
    for (int i = 0; i < count; i++)
        fell |= follow_edge(work, work->nodes + (size_t)node * work->graph->blocks, edges[i]);
    return fell ? NODE_CHANGED : 0;
}

static uint64_t clear_blocks(void *context, size_t first, size_t end)
{
    const Relaxation *work = context;
    for (size_t block = first; block < end; block++)
        for (uint32_t entry = 0; entry < work->graph->entries; entry++)
            work->nodes[block].costs[entry] = UNREACHED;
    return 0;
}

static uint64_t keep_least_of_regions(void *context, size_t first, size_t end)
{
    const Relaxation *work = context;
    const PatternGraph *graph = work->graph;
    const size_t blocks = graph->blocks;
    for (size_t set = first; set < end; set++) {
        PlainBlock *least = (PlainBlock *)(graph->table + 1) + set * blocks;
        memcpy(least, work->nodes + graph->first_node[set] * blocks, blocks * sizeof *least);
        for (uint32_t node = graph->first_node[set] + 1; node < graph->first_node[set + 1]; node++)
            for (size_t block = 0; block < blocks; block++)
                lower(least + block, work->nodes + node * blocks + block, &(PlainBlock){{0}});
    }
    return 0;
}

static void price_moves(Relaxation *work)
{
    const Pattern *pattern = work->graph->pattern;
    for (int entry = 0; entry < BLOCK_ENTRIES; entry++) {
        work->other_costs.costs[entry] = pattern->other_cost;
        for (int tile = 0; tile < pattern->size; tile++)
            work->move_costs[tile].costs[entry] = pattern->costs[tile];
        for (int place = 0; place < INNER_TILES; place++)
            work->move_costs[PATTERN_TILES_MAX + place].costs[entry] =
                pattern->costs[work->graph->inner_tile[place][entry]];
    }
}

bool fill_plain(PatternGraph *graph)
{
    Engine *engine = graph->pool->engine;
    const bool in_place = graph->pattern->with_blank;
    Relaxation work = {.graph = graph, .nodes = (PlainBlock *)(graph->table + 1)};
    if (!in_place && !(work.nodes = pool_take(graph->pool, graph->nodes, graph->blocks * sizeof(PlainBlock))))
        return false;
    price_moves(&work);
    parallel_sum(engine, (size_t)graph->nodes * graph->blocks, 8192, clear_blocks, &work);
    work.nodes[(size_t)graph->goal * graph->blocks].costs[0] = 0;
    graph_settle(graph, (GraphUpdate){update_node, NULL, &work});
    if (!in_place)
        parallel_sum(engine, graph->sets, graph_grain(graph), keep_least_of_regions, &work);
    return true;
}
