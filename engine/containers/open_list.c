#include "containers/open_list.h"

/* Ordered by f, tie and then serial, each least first. */
typedef struct HeapEntry {
    Cost f, tie, serial;
    uint64_t slot;
} HeapEntry;

bool open_list_open(OpenList *open, Budget *budget, OpenKind kind, TieBreak tie_break, int words)
{
    *open = (OpenList){.kind = kind, .tie_break = tie_break, .words = words, .budget = budget};
    return kind != OPEN_BUCKET ||
           buckets_open(&open->buckets, budget, words + (tie_break > TIE_LOW_G), newest_first(tie_break));
}

void open_list_release(OpenList *open)
{
    buckets_release(&open->buckets);
    buffer_release(open->budget, &open->ranked);
    buffer_release(open->budget, &open->entries);
}

SL_INLINE bool precedes(const HeapEntry *a, const HeapEntry *b)
{
    return (a->f < b->f) | ((a->f == b->f) & ((a->tie < b->tie) | ((a->tie == b->tie) & (a->serial < b->serial))));
}

/* A slot is the entry's words and then g, which becomes the link to the next spare slot. */
static uint64_t *slot_at(const OpenList *open, uint64_t slot)
{
    return (uint64_t *)open->entries.data + (slot - 1) * (size_t)(open->words + 1);
}

static void sift_up(HeapEntry *heap, size_t at, HeapEntry item)
{
    for (; at > 0 && precedes(&item, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = item;
}

uint64_t *ranked_push(OpenList *open, Cost f, Cost g)
{
    if (!buffer_reserve(open->budget, &open->ranked, (open->count + 1) * sizeof(HeapEntry)) ||
        !buffer_reserve(open->budget, &open->entries, (open->count + 1) * (size_t)(open->words + 1) * sizeof(uint64_t)))
        return NULL;
    uint64_t slot = open->spare_slot ? open->spare_slot : ++open->slots;
    uint64_t *entry = slot_at(open, slot);
    if (open->spare_slot)
        open->spare_slot = entry[open->words];
    entry[open->words] = (uint64_t)g;
    Cost serial = (Cost)open->pushes++;
    HeapEntry item = {f, tie_sign(open->tie_break) * g, newest_first(open->tie_break) ? -serial : serial, slot};
    if (open->kind == OPEN_HEAP)
        sift_up(open->ranked.data, open->count, item);
    else
        ((HeapEntry *)open->ranked.data)[open->count] = item;
    return entry;
}

/* The hole goes to the bottom first and the last item rises from there, which halves the comparisons. */
static HeapEntry heap_take(HeapEntry *heap, size_t left)
{
    HeapEntry best = heap[0];
    size_t at = 0;
    for (size_t child = 1; child < left; at = child, child = 2 * at + 1) {
        child += precedes(&heap[child + 1], &heap[child]) & (child + 1 < left);
        heap[at] = heap[child];
    }
    sift_up(heap, at, heap[left]);
    return best;
}

static HeapEntry list_take(HeapEntry *list, size_t left)
{
    size_t at = 0;
    for (size_t i = 1; i <= left; i++)
        if (list[i].f <= list[at].f && precedes(&list[i], &list[at]))
            at = i;
    HeapEntry best = list[at];
    list[at] = list[left];
    return best;
}

OpenEntry ranked_best(const OpenList *open)
{
    const HeapEntry *best = open->ranked.data;
    const uint64_t *entry = slot_at(open, best->slot);
    return (OpenEntry){.words = entry, .f = best->f, .g = (Cost)entry[open->words], .upcoming = entry};
}

OpenEntry ranked_pop(OpenList *open)
{
    HeapEntry best = (open->kind == OPEN_HEAP ? heap_take : list_take)(open->ranked.data, open->count);
    uint64_t *entry = slot_at(open, best.slot);
    OpenEntry taken = {.words = entry, .f = best.f, .g = (Cost)entry[open->words], .upcoming = entry};
    entry[open->words] = open->spare_slot;
    open->spare_slot = best.slot;
    return taken;
}
