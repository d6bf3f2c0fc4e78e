/* What `solve` uses when it is not told. */
#include "algorithms/best_first.h"
#include "algorithms/idastar.h"
#include "domains/tiles/parts.h"

void tiles_choose(const Problem *problem, Config *config)
{
    const Tiles *tiles = tiles_of(problem);
    /* IDA* gains few nodes a pass when moves differ in cost, and a weight keeps A* small. */
    bool fits_memory = tiles->count <= 12 || tiles->heavy || config->weight > WEIGHT_ONE;
    if (!config->algorithm)
        config->algorithm = fits_memory ? &astar_algorithm : &idastar_algorithm;
    if (!config->heuristic)
        config->heuristic = &tiles_linear_conflict;
}
