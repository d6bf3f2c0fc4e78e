/* Running microbenchmarks under Google Benchmark. */
#pragma once

#include "store/benchmarks.h"
#include "tools/bench/shim.h"
#include "tools/bench/suite.h"

/* Keeps the benchmarks whose names match the regular expression; with `-` in front of it, the others. */
bool suite_filter(Suite *suite, const char *filter, GError **error);

/* Returns a Run for each repeat of the first benchmark, then those of the second, and so on. They are measured
 * in rounds, so that a benchmark's repeats meet the machine's drift and do not all share one moment's noise. */
GArray *suite_measure(Suite *suite, int repeats, double least_seconds, GError **error);
