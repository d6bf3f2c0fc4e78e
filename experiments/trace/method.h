/* How each algorithm orders OPEN, and what its events mean. */
#pragma once

#include "trace/trace.h"

TraceMethod trace_method(const Problem *problem, const Config *config);

/* Sets Trace.by_rank and every rank. */
void trace_rank(Trace *trace);
