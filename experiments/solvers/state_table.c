#include "solvers/state_table.h"

static NodeShape shape_of(const StateTable *table)
{
    return (NodeShape){1, table->problem->key_words};
}

NodeId state_table_find(const StateTable *table, const State *state)
{
    if (table->nodes.count == 0)
        return 0;
    uint64_t key[KEY_WORDS_MAX];
    table->problem->rules->pack(table->problem, state, key);
    return (NodeId)*index_find(&table->index, &table->nodes, shape_of(table), key,
                               hash_words(key, table->problem->key_words));
}

NodeId state_table_add(StateTable *table, const State *state)
{
    uint64_t key[KEY_WORDS_MAX];
    table->problem->rules->pack(table->problem, state, key);
    if ((table->failed |= !index_reserve(&table->budget, &table->index)))
        return 0;
    uint64_t hash = hash_words(key, table->problem->key_words);
    uint64_t *slot = index_find(&table->index, &table->nodes, shape_of(table), key, hash);
    if (*slot == 0 && !(table->failed |= !nodes_add(&table->budget, &table->nodes, shape_of(table), UNKNOWN_COST, key)))
        index_put(&table->index, slot, hash, table->nodes.count);
    return (NodeId)*slot;
}

void state_table_state(const StateTable *table, NodeId id, State *state)
{
    table->problem->rules->unpack(table->problem, node_at(&table->nodes, shape_of(table), id) + 1, state);
}

void state_table_release(StateTable *table)
{
    buffer_release(&table->budget, &table->nodes.words);
    index_release(&table->budget, &table->index);
}

bool same_state(const Problem *problem, const State *a, const State *b)
{
    uint64_t keys[2][KEY_WORDS_MAX];
    problem->rules->pack(problem, a, keys[0]);
    problem->rules->pack(problem, b, keys[1]);
    return same_words(keys[0], keys[1], problem->key_words);
}
