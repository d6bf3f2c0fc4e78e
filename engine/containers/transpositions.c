#include "containers/transpositions.h"

enum { FIRST_SIZE = 256 };

bool transpositions_open(Budget *budget, Transpositions *table, size_t most)
{
    size_t size = FIRST_SIZE;
    while (size > most && size > BUCKET_ENTRIES)
        size /= 2;
    *table = (Transpositions){.entries = budget_zeroed(budget, size * sizeof(Transposition)), .most = most};
    table->size = table->entries ? size : 0;
    return table->entries;
}

bool transpositions_grow(Budget *budget, Transpositions *table)
{
    size_t old = table->size, bytes = old * sizeof(Transposition);
    Transposition *entries = budget_resize(budget, table->entries, bytes, 2 * bytes);
    if (!entries)
        return false;
    table->entries = entries;
    table->size = 2 * old;
    /* An entry keeps its place in its bucket, in the lower half or the upper. */
    for (size_t i = 0; i < old; i++) {
        Transposition entry = entries[i];
        entries[i] = entries[old + i] = (Transposition){0};
        if (entry.key)
            transpositions_bucket(table, entry.key)[i % BUCKET_ENTRIES] = entry;
    }
    return true;
}

void transpositions_release(Budget *budget, Transpositions *table)
{
    if (table->entries)
        budget_free(budget, table->entries, table->size * sizeof(Transposition));
}
