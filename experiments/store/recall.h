/* One stored run, with all that it takes to make it again. */
#pragma once

#include "base/json.h"
#include "store/store.h"

/* An object of the columns domain, problem, domain_options, algorithm, heuristic, weight, options, status, time_limit,
 * memory_limit and node_limit; with `spec`, as the user named it, and whether it had the `default_memory`. */
json_t *store_recall(Store *store, int64_t run_id, GError **error);

/* The text behind a `problem` of the form stored:HASH. */
char *store_problem_text(Store *store, const char *reference, GError **error);

/* The whole text of the problem that it ran. */
char *recalled_problem(Store *store, const json_t *run, GError **error);

/* The shell line that repeats it: a `solve` command, or an outside solver's own. */
char *recalled_command(Store *store, json_t *run, GError **error);

/* As a PROBLEM, this and a run's id stand for the run's. */
#define RUN_PREFIX "run:"
