/* The rules of a grid: a straight move costs what the cell that it enters does, a diagonal the square root of 2 times
 * that, and no move cuts a corner. */
#pragma once

#include "domains/grid/map.h"
#include "domains/places/places.h"

/* A convergent of the square root of 2, so two costs compare as the real numbers do unless their numbers of diagonals
 * differ by 470,832 or more. */
enum { GRID_STRAIGHT = 470832, GRID_DIAGONAL = 665857 };

typedef struct Position {
    uint32_t cell;
    int32_t x, y;
} Position;

typedef struct Grid {
    Places places;
    const GridMap *map;
    const uint8_t *exits;
    struct Jumps *jumps; /* once `jps` has prepared them */
    int moves;
    uint8_t allowed[1 + GRID_MOVES]; /* after each last move, NO_MOVE first */
    /* By a move's number, which is its place in move_order. */
    int32_t step[GRID_MOVES], dx[GRID_MOVES], dy[GRID_MOVES];
    int32_t stride[GRID_MOVES];  /* its cost among cells of cost 1 */
    int32_t entered[GRID_MOVES]; /* the step to the cell that is paid for: 0 once the problem is turned */
    uint8_t *renumbered;         /* the map's exits as such numbers; NULL for the usual order */
    const uint8_t *kinds;        /* the map's */
    Cost cheapest;               /* of its cells, by which heuristics multiply */
    uint32_t width;
    uint64_t width_inverse; /* times 2^40, rounded up: exact enough to divide any cell's number */
    Position goal;
    char walls[32]; /* how the file spelled them, for the reason that there is no path */
} Grid;

static inline const Grid *grid_of(const Problem *problem)
{
    return (const Grid *)problem;
}

static inline Position position_of(const State *state)
{
    Position position;
    memcpy(&position, state, sizeof position);
    return position;
}

static inline Position grid_position(const Grid *grid, uint32_t cell)
{
    uint32_t y = (uint32_t)(cell * grid->width_inverse >> 40);
    return (Position){cell, (int32_t)(cell - y * grid->width), (int32_t)y};
}

static inline void grid_unpack(const Problem *problem, const uint64_t *key, State *state)
{
    Position position = grid_position(grid_of(problem), (uint32_t)*key);
    memcpy(state, &position, sizeof position);
}

static inline void grid_pack(const Problem *problem, const State *state, uint64_t *key)
{
    (void)problem;
    *key = position_of(state).cell;
}

static inline void grid_start(const Problem *problem, State *state)
{
    grid_unpack(problem, &(uint64_t){places_of(problem)->start}, state);
}

static inline bool grid_is_goal(const Problem *problem, const State *state)
{
    return position_of(state).cell == places_of(problem)->goal;
}

/* A bit for each move. */
static inline int32_t grid_moves(const Grid *grid, uint32_t cell, Move last)
{
    const uint8_t exits = grid->exits[cell];
    return (UNLIKELY(grid->renumbered) ? grid->renumbered[exits] : exits) & grid->allowed[last + 1];
}

/* The cursor holds the moves that are left, below a bit that ends them. */
static inline Move grid_next_move(const Problem *problem, const State *state, Move last, int32_t *cursor)
{
    if (*cursor == 0)
        *cursor = grid_moves(grid_of(problem), position_of(state).cell, last) | 1 << GRID_MOVES;
    if (*cursor == 1 << GRID_MOVES)
        return NO_MOVE;
    Move move = __builtin_ctz((unsigned)*cursor);
    *cursor &= *cursor - 1;
    return move;
}

static inline Cost grid_cost(const Problem *problem, const State *state, Move move)
{
    const Grid *grid = grid_of(problem);
    if (LIKELY(!grid->kinds))
        return grid->stride[move];
    return (Cost)grid->stride[move] *
           grid_cell_cost(grid->map, position_of(state).cell + (uint32_t)grid->entered[move]);
}

static inline void grid_apply(const Problem *problem, State *state, Move move)
{
    Position position = position_of(state);
    const Grid *grid = grid_of(problem);
    position = (Position){position.cell + (uint32_t)grid->step[move], position.x + grid->dx[move],
                          position.y + grid->dy[move]};
    memcpy(state, &position, sizeof position);
}

#define GRID_RULES(first, is_last, cost_of)                                                                            \
    {                                                                                                                  \
        .state_bytes = sizeof(Position), .key_words = 1, .start = (first), .is_goal = (is_last),                       \
        .next_move = grid_next_move, .cost = (cost_of), .apply = grid_apply, .pack = grid_pack, .unpack = grid_unpack  \
    }

static const Rules grid_rules = GRID_RULES(grid_start, grid_is_goal, grid_cost);

/* How far the goal is along the longer axis and along the shorter. */
typedef struct Offset {
    Cost longer, shorter;
} Offset;

static inline Offset grid_offset(const Problem *problem, const State *state)
{
    Position position = position_of(state), goal = grid_of(problem)->goal;
    int32_t dx = __builtin_abs(position.x - goal.x), dy = __builtin_abs(position.y - goal.y);
    return (Offset){dx > dy ? dx : dy, dx > dy ? dy : dx};
}

/* The cost to the goal if there were no walls, all cells were the cheapest, and one step along both axes cost
 * `diagonal`. */
static inline Cost grid_open_distance(const Problem *problem, const State *state, Cost diagonal)
{
    Offset offset = grid_offset(problem, state);
    return (offset.longer * GRID_STRAIGHT + offset.shorter * (diagonal - GRID_STRAIGHT)) * grid_of(problem)->cheapest;
}

static inline Cost grid_octile_distance(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    (void)heuristic_data;
    return grid_open_distance(problem, state, GRID_DIAGONAL);
}
