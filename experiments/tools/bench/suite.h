/* The microbenchmarks. They are made from the engine's tables, so a new domain, heuristic, algorithm or kind of open
 * list gets its own without a change here. */
#pragma once

#include "base/arena.h"
#include "base/each.h"
#include "core/solve.h"

/* A problem to measure on. */
typedef struct Subject {
    const char *name;
    const Domain *domain;
    Model *model;
    Settings settings;
} Subject;

typedef struct Benchmark Benchmark;
struct Benchmark {
    char *name;
    const char *unit; /* what `items` counts */
    /* Optional, and not timed. */
    bool (*prepare)(Benchmark *benchmark);
    /* One iteration, which sets `items`. Both fill `error` when they fail. */
    bool (*run)(Benchmark *benchmark);

    Engine *engine;
    const Subject *subject;
    Config config;
    int variant;

    Problem *problem;
    const HeuristicData *heuristic_data;
    Pool pool;
    void *prepared;

    int64_t items;
    uint64_t checksum; /* of what an iteration worked out, so that the compiler cannot drop the work */
    Error error;
};

typedef struct Suite {
    Arena arena;
    Engine *engine;
    GPtrArray *subjects, *benchmarks;
} Suite;

/* Quick: it builds no table. */
Suite *suite_make(Engine *engine, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Suite, arena_free_owner)

/* For the files that hold the benchmarks. suite_add takes over the name. */
void suite_add(Suite *suite, Benchmark benchmark);
/* Finds the domain's subjects, and adds the benchmarks of its states. */
bool add_domain_benchmarks(Suite *suite, const Domain *domain, Error *error);
void add_state_benchmarks(Suite *suite, const Domain *domain);
void add_container_benchmarks(Suite *suite);
void add_solve_benchmarks(Suite *suite);

/* The domain's largest subject on which the configuration runs, or NULL. The domain fills in what is NULL of it. */
const Subject *suite_subject_for(const Suite *suite, Config *config);
/* Sets Benchmark.problem. */
bool benchmark_make_problem(Benchmark *benchmark);
/* The same numbers on every machine. */
uint32_t scattered_below(uint64_t *counter, uint32_t bound);
