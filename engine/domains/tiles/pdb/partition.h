/* The options of `pdb`, and the patterns that they stand for on a given puzzle.
 *
 * Tables are made for the board turned so that the blank's home comes first, so that `blank-first` and `blank-last`
 * share them. That is view 0. View 1, where there is one, is its reflection in the diagonal through the blank's home.
 */
#pragma once

#include "domains/tiles/pdb/pattern.h"
#include "domains/tiles/tiles.h"

enum { PATTERNS_MAX = CELLS_MAX - 1, VIEWS_MAX = 2 };

typedef struct Partition {
    int count, views;
    bool by_maximum;
    Pattern patterns[PATTERNS_MAX];
    uint8_t cell_in[VIEWS_MAX][CELLS_MAX];
    uint8_t tiles[VIEWS_MAX][PATTERNS_MAX][PATTERN_TILES_MAX]; /* those that each pattern sees in each view */
} Partition;

extern const Option pdb_patterns_option, pdb_combine_option, pdb_reflect_option;

bool partition_read(const Tiles *tiles, const Settings *options, Partition *partition, Error *error);
/* Whether no table would have to be built. */
bool partition_is_ready(Engine *engine, const Partition *partition);
