#include "tools/audit/audit.h"

#include <gsl/gsl_rng.h>
#include <math.h>

#include "core/solve.h"
#include "core/tables.h"
#include "tools/audit/distances.h"

/* A sample is made of walks. Each is measured from its end nearest the goal, until a search takes too much effort. */
enum { WALK_STATES = 100, MEASURED_PER_WALK = 25, WALK_MOVES_MAX = 10000, EFFORT = 10000 };

typedef struct Auditor {
    const Problem *problem;
    Estimates subject;
    Cost weight;
    Distances distances;
    Cost *estimates; /* by state, when all are tested; or NULL */
    Audit *audit;
    double ratios;
    uint64_t rated;
    Cost nearest_overestimate, nearest_inconsistency;
} Auditor;

/* In thousandths of a Cost, so that the weight rounds nothing. */
static Cost weighted_estimate(const Auditor *auditor, const State *state)
{
    NodeId id = auditor->estimates ? space_find(&auditor->distances.space, state) : 0;
    Cost *kept = id ? &auditor->estimates[id] : &(Cost){-1};
    if (*kept < 0)
        *kept = estimate_of(auditor->subject, state);
    return auditor->weight * *kept;
}

static double weighted_value(const Auditor *auditor, Cost weighted)
{
    return (double)weighted / ((double)auditor->problem->cost_unit * WEIGHT_ONE);
}

static void show_state(const Problem *problem, const State *state, char *room, size_t size)
{
    Text text = {.engine = problem->pool.engine};
    problem->model->domain->show_state(problem, state, &text);
    g_strlcpy(room, text_string(&text), size);
    text_release(&text);
}

static void note_example(const Auditor *auditor, Counterexample *example, const State *state, Cost estimate, Cost cost)
{
    show_state(auditor->problem, state, example->state, sizeof example->state);
    example->estimate = weighted_value(auditor, estimate);
    example->true_cost = cost == UNKNOWN_COST ? NAN : cost_value(auditor->problem, cost);
}

static void test_move(Auditor *auditor, const Moves *move, Cost estimate, Cost cost)
{
    Audit *audit = auditor->audit;
    Cost after = weighted_estimate(auditor, move->next);
    audit->moves++;
    if (estimate <= WEIGHT_ONE * move->cost + after)
        return;
    if (audit->inconsistent_moves++ > 0 && cost >= auditor->nearest_inconsistency)
        return;
    auditor->nearest_inconsistency = cost;
    note_example(auditor, &audit->inconsistency, move->state, estimate, cost);
    show_state(auditor->problem, move->next, audit->inconsistency.next, sizeof audit->inconsistency.next);
    audit->inconsistency.next_estimate = weighted_value(auditor, after);
    audit->inconsistency.move_cost = cost_value(auditor->problem, move->cost);
}

static void test_state(Auditor *auditor, const State *state, Cost cost)
{
    Audit *audit = auditor->audit;
    Cost estimate = weighted_estimate(auditor, state);
    double value = weighted_value(auditor, estimate), true_value = cost_value(auditor->problem, cost);
    audit->states++;
    audit->exact += estimate == WEIGHT_ONE * cost;
    audit->mean_estimate += value;
    audit->mean_true_cost += true_value;
    audit->greatest_true_cost = fmax(audit->greatest_true_cost, true_value);
    if (cost > 0) {
        auditor->rated++;
        auditor->ratios += value / true_value;
        audit->worst_ratio = fmax(audit->worst_ratio, value / true_value);
    }
    if (estimate > WEIGHT_ONE * cost && (audit->overestimates++ == 0 || cost < auditor->nearest_overestimate)) {
        auditor->nearest_overestimate = cost;
        note_example(auditor, &audit->overestimate, state, estimate, cost);
    }
    StateRoom next;
    for (Moves moves = moves_from(auditor->problem, auditor->problem->rules, state, &next); moves_next(&moves);)
        test_move(auditor, &moves, estimate, cost);
}

static void test_all(Auditor *auditor)
{
    size_t bytes = (auditor->distances.space.nodes.count + 1) * sizeof(Cost);
    auditor->estimates = memset(g_malloc(bytes), -1, bytes);
    StateRoom room;
    for (guint i = 0; i < auditor->distances.known->len; i++)
        test_state(auditor, state_in(&room), distances_nth(&auditor->distances, i, state_in(&room)));
    g_free(auditor->estimates);
}

typedef struct Sampler {
    Auditor *auditor;
    Estimates heuristic;
    gsl_rng *random;
    Space tested;
    StateRoom walk[WALK_STATES]; /* nearest the goal first */
} Sampler;

static const void *refuse_table(Engine *engine, const TableRecipe *recipe, Error *error)
{
    (void)engine;
    fail(error, "%s would take long to build", recipe->title);
    return NULL;
}

/* The domain's last admissible heuristic that needs no options and no large table, other than the one on trial. */
static Estimates choose_heuristic(Problem *problem, const Config *config)
{
    Engine *engine = problem->pool.engine, before = *engine;
    engine->stored_table = refuse_table;
    Estimates heuristic = {&zero_estimator, NULL, problem};
    Config other = *config;
    for (const Heuristic *const *row = config->domain->heuristics; row && (other.heuristic = *row); row++) {
        const HeuristicData *heuristic_data;
        if (*row != config->heuristic && (*row)->quality >= QUALITY_ADMISSIBLE && !(*row)->quality_for &&
            !(*row)->options && heuristic_prepare(problem, &other, &heuristic_data, &(Error){0}))
            heuristic = (Estimates){(*row)->estimator, heuristic_data, problem};
    }
    engine->stored_table = before.stored_table;
    return heuristic;
}

