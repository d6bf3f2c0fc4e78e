/* Best-first search on boards of up to 16 cells, each of which is one word. It selects the same entries in the same
 * order as best_first.h, for any heuristic, weight and tie-break.
 *
 * Most expansions are of a node that was made just before. So the successors that precede all of the open list wait in
 * `front`, a short sorted stack, and the rest join the list when that is empty. The closed set keeps no parents: a
 * state's g and last move lead back to the start. */
#include "algorithms/best_first.h"
#include "containers/word_set.h"
#include "domains/tiles/batch.h"
#include "domains/tiles/kernels.h"

enum { FRONT_MAX = 64, LATER_MAX = 64, RANK_F = 28, NOTE_G = 2, CLOSED_G_MAX = (1 << (WORD_NOTE_BITS - NOTE_G)) - 1 };
enum { NEAREST_SLOTS = 1 << 14, CACHED_SLOTS = 1 << 16, SCOUTED_DEPTH = 10 };

typedef struct Node {
    uint64_t board;
    Cost rank;     /* f, above g or -g where that breaks ties */
    uint64_t rest; /* g, h, the blank and the last move; one word is copied faster than its parts */
} Node;

SL_INLINE uint64_t rest_of(uint64_t g, uint64_t h, uint64_t blank, Move last)
{
    return g << 32 | h << 16 | blank << 8 | (uint64_t)(last + 1);
}

SL_INLINE uint32_t node_g(Node node)
{
    return (uint32_t)(node.rest >> 32);
}

SL_INLINE uint32_t node_h(Node node)
{
    return (uint32_t)node.rest >> 16;
}

SL_INLINE unsigned node_blank(Node node)
{
    return node.rest >> 8 & 255;
}

SL_INLINE Move node_last(Node node)
{
    return (Move)(node.rest & 255) - 1;
}

typedef struct PackedSearch {
    Search *search;
    const Tiles *tiles;
    const TileSums *sums; /* NULL for any other heuristic */
    BestFirstOptions options;
    Cost g_rank, h_rank;
    Cost older_wins; /* 1 or 0, to add to the rank of a new node when comparing it */
    uint64_t goal;
    OpenList open;
    WordSet closed;
    Buffer replaced; /* of WordSlot: what reopening overwrote, which the solution may still pass through */
    Node front[1 + FRONT_MAX + DIRECTIONS], later[LATER_MAX + DIRECTIONS];
} PackedSearch;

/* The 16th cell is left out, as the others decide it. */
SL_INLINE uint64_t word_of(uint64_t board, Move last)
{
    return board << WORD_SPARE_BITS | (uint64_t)(last + 1);
}

/* Fills in the board, the blank and the last move. */
SL_INLINE Node node_of(const Tiles *tiles, uint64_t word)
{
    const uint64_t ones = 0x1111111111111111U;
    uint64_t board = word >> WORD_SPARE_BITS;
    /* The tiles 0 to 15, combined by exclusive or, give 0. */
    uint64_t rest = board ^ board << 32;
    rest ^= rest << 16;
    rest ^= rest << 8;
    board |= tiles->count == NARROW_CELLS ? (rest ^ rest << 4) >> 60 << 60 : 0;
    /* The blank is the first zero, as cells past the board come later. */
    int blank = __builtin_ctzll((board - ones) & ~board & ones << 3) / 4;
    return (Node){.board = board, .rest = rest_of(0, 0, (uint64_t)blank, (Move)(word & 15) - 1)};
}

SL_INLINE unsigned tile_at(uint64_t board, unsigned cell)
{
    return board >> 4 * cell & 15;
}

SL_INLINE uint64_t slid(uint64_t board, unsigned from, unsigned to)
{
    const uint64_t tile = tile_at(board, from);
    return board ^ tile << 4 * from ^ tile << 4 * to;
}

