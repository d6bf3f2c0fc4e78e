#pragma once

#include "domains/graph/graph.h"
#include "domains/places/router.h"

static inline const void *graph_arcs_at(const Problem *problem, uint64_t node)
{
    return graph_of(problem)->out.arcs + graph_of(problem)->out.first[node];
}

static const Shortcuts graph_shortcuts = {.moves_at = graph_arcs_at};
