/* The JSON that a Google Benchmark program writes with --benchmark_out. */
#pragma once

#include "store/benchmarks.h"

/* Whether the file is meant as one, by its name or its first character. */
bool is_benchmark_file(const char *path);
/* Its runs, in the file's order. It sets the source's machine, as far as the file tells; its batch, whose uuid comes
 * from the file's text; and its origin, with no revision. */
GArray *benchmark_file_read(const char *path, BenchmarkSource *source, GError **error);
