#include "domains/grid/scan.h"

SL_INLINE unsigned look(const Grid *grid, bool by_table, Position position, Move move)
{
    return by_table ? grid->jumps->tables.cells[position.cell].sights[move] : scan_from(grid, position, move);
}

/* Writes a jump in any case, and keeps it if the sight ends at a jump point: a branch here would be hard to predict. */
SL_INLINE Move *offer(Move *end, Move jump, unsigned sight)
{
    *end = jump | (Move)(sight / 2);
    return end + sight % 2;
}

/* Each of these two adds the jumps that start with a diagonal to *end, and returns how many steps it is free for. */
SL_INLINE int32_t scan_diagonal(const Grid *grid, Position position, Move move, Move **end)
{
    const GridMap *map = grid->map;
    const Move vertical = vertical_part(move), level = level_part(move);
    const Lines column = grid->jumps->lines[vertical], row = grid->jumps->lines[level];
    const int32_t across = vertical == DOWN ? grid_dx[move] : -grid_dx[move], step = cell_step(map, move);
    const uint32_t column_step = (uint32_t)(1 + across * map->height), row_step = (uint32_t)(1 + across * map->width);
    uint32_t in_column = line_index(map, vertical, position.x, position.y),
             in_row = line_index(map, level, position.x, position.y);
    Move jump = jump_packed((Jump){.first = move});
    for (const uint8_t *exits = map->exits + position.cell; *exits >> move & 1; exits += step) {
        jump += 1 << JUMP_DIAGONAL_STEPS;
        *end = offer(*end, jump | vertical << JUMP_STRAIGHT_MOVE, scan(column, in_column += column_step));
        *end = offer(*end, jump | level << JUMP_STRAIGHT_MOVE, scan(row, in_row += row_step));
    }
    return jump_of(jump).diagonal_steps;
}

SL_INLINE int32_t read_diagonal(const Grid *grid, Position position, Move move, Move **end)
{
    const JumpTables tables = grid->jumps->tables;
    const Diagonal diagonal = tables.cells[position.cell].diagonals[move - STRAIGHT_MOVES];
    /* Most lists are short, and copying past their end is quicker than finding it. */
    for (unsigned done = 0; done == 0 || done < diagonal.count; done += JUMPS_AT_ONCE) {
        Move jumps[JUMPS_AT_ONCE];
        memcpy(jumps, tables.jumps + diagonal.first + done, sizeof jumps);
        for (int i = 0; i < JUMPS_AT_ONCE; i++)
            jumps[i] = (Move)((uint32_t)jumps[i] + ((uint32_t)diagonal.steps << JUMP_DIAGONAL_STEPS));
        memcpy(*end + done, jumps, sizeof jumps);
    }
    *end += diagonal.count;
    return diagonal.steps;
}

/* The jump to the goal, given how far each direction is free; or NO_MOVE. */
SL_INLINE Move jump_to_goal(const Grid *grid, bool by_table, Position position, const uint16_t *free_for)
{
    const int32_t dx = grid->goal.x - position.x, dy = grid->goal.y - position.y;
    const int32_t wide = __builtin_abs(dx), tall = __builtin_abs(dy), steps = wide < tall ? wide : tall;
    const Move straight = wide > tall ? LEFT + (dx > 0) : dy > 0, diagonal = UP_LEFT + 2 * ((dx ^ dy) < 0) + (dy > 0);
    const Jump jump = {steps > 0 ? diagonal : straight, straight, steps, __builtin_abs(wide - tall)};
    if (LIKELY(free_for[jump.first] < (steps > 0 ? steps : jump.straight_steps)))
        return NO_MOVE;
    const Position turn = {position.cell + (uint32_t)(steps * cell_step(grid->map, diagonal)),
                           position.x + steps * grid_dx[diagonal], position.y + steps * grid_dy[diagonal]};
    return (int32_t)look(grid, by_table, turn, straight) / 2 >= jump.straight_steps ? jump_packed(jump) : NO_MOVE;
}

SL_INLINE void find(const Grid *grid, bool by_table, Position position, Move arrival)
{
    const unsigned moves = by_table ? grid->jumps->tables.cells[position.cell].moves[arrival + 1]
                                    : jumps_moves(grid->map, position.cell, arrival);
    uint16_t free_for[GRID_MOVES] = {0};
    Move *const found = grid->jumps->found, *end = found;
    for (unsigned left = moves % (1 << STRAIGHT_MOVES); left; left &= left - 1) {
        const Move move = __builtin_ctz(left);
        const unsigned sight = look(grid, by_table, position, move);
        free_for[move] = (uint16_t)(sight / 2);
        end = offer(end, jump_packed((Jump){move, move, 0, 0}), sight);
    }
    for (unsigned left = moves & -(1U << STRAIGHT_MOVES); left; left &= left - 1) {
        const Move move = __builtin_ctz(left);
        free_for[move] = (uint16_t)(by_table ? read_diagonal(grid, position, move, &end)
                                             : scan_diagonal(grid, position, move, &end));
    }
    /* No path through this cell is shorter than one that has no wall in its way. */
    const Move home = jump_to_goal(grid, by_table, position, free_for);
    if (UNLIKELY(home != NO_MOVE)) {
        found[0] = home;
        end = found + 1;
    }
    *end = NO_MOVE;
}

void jumps_find(const Grid *grid, Position position, Move arrival)
{
    if (grid->jumps->tables.cells)
        find(grid, true, position, arrival);
    else
        find(grid, false, position, arrival);
}
