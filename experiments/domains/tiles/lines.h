/* The lines of a file of boards, sorted into tiles, the words in front of them, and what is passed over. */
#pragma once

#include "domains/input.h"

typedef enum Label {
    LABEL_NONE,
    LABEL_START,
    LABEL_GOAL,
    LABEL_BOTH /* a heading such as `start goal`, above boards that stand side by side */
} Label;

typedef struct BoardLine {
    const char *tiles; /* empty on a line that has none, such as a title or a comment */
    const char *name;  /* or NULL */
    Label label;       /* of the next board that starts */
    int number, column;
} BoardLine;

/* A BoardLine for each line, two for `START -> GOAL`, and an empty one at the end. */
GArray *board_lines(Arena *arena, const char *written);

bool is_board(const char *text);
/* `blank-first` or `blank-last`. */
bool is_goal_name(const char *text);
/* How many tiles are written apart; 283 counts as one. */
int count_tiles(const char *text);
/* Where the tile of that index starts, or else the text's end. */
const char *tile_at(const char *text, int index);
/* Where the second of two boards of one size starts; NULL if the text is not that. */
const char *second_board(const char *text);
/* Past the `12`, `12.`, `12)` or `#12:` that a line starts with; NULL if it does not. */
const char *after_number(const char *line);
bool is_numbered_board(const char *line);
