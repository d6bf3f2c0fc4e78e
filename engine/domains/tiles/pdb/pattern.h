/* One pattern's table: the least cost of bringing its tiles home, for every way of placing them.
 *
 * A placement is a set of cells and an order, which says which tile is on which of them. The order is a number whose
 * digit for a tile counts the later tiles that stand on earlier cells. A move along a row keeps the order, and one
 * along a column changes it by a fixed amount for each tile that it passes.
 *
 * The digits of the last five tiles pick one of the 120 entries of a block; the other digits and the set pick the
 * block. Stored tables depend on all of this: raise PATTERN_VERSION with any change. */
#pragma once

#include "domains/tiles/board.h"

enum { PATTERN_VERSION = 1, PATTERN_TILES_MAX = 9 };
enum { INNER_TILES = 5, BLOCK_ENTRIES = 120, BLOCK_ROOM = 128 };

/* Tiles are known by their homes, so that goals which differ only in the tiles' names share a table. */
typedef struct Pattern {
    int rows, columns, size;
    int blank_home;
    bool with_blank; /* the blank is placed too and every move counts; otherwise only the pattern's own moves do */
    bool packed;     /* the blocks are PackedBlocks */
    uint8_t homes[PATTERN_TILES_MAX]; /* rising */
    uint8_t costs[PATTERN_TILES_MAX];
    uint8_t other_cost; /* of moving any other tile, with the blank */
} Pattern;

/* Where a pattern's own moves cost 1, the entries of a block are all even or all odd, so half a byte holds half the
 * excess over the least. An excess past 30 is kept as 30. */
typedef struct PackedBlock {
    uint8_t excess[BLOCK_ENTRIES / 2];
    uint8_t least, unused[3];
} PackedBlock;

typedef struct PlainBlock {
    int16_t costs[BLOCK_ROOM];
} PlainBlock;

/* The start of a table; the blocks follow. A set's first block is the sum of a number for each half of its cells. */
typedef struct PatternTable {
    uint32_t low[1 << (CELLS_MAX + 1) / 2], high[1 << CELLS_MAX / 2];
} PatternTable;

/* What a tile's digit is worth, by the number of later tiles. */
static const uint32_t digit_worth[PATTERN_TILES_MAX] = {
    0, 1, 2, 6, 24, BLOCK_ROOM, BLOCK_ROOM * 6, BLOCK_ROOM * 6 * 7, BLOCK_ROOM * 6 * 7 * 8};

/* Refuses a table that could not be numbered. */
bool pattern_check(const Pattern *pattern, Error *error);
/* Whether obtaining the table takes next to no time. */
bool pattern_is_ready(Engine *engine, const Pattern *pattern);
const PatternTable *pattern_obtain(Engine *engine, const Pattern *pattern, Error *error);

uint32_t pattern_sets(const Pattern *pattern);
uint32_t pattern_set_blocks(const Pattern *pattern);

/* For each set, or with the blank for each of its free cells in turn. */
static inline uint32_t pattern_order_blocks(const Pattern *pattern)
{
    return pattern->size > INNER_TILES ? digit_worth[pattern->size - 1] / BLOCK_ROOM * (uint32_t)pattern->size : 1;
}

static inline int pattern_cells(const Pattern *pattern)
{
    return pattern->rows * pattern->columns;
}

static inline int low_half(int cells)
{
    return cells <= 16 ? 8 : (CELLS_MAX + 1) / 2;
}

SL_INLINE uint32_t first_block(const PatternTable *table, int half, uint32_t set)
{
    return table->low[set & ((1U << half) - 1)] + table->high[set >> half];
}

SL_INLINE const PackedBlock *packed_blocks(const PatternTable *table)
{
    return (const PackedBlock *)(table + 1);
}

SL_INLINE const PlainBlock *plain_blocks(const PatternTable *table)
{
    return (const PlainBlock *)(table + 1);
}

SL_INLINE unsigned packed_cost(const PackedBlock *block, uint32_t order)
{
    return block->least + 2U * (block->excess[order % BLOCK_ROOM / 2] >> order % 2 * 4 & 15U);
}

typedef struct Placement {
    uint32_t set, order;
} Placement;

/* Tile number i of the pattern stands on cell_of[tiles[i]]. */
SL_INLINE Placement placement_of(const uint8_t *cell_of, const uint8_t *tiles, int size)
{
    const uint64_t ones = 0x0101010101010101U;
    Placement placement = {0, 0};
    uint64_t later = 0; /* a byte for each later tile, to which adding a greater cell sets the top bit */
    for (int done = 0; done < size; done++) {
        uint64_t cell = cell_of[tiles[size - 1 - done]];
        placement.order += digit_worth[done] * (uint32_t)(((later + cell * ones) >> 7 & ones) * ones >> 56);
        placement.set |= 1U << cell;
        later = later << 8 | (127 - cell);
    }
    return placement;
}
