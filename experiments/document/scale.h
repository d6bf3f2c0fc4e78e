/* The range and ticks of a chart's axis. */
#pragma once

#include "document/chart.h"

typedef struct Tick {
    double at;
    const char *label; /* NULL on a minor tick */
} Tick;

typedef struct Scale {
    Arena *arena; /* owns the ticks */
    double from, to;
    double zero, edge; /* where zeros on a logarithmic axis, and points beyond any, are drawn */
    bool log;
    bool powers; /* its labels are in gnuplot's markup: 10^{6} */
    GArray *ticks;
} Scale;

Scale scale_of(Arena *arena, const Chart *chart, const ChartAxis *axis);
