/* What the files of the grid domain hand to its Domain row. */
#pragma once

#include "domains/grid/array_hooks.h"

extern const Domain grid_domain;
extern const Option grid_from_option, grid_to_option, grid_moves_option, grid_wall_option, grid_spaces_option;
extern const Option grid_cell_width_option, grid_layout_option, grid_width_option, grid_height_option,
    grid_obstacles_option;
extern const Heuristic grid_manhattan, grid_euclidean, grid_octile, grid_landmarks;

extern const Algorithm jps_algorithm;
bool jps_takes(const Problem *problem);
sl_status jps_solve(Search *search);
sl_status jps_on_array(Search *search);

/* For a file that has DEFINE_ARRAY_SEARCH. */
#define GRID_KERNELS ((const Kernel[]){ARRAY_ROWS, {jps_solve, jps_on_array, array_accepts, .name = KERNEL_ARRAY}, {0}})

/* The cell that `from` or `to` names, wall or not; NO_CELL when the option is not given. */
bool grid_given_cell(const GridMap *map, const Settings *options, const Option *option, uint32_t *cell, Error *error);
extern const Option grid_cell_costs_option, grid_move_order_option;
/* Fills in all that a Grid keeps by a move's number. */
bool grid_order_moves(Grid *grid, Pool *pool, const Settings *options, Error *error);
Problem *grid_make_problem(Pool *pool, const Model *model, const Settings *options, Error *error);
Problem *grid_turn(Pool *pool, const Problem *problem);
void grid_describe(const Problem *problem, Text *options);
void grid_explain_unsolvable(const Problem *problem, Text *reason);

bool grid_draw(const Recipe *recipe, Random *random, Draft *draft, Error *error);

void grid_write_solution(const Problem *problem, const Move *moves, size_t count, Text *text);
bool grid_replay(const Problem *problem, const char *solution, Cost *cost, uint64_t *length, Error *error);
void grid_show_solution(const Problem *problem, const char *solution, bool steps, Text *text);
void grid_show_state(const Problem *problem, const State *state, Text *text);
