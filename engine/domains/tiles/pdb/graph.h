/* What a pattern's table is built on: the moves between sets of cells, with the orders left out.
 *
 * A node is a set and the free cells among which the blank moves for nothing. It holds something for each order, and
 * an edge carries all of that at once, rearranged as the move rearranges the tiles. Every edge joins a node of one
 * colour to a node of the other, so the colours are updated in turn, on any number of threads and without locks. */
#pragma once

#include "core/memory.h"
#include "domains/tiles/pdb/pattern.h"

/* A tile's place is its rank by cell. A turn is a move from one place to another: from * PATTERN_TILES_MAX + to. */
enum { TURNS = PATTERN_TILES_MAX * PATTERN_TILES_MAX, TURN_OF_OTHER_TILE = TURNS, TURN_BITS = 7 };
/* The same among the last five tiles alone. Number 0 changes nothing. */
enum { SHUFFLES = INNER_TILES * INNER_TILES };
enum { ORDER_BLOCKS_MAX = 6 * 7 * 8 * 9, GRAPH_NODE_BYTES = 64 };

/* What a turn makes of a block's orders. */
typedef struct BlockTurn {
    uint16_t block;
    uint8_t shuffle;
    uint8_t mover; /* the tile that moves or, if it is among the last five, PATTERN_TILES_MAX + its place among them */
} BlockTurn;

typedef struct PatternGraph {
    const Pattern *pattern;
    PatternTable *table;
    Pool *pool;
    const char *title;

    uint32_t sets, nodes, goal;
    uint32_t blocks, entries;                    /* of a node, and of a block */
    uint32_t *first_node, *first_edge;           /* by set and by node, each with one more at the end */
    uint32_t *edges;                             /* node << TURN_BITS | turn */
    uint8_t *flags;                              /* by node */
    BlockTurn *turns;                            /* [turn][block] */
    uint8_t shuffled[SHUFFLES][BLOCK_ROOM];      /* the entry that each entry becomes */
    uint8_t inner_tile[INNER_TILES][BLOCK_ROOM]; /* [place among the last five][entry] */
} PatternGraph;

/* NODE_CHANGED is about the node's last round. A finished node can change no more. */
enum { NODE_COLOUR = 1, NODE_CHANGED = 2, NODE_FINISHED = 4 };

/* Takes the first four fields. The goal's order is 0. */
bool graph_make(PatternGraph *graph);

typedef struct GraphUpdate {
    /* Takes what the listed edges bring, and returns any of NODE_CHANGED and NODE_FINISHED. */
    unsigned (*node)(void *context, uint32_t node, const uint32_t *edges, int count);
    /* Optional: told after a set's nodes, if any has changed. */
    void (*set)(void *context, uint32_t set, int round);
    void *context;
} GraphUpdate;

/* Spreads changes from the goal's node, one edge further in each round from 1, until there are none. */
void graph_settle(PatternGraph *graph, GraphUpdate update);
/* A number of sets that is worth handing to a thread. */
size_t graph_grain(const PatternGraph *graph);

static inline uint32_t edge_node(uint32_t edge)
{
    return edge >> TURN_BITS;
}

static inline uint32_t edge_turn(uint32_t edge)
{
    return edge & ((1U << TURN_BITS) - 1);
}

static inline bool turn_keeps_order(uint32_t turn)
{
    return turn == TURN_OF_OTHER_TILE || turn % (PATTERN_TILES_MAX + 1) == 0;
}

/* The two builders. They fail only for lack of memory. */
bool fill_packed(PatternGraph *graph);
bool fill_plain(PatternGraph *graph);