SL_INLINE uint64_t bytes_of_nibbles(uint64_t eight)
{
    eight = (eight | eight << 16) & 0x0000FFFF0000FFFFU;
    eight = (eight | eight << 8) & 0x00FF00FF00FF00FFU;
    return (eight | eight << 4) & EACH_BYTE(15);
}

SL_INLINE void state_of(Node node, State *state)
{
    *state = (State){.blank = (int32_t)node_blank(node)};
    store_cells(state->cells, bytes_of_nibbles((uint32_t)node.board));
    store_cells(state->cells + 8, bytes_of_nibbles(node.board >> 32));
}

static Node parent_of(const PackedSearch *run, Node node)
{
    const unsigned blank = node_blank(node) - (unsigned)run->tiles->step[node_last(node)];
    const uint32_t g = node_g(node) - run->tiles->move_cost[tile_at(node.board, blank)];
    const uint64_t board = slid(node.board, blank, node_blank(node)), word = word_of(board, NO_MOVE);
    const WordSlot *slot = word_set_find(&run->closed, word), *older = run->replaced.data;
    while (!same_key(slot->word, word) || word_note(slot) >> NOTE_G != (g & CLOSED_G_MAX))
        slot = older++;
    return (Node){.board = board, .rest = rest_of(g, 0, blank, word_note(slot) & 3)};
}

static sl_status trace_back(const PackedSearch *run, uint64_t rest_of_goal)
{
    const Node goal = {.board = run->goal, .rest = rest_of_goal};
    size_t length = 0;
    for (Node node = goal; node_g(node) > 0; node = parent_of(run, node))
        length++;
    Move *moves = search_path(run->search, length);
    if (!moves)
        return SL_OUT_OF_MEMORY;
    for (Node node = goal; node_g(node) > 0; node = parent_of(run, node))
        moves[--length] = node_last(node);
    return search_price_path(run->search);
}

/* Pushes `count` nodes, which lie `step` apart. */
SL_INLINE bool push_all(PackedSearch *run, const Node *node, ptrdiff_t count, int step)
{
    for (; count > 0; count--, node += step) {
        const Cost f = (node->rank + (1 << (RANK_F - 1))) >> RANK_F;
        uint64_t *entry = open_list_push(&run->open, 1, f, node_g(*node));
        if (!entry)
            return false;
        *entry = word_of(node->board, node_last(*node));
    }
    return true;
}

/* Empties the front into the list, oldest first among equals. */
static bool push_front(PackedSearch *run, const Node *top)
{
    const Node *bottom = run->front + 1;
    return run->older_wins ? push_all(run, top - 1, top - bottom, -1) : push_all(run, bottom, top - bottom, 1);
}

/* Prefetches what the descent from a node will look up in its first `depth` moves. The descent waits for each
 * look-up before it makes the next; this does not, so doing the work twice is quicker. */
static void scout(const PackedSearch *run, uint64_t board, unsigned blank, Move last, int depth)
{
    const Tiles *tiles = run->tiles;
    for (const int8_t *move = tiles->moves[blank][last + 1]; *move != NO_MOVE; move++) {
        const unsigned from = blank + (unsigned)tiles->step[*move], tile = tile_at(board, from);
        if (run->sums->share[blank][tile] >= run->sums->share[from][tile])
            continue;
        const uint64_t next = slid(board, from, blank);
        word_set_prefetch(&run->closed, word_set_home(&run->closed, word_of(next, *move)));
        if (depth > 1)
            scout(run, next, from, *move, depth - 1);
    }
}

