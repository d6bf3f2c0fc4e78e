/* Propagation, for vectors of any width. The file that includes this first defines:
 *
 *   Group       a vector of GROUP cell sets, one for each of as many digits
 *   next_band   moves each band's lane to that of the band before, cyclically, and keeps the fourth
 *   swap_sets   exchanges each set with the one whose index differs by the bit `distance`
 *   spread      a Group with one set in every place
 *   group_any   whether any bit is set
 *
 * The rules only ever remove candidates, so what is left in the end depends neither on their order nor on the width. */
#pragma once

#include <string.h>

#include "domains/sudoku/candidates.h"

/* A digit takes one triad in each row and each box of a band. Keeps the triads that are part of such a choice. */
static inline Group lock_in_bands(Group cells)
{
    Group triads = (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS;
    Group next_box = (triads >> 3 & 011011011) | (triads << 6 & 0100100100);
    Group last_box = (triads >> 6 & 001001001) | (triads << 3 & 0110110110);
    Group one_way = next_box & (last_box >> 9 | last_box << 18), other = last_box & (next_box >> 9 | next_box << 18);
    Group pairs = one_way | other, kept = (pairs >> 9 | pairs << 18) & TRIAD_STARTS;
    return cells & ((kept << 3) - kept);
}

/* The same for the columns of each stack of three boxes. */
static inline Group lock_in_stacks(Group cells)
{
    Group columns = (cells | cells >> 9 | cells >> 18) & ROW;
    Group next = (columns >> 1 & 0333) | (columns << 2 & 0444), last = (columns >> 2 & 0111) | (columns << 1 & 0666);
    Group kept = next_band((next & next_band(last)) | (last & next_band(next)));
    return cells & (kept | kept << 9 | kept << 18);
}

/* The whole of each row that holds any of the cells. */
static inline Group rows_holding(Group cells)
{
    Group tops = (((cells & 0377377377) + 0377377377) | cells) & 0400400400;
    return (tops << 1) - (tops >> 8);
}

/* Of cells that leave no row empty. */
static inline Group alone_in_row(Group cells)
{
    return cells & ~rows_holding(cells & (cells - ROW_STARTS));
}

typedef struct DigitCounts {
    Group once, twice; /* the cells that at least one digit, and at least two, may take */
    Group claimed;     /* those that are some digit's only place in a row */
    Group changed, homeless;
} DigitCounts;

/* Sums over the sets, and leaves the sum in each of them. */
SL_INLINE void counts_fold(DigitCounts *counts)
{
    for (int distance = 1; distance < GROUP; distance *= 2) {
        Group other = swap_sets(counts->once, distance);
        counts->twice |= swap_sets(counts->twice, distance) | (counts->once & other);
        counts->once |= other;
        counts->claimed |= swap_sets(counts->claimed, distance);
    }
}

SL_INLINE bool propagate(Candidates *candidates, CellSet *decided)
{
    enum { GROUPS = (DIGITS + GROUP - 1) / GROUP };
    /* The last group holds one digit. */
    Group work[GROUPS], every = spread(EVERY_CELL), first = {BAND, BAND, BAND};
    for (int i = 0; i < GROUPS - 1; i++)
        memcpy(&work[i], &candidates->of[i * GROUP], sizeof(Group));
    work[GROUPS - 1] = spread(candidates->of[DIGITS - 1]) & first;
    Group claimed = spread(*decided), single = claimed;
    for (bool settled = false; !settled;) {
        DigitCounts counts = {0};
#pragma GCC unroll 9
        for (int i = 0; i < GROUPS; i++) {
            Group cells = work[i] & (~claimed | alone_in_row(work[i]));
            cells &= single | ~rows_holding(work[i] & single);
            cells = lock_in_stacks(lock_in_bands(cells));
            counts.claimed |= alone_in_row(cells);
            counts.changed |= cells ^ work[i];
            counts.homeless |= (Group)(cells == 0) & (i < GROUPS - 1 ? every : first);
            counts.twice |= counts.once & cells;
            counts.once |= work[i] = cells;
        }
        counts_fold(&counts);
        if (group_any(counts.homeless | (counts.once ^ every)))
            return false;
        settled = !group_any(counts.changed | (counts.claimed ^ claimed) | (counts.once ^ counts.twice ^ single));
        claimed = counts.claimed;
        single = counts.once ^ counts.twice;
    }
    /* Two digits claim one cell, or two single cells of a row have one digit. */
    if (group_any(claimed ^ single))
        return false;
    memcpy(candidates, work, sizeof *candidates);
    memcpy(decided, &single, sizeof *decided);
    return true;
}
