/* Tables with a problem in each row: boards, Sudokus or game positions, perhaps with a name, a goal and an optimum. */
#pragma once

#include "domains/input.h"

typedef struct TableForm {
    const char *const *headings; /* of the problems' column, the likeliest first */
    const char *const *optimal_headings;
    bool (*is_problem)(const char *cell);
    /* A problem is one number: its cell is never split by delimiters, and a spreadsheet may have summed the column. */
    bool is_number;
} TableForm;

/* Adds the problems of such a table, and hands any other file to `otherwise`. */
bool problem_table_read(Listing *listing, const Entry *file, const TableForm *form, Reader *otherwise, GError **error);
