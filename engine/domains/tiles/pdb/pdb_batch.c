/* IDA*'s BatchExpander for packed additive tables. A move changes one pattern in each view, so a node carries every
 * pattern's placement and cost, and a successor needs one look-up a view.
 *
 * A batch's look-ups are all started before any is read, so their cache misses overlap. The second view is consulted
 * only for what the first lets through, and a successor is written out only if both do. */
#include "domains/tiles/batch.h"
#include "domains/tiles/pdb/pdb.h"

enum { BATCH_PATTERNS_MAX = 8, PASSED_MAX = SIDE_MAX - 1, AXES = 2 };

/* A node is a NodeHeader, a byte for each cell, and a part for each pattern in each view. */
typedef struct NodeHeader {
    uint64_t blank : 8, first_sum : 8, second_sum : 8, g : 16, history : 24;
} NodeHeader;

/* A part is an order, with these fields above it. */
enum { PART_COST = 24, PART_SET = 32 };

/* The constants of a compiled body. */
typedef struct Shape {
    int board_words, patterns, passed, half;
} Shape;

/* A tile's step from one cell to the next. It runs along a column, and passes other cells, in at most one view. */
typedef struct TileStep {
    uint32_t cells[VIEWS_MAX];
    uint8_t passed[PASSED_MAX]; /* filled up with the blank's cell */
    uint8_t from, to, backward, unused;
} TileStep;

typedef struct TilePattern {
    const PatternTable *table;
    uint32_t part;  /* which word of a node */
    uint32_t moved; /* 0 for a tile in no pattern, which leaves the first one's part as it is */
} TilePattern;

typedef struct PatternExpander {
    TilesExpander base;
    const Databases *databases;
    Shape shape;
    Move first_axis;                        /* the first of the two moves that run along a column in view 0 */
    TileStep steps[CELLS_MAX * DIRECTIONS]; /* [blank][move] */
    TilePattern pattern_of[VIEWS_MAX][32];
    int32_t passing[VIEWS_MAX][2][32][32]; /* [view][backward][tile][tile passed]: the change of order */
} PatternExpander;

typedef struct Successor {
    uint64_t parts[VIEWS_MAX];
    const PackedBlock *block;
    uint8_t tile, from, sums[VIEWS_MAX], words[VIEWS_MAX]; /* `words` says where the parts go */
} Successor;

/* A move along an axis has the number 2 * its node's place + 0 or 1. Axis 0 runs along a column of view 0. */
enum { AXIS_MOVES = 2 * BATCH_NODES, GROUP = 64 };

typedef struct PatternBatch {
    uint64_t parents[BATCH_NODES * (1 + WIDE_BOARD + VIEWS_MAX * BATCH_PATTERNS_MAX)];
    uint64_t excess[BATCH_NODES]; /* the successors' f without h, less the least f that is cut off */
    Successor successors[AXES][AXIS_MOVES];
    uint64_t alive[AXES][AXIS_MOVES / GROUP];
    size_t groups;
} PatternBatch;

#define EACH_ALIVE(number, batch, axis, group)                                                                         \
    for (uint64_t left = (batch)->alive[axis][group], (number);                                                        \
         left && ((number) = GROUP * (group) + (unsigned)__builtin_ctzll(left), true); left &= left - 1)

SL_INLINE size_t node_words(Shape shape)
{
    return 1 + (size_t)shape.board_words + (size_t)(VIEWS_MAX * shape.patterns);
}

SL_INLINE NodeHeader header_of(const uint64_t *node)
{
    NodeHeader header;
    memcpy(&header, node, sizeof header);
    return header;
}

static bool is_goal(const PatternExpander *expander, const uint64_t *node)
{
    return memcmp(node + 1, expander->base.tiles->goal.cells, (size_t)expander->base.tiles->count) == 0;
}

