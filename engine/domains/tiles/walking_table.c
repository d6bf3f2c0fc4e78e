#include "domains/tiles/walking_table.h"

#include <stdio.h>
#include <string.h>

#include "core/parallel.h"
#include "core/tables.h"

enum { STORED_FROM_BYTES = 64 << 10 };

/* How many tiles of each home line a code has, and last whether it has the blank. */
typedef struct TileCounts {
    int counts[SIDE_MAX + 1], total;
} TileCounts;

static int most_of(Axis axis, int home)
{
    return home == axis.lines ? 1 : axis.length - (home == axis.blank_line);
}

static int code_count(Axis axis)
{
    int count = 1;
    for (int home = 0; home <= axis.lines; home++)
        count *= most_of(axis, home) + 1;
    return count;
}

/* Goes on to the next code. */
static void counts_advance(Axis axis, TileCounts *tiles)
{
    for (int home = 0; home <= axis.lines; home++) {
        tiles->total++;
        if (++tiles->counts[home] <= most_of(axis, home))
            return;
        tiles->total -= tiles->counts[home];
        tiles->counts[home] = 0;
    }
}

static bool counts_hold(const TileCounts *whole, const TileCounts *part)
{
    bool holds = true;
    for (int home = 0; home <= SIDE_MAX; home++)
        holds &= part->counts[home] <= whole->counts[home];
    return holds;
}

static void list_kinds(Numbering *numbering, TileCounts *kinds)
{
    const Axis axis = numbering->axis;
    TileCounts tiles = {0};
    for (int code = 0; code <= numbering->whole; code++, counts_advance(axis, &tiles)) {
        if (tiles.total != axis.length)
            continue;
        kinds[numbering->kinds] = tiles;
        numbering->kind_codes[numbering->kinds] = (uint16_t)code;
        numbering->kind_of[code] = (uint8_t)numbering->kinds++;
    }
}

static bool build_numbering(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    Numbering *numbering = table;
    const Axis axis = numbering->axis = *(const Axis *)recipe->context;
    int unit = 1;
    for (int home = 0; home < axis.lines; unit *= most_of(axis, home++) + 1)
        numbering->units[home] = (uint16_t)unit;
    numbering->blank_unit = (uint16_t)unit;
    numbering->whole = (uint16_t)(code_count(axis) - 1);
    TileCounts kinds[LINE_KINDS_MAX], left = {0};
    list_kinds(numbering, kinds);
    /* A row ends with the number of ways in all. */
    uint32_t *row = numbering->before;
    for (int code = 0; code <= numbering->whole; code++, counts_advance(axis, &left)) {
        if (left.total % axis.length != 0)
            continue;
        numbering->choices_of[code] = (uint32_t)(row - numbering->before);
        uint32_t ways = code == 0;
        for (uint32_t kind = 0; kind < numbering->kinds; kind++) {
            *row++ = ways;
            if (counts_hold(&left, &kinds[kind]))
                ways += numbering->before[numbering->choices_of[code - numbering->kind_codes[kind]] + numbering->kinds];
        }
        *row++ = numbering->count = ways;
    }
    return true;
}

static size_t numbering_bytes(Axis axis)
{
    size_t rows = 0, kinds = 0;
    TileCounts tiles = {0};
    for (int code = code_count(axis); code > 0; code--, counts_advance(axis, &tiles)) {
        rows += tiles.total % axis.length == 0;
        kinds += tiles.total == axis.length;
    }
    return sizeof(Numbering) + rows * (kinds + 1) * sizeof(uint32_t);
}

/* One level of a breadth-first search. Threads may write the same byte at once, but only with the same value. */
typedef struct Level {
    const Numbering *numbering;
    uint8_t *distances;
    uint8_t reached;
    uint8_t homes_in[LINE_KINDS_MAX]; /* a bit for each home line that a kind of line has a tile of */
} Level;

