#include "containers/path_set.h"

bool path_set_grow(Budget *budget, PathSet *set, int key_words)
{
    if (set->head_count > UINT32_MAX / 2)
        return false;
    uint32_t count = set->head_count ? 2 * set->head_count : 256;
    if (!buffer_reserve(budget, &set->entries, (size_t)count / 8 * (size_t)(1 + key_words) * sizeof(uint64_t)))
        return false;
    uint32_t *heads = budget_zeroed(budget, count * sizeof *heads);
    if (!heads)
        return false;
    budget_free(budget, set->heads, set->head_count * sizeof *heads);
    set->heads = heads;
    set->head_count = count;
    for (uint32_t number = 1; number <= set->depth; number++) {
        uint64_t *entry = path_set_entry(set, key_words, number);
        uint32_t *head = path_set_head(set, key_words, entry + 1);
        entry[0] = *head;
        *head = number;
    }
    return true;
}

void path_set_release(Budget *budget, PathSet *set)
{
    buffer_release(budget, &set->entries);
    budget_free(budget, set->heads, set->head_count * sizeof *set->heads);
    *set = (PathSet){0};
}
