#include "containers/buckets.h"

#include <string.h>

enum { FIRST_SLAB_CHUNKS = 16, LARGEST_SLAB = 8 << 20 };

struct Slab {
    struct Slab *next;
    size_t size;
};

bool buckets_open(Buckets *buckets, Budget *budget, int words, bool newest_first)
{
    *buckets = (Buckets){.budget = budget, .words = words, .newest_first = newest_first, .made = 1};
    if (!buffer_reserve(budget, &buckets->all, 32 * sizeof(Bucket)))
        return false;
    *(Bucket *)buckets->all.data = (Bucket){.f = -1};
    return true;
}

void buckets_release(Buckets *buckets)
{
    while (buckets->slabs) {
        struct Slab *slab = buckets->slabs;
        buckets->slabs = slab->next;
        budget_free(buckets->budget, slab, slab->size);
    }
    buffer_release(buckets->budget, &buckets->all);
    buffer_release(buckets->budget, &buckets->order);
}

static bool comes_after(const Bucket *bucket, Cost f, Cost tie)
{
    return bucket->f > f || (bucket->f == f && bucket->tie > tie);
}

/* The first place in `order` whose bucket does not come after this pair. */
static uint32_t place_of(const Buckets *buckets, Cost f, Cost tie)
{
    const Bucket *all = buckets->all.data;
    const uint32_t *order = buckets->order.data;
    uint32_t low = 0, high = buckets->in_use;
    if (high == 0 || comes_after(&all[order[high - 1]], f, tie))
        return high;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (comes_after(&all[order[middle]], f, tie))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Bucket *buckets_find(Buckets *buckets, Cost f, Cost tie, uint32_t *recent)
{
    if (!buffer_reserve(buckets->budget, &buckets->order, ((size_t)buckets->in_use + 1) * sizeof(uint32_t)) ||
        !buffer_reserve(buckets->budget, &buckets->all, ((size_t)buckets->made + 1) * sizeof(Bucket)))
        return NULL;
    Bucket *all = buckets->all.data;
    uint32_t *order = buckets->order.data;
    uint32_t place = place_of(buckets, f, tie);
    if (place < buckets->in_use) {
        if (all[order[place]].f == f && all[order[place]].tie == tie)
            return &all[*recent = order[place]];
        memmove(order + place + 1, order + place, (buckets->in_use - place) * sizeof *order);
    }
    uint32_t number = buckets->spare ? buckets->spare : buckets->made++;
    if (buckets->spare)
        buckets->spare = (uint32_t)all[number].count;
    buckets->in_use++;
    *recent = order[place] = number;
    all[number] = (Bucket){.f = f, .tie = tie, .put = CHUNK_ENTRIES};
    return &all[number];
}

static Chunk *cut_chunk(Buckets *buckets)
{
    size_t size = sizeof(Chunk) + CHUNK_ENTRIES * (size_t)buckets->words * sizeof(uint64_t);
    if (!buckets->slabs || (size_t)(buckets->slab_end - buckets->uncut) < size) {
        size_t slab_size = buckets->slabs ? 2 * buckets->slabs->size : sizeof(struct Slab) + FIRST_SLAB_CHUNKS * size;
        slab_size = slab_size < LARGEST_SLAB ? slab_size : LARGEST_SLAB;
        struct Slab *slab = budget_resize(buckets->budget, NULL, 0, slab_size);
        if (!slab)
            return NULL;
        *slab = (struct Slab){buckets->slabs, slab_size};
        buckets->slabs = slab;
        buckets->uncut = (char *)(slab + 1);
        buckets->slab_end = (char *)slab + slab_size;
    }
    buckets->uncut += size;
    return (Chunk *)(void *)(buckets->uncut - size);
}

bool buckets_extend(Buckets *buckets, Bucket *bucket)
{
    Chunk *chunk = buckets->spare_chunks;
    if (chunk)
        buckets->spare_chunks = chunk->next;
    else if (!(chunk = cut_chunk(buckets)))
        return false;
    chunk->next = buckets->newest_first ? bucket->last : NULL;
    if (!bucket->last)
        bucket->first = chunk;
    else if (!buckets->newest_first)
        bucket->last->next = chunk;
    bucket->last = chunk;
    bucket->put = 0;
    return true;
}
