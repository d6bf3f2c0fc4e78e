#include "domains/tiles/small_space.h"

#include "core/tables.h"

static const uint32_t factorial[] = {1, 1, 2, 6, 24, 120, 720, 5040, 40320, 362880, 3628800};

uint32_t small_space_size(int cells)
{
    return factorial[cells] / 2;
}

/* Two orders that differ by a swap of their last two tiles have neighbouring ranks, and just one of them is solvable.
 */
uint32_t small_space_rank(const uint8_t *cells, int count)
{
    uint32_t rank = 0, blank = 0, left = (uint32_t)count - 1;
    uint64_t smaller_unused = 0x8765432100; /* four bits for each tile */
    for (int cell = 0; cell < count; cell++) {
        if (cells[cell] == 0) {
            blank = (uint32_t)cell;
            continue;
        }
        rank = rank * left-- + (smaller_unused >> 4 * cells[cell] & 15);
        smaller_unused -= (uint64_t)0x1111111110 << 4 * cells[cell];
    }
    return (blank * factorial[count - 1] + rank) / 2;
}

void small_space_board(const Board *goal, uint32_t rank, Board *board)
{
    int count = goal->count, blank = (int)(2 * rank / factorial[count - 1]), last[2] = {0};
    uint32_t rest = 2 * rank % factorial[count - 1];
    uint64_t unused = 0x987654321;
    *board = *goal;
    board->cells[blank] = 0;
    for (int i = 0; i < count - 1; i++) {
        uint32_t shift = rest / factorial[count - 2 - i] * 4;
        rest %= factorial[count - 2 - i];
        last[i % 2] = i + (i >= blank);
        board->cells[last[i % 2]] = unused >> shift & 15;
        unused = (unused & (((uint64_t)1 << shift) - 1)) | unused >> (shift + 4) << shift;
    }
    if (board_reaches(board, goal))
        return;
    uint8_t tile = board->cells[last[0]];
    board->cells[last[0]] = board->cells[last[1]];
    board->cells[last[1]] = tile;
}

/* Lowers the costs of the neighbours of a state whose own cost is final, and returns the highest that it set. */
static uint32_t relax(const Tiles *tiles, uint16_t *costs, uint32_t rank, uint32_t highest)
{
    Board board;
    State state;
    small_space_board(&tiles->goal, rank, &board);
    tiles_state_of(&board, &state);
    int32_t cursor = 0;
    for (Move move; (move = tiles_next_move(&tiles->base, &state, NO_MOVE, &cursor)) != NO_MOVE;) {
        uint16_t cost = (uint16_t)(costs[rank] + tiles_cost(&tiles->base, &state, move));
        tiles_apply(&tiles->base, &state, move);
        uint16_t *known = &costs[small_space_rank(state.cells, tiles->count)];
        if (cost < *known) {
            *known = cost;
            highest = cost > highest ? cost : highest;
        }
        tiles_undo(&tiles->base, &state, move);
    }
    return highest;
}

/* Dijkstra's algorithm, with a scan for each cost in place of a queue. The dearest state costs under 55 * 9. */
static bool build(Engine *engine, const TableRecipe *recipe, void *table, Error *error)
{
    (void)engine, (void)error;
    const Tiles *tiles = recipe->context;
    SmallSpace *space = table;
    space->size = small_space_size(tiles->count);
    uint16_t *costs = (uint16_t *)(space->data + space->size);
    memset(costs, 0xFF, space->size * sizeof *costs);
    costs[small_space_rank(tiles->goal.cells, tiles->count)] = 0;
    uint32_t listed = 0;
    for (uint32_t cost = 0, highest = 0; cost <= highest && listed < space->size; cost++) {
        for (uint32_t rank = 0; rank < space->size; rank++)
            if (costs[rank] == cost) {
                space->data[listed++] = rank;
                highest = relax(tiles, costs, rank, highest);
            }
        space->deepest = cost;
        space->layer_starts[cost + 1] = listed;
    }
    return true;
}

const SmallSpace *small_space_obtain(const Tiles *tiles, Error *error)
{
    char key[TILES_KEY_ROOM];
    tiles_table_key(tiles, "costs", key, sizeof key);
    TableRecipe recipe = {
        .key = key,
        .title = "the cost of every state",
        .size = sizeof(SmallSpace) + small_space_size(tiles->count) * (sizeof(uint32_t) + sizeof(uint16_t)),
        .build = build,
        .context = tiles,
    };
    return table_obtain(tiles->base.pool.engine, &recipe, error);
}
