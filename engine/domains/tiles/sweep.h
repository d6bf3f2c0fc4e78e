/* IDA*'s Sweeper for sliding tiles with unit costs, as a body that a heuristic compiles with its own SweepGuide:
 *
 *     static const SweepGuide guide = {.slide = slide};
 *     DEFINE_IDASTAR_WALK(walk, wide_rules, estimator)
 *     DEFINE_TILES_SWEEP(narrow_idastar, walk, guide, NARROW_BOARD)
 *     static const Kernel kernels[] = {{idastar_solve, narrow_idastar, tiles_sweep_takes_narrow}, {0}};
 *
 * A batch goes through short loops, none with a branch that depends on the node: list the moves, make them, then
 * consult each table. A node is written whether or not it is kept, and keeping it is an addition.
 *
 * A node is a head, the board, and the heuristic's note. */
#pragma once

#include "algorithms/idastar.h"
#include "domains/tiles/tiles.h"

/* The words of a board: half a byte for each cell, or a byte. */
enum { NARROW_BOARD = 1, WIDE_BOARD = 4, NOTE_WORDS_MAX = 8 };

/* The tile goes from `from` to `to`, where the blank was. */
typedef struct Slide {
    unsigned tile, from, to;
    Move move;
} Slide;

/* Estimates are below 256, are 0 at the goal, and end up equal to the Estimator's. */
typedef struct SweepGuide {
    int note_words;
    /* Writes a state's note; NULL without one. */
    void (*note)(const Guide *guide, const Tiles *tiles, const State *state, uint64_t *note);
    /* Writes the successor's note, and returns its estimate, given the parent's. With `looks` it may return any number
     * below 256, which the first look receives. */
    unsigned (*slide)(const Guide *guide, const uint64_t *before, uint64_t *after, Slide slide, unsigned h);
    /* For tables too large for the cache. Look number 0, 1... is prefetched for the whole batch and then taken. Each
     * returns a lower bound on the estimate, given the last one, and the last look the estimate itself. A successor
     * that a bound rules out gets no more looks. `tile` is the one that has just slid. */
    int looks;
    void (*prefetch)(const Guide *guide, const uint64_t *note, unsigned tile, int look);
    unsigned (*look)(const Guide *guide, uint64_t *note, unsigned tile, int look, unsigned h);
} SweepGuide;

/* Where the fields of a head start. The blank's cell is the lowest byte. */
enum { HEAD_H = 8, HEAD_G = 16, HEAD_TILE = 32, HEAD_HISTORY = 40 };

typedef struct TilesSweep {
    const Tiles *tiles;
    const Guide *guide;
    const uint32_t *histories; /* move pruning's, or else `plain` */
    Cost g_weight, h_weight;
    uint64_t goal[WIDE_BOARD];
    int step[DIRECTIONS];
    uint32_t plain[CELLS_MAX * DIRECTIONS]; /* a history is the last move and the cell that the blank left */
} TilesSweep;

/* For each set of directions, its members in the lanes of a word, and how many they are. */
typedef union MoveLanes {
    uint16_t moves[DIRECTIONS];
    uint64_t word;
} MoveLanes;
extern const MoveLanes sweep_lanes[1 << DIRECTIONS];
#define SWEEP_MOVE_COUNTS 0x4332322132212110U

/* For a Kernel's `accepts`. */
bool tiles_sweep_takes(const Search *search);
bool tiles_sweep_takes_narrow(const Search *search);

void tiles_sweep_open(TilesSweep *sweep, const Search *search, int board_words);
/* Writes the head and the board. */
void tiles_sweep_plant(const TilesSweep *sweep, int board_words, const State *state, const Frame *frame,
                       uint64_t *node);

SL_INLINE unsigned head_byte(uint64_t head, int field)
{
    return head >> field & 255;
}

SL_INLINE unsigned head_g(uint64_t head)
{
    return head >> HEAD_G & 65535;
}

SL_INLINE size_t sweep_node_words(const SweepGuide *guide, int board_words)
{
    return 1 + (size_t)board_words + (size_t)guide->note_words;
}

