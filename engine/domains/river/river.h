/* River crossings: everybody starts on the near bank with the boat, and must reach the far one. */
#pragma once

#include "core/config.h"

typedef enum Puzzle { PUZZLE_FARMER, PUZZLE_MISSIONARIES } Puzzle;

/* Each puzzle's kinds of passenger. */
enum { FARMER, WOLF, GOAT, CABBAGE, KINDS };
enum { MISSIONARY, CANNIBAL };

/* Those on a bank or in the boat. */
typedef struct Party {
    int16_t of[KINDS];
} Party;

struct State {
    Party near;
    bool crossed; /* the boat is at the far bank */
};

typedef struct River {
    Problem base;
    Puzzle puzzle;
    Party all;
    int seats;
    int load_count;
    Party loads[]; /* all that the boat may carry; a Move is an index */
} River;

extern const Rules river_rules, river_reverse;
extern const Heuristic river_remaining;

static inline const River *river_of(const Problem *problem)
{
    return (const River *)problem;
}

static inline int party_size(Party party)
{
    return party.of[0] + party.of[1] + party.of[2] + party.of[3];
}

bool party_is_safe(Puzzle puzzle, Party party);

void river_write_solution(const Problem *problem, const Move *moves, size_t count, Text *text);
bool river_replay(const Problem *problem, const char *solution, Cost *cost, uint64_t *length, Error *error);
void river_show_solution(const Problem *problem, const char *solution, bool steps, Text *text);
void river_show_state(const Problem *problem, const State *state, Text *text);
