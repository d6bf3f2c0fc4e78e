#include <stdio.h>

#include "core/tables.h"
#include "domains/tiles/pdb/graph.h"

/* A smaller table is built sooner than it is read. */
enum { STORED_FROM_BYTES = 256 << 10, PATTERN_KEY_ROOM = 96 };

static uint32_t choices(int from, int taken)
{
    uint64_t ways = taken <= from;
    for (int i = 0; i < taken && ways > 0; i++)
        ways = ways * (uint64_t)(from - i) / (uint64_t)(i + 1);
    return (uint32_t)ways;
}

uint32_t pattern_sets(const Pattern *pattern)
{
    return choices(pattern_cells(pattern), pattern->size);
}

uint32_t pattern_set_blocks(const Pattern *pattern)
{
    return pattern_order_blocks(pattern) * (uint32_t)(pattern->with_blank ? pattern_cells(pattern) - pattern->size : 1);
}

static uint64_t all_blocks(const Pattern *pattern)
{
    return (uint64_t)pattern_sets(pattern) * pattern_set_blocks(pattern);
}

static uint64_t table_bytes(const Pattern *pattern)
{
    return sizeof(PatternTable) + all_blocks(pattern) * (pattern->packed ? sizeof(PackedBlock) : sizeof(PlainBlock));
}

bool pattern_check(const Pattern *pattern, Error *error)
{
    return (all_blocks(pattern) <= UINT32_MAX && table_bytes(pattern) <= SIZE_MAX / 8) ||
           fail_option(error, "patterns", "a pattern of %d tiles on a %dx%d board takes %llu GiB; use smaller patterns",
                       pattern->size, pattern->rows, pattern->columns,
                       (unsigned long long)(table_bytes(pattern) >> 30));
}

/* Sets are numbered in rising order: the tile in place p on cell c adds the ways to put p + 1 tiles before c. */
static void number_sets(const Pattern *pattern, PatternTable *table)
{
    const int half = low_half(pattern_cells(pattern)), rest = pattern_cells(pattern) - half;
    const uint32_t blocks = pattern_set_blocks(pattern);
    for (uint32_t cells = 1; cells < 1U << half; cells++) {
        int last = 31 - __builtin_clz(cells);
        table->low[cells] = table->low[cells ^ 1U << last] + blocks * choices(last, __builtin_popcount(cells));
    }
    for (uint32_t cells = 1; rest > 0 && cells < 1U << rest; cells++) {
        int first = half + __builtin_ctz(cells), place = pattern->size - __builtin_popcount(cells);
        table->high[cells] = place < 0 ? 0 : table->high[cells & (cells - 1)] + blocks * choices(first, place + 1);
    }
}

static bool build(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    const Pattern *pattern = recipe->context;
    number_sets(pattern, table);
    Pool pool = {.engine = engine};
    PatternGraph graph = {.pattern = pattern, .table = table, .pool = &pool, .title = recipe->title};
    bool built = graph_make(&graph) && (pattern->packed ? fill_packed(&graph) : fill_plain(&graph));
    pool_release(&pool);
    return built || fail_as(error, ERROR_MEMORY, "no memory to build %s, which needs %zu MiB", recipe->title,
                            (recipe->size + recipe->build_bytes) >> 20);
}

/* The regions of free cells that a set leaves, on average and a little over: cells less sides plus squares counts
 * regions less the holes in them. */
static double regions_of_a_set(const Pattern *pattern)
{
    const int cells = pattern_cells(pattern), size = pattern->size;
    const int sides = 2 * cells - pattern->rows - pattern->columns, squares = sides - cells + 1;
    double counted = sides * (double)choices(cells - 2, size) - squares * (double)choices(cells - 4, size);
    return cells - size + (pattern->with_blank ? 0 : 0.5 - counted / pattern_sets(pattern));
}

static size_t build_bytes(const Pattern *pattern)
{
    double nodes = regions_of_a_set(pattern) * pattern_sets(pattern);
    size_t block = pattern->packed ? BLOCK_ROOM / 8 : pattern->with_blank ? 0 : sizeof(PlainBlock);
    return (size_t)(nodes * (double)(block * pattern_order_blocks(pattern) + GRAPH_NODE_BYTES));
}

static void pattern_key(const Pattern *pattern, char key[PATTERN_KEY_ROOM])
{
    char homes[PATTERN_TILES_MAX + 1] = {0}, costs[PATTERN_TILES_MAX + 1] = {0};
    for (int i = 0; i < pattern->size; i++) {
        homes[i] = (char)('a' + pattern->homes[i]);
        costs[i] = (char)('a' + pattern->costs[i]);
    }
    snprintf(key, PATTERN_KEY_ROOM, "tiles-pdb%d-%dx%d-%s-%c%s-%c%s", PATTERN_VERSION, pattern->rows, pattern->columns,
             pattern->with_blank ? "max" : "add", 'a' + pattern->blank_home, homes, 'a' + pattern->other_cost, costs);
}

bool pattern_is_ready(Engine *engine, const Pattern *pattern)
{
    char key[PATTERN_KEY_ROOM];
    pattern_key(pattern, key);
    return table_bytes(pattern) < STORED_FROM_BYTES || table_is_ready(engine, key);
}

const PatternTable *pattern_obtain(Engine *engine, const Pattern *pattern, Error *error)
{
    char key[PATTERN_KEY_ROOM], title[80];
    pattern_key(pattern, key);
    snprintf(title, sizeof title, "the %dx%d pattern database of %d %stile%s%s", pattern->rows, pattern->columns,
             pattern->size, pattern->costs[0] > 1 || pattern->costs[1] > 1 ? "heavy " : "",
             pattern->size > 1 ? "s" : "", pattern->with_blank ? " and the blank" : "");
    TableRecipe recipe = {.key = key,
                          .title = title,
                          .size = (size_t)table_bytes(pattern),
                          .build_bytes = build_bytes(pattern),
                          .worth_storing = table_bytes(pattern) >= STORED_FROM_BYTES,
                          .build = build,
                          .context = pattern};
    return table_obtain(engine, &recipe, error);
}
