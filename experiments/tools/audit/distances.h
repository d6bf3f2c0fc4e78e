/* True costs to the goal. These searches share only containers with the algorithms that use the heuristic. */
#pragma once

#include "solvers/state_table.h"

typedef struct Distances {
    StateTable space; /* `failed` if memory ran out */
    NodeId *order;    /* the states whose true cost is known, nearest the goal first */
    NodeId known;
    bool complete;
} Distances;

/* Measures the whole space, or if it has more states than that, as many of the nearest as it can. */
Distances distances_measure(const Problem *problem, uint32_t most_states);
void distances_release(Distances *distances);

/* Writes the state at that place among the known ones, and returns its true cost. */
Cost distances_nth(const Distances *distances, size_t index, State *state);

/* One state's true cost, by A* with an admissible heuristic as far as the measured states. UNKNOWN_COST when there is
 * no path, or it takes more than `effort` successors to find. */
Cost distances_search(Distances *distances, Estimates heuristic, const State *state, uint64_t effort);
