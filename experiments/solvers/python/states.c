#include "solvers/python/states.h"

#include <unistd.h>

#include "base/translate.h"
#include "simple/domain.h"
#include "solvers/estimate.h"

struct State {
    uint64_t number;
};

typedef struct KnownState {
    int first_move, moves; /* the latter is -1 until they are asked for */
    bool is_goal;
    Cost h; /* likewise */
} KnownState;

typedef struct KnownMove {
    const char *name;
    uint64_t to;
    Cost cost;
} KnownMove;

static KnownState *state_at(const PythonStates *states, uint64_t number)
{
    return &g_array_index(states->known, KnownState, number);
}

static void note_state(PythonStates *states, uint64_t number, bool is_goal)
{
    if (number == states->known->len)
        g_array_append_vals(states->known, &(KnownState){.moves = -1, .is_goal = is_goal, .h = -1}, 1);
}

PythonStates python_states_new(Bridge *bridge, bool uniform)
{
    return (PythonStates){.bridge = bridge,
                          .uniform = uniform,
                          .known = g_array_new(false, false, sizeof(KnownState)),
                          .moves = g_array_new(false, false, sizeof(KnownMove)),
                          .names = g_string_chunk_new(4096)};
}

bool python_problem_begin(const PythonProblem *problem, Error *error)
{
    PythonStates *states = problem->states;
    g_array_set_size(states->known, 0);
    g_array_set_size(states->moves, 0);
    g_string_chunk_clear(states->names);
    states->uniform_cost = -1;
    g_autoptr(json_t) is_goal = bridge_call(states->bridge, json_pack("[ss]", "start", problem->text), error);
    note_state(states, 0, json_is_true(is_goal));
    states->bridge->problem = problem->number;
    return is_goal != NULL;
}

static PythonStates *states_of(const Problem *problem)
{
    return ((const PythonProblem *)problem)->states;
}

#define LOCK(states) g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&(states)->bridge->lock)

/* Makes a request about the state, and for `h` a heuristic. After a fault nothing more is asked, and the search runs
 * out of moves. */
static json_t *ask(const Problem *problem, const char *request, const State *state, const char *heuristic)
{
    if (problem->fault)
        return NULL;
    Bridge *bridge = states_of(problem)->bridge;
    const json_int_t number = (json_int_t)state->number;
    Error error;
    json_t *reply = bridge_ask(bridge, json_pack("[ss*I]", request, heuristic, number), 0, &error);
    if (reply)
        return reply;
    g_autoptr(json_t) shown = bridge_ask(bridge, json_pack("[sI]", "show", number), 1, &(Error){0});
    problem_fault(problem, SL_CRASHED, "%s%s%s", error.message, shown ? ", on the state " : "",
                  shown ? json_string_value(shown) : "");
    return NULL;
}

static void start(const Problem *problem, State *state)
{
    const PythonProblem *own = (const PythonProblem *)problem;
    LOCK(own->states);
    Error error;
    if ((own->states->bridge->problem != own->number || own->states->bridge->owner != getpid()) && !problem->fault &&
        !python_problem_begin(own, &error))
        problem_fault(problem, SL_CRASHED, "%s", error.message);
    state->number = 0;
}

static bool is_goal(const Problem *problem, const State *state)
{
    LOCK(states_of(problem));
    return state_at(states_of(problem), state->number)->is_goal;
}

/* A cost with more decimals is rounded up and an estimate down, so an admissible heuristic stays admissible. */
static Cost checked_cost(const Problem *problem, const State *state, double value)
{
    PythonStates *states = states_of(problem);
    const double units = ceil(value * PYTHON_COST_UNIT * (1 - 1e-13));
    if (value < 0 || units > (double)COST_MAX) {
        state_fault(problem, state,
                    value < 0 ? "a move has a negative cost"
                              : NC_("reason", "a move costs more than the limit of 4,398,046"));
        return 0;
    }
    if (states->uniform_cost < 0)
        states->uniform_cost = (Cost)units;
    if (states->uniform && (Cost)units != states->uniform_cost)
        state_fault(problem, state,
                    NC_("reason", "a move has another cost than others, although the file says UNIFORM_COSTS"));
    return (Cost)units;
}

