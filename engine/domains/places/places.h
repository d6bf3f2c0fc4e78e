/* What grids and graphs have in common: a state's key is one word, the number of a place on a map that is in memory. */
#pragma once

#include "core/search.h"

/* The goals after the first. A problem that has any has no reverse rules, since those start at one goal. */
typedef struct OtherGoals {
    const uint32_t *places;
    const uint8_t *bits; /* by place; NULL when there are none */
    uint32_t count;
} OtherGoals;

/* The problems of both domains start with this. No two moves out of a place lead to the same one, and next_move
 * gives them in rising order. */
typedef struct Places {
    Problem base;
    uint32_t count, start, goal;
    Cost longest_move;
    bool long_paths; /* a path may cost more than COST_MAX, which an array search's records have no room for */
    OtherGoals others;
    const Rules *backward; /* the moves turned round, for where base.reverse may be NULL */
} Places;

#define UNREACHED INT64_MAX

/* The tables of smaller maps are built too quickly to be worth a file. */
enum { STORED_FROM_PLACES = 1 << 19 };

static inline const Places *places_of(const Problem *problem)
{
    return (const Places *)problem;
}

/* For `index` from 0 to others.count. */
static inline uint32_t places_goal(const Places *places, uint32_t index)
{
    return index == 0 ? places->goal : places->others.places[index - 1];
}

static inline bool places_is_goal(const Places *places, uint32_t place)
{
    return place == places->goal || (UNLIKELY(places->others.bits) && places->others.bits[place / 8] >> place % 8 & 1);
}

static inline bool places_is_start(const Places *places, uint32_t place)
{
    return place == places->start;
}

/* Lowers each distance to that from the nearest source. On entry the sources hold 0, and the other places UNREACHED.
 * `origins`, unless NULL, passes each source's value on to the places nearest to it. */
bool places_spread(const Places *places, const Rules *rules, Cost *distances, uint32_t *origins, Error *error);

bool places_measure(const Places *places, const Rules *rules, uint32_t source, Cost *distances, Error *error);
/* The place with the longest distance that is not UNREACHED. There must be one. */
uint32_t places_farthest(const Cost *distances, uint32_t count);
/* Lowers UNREACHED to that distance, and all to COST_MAX. No move then changes a distance by more than it did. */
void places_cap(Cost *distances, uint32_t count);

/* Stamps are multiples of this, so the bits below one can hold a cost. */
#define STAMP_STEP ((uint64_t)1 << 46)

/* Scratch space with a record for each place, which is not cleared between searches. Sets *stamp above all those that
 * the records were written with. NULL when there is no memory. */
void *stamped_scratch(const Places *places, const char *key, size_t record_bytes, uint64_t *stamp);

typedef struct TableKey {
    char text[128];
} TableKey;

/* Names a table of this model, which depends besides on two numbers. */
TableKey places_table_key(const Model *model, const char *kind, int variant, int size);
