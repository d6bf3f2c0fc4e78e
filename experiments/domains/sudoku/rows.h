/* The lines of a text of Sudokus, with the cells of spreadsheets and lists, and spaces for empty cells, spelled
 * plainly. */
#pragma once

#include "domains/input.h"
#include "domains/sudoku/sudoku.h"

#define CELL_MARKS "123456789" SUDOKU_EMPTY_MARKS

typedef struct SudokuLine {
    char *text;
    int number;
} SudokuLine;

/* An array of SudokuLine, in which comments are empty. */
GArray *sudoku_lines(Arena *arena, const char *text);

int count_marks(const char *line, const char *marks);
bool is_sudoku_title(const char *line);
