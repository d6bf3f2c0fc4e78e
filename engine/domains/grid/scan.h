/* Looking along a straight line for the next jump point. */
#pragma once

#include "domains/grid/jumps.h"

enum { UP, DOWN, LEFT, RIGHT, UP_LEFT, DOWN_RIGHT, UP_RIGHT, DOWN_LEFT };
enum { BITS_IN_ANY_LOAD = 56 };

SL_INLINE Move vertical_part(Move diagonal)
{
    return diagonal & 1;
}

SL_INLINE Move level_part(Move diagonal)
{
    return LEFT + (diagonal == DOWN_RIGHT || diagonal == UP_RIGHT);
}

/* The cell's number in the Lines of a straight move. */
SL_INLINE uint32_t line_index(const GridMap *map, Move move, int32_t x, int32_t y)
{
    const uint32_t index = (uint32_t)(move < LEFT ? x * map->height + y : y * map->width + x);
    return move & 1 ? index : map->cells - 1 - index;
}

SL_INLINE int32_t cell_step(const GridMap *map, Move move)
{
    return grid_dy[move] * map->width + grid_dx[move];
}

/* The moves to the side that a cell has and the cell before it lacks. */
SL_INLINE unsigned forced_sides(const GridMap *map, uint32_t cell, Move arrival)
{
    const unsigned sides = arrival < LEFT ? 1 << LEFT | 1 << RIGHT : 1 << UP | 1 << DOWN;
    return map->exits[cell] & ~(unsigned)map->exits[cell - (uint32_t)cell_step(map, arrival)] & sides;
}

SL_INLINE uint64_t bits_from(const uint8_t *bits, uint32_t index)
{
    uint64_t word;
    memcpy(&word, bits + index / 8, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word >> index % 8;
}

SL_INLINE unsigned scan(Lines lines, uint32_t first)
{
    uint32_t index = first;
    uint64_t stops;
    while (UNLIKELY((stops = bits_from(lines.stops, index)) == 0))
        index += BITS_IN_ANY_LOAD;
    const unsigned more = (unsigned)__builtin_ctzll(stops), turns = bits_from(lines.turns, index) >> more & 1;
    return 2 * (index - first + more) + 3 * turns;
}

/* These straight moves, and the diagonals between them. */
SL_INLINE unsigned with_diagonals(unsigned moves)
{
    const unsigned level = moves >> LEFT, crossed = level >> 1 | level << 1;
    return moves | (moves & level & 3) << UP_LEFT | (moves & crossed & 3) << UP_RIGHT;
}

/* The moves with which a jump may start. */
SL_INLINE unsigned jumps_moves(const GridMap *map, uint32_t cell, Move arrival)
{
    return map->exits[cell] &
           (arrival == NO_MOVE ? ~0U : with_diagonals(1U << arrival | forced_sides(map, cell, arrival)));
}

SL_INLINE unsigned scan_from(const Grid *grid, Position position, Move move)
{
    return scan(grid->jumps->lines[move], line_index(grid->map, move, position.x, position.y));
}
