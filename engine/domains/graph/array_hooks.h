#pragma once

#include "domains/graph/graph.h"
#include "domains/places/array_search.h"

static inline const void *graph_arcs_at(const Problem *problem, uint64_t node)
{
    return graph_of(problem)->out.arcs + graph_of(problem)->out.first[node];
}

static const ArrayHooks graph_hooks = {.moves_at = graph_arcs_at};
