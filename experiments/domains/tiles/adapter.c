#include "domains/adapter.h"
#include "domains/tiles/kernels.h"

static double call(PluginFunction function, const void *prepared G_GNUC_UNUSED, const Problem *problem,
                   const State *state)
{
    const Tiles *tiles = tiles_of(problem);
    sl_tiles board = {tiles->rows, tiles->columns, state->cells, tiles->goal.cells, tiles->home, tiles->move_cost};
    return ((double (*)(const sl_tiles *))function)(&board);
}

static char *constants(const Problem *problem)
{
    return g_strdup_printf("fixed.rows = %d; fixed.columns = %d;", tiles_of(problem)->rows, tiles_of(problem)->columns);
}

static json_t *arguments(const void *prepared G_GNUC_UNUSED, const Problem *problem, const State *state)
{
    const Tiles *tiles = tiles_of(problem);
    json_t *board = json_array();
    for (int i = 0; i < tiles->rows * tiles->columns; i++)
        json_array_append_new(board, json_integer(state ? state->cells[i] : tiles->goal.cells[i]));
    return json_pack("[o]", board);
}

DEFINE_IDASTAR(inlined_idastar, wide_rules, *search->estimator)

static const Kernel kernels[] = {{idastar_solve, inlined_idastar, .name = KERNEL_INLINED}, {0}};

const Adapter tiles_adapter = {ADAPTER_FOR(tiles, board), .call = call, .constants = constants, .arguments = arguments,
                               .kernels = kernels};
