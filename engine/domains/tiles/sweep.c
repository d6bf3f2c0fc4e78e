#include "domains/tiles/sweep.h"

/* No limit passes the weight times the optimum, which is at most 208 moves, so up to this weight g fits a head. */
enum { HEAVIEST_WEIGHT = 100 * WEIGHT_ONE };

const MoveLanes sweep_lanes[1 << DIRECTIONS] = {
    {{0}}, {{0}},    {{1}},    {{0, 1}},    {{2}},    {{0, 2}},    {{1, 2}},    {{0, 1, 2}},
    {{3}}, {{0, 3}}, {{1, 3}}, {{0, 1, 3}}, {{2, 3}}, {{0, 2, 3}}, {{1, 2, 3}}, {{0, 1, 2, 3}},
};

bool tiles_sweep_takes(const Search *search)
{
    return !tiles_of(search->problem)->heavy && search->config->weight <= HEAVIEST_WEIGHT;
}

bool tiles_sweep_takes_narrow(const Search *search)
{
    return tiles_sweep_takes(search) && tiles_are_narrow(search);
}

static void pack_board(const uint8_t *cells, int count, int board_words, uint64_t *board)
{
    memset(board, 0, (size_t)board_words * sizeof *board);
    if (board_words == WIDE_BOARD)
        memcpy(board, cells, (size_t)count);
    for (int cell = 0; board_words == NARROW_BOARD && cell < count; cell++)
        *board |= (uint64_t)cells[cell] << 4 * cell;
}

void tiles_sweep_open(TilesSweep *sweep, const Search *search, int board_words)
{
    const Tiles *tiles = tiles_of(search->problem);
    *sweep = (TilesSweep){.tiles = tiles,
                          .guide = search->guide,
                          .histories = search->pruning.histories ? search->pruning.histories : sweep->plain,
                          .g_weight = search->g_weight,
                          .h_weight = search->h_weight};
    memcpy(sweep->step, tiles->step, sizeof sweep->step);
    pack_board(tiles->goal.cells, tiles->count, board_words, sweep->goal);
    for (int cell = 0; cell < tiles->count; cell++)
        for (const int8_t *last = tiles->moves[cell][0]; *last != NO_MOVE; last++) {
            int blank = cell + tiles->step[*last];
            uint32_t directions = 0;
            for (const int8_t *move = tiles->moves[blank][search->parent_pruning ? *last + 1 : 0]; *move != NO_MOVE;
                 move++)
                directions |= 1U << *move;
            sweep->plain[cell * DIRECTIONS + *last] = history_row((uint32_t)blank * DIRECTIONS, directions);
        }
}

void tiles_sweep_plant(const TilesSweep *sweep, int board_words, const State *state, const Frame *frame, uint64_t *node)
{
    uint64_t history = sweep->histories != sweep->plain
                           ? frame->history
                           : (uint32_t)((state->blank - sweep->step[frame->arrival]) * DIRECTIONS + frame->arrival);
    node[0] = history << HEAD_HISTORY | (uint64_t)(frame->g << HEAD_G | frame->h << HEAD_H | state->blank);
    pack_board(state->cells, sweep->tiles->count, board_words, node + 1);
}
