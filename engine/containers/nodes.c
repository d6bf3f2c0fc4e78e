#include "containers/nodes.h"

enum { FIRST_BITS = 8, SPARSE_UP_TO = 1 << 15 };

size_t nodes_depth(const Nodes *nodes, NodeShape shape, uint64_t link)
{
    size_t depth = 0;
    for (; link_parent(link); link = *node_at(nodes, shape, link_parent(link)))
        depth++;
    return depth;
}

void nodes_write_moves(const Nodes *nodes, NodeShape shape, uint64_t link, Move *moves, size_t depth)
{
    for (; depth > 0; link = *node_at(nodes, shape, link_parent(link)))
        moves[--depth] = link_move(link);
}

sl_status nodes_solution(Search *search, const Nodes *nodes, NodeShape shape, uint64_t link)
{
    size_t depth = nodes_depth(nodes, shape, link);
    Move *moves = search_path(search, depth);
    if (!moves)
        return SL_OUT_OF_MEMORY;
    nodes_write_moves(nodes, shape, link, moves, depth);
    return search_price_path(search);
}

/* A table that fits the processor's cache is kept sparse, since there probing costs more than memory does. */
static size_t keys_allowed(size_t capacity)
{
    return capacity <= SPARSE_UP_TO ? capacity / 4 : capacity / 4 * 3;
}

bool index_grow(Budget *budget, NodeIndex *index)
{
    int shift = !index->slots ? 64 - FIRST_BITS : index->shift - (index->capacity <= SPARSE_UP_TO / 4 ? 2 : 1);
    if (shift < 32)
        return false;
    size_t capacity = (size_t)1 << (64 - shift);
    uint64_t *slots = budget_zeroed(budget, capacity * sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; index->slots && i < index->capacity; i++) {
        uint64_t slot = index->slots[i];
        if (slot == 0)
            continue;
        size_t at = slot >> shift;
        while (slots[at] != 0)
            at = (at + 1) & (capacity - 1);
        slots[at] = slot;
    }
    size_t held = keys_allowed(index->capacity) - index->room;
    index_release(budget, index);
    *index = (NodeIndex){slots, capacity, keys_allowed(capacity) - held, shift};
    return true;
}

void index_clear(NodeIndex *index)
{
    if (index->slots)
        memset(index->slots, 0, index->capacity * sizeof *index->slots);
    index->room = keys_allowed(index->capacity);
}

void index_release(Budget *budget, NodeIndex *index)
{
    budget_free(budget, index->slots, index->capacity * sizeof *index->slots);
    *index = (NodeIndex){0};
}
