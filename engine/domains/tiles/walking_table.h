/* Walking distance along one axis: the moves that it takes to bring every tile to its home line, if the blank may swap
 * with any tile of a neighbouring line.
 *
 * A line is known by its code, the sum of a unit for each tile's home line. An arrangement is the code of each line,
 * and arrangements are numbered without gaps: a line adds the number of ways to finish after any lesser choice. */
#pragma once

#include "domains/tiles/board.h"

enum { LINE_CODES_MAX = 2 * 5 * 6 * 6 * 6 * 6, LINE_KINDS_MAX = 196, CODE_BITS = 14 };

typedef struct Axis {
    int lines, length, blank_line;
} Axis;

typedef struct Numbering {
    Axis axis;
    uint32_t count, kinds;
    uint16_t units[SIDE_MAX], blank_unit, whole; /* `whole` is the code of all the lines together */
    uint16_t kind_codes[LINE_KINDS_MAX];
    uint8_t kind_of[LINE_CODES_MAX]; /* by a line's code */
    uint32_t
        choices_of[LINE_CODES_MAX]; /* by the code of the lines that are left: where their row of `before` starts */
    uint32_t before[];
} Numbering;

typedef struct WalkingTable {
    const Numbering *numbering;
    const uint8_t *distances; /* 1 + the distance, by number */
} WalkingTable;

bool walking_table_obtain(Engine *engine, Axis axis, WalkingTable *table, Error *error);

/* `codes` has CODE_BITS for each line but the last, which holds whatever is left. */
SL_INLINE uint32_t arrangement_number(const Numbering *numbering, uint64_t codes, int lines)
{
    uint32_t number = 0, left = numbering->whole;
    for (int line = 0; line < lines - 1; line++, codes >>= CODE_BITS) {
        const uint32_t code = codes & ((1 << CODE_BITS) - 1);
        number += numbering->before[numbering->choices_of[left] + numbering->kind_of[code]];
        left -= code;
    }
    return number;
}

/* What a unit in this line adds to `codes`. */
static inline uint64_t line_factor(Axis axis, int line)
{
    return line < axis.lines - 1 ? (uint64_t)1 << CODE_BITS * line : 0;
}
