/* The option cell_costs, which is written into a map's text as a legend. */
#pragma once

#include "domains/input.h"

enum { PRICED_MAX = 19 };

typedef struct PricedCells {
    char spellings[PRICED_MAX * 4 + 1]; /* a character for each; empty if the option is not given */
    char kinds[PRICED_MAX];             /* those of the inline form: the same, unless they have another meaning there */
    char legend[PRICED_MAX * 12];       /* as it follows the rows */
    bool by_digits;
} PricedCells;

bool priced_cells_read(Listing *listing, PricedCells *priced, GError **error);
/* 0 if that cell has no cost of its own. */
char priced_kind(const PricedCells *priced, const char *spelling);
/* A Moving AI map with the costs written in. The caller frees it. */
char *priced_moving_ai(const PricedCells *priced, const char *text);
