/* Measurements commit by commit, each set against its nearest measured ancestor. */
#pragma once

#include "analysis/compare.h"
#include "tools/track/git.h"

typedef struct HistoryEntry {
    Commit commit;      /* whose base is an entry */
    int unmeasured;     /* commits between it and its base; known only where something changed */
    Comparison *own;    /* of its runs with themselves, which gives each measure's value */
    Comparison *change; /* from its base; NULL without one */
} HistoryEntry;

typedef struct History {
    Arena arena;
    const char *title, *root;
    CompareRules rules;
    Measurements *measurements;
    GArray *entries;   /* each after its base */
    GPtrArray *broken; /* the titles of commits that did not build */
    GPtrArray *notes;
    bool incomplete; /* the newest commit did not build, or the measuring was stopped early */
    /* Once it is finished: */
    GPtrArray *configs;  /* the newest ConfigComparison of each configuration, with those of the newest commit first */
    GPtrArray *measures; /* the names of those that some commit gives */
} History;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(History, arena_free_owner)

/* It takes the measurements over. `root` may be NULL. */
History *history_new(const char *title, Measurements *measurements, const char *root, CompareRules rules);
/* Returns its change from the entry `base`, or NULL if that is -1. */
Comparison *history_add(History *history, Commit commit, int base);
/* Call it after the last one. It finds the steps that show only over several commits. */
void history_finish(History *history);

/* The gravest of its entries', where a failure counts only if the last one still has it. */
Verdict history_verdict(const History *history);
/* The last entry's change, or NULL. */
Comparison *history_last_change(const History *history);

static inline HistoryEntry *history_at(const History *history, int index)
{
    return &g_array_index(history->entries, HistoryEntry, index);
}

/* Two commits' rows, with the regressions that the commits between them accept. An acceptance covers all up to its own
 * commit. If others follow it, that commit's rows must show that those did not make things worse again. */
Comparison *compare_commits(Measurements *measurements, const char *root, const Commit *base, const Commit *next,
                            CompareRules rules);
