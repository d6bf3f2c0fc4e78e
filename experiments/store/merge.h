/* Adding one database's rows to another. */
#pragma once

#include "store/store.h"

enum { MERGE_EXAMPLES = 5 };

typedef struct Merged {
    int64_t added, present; /* rows of runs and of benchmarks */
    /* Runs that ended by themselves in both databases, with other results. Both rows are kept; the newer is current. */
    int64_t conflicts;
    GPtrArray *notes; /* of text: the first conflicts, and each experiment whose plans differ */
} Merged;

void merged_clear(Merged *merged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merged, merged_clear)

/* All or nothing, and doing it again adds nothing. The other file is not changed. Of an experiment's two latest plans,
 * the one used last becomes the latest. */
bool store_merge(Store *store, const char *path, Merged *merged, GError **error);
