#include "domains/tiles/vector.h"

#include <assert.h>
#include <stdio.h>

#include "core/tables.h"
#include "domains/tiles/kernels.h"

enum { NO_SLIDE = SLIDES, STEP_MAX = 2 };

typedef struct SlidesRecipe {
    const Search *search;
    const TileSums *sums;
} SlidesRecipe;

static int bits_of(Cost value)
{
    return 64 - __builtin_clzll((uint64_t)value);
}

/* No limit passes the highest f on a shortest path. This leaves room above it for any move. */
static Cost f_ceiling(const Search *search)
{
    return (NARROW_MOVES_MAX + 1 + STEP_MAX) *
           (search->h_weight > search->g_weight ? search->h_weight : search->g_weight);
}

static int f_shift_of(const Search *search)
{
    return PACKED_G + bits_of(f_ceiling(search) / search->g_weight);
}

static NodeMoves moves_of(const Tiles *tiles, int blank, unsigned allowed)
{
    NodeMoves moves = {0};
    for (int i = 0; i < NODE_MOVES; i++)
        moves.slides[i] = NO_SLIDE * NARROW_CELLS * sizeof(Packed);
    for (const int8_t *move = tiles->moves[blank][0]; *move != NO_MOVE && moves.count < NODE_MOVES; move++)
        if (allowed >> *move & 1) {
            moves.slides[moves.count] = (uint16_t)((blank * DIRECTIONS + *move) * NARROW_CELLS * sizeof(Packed));
            moves.turns[moves.count++] = (uint8_t)(4 * (blank + tiles->step[*move] - 1) & 63);
        }
    return moves;
}

static void add_slide(const SlidesRecipe *recipe, Slides *slides, int blank, Move move)
{
    const Search *search = recipe->search;
    const Tiles *tiles = tiles_of(search->problem);
    const int slide = blank * DIRECTIONS + move, from = blank + tiles->step[move];
    slides->below_from[slide] = (uint8_t)((4 * from - 1) & 63);
    slides->moves_after[slide] = (uint8_t)tiles_moves_allowed(tiles, from, move);
    for (int tile = 1; tile < tiles->count; tile++) {
        const int step = recipe->sums->share[blank][tile] - recipe->sums->share[from][tile];
        const int trend = (step >= 0) + (step > 0);
        const Cost rise = search->g_weight + search->h_weight * step;
        assert(__builtin_abs(step) <= STEP_MAX && (slides->rise[trend] == 0 || slides->rise[trend] == rise));
        const uint64_t change = ((uint64_t)rise << slides->f_shift) + ((uint64_t)1 << PACKED_G) +
                                (uint64_t)(move << PACKED_HISTORY) + (uint64_t)(4 * tiles->step[move]);
        slides->rise[trend] = (int16_t)rise;
        slides->head_change[move * TRENDS + trend] = change;
        slides->trends_of_move[move][blank] |= (uint32_t)trend << 2 * tile;
        slides->change[slide][tile] = (Packed){change, ((uint64_t)tile << 4 * blank) - ((uint64_t)tile << 4 * from)};
    }
}

static bool build(Engine *engine, const TableRecipe *table_recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    const SlidesRecipe *recipe = table_recipe->context;
    const Tiles *tiles = tiles_of(recipe->search->problem);
    Slides *slides = table;
    slides->f_shift = f_shift_of(recipe->search);
    for (int tile = 0; tile < NARROW_CELLS; tile++)
        slides->change[NO_SLIDE][tile] = (Packed){INT64_MAX};
    for (int cell = 0; cell < tiles->count; cell++) {
        for (const int8_t *move = tiles->moves[cell][0]; *move != NO_MOVE; move++)
            add_slide(recipe, slides, cell, *move);
        for (unsigned allowed = 0; allowed < 1 << DIRECTIONS; allowed++)
            slides->moves[(cell << DIRECTIONS) + allowed] = moves_of(tiles, cell, allowed);
    }
    return true;
}

/* Writes the node's three successors downward from *child, and shifts a bit into *kept for each. */
SL_INLINE unsigned try_moves(const Slides *table, Packed parent, uint32_t row, uint64_t first_cut, Packed *child,
                             uint64_t *kept, uint64_t *least_excess)
{
    const uint64_t head = parent[0], board = parent[1];
    const NodeMoves *moves = &table->moves[(head & 255) * 4 + (row & 255)];
    const uint64_t common = head ^ ((head ^ row) & PACKED_HISTORY_BITS), room = first_cut - common;
#pragma GCC unroll 3
    for (int i = 0; i < NODE_MOVES; i++) {
        const uint64_t turned = board >> moves->turns[i] | board << (-moves->turns[i] & 63);
        const Packed *change = (const Packed *)((const char *)table->change + moves->slides[i] + (turned & 0xF0));
        child[-1 - i] = (Packed){common, board} + *change;
        *kept = *kept + *kept - batch_keeps((*change)[0] - room, least_excess);
    }
    return moves->count;
}

