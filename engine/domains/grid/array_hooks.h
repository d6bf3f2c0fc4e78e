/* Few of a cell's moves reach a neighbour by a better way than it has. They are found here with no branch for each. */
#pragma once

#include "domains/grid/grid.h"
#include "domains/places/array_search.h"

SL_INLINE int32_t grid_improving_moves(const Problem *problem, const PlaceRecord *records, uint32_t cell, Move last,
                                       Linear offer, uint64_t *generated)
{
    const Grid *grid = grid_of(problem);
    const int32_t moves = grid_moves(grid, cell, last);
    const ptrdiff_t width = grid->width;
    if (UNLIKELY(grid->kinds || grid->renumbered || cell <= width || cell + width + 1 >= grid->places.count))
        return moves | 1 << GRID_MOVES;
    const PlaceRecord *here = records + cell;
    int32_t better = 0;
#pragma GCC unroll 8
    for (Move move = GRID_MOVES - 1; move >= 0; move--)
        better += better + (here[grid_dy[move] * width + grid_dx[move]].label <
                            linear_at(offer, move < STRAIGHT_MOVES ? GRID_STRAIGHT : GRID_DIAGONAL));
    /* The product spreads the bits four apart, and the next adds them up. Not every x86-64 can count bits. */
    *generated += ((uint32_t)(moves & ~better) * 0x08040201U >> 3 & 0x11111111U) * 0x11111111U >> 28;
    return (moves & better) | 1 << GRID_MOVES;
}

static const ArrayHooks grid_hooks = {.improving_moves = grid_improving_moves};
