/* Connect Four on bit boards. Column c is bits 7c to 7c + 5, from the bottom; the bit above stays clear, so that no
 * line wraps round. Rows are counted from 1: X, who starts, tends to get the odd ones. */
#pragma once

#include "domains/line_games/line_games.h"

typedef uint64_t Cells;

enum { COLUMNS = 7, ROWS = 6, STRIDE = ROWS + 1, SCORE_BASE = 22 };

#define BOTTOM_ROW ((Cells)0x40810204081)
#define ALL_CELLS (BOTTOM_ROW * 077)
#define ODD_ROWS (BOTTOM_ROW * 025)
#define EVEN_ROWS (BOTTOM_ROW * 052)

struct State {
    Cells mine, taken;         /* the stones of the side to move, and all stones */
    Cells my_wins, their_wins; /* the empty cells that would make four */
    int32_t stones;
    bool lost;
};

extern const GameRules connect4_rules;
extern const Kernel connect4_kernels[];
extern const Heuristic connect4_open_lines;

static inline Cells column_cells(int column)
{
    return (Cells)077 << STRIDE * column;
}

/* The first cell of each four in one direction that lies within the cells. */
static inline Cells fours_along(Cells cells, int step)
{
    Cells pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
}

/* Not the builtin, which is a library call unless the build is tied to one processor. */
static inline int count_cells(Cells cells)
{
    cells -= cells >> 1 & 0x5555555555555555U;
    cells = (cells & 0x3333333333333333U) + (cells >> 2 & 0x3333333333333333U);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}
