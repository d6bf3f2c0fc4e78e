/* Shares a loop of a table's build among the Engine's threads. */
#pragma once

#include "core/engine.h"

/* Does the items from `first` up to `end`, and returns a number to be added up. It must not use the Engine. */
typedef uint64_t (*RangeWork)(void *context, size_t first, size_t end);

/* Hands out `count` items, `grain` at a time, and returns the sum. A thread that cannot be started is done without. */
uint64_t parallel_sum(const Engine *engine, size_t count, size_t grain, RangeWork work, void *context);
