/* The expander of vector.h with AVX2. It judges the moves of eight nodes at once, with a node in each lane and each
 * condition in a lane's sign. Only the moves within the limit are then made, one by one. */
#include "domains/tiles/vector.h"

#ifdef X86_VECTORS
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi")))

enum { LANES = 8, GROUPS = BATCH_NODES / LANES, LISTED_PARENT = 16, SLIDE_BYTES = NARROW_CELLS * sizeof(Packed) };
typedef uint32_t Lanes __attribute__((vector_size(4 * LANES), aligned(8), may_alias));

/* Lanes hold eight nodes in this order, in which two nodes to a vector are quickest to turn into columns. */
static const Lanes node_of_lane = {0, 2, 4, 6, 1, 3, 5, 7};

/* The lower and upper halves of eight nodes' words. */
typedef struct Columns {
    Lanes head[2], board[2];
} Columns;

/* A move is listed as two offsets in bytes: of its row in Slides.change, and above that of its parent. */
typedef struct Moves {
    Packed parents[BATCH_NODES]; /* the heads hold the successors' first history */
    uint32_t listed[GROUPS * DIRECTIONS * LANES];
    uint8_t kept[GROUPS * DIRECTIONS + sizeof(uint64_t)]; /* a bit for each listed move */
} Moves;

AVX2 SL_INLINE Columns columns_of(const Lanes *pairs)
{
    const __m256i heads[] = {_mm256_unpacklo_epi32((__m256i)pairs[0], (__m256i)pairs[1]),
                             _mm256_unpacklo_epi32((__m256i)pairs[2], (__m256i)pairs[3])},
                  boards[] = {_mm256_unpackhi_epi32((__m256i)pairs[0], (__m256i)pairs[1]),
                              _mm256_unpackhi_epi32((__m256i)pairs[2], (__m256i)pairs[3])};
    return (Columns){
        {(Lanes)_mm256_unpacklo_epi64(heads[0], heads[1]), (Lanes)_mm256_unpackhi_epi64(heads[0], heads[1])},
        {(Lanes)_mm256_unpacklo_epi64(boards[0], boards[1]), (Lanes)_mm256_unpackhi_epi64(boards[0], boards[1])}};
}

/* A count of 32 or more gives 0. */
AVX2 SL_INLINE Lanes shifted_right(Lanes values, Lanes counts)
{
    return (Lanes)_mm256_srlv_epi32((__m256i)values, (__m256i)counts);
}

AVX2 SL_INLINE Lanes either(Lanes condition, Lanes then, Lanes otherwise)
{
    return (Lanes)_mm256_blendv_ps((__m256)otherwise, (__m256)then, (__m256)condition);
}

/* Each lane takes its entry of a table of 16. */
AVX2 SL_INLINE Lanes entries_at(const uint32_t *table, Lanes places)
{
    return either(places << 28, (Lanes)_mm256_permutevar8x32_epi32((__m256i)((const Lanes *)table)[1], (__m256i)places),
                  (Lanes)_mm256_permutevar8x32_epi32((__m256i)((const Lanes *)table)[0], (__m256i)places));
}

AVX2 SL_INLINE Lanes rows_of(const uint32_t *histories, const Packed *nodes)
{
    Lanes rows = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++)
        rows[lane] = histories[(uint32_t)nodes[node_of_lane[lane]][0] >> PACKED_HISTORY];
    return rows;
}

/* Copies eight nodes, with new lower halves of their heads. */
AVX2 SL_INLINE void copy_nodes(const Lanes *pairs, Lanes lower, Lanes *copies)
{
    copies[0] = (Lanes)_mm256_blend_epi32((__m256i)pairs[0], (__m256i)lower, 0x11);
    copies[1] = (Lanes)_mm256_blend_epi32((__m256i)pairs[1], _mm256_shuffle_epi32((__m256i)lower, 1), 0x11);
    copies[2] = (Lanes)_mm256_blend_epi32((__m256i)pairs[2], _mm256_shuffle_epi32((__m256i)lower, 2), 0x11);
    copies[3] = (Lanes)_mm256_blend_epi32((__m256i)pairs[3], _mm256_shuffle_epi32((__m256i)lower, 3), 0x11);
}

AVX2 SL_INLINE Lanes bits_in_nibble(Lanes values)
{
    const __m128i counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    return (Lanes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(counts), (__m256i)(values & 15));
}

