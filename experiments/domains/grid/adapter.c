#include "domains/adapter.h"
#include "domains/grid/grid.h"

static double call(PluginFunction function, const void *prepared G_GNUC_UNUSED, const Problem *problem,
                   const State *state)
{
    const Grid *grid = grid_of(problem);
    Position position = position_of(state);
    sl_grid cell = {position.x,       position.y,        grid->goal.x, grid->goal.y,
                    grid->map->width, grid->map->height, grid->moves,  grid->map->terrain};
    return ((double (*)(const sl_grid *))function)(&cell);
}

static json_t *arguments(const void *prepared G_GNUC_UNUSED, const Problem *problem, const State *state)
{
    Position position = state ? position_of(state) : grid_of(problem)->goal;
    return json_pack("[[ii]]", position.x, position.y);
}

const Adapter grid_adapter = {ADAPTER_FOR(grid, cell), .call = call, .arguments = arguments};
