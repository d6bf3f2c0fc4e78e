/* Distances in the graph that is left when each region is merged into one node. Merging only shortens paths.
 * The cheapest edges are merged first, so that little of a path's cost is lost. */
#include <stdlib.h>

#include "core/tables.h"
#include "domains/graph/array_hooks.h"
#include "domains/graph/parts.h"

static const Option regions_option = {.name = "regions",
                                      .type = OPTION_INTEGER,
                                      .default_value = "1024",
                                      .min = 1,
                                      .max = 8192,
                                      .help = N_("how many regions, but no more than half the nodes")};

/* The table is the distances between regions, and then each node's region. */
typedef struct Abstraction {
    const Graph *graph;
    uint32_t count;
    const uint32_t *regions;
    const Cost *to_goal; /* by region */
} Abstraction;

static inline Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    (void)problem;
    const Abstraction *abstraction = (const Abstraction *)heuristic_data;
    return abstraction->to_goal[abstraction->regions[node_of(state)]];
}

static int by_cost(const void *first, const void *second)
{
    const Arc *a = first, *b = second;
    if (a->cost != b->cost)
        return a->cost < b->cost ? -1 : 1;
    return a->from != b->from ? (a->from < b->from ? -1 : 1) : (a->to > b->to) - (a->to < b->to);
}

/* Regions grow evenly, under a limit on their size that rises. Parts that no edge joins may share the last number. */
static void form_regions(Groups *groups, uint32_t nodes, const Arc *sorted, uint32_t count, uint32_t wanted,
                         uint32_t *regions)
{
    uint32_t left = nodes;
    for (uint32_t most = nodes / wanted; left > wanted && most < 2 * nodes; most += most / 2 + 1)
        for (uint32_t i = 0; i < count && left > wanted; i++)
            left -= groups_join(groups, sorted[i].from, sorted[i].to, most);
    for (uint32_t node = 0, next = 0; node < nodes; node++)
        if (groups->leaders[node] == node)
            regions[node] = next + 1 < wanted ? next++ : next;
    for (uint32_t node = 0; node < nodes; node++)
        regions[node] = regions[groups_leader(groups, node)];
}

static bool merge(const Abstraction *abstraction, Pool *work, Cost *table, Error *error)
{
    const Graph *graph = abstraction->graph;
    uint32_t nodes = graph->places.count, count = graph->out.first[nodes], wanted = abstraction->count;
    uint32_t *regions = (uint32_t *)(table + (size_t)wanted * wanted);
    Arc *arcs = pool_take(work, count, sizeof *arcs);
    Groups groups;
    if (!arcs || !groups_open(&groups, work, nodes))
        return fail_memory(error);
    memcpy(arcs, graph->out.arcs, count * sizeof *arcs);
    qsort(arcs, count, sizeof *arcs, by_cost);
    form_regions(&groups, nodes, arcs, count, wanted, regions);
    for (uint32_t i = 0; i < count; i++)
        arcs[i] = (Arc){arcs[i].cost, regions[arcs[i].from], regions[arcs[i].to]};
    return graph_all_distances(work, wanted, arcs, count, table, error);
}

static bool build(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    Pool work = {.engine = engine};
    bool built = merge(recipe->context, &work, table, error);
    pool_release(&work);
    return built;
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    const Graph *graph = graph_of(problem);
    Abstraction *abstraction = pool_take(&problem->pool, 1, sizeof *abstraction);
    if (!abstraction) {
        fail_memory(error);
        return NULL;
    }
    size_t nodes = graph->places.count, count = (size_t)setting_number(&config->options, &regions_option);
    count = count < (nodes + 1) / 2 ? count : (nodes + 1) / 2;
    *abstraction = (Abstraction){.graph = graph, .count = (uint32_t)count};
    TableKey key = places_table_key(problem->model, "regions-1", graph_variant(graph), (int)count);
    TableRecipe recipe = {.key = key.text,
                          .title = "the distances between regions",
                          .size = count * count * sizeof(Cost) + nodes * sizeof(uint32_t),
                          .worth_storing = nodes >= STORED_FROM_PLACES,
                          .build = build,
                          .context = abstraction};
    const Cost *table = table_obtain(problem->pool.engine, &recipe, error);
    if (!table)
        return NULL;
    abstraction->regions = (const uint32_t *)(table + count * count);
    abstraction->to_goal = graph_nearest_goal(problem, table, abstraction->count, abstraction->regions, NULL, error);
    return abstraction->to_goal ? (const HeuristicData *)abstraction : NULL;
}

static const Estimator estimator = {.estimate = estimate, .zero_at_goal = true};
DEFINE_ARRAY_SEARCH(graph_rules, estimator, graph_hooks)

const Heuristic graph_abstraction = {.name = "abstraction",
                                     .help = N_("the distance when each region of nodes is merged into one"),
                                     .options = (const Option *const[]){&regions_option, NULL},
                                     .estimator = &estimator,
                                     .quality = QUALITY_CONSISTENT,
                                     .prepare = prepare,
                                     .kernels = ARRAY_KERNELS};