static void read_arrangement(const Numbering *numbering, uint32_t number, uint16_t *codes)
{
    uint32_t left = numbering->whole;
    for (int line = 0; line < numbering->axis.lines - 1; line++) {
        const uint32_t *row = numbering->before + numbering->choices_of[left];
        uint32_t kind = 0;
        for (uint32_t span = numbering->kinds; span > 1; span -= span / 2)
            kind += row[kind + span / 2] <= number ? span / 2 : 0;
        number -= row[kind];
        left -= codes[line] = numbering->kind_codes[kind];
    }
    codes[numbering->axis.lines - 1] = (uint16_t)left;
}

static void reach_neighbours(const Level *level, uint32_t number)
{
    const Numbering *numbering = level->numbering;
    const Axis axis = numbering->axis;
    uint16_t codes[SIDE_MAX] = {0};
    read_arrangement(numbering, number, codes);
    uint64_t packed = 0;
    int blank = 0;
    for (int line = 0; line < axis.lines; line++) {
        packed += codes[line] * line_factor(axis, line);
        blank = codes[line] >= numbering->blank_unit ? line : blank;
    }
    for (int line = blank > 0 ? blank - 1 : 1; line <= blank + 1 && line < axis.lines; line += 2) {
        const uint64_t swap = line_factor(axis, line) - line_factor(axis, blank);
        for (unsigned homes = level->homes_in[numbering->kind_of[codes[line]]]; homes; homes &= homes - 1) {
            uint64_t after = packed + swap * (uint64_t)(numbering->blank_unit - numbering->units[__builtin_ctz(homes)]);
            uint8_t *distance = &level->distances[arrangement_number(numbering, after, axis.lines)];
            const uint8_t known = __atomic_load_n(distance, __ATOMIC_RELAXED);
            __atomic_store_n(distance, known ? known : level->reached + 1, __ATOMIC_RELAXED);
        }
    }
}

static uint64_t expand_level(void *context, size_t first, size_t end)
{
    const Level *level = context;
    uint64_t expanded = 0;
    for (const uint8_t *at = level->distances + first;
         (at = memchr(at, level->reached, (size_t)(level->distances + end - at))); at++, expanded++)
        reach_neighbours(level, (uint32_t)(at - level->distances));
    return expanded;
}

static bool build_distances(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)error;
    const Numbering *numbering = recipe->context;
    const Axis axis = numbering->axis;
    Level level = {numbering, table, .reached = 1};
    uint64_t goal = numbering->blank_unit * line_factor(axis, axis.blank_line);
    for (int home = 0; home < axis.lines; home++) {
        goal += (uint64_t)(numbering->units[home] * most_of(axis, home)) * line_factor(axis, home);
        for (uint32_t kind = 0; kind < numbering->kinds; kind++)
            if (numbering->kind_codes[kind] / numbering->units[home] % (most_of(axis, home) + 1) > 0)
                level.homes_in[kind] |= 1 << home;
    }
    level.distances[arrangement_number(numbering, goal, axis.lines)] = 1;
    for (uint64_t done = 0, more; (more = parallel_sum(engine, numbering->count, 1 << 14, expand_level, &level));
         level.reached++)
        if (done += more, engine->progress)
            engine->progress(engine, recipe->title, (double)done / numbering->count);
    return true;
}

bool walking_table_obtain(Engine *engine, Axis axis, WalkingTable *table, Error *error)
{
    char key[64], title[80];
    snprintf(title, sizeof title, "the walking distances of %d lines of %d", axis.lines, axis.length);
    snprintf(key, sizeof key, "tiles-lines-%dx%d-%d", axis.lines, axis.length, axis.blank_line);
    TableRecipe recipe = {.key = key, .title = title, .build = build_numbering, .context = &axis};
    recipe.size = numbering_bytes(axis);
    if (!(table->numbering = table_obtain(engine, &recipe, error)))
        return false;
    snprintf(key, sizeof key, "tiles-walking1-%dx%d-%d", axis.lines, axis.length, axis.blank_line);
    recipe = (TableRecipe){.key = key,
                           .title = title,
                           .size = table->numbering->count,
                           .worth_storing = table->numbering->count >= STORED_FROM_BYTES,
                           .build = build_distances,
                           .context = table->numbering};
    return (table->distances = table_obtain(engine, &recipe, error));
}
