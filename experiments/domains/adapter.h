/* What turns a domain's states into the arguments of users' heuristics: the structs of searchlab/heuristic.h, or
 * Python's values. One file for each domain. */
#pragma once

#include "core/config.h"

#include <glib.h>
#include <jansson.h>
#include <searchlab/heuristic.h>

typedef void (*PluginFunction)(void);

typedef struct Adapter {
    const char *domain, *function, *signature;
    /* Optional: what `call` needs besides, from the problem's pool. NULL when there is no memory. */
    const void *(*prepare)(Problem *problem);
    double (*call)(PluginFunction function, const void *prepared, const Problem *problem, const State *state);
    /* Optional: C that sets fields of `fixed`, the argument, to the constants that they are in this problem. */
    char *(*constants)(const Problem *problem);
    /* The first arguments of a Python `estimate`, as an array; or NULL for a state whose estimate is 0. Without a
     * state, the last argument, which is the same throughout the problem: one for each goal, of which the least
     * estimate counts. */
    json_t *(*arguments)(const void *prepared, const Problem *problem, const State *state);
    const Kernel *kernels; /* optional: searches with the domain's rules inlined, for any Estimator */
} Adapter;

extern const Adapter tiles_adapter, tsp_adapter, grid_adapter, graph_adapter;

#define ADAPTER_FOR(name, parameter)                                                                                   \
    .domain = #name, .function = "sl_" #name "_estimate",                                                              \
    .signature = "double sl_" #name "_estimate(const sl_" #name " *" #parameter ")"
