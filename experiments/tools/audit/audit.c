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
    /* Only for a sample: */
    Estimates search_heuristic; /* of the searches for true costs */
    gsl_rng *random;
    StateTable tested;
} Auditor;

/* In thousandths of a Cost, so that the weight rounds nothing. */
static Cost weighted_estimate(const Auditor *auditor, const State *state)
{
    NodeId id = auditor->estimates ? state_table_find(&auditor->distances.space, state) : 0;
    Cost *kept = id ? &auditor->estimates[id] : &(Cost){-1};
    if (*kept < 0)
        *kept = estimate_of(auditor->subject, state);
    return auditor->weight * *kept;
}

static double weighted_value(const Auditor *auditor, Cost weighted)
{
    return (double)weighted / ((double)auditor->problem->cost_unit * WEIGHT_ONE);
}

static const char *show_state(const Problem *problem, const State *state)
{
    Text text = {.engine = problem->pool.engine};
    problem->model->domain->show_state(problem, state, &text);
    const char *shown = g_intern_string(text_string(&text));
    text_release(&text);
    return shown;
}

static void note_example(const Auditor *auditor, Counterexample *example, const State *state, Cost estimate, Cost cost)
{
    example->state = show_state(auditor->problem, state);
    example->estimate = weighted_value(auditor, estimate);
    example->true_cost = cost == UNKNOWN_COST ? NAN : cost_value(auditor->problem, cost);
}

static void test_move(Auditor *auditor, const MoveIterator *move, Cost estimate, Cost cost)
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
    audit->inconsistency.next = show_state(auditor->problem, move->next);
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
    for (MoveIterator moves = moves_from(auditor->problem, auditor->problem->rules, state, &next); moves_next(&moves);)
        test_move(auditor, &moves, estimate, cost);
}

static void test_all(Auditor *auditor)
{
    size_t bytes = (auditor->distances.space.nodes.count + 1) * sizeof(Cost);
    auditor->estimates = memset(g_malloc(bytes), -1, bytes);
    StateRoom room;
    for (NodeId i = 0; i < auditor->distances.known; i++)
        test_state(auditor, state_in(&room), distances_nth(&auditor->distances, i, state_in(&room)));
    g_free(auditor->estimates);
}

static const void *refuse_table(G_GNUC_UNUSED Engine *engine, const TableRecipe *recipe, Error *error)
{
    fail(error, "%s would take long to build", recipe->title);
    return NULL;
}

/* The sum of its estimates for the start and the farthest measured states. */
static double strength_of(const Auditor *auditor, Estimates heuristic)
{
    const Distances *distances = &auditor->distances;
    StateRoom room;
    auditor->problem->rules->start(auditor->problem, state_in(&room));
    double sum = (double)estimate_of(heuristic, state_in(&room));
    for (NodeId i = distances->known - MIN(distances->known, AUDIT_SAMPLES); i < distances->known; i++) {
        distances_nth(distances, i, state_in(&room));
        sum += (double)estimate_of(heuristic, state_in(&room));
    }
    return sum;
}

/* The domain's strongest admissible heuristic that needs no options and no large table, other than the one on trial.
 * The stronger it is, the farther from the goal the sample reaches. */
static Estimates choose_heuristic(const Auditor *auditor, Problem *problem, const Config *config)
{
    Engine *engine = problem->pool.engine, before = *engine;
    engine->stored_table = refuse_table;
    Estimates best = {&zero_estimator, NULL, problem};
    double greatest = 0;
    Config other = *config;
    for (const Heuristic *const *row = config->domain->heuristics; row && (other.heuristic = *row); row++) {
        Estimates heuristic = {(*row)->estimator, NULL, problem};
        if (*row == config->heuristic || (*row)->quality < QUALITY_ADMISSIBLE || (*row)->quality_for ||
            (*row)->options || !heuristic_prepare(problem, &other, &heuristic.data, &(Error){0}))
            continue;
        const double strength = strength_of(auditor, heuristic);
        if (strength >= greatest) {
            best = heuristic;
            greatest = strength;
        }
    }
    engine->stored_table = before.stored_table;
    return best;
}

/* Makes a uniform move other than the one that undoes *last. */
static bool wander(const Auditor *auditor, const Rules *rules, State *state, Move *last)
{
    Move chosen = NO_MOVE;
    int32_t cursor = 0;
    unsigned long count = 0;
    for (Move move; (move = rules->next_move(auditor->problem, state, *last, &cursor)) != NO_MOVE;)
        if (gsl_rng_uniform_int(auditor->random, ++count) == 0)
            chosen = move;
    if (chosen != NO_MOVE)
        rules->apply(auditor->problem, state, *last = chosen);
    return chosen != NO_MOVE;
}

