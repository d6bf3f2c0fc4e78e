/* What a game search has proved of positions. An entry holds bounds on the true value, which are valid under any
 * window. The table grows up to a set size, and forgets nothing until that is half full; so neither the machine nor
 * the memory limit changes what it remembers. */
#pragma once

#include "core/game.h"
#include "core/memory.h"

enum { BUCKET_ENTRIES = 4 };

/* One cache line. */
typedef struct TableBucket {
    uint64_t keys[BUCKET_ENTRIES];
    int16_t lower[BUCKET_ENTRIES], upper[BUCKET_ENTRIES];
    uint16_t work[BUCKET_ENTRIES]; /* the expansions that each took; a crowded table gives up the cheapest */
    uint32_t count;
    uint32_t spilled; /* whether a key that belongs here went on to the next bucket */
} TableBucket;

typedef struct Transpositions {
    TableBucket *buckets;
    size_t size, most; /* in buckets; `size` is a power of two */
    size_t used;       /* in entries */
} Transpositions;

bool transpositions_open(Budget *budget, Transpositions *table, size_t most_entries);
/* False when there is no memory. */
bool transpositions_put(Budget *budget, Transpositions *table, uint64_t key, ScoreRange bounds, uint64_t work);
void transpositions_release(Budget *budget, Transpositions *table);

SL_INLINE TableBucket *transpositions_home(const Transpositions *table, uint64_t key)
{
    return table->buckets + (hash_mix(key) >> 32 & (table->size - 1));
}

SL_INLINE TableBucket *transpositions_next(const Transpositions *table, const TableBucket *bucket)
{
    return table->buckets + ((size_t)(bucket - table->buckets + 1) & (table->size - 1));
}

/* The key's bucket and *slot there, or NULL. */
SL_INLINE TableBucket *transpositions_find(const Transpositions *table, uint64_t key, int *slot)
{
    for (TableBucket *bucket = transpositions_home(table, key);; bucket = transpositions_next(table, bucket)) {
        unsigned matches = 0;
        for (int i = 0; i < BUCKET_ENTRIES; i++)
            matches |= (unsigned)(bucket->keys[i] == key) << i;
        if (matches) {
            *slot = __builtin_ctz(matches);
            return bucket;
        }
        if (!bucket->spilled)
            return NULL;
    }
}
