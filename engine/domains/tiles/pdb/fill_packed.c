/* Builds a packed table by breadth-first search, with one bit for each order of each node.
 *
 * After round r a node has the bits of the orders that are within r moves of the goal. While the search runs, each
 * block of the table holds four planes of bits, which are turned into half bytes at the end. */
#include <string.h>

#include "core/parallel.h"
#include "domains/tiles/pdb/graph.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

typedef uint64_t Bits __attribute__((vector_size(16), may_alias));

/* An entry is 15 less its excess, so that 0 stands both for the most and for not reached yet. The top byte of the first
 * plane is 1 + the block's least cost. */
enum { PLANES = 4, MOST_EXCESS = 15, LEAST_SHIFT = 56 };

typedef struct Levels {
    const PatternGraph *graph;
    Bits *seen; /* [node][block] */
    Bits whole;
    Bits by_nibble[SHUFFLES][BLOCK_ENTRIES / 4][16]; /* the bits that the four of a nibble become */
    struct {
        uint8_t byte[BLOCK_ROOM], bit[BLOCK_ROOM]; /* where each bit comes from */
    } sources[SHUFFLES];
    uint32_t spread[256]; /* each bit of a byte in a nibble of its own */
} Levels;

typedef void (*Shuffler)(const Levels *levels, unsigned shuffle, const Bits *from, Bits *onto);

SL_INLINE bool any_of(Bits bits)
{
    return (bits[0] | bits[1]) != 0;
}

static inline void shuffle_portable(const Levels *levels, unsigned shuffle, const Bits *from, Bits *onto)
{
    Bits bits = *from;
    if (shuffle != 0 && any_of(bits) && any_of(bits ^ levels->whole)) {
        bits = (Bits){0, 0};
#pragma GCC unroll 30
        for (int nibble = 0; nibble < BLOCK_ENTRIES / 4; nibble++)
            bits |= levels->by_nibble[shuffle][nibble][(*from)[nibble / 16] >> nibble % 16 * 4 & 15];
    }
    *onto |= bits;
}

SL_INLINE unsigned update_node(Shuffler shuffler, const Levels *levels, uint32_t node, const uint32_t *edges, int count)
{
    const size_t blocks = levels->graph->blocks;
    Bits *seen = levels->seen + node * blocks, arrived[ORDER_BLOCKS_MAX];
    memcpy(arrived, seen, blocks * sizeof *seen);
    for (int i = 0; i < count; i++) {
        const Bits *source = levels->seen + edge_node(edges[i]) * blocks;
        const BlockTurn *turns = levels->graph->turns + edge_turn(edges[i]) * blocks;
        if (turn_keeps_order(edge_turn(edges[i])))
            for (size_t block = 0; block < blocks; block++)
                arrived[block] |= source[block];
        else
            for (size_t block = 0; block < blocks; block++)
                shuffler(levels, turns[block].shuffle, source + turns[block].block, arrived + block);
    }
    Bits gained = {0, 0}, common = levels->whole;
    for (size_t block = 0; block < blocks; block++) {
        gained |= arrived[block] ^ seen[block];
        common &= seen[block] = arrived[block];
    }
    return (any_of(gained) ? NODE_CHANGED : 0) | (any_of(common ^ levels->whole) ? 0 : NODE_FINISHED);
}

static unsigned update_portable(void *context, uint32_t node, const uint32_t *edges, int count)
{
    return update_node(shuffle_portable, context, node, edges, count);
}

#if defined(__x86_64__)
#define AVX2 __attribute__((target("avx2")))
#define AVX512 __attribute__((target("avx512f,avx512bw")))

AVX2 static inline void shuffle_avx2(const Levels *levels, unsigned shuffle, const Bits *from, Bits *onto)
{
    const __m256i bits = _mm256_broadcastsi128_si256((__m128i)*from);
    uint64_t clear[4];
    for (int part = 0; part < 4; part++) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)levels->sources[shuffle].byte + part);
        __m256i bit = _mm256_loadu_si256((const __m256i *)levels->sources[shuffle].bit + part);
        bit = _mm256_and_si256(_mm256_shuffle_epi8(bits, bytes), bit);
        clear[part] = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bit, _mm256_setzero_si256()));
    }
    *onto |= ~(Bits){clear[0] | clear[1] << 32, clear[2] | clear[3] << 32};
}

AVX2 static unsigned update_avx2(void *context, uint32_t node, const uint32_t *edges, int count)
{
    return update_node(shuffle_avx2, context, node, edges, count);
}

AVX512 static inline void shuffle_avx512(const Levels *levels, unsigned shuffle, const Bits *from, Bits *onto)
{
    const __m512i bits = _mm512_broadcast_i32x4((__m128i)*from);
    uint64_t set[2];
    for (int part = 0; part < 2; part++) {
        __m512i bytes = _mm512_loadu_si512(levels->sources[shuffle].byte + 64 * part);
        set[part] = _mm512_test_epi8_mask(_mm512_shuffle_epi8(bits, bytes),
                                          _mm512_loadu_si512(levels->sources[shuffle].bit + 64 * part));
    }
    *onto |= (Bits){set[0], set[1]};
}

