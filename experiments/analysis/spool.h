/* Columns of numbers, of any length, in a few megabytes: what does not fit goes to a temporary file.
 * Write it row by row, then read it. Reading a column from top to bottom is fast. */
#pragma once

#include "base/arena.h"
#include "base/failure.h"

typedef struct Spool {
    size_t columns, rows;
    size_t page_rows; /* each column has one page in memory */
    double *pages;
    size_t *page_starts; /* the row at which each column's page starts */
    int file, failure;   /* -1 until there is one; the first errno */
} Spool;

Spool *spool_new(Arena *arena, size_t columns, size_t rows_expected);

void spool_append(Spool *spool, const double *row);
void spool_end_writing(Spool *spool);

void spool_turn_to(Spool *spool, size_t column, size_t row);

static inline double spool_at(Spool *spool, size_t column, size_t row)
{
    if (G_UNLIKELY(row - spool->page_starts[column] >= spool->page_rows))
        spool_turn_to(spool, column, row);
    return spool->pages[column * spool->page_rows + row - spool->page_starts[column]];
}

/* Whether all writing and reading so far has worked. What could not be read is NAN. */
bool spool_check(const Spool *spool, GError **error);
