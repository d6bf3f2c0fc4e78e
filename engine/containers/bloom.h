/* A Bloom filter with three probes. It may claim to have seen a new key, never the reverse. */
#pragma once

#include "core/memory.h"

typedef struct Bloom {
    uint8_t *bytes;
    uint64_t bits; /* at most 2^32 */
} Bloom;

static inline size_t bloom_size(const Bloom *bloom)
{
    return (size_t)((bloom->bits + 7) / 8);
}

static inline bool bloom_open(Budget *budget, Bloom *bloom, uint64_t bits)
{
    bloom->bits = bits;
    return (bloom->bytes = budget_zeroed(budget, bloom_size(bloom)));
}

static inline void bloom_release(Budget *budget, Bloom *bloom)
{
    budget_free(budget, bloom->bytes, bloom_size(bloom));
    bloom->bytes = NULL;
}

/* Adds the key, and says whether it seemed to be there already. */
static inline bool bloom_add(Bloom *bloom, uint64_t hash)
{
    bool seen = true;
    for (int probe = 0; probe < 3; probe++, hash = hash_mix(hash + 1)) {
        uint64_t bit = (hash >> 32) * bloom->bits >> 32;
        seen &= bloom->bytes[bit / 8] >> bit % 8 & 1;
        bloom->bytes[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    return seen;
}
