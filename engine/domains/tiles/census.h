/* Counts the boards that lie at a depth, or at the end of a walk, by making them a layer at a time. */
#pragma once

#include "domains/tiles/tiles.h"

/* Gives up, with UINT64_MAX, on a layer of far more than `enough` boards, or after some seconds' worth of them. */
bool tiles_count_layer(const Tiles *tiles, const Recipe *recipe, uint64_t enough, uint64_t *count, Error *error);
