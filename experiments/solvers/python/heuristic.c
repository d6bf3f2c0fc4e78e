/* A heuristic in a Python file of its own: `def estimate(state, goal)`. */
#include "base/translate.h"
#include "domains/parts.h"
#include "domains/states.h"
#include "simple/domain.h"
#include "solvers/estimate.h"
#include "solvers/python/bridge.h"
#include "solvers/state_table.h"
#include "solvers/watchdog.h"

/* Asking Python takes a thousand times as long as looking an estimate up, so the latest ones are remembered. */
enum { REMEMBERED_BYTES_MAX = 64 << 20 };

typedef struct PythonHeuristic {
    FileHeuristic base;
    Engine engine;
    StateTable known[2]; /* with their estimates; the second is for the search from the goal */
} PythonHeuristic;

/* A domain with no adapter gives a state as traces show it: as its numbers, if it is a list of those. */
static json_t *as_shown(const Problem *problem, const State *state)
{
    Text text = {.engine = problem->pool.engine};
    problem->model->domain->show_state(problem, state, &text);
    int64_t numbers[STATE_BYTES_MAX];
    int count = problem->model->domain->rules.apply
                    ? scan_numbers(text_string(&text), numbers, STATE_BYTES_MAX, &(Error){0})
                    : 0;
    json_t *value = count > 0 ? json_array() : json_string(text_string(&text));
    for (int i = 0; i < count; i++)
        json_array_append_new(value, json_integer(numbers[i]));
    text_release(&text);
    return value;
}

/* See Adapter.arguments. */
static json_t *arguments_for(const HeuristicData *data, const Problem *problem, const State *state)
{
    if (data->heuristic->adapter)
        return data->heuristic->adapter->arguments(data->prepared, problem, state);
    StateRoom goal;
    if (!state && problem->reverse) {
        problem->reverse->start(problem, state_in(&goal));
        state = state_in(&goal);
    }
    return json_pack("[o?]", state ? as_shown(problem, state) : NULL);
}

static const char *ask(const HeuristicData *data, const Problem *problem, const State *state, Error *error)
{
    json_t *request = arguments_for(data, problem, state);
    if (!request)
        return "0";
    json_array_insert_new(request, 0, json_boolean(problem->original));
    json_array_insert_new(request, 0, json_string(state ? "estimate" : "set_goals"));
    watchdog_enter(problem, state);
    const char *reply = bridge_ask_text(data->heuristic->file->bridge, request, 0, error);
    watchdog_leave();
    return reply;
}

static Cost ask_estimate(const HeuristicData *data, const Problem *problem, const State *state)
{
    Error error;
    const char *reply = problem->fault ? "0" : ask(data, problem, state, &error);
    if (!reply) {
        g_autofree char *shown = state_text(problem, state);
        problem_fault(problem, SL_CRASHED, NC_("reason", "%s, on the state %s"), error.message, shown);
    }
    return reply ? estimate_as_cost(g_ascii_strtod(reply, NULL), data->heuristic->base.name, problem, state) : 0;
}

static void forget(PythonHeuristic *heuristic)
{
    for (int side = 0; side < 2; side++) {
        state_table_release(&heuristic->known[side]);
        heuristic->known[side] = state_table_new(NULL, &heuristic->engine);
    }
}

static Cost estimate(const HeuristicData *data, const Problem *problem, const State *state)
{
    PythonHeuristic *heuristic = (PythonHeuristic *)data->heuristic;
    g_autoptr(GRecMutexLocker) locker = g_rec_mutex_locker_new(&heuristic->base.file->bridge->lock);
    size_t remembered = (size_t)heuristic->known[0].nodes.count + heuristic->known[1].nodes.count;
    if (remembered * (size_t)(problem->key_words + 4) * 8 > REMEMBERED_BYTES_MAX)
        forget(heuristic);
    StateTable *known = &heuristic->known[problem->original != NULL];
    known->problem = problem;
    NodeId id = state_table_add(known, state);
    Cost *h = id ? state_table_cost(known, id) : &(Cost){UNKNOWN_COST};
    if (*h == UNKNOWN_COST)
        *h = ask_estimate(data, problem, state);
    return *h;
}

static const HeuristicData *prepare(Problem *problem, const Config *config, Error *error)
{
    HeuristicData *data = file_heuristic_data(problem, config, error);
    const char *promise =
        data && bridge_open(data->heuristic->file->bridge, error) ? ask(data, problem, NULL, error) : NULL;
    if (!promise)
        return NULL;
    forget((PythonHeuristic *)data->heuristic);
    data->promise = promised_quality(*promise - '0');
    return data;
}

const Heuristic *python_heuristic_load(UserFile *file, const Domain *domain, GError **error)
{
    static const Estimator estimator = {.estimate = estimate};
    if (!(domain->offers & OFFERS_PATHS))
        return refuse_at(error, file->named_at, "%s is a game, and takes no heuristic from a file", domain->name), NULL;
    if (g_str_has_suffix(domain->name, ".py"))
        return refuse_at(error, file->named_at, "a heuristic for %s is a function `h_NAME(state)` in that file",
                         domain->name),
               NULL;
    if (!bridge_attach(file, error))
        return NULL;
    FileHeuristic *heuristic = g_malloc0(sizeof(PythonHeuristic));
    *heuristic = file_heuristic(file, domain_parts(domain)->adapter);
    heuristic->base.estimator = &estimator;
    heuristic->base.prepare = prepare;
    return &heuristic->base;
}
