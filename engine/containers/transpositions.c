#include "containers/transpositions.h"

enum { FIRST_SIZE = 64 };

static bool make_buckets(Budget *budget, Transpositions *table, size_t size)
{
    TableBucket *buckets = budget_zeroed(budget, size * sizeof *buckets);
    if (buckets)
        *table = (Transpositions){.buckets = buckets, .size = size, .most = table->most};
    return buckets;
}

bool transpositions_open(Budget *budget, Transpositions *table, size_t most_entries)
{
    *table = (Transpositions){.most = most_entries / BUCKET_ENTRIES};
    size_t size = FIRST_SIZE;
    while (size > table->most)
        size /= 2;
    return make_buckets(budget, table, size);
}

static bool is_crowded(const Transpositions *table)
{
    return table->used * 2 >= table->size * BUCKET_ENTRIES;
}

/* Finds a place for a key that the table lacks. */
static TableBucket *place_for(Transpositions *table, uint64_t key, int *slot)
{
    TableBucket *bucket = transpositions_home(table, key);
    for (; bucket->count == BUCKET_ENTRIES && !is_crowded(table); bucket = transpositions_next(table, bucket))
        bucket->spilled = true;
    if (bucket->count < BUCKET_ENTRIES) {
        table->used++;
        *slot = (int)bucket->count++;
        return bucket;
    }
    int cheapest = INT32_MAX;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        int price = bucket->work[i] * BUCKET_ENTRIES + i;
        cheapest = price < cheapest ? price : cheapest;
    }
    *slot = cheapest % BUCKET_ENTRIES;
    return bucket;
}

static void fill(TableBucket *bucket, int slot, uint64_t key, ScoreRange bounds, uint64_t work)
{
    bucket->keys[slot] = key;
    bucket->lower[slot] = (int16_t)bounds.lower;
    bucket->upper[slot] = (int16_t)bounds.upper;
    bucket->work[slot] = (uint16_t)(work < UINT16_MAX ? work : UINT16_MAX);
}

static bool grow(Budget *budget, Transpositions *table)
{
    Transpositions old = *table;
    if (!make_buckets(budget, table, old.size * (old.size * 4 <= old.most ? 4 : 2)))
        return false;
    for (const TableBucket *from = old.buckets; from < old.buckets + old.size; from++)
        for (uint32_t i = 0; i < from->count; i++) {
            int slot;
            TableBucket *bucket = place_for(table, from->keys[i], &slot);
            fill(bucket, slot, from->keys[i], (ScoreRange){from->lower[i], from->upper[i]}, from->work[i]);
        }
    transpositions_release(budget, &old);
    return true;
}

bool transpositions_put(Budget *budget, Transpositions *table, uint64_t key, ScoreRange bounds, uint64_t work)
{
    if (UNLIKELY(is_crowded(table) && table->size * 2 <= table->most) && !grow(budget, table))
        return false;
    int slot;
    TableBucket *bucket = transpositions_find(table, key, &slot);
    if (!bucket)
        bucket = place_for(table, key, &slot);
    fill(bucket, slot, key, bounds, work);
    return true;
}

void transpositions_release(Budget *budget, Transpositions *table)
{
    if (table->buckets)
        budget_free(budget, table->buckets, table->size * sizeof(TableBucket));
}
