/* The expander of vector.h with AVX-512's byte instructions. A node has 32 bits of a vector, and each of its moves a
 * byte of those, so the moves of 16 nodes are judged at once. Only those within the limit are then made.
 *
 * It does not work out by how much a move is cut off. The few batches that lower `next_limit` are left to AVX2. */
#include "domains/tiles/vector.h"

#ifdef X86_VECTORS
#include <immintrin.h>

#define AVX512 __attribute__((target("avx512f,avx512bw,avx512vbmi,avx512vbmi2,popcnt")))

/* A move is listed in a byte: its node's number in the group, above that its trend, and then its direction. */
enum { LANES = 8, GROUP = 2 * LANES, LISTED_TREND = 4, LISTED_DIRECTION = 6, UPPER_HALVES = 0xAAAA };
typedef uint64_t Lanes __attribute__((vector_size(8 * LANES), aligned(8), may_alias));
/* Lane i holds node i of a group in its lower half, and node LANES + i in its upper half. */
typedef uint32_t Halves __attribute__((vector_size(8 * LANES), aligned(8), may_alias));

typedef struct Group {
    Lanes heads[2], boards[2]; /* the heads hold the successors' first history */
    Lanes listed;
    int kept;
} Group;

/* For each trend, the least upper half of a head from which such a move passes a bound on f. */
typedef struct Cutoffs {
    Halves of[TRENDS - 1];
} Cutoffs;

/* The lanes of two vectors are numbered together. */
AVX512 SL_INLINE Lanes pick(const Lanes pair[2], Lanes places)
{
    return (Lanes)_mm512_permutex2var_epi64((__m512i)pair[0], (__m512i)places, (__m512i)pair[1]);
}

AVX512 SL_INLINE Halves look_up(const void *bytes, Halves places)
{
    return (Halves)_mm512_permutexvar_epi8((__m512i)places, _mm512_loadu_si512(bytes));
}

/* Each of the chosen bytes takes eight bits of its lane, from the place that it names. */
AVX512 SL_INLINE Halves bits_at(Halves others, uint8_t chosen, Lanes lanes, Halves places)
{
    return (Halves)_mm512_mask_multishift_epi64_epi8((__m512i)others, EACH_BYTE(chosen), (__m512i)places,
                                                     (__m512i)lanes);
}

/* The lowest byte of each half, in all of its bytes. */
AVX512 SL_INLINE Halves spread_byte(Halves halves)
{
    return (Halves)_mm512_shuffle_epi8((__m512i)halves, _mm512_set4_epi32(0x0C0C0C0C, 0x08080808, 0x04040404, 0));
}

AVX512 SL_INLINE Cutoffs cutoffs_for(const Slides *table, Cost bound)
{
    const int f_shift = table->f_shift - PACKED_G;
    Cutoffs cutoffs;
    Cost least_f = (Cost)1 << (31 - f_shift);
    for (int trend = 0; trend < TRENDS - 1; trend++) {
        least_f = bound < least_f + table->rise[trend] ? bound + 1 - table->rise[trend] : least_f;
        cutoffs.of[trend] = (Halves){0} + ((uint32_t)(least_f < 0 ? 0 : least_f) << f_shift);
    }
    return cutoffs;
}

/* Those of the moves whose trend keeps them within the bound. */
AVX512 SL_INLINE __mmask64 moves_within(const Cutoffs *cutoffs, Halves upper, __mmask64 moves, Halves trends)
{
    __m512i first_cut = _mm512_setzero_si512();
    for (int trend = 0; trend < TRENDS - 1; trend++)
        first_cut =
            _mm512_mask_mov_epi32(first_cut, _mm512_cmplt_epu32_mask((__m512i)upper, (__m512i)cutoffs->of[trend]),
                                  _mm512_set1_epi8((char)((trend + 1) << LISTED_TREND)));
    return _mm512_mask_cmplt_epu8_mask(moves, (__m512i)trends, first_cut);
}

AVX512 SL_INLINE Halves rows_of(const VectorExpander *expander, Halves lower)
{
    const Halves histories = lower >> PACKED_HISTORY;
    if (expander->base.histories == expander->base.plain)
        return (look_up(expander->slides->moves_after, histories) & 255) | (lower & 255) << PACKED_HISTORY;
    return (Halves)_mm512_i32gather_epi32((__m512i)histories, expander->base.histories, 4);
}

/* The trend of each move, at LISTED_TREND in its byte. */
AVX512 SL_INLINE Halves trends_of(const Slides *table, const Lanes boards[2], Halves lower)
{
    const Halves below_tiles = look_up(table->below_from, spread_byte(lower) | 0x03020100);
    const Halves twice_tiles =
        bits_at(bits_at(below_tiles, 0x0F, boards[0], below_tiles), 0xF0, boards[1], below_tiles);
    const Lanes starts = (Lanes){0} + (EACH_BYTE(64 - LISTED_TREND) + (EACH_BYTE(32) << 32));
    const Halves places = (twice_tiles & 0x1E1E1E1E) + (Halves)starts;
    Halves trends = places;
#pragma GCC unroll 4
    for (int move = 0; move < DIRECTIONS; move++) {
        const __m512i of_blank =
            _mm512_permutexvar_epi32((__m512i)(lower >> 2), _mm512_loadu_si512(table->trends_of_move[move]));
        trends = bits_at(trends, (uint8_t)(0x11 << move), (Lanes)of_blank, places);
    }
    return trends & (uint32_t)EACH_BYTE((TRENDS - 1) << LISTED_TREND);
}

