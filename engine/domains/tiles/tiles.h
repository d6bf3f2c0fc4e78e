/* The sliding-tile puzzle's problem and rules. A Move is the direction that the blank takes. */
#pragma once

#include "core/search.h"
#include "domains/tiles/board.h"

/* Opposite directions differ in their lowest bit. */
typedef enum Direction { UP, DOWN, LEFT, RIGHT, DIRECTIONS } Direction;
#define DIRECTION_LETTERS "UDLR"

/* Up to NARROW_CELLS pack into one word. Up to SMALL_CELLS, every state can be listed; seeds depend on that number. */
enum { NARROW_CELLS = 16, SMALL_CELLS = 10 };

struct State {
    uint8_t cells[28]; /* 0 past the board */
    int32_t blank;
};

typedef struct TilesModel {
    Model base;
    Board board;
} TilesModel;

typedef struct Tiles {
    Problem base;
    int rows, columns, count;
    bool heavy;
    Board start, goal;
    uint8_t home[CELLS_MAX];      /* each tile's cell in the goal */
    uint8_t move_cost[CELLS_MAX]; /* by tile */
    int step[DIRECTIONS];         /* what each direction adds to the blank's cell */
    uint8_t order[DIRECTIONS];    /* move_order */
    /* [blank][last move + 1]: the moves in order, ended by NO_MOVE */
    int8_t moves[CELLS_MAX][DIRECTIONS + 1][8];
} Tiles;

extern const Domain tiles_domain;
extern const Option tiles_size_option, tiles_goal_option, tiles_cost_option, tiles_move_order_option;

/* The goal, with its shape, that the options give for a board. Pass NULL for a board yet to be generated. */
bool tiles_goal_for(const Board *board, const Settings *options, Board *goal, Error *error);
/* `tiles-KIND-3x3-unit-GOAL`, for the key of a table that depends on the shape, costs and goal. */
void tiles_table_key(const Tiles *tiles, const char *kind, char *key, size_t room);
enum { TILES_KEY_ROOM = 128 };

SL_INLINE const Tiles *tiles_of(const Problem *problem)
{
    return (const Tiles *)problem;
}

static inline int tiles_distance(const Tiles *tiles, int a, int b)
{
    return __builtin_abs(a / tiles->columns - b / tiles->columns) +
           __builtin_abs(a % tiles->columns - b % tiles->columns);
}

/* The cell whose tile this move slides. */
SL_INLINE int tiles_source(const Problem *problem, const State *state, Move move)
{
    return state->blank + tiles_of(problem)->step[move];
}

static inline void tiles_state_of(const Board *board, State *state)
{
    *state = (State){.blank = board_blank(board)};
    memcpy(state->cells, board->cells, (size_t)board->count);
}

static inline void tiles_start(const Problem *problem, State *state)
{
    tiles_state_of(&tiles_of(problem)->start, state);
}

static inline void tiles_start_at_goal(const Problem *problem, State *state)
{
    tiles_state_of(&tiles_of(problem)->goal, state);
}

static inline bool tiles_is_goal(const Problem *problem, const State *state)
{
    const Tiles *tiles = tiles_of(problem);
    return state->blank == tiles->home[0] && memcmp(state->cells, tiles->goal.cells, CELLS_MAX - 1) == 0;
}

static inline Move tiles_next_move(const Problem *problem, const State *state, Move last, int32_t *cursor)
{
    return tiles_of(problem)->moves[state->blank][last + 1][(*cursor)++];
}

static inline Cost tiles_cost(const Problem *problem, const State *state, Move move)
{
    return tiles_of(problem)->move_cost[state->cells[tiles_source(problem, state, move)]];
}

static inline void tiles_apply(const Problem *problem, State *state, Move move)
{
    int blank = state->blank, source = tiles_source(problem, state, move);
    state->cells[blank] = state->cells[source];
    state->cells[source] = 0;
    state->blank = source;
}

static inline void tiles_undo(const Problem *problem, State *state, Move move)
{
    tiles_apply(problem, state, move ^ 1);
}

#define EACH_BYTE(value) (0x0101010101010101U * (value))