SL_INLINE Node take_from_list(PackedSearch *run, bool by_sums, uint64_t expanded)
{
    const OpenEntry entry = open_list_pop(&run->open, 1);
    search_note_lower_bound(run->search, entry.f, expanded);
    if (run->closed.capacity > CACHED_SLOTS && entry.upcoming != entry.words) {
        word_set_prefetch(&run->closed, word_set_home(&run->closed, *entry.upcoming));
        if (by_sums && run->g_rank + run->older_wins <= run->h_rank) {
            const Node soon = node_of(run->tiles, *entry.upcoming);
            scout(run, soon.board, node_blank(soon), node_last(soon), SCOUTED_DEPTH);
        }
    }
    Node node = node_of(run->tiles, *entry.words);
    const uint32_t h = (uint32_t)(entry.f - run->options.g_weight * entry.g) / (uint32_t)run->options.h_weight;
    node.rest += rest_of((uint64_t)entry.g, h, 0, NO_MOVE);
    node.rank = run->g_rank * entry.g + run->h_rank * h;
    return node;
}

/* Moves the node just written at `top` down to its place. */
static void sink(const PackedSearch *run, Node *top)
{
    const Node node = *top;
    for (; top[-1].rank < node.rank + run->older_wins; top--)
        *top = top[-1];
    *top = node;
}

/* Where the next nodes of the front and of `later` go. */
typedef struct WriteCursors {
    Node *top, *later;
} WriteCursors;

/* Writes each successor to both places, and counts it in one, so that no branch depends on it. */
SL_INLINE WriteCursors expand(PackedSearch *run, bool by_sums, Node node, Cost first_rank_on_list, WriteCursors ends,
                              Counts *counts)
{
    const Search *search = run->search;
    const Tiles *tiles = run->tiles;
    const int8_t *const first = tiles->moves[node_blank(node)][search->parent_pruning ? node_last(node) + 1 : 0],
                        *move = first;
    State state, unused;
    if (!by_sums)
        state_of(node, &state);
    for (; *move != NO_MOVE; move++) {
        const unsigned from = node_blank(node) + (unsigned)tiles->step[*move], tile = tile_at(node.board, from);
        const uint64_t board = slid(node.board, from, node_blank(node));
        Cost g = node_g(node) + tiles->move_cost[tile], h;
        if (by_sums) {
            h = node_h(node) + run->sums->share[node_blank(node)][tile] - run->sums->share[from][tile];
        } else {
            h = step_estimating(&narrow_rules, search->estimator, search, &state, *move, node_h(node), &unused);
            tiles_undo(search->problem, &state, *move);
        }
        const Cost rank = run->g_rank * g + run->h_rank * h, compared = rank + run->older_wins;
        const bool in_front = compared <= first_rank_on_list;
        if (run->closed.capacity > NEAREST_SLOTS)
            word_set_prefetch(&run->closed, word_set_home(&run->closed, word_of(board, *move)) & -(size_t)in_front);
        const uint64_t rest = rest_of((uint64_t)g, (uint64_t)h, from, *move);
        ends.top->board = ends.later->board = board;
        ends.top->rank = ends.later->rank = rank;
        ends.top->rest = ends.later->rest = rest;
        if (UNLIKELY(in_front & (ends.top[-1].rank < compared)))
            sink(run, ends.top);
        ends.top += in_front;
        ends.later += !in_front;
    }
    counts->generated += (uint64_t)(move - first);
    return ends;
}

static bool keep_replaced(PackedSearch *run, const WordSlot *slot, uint64_t count)
{
    if (!buffer_reserve(&run->search->budget, &run->replaced, (count + 1) * sizeof *slot))
        return false;
    ((WordSlot *)run->replaced.data)[count] = *slot;
    return true;
}