AVX512 static unsigned update_avx512(void *context, uint32_t node, const uint32_t *edges, int count)
{
    return update_node(shuffle_avx512, context, node, edges, count);
}
#endif

static Bits *planes_of(const Levels *levels, size_t block)
{
    return (Bits *)(levels->graph->table + 1) + block * PLANES;
}

/* Gives this cost to the orders that the set has in any region, and had in none before. */
static void note_set(void *context, uint32_t set, int cost)
{
    const Levels *levels = context;
    const PatternGraph *graph = levels->graph;
    const size_t blocks = graph->blocks;
    const Bits *seen = levels->seen + graph->first_node[set] * blocks;
    const Bits *end = levels->seen + graph->first_node[set + 1] * blocks;
    Bits *planes = planes_of(levels, set * blocks);
    for (size_t block = 0; block < blocks; block++, planes += PLANES) {
        Bits fresh = {0, 0};
        for (const Bits *region = seen; region < end; region += blocks)
            fresh |= region[block];
        fresh &= ~(planes[0] | planes[1] | planes[2] | planes[3]);
        if (!any_of(fresh))
            continue;
        const uint64_t known = planes[0][1] >> LEAST_SHIFT, least = known ? known : (uint64_t)cost + 1;
        const uint64_t excess = ((uint64_t)cost + 1 - least) / 2,
                       entry = excess < MOST_EXCESS ? MOST_EXCESS - excess : 0;
        planes[0] |= (Bits){0, least << LEAST_SHIFT};
        for (int plane = 0; plane < PLANES; plane++)
            planes[plane] |= fresh & -(entry >> plane & 1);
    }
}

static uint64_t pack_blocks(void *context, size_t first, size_t end)
{
    const Levels *levels = context;
    for (size_t block = first; block < end; block++) {
        const Bits *planes = planes_of(levels, block);
        const uint64_t known = planes[0][1] >> LEAST_SHIFT;
        PackedBlock packed = {.least = (uint8_t)(known - (known > 0))};
#pragma GCC unroll 15
        for (int byte = 0; byte < BLOCK_ENTRIES / 8; byte++) {
            uint32_t entries = 0;
            for (int plane = 0; plane < PLANES; plane++)
                entries |= levels->spread[planes[plane][byte / 8] >> byte % 8 * 8 & 255] << plane;
            entries = ~(__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap32(entries) : entries);
            memcpy(packed.excess + 4 * byte, &entries, sizeof entries);
        }
        memcpy(planes_of(levels, block), &packed, sizeof packed);
    }
    return 0;
}

static void tabulate(Levels *levels)
{
    const PatternGraph *graph = levels->graph;
    for (uint32_t entry = 0; entry < graph->entries; entry++) {
        Bits bit = {0, 0};
        bit[entry / 64] = (uint64_t)1 << entry % 64;
        levels->whole |= bit;
        for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
            const unsigned source = graph->shuffled[shuffle][entry];
            levels->sources[shuffle].byte[entry] = (uint8_t)(source / 8);
            levels->sources[shuffle].bit[entry] = (uint8_t)(1 << source % 8);
            for (unsigned nibble = 0; nibble < 16; nibble++)
                if (nibble >> source % 4 & 1)
                    levels->by_nibble[shuffle][source / 4][nibble] |= bit;
        }
    }
    for (int byte = 1; byte < 256; byte++)
        levels->spread[byte] = levels->spread[byte / 2] << 4 | byte % 2;
}

static GraphUpdate choose_update(const Engine *engine, Levels *levels)
{
    GraphUpdate update = {update_portable, note_set, levels};
#if defined(__x86_64__)
    if (!engine->portable && __builtin_cpu_supports("avx2"))
        update.node = update_avx2;
    if (!engine->portable && !engine->no_avx512 && __builtin_cpu_supports("avx512bw"))
        update.node = update_avx512;
#else
    (void)engine;
#endif
    return update;
}

bool fill_packed(PatternGraph *graph)
{
    Levels *levels = pool_take(graph->pool, 1, sizeof *levels);
    if (!levels || !(levels->seen = pool_take(graph->pool, graph->nodes, graph->blocks * sizeof(Bits))))
        return false;
    levels->graph = graph;
    tabulate(levels);
    levels->seen[(size_t)graph->goal * graph->blocks] = (Bits){1, 0};
    uint32_t goal_set = 0;
    while (graph->first_node[goal_set + 1] <= graph->goal)
        goal_set++;
    note_set(levels, goal_set, 0);
    graph_settle(graph, choose_update(graph->pool->engine, levels));
    parallel_sum(graph->pool->engine, (size_t)graph->sets * graph->blocks, 4096, pack_blocks, levels);
    return true;
}
