/* A heuristic for sliding tiles: a tile outside its row must move at least once, and so must one outside its column. */
#include <searchlab/heuristic.h>

SL_CONSISTENT;

double sl_tiles_estimate(const sl_tiles *board)
{
    int sum = 0, columns = board->columns;
    for (int cell = 0; cell < board->rows * columns; cell++) {
        int tile = board->tile[cell], home = board->home[tile];
        if (tile != 0)
            sum += board->cost[tile] * ((cell / columns != home / columns) + (cell % columns != home % columns));
    }
    return sum;
}