/* Keeps the nodes as parents, whose tops become what their successors' have in common. False at a goal. */
SL_INLINE bool take_parents(const PatternExpander *expander, Shape shape, PatternBatch *restrict batch, Idastar *run,
                            const uint64_t *nodes, size_t count)
{
    const size_t words = node_words(shape);
    const uint32_t *histories = expander->base.histories;
    const uint64_t g_weight = (uint64_t)expander->base.g_weight, first_cut = (uint64_t)run->limit + 1;
    unsigned deepest = 0;
    memcpy(batch->parents, nodes, count * words * sizeof *nodes);
    batch->groups = (2 * count + GROUP - 1) / GROUP;
    for (size_t group = batch->groups, i = count; group-- > 0;) {
        uint64_t vertical = 0, level = 0;
        do {
            NodeHeader header = header_of(nodes + --i * words);
            if (UNLIKELY(header.first_sum == 0) && is_goal(expander, nodes + i * words))
                return false;
            const uint32_t row = histories[header.history];
            vertical = vertical << 2 | (row >> UP & 3);
            level = level << 2 | (row >> LEFT & 3);
            header.g++;
            header.history = history_after(row, 0);
            deepest = header.g > deepest ? header.g : deepest;
            batch->excess[i] = g_weight * header.g - first_cut;
            memcpy(batch->parents + i * words, &header, sizeof header);
        } while (i % (GROUP / 2) > 0);
        batch->alive[expander->first_axis != UP][group] = vertical;
        batch->alive[expander->first_axis == UP][group] = level;
        run->counts.generated += (uint64_t)(__builtin_popcountll(vertical) + __builtin_popcountll(level));
    }
    counts_note_open(&run->counts, deepest);
    return true;
}

/* Moves each successor's pattern in this view, and starts fetching its cost. */
SL_INLINE void start_look_ups(const PatternExpander *expander, Shape shape, PatternBatch *restrict batch, int view,
                              int axis)
{
    const TileStep *steps = expander->steps + (expander->first_axis ^ 2 * axis);
    for (size_t group = 0; group < batch->groups; group++)
        EACH_ALIVE(number, batch, axis, group)
        {
            Successor *successor = &batch->successors[axis][number];
            const uint64_t *parent = batch->parents + number / 2 * node_words(shape);
            const uint8_t *cells = (const uint8_t *)(parent + 1);
            const TileStep *step = &steps[(size_t)header_of(parent).blank * DIRECTIONS + number % 2];
            const unsigned tile = view == 0 ? cells[step->from] : successor->tile;
            const TilePattern *pattern = &expander->pattern_of[view][tile];
            uint64_t part = parent[pattern->part] ^ (uint64_t)(step->cells[view] & pattern->moved) << PART_SET;
            const int32_t *passing = expander->passing[view][step->backward][tile];
            for (int passed = 0; axis == view && passed < shape.passed; passed++)
                part += (uint64_t)(int64_t)passing[cells[step->passed[passed]]];
            const PackedBlock *block = packed_blocks(pattern->table) + (part & ((1 << PART_COST) - 1)) / BLOCK_ROOM +
                                       first_block(pattern->table, shape.half, (uint32_t)(part >> PART_SET));
            __builtin_prefetch(block);
            successor->block = block;
            successor->parts[view] = part;
            successor->words[view] = (uint8_t)pattern->part;
            if (view == 0) {
                successor->tile = (uint8_t)tile;
                successor->from = step->from;
            }
        }
}

/* Returns the new least excess. That of a successor within the limit is negative, which as unsigned is never least. */
SL_INLINE uint64_t finish_look_ups(Shape shape, PatternBatch *restrict batch, int view, int axis, bool last,
                                   uint64_t h_weight, uint64_t least_excess)
{
    for (size_t group = 0; group < batch->groups; group++) {
        uint64_t kept = 0;
        EACH_ALIVE(number, batch, axis, group)
        {
            Successor *successor = &batch->successors[axis][number];
            const NodeHeader header = header_of(batch->parents + number / 2 * node_words(shape));
            const uint64_t part = successor->parts[view];
            const uint64_t change = packed_cost(successor->block, (uint32_t)part) - (part >> PART_COST & 255);
            const uint64_t sum = (view == 0 ? header.first_sum : header.second_sum) + change;
            const uint64_t h = view == 0 || sum > successor->sums[0] ? sum : successor->sums[0];
            const uint64_t excess = batch->excess[number / 2] + h_weight * h;
            successor->parts[view] = part + (change << PART_COST);
            successor->sums[view] = (uint8_t)sum;
            /* What is past the limit goes on to the next view while it could still set the next limit. */
            kept |= left & -left & -(uint64_t)((int64_t)excess < (last ? 0 : (int64_t)least_excess));
            least_excess = last && excess < least_excess ? excess : least_excess;
        }
        batch->alive[axis][group] = kept;
    }
    return least_excess;
}

