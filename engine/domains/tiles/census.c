#include "domains/tiles/census.h"

#include "containers/nodes.h"
#include "domains/tiles/small_space.h"

enum { CENSUS_BOARDS_MAX = 8000000 };

/* A node's first word has a bit for each move that led to it. */
typedef struct Layer {
    Nodes boards;
    uint64_t arrivals; /* how many such bits are set */
} Layer;

typedef struct Census {
    const Tiles *tiles;
    bool walks;
    Budget budget;
    NodeShape shape;
    NodeIndex index; /* over the layer being made */
} Census;

static bool arrive(Census *census, Layer *layer, const State *state, uint64_t by)
{
    const Problem *problem = &census->tiles->base;
    uint64_t key[KEY_WORDS_MAX];
    problem->rules->pack(problem, state, key);
    if (!index_reserve(&census->budget, &census->index))
        return false;
    uint64_t hash = hash_words(key, census->shape.key_words);
    uint64_t *slot = index_find(&census->index, &layer->boards, census->shape, key, hash);
    if (!*slot) {
        if (!nodes_add(&census->budget, &layer->boards, census->shape, 0, key))
            return false;
        index_put(&census->index, slot, hash, layer->boards.count);
    }
    node_at(&layer->boards, census->shape, (NodeId)*slot)[0] |= by;
    layer->arrivals += by != 0;
    return true;
}

/* Going back the way that it came never adds depth, but a walk that came another way may do it. */
static bool advance(Census *census, const Layer *from, Layer *to)
{
    const Problem *problem = &census->tiles->base;
    index_clear(&census->index);
    to->boards.count = 0;
    to->arrivals = 0;
    for (NodeId id = 1; id <= from->boards.count; id++) {
        const uint64_t *node = node_at(&from->boards, census->shape, id);
        State state;
        problem->rules->unpack(problem, node + 1, &state);
        for (const int8_t *move = census->tiles->moves[state.blank][0]; *move != NO_MOVE; move++) {
            uint64_t opposite = 1U << (*move ^ 1);
            if (census->walks ? node[0] == opposite : node[0] & opposite)
                continue;
            State next = state;
            tiles_apply(problem, &next, *move);
            if (!arrive(census, to, &next, 1U << *move))
                return false;
        }
    }
    return true;
}

/* Once walks end by every move of the space, they swing between the same two layers. */
static bool is_saturated(const Tiles *tiles, const Layer *layer)
{
    uint64_t borders = (uint64_t)(2 * tiles->count - tiles->rows - tiles->columns);
    return tiles->count <= SMALL_CELLS &&
           layer->arrivals == small_space_size(tiles->count) / (uint64_t)tiles->count * borders;
}

bool tiles_count_layer(const Tiles *tiles, const Recipe *recipe, uint64_t enough, uint64_t *count, Error *error)
{
    Census census = {.tiles = tiles,
                     .walks = recipe->walk >= 0,
                     .budget = {.engine = recipe->engine, .limit = SIZE_MAX},
                     .shape = {1, tiles->base.key_words}};
    Layer layers[2] = {0}, *layer = layers;
    State goal;
    tiles_state_of(&tiles->goal, &goal);
    bool fits = arrive(&census, layer, &goal, 0);
    int64_t steps = census.walks ? recipe->walk : recipe->depth;
    for (uint64_t made = 0; fits && steps > 0 && layer->boards.count / DIRECTIONS <= enough && made < CENSUS_BOARDS_MAX;
         made += layer->boards.count) {
        Layer *next = layer == layers ? layers + 1 : layers;
        fits = advance(&census, layer, next);
        layer = next;
        steps = is_saturated(tiles, layer) ? (steps - 1) % 2 : steps - 1;
    }
    *count = steps == 0 ? layer->boards.count : UINT64_MAX;
    buffer_release(&census.budget, &layers[0].boards.words);
    buffer_release(&census.budget, &layers[1].boards.words);
    index_release(&census.budget, &census.index);
    return fits || fail_memory(error);
}
