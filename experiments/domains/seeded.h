/* Generated sets. What a seed gives never changes. */
#pragma once

#include "domains/reader.h"

/* Draws `count` different problems. Number i has a stream of its own, so it depends on nothing that comes after it;
 * a draw that repeats an earlier problem is made again from the same stream. */
bool listing_draw(Listing *listing, const Recipe *recipe, int64_t seed, int64_t count, Place place, GError **error);

/* Every problem that the recipe can give. */
bool listing_enumerate(Listing *listing, const Recipe *recipe, Place place, GError **error);
