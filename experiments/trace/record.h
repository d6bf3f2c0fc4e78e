/* The parts of trace_search. */
#pragma once

#include "trace/trace.h"

/* What the algorithm's Tracing declares. */
TraceMethod trace_method(const Problem *problem, const Config *config);

/* f in thousandths of a Cost, under the present weight. */
static inline Cost trace_priority(const TraceMethod *method, const TraceNode *node)
{
    return method->g_weight * node->exact_g + method->h_weight * node->exact_h;
}

/* Searches, and fills in the nodes and the steps. */
bool trace_record(Trace *trace, Problem *problem, const Config *config, Limits limits, int most_steps, Run *run,
                  Error *error);

/* Adds a ranking of the nodes so far, and sets their ranks. */
void trace_rank(Trace *trace);

/* Sets each node's `move`. */
void trace_name_moves(Trace *trace, const Problem *problem);
