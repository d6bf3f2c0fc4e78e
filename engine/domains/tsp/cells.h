/* A table typed or saved as text, taken cell by cell. Rows end at line breaks; in a text of one line, at `/`; in a
 * nested list, at `]`. Cells are split by tabs, semicolons, commas or spaces, and may be quoted as in CSV. */
#pragma once

#include "core/error.h"

typedef struct Cell {
    const char *start; /* inside any quotes */
    size_t length;
    bool quoted;
} Cell;

typedef struct Cells {
    const char *at;
    char separator, row_end;
    bool in_row;
} Cells;

Cells cells_open(const char *text);
/* Moves to the next row that holds anything; false at the end of the text. The last row must be used up. */
bool cells_next_row(Cells *cells);
/* Takes the next cell, while `in_row`. Fails on a quote that is not closed. */
bool cells_next(Cells *cells, Cell *cell, Error *error);
