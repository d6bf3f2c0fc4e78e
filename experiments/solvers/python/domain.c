/* A domain in a Python file: `start`, `is_goal`, `successors`, and a function `h_NAME` for each heuristic. */
#include "simple/domain.h"
#include "solvers/estimate.h"
#include "solvers/python/states.h"

typedef struct PythonDomain {
    Domain base;
    PythonStates states;
} PythonDomain;

typedef struct PythonModel {
    Model base;
    char text[];
} PythonModel;

/* A heuristic's data is its name. */
static Cost estimate(const HeuristicData *data, const Problem *problem, const State *state)
{
    return python_estimate(problem, (const char *)data, state);
}

static const HeuristicData *prepare(G_GNUC_UNUSED Problem *problem, const Config *config, G_GNUC_UNUSED Error *error)
{
    return (const HeuristicData *)config->heuristic->name;
}

static PythonStates *states_for(const Domain *domain)
{
    return &((PythonDomain *)domain)->states;
}

static Model *read_problem(Pool *pool, const char *text, Error *error)
{
    g_autofree char *trimmed = g_strchomp(g_strdup(text + strspn(text, "\n")));
    if (!strchr(trimmed, '\n'))
        g_strchug(trimmed);
    PythonModel *model = pool_take(pool, 1, sizeof *model + strlen(trimmed) + 1);
    if (!model)
        return fail_memory(error), NULL;
    memcpy(model->text, trimmed, strlen(trimmed));
    return &model->base;
}

static void write_problem(const Model *model, Text *text)
{
    text_printf(text, "%s", ((const PythonModel *)model)->text);
}

static Problem *make_problem(Pool *pool, const Model *model, const Settings *options, Error *error)
{
    (void)options;
    static uint64_t problems;
    PythonProblem *problem = pool_take(pool, 1, sizeof *problem);
    if (!problem)
        return fail_memory(error), NULL;
    PythonStates *states = states_for(model->domain);
    *problem = (PythonProblem){.base = {.rules = &python_rules,
                                        .cost_unit = PYTHON_COST_UNIT,
                                        .uniform_costs = states->uniform,
                                        .short_cycles = true,
                                        .merge_paths = true},
                               .states = states,
                               .text = ((const PythonModel *)model)->text,
                               .number = ++problems};
    return python_problem_begin(problem, error) ? &problem->base : NULL;
}

static bool draw(const Recipe *recipe, Random *random, Draft *draft, Error *error)
{
    json_int_t seed = random->below(random, 1U << 30);
    seed = seed << 30 | random->below(random, 1U << 30);
    g_autoptr(json_t) text = bridge_call(states_for(recipe->domain)->bridge, json_pack("[sI]", "draw", seed), error);
    if (text)
        text_printf(&draft->problem, "%s", json_string_value(text));
    return text != NULL;
}

static const Heuristic *const *heuristics_from(json_t *promises)
{
    static const Estimator estimator = {.estimate = estimate};
    GPtrArray *heuristics = g_ptr_array_new();
    const char *name;
    const json_t *promise;
    json_object_foreach(promises, name, promise)
    {
        Heuristic heuristic = {.name = g_strdup(name),
                               .help = "your own heuristic",
                               .estimator = &estimator,
                               .quality = promised_quality(json_integer_value(promise)),
                               .prepare = prepare};
        g_ptr_array_add(heuristics, g_memdup2(&heuristic, sizeof heuristic));
    }
    g_ptr_array_add(heuristics, NULL);
    return (const Heuristic *const *)g_ptr_array_free(heuristics, false);
}

const Domain *python_domain_load(UserFile *file, GError **error)
{
    if (!bridge_attach(file, error))
        return NULL;
    Error cause;
    g_autoptr(json_t) about = bridge_call(file->bridge, json_pack("[s]", "describe"), &cause);
    if (!about)
        return pass_on(error, (Place){0}, &cause), NULL;
    PythonDomain *domain = g_new(PythonDomain, 1);
    domain->states = python_states_new(file->bridge, json_is_true(json_object_get(about, "uniform")));
    domain->base = (Domain){.name = file->name,
                            .help = "your own domain",
                            .problem_help = "the text that its `start` takes",
                            .solution_help = "the moves, with spaces between them",
                            .example = g_strdup(json_text_at(about, "example")),
                            .offers = OFFERS_PATHS | OFFERS_FINITE_TREE,
                            .options = (const Option *const *)g_new0(Option *, 1),
                            .heuristics = heuristics_from(json_object_get(about, "heuristics")),
                            .generator = {.draw = draw},
                            .rules = {.name_move = python_name_move},
                            .read = read_problem,
                            .write = write_problem,
                            .make_problem = make_problem,
                            .choose = simple_choose,
                            .write_solution = simple_write_solution,
                            .replay = simple_replay,
                            .show_solution = simple_show_solution,
                            .show_state = python_show_state};
    return &domain->base;
}
