#include "domains/sudoku/candidates.h"

#if HAS_WIDE_PROPAGATION
#pragma GCC target("avx2")
#include <immintrin.h>

enum { GROUP = 2 };
typedef uint32_t Group __attribute__((vector_size(GROUP * sizeof(CellSet))));

#define next_band(cells) __builtin_shuffle(cells, (Group){1, 2, 0, 3, 5, 6, 4, 7})
#define swap_sets(group, distance) __builtin_shuffle(group, (Group){4, 5, 6, 7, 0, 1, 2, 3})
#define spread(cells) ((Group)_mm256_broadcastsi128_si256((__m128i)(cells)))
#define group_any(group) (!_mm256_testz_si256((__m256i)(group), (__m256i)(group)))

#include "domains/sudoku/propagate.h"

bool propagate_avx2(Candidates *candidates, CellSet *decided)
{
    return propagate(candidates, decided);
}
#endif
