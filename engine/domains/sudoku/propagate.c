#include "domains/sudoku/candidates.h"

enum { GROUP = 1 };
typedef CellSet Group;

#define next_band(cells) ((Group){(cells)[1], (cells)[2], (cells)[0], (cells)[3]})
#define swap_sets(group, distance) (group)
#define spread(cells) (cells)
#define group_any cells_any

#include "domains/sudoku/propagate.h"

bool propagate_portable(Candidates *candidates, CellSet *decided)
{
    return propagate(candidates, decided);
}

bool candidates_propagate(Candidates *candidates, CellSet *decided)
{
#if HAS_WIDE_PROPAGATION
    if (__builtin_cpu_supports("avx512f"))
        return propagate_avx512(candidates, decided);
    if (__builtin_cpu_supports("avx2"))
        return propagate_avx2(candidates, decided);
#endif
    return propagate_portable(candidates, decided);
}
