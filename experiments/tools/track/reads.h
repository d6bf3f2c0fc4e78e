/* Checks, in a target's first round, on what it reads: nothing of the working tree, and something of its commit. */
#pragma once

#include "tools/track/build.h"
#include "tools/track/file_watch.h"

/* Like target_run, but notes the files that it opens, and refuses it if one is the working tree's. */
bool target_run_watched(FileWatch *watch, Target *target, ProblemLoader *loader, uint32_t instance, Run *run,
                        GError **error);
/* After a whole round: stores what each target read, and refuses the specs if none of them read anything. */
bool reads_finish(const GPtrArray *targets, Store *store, GError **error);

static inline bool reads_nothing(const Target *target)
{
    return target->answered && g_hash_table_size(target->opened) == 0;
}