/* Lists each move as 4 * the node's place + the direction, and turns each head into its successors' common part. */
SL_INLINE size_t sweep_list_moves(const TilesSweep *sweep, int board_words, size_t words, Idastar *run,
                                  const uint64_t *nodes, size_t count, uint64_t *parents, uint16_t *moves)
{
    const uint32_t *histories = sweep->histories;
    size_t listed = 0;
    uint32_t deepest = 0;
    for (size_t i = 0; i < count; i++, nodes += words, parents += words) {
        const uint64_t head = nodes[0];
        if (UNLIKELY(head_byte(head, HEAD_H) == 0) && same_words(nodes + 1, sweep->goal, board_words))
            return SWEEP_GOAL;
        const uint32_t row = histories[head >> HEAD_HISTORY], directions = row & 15;
        const uint64_t lanes = sweep_lanes[directions].word + i * 0x0004000400040004U;
        memcpy(moves + listed, &lanes, sizeof lanes);
        listed += SWEEP_MOVE_COUNTS >> 4 * directions & 15;
        deepest = (uint32_t)head > deepest ? (uint32_t)head : deepest;
        parents[0] = (uint64_t)history_after(row, 0) << HEAD_HISTORY | ((uint32_t)head + (1U << HEAD_G));
        memcpy(parents + 1, nodes + 1, (words - 1) * sizeof *nodes);
    }
    counts_note_open(&run->counts, head_g(deepest) + 1);
    run->counts.generated += listed;
    return listed;
}

/* Writes the successor, and returns its head. */
SL_INLINE uint64_t sweep_make_move(const SweepGuide *guide, int board_words, const TilesSweep *sweep,
                                   const Guide *tables, const uint64_t *restrict parent, Move move,
                                   uint64_t *restrict child)
{
    const uint64_t head = parent[0];
    Slide slide = {.to = head_byte(head, 0), .move = move};
    slide.from = slide.to + (unsigned)sweep->step[move];
    if (board_words == NARROW_BOARD) {
        uint64_t tile = parent[1] >> 4 * slide.from & 15;
        child[1] = parent[1] ^ tile << 4 * slide.from ^ tile << 4 * slide.to;
        slide.tile = (unsigned)tile;
    } else {
        memcpy(child + 1, parent + 1, WIDE_BOARD * sizeof *child);
        slide.tile = ((const uint8_t *)(parent + 1))[slide.from];
        ((uint8_t *)(child + 1))[slide.to] = (uint8_t)slide.tile;
        ((uint8_t *)(child + 1))[slide.from] = 0;
    }
    uint64_t h =
        guide->slide(tables, parent + 1 + board_words, child + 1 + board_words, slide, head_byte(head, HEAD_H));
    uint64_t tile = guide->looks > 0 ? slide.tile : 0;
    return child[0] = (head & ~(uint64_t)65535) + ((uint64_t)move << HEAD_HISTORY) +
                      (tile << HEAD_TILE | h << HEAD_H | slide.from);
}

/* f is measured from the least value that is cut off, so that what is kept is negative, and as unsigned is vast. */
typedef struct SweepCut {
    uint64_t g_weight, h_weight, first_cut, least_excess;
} SweepCut;

SL_INLINE uint64_t sweep_excess(const SweepCut *cut, uint64_t head)
{
    return cut->g_weight * head_g(head) + cut->h_weight * head_byte(head, HEAD_H) - cut->first_cut;
}

/* 1 or 0. */
SL_INLINE size_t sweep_keeps(SweepCut *cut, uint64_t head)
{
    uint64_t excess = sweep_excess(cut, head);
    cut->least_excess = excess < cut->least_excess ? excess : cut->least_excess;
    return (size_t)(excess >> 63);
}

