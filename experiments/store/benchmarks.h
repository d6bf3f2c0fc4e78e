/* Storing microbenchmarks: searchlab's own, and users' in Google Benchmark's JSON.
 *
 * A repetition is a Run whose `instance` is the benchmark's name. Of its other members, the key's repeat, started_at,
 * status, message, iterations, seconds, cpu_seconds, metrics (the counters), instruction_counter, items, repetitions
 * and cv are kept. */
#pragma once

#include "store/rows.h"

#define BENCHMARK_SKIPPED SL_NOT_FOUND /* the status of one that skipped itself; one with an error has SL_CRASHED */

/* Whether its name says that its time is by the clock, and not the processor's. */
static inline bool is_timed_by_clock(const char *name)
{
    return strstr(name, "/real_time") || strstr(name, "/manual_time");
}

typedef struct BenchmarkSource {
    Batch batch;
    Origin origin;
    const char *experiment, *gate, *label; /* the first two of the spec that names them; any may be NULL */
    Machine machine;                       /* the batch's, if they come from a file */
} BenchmarkSource;

bool store_add_benchmarks(Store *store, const BenchmarkSource *source, const GArray *runs, GError **error);
/* Gives the stored benchmarks of a program the gate that their spec has now. */
bool store_renew_gate(Store *store, const BenchmarkSource *source, GError **error);
