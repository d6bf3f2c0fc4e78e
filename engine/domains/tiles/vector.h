/* IDA*'s BatchExpander for the hottest case: a sum over tiles at any weight, unit costs and up to 16 cells.
 * A move lowers h by a fixed step, leaves it as it is, or raises it by that step. That is the move's trend. */
#pragma once

#include "domains/tiles/batch.h"

#if defined(__x86_64__)
#define X86_VECTORS
#endif

/* A node is a head and a narrow board. The head's lowest byte is 4 * the blank's cell, its place in the board. Its
 * upper half holds g, then f from Slides.f_shift up, and a sign bit that stays clear. */
typedef uint64_t Packed __attribute__((vector_size(16), aligned(8), may_alias));
enum { PACKED_HISTORY = 8, PACKED_G = 32, NODE_MOVES = DIRECTIONS - 1, TRENDS = 4 /* of which 3 are used */ };
#define PACKED_HISTORY_BITS ((uint64_t)0xFFFFFF00U)

/* A slide is 4 * the blank's cell + the direction. */
enum { SLIDES = NARROW_CELLS * DIRECTIONS };

/* The moves out of a node. Where it has fewer than three, the rest add so much to f that they are cut off. */
typedef struct NodeMoves {
    uint16_t slides[NODE_MOVES]; /* where each move's row of `change` starts, in bytes */
    uint8_t turns[NODE_MOVES];   /* the rotation that brings its tile to bits 4 to 7 */
    uint8_t count;
    uint8_t unused[6];
} NodeMoves;

/* What depends on the shape, the goal, the heuristic and the weight. */
typedef struct Slides {
    Packed change[SLIDES + 1][NARROW_CELLS]; /* [slide][tile], to add to a node */
    /* For the portable path. */
    NodeMoves moves[NARROW_CELLS << DIRECTIONS]; /* [16 * blank + the moves allowed] */
    /* For vectors. */
    uint32_t trends_of_move[DIRECTIONS][NARROW_CELLS]; /* [direction][blank]: two bits for each tile */
    uint64_t head_change[DIRECTIONS * TRENDS];         /* [4 * direction + trend] */
    union {
        int16_t rise[TRENDS]; /* of f */
        int64_t all_rises;
    };
    uint8_t below_from[SLIDES]; /* the bit of the board that lies just below the tile */
    uint8_t moves_after[SLIDES];
    int f_shift;
} Slides;

typedef struct VectorExpander {
    TilesExpander base;
    const Slides *slides;
} VectorExpander;

size_t tiles_expand_avx2(const void *context, Idastar *run, void *nodes, size_t count);
size_t tiles_expand_avx512(const void *context, Idastar *run, void *nodes, size_t count);

/* The bits of a head below f. */
SL_INLINE uint64_t below_f(const Slides *table)
{
    return ((uint64_t)1 << table->f_shift) - 1;
}

/* `deepest` is a head without its f. `least_excess` is the least f that was cut off, less limit + 1; or, if there was
 * none, a number above every rise. */
SL_INLINE void vector_note_batch(Idastar *run, uint64_t generated, uint64_t deepest, uint64_t least_excess)
{
    run->counts.generated += generated;
    counts_note_open(&run->counts, (deepest >> PACKED_G) + 1);
    if (run->limit + 1 + (Cost)least_excess < run->next_limit)
        run->next_limit = run->limit + 1 + (Cost)least_excess;
}
