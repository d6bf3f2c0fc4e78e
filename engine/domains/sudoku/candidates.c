/* Propagation works on whole digits at once. Its rules only ever remove candidates, so what is left in the end does
 * not depend on their order, and neither do a search's counts. */
#include "domains/sudoku/candidates.h"

/* Within a band. A triad is the three cells that a row shares with a box. */
enum { ROW = 0777, BOX = 07007007, ROW_STARTS = 01001001, TRIAD_STARTS = 0111111111 };

static inline CellSet peers_of(int cell)
{
    unsigned place = (unsigned)cell % BAND_CELLS, column = place % DIGITS;
    CellSet band = (CellSet)((CellSet){0, 1, 2, 3} == (uint32_t)cell / BAND_CELLS);
    CellSet seen = (band & (ROW << (place - column) | BOX << column / 3 * 3)) | (EVERY_CELL & ROW_STARTS << column);
    return seen & ~cells_only(cell);
}

CellSet candidates_from(Candidates *candidates, const uint8_t *cells)
{
    CellSet given[DIGITS] = {0}, seen[DIGITS] = {0}, empty = EVERY_CELL;
    for (int cell = 0; cell < SUDOKU_CELLS; cell++)
        if (cells[cell]) {
            given[cells[cell] - 1] |= cells_only(cell);
            seen[cells[cell] - 1] |= peers_of(cell);
            empty ^= cells_only(cell);
        }
    for (int digit = 0; digit < DIGITS; digit++)
        candidates->of[digit] = (empty | given[digit]) & ~seen[digit];
    return empty;
}

void candidates_place(Candidates *candidates, int cell, int digit)
{
    CellSet kept = candidates->of[digit] & ~peers_of(cell), others = ~cells_only(cell);
    for (int other = 0; other < DIGITS; other++)
        candidates->of[other] &= others;
    candidates->of[digit] = kept;
}

/* A digit takes one triad in each row and each box of a band. Keeps the triads that are part of such a choice. */
static inline CellSet lock_in_bands(CellSet cells)
{
    CellSet triads = (cells | cells >> 1 | cells >> 2) & TRIAD_STARTS;
    CellSet next_box = (triads >> 3 & 011011011) | (triads << 6 & 0100100100);
    CellSet last_box = (triads >> 6 & 001001001) | (triads << 3 & 0110110110);
    CellSet one_way = next_box & (last_box >> 9 | last_box << 18), other = last_box & (next_box >> 9 | next_box << 18);
    CellSet pairs = one_way | other, kept = (pairs >> 9 | pairs << 18) & TRIAD_STARTS;
    return cells & ((kept << 3) - kept);
}

static inline CellSet next_band(CellSet cells)
{
    return (CellSet){cells[1], cells[2], cells[0], cells[3]};
}

/* The same for the columns of each stack of three boxes. */
static inline CellSet lock_in_stacks(CellSet cells)
{
    CellSet columns = (cells | cells >> 9 | cells >> 18) & ROW;
    CellSet next = (columns >> 1 & 0333) | (columns << 2 & 0444), last = (columns >> 2 & 0111) | (columns << 1 & 0666);
    CellSet kept = next_band((next & next_band(last)) | (last & next_band(next)));
    return cells & (kept | kept << 9 | kept << 18);
}

/* The whole of each row that holds any of the cells. */
static inline CellSet rows_holding(CellSet cells)
{
    CellSet tops = (((cells & 0377377377) + 0377377377) | cells) & 0400400400;
    return (tops << 1) - (tops >> 8);
}

/* Of cells that leave no row empty. */
static inline CellSet alone_in_row(CellSet cells)
{
    return cells & ~rows_holding(cells & (cells - ROW_STARTS));
}

bool candidates_propagate(Candidates *candidates, CellSet *decided)
{
    Candidates work = *candidates;
    /* A cell is claimed once it is some digit's only place in a row, and single once it has one digit. */
    CellSet claimed = *decided, single = *decided;
    for (;;) {
        CellSet changed = {0}, homeless = {0}, once = {0}, twice = {0}, claimed_before = claimed,
                single_before = single;
        for (int digit = 0; digit < DIGITS; digit++) {
            CellSet before = work.of[digit];
            CellSet cells = before & (~claimed | alone_in_row(before));
            cells &= single | ~rows_holding(cells & single);
            cells = lock_in_stacks(lock_in_bands(cells));
            claimed |= alone_in_row(cells);
            work.of[digit] = cells;
            changed |= cells ^ before;
            homeless |= (CellSet)(cells == 0);
            twice |= once & cells;
            once |= cells;
        }
        single = once & ~twice;
        if (cells_any((homeless | ~once) & EVERY_CELL))
            return false;
        if (!cells_any(changed | (claimed ^ claimed_before) | (single ^ single_before)))
            break;
    }
    /* Two digits claim one cell, or two single cells of a row have one digit. */
    if (cells_any(claimed ^ single))
        return false;
    *candidates = work;
    *decided = single;
    return true;
}

int candidates_fewest(const Candidates *candidates, CellSet cells)
{
    /* Each cell's count in binary, a set for each bit. */
    CellSet bits[4] = {0};
    for (int digit = 0; digit < DIGITS; digit++) {
        CellSet carry = candidates->of[digit];
        for (int bit = 0; bit < 4; bit++) {
            bits[bit] ^= carry;
            carry &= ~bits[bit];
        }
    }
    for (int bit = 3; bit >= 0; bit--)
        if (cells_any(cells & ~bits[bit]))
            cells &= ~bits[bit];
    return cells_first(cells);
}
