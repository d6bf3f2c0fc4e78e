/* What the harness has for a domain besides the engine's Domain: one folder, named after it, and one row in parts.c.
 * Every part is optional, and so is the row. The folder's starter.yaml is what `init` writes. */
#pragma once

#include "domains/adapter.h"
#include "domains/drawing.h"
#include "domains/input.h"

/* Appends a few words on the problem, for the line that says what was read. */
typedef void Summariser(const Problem *problem, GString *line);

/* An outside solver's solution in the engine's own form, which the caller frees; NULL if it cannot be read. With
 * `of_tiles`, a direction is the one in which a tile slides. */
typedef char *Respeller(const Problem *problem, const char *solution, bool of_tiles, Error *error);

/* A problem for `bench`: one that the generator draws with these options, or the given one. */
typedef struct BenchProblem {
    const char *name;
    const char *options[3];
    int64_t walk;
    const char *problem;
} BenchProblem;

typedef struct DomainParts {
    const char *domain;
    Reader *read_file; /* without one, a file is one problem, as it would be typed */
    Reader *add;       /* without one, a problem that is typed is in the engine's inline form */
    Reader *add_typed; /* in its place where the options say how to read it, which is not so in JSON Lines */
    Summariser *summarise;
    const char *moves_note;               /* a sentence on how its moves are named, for their pictures */
    char *(*as_board)(const char *state); /* for draw_states, where a state's text is not rows of cells */
    Drawer *draw;                         /* without one, draw_states */
    bool draws_touches;                   /* `draw` needs Drawing.touches */
    const Adapter *adapter;               /* for heuristics in users' C files */
    Respeller *respell;
    /* From the text of a solvable problem, a different one for each. The caller frees it. */
    char *(*make_unsolvable)(const char *problem);
    BenchProblem benchmark; /* where the example and the generator's default are too small */
    bool is_textbook;       /* the lab report's ready-made wording, on the 8-puzzle, is for this domain */
} DomainParts;

/* All zeros for a domain that has no row. */
const DomainParts *domain_parts(const Domain *domain);

/* These refuse a domain that has none. */
Drawer *drawer_find(const Domain *domain, GError **error);
const Adapter *adapter_find(const Domain *domain, Place named_at, GError **error);

/* The text of a spec to start from, which the caller frees. */
char *starter_spec(const Domain *domain);

Reader tiles_read_file, tsp_read_file, sudoku_read_file, games_read_file, grid_read_file, graph_read_file;
Reader line_list_read_file, tiles_add, sudoku_add, games_add, grid_add, tsp_add_typed;
Summariser tiles_summarise, sudoku_summarise, games_summarise, grid_summarise;
Respeller tiles_respell;
char *tiles_make_unsolvable(const char *board);
char *queens_as_board(const char *state);
Drawer tsp_draw_solution, grid_draw_solution, graph_draw_solution;
