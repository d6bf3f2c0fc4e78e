/* Finds the runs of moves that IDA* may skip, and makes an automaton of them (after Taylor and Korf, 1993).
 *
 * Order runs by length, and then by move_order. A run is needless when an earlier one, from the same cell, moves every
 * tile alike. The earliest path to a state has no needless run in it, since putting the earlier run in its place would
 * give an earlier path. Runs are found on the board itself, so the earlier one always fits between the edges. */
#include <stdio.h>

#include "containers/nodes.h"
#include "core/tables.h"
#include "domains/tiles/parts.h"

/* Longer runs would prune a little more, from a table that no longer fits the processor's cache.
 * The counts depend on these numbers. */
enum { LONGEST_RUN = 13, LONGEST_WIDE = 12, MOST_STATES = 1 << 16 };

/* A run is a word: the cell where it starts, in the lowest byte, and then two bits for each move. */
static Move run_move(uint64_t run, int place)
{
    return (Move)(run >> (8 + 2 * place) & 3);
}

/* A state is the longest ending of the path that begins some needless run. The first are the empty runs, by cell. */
typedef struct Prefix {
    int32_t next[DIRECTIONS]; /* a state, or one of the two below */
    int32_t shorter;          /* the longest ending of this one that is a state too */
    int32_t blank;
} Prefix;

enum { NOT_YET = 0, FORBIDDEN = -1 };

typedef struct Finder {
    const Tiles *tiles;
    Budget budget;
    Nodes reached; /* run, key */
    NodeIndex index;
    Buffer needless[LONGEST_RUN + 1]; /* of runs, by length */
    size_t needless_count[LONGEST_RUN + 1];
    Prefix *states;
    int32_t state_count;
} Finder;

/* Stores the run if it is the first to reach the state, and else notes it as needless. */
SL_INLINE bool reach(const Rules *rules, Finder *finder, const State *state, uint64_t run, int length)
{
    const NodeShape shape = {1, rules->key_words};
    uint64_t key[2];
    rules->pack(&finder->tiles->base, state, key);
    if (!index_reserve(&finder->budget, &finder->index))
        return false;
    uint64_t hash = hash_words(key, shape.key_words),
             *slot = index_find(&finder->index, &finder->reached, shape, key, hash);
    if (*slot == 0) {
        index_put(&finder->index, slot, hash, finder->reached.count + 1);
        return nodes_add(&finder->budget, &finder->reached, shape, run, key);
    }
    size_t *count = &finder->needless_count[length];
    if (!buffer_reserve(&finder->budget, &finder->needless[length], (*count + 1) * sizeof run))
        return false;
    ((uint64_t *)finder->needless[length].data)[(*count)++] = run;
    return true;
}

/* Breadth-first search meets the runs in their order. */
SL_INLINE bool find_runs_from(const Rules *rules, Finder *finder, int cell, int longest)
{
    const Problem *problem = &finder->tiles->base;
    State state = {.blank = cell};
    for (int i = 0; i < finder->tiles->count; i++)
        state.cells[i] = (uint8_t)(i == cell ? 0 : i == 0 ? cell : i);
    finder->reached.count = 0;
    index_clear(&finder->index);
    if (!reach(rules, finder, &state, (uint64_t)cell, 0))
        return false;
    NodeId taken = 0;
    for (int length = 0; length < longest; length++)
        for (NodeId end = finder->reached.count; taken < end;) {
            const uint64_t *node = node_at(&finder->reached, (NodeShape){1, rules->key_words}, ++taken), run = *node;
            rules->unpack(problem, node + 1, &state);
            /* A move and its undoing are a needless run like any other, and need finding only once. */
            Move last = length > 1 ? run_move(run, length - 1) : NO_MOVE;
            for (const int8_t *move = finder->tiles->moves[state.blank][last + 1]; *move != NO_MOVE; move++) {
                tiles_apply(problem, &state, *move);
                if (!reach(rules, finder, &state, run | (uint64_t)*move << (8 + 2 * length), length + 1))
                    return false;
                tiles_undo(problem, &state, *move);
            }
        }
    return true;
}

/* Whether a run that is forbidden already is an ending of this one. */
static bool ends_needlessly(const Finder *finder, uint64_t run, int length)
{
    int32_t cell = (int32_t)(run & 255);
    for (int first = 1; first < length; first++) {
        int32_t state = cell += finder->tiles->step[run_move(run, first - 1)];
        for (int place = first; place < length; place++) {
            state = finder->states[state].next[run_move(run, place)];
            if (state == FORBIDDEN)
                return true;
            if (state == NOT_YET)
                break;
        }
    }
    return false;
}

static void forbid(Finder *finder, uint64_t run, int length)
{
    Prefix *state = &finder->states[run & 255];
    for (int place = 0; place < length - 1; place++) {
        const Move move = run_move(run, place);
        if (state->next[move] == NOT_YET) {
            finder->states[finder->state_count].blank = state->blank + finder->tiles->step[move];
            state->next[move] = finder->state_count++;
        }
        state = &finder->states[state->next[move]];
    }
    state->next[run_move(run, length - 1)] = FORBIDDEN;
}

