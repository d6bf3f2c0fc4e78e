/* What `compare`, `history` and `track` look up and note besides runs. */
#pragma once

#include "store/store.h"

GStrv store_labels(Store *store, GError **error);
/* The experiments that have runs or benchmarks, with BENCHMARKS among them; or just `wanted`, unless that is NULL. */
GStrv store_measured_experiments(Store *store, const char *wanted, GError **error);
/* Those that have rows, in the order of their first. `dirty` asks for those whose code differed from the commit. */
GStrv store_revisions(Store *store, const char *experiment, bool dirty, GError **error);

bool store_note_broken(Store *store, const char *revision, const char *command, const char *message, GError **error);
/* Those that `track` could not build, and that have no rows. */
GStrv store_broken_revisions(Store *store, GError **error);

/* It uses the table `opened_files`; see schema.sql. */
bool store_note_opened_files(Store *store, const char *identity, const char *name, const char *digest, GError **error);