/* Makes a uniform move other than the one that undoes *last. */
static bool wander(Sampler *sampler, const Rules *rules, State *state, Move *last)
{
    const Problem *problem = sampler->auditor->problem;
    Move chosen = NO_MOVE;
    int32_t cursor = 0;
    unsigned long count = 0;
    for (Move move; (move = rules->next_move(problem, state, *last, &cursor)) != NO_MOVE;)
        if (gsl_rng_uniform_int(sampler->random, ++count) == 0)
            chosen = move;
    if (chosen != NO_MOVE)
        rules->apply(problem, state, *last = chosen);
    return chosen != NO_MOVE;
}

/* Away from one of the measured states. Returns the walk's length. */
static int walk_outward(Sampler *sampler)
{
    const Distances *distances = &sampler->auditor->distances;
    StateRoom room;
    distances_nth(distances, gsl_rng_uniform_int(sampler->random, distances->known->len), state_in(&room));
    Move last = NO_MOVE;
    int length = 0;
    do
        sampler->walk[length++] = room;
    while (length < WALK_STATES && wander(sampler, distances->space.problem->reverse, state_in(&room), &last));
    return length;
}

/* From the start to a goal or a dead end, of which the last part is kept. */
static int walk_inward(Sampler *sampler)
{
    const Problem *problem = sampler->auditor->problem;
    g_autofree StateRoom *ring = g_new(StateRoom, WALK_STATES);
    StateRoom room;
    problem->rules->start(problem, state_in(&room));
    Move last = NO_MOVE;
    int length = 0;
    do
        ring[length++ % WALK_STATES] = room;
    while (length < WALK_MOVES_MAX && !problem->rules->is_goal(problem, state_in(&room)) &&
           wander(sampler, problem->rules, state_in(&room), &last));
    for (int i = 0; i < MIN(length, WALK_STATES); i++)
        sampler->walk[i] = ring[(length - 1 - i) % WALK_STATES];
    return MIN(length, WALK_STATES);
}

/* Consistency needs no true cost, so the far part of a walk still has its own moves tested. */
static void test_far_move(Auditor *auditor, const State *from, const State *to)
{
    const Problem *problem = auditor->problem;
    StateRoom next;
    for (Moves moves = moves_from(problem, problem->rules, from, &next); moves_next(&moves);)
        if (same_state(problem, moves.next, to))
            test_move(auditor, &moves, weighted_estimate(auditor, from), UNKNOWN_COST);
}

/* False when the state's true cost is out of reach. */
static bool test_once(Sampler *sampler, const State *state)
{
    if (space_find(&sampler->tested, state))
        return true;
    Cost cost = distances_search(&sampler->auditor->distances, sampler->heuristic, state, EFFORT);
    if (cost == UNKNOWN_COST || !space_add(&sampler->tested, state))
        return false;
    test_state(sampler->auditor, state, cost);
    return true;
}

static void test_sample(Sampler *sampler, uint32_t samples)
{
    Auditor *auditor = sampler->auditor;
    const Distances *distances = &auditor->distances;
    for (guint i = 0; i < MIN(distances->known->len, samples / 4); i++) {
        distances_nth(distances, i, state_in(sampler->walk));
        test_once(sampler, state_in(sampler->walk));
    }
    for (uint32_t walks = 0; walks < samples && auditor->audit->states < samples; walks++) {
        int length = distances->known->len ? walk_outward(sampler) : walk_inward(sampler), at = 0;
        while (at < MIN(length, MEASURED_PER_WALK) && auditor->audit->states < samples &&
               test_once(sampler, state_in(&sampler->walk[at])))
            at++;
        for (; at > 0 && at < length; at++)
            test_far_move(auditor, state_in(&sampler->walk[at]), state_in(&sampler->walk[at - 1]));
    }
}

static void sample(Auditor *auditor, Estimates heuristic, const AuditOptions *options)
{
    g_autofree Sampler *sampler = g_new0(Sampler, 1);
    sampler->heuristic = heuristic;
    sampler->auditor = auditor;
    sampler->tested = space_new(auditor->problem, auditor->problem->pool.engine);
    sampler->random = gsl_rng_alloc(gsl_rng_mt19937);
    if (sampler->random) {
        gsl_rng_set(sampler->random, hash_mix(options->seed + 1) >> 32);
        test_sample(sampler, options->samples ? options->samples : AUDIT_SAMPLES);
    }
    auditor->distances.space.failed |= sampler->tested.failed || !sampler->random;
    gsl_rng_free(sampler->random);
    space_release(&sampler->tested);
}

bool audit_heuristic(Problem *problem, const Config *config, const AuditOptions *options, Audit *audit, Error *error)
{
    Auditor auditor = {.problem = problem,
                       .subject = {config->heuristic->estimator, NULL, problem},
                       .weight = config->weight,
                       .audit = audit};
    if (!heuristic_prepare(problem, config, &auditor.subject.data, error))
        return false;
    auditor.distances = distances_measure(problem, options->most_states ? options->most_states : AUDIT_STATES_MAX);
    *audit = (Audit){.exhaustive = auditor.distances.complete, .worst_ratio = NAN};
    const bool *failed = &auditor.distances.space.failed;
    if (!*failed && audit->exhaustive)
        test_all(&auditor);
    else if (!*failed)
        sample(&auditor, choose_heuristic(problem, config), options);
    distances_release(&auditor.distances);
    if (*failed)
        return fail_memory(error);
    if (audit->states == 0)
        return fail(error, "%s state that can reach a goal, so there is nothing to audit",
                    audit->exhaustive ? "the problem has no"
                                      : "the space is too large to list, and random walks met no");
    audit->mean_estimate /= (double)audit->states;
    audit->mean_true_cost /= (double)audit->states;
    audit->tightness = auditor.rated ? auditor.ratios / (double)auditor.rated : NAN;
    return true;
}
