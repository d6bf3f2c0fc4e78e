#include <math.h>

#include "domains/adapter.h"
#include "domains/graph/graph.h"

static Point point_of(const Network *network, uint32_t node)
{
    return network->points ? (Point){network->points[node].x / 1e6, network->points[node].y / 1e6} : (Point){NAN, NAN};
}

static double call_for(PluginFunction function, const Problem *problem, uint32_t here, uint32_t goal)
{
    const Network *network = graph_of(problem)->network;
    NumberText rooms[2];
    Point from = point_of(network, here), to = point_of(network, goal);
    bool listed = network->estimates && network->estimates[here] >= 0;
    sl_graph node = {network_name(network, here, &rooms[0]),
                     network_name(network, goal, &rooms[1]),
                     from.x,
                     from.y,
                     to.x,
                     to.y,
                     listed ? cost_value(problem, network->estimates[here]) : NAN};
    return ((double (*)(const sl_graph *))function)(&node);
}

static json_t *arguments(const void *prepared G_GNUC_UNUSED, const Problem *problem, const State *state)
{
    json_t *names = json_array();
    for (uint32_t i = 0; i <= (state ? 0 : places_of(problem)->others.count); i++) {
        uint32_t node = state ? node_of(state) : places_goal(places_of(problem), i);
        json_array_append_new(names, json_string(network_name(graph_of(problem)->network, node, &(NumberText){0})));
    }
    return names;
}

/* With several goals the least estimate counts, unless one is no number: that is reported. */
static double call(PluginFunction function, const void *prepared G_GNUC_UNUSED, const Problem *problem,
                   const State *state)
{
    const Places *places = places_of(problem);
    double least = INFINITY;
    for (uint32_t i = 0; i <= places->others.count && !isnan(least); i++) {
        double estimate = call_for(function, problem, node_of(state), places_goal(places, i));
        least = estimate >= least ? least : estimate;
    }
    return least;
}

const Adapter graph_adapter = {ADAPTER_FOR(graph, node), .call = call, .arguments = arguments};