/* Deals with an entry of the list, and with all that come before the list's next. *taken counts selections. */
SL_INLINE sl_status descend(PackedSearch *run, bool by_sums, Node entry, Counts *counts, uint64_t *taken)
{
    WriteCursors ends = {run->front + 1, run->later};
    for (*ends.top++ = entry; ends.top > run->front + 1;) {
        const Node node = *--ends.top;
        ++*taken;
        if (UNLIKELY(run->closed.room == 0) && !word_set_grow(&run->search->budget, &run->closed))
            return SL_OUT_OF_MEMORY;
        const uint64_t word = word_of(node.board, node_last(node));
        WordSlot *slot = word_set_find(&run->closed, word);
        const bool again = slot->word != 0;
        if (again && (!run->options.reopen || word_note(slot) >> NOTE_G <= node_g(node)))
            continue;
        if (UNLIKELY(node.board == run->goal))
            return trace_back(run, node.rest);
        sl_status status = search_expand(run->search, counts);
        if (status != SEARCHING)
            return status;
        if (again && !keep_replaced(run, slot, counts->reopened++))
            return SL_OUT_OF_MEMORY;
        *slot = word_slot(word, node_g(node) << NOTE_G | (node_last(node) & 3));
        run->closed.room -= !again;
        ends = expand(run, by_sums, node, entry.rank, ends, counts);
        counts_note_open(counts, 1 + counts->generated - *taken);
        if (UNLIKELY(ends.top > run->front + FRONT_MAX || ends.later >= run->later + LATER_MAX)) {
            if (!push_front(run, ends.top))
                return SL_OUT_OF_MEMORY;
            break;
        }
    }
    return push_all(run, run->later, ends.later - run->later, 1) ? SEARCHING : SL_OUT_OF_MEMORY;
}

static bool packed_open(PackedSearch *run, Search *search, const TileSums *sums)
{
    const Tiles *tiles = tiles_of(search->problem);
    const BestFirstOptions options = best_first_options(search);
    memset(run, 0, offsetof(PackedSearch, front));
    run->search = search;
    run->tiles = tiles;
    run->sums = sums;
    run->options = options;
    run->g_rank = (options.g_weight << RANK_F) + tie_sign(options.tie_break);
    run->h_rank = options.h_weight << RANK_F;
    run->older_wins = !newest_first(options.tie_break);
    run->front[0].rank = INT64_MAX;
    tiles_pack_board(tiles->goal.cells, tiles->count, NARROW_BOARD, &run->goal);
    State state;
    tiles_start(search->problem, &state);
    Node start = {.rank = run->h_rank * search->estimator->estimate(search->heuristic_data, search->problem, &state)};
    tiles_pack_board(state.cells, tiles->count, NARROW_BOARD, &start.board);
    return open_list_open(&run->open, &search->budget, OPEN_BUCKET, options.tie_break, 1) &&
           push_all(run, &start, 1, 1);
}

SL_INLINE sl_status packed(Search *search, bool by_sums, const TileSums *sums)
{
    PackedSearch run;
    Counts counts = {.peak_open = 1};
    uint64_t taken = 0;
    sl_status status = packed_open(&run, search, sums) ? SEARCHING : SL_OUT_OF_MEMORY;
    while (status == SEARCHING)
        status = run.open.count > 0
                     ? descend(&run, by_sums, take_from_list(&run, by_sums, counts.expanded), &counts, &taken)
                     : SL_UNSOLVABLE;
    search->counts = counts;
    open_list_release(&run.open);
    word_set_release(&search->budget, &run.closed);
    buffer_release(&search->budget, &run.replaced);
    return status;
}

bool tiles_packed_takes(const Search *search)
{
    const Tiles *tiles = tiles_of(search->problem);
    const BestFirstOptions options = best_first_options(search);
    /* With reopening, no node is selected whose f is over the highest on a cheapest path. */
    const Cost highest_f = NARROW_MOVES_MAX * (tiles->heavy ? NARROW_CELLS - 1 : 1) * options.h_weight;
    return tiles->count <= NARROW_CELLS && options.duplicates == KEEP_CHEAPER &&
           setting_number(&search->config->options, &open_list_option) <= OPEN_BUCKET &&
           (!options.reopen || highest_f < CLOSED_G_MAX * options.g_weight);
}

sl_status tiles_packed_by_sums(Search *search, const TileSums *sums)
{
    return packed(search, true, sums);
}

sl_status tiles_packed(Search *search)
{
    return packed(search, false, NULL);
}
