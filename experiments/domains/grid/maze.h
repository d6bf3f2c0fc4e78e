/* A maze as people write it. maze_text.c takes off what stands around the rows, maze_rows.c splits them into symbols,
 * maze_legend.c settles what each symbol means, maze_cells.c which of them are cells, and maze.c hands the engine its
 * inline form. */
#pragma once

#include "domains/grid/cell_costs.h"
#include "domains/grid/map.h"

/* For Entry.if_unsolvable. */
#define MOVING_AI_WALLS "wall=@OT"

/* A symbol is an ASCII character, or the number of a longer spelling such as █ or -1. */
enum { SYMBOLS = 256, FIRST_LONG_SYMBOL = 128, HEADER_NUMBERS_MAX = 8 };
enum { START, GOAL, ENDS };

typedef struct MazeRow {
    GString *symbols;
    int line;
    bool is_as_written; /* a symbol's index is its column in the text */
} MazeRow;

typedef struct MazeEnd {
    int line; /* 0 if the text does not state it */
    int64_t numbers[2];
} MazeEnd;

typedef struct Maze {
    Arena *arena;
    Place place;
    GStrv lines;  /* of the text; those that are no rows are made empty */
    GArray *rows; /* of MazeRow */
    int width;
    char spellings[SYMBOLS][8];
    size_t counts[SYMBOLS];
    char meanings[SYMBOLS]; /* as the inline form spells them: # . W S G */
    PricedCells priced;     /* these are floor */
    bool is_pacman, is_table;

    /* What the text says besides its rows. */
    char stated_wall[8];
    MazeEnd ends[ENDS];
    int64_t numbers[HEADER_NUMBERS_MAX]; /* of the lines of numbers above and below the rows */
    int number_count, numbers_above, numbers_line;
} Maze;

static inline MazeRow *maze_row(const Maze *maze, guint y)
{
    return &g_array_index(maze->rows, MazeRow, y);
}

/* Without the spaces at its end. */
static inline size_t trimmed_length(const GString *row)
{
    size_t length = row->len;
    while (length > 0 && row->str[length - 1] == ' ')
        length--;
    return length;
}

/* Of its first row. */
static inline Place maze_place(const Maze *maze)
{
    return place_within(maze->place, maze_row(maze, 0)->line, 0);
}

/* Of a symbol of the row. */
static inline Place maze_place_of(const Maze *maze, const MazeRow *row, const char *at)
{
    return place_within(maze->place, row->line, row->is_as_written ? (int)(at - row->symbols->str) + 1 : 0);
}

static inline bool maze_is_wall(const Maze *maze, int64_t x, guint y)
{
    return maze->meanings[(guchar)maze_row(maze, y)->symbols->str[x]] == '#';
}

void maze_take_notes(Maze *maze);
/* Once the size is known, checks the lines of numbers against it and takes the ends from them. */
bool maze_check_numbers(Maze *maze, GError **error);

bool maze_split_rows(Maze *maze, GError **error);

/* Sets the meanings and the width, and leaves only cells in the rows. */
bool maze_choose_legend(Maze *maze, const Settings *options, GError **error);
/* A number other than 0 and 1 that occurs once marks an end. */
bool maze_is_mark(const Maze *maze, int symbol);
/* Once the meanings are known, leaves one symbol for each cell. */
bool maze_find_cells(Maze *maze, const Settings *options, GError **error);
/* How often the symbols with that meaning occur, but for marks. */
size_t maze_count(const Maze *maze, char meaning);
/* The spellings of the symbols with that meaning, joined by `between`. The caller frees it. */
char *maze_symbols(const Maze *maze, char meaning, const char *between);
