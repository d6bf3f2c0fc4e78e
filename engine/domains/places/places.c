#include "domains/places/places.h"

#include <inttypes.h>
#include <stdio.h>

#include "containers/calendar.h"
#include "core/tables.h"

typedef struct Dijkstra {
    const Places *places;
    const Rules *rules;
    Cost *distances;
    uint32_t *origins;
    Calendar open;
} Dijkstra;

static bool relax_moves(Dijkstra *dijkstra, uint32_t place)
{
    const Problem *problem = &dijkstra->places->base;
    const Rules *rules = dijkstra->rules;
    StateRoom room, backup;
    State *state = state_in(&room);
    uint64_t key = place;
    rules->unpack(problem, &key, state);
    int32_t cursor = 0;
    for (Move move; (move = rules->next_move(problem, state, NO_MOVE, &cursor)) != NO_MOVE;) {
        Cost distance = dijkstra->distances[place] + rules->cost(problem, state, move);
        step_forward(rules, problem, state, move, &backup);
        rules->pack(problem, state, &key);
        step_back(rules, problem, state, move, &backup);
        if (distance >= dijkstra->distances[key])
            continue;
        dijkstra->distances[key] = distance;
        if (dijkstra->origins)
            dijkstra->origins[key] = dijkstra->origins[place];
        if (!calendar_push(&dijkstra->open, (CalendarEntry){.f = distance, .serial = key, .place = (uint32_t)key}))
            return false;
    }
    return true;
}

static inline bool is_current(const void *distances, const CalendarEntry *entry)
{
    return ((const Cost *)distances)[entry->place] == entry->f;
}

bool places_spread(const Places *places, const Rules *rules, Cost *distances, uint32_t *origins, Error *error)
{
    Budget budget = {.engine = places->base.pool.engine, .limit = SIZE_MAX};
    Dijkstra dijkstra = {.places = places, .rules = rules, .distances = distances, .origins = origins};
    calendar_open(&dijkstra.open, &budget, 0, places->longest_move);
    bool fits = true;
    for (uint32_t place = 0; fits && place < places->count; place++)
        if (distances[place] == 0)
            fits = calendar_push(&dijkstra.open, (CalendarEntry){.serial = place, .place = place});
    for (CalendarEntry entry; fits && calendar_pop(&dijkstra.open, is_current, distances, &entry);)
        fits = relax_moves(&dijkstra, entry.place);
    calendar_release(&dijkstra.open);
    return (fits && !dijkstra.open.failed) || fail_memory(error);
}

bool places_measure(const Places *places, const Rules *rules, uint32_t source, Cost *distances, Error *error)
{
    for (uint32_t place = 0; place < places->count; place++)
        distances[place] = place == source ? 0 : UNREACHED;
    return places_spread(places, rules, distances, NULL, error);
}

uint32_t places_farthest(const Cost *distances, uint32_t count)
{
    uint32_t best = 0;
    for (uint32_t place = 1; place < count; place++)
        if (distances[place] != UNREACHED && (distances[best] == UNREACHED || distances[place] > distances[best]))
            best = place;
    return best;
}

void places_cap(Cost *distances, uint32_t count)
{
    Cost cap = distances[places_farthest(distances, count)];
    cap = cap < COST_MAX ? cap : COST_MAX;
    for (uint32_t place = 0; place < count; place++)
        distances[place] = distances[place] < cap ? distances[place] : cap;
}

void *stamped_scratch(const Places *places, const char *key, size_t record_bytes, uint64_t *stamp)
{
    struct {
        uint64_t stamp, used; /* the bytes past `used` are still zero */
        uint64_t records[];
    } *scratch = scratch_obtain(places->base.pool.engine, key, sizeof *scratch + places->count * record_bytes);
    if (!scratch)
        return NULL;
    if (scratch->stamp + STAMP_STEP == 0)
        memset(scratch, 0, sizeof *scratch + scratch->used);
    if (scratch->used < places->count * record_bytes)
        scratch->used = places->count * record_bytes;
    *stamp = scratch->stamp += STAMP_STEP;
    return scratch->records;
}

TableKey places_table_key(const Model *model, const char *kind, int variant, int size)
{
    TableKey key;
    snprintf(key.text, sizeof key.text, "%s-%s-%016" PRIx64 "%016" PRIx64 "-%d-%d", model->domain->name, kind,
             model->fingerprint[0], model->fingerprint[1], variant, size);
    return key;
}
