/* What jump point search works out once for each map. */
#include "core/tables.h"
#include "domains/grid/scan.h"

static size_t bitmap_bytes(const GridMap *map)
{
    return map->cells / 8 + sizeof(uint64_t);
}

static bool build_lines(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    const GridMap *map = ((const Grid *)recipe->context)->map;
    for (Move move = 0; move < STRAIGHT_MOVES; move++) {
        uint8_t *turns = (uint8_t *)table + 2 * (size_t)move * bitmap_bytes(map), *stops = turns + bitmap_bytes(map);
        for (int32_t y = 0, cell = 0; y < map->height; y++)
            for (int32_t x = 0; x < map->width; x++, cell++) {
                const uint32_t index = line_index(map, move, x, y);
                const bool open = map->exits[cell] >> move & 1;
                const bool turn = open && forced_sides(map, (uint32_t)(cell + cell_step(map, move)), move);
                turns[index / 8] |= (uint8_t)(turn << index % 8);
                stops[index / 8] |= (uint8_t)((turn || !open) << index % 8);
            }
    }
    return true;
}

/* Walks a diagonal back from the wall, and puts its jumps before `first`, so that the nearest come first. Returns the
 * new `first`. With no `cells` it writes nothing. */
static uint32_t list_diagonal(const Grid *grid, uint32_t cell, Move move, CellJumps *cells, Move *jumps, uint32_t first)
{
    const uint32_t end = first;
    const Move parts[] = {level_part(move), vertical_part(move)};
    for (int32_t steps = 0;; steps++, cell -= (uint32_t)cell_step(grid->map, move)) {
        if (cells)
            cells[cell].diagonals[move - STRAIGHT_MOVES] = (Diagonal){first, (uint16_t)(end - first), (uint16_t)steps};
        if (!(grid->map->exits[cell] >> (move ^ 1) & 1))
            return first;
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const unsigned sight = scan_from(grid, grid_position(grid, cell), parts[i]);
            first -= sight % 2;
            if (cells && sight % 2)
                jumps[first] =
                    jump_packed((Jump){move, parts[i], 0, (int32_t)sight / 2}) - (steps << JUMP_DIAGONAL_STEPS);
        }
    }
}

/* Returns how many jumps there are, which `count` must be if they are written. */
static uint32_t list_diagonals(const Grid *grid, CellJumps *cells, Move *jumps, uint32_t count)
{
    uint32_t first = count;
    for (Move move = STRAIGHT_MOVES; move < GRID_MOVES; move++)
        for (uint32_t cell = 0; cell < grid->map->cells; cell++)
            if (!(grid->map->exits[cell] >> move & 1))
                first = list_diagonal(grid, cell, move, cells, jumps, first);
    return count - first;
}

static bool count_jumps(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    *(uint32_t *)table = list_diagonals(recipe->context, NULL, NULL, 0);
    return true;
}

static bool build_tables(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    const Grid *grid = recipe->context;
    const GridMap *map = grid->map;
    CellJumps *cells = table;
    for (uint32_t cell = 0; cell < map->cells; cell++) {
        cells[cell].moves[0] = map->exits[cell];
        for (Move move = 0; move < STRAIGHT_MOVES; move++) {
            cells[cell].sights[move] = (Sight)scan_from(grid, grid_position(grid, cell), move);
            if (map->exits[cell] >> (move ^ 1) & 1)
                cells[cell].moves[move + 1] = (uint8_t)jumps_moves(map, cell, move);
        }
    }
    const size_t count = (recipe->size - map->cells * sizeof *cells) / sizeof(Move) - JUMPS_AT_ONCE;
    list_diagonals(grid, cells, (Move *)(cells + map->cells), (uint32_t)count);
    return true;
}

static const void *obtain(const Grid *grid, const char *kind, TableRecipe recipe, Error *error)
{
    const TableKey key = places_table_key(&grid->map->base, kind, 0, 0);
    recipe.key = key.text;
    recipe.title = "the map's jump points";
    recipe.context = grid;
    return table_obtain(grid->places.base.pool.engine, &recipe, error);
}

static bool obtain_tables(Grid *grid, Error *error)
{
    const uint32_t cells = grid->map->cells;
    const bool stored = cells >= STORED_FROM_PLACES;
    const uint32_t *count =
        obtain(grid, "jump-count-1",
               (TableRecipe){.size = sizeof *count, .worth_storing = stored, .build = count_jumps}, error);
    if (!count)
        return false;
    const size_t size = cells * sizeof(CellJumps) + (*count + (size_t)JUMPS_AT_ONCE) * sizeof(Move);
    const CellJumps *table =
        obtain(grid, "jumps-1", (TableRecipe){.size = size, .worth_storing = stored, .build = build_tables}, error);
    if (table)
        grid->jumps->tables = (JumpTables){table, (const Move *)(table + cells)};
    return table;
}

bool jumps_prepare(Grid *grid, bool with_tables, Error *error)
{
    const GridMap *map = grid->map;
    const size_t bytes = bitmap_bytes(map);
    const uint8_t *bits =
        obtain(grid, "lines", (TableRecipe){.size = 2 * bytes * STRAIGHT_MOVES, .build = build_lines}, error);
    if (!bits)
        return false;
    /* Each cell of the two diagonals through a cell can give two jumps. */
    const size_t most = 4 * (size_t)(map->width < map->height ? map->width : map->height) + STRAIGHT_MOVES;
    if (!(grid->jumps = pool_take(&grid->places.base.pool, 1, sizeof(Jumps) + (most + JUMPS_AT_ONCE) * sizeof(Move))))
        return fail_memory(error);
    for (Move move = 0; move < STRAIGHT_MOVES; move++, bits += 2 * bytes)
        grid->jumps->lines[move] = (Lines){bits, bits + bytes};
    return !with_tables || obtain_tables(grid, error);
}
