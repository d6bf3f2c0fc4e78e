/* The straight line at the least cost per length of any edge, so costs may be in any unit, travel times included. */
#include <math.h>

#include "core/tables.h"
#include "domains/graph/array_hooks.h"
#include "domains/graph/parts.h"

static inline double distance(Point a, Point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* Costs are whole, so rounding up keeps it consistent. */
static inline Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    const Point *points = graph_of(problem)->network->points;
    const Places *places = places_of(problem);
    double nearest = distance(points[node_of(state)], points[places->goal]);
    for (uint32_t i = 0; UNLIKELY(i < places->others.count); i++) {
        const double other = distance(points[node_of(state)], points[places->others.places[i]]);
        nearest = other < nearest ? other : nearest;
    }
    const double cost = *(const double *)heuristic_data * nearest;
    if (cost >= (double)COST_MAX)
        return COST_MAX;
    return (Cost)cost + ((double)(Cost)cost < cost);
}

static double least_rate(const Network *network, double margin)
{
    double least = INFINITY;
    for (const Arc *edge = network->edges; edge < network->edges + network->edge_count; edge++) {
        double length = distance(network->points[edge->from], network->points[edge->to]);
        if (length > 0)
            least = fmin(least, fmax((double)edge->cost - margin, 0) / length);
    }
    return isinf(least) ? 0 : least;
}

/* Each edge is taken as cheaper by more than the rounding errors of two estimates could add up to. */
static bool build(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    const Network *network = recipe->context;
    double radius = 0;
    for (uint32_t node = 0; node < network->count; node++)
        radius = fmax(radius, distance(network->points[0], network->points[node]));
    double greatest_estimate = fmin(2 * radius * least_rate(network, 0), (double)COST_MAX);
    *(double *)table = least_rate(network, (greatest_estimate + (double)network->longest) * 0x1p-48);
    return true;
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    (void)config;
    TableKey key = places_table_key(problem->model, "rate", 0, 0);
    TableRecipe recipe = {.key = key.text,
                          .title = "the least cost per length",
                          .size = sizeof(double),
                          .build = build,
                          .context = graph_of(problem)->network};
    return table_obtain(problem->pool.engine, &recipe, error);
}

static bool check(const Problem *problem, const Config *config, Error *error)
{
    (void)config;
    const Network *network = graph_of(problem)->network;
    return graph_require(network, network->points, network->lacks_point, graph_euclidean.name,
                         &graph_coordinates_option, error);
}

static const Estimator estimator = {.estimate = estimate, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(graph_rules, estimator, graph_hooks)

const Heuristic graph_euclidean = {.name = "euclidean",
                                   .help =
                                       N_("the straight line to the goal, at the least cost per length of any edge"),
                                   .estimator = &estimator,
                                   .quality = QUALITY_CONSISTENT,
                                   .check = check,
                                   .prepare = prepare,
                                   .kernels = ARRAY_KERNELS};
