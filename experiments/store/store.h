/* The database. Only the files of this folder hold SQL; see sql.h for how they run it. */
#pragma once

#include "base/failure.h"

typedef struct Store Store;

typedef enum StoreMode {
    STORE_READ,  /* it must exist, and is never changed: an older format is read from a temporary copy */
    STORE_WRITE, /* it is made, with its folder, if it is missing, and an older format is migrated */
} StoreMode;

/* A file that is not our database, or is of a newer format, is refused and left untouched. */
Store *store_open(const char *path, StoreMode mode, GError **error);
/* An empty one that has no file. */
Store *store_open_temporary(GError **error);
void store_close(Store *store);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Store, store_close)

const char *store_path(const Store *store);

/* The names of the experiments, oldest first: all of them, or just `wanted` (ended by NULL) if that is not empty.
 * The name of a spec with parts stands for them all. An unknown name is refused with the nearest one. */
GStrv store_experiments(Store *store, const char *const *wanted, GError **error);
/* The experiments named WHOLE.PART, in the order in which they last ran. */
GStrv store_parts(Store *store, const char *whole);

/* Stands for the microbenchmarks where an experiment is named. */
#define BENCHMARKS "bench"
