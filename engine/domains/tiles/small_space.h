/* Boards of up to SMALL_CELLS, whose states can all be numbered and measured.
 *
 * The states that reach the goal are numbered by the blank's cell, then by the order of the tiles read row by row.
 * Generated sets depend on this numbering: it never changes. */
#pragma once

#include "domains/tiles/tiles.h"

uint32_t small_space_size(int cells);
uint32_t small_space_rank(const uint8_t *cells, int count);
void small_space_board(const Board *goal, uint32_t rank, Board *board);

typedef struct SmallSpace {
    uint32_t size, deepest;
    uint32_t layer_starts[512]; /* where each cost begins in small_space_by_cost */
    uint32_t data[];            /* the ranks in order of cost and then of rank; after them, a uint16_t cost for each */
} SmallSpace;

/* Every state's optimal cost, under the problem's goal and costs. */
const SmallSpace *small_space_obtain(const Tiles *tiles, Error *error);

static inline const uint32_t *small_space_by_cost(const SmallSpace *space)
{
    return space->data;
}

static inline const uint16_t *small_space_costs(const SmallSpace *space)
{
    return (const uint16_t *)(space->data + space->size);
}
