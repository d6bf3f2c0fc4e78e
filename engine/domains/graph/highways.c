/* A tempting mistake: the distance over highways alone. A few nodes are interchanges, and a highway is the best route
 * between two whose surroundings touch. A trip goes to the nearest interchange, along highways to the one nearest the
 * goal, and on from there. That is a real route with most roads dropped, so it is too long, not too short. */
#include "core/tables.h"
#include "domains/graph/array_hooks.h"
#include "domains/graph/parts.h"

enum { INTERCHANGES_MAX = 1024 };

/* For each node, the way to or from its nearest interchange. */
typedef struct Access {
    Cost *costs;
    uint32_t *interchanges;
} Access;

typedef struct Highways {
    const Graph *graph;
    uint32_t count;
    Cost *between;
    Access on, off;
    const Cost *to_goal; /* by interchange */
} Highways;

static inline Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    const Highways *highways = (const Highways *)heuristic_data;
    uint32_t node = node_of(state);
    Cost cost = highways->on.costs[node] + highways->to_goal[highways->on.interchanges[node]];
    return places_is_goal(places_of(problem), node) ? 0 : cost < COST_MAX ? cost : COST_MAX;
}

static size_t table_size(const Highways *highways)
{
    return (size_t)highways->count * highways->count * sizeof(Cost) +
           2 * (size_t)highways->graph->places.count * (sizeof(Cost) + sizeof(uint32_t));
}

static void lay_out(Highways *highways, void *table)
{
    size_t nodes = highways->graph->places.count;
    highways->between = table;
    Cost *costs = highways->between + (size_t)highways->count * highways->count;
    uint32_t *interchanges = (uint32_t *)(costs + 2 * nodes);
    highways->on = (Access){costs, interchanges};
    highways->off = (Access){costs + nodes, interchanges + nodes};
}

/* There is one interchange, at a scattered place, in each stretch of the nodes' numbers. */
static bool find_access(const Highways *highways, const Rules *rules, Access access, Error *error)
{
    const Places *places = &highways->graph->places;
    for (uint32_t node = 0; node < places->count; node++)
        access.costs[node] = UNREACHED;
    uint32_t stretch = places->count / highways->count;
    for (uint32_t i = 0; i < highways->count; i++) {
        uint32_t node = i * stretch + (uint32_t)((hash_mix(i) >> 32) * stretch >> 32);
        access.costs[node] = 0;
        access.interchanges[node] = i;
    }
    return places_spread(places, rules, access.costs, access.interchanges, error);
}

static bool join_interchanges(const Highways *highways, Pool *work, Error *error)
{
    const Arcs *out = &highways->graph->out;
    uint32_t total = out->first[highways->graph->places.count], count = 0;
    Arc *roads = pool_take(work, total, sizeof *roads);
    if (!roads)
        return fail_memory(error);
    for (const Arc *arc = out->arcs; arc < out->arcs + total; arc++) {
        Cost before = highways->off.costs[arc->from], after = highways->on.costs[arc->to];
        if (before != UNREACHED && after != UNREACHED)
            roads[count++] = (Arc){before + arc->cost + after, highways->off.interchanges[arc->from],
                                   highways->on.interchanges[arc->to]};
    }
    return graph_all_distances(work, highways->count, roads, count, highways->between, error);
}

static bool build(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    Highways highways = *(const Highways *)recipe->context;
    const Places *places = &highways.graph->places;
    lay_out(&highways, table);
    Pool work = {.engine = engine};
    bool built = find_access(&highways, places->backward, highways.on, error) &&
                 find_access(&highways, places->base.rules, highways.off, error) &&
                 join_interchanges(&highways, &work, error);
    pool_release(&work);
    places_cap(highways.on.costs, places->count);
    places_cap(highways.off.costs, places->count);
    return built;
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    (void)config;
    const Graph *graph = graph_of(problem);
    Highways *highways = pool_take(&problem->pool, 1, sizeof *highways);
    if (!highways) {
        fail_memory(error);
        return NULL;
    }
    highways->graph = graph;
    while (highways->count < INTERCHANGES_MAX && (highways->count + 1) * (highways->count + 1) <= graph->places.count)
        highways->count++;
    TableKey key = places_table_key(problem->model, "highways-1", graph_variant(graph), 0);
    TableRecipe recipe = {.key = key.text,
                          .title = "the distances over highways",
                          .size = table_size(highways),
                          .worth_storing = graph->places.count >= STORED_FROM_PLACES,
                          .build = build,
                          .context = highways};
    const void *table = table_obtain(problem->pool.engine, &recipe, error);
    if (!table)
        return NULL;
    lay_out(highways, (void *)table);
    highways->to_goal = graph_nearest_goal(problem, highways->between, highways->count, highways->off.interchanges,
                                           highways->off.costs, error);
    return highways->to_goal ? (const HeuristicData *)highways : NULL;
}

static const Estimator estimator = {.estimate = estimate, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(graph_rules, estimator, graph_hooks)

const Heuristic graph_highways = {.name = "highways",
                                  .help = N_("the distance over a sparse net of highways alone; it overestimates"),
                                  .estimator = &estimator,
                                  .quality = QUALITY_OVERESTIMATES,
                                  .prepare = prepare,
                                  .kernels = ARRAY_KERNELS};
