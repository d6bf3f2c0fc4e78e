/* Runs and microbenchmarks in one form, for comparing them. Instances' names and the texts of Conditions are interned,
 * so equal ones are the same pointer, even from different databases. */
#pragma once

#include "base/arena.h"
#include "model/gate.h"
#include "store/benchmarks.h"

/* What the rows of one configuration in one batch share. A benchmark counts as a configuration with one instance. */
struct Conditions {
    int64_t config_id; /* negative for a benchmark */
    int position;
    const char *experiment; /* NULL for a benchmark that no spec names */
    const char *domain;     /* NULL for a benchmark */
    const char *config, *options;
    const Gate *gate;
    bool game, threaded;
    bool in_engine;   /* it is no outside program, so it counts its own bytes */
    bool engine_only; /* no code of the user's ran */
    const char *batch, *machine, *cpu, *revision, *build, *compiler, *flags;
    bool dirty;
    const char *files; /* a hash of all that it read of its commit; NULL unless `track` saw that */
    int jobs;
    double time_limit, memory_limit, node_limit; /* INFINITY for none */
};

static inline bool is_benchmark(const Conditions *conditions)
{
    return !conditions->domain;
}

/* "experiment: configuration", interned. */
const char *full_config_name(const char *experiment, const char *config);

typedef struct Measurements {
    Arena arena;
    GArray *rows; /* of Run, without their solutions; a key has the instance's position, but no configuration */
    GHashTable *by_commit; /* see measurements_of */
} Measurements;

/* With no label, revision or `every_commit`, the current rows. */
typedef struct Choice {
    const char *label;
    const char *revision; /* in full, or several; rows of code that differed from them are left out */
    bool every_commit;
    const char *experiment; /* NULL: all */
    const char *identities; /* unless NULL, only the configurations and benchmark programs that it lists */
} Choice;

Measurements *store_measurements(Store *store, const Choice *choice, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Measurements, arena_free_owner)

/* The rows of one commit, or with `dirty` of edits to it. The first call takes all the rows out of `rows`. */
GArray *measurements_of(Measurements *measurements, const char *revision, bool dirty);