SL_INLINE uint64_t *write_successors(const PatternExpander *expander, Shape shape, const PatternBatch *batch, int axis,
                                     int views, uint64_t *restrict node)
{
    const uint64_t first_move = (uint64_t)(expander->first_axis ^ 2 * axis);
    for (size_t group = 0; group < batch->groups; group++)
        EACH_ALIVE(number, batch, axis, group)
        {
            const Successor *successor = &batch->successors[axis][number];
            const uint64_t *parent = batch->parents + number / 2 * node_words(shape);
            const NodeHeader before = header_of(parent),
                             header = {successor->from, successor->sums[0], views > 1 ? successor->sums[1] : 0,
                                       before.g, before.history + first_move + number % 2};
            memcpy(node, &header, sizeof header);
            memcpy(node + 1, parent + 1, (node_words(shape) - 1) * sizeof *node);
            ((uint8_t *)(node + 1))[before.blank] = successor->tile;
            ((uint8_t *)(node + 1))[header.blank] = 0;
            node[successor->words[0]] = successor->parts[0];
            if (views > 1)
                node[successor->words[1]] = successor->parts[1];
            node += node_words(shape);
        }
    return node;
}

SL_INLINE uint64_t consult(const PatternExpander *expander, Shape shape, PatternBatch *batch, int view, bool last,
                           uint64_t least_excess)
{
    const uint64_t h_weight = (uint64_t)expander->base.h_weight;
    start_look_ups(expander, shape, batch, view, 0);
    start_look_ups(expander, shape, batch, view, 1);
    least_excess = finish_look_ups(shape, batch, view, 0, last, h_weight, least_excess);
    return finish_look_ups(shape, batch, view, 1, last, h_weight, least_excess);
}

SL_INLINE size_t expand(const PatternExpander *expander, Shape shape, Idastar *run, uint64_t *nodes, size_t count)
{
    PatternBatch batch;
    if (!take_parents(expander, shape, &batch, run, nodes, count))
        return BATCH_GOAL;
    const int views = expander->databases->partition.views;
    uint64_t least_excess = (uint64_t)(run->next_limit - run->limit - 1);
    if (views > 1) {
        consult(expander, shape, &batch, 0, false, least_excess);
        least_excess = consult(expander, shape, &batch, 1, true, least_excess);
    } else {
        least_excess = consult(expander, shape, &batch, 0, true, least_excess);
    }
    run->next_limit = run->limit + 1 + (Cost)least_excess;
    uint64_t *end = nodes;
    for (int axis = 0; axis < AXES; axis++)
        end = write_successors(expander, shape, &batch, axis, views, end);
    return (size_t)(end - nodes) / node_words(shape);
}

/* In rising size. The narrow ones are for boards of up to four rows and columns. */
static const Shape shapes[] = {{2, 3, 3, 8}, {WIDE_BOARD, 4, PASSED_MAX, (CELLS_MAX + 1) / 2}};

static size_t expand_narrow(const void *expander, Idastar *run, void *nodes, size_t count)
{
    return expand(expander, shapes[0], run, nodes, count);
}

static size_t expand_wide(const void *expander, Idastar *run, void *nodes, size_t count)
{
    return expand(expander, shapes[1], run, nodes, count);
}

static size_t expand_any(const void *expander, Idastar *run, void *nodes, size_t count)
{
    const Shape shape = ((const PatternExpander *)expander)->shape;
    return expand(expander, (Shape){WIDE_BOARD, shape.patterns, PASSED_MAX, shape.half}, run, nodes, count);
}

static void make_node(const void *context, const State *state, const Frame *frame, void *room)
{
    const PatternExpander *expander = context;
    const Partition *partition = &expander->databases->partition;
    const int cells = expander->base.tiles->count;
    uint64_t *node = room, plain[1 + WIDE_BOARD];
    memset(node, 0, node_words(expander->shape) * sizeof *node);
    memcpy(node + 1, state->cells, (size_t)cells);
    unsigned sums[VIEWS_MAX] = {0};
    for (int view = 0; view < partition->views; view++) {
        uint8_t cell_of[CELLS_MAX] = {0};
        locate_tiles(partition, view, state, cells, cell_of);
        for (int i = 0; i < partition->count; i++) {
            const Placement placement = placement_of(cell_of, partition->tiles[view][i], partition->patterns[i].size);
            const TilePattern *pattern = &expander->pattern_of[view][partition->tiles[view][i][0]];
            const uint32_t block = first_block(pattern->table, expander->shape.half, placement.set);
            const uint64_t cost =
                packed_cost(packed_blocks(pattern->table) + block + placement.order / BLOCK_ROOM, placement.order);
            node[pattern->part] = (uint64_t)placement.set << PART_SET | cost << PART_COST | placement.order;
            sums[view] += (unsigned)cost;
        }
    }
    tiles_batch_make_node(&expander->base, WIDE_BOARD, state, frame, plain);
    NodeHeader header = {(uint64_t)state->blank, sums[0], sums[1], (uint64_t)frame->g, plain[0] >> HEAD_HISTORY};
    memcpy(node, &header, sizeof header);
}

