/* Where each digit may still go. A set of cells is a vector with a lane for each band of three rows, 27 bits in row
 * order; the fourth lane stays 0. */
#pragma once

#include "core/base.h"

enum { DIGITS = 9, SUDOKU_CELLS = 81, BAND_CELLS = 27, BAND = 0777777777 };

/* Within a band. A triad is the three cells that a row shares with a box. */
enum { ROW = 0777, BOX = 07007007, ROW_STARTS = 01001001, TRIAD_STARTS = 0111111111 };

typedef uint32_t CellSet __attribute__((vector_size(16), aligned(4)));
#define EVERY_CELL ((CellSet){BAND, BAND, BAND, 0})

/* Digits count from 0 here. A filled cell stays in the set of its own digit. */
typedef struct Candidates {
    CellSet of[DIGITS];
} Candidates;

static inline bool cells_any(CellSet cells)
{
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return ((Halves)cells)[0] | ((Halves)cells)[1];
}

static inline int cells_count(CellSet cells)
{
    cells -= cells >> 1 & 0x55555555;
    cells = (cells & 0x33333333) + (cells >> 2 & 0x33333333);
    uint32_t sums = cells[0] + cells[1] + cells[2];
    return (int)(((sums & 0x0F0F0F0F) + (sums >> 4 & 0x0F0F0F0F)) * 0x01010101 >> 24);
}

/* Of a set that is not empty. */
static inline int cells_first(CellSet cells)
{
    uint64_t upper = cells[0] | (uint64_t)cells[1] << BAND_CELLS;
    return upper ? __builtin_ctzll(upper) : 2 * BAND_CELLS + __builtin_ctz(cells[2]);
}

static inline CellSet cells_only(int cell)
{
    return (CellSet)((CellSet){0, 1, 2, 3} == (uint32_t)cell / BAND_CELLS) & 1U << (unsigned)cell % BAND_CELLS;
}

/* A bit for each digit that the cell may take. */
static inline unsigned candidates_at(const Candidates *candidates, int cell)
{
    unsigned digits = 0, band = (unsigned)cell / BAND_CELLS, place = (unsigned)cell % BAND_CELLS;
    for (int digit = 0; digit < DIGITS; digit++)
        digits |= (candidates->of[digit][band] >> place & 1) << digit;
    return digits;
}

/* From 81 cells, each 1 to 9 or 0 for empty. Returns the empty cells. A given that clashes is left with no digit. */
CellSet candidates_from(Candidates *candidates, const uint8_t *cells);

/* Takes the digit from the cell's row, column and box, and the other digits from the cell. */
void candidates_place(Candidates *candidates, int cell, int digit);

/* Removes all that naked singles, hidden singles and locked candidates rule out, and adds to the filled cells in
 * *decided those that have one digit left. On a contradiction it returns false and changes nothing. */
bool candidates_propagate(Candidates *candidates, CellSet *decided);

#if defined(__x86_64__) && !defined(__clang__)
#define HAS_WIDE_PROPAGATION 1
#else
#define HAS_WIDE_PROPAGATION 0
#endif

/* The forms that it chooses among, by what the processor has. */
bool propagate_portable(Candidates *candidates, CellSet *decided);
bool propagate_avx2(Candidates *candidates, CellSet *decided);
bool propagate_avx512(Candidates *candidates, CellSet *decided);

/* Of these empty cells, one with the fewest candidates: the first of those that see the most others of them. */
int candidates_fewest(const Candidates *candidates, CellSet cells);