/* Eight cells, the first in the low byte on any machine. */
SL_INLINE uint64_t load_cells(const uint8_t *cells)
{
    uint64_t word;
    memcpy(&word, cells, sizeof word);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
}

SL_INLINE void store_cells(uint8_t *cells, uint64_t word)
{
    word = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(word) : word;
    memcpy(cells, &word, sizeof word);
}

/* Cells 0 to 7 in the low halves of the bytes, and 8 to 15 in the high halves. */
static inline void tiles_pack_narrow(const Problem *problem, const State *state, uint64_t *key)
{
    (void)problem;
    key[0] = load_cells(state->cells) | load_cells(state->cells + 8) << 4;
}

static inline void tiles_unpack_narrow(const Problem *problem, const uint64_t *key, State *state)
{
    (void)problem;
    uint64_t low = key[0] & EACH_BYTE(15), high = key[0] >> 4 & EACH_BYTE(15);
    store_cells(state->cells, low);
    store_cells(state->cells + 8, high);
    store_cells(state->cells + 16, 0);
    /* The blank is the first zero, as cells past the board come later. */
    uint64_t zeros = (~(low + EACH_BYTE(15)) & EACH_BYTE(16)), high_zeros = (~(high + EACH_BYTE(15)) & EACH_BYTE(16));
    state->blank = __builtin_ctzll(zeros ? zeros : high_zeros) / 8 + (zeros ? 0 : 8);
}

/* Five bits for each of the first 24 cells; a 25th holds the tile that is left. */
static inline void tiles_pack_wide(const Problem *problem, const State *state, uint64_t *key)
{
    (void)problem;
    uint64_t a = load_cells(state->cells), b = load_cells(state->cells + 8), c = load_cells(state->cells + 16);
    key[0] = (a & EACH_BYTE(15)) | (b & EACH_BYTE(15)) << 4;
    key[1] = c | (a & EACH_BYTE(16)) << 1 | (b & EACH_BYTE(16)) << 2;
}

static inline void tiles_unpack_wide(const Problem *problem, const uint64_t *key, State *state)
{
    uint64_t a = (key[0] & EACH_BYTE(15)) | (key[1] >> 1 & EACH_BYTE(16));
    uint64_t b = (key[0] >> 4 & EACH_BYTE(15)) | (key[1] >> 2 & EACH_BYTE(16)), c = key[1] & EACH_BYTE(31);
    store_cells(state->cells, a);
    store_cells(state->cells + 8, b);
    store_cells(state->cells + 16, c);
    /* The tiles 0 to 24, combined by exclusive or, give 24. */
    uint64_t rest = a ^ b ^ c;
    rest ^= rest >> 32;
    rest ^= rest >> 16;
    state->cells[CELLS_MAX - 1] = tiles_of(problem)->count == CELLS_MAX ? (uint8_t)(rest ^ rest >> 8 ^ 24) : 0;
    state->blank = (int32_t)((const uint8_t *)memchr(state->cells, 0, CELLS_MAX) - state->cells);
}

#define TILES_RULES(width, words, first)                                                                               \
    {                                                                                                                  \
        .state_bytes = sizeof(State), .key_words = (words), .start = (first), .is_goal = tiles_is_goal,                \
        .next_move = tiles_next_move, .cost = tiles_cost, .apply = tiles_apply, .undo = tiles_undo,                    \
        .pack = tiles_pack_##width, .unpack = tiles_unpack_##width                                                     \
    }

static const Rules narrow_rules = TILES_RULES(narrow, 1, tiles_start);
static const Rules narrow_reverse = TILES_RULES(narrow, 1, tiles_start_at_goal);
static const Rules wide_rules = TILES_RULES(wide, 2, tiles_start);
static const Rules wide_reverse = TILES_RULES(wide, 2, tiles_start_at_goal);

/* For the `accepts` of kernels compiled with narrow_rules. IDA* packs nothing, so its kernels take any board. */
static inline bool tiles_are_narrow(const Search *search)
{
    return tiles_of(search->problem)->count <= NARROW_CELLS;
}
