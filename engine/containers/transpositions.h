/* What a game search has proved of positions. An entry holds bounds on the true value, which are valid under any
 * window. The table grows with the search up to a set size, so neither the machine nor the memory limit changes what
 * it remembers. */
#pragma once

#include "core/game.h"
#include "core/memory.h"

typedef struct Transposition {
    uint64_t key; /* 0: empty */
    int16_t lower, upper;
    int8_t move;   /* the best or refuting move, or NO_MOVE */
    uint16_t work; /* nodes that it took; a full bucket gives up its cheapest entry */
} Transposition;

enum { BUCKET_ENTRIES = 4 };

typedef struct Transpositions {
    Transposition *entries;
    size_t size, most, used; /* in entries; `size` is a power of two */
} Transpositions;

bool transpositions_open(Budget *budget, Transpositions *table, size_t most);
bool transpositions_grow(Budget *budget, Transpositions *table);
void transpositions_release(Budget *budget, Transpositions *table);

SL_INLINE Transposition *transpositions_bucket(const Transpositions *table, uint64_t key)
{
    return table->entries + ((hash_mix(key) >> 32) * BUCKET_ENTRIES & (table->size - 1));
}

SL_INLINE const Transposition *transpositions_find(const Transpositions *table, uint64_t key)
{
    const Transposition *bucket = transpositions_bucket(table, key), *found = NULL;
    for (int i = 0; i < BUCKET_ENTRIES; i++)
        found = bucket[i].key == key ? &bucket[i] : found;
    return found;
}

/* The entry's work is not 0. False when there is no memory. */
SL_INLINE bool transpositions_put(Budget *budget, Transpositions *table, Transposition entry)
{
    if (UNLIKELY(table->used * 2 > table->size && table->size * 2 <= table->most) &&
        !transpositions_grow(budget, table))
        return false;
    Transposition *bucket = transpositions_bucket(table, entry.key);
    unsigned cheapest = UINT32_MAX;
    for (unsigned i = 0; i < BUCKET_ENTRIES; i++) {
        unsigned price = (bucket[i].key != entry.key) * (bucket[i].work + 1U) * BUCKET_ENTRIES + i;
        cheapest = price < cheapest ? price : cheapest;
    }
    Transposition *slot = &bucket[cheapest % BUCKET_ENTRIES];
    table->used += slot->key == 0;
    *slot = entry;
    return true;
}