/* Away from one of the measured states. Both walks put the state nearest the goal first, and return their length. */
static int walk_outward(const Auditor *auditor, StateRoom *walk)
{
    const Distances *distances = &auditor->distances;
    StateRoom room;
    distances_nth(distances, gsl_rng_uniform_int(auditor->random, distances->known), state_in(&room));
    Move last = NO_MOVE;
    int length = 0;
    do
        walk[length++] = room;
    while (length < WALK_STATES && wander(auditor, auditor->problem->reverse, state_in(&room), &last));
    return length;
}

/* From the start to a goal or a dead end, of which the last part is kept. */
static int walk_inward(const Auditor *auditor, StateRoom *walk)
{
    const Problem *problem = auditor->problem;
    g_autofree StateRoom *ring = g_new(StateRoom, WALK_STATES);
    StateRoom room;
    problem->rules->start(problem, state_in(&room));
    Move last = NO_MOVE;
    int length = 0;
    do
        ring[length++ % WALK_STATES] = room;
    while (length < WALK_MOVES_MAX && !problem->rules->is_goal(problem, state_in(&room)) &&
           wander(auditor, problem->rules, state_in(&room), &last));
    for (int i = 0; i < MIN(length, WALK_STATES); i++)
        walk[i] = ring[(length - 1 - i) % WALK_STATES];
    return MIN(length, WALK_STATES);
}

/* Consistency needs no true cost, so the far part of a walk still has its own moves tested. */
static void test_far_move(Auditor *auditor, const State *from, const State *to)
{
    const Problem *problem = auditor->problem;
    StateRoom next;
    for (MoveIterator moves = moves_from(problem, problem->rules, from, &next); moves_next(&moves);)
        if (same_state(problem, moves.next, to))
            test_move(auditor, &moves, weighted_estimate(auditor, from), UNKNOWN_COST);
}

/* False when the state's true cost is out of reach. */
static bool test_once(Auditor *auditor, const State *state)
{
    if (state_table_find(&auditor->tested, state))
        return true;
    Cost cost = distances_search(&auditor->distances, auditor->search_heuristic, state, EFFORT);
    if (cost == UNKNOWN_COST || !state_table_add(&auditor->tested, state))
        return false;
    test_state(auditor, state, cost);
    return true;
}

static void test_sample(Auditor *auditor, int64_t samples)
{
    const Distances *distances = &auditor->distances;
    g_autofree StateRoom *walk = g_new0(StateRoom, WALK_STATES);
    for (NodeId i = 0; i < MIN(distances->known, samples / 4); i++) {
        distances_nth(distances, i, state_in(walk));
        test_once(auditor, state_in(walk));
    }
    for (int64_t walks = 0; walks < samples && auditor->audit->states < samples; walks++) {
        int length = distances->known ? walk_outward(auditor, walk) : walk_inward(auditor, walk), at = 0;
        while (at < MIN(length, MEASURED_PER_WALK) && auditor->audit->states < samples &&
               test_once(auditor, state_in(&walk[at])))
            at++;
        for (; at > 0 && at < length; at++)
            test_far_move(auditor, state_in(&walk[at]), state_in(&walk[at - 1]));
    }
}

bool audit_heuristic(Problem *problem, const Config *config, const AuditOptions *options, Audit *audit, Error *error)
{
    Auditor auditor = {.problem = problem,
                       .subject = {config->heuristic->estimator, NULL, problem},
                       .weight = config->weight,
                       .audit = audit,
                       .tested = state_table_new(problem, problem->pool.engine)};
    if (!heuristic_prepare(problem, config, &auditor.subject.data, error))
        return false;
    auditor.distances = distances_measure(problem, options->most_states ? options->most_states : AUDIT_STATES_MAX);
    *audit = (Audit){.exhaustive = auditor.distances.complete, .worst_ratio = NAN};
    audit->overestimate = audit->inconsistency = (Counterexample){.state = "", .next = ""};
    bool ready = !auditor.distances.space.failed && (auditor.random = gsl_rng_alloc(gsl_rng_mt19937)) != NULL;
    if (ready && audit->exhaustive) {
        test_all(&auditor);
    } else if (ready) {
        auditor.search_heuristic = choose_heuristic(&auditor, problem, config);
        gsl_rng_set(auditor.random, hash_mix((uint64_t)options->seed + 1) >> 32);
        test_sample(&auditor, options->samples ? options->samples : AUDIT_SAMPLES);
    }
    gsl_rng_free(auditor.random);
    state_table_release(&auditor.tested);
    distances_release(&auditor.distances);
    if (!ready || auditor.distances.space.failed || auditor.tested.failed)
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