static size_t expand_portably(const void *context, Idastar *run, void *nodes, size_t count)
{
    enum { GROUP = 64 / NODE_MOVES, GROUPS = BATCH_NODES / GROUP + 1 };
    const VectorExpander *expander = context;
    const Slides *table = expander->slides;
    const uint32_t *histories = expander->base.histories;
    const uint64_t first_cut = (uint64_t)(run->limit + 1) << table->f_shift, goal = expander->base.goal[0];
    Packed children[GROUPS][GROUP * NODE_MOVES], *node = nodes;
    uint64_t alive[GROUPS], generated = 0, deepest = 0, least_excess = UINT64_MAX;
    const uint64_t without_f = below_f(table);
    size_t groups = 0;
    for (size_t size; count > 0; count -= size, groups++) {
        size = count < GROUP ? count : GROUP;
        uint64_t kept = 0;
        for (Packed *child = children[groups] + size * NODE_MOVES; child > children[groups]; child -= NODE_MOVES) {
            const Packed parent = *node++;
            if (UNLIKELY(parent[1] == goal))
                return BATCH_GOAL;
            deepest = (parent[0] & without_f) > deepest ? parent[0] & without_f : deepest;
            generated += try_moves(table, parent, histories[(uint32_t)parent[0] >> PACKED_HISTORY], first_cut, child,
                                   &kept, &least_excess);
        }
        alive[groups] = kept;
    }
    vector_note_batch(run, generated, deepest, least_excess >> table->f_shift);
    node = nodes;
    for (size_t group = 0; group < groups; group++)
        for (uint64_t left = alive[group]; left; left &= left - 1)
            *node++ = children[group][__builtin_ctzll(left)];
    return (size_t)(node - (Packed *)nodes);
}

static void make_node(const void *context, const State *state, const Frame *frame, void *node)
{
    const VectorExpander *expander = context;
    const Cost f = expander->base.g_weight * frame->g + expander->base.h_weight * frame->h;
    uint64_t plain[2];
    tiles_batch_make_node(context, NARROW_BOARD, state, frame, plain);
    *(Packed *)node = (Packed){(uint64_t)f << expander->slides->f_shift | (uint64_t)frame->g << PACKED_G |
                                   plain[0] >> HEAD_HISTORY << PACKED_HISTORY | (uint64_t)(4 * state->blank),
                               plain[1]};
}

bool tiles_vector_takes(const Search *search)
{
    return !tiles_of(search->problem)->heavy && tiles_are_narrow(search) &&
           f_shift_of(search) + bits_of(f_ceiling(search)) < 64 &&
           search->g_weight + STEP_MAX * search->h_weight < INT16_MAX &&
           (search->parent_pruning || setting_number(&search->config->options, &move_pruning_option));
}

sl_status tiles_vector(Search *search, const TileSums *sums, IdastarWalk walk)
{
    Engine *engine = search->budget.engine;
    char kind[TILES_KEY_ROOM / 2], key[TILES_KEY_ROOM];
    snprintf(kind, sizeof kind, "slides-%s-%d", search->config->heuristic->name, search->config->weight);
    tiles_table_key(tiles_of(search->problem), kind, key, sizeof key);
    TableRecipe recipe = {.key = key,
                          .title = "the slides",
                          .size = sizeof(Slides),
                          .build = build,
                          .context = &(SlidesRecipe){search, sums}};
    Error error;
    VectorExpander expander = {.slides = table_obtain(engine, &recipe, &error)};
    if (!expander.slides)
        return SL_OUT_OF_MEMORY;
    tiles_batch_open(&expander.base, search, NARROW_BOARD);
    BatchExpander batches = {sizeof(Packed), DIRECTIONS, &expander, make_node, .expand = expand_portably};
#ifdef X86_VECTORS
    if (!engine->portable && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"))
        batches.expand = tiles_expand_avx2;
    if (!engine->portable && !engine->no_avx512 && __builtin_cpu_supports("avx512vbmi2") &&
        __builtin_cpu_supports("avx512vbmi"))
        batches.expand = tiles_expand_avx512;
#endif
    return idastar_with(search, walk, &batches);
}