/* Writes the successors of eight listed moves, from the one at `first`. */
AVX512 SL_INLINE void make_moves(const Group *group, const Lanes changes[2], uint64_t first, Packed *nodes)
{
    const Lanes moves = (Lanes)look_up(&group->listed, (Halves)((Lanes){0, 4, 1, 5, 2, 6, 3, 7} + first));
    const __m512i before = (__m512i)pick(group->heads, moves), board = (__m512i)pick(group->boards, moves);
    const __m512i after = (__m512i)((Lanes)before + pick(changes, moves >> LISTED_TREND));
    const __m512i tile = _mm512_rorv_epi64(board, after) & 15;
    const __m512i moved = board ^ _mm512_rolv_epi64(tile, after) ^ _mm512_rolv_epi64(tile, before);
    _mm512_storeu_si512(nodes + first, _mm512_unpacklo_epi64(after, moved));
    _mm512_storeu_si512(nodes + first + LANES / 2, _mm512_unpackhi_epi64(after, moved));
}

AVX512 size_t tiles_expand_avx512(const void *context, Idastar *run, void *nodes, size_t count)
{
    const VectorExpander *expander = context;
    const Slides *table = expander->slides;
    const Lanes evens = {0, 2, 4, 6, 8, 10, 12, 14}, goal = (Lanes){0} + expander->base.goal[0];
    const Halves names =
        (Halves){0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15} * 0x01010101 + (0x03020100U << LISTED_DIRECTION);
    const Cutoffs limit = cutoffs_for(table, run->limit), below_next = cutoffs_for(table, run->next_limit - 1);
    _Alignas(sizeof(Lanes)) Group groups[BATCH_NODES / GROUP];
    const Group *const end = groups + (count + GROUP - 1) / GROUP;
    __m512i deepest = _mm512_setzero_si512();
    uint64_t generated = 0, lowering = 0, goals = 0;
    /* The nodes past the batch get heads of zero, and so no moves. */
    memset((Packed *)nodes + count, 0, GROUP * sizeof(Packed));
    const Lanes *words = nodes;
    for (Group *group = groups; group < end; group++, words += 4) {
        const __m512i heads[] = {(__m512i)pick(words, evens), (__m512i)pick(words + 2, evens)};
        const Lanes boards[] = {pick(words, evens + 1), pick(words + 2, evens + 1)};
        const Halves lower = (Halves)_mm512_mask_shuffle_epi32(heads[0], UPPER_HALVES, heads[1], _MM_PERM_CDAB),
                     upper = (Halves)_mm512_mask_shuffle_epi32(heads[1], UPPER_HALVES >> 1, heads[0], _MM_PERM_CDAB);
        const Halves rows = rows_of(expander, lower) & (Halves)(upper != 0), trends = trends_of(table, boards, lower);
        const __mmask64 allowed = _mm512_test_epi8_mask((__m512i)spread_byte(rows), _mm512_set1_epi32(0x08040201));
        const __mmask64 kept = moves_within(&limit, upper, allowed, trends);
        lowering |= moves_within(&below_next, upper, allowed, trends) ^ kept;
        goals |= _mm512_cmpeq_epi64_mask((__m512i)boards[0], (__m512i)goal) |
                 _mm512_cmpeq_epi64_mask((__m512i)boards[1], (__m512i)goal);
        generated += (uint64_t)__builtin_popcountll(allowed);
        deepest = _mm512_max_epu32(deepest, (__m512i)(upper & (uint32_t)(below_f(table) >> PACKED_G)));
        const __m512i next = (__m512i)(lower ^ ((lower ^ rows) & (uint32_t)PACKED_HISTORY_BITS));
        const __m512i moves = (__m512i)(trends | names);
        *group = (Group){{(Lanes)_mm512_mask_mov_epi32(heads[0], UPPER_HALVES >> 1, next),
                          (Lanes)_mm512_mask_shuffle_epi32(heads[1], UPPER_HALVES >> 1, next, _MM_PERM_CDAB)},
                         {boards[0], boards[1]},
                         (Lanes)_mm512_mask_compress_epi8(moves, kept, moves),
                         __builtin_popcountll(kept)};
    }
    if (goals)
        return BATCH_GOAL;
    if (lowering)
        return tiles_expand_avx2(context, run, nodes, count);
    vector_note_batch(run, generated, (uint64_t)_mm512_reduce_max_epu32(deepest) << PACKED_G, UINT32_MAX);
    const Lanes changes[] = {((const Lanes *)table->head_change)[0], ((const Lanes *)table->head_change)[1]};
    Packed *node = nodes;
    for (const Group *group = groups; group < end; node += group++->kept) {
        /* Sixteen moves are kept on average, so asking whether there are more would be a coin's toss. */
#pragma GCC unroll 3
        for (uint64_t first = 0; first < 3 * LANES; first += LANES)
            make_moves(group, changes, first, node);
        for (uint64_t first = 3 * LANES; UNLIKELY(first < (uint64_t)group->kept); first += LANES)
            make_moves(group, changes, first, node);
    }
    return (size_t)(node - (Packed *)nodes);
}
#endif
