/* OPEN: entries of a fixed number of words, taken by least f and then by the tie-break. The order is total, so every
 * kind of list gives the same sequence. */
#pragma once

#include "containers/buckets.h"
#include "core/domain.h"
#include "core/observer.h"

/* In the order of the option's choices. */
typedef enum OpenKind { OPEN_AUTO, OPEN_BUCKET, OPEN_HEAP, OPEN_LIST } OpenKind;

typedef struct OpenList {
    OpenKind kind;
    TieBreak tie_break;
    int words;
    uint64_t count;
    Buckets buckets;
    /* A heap or plain list orders small records, while the entries stay put in `entries`. */
    Budget *budget;
    Buffer ranked, entries;
    uint64_t pushes, slots, spare_slot; /* a spare slot holds the next one; both are counted from 1 */
} OpenList;

typedef struct OpenEntry {
    const uint64_t *words; /* readable until the next push */
    Cost f, g;
    const uint64_t *upcoming; /* an entry that is likely to be taken soon, or else this one */
} OpenEntry;

/* Among entries of equal f, the least of g times this goes first. */
SL_INLINE Cost tie_sign(TieBreak tie_break)
{
    return (tie_break == TIE_LOW_G) - (tie_break == TIE_HIGH_G);
}

/* Among those that are still equal. */
SL_INLINE bool newest_first(TieBreak tie_break)
{
    return tie_break == TIE_HIGH_G || tie_break == TIE_LIFO;
}

/* `kind` is not OPEN_AUTO. The list is released even when this fails. */
bool open_list_open(OpenList *open, Budget *budget, OpenKind kind, TieBreak tie_break, int words);
void open_list_release(OpenList *open);

uint64_t *ranked_push(OpenList *open, Cost f, Cost g);
OpenEntry ranked_pop(OpenList *open);
OpenEntry ranked_best(const OpenList *open);

/* The quickest kind, for ranks that are sums of costs and estimates. */
SL_INLINE OpenKind open_kind_for(const Problem *problem)
{
    return problem->uniform_costs ? OPEN_BUCKET : OPEN_HEAP;
}

/* Returns room for the entry, or NULL. `words` repeats the list's own, so that it is a constant in kernels. */
SL_INLINE uint64_t *open_list_push(OpenList *open, int words, Cost f, Cost g)
{
    uint64_t *entry;
    if (open->kind != OPEN_BUCKET) {
        entry = ranked_push(open, f, g);
    } else if (open->tie_break <= TIE_LOW_G) {
        entry = buckets_push(&open->buckets, words, f, open->tie_break == TIE_HIGH_G ? -g : g);
    } else if ((entry = buckets_push(&open->buckets, words + 1, f, 0))) {
        entry[words] = (uint64_t)g;
    }
    open->count += entry != NULL;
    return entry;
}

/* The entry that open_list_pop would take. The list must not be empty, nor of the kind OPEN_LIST. */
SL_INLINE OpenEntry open_list_best(OpenList *open, int words)
{
    if (open->kind != OPEN_BUCKET)
        return ranked_best(open);
    const Bucket *bucket = buckets_best(&open->buckets);
    bool holds_g = open->tie_break > TIE_LOW_G;
    const uint64_t *entry = bucket_peek(&open->buckets, bucket, words + holds_g, 1, NULL);
    if (!entry) /* a queue has come to the end of a chunk */
        entry = bucket->first->next->words;
    return (OpenEntry){entry, bucket->f, holds_g ? (Cost)entry[words] : __builtin_llabs(bucket->tie), entry};
}

/* The list must not be empty. */
SL_INLINE OpenEntry open_list_pop(OpenList *open, int words)
{
    open->count--;
    if (open->kind != OPEN_BUCKET)
        return ranked_pop(open);
    Bucket *bucket = buckets_best(&open->buckets);
    bool holds_g = open->tie_break > TIE_LOW_G;
    const uint64_t *entry = bucket_take(&open->buckets, bucket, words + holds_g);
    Cost g = holds_g ? (Cost)entry[words] : bucket->tie < 0 ? -bucket->tie : bucket->tie;
    return (OpenEntry){entry, bucket->f, g, bucket_peek(&open->buckets, bucket, words + holds_g, 3, entry)};
}