/* Sends each move that begins no longer prefix where it goes from the shorter one. `queue` ends up listing the states
 * from short to long. */
static void link_states(Finder *finder, int32_t *queue)
{
    const Tiles *tiles = finder->tiles;
    int32_t queued = 0;
    for (; queued < tiles->count; queued++)
        queue[queued] = queued;
    for (int32_t taken = 0; taken < queued; taken++) {
        Prefix *state = &finder->states[queue[taken]];
        for (const int8_t *move = tiles->moves[state->blank][0]; *move != NO_MOVE; move++) {
            int32_t *next = &state->next[*move];
            int32_t shorter =
                taken < tiles->count ? state->blank + tiles->step[*move] : finder->states[state->shorter].next[*move];
            if (*next == NOT_YET)
                *next = shorter;
            else if (*next != FORBIDDEN)
                finder->states[queue[queued++] = *next].shorter = shorter;
        }
    }
}

/* The first `count` histories are the starts. Then each state has four, short states first, as those are used most. */
static void write_histories(const Finder *finder, const int32_t *queue, uint32_t *rows, uint32_t *histories)
{
    const Tiles *tiles = finder->tiles;
    for (int32_t place = 0; place < finder->state_count; place++) {
        const Prefix *state = &finder->states[queue[place]];
        uint32_t allowed = 0;
        for (const int8_t *move = tiles->moves[state->blank][0]; *move != NO_MOVE; move++)
            allowed |= (uint32_t)(state->next[*move] != FORBIDDEN) << *move;
        rows[queue[place]] = history_row((uint32_t)(tiles->count + place * DIRECTIONS), allowed);
    }
    memcpy(histories, rows, (size_t)tiles->count * sizeof *rows);
    for (int32_t number = 0; number < finder->state_count; number++)
        for (Move move = 0; move < DIRECTIONS; move++)
            if (history_allows(rows[number], move))
                histories[history_after(rows[number], move)] = rows[finder->states[number].next[move]];
}

static bool find_runs(Finder *finder)
{
    const int count = finder->tiles->count;
    for (int cell = 0; cell < count; cell++)
        if (!(count <= NARROW_CELLS ? find_runs_from(&narrow_rules, finder, cell, LONGEST_RUN)
                                    : find_runs_from(&wide_rules, finder, cell, LONGEST_WIDE)))
            return false;
    return true;
}

static bool make_automaton(Finder *finder, Pool *pool, uint32_t *histories)
{
    size_t most = (size_t)finder->tiles->count;
    for (size_t length = 0; length <= LONGEST_RUN; length++)
        most += length * finder->needless_count[length];
    most = most < MOST_STATES ? most : MOST_STATES;
    int32_t *queue = pool_take(pool, most, sizeof *queue);
    uint32_t *rows = pool_take(pool, most, sizeof *rows);
    if (!queue || !rows || !(finder->states = pool_take(pool, most, sizeof *finder->states)))
        return false;
    for (; finder->state_count < finder->tiles->count; finder->state_count++)
        finder->states[finder->state_count].blank = finder->state_count;
    for (int length = 0; length <= LONGEST_RUN; length++)
        for (size_t i = 0; i < finder->needless_count[length] && finder->state_count + length <= MOST_STATES; i++) {
            uint64_t run = ((const uint64_t *)finder->needless[length].data)[i];
            if (!ends_needlessly(finder, run, length))
                forbid(finder, run, length);
        }
    link_states(finder, queue);
    write_histories(finder, queue, rows, histories);
    return true;
}

static bool build(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    Finder finder = {.tiles = recipe->context, .budget = {.engine = engine, .limit = SIZE_MAX}};
    Pool pool = {.engine = engine};
    bool built = find_runs(&finder) && make_automaton(&finder, &pool, table);
    pool_release(&pool);
    buffer_release(&finder.budget, &finder.reached.words);
    index_release(&finder.budget, &finder.index);
    for (int length = 0; length <= LONGEST_RUN; length++)
        buffer_release(&finder.budget, &finder.needless[length]);
    return built || fail_memory(error);
}

bool tiles_prune_moves(const Problem *problem, MovePruning *pruning, Error *error)
{
    const Tiles *tiles = tiles_of(problem);
    char key[TILES_KEY_ROOM];
    snprintf(key, sizeof key, "tiles-needless-runs-%dx%d-%d%d%d%d", tiles->rows, tiles->columns, tiles->order[0],
             tiles->order[1], tiles->order[2], tiles->order[3]);
    TableRecipe recipe = {.key = key,
                          .title = "the move pruning",
                          .size = (CELLS_MAX + MOST_STATES * DIRECTIONS) * sizeof(uint32_t),
                          .build = build,
                          .context = tiles};
    *pruning = (MovePruning){table_obtain(problem->pool.engine, &recipe, error), (uint32_t)board_blank(&tiles->start)};
    return pruning->histories;
}
