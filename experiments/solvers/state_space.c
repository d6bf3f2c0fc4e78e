#include "solvers/state_space.h"

static NodeShape shape_of(const Space *space)
{
    return (NodeShape){1, space->problem->key_words};
}

NodeId space_find(const Space *space, const State *state)
{
    if (space->nodes.count == 0)
        return 0;
    uint64_t key[KEY_WORDS_MAX];
    space->problem->rules->pack(space->problem, state, key);
    return (NodeId)*index_find(&space->index, &space->nodes, shape_of(space), key,
                               hash_words(key, space->problem->key_words));
}

NodeId space_add(Space *space, const State *state)
{
    uint64_t key[KEY_WORDS_MAX];
    space->problem->rules->pack(space->problem, state, key);
    if ((space->failed |= !index_reserve(&space->budget, &space->index)))
        return 0;
    uint64_t hash = hash_words(key, space->problem->key_words);
    uint64_t *slot = index_find(&space->index, &space->nodes, shape_of(space), key, hash);
    if (*slot == 0 && !(space->failed |= !nodes_add(&space->budget, &space->nodes, shape_of(space), UNKNOWN_COST, key)))
        index_put(&space->index, slot, hash, space->nodes.count);
    return (NodeId)*slot;
}

void space_state(const Space *space, NodeId id, State *state)
{
    space->problem->rules->unpack(space->problem, node_at(&space->nodes, shape_of(space), id) + 1, state);
}

void space_release(Space *space)
{
    buffer_release(&space->budget, &space->nodes.words);
    index_release(&space->budget, &space->index);
}

bool same_state(const Problem *problem, const State *a, const State *b)
{
    uint64_t keys[2][KEY_WORDS_MAX];
    problem->rules->pack(problem, a, keys[0]);
    problem->rules->pack(problem, b, keys[1]);
    return same_words(keys[0], keys[1], problem->key_words);
}
