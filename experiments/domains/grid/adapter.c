#include "domains/adapter.h"
#include "domains/grid/grid.h"

static double call(PluginFunction function, const void *prepared G_GNUC_UNUSED, const Problem *problem,
                   const State *state)
{
    const Grid *grid = grid_of(problem);
    Spot spot = spot_of(state);
    sl_grid cell = {spot.x,           spot.y,
                    grid->goal.x,     grid->goal.y,
                    grid->map->width, grid->map->height,
                    grid->moves,      grid->map->terrain};
    return ((double (*)(const sl_grid *))function)(&cell);
}

static json_t *arguments(const void *prepared G_GNUC_UNUSED, const Problem *problem, const State *state)
{
    Spot spot = state ? spot_of(state) : grid_of(problem)->goal;
    return json_pack("[[ii]]", spot.x, spot.y);
}

const Adapter grid_adapter = {ADAPTER_FOR(grid, cell), .call = call, .arguments = arguments};