/* False when one of the nodes is the goal. */
AVX2 SL_INLINE bool judge_moves(const VectorExpander *expander, Idastar *run, const Packed *nodes, size_t groups,
                                Moves *restrict moves)
{
    const Slides *table = expander->slides;
    const int f_shift = table->f_shift - PACKED_G;
    const uint64_t goal = expander->base.goal[0];
    const uint32_t down = 4 * (uint32_t)expander->base.tiles->columns, steps[DIRECTIONS] = {-down, down, -4U, 4};
    const Lanes rises = ((Lanes)_mm256_cvtepi16_epi32(_mm_set1_epi64x(table->all_rises)) - (uint32_t)(run->limit + 1))
                        << f_shift;
    Lanes goals = {0}, generated = {0}, deepest = {0}, least_excess = ~goals;
    Lanes parents = node_of_lane * sizeof(Packed) << LISTED_PARENT;
    for (size_t group = 0; group < groups; group++, nodes += LANES) {
        const Columns node = columns_of((const Lanes *)nodes);
        const Lanes rows = rows_of(expander->base.histories, nodes) & ~(Lanes)(node.head[1] == 0);
        const Lanes to = node.head[0] & 255, first_slides = parents + to * SLIDE_BYTES;
        goals |= (Lanes)((node.board[0] == (uint32_t)goal) & (node.board[1] == (uint32_t)(goal >> 32)));
        generated += bits_in_nibble(rows);
        deepest = (Lanes)_mm256_max_epu32((__m256i)deepest, (__m256i)(node.head[1] & ((1U << f_shift) - 1)));
        copy_nodes((const Lanes *)nodes, (rows & ~255U) | to, (Lanes *)(moves->parents + group * LANES));
#pragma GCC unroll 4
        for (uint32_t move = 0; move < DIRECTIONS; move++) {
            const Lanes from = to + steps[move], allowed = rows << (31 - move);
            const Lanes tiles = (shifted_right(node.board[0], from) | shifted_right(node.board[1], from - 32)) & 15;
            const Lanes trends = shifted_right(entries_at(table->trends_of_move[move], to >> 2), tiles + tiles);
            const Lanes excess = node.head[1] + (Lanes)_mm256_permutevar_ps((__m256)rises, (__m256i)trends);
            least_excess =
                (Lanes)_mm256_min_epu32((__m256i)least_excess, (__m256i)either(allowed, excess, least_excess));
            moves->kept[group * DIRECTIONS + move] = (uint8_t)_mm256_movemask_ps((__m256)(allowed & excess));
            ((Lanes *)moves->listed)[group * DIRECTIONS + move] =
                first_slides + move * SLIDE_BYTES + tiles * sizeof(Packed);
        }
        parents += LANES * sizeof(Packed) << LISTED_PARENT;
    }
    if (_mm256_movemask_ps((__m256)goals))
        return false;
    uint32_t total = 0, most = 0, least = UINT32_MAX;
    for (int lane = 0; lane < LANES; lane++) {
        total += generated[lane];
        most = deepest[lane] > most ? deepest[lane] : most;
        least = least_excess[lane] < least ? least_excess[lane] : least;
    }
    vector_note_batch(run, total, (uint64_t)most << PACKED_G, least >> f_shift);
    return true;
}

AVX2 size_t tiles_expand_avx2(const void *context, Idastar *run, void *nodes, size_t count)
{
    const VectorExpander *expander = context;
    const char *changes = (const char *)expander->slides->change;
    const size_t groups = (count + LANES - 1) / LANES;
    Packed *node = nodes;
    _Alignas(sizeof(Lanes)) Moves moves;
    /* The lanes past the batch get heads of zero, and so no moves. */
    memset(node + count, 0, LANES * sizeof *node);
    if (!judge_moves(expander, run, node, groups, &moves))
        return BATCH_GOAL;
    memset(moves.kept + groups * DIRECTIONS, 0, sizeof(uint64_t));
    for (size_t first = 0; first < groups * DIRECTIONS; first += sizeof(uint64_t)) {
        uint64_t kept;
        for (memcpy(&kept, moves.kept + first, sizeof kept); kept; kept &= kept - 1) {
            const uint32_t move = moves.listed[first * LANES + (size_t)__builtin_ctzll(kept)];
            *node++ = *(const Packed *)((const char *)moves.parents + (move >> LISTED_PARENT)) +
                      *(const Packed *)(changes + (uint16_t)move);
        }
    }
    return (size_t)(node - (Packed *)nodes);
}
#endif
