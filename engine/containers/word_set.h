/* A closed set in which a state and its note are one word: a key in the top 60 bits, over a note that is not 0.
 * Open addressing. It doubles in place, so that it never holds two tables. Zeroed is empty, and has no room. */
#pragma once

#include "core/memory.h"

enum { WORD_NOTE_BITS = 4 };

typedef struct WordSet {
    uint64_t *slots;
    size_t capacity, room; /* `room` more words fit before it must grow */
    int shift;
} WordSet;

/* After a failure the set can only be released. */
bool word_set_grow(Budget *budget, WordSet *set);
void word_set_release(Budget *budget, WordSet *set);

SL_INLINE size_t word_set_home(const WordSet *set, uint64_t word)
{
    return hash_mix(word >> WORD_NOTE_BITS) >> set->shift;
}

SL_INLINE void word_set_prefetch(const WordSet *set, uint64_t word)
{
    __builtin_prefetch(set->slots + word_set_home(set, word));
}

/* The slot of the word with this key, or the empty one where it belongs. Whoever fills that lowers `room`. */
SL_INLINE uint64_t *word_set_find(const WordSet *set, uint64_t word)
{
    size_t at = word_set_home(set, word);
    while (set->slots[at] != 0 && (set->slots[at] ^ word) >> WORD_NOTE_BITS != 0)
        at = (at + 1) & (set->capacity - 1);
    return set->slots + at;
}
