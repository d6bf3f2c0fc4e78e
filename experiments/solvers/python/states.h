/* The states of a Python domain. Python keeps them, and a search knows each by its number, with 0 for the start.
 * What Python says of a state is remembered until another problem is begun. */
#pragma once

#include "solvers/python/bridge.h"

/* Costs and estimates keep six decimals. */
enum { PYTHON_COST_UNIT = 1000000 };

typedef struct PythonStates {
    Bridge *bridge;
    bool uniform;      /* the file says that all moves cost the same */
    Cost uniform_cost; /* of the first move seen; -1 before that */
    GArray *known, *moves;
    GStringChunk *names;
    const char *estimated; /* the heuristic whose estimates the states hold */
} PythonStates;

typedef struct PythonProblem {
    Problem base;
    PythonStates *states;
    const char *text;
    uint64_t number; /* different for each problem */
} PythonProblem;

PythonStates python_states_new(Bridge *bridge, bool uniform);
/* Calls the file's `start`. The states then belong to this problem. */
bool python_problem_begin(const PythonProblem *problem, Error *error);

/* A failure in any of these is the problem's fault. */
extern const Rules python_rules;
Cost python_estimate(const Problem *problem, const char *heuristic, const State *state);
void python_name_move(const Problem *problem, const State *state, Move move, Text *name);
void python_show_state(const Problem *problem, const State *state, Text *text);