static void describe_step(const Tiles *tiles, const Partition *partition, int from, int to, TileStep *step)
{
    *step = (TileStep){.from = (uint8_t)from, .to = (uint8_t)to};
    memset(step->passed, to, sizeof step->passed);
    for (int view = 0; view < partition->views; view++) {
        const uint8_t *cell_in = partition->cell_in[view];
        step->cells[view] = 1U << cell_in[from] | 1U << cell_in[to];
        for (int cell = 0, passed = 0; cell < tiles->count; cell++)
            if ((cell_in[cell] - cell_in[from]) * (cell_in[cell] - cell_in[to]) < 0) {
                step->passed[passed++] = (uint8_t)cell;
                step->backward = cell_in[to] < cell_in[from];
            }
    }
}

static void describe_members(PatternExpander *expander, int view)
{
    const Partition *partition = &expander->databases->partition;
    const uint32_t first_part = (uint32_t)(1 + expander->shape.board_words + view);
    for (int tile = 0; tile < CELLS_MAX; tile++)
        expander->pattern_of[view][tile] = (TilePattern){expander->databases->tables[0], first_part, 0};
    for (int i = 0; i < partition->count; i++) {
        const uint8_t *tiles = partition->tiles[view][i];
        for (int size = partition->patterns[i].size, a = 0; a < size; a++) {
            expander->pattern_of[view][tiles[a]] =
                (TilePattern){expander->databases->tables[i], first_part + (uint32_t)i * VIEWS_MAX, UINT32_MAX};
            for (int b = a + 1, worth = (int)digit_worth[size - 1 - a]; b < size; b++) {
                expander->passing[view][0][tiles[a]][tiles[b]] = expander->passing[view][1][tiles[b]][tiles[a]] = worth;
                expander->passing[view][1][tiles[a]][tiles[b]] = expander->passing[view][0][tiles[b]][tiles[a]] =
                    -worth;
            }
        }
    }
}

bool pdb_batch_takes(const Search *search)
{
    Partition partition;
    return tiles_batch_takes(search) &&
           partition_read(tiles_of(search->problem), &search->config->options, &partition, &(Error){0}) &&
           partition.patterns[0].packed && partition.count <= BATCH_PATTERNS_MAX;
}

sl_status pdb_batch_solve(Search *search, IdastarWalk walk)
{
    const Tiles *tiles = tiles_of(search->problem);
    PatternExpander expander = {.databases = (const Databases *)search->heuristic_data};
    const Partition *partition = &expander.databases->partition;
    const bool narrow = tiles->rows <= 4 && tiles->columns <= 4 && partition->count <= shapes[0].patterns;
    const bool wide = tiles->count > NARROW_CELLS && partition->count <= shapes[1].patterns;
    expander.shape = narrow ? shapes[0]
                     : wide ? shapes[1]
                            : (Shape){WIDE_BOARD, partition->count, PASSED_MAX, low_half(tiles->count)};
    tiles_batch_open(&expander.base, search, WIDE_BOARD);
    expander.first_axis = __builtin_abs(partition->cell_in[0][1] - partition->cell_in[0][0]) == 1 ? UP : LEFT;
    for (int blank = 0; blank < tiles->count; blank++)
        for (const int8_t *move = tiles->moves[blank][0]; *move != NO_MOVE; move++)
            describe_step(tiles, partition, blank + tiles->step[*move], blank,
                          &expander.steps[blank * DIRECTIONS + *move]);
    for (int view = 0; view < partition->views; view++)
        describe_members(&expander, view);
    return idastar_with(search, walk,
                        &(BatchExpander){node_words(expander.shape) * sizeof(uint64_t), DIRECTIONS, &expander,
                                         make_node,
                                         narrow ? expand_narrow
                                         : wide ? expand_wide
                                                : expand_any,
                                         .waits_for_memory = true});
}