/* Takes one look at each node, closes the gaps, and returns how many nodes are left. */
SL_INLINE size_t sweep_look(const SweepGuide *guide, int board_words, const Guide *tables, SweepCut *cut, int look,
                            uint64_t *nodes, size_t count)
{
    const size_t words = sweep_node_words(guide, board_words);
    for (uint64_t *node = nodes; look > 0 && node < nodes + count * words; node += words)
        guide->prefetch(tables, node + 1 + board_words, head_byte(node[0], HEAD_TILE), look);
    size_t kept = 0;
    for (uint64_t *node = nodes; node < nodes + count * words; node += words) {
        uint64_t head = node[0], rest[WIDE_BOARD + NOTE_WORDS_MAX];
        copy_words(rest, node + 1, (int)words - 1);
        uint64_t h = guide->look(tables, rest + board_words, head_byte(head, HEAD_TILE), look, head_byte(head, HEAD_H));
        nodes[kept * words] = head = (head & ~((uint64_t)255 << HEAD_H)) | h << HEAD_H;
        copy_words(nodes + kept * words + 1, rest, (int)words - 1);
        /* A node past the limit goes on to the next look while it could still set the next limit. */
        kept += look == guide->looks - 1 ? sweep_keeps(cut, head)
                                         : (int64_t)sweep_excess(cut, head) < (int64_t)cut->least_excess;
    }
    return kept;
}

/* The body of Sweeper.expand. */
SL_INLINE size_t tiles_sweep_expand(const SweepGuide *guide, int board_words, const TilesSweep *sweep, Idastar *run,
                                    uint64_t *nodes, size_t count)
{
    const size_t words = sweep_node_words(guide, board_words);
    uint64_t parents[SWEEP_BATCH * (1 + WIDE_BOARD + NOTE_WORDS_MAX)];
    uint16_t moves[SWEEP_BATCH * DIRECTIONS];
    const size_t listed = sweep_list_moves(sweep, board_words, words, run, nodes, count, parents, moves);
    if (listed == SWEEP_GOAL)
        return SWEEP_GOAL;
    const Guide *tables = sweep->guide;
    SweepCut cut = {(uint64_t)sweep->g_weight, (uint64_t)sweep->h_weight, (uint64_t)run->limit + 1,
                    (uint64_t)(run->next_limit - run->limit - 1)};
    uint64_t *child = nodes;
    for (size_t i = 0; i < listed; i++) {
        uint64_t head = sweep_make_move(guide, board_words, sweep, tables, parents + moves[i] / DIRECTIONS * words,
                                        moves[i] % DIRECTIONS, child);
        if (guide->looks > 0)
            guide->prefetch(tables, child + 1 + board_words, head_byte(head, HEAD_TILE), 0);
        child += guide->looks > 0 ? words : words * sweep_keeps(&cut, head);
    }
    size_t made = (size_t)(child - nodes) / words;
#pragma GCC unroll 4
    for (int look = 0; look < guide->looks; look++)
        made = sweep_look(guide, board_words, tables, &cut, look, nodes, made);
    run->next_limit = (Cost)(cut.first_cut + cut.least_excess);
    return made;
}

/* Defines `name` for a Kernel row, and its parts `name_plant` and `name_expand`. */
#define DEFINE_TILES_SWEEP(name, walk, sweep_guide, board_words)                                                       \
    static void name##_plant(const void *context, const State *state, const Frame *frame, void *node)                  \
    {                                                                                                                  \
        const TilesSweep *sweep = context;                                                                             \
        tiles_sweep_plant(sweep, board_words, state, frame, node);                                                     \
        if ((sweep_guide).note)                                                                                        \
            (sweep_guide).note(sweep->guide, sweep->tiles, state, (uint64_t *)node + 1 + (board_words));               \
    }                                                                                                                  \
    static size_t name##_expand(const void *context, Idastar *run, void *nodes, size_t count)                          \
    {                                                                                                                  \
        return tiles_sweep_expand(&(sweep_guide), board_words, context, run, nodes, count);                            \
    }                                                                                                                  \
    static sl_status name(Search *search)                                                                              \
    {                                                                                                                  \
        TilesSweep sweep;                                                                                              \
        tiles_sweep_open(&sweep, search, board_words);                                                                 \
        size_t bytes = sweep_node_words(&(sweep_guide), board_words) * sizeof(uint64_t);                               \
        return idastar_with(search, walk, &(Sweeper){bytes, DIRECTIONS, &sweep, name##_plant, name##_expand});         \
    }
