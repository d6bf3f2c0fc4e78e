/* Finding the boards in a text: one to a line, perhaps after its number or name; or written in rows; or side by side.
 */
#pragma once

#include "domains/input.h"

typedef struct FoundBoard {
    const char *text, *name; /* The text may be a faulty board, which the engine will explain */
    Place place;
    const char *size; /* as 3x4, from a line above it; or NULL */
    bool is_goal;     /* a label says so */
    bool is_counted;  /* a line above it gives its number, or the number of boards */
    bool is_beside;   /* it stands to the right of the board before it */
} FoundBoard;

/* An array of FoundBoard. NULL if a line of counts disagrees with the boards. */
GArray *boards_find(Arena *arena, const Entry *entry, GError **error);