static void ask_for_moves(const Problem *problem, const State *state)
{
    PythonStates *states = states_of(problem);
    g_autoptr(json_t) reply = ask(problem, "successors", state, NULL);
    const int first = (int)states->moves->len;
    for (size_t i = 1; i < json_array_size(reply); i++) {
        const json_t *move = json_array_get(reply, i);
        KnownMove made = {g_string_chunk_insert_const(states->names, json_string_value(json_array_get(move, 0))),
                          (uint64_t)json_integer_value(json_array_get(move, 1)),
                          checked_cost(problem, state, json_number_value(json_array_get(move, 2)))};
        note_state(states, made.to, json_is_true(json_array_get(move, 3)));
        g_array_append_val(states->moves, made);
    }
    state_at(states, state->number)->first_move = first;
    state_at(states, state->number)->moves = (int)states->moves->len - first;
    ((Problem *)problem)->bytes_elsewhere = (uint64_t)json_integer_value(json_array_get(reply, 0)) +
                                            states->known->len * sizeof(KnownState) +
                                            states->moves->len * sizeof(KnownMove);
}

static Move next_move(const Problem *problem, const State *state, Move last, int32_t *cursor)
{
    (void)last;
    LOCK(states_of(problem));
    if (state_at(states_of(problem), state->number)->moves < 0)
        ask_for_moves(problem, state);
    return *cursor < state_at(states_of(problem), state->number)->moves ? (*cursor)++ : NO_MOVE;
}

static KnownMove move_of(const Problem *problem, const State *state, Move move)
{
    const PythonStates *states = states_of(problem);
    LOCK(states);
    const KnownState *from = state_at(states, state->number);
    if (move < 0 || move >= from->moves)
        return (KnownMove){"", state->number, 0}; /* a user's algorithm made it up, and its answer will not replay */
    return g_array_index(states->moves, KnownMove, from->first_move + move);
}

static Cost cost(const Problem *problem, const State *state, Move move)
{
    return move_of(problem, state, move).cost;
}

static void apply(const Problem *problem, State *state, Move move)
{
    state->number = move_of(problem, state, move).to;
}

static void pack(const Problem *problem, const State *state, uint64_t *key)
{
    (void)problem;
    *key = state->number;
}

static void unpack(const Problem *problem, const uint64_t *key, State *state)
{
    (void)problem;
    state->number = *key;
}

const Rules python_rules = {.state_bytes = sizeof(State),
                            .key_words = 1,
                            .start = start,
                            .is_goal = is_goal,
                            .next_move = next_move,
                            .cost = cost,
                            .apply = apply,
                            .pack = pack,
                            .unpack = unpack};

Cost python_estimate(const Problem *problem, const char *heuristic, const State *state)
{
    PythonStates *states = states_of(problem);
    LOCK(states);
    for (guint i = 0; states->estimated != heuristic && i < states->known->len; i++)
        state_at(states, i)->h = -1;
    states->estimated = heuristic;
    if (state_at(states, state->number)->h < 0) {
        g_autoptr(json_t) reply = ask(problem, "h", state, heuristic);
        state_at(states, state->number)->h = estimate_as_cost(json_number_value(reply), heuristic, problem, state);
    }
    return state_at(states, state->number)->h;
}

void python_name_move(const Problem *problem, const State *state, Move move, Text *name)
{
    const char *given = move_of(problem, state, move).name;
    text_printf(name, "%s", *given ? given : "move");
    /* Moves of one name are told apart by a number. */
    int namesakes = 0;
    for (Move earlier = 0; earlier < move; earlier++)
        namesakes += move_of(problem, state, earlier).name == given;
    if (namesakes > 0)
        text_printf(name, "#%d", namesakes + 1);
}

void python_show_state(const Problem *problem, const State *state, Text *text)
{
    LOCK(states_of(problem));
    g_autoptr(json_t) shown = ask(problem, "show", state, NULL);
    g_autofree char *line = g_strdelimit(g_strdup(shown ? json_string_value(shown) : "?"), "\n", '/');
    text_printf(text, "%s", line);
}
