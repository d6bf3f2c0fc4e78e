/* Jump points (Harabor and Grastien), as Rules whose moves are jumps. No move cuts a corner.
 *
 * Of paths that cost the same, only those that go diagonally first are followed. Such a path needs to leave a straight
 * line only just past a wall's end, and a cell where it may is a jump point. A jump is some diagonal steps and then
 * some straight ones, which end at a jump point or at the goal. So the cells where a diagonal turns are never on OPEN.
 */
#pragma once

#include "domains/grid/grid.h"

/* The cells, numbered so that a straight move adds 1, with a bit for each. */
typedef struct Lines {
    const uint8_t *turns; /* the move leads to a jump point */
    const uint8_t *stops; /* that, or the move is blocked */
} Lines;

/* How far a cell sees along a straight move: twice the steps, and 1 more if they end at a jump point, not at a wall. */
typedef uint16_t Sight;

/* The jumps that start with one diagonal move are a part of JumpTables.jumps, which the cells of that diagonal share.
 */
typedef struct Diagonal {
    uint32_t first;
    uint16_t count, steps; /* the latter up to the next wall */
} Diagonal;

typedef struct CellJumps {
    uint8_t moves[1 + STRAIGHT_MOVES]; /* that jumps_moves gives for each arrival, NO_MOVE first */
    Sight sights[STRAIGHT_MOVES];
    Diagonal diagonals[GRID_MOVES - STRAIGHT_MOVES];
} CellJumps;

/* So many are copied at a time, and there is room for that past the end of each list. */
enum { JUMPS_AT_ONCE = 4 };

typedef struct JumpTables {
    const CellJumps *cells;
    const Move *jumps; /* with their diagonal steps counted from the wall, so that they are not positive */
} JumpTables;

typedef struct Jumps {
    Lines lines[STRAIGHT_MOVES];
    JumpTables tables; /* zeroed without them */
    Move found[];      /* by jumps_find, ended by NO_MOVE */
} Jumps;

/* Obtains the map's lines and perhaps its jump tables, and sets Grid.jumps. */
bool jumps_prepare(Grid *grid, bool with_tables, Error *error);
/* Lists the jumps out of a cell, in rising order. `arrival` is the last straight move, or NO_MOVE for all directions.
 */
void jumps_find(const Grid *grid, Position position, Move arrival);

/* The fields of a jump. One that starts straight has no diagonal steps. */
enum { JUMP_STRAIGHT_MOVE = 14, JUMP_DIAGONAL_STEPS = 16, JUMP_FIRST_MOVE = 28 };

typedef struct Jump {
    Move first, straight;
    int32_t diagonal_steps, straight_steps;
} Jump;

SL_INLINE Move jump_packed(Jump jump)
{
    return jump.first << JUMP_FIRST_MOVE | jump.diagonal_steps << JUMP_DIAGONAL_STEPS |
           jump.straight << JUMP_STRAIGHT_MOVE | jump.straight_steps;
}

SL_INLINE Jump jump_of(Move move)
{
    return (Jump){move >> JUMP_FIRST_MOVE, move >> JUMP_STRAIGHT_MOVE & 3,
                  (move & ((1 << JUMP_FIRST_MOVE) - 1)) >> JUMP_DIAGONAL_STEPS, move & ((1 << JUMP_STRAIGHT_MOVE) - 1)};
}

static inline Move jump_next(const Problem *problem, const State *state, Move last, int32_t *cursor)
{
    if (*cursor == 0)
        jumps_find(grid_of(problem), position_of(state), last == NO_MOVE ? NO_MOVE : jump_of(last).straight);
    return grid_of(problem)->jumps->found[(*cursor)++];
}

static inline Cost jump_cost(const Problem *problem, const State *state, Move move)
{
    (void)problem, (void)state;
    return (Cost)jump_of(move).diagonal_steps * GRID_DIAGONAL + (Cost)jump_of(move).straight_steps * GRID_STRAIGHT;
}

static inline void jump_apply(const Problem *problem, State *state, Move move)
{
    const Jump jump = jump_of(move);
    const int32_t dx = jump.diagonal_steps * grid_dx[jump.first] + jump.straight_steps * grid_dx[jump.straight],
                  dy = jump.diagonal_steps * grid_dy[jump.first] + jump.straight_steps * grid_dy[jump.straight];
    Position position = position_of(state);
    position = (Position){position.cell + (uint32_t)dy * grid_of(problem)->width + (uint32_t)dx, position.x + dx,
                          position.y + dy};
    memcpy(state, &position, sizeof position);
}

static const Rules jump_rules = {.state_bytes = sizeof(Position),
                                 .key_words = 1,
                                 .start = grid_start,
                                 .is_goal = grid_is_goal,
                                 .next_move = jump_next,
                                 .cost = jump_cost,
                                 .apply = jump_apply,
                                 .pack = grid_pack,
                                 .unpack = grid_unpack};
