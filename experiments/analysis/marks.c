#include "analysis/marks.h"

#include "base/privacy.h"
#include "solvers/outside/protocol.h"

/* The right answer to an instance. An outside solver's word is no proof of it. */
typedef struct Expected {
    KnownCosts known;
    double optimum; /* see Miss */
    const char *solution;
} Expected;

static Expected expected_of(const LatestPlan *plan, const LatestInstance *instance)
{
    Expected expected = {known_costs(plan, instance), instance->found_cost, instance->found_solution};
    double proved = plan->game ? expected.known.listed : expected.known.proved;
    expected.optimum = isnan(proved) ? expected.optimum : proved;
    FOR_RUNS (run, instance) {
        bool exact = run->status == SL_SOLVED && run->bound == 1;
        if (isnan(expected.optimum) && !latest_config(plan, run->key.config)->outside)
            expected.optimum = run->status == SL_UNSOLVABLE ? INFINITY : exact && plan->game ? run->cost : NAN;
        if (!expected.solution && run->status == SL_SOLVED && run->checked == 1 && run->cost == expected.optimum)
            expected.solution = run->solution;
    }
    return expected;
}

static bool agrees(const Run *run, double cost, double tolerance)
{
    return fabs(run->cost - cost) <= fmax(tolerance, 1e-9 * fabs(cost)) ||
           (run->checked != 1 && costs_agree(run->cost, cost));
}

static Mark mark_of(const Run *run, const Expected *expected, bool game)
{
    double optimum = expected->optimum, cheapest = expected->known.cheapest;
    if (run->status == SL_UNSOLVABLE)
        return isinf(optimum) ? MARK_RIGHT : isnan(optimum) && isnan(cheapest) ? MARK_UNJUDGED : MARK_WRONG;
    if (run->status != SL_SOLVED)
        return run->status == SL_INVALID ? MARK_WRONG : MARK_FAILED;
    if (isnan(optimum))
        return !game && run->cost > cheapest && !agrees(run, cheapest, 0) ? MARK_SUBOPTIMAL : MARK_UNJUDGED;
    if (isfinite(optimum) && agrees(run, optimum, expected->known.tolerance))
        return MARK_RIGHT;
    return !game && run->cost > optimum ? MARK_SUBOPTIMAL : MARK_WRONG;
}

static void marks_clear(void *marks)
{
    Miss *miss = &((Marks *)marks)->smallest;
    g_free(miss->instance);
    g_free(miss->message);
    g_free(miss->solution);
}

static void note_miss(Marks *marks, const LatestInstance *instance, const Expected *expected, const Run *run)
{
    double size = isnan(expected->optimum) ? fmin(expected->known.cheapest, G_MAXDOUBLE) : expected->optimum;
    if (marks->smallest.run_id && marks->smallest.size <= size)
        return;
    marks_clear(marks);
    marks->smallest = (Miss){.run_id = run->id,
                             .status = run->status,
                             .cost = run->cost,
                             .instance = without_home(instance->name),
                             .message = run_failed(run) ? message_in_public(run->message) : NULL,
                             .optimum = expected->optimum,
                             .solution = g_strdup(expected->solution),
                             .size = size};
}

static void mark_instance(GArray *all_marks, const LatestInstance *instance, const Expected *expected, bool game)
{
    for (const Run *run = instance->runs; run < instance->end;) {
        const Run *worst = run;
        Mark mark = MARK_RIGHT;
        for (; run < instance->end && run->key.config == worst->key.config; run++) {
            Mark own = mark_of(run, expected, game);
            worst = own > mark ? run : worst;
            mark = MAX(mark, own);
        }
        Marks *marks = &g_array_index(all_marks, Marks, worst->key.config);
        marks->counts[mark]++;
        marks->unchecked += mark == MARK_RIGHT && worst->checked == 0;
        if (mark > MARK_UNJUDGED)
            note_miss(marks, instance, expected, worst);
    }
}

GArray *marks_collect(const Study *study, const Scope *scope, Store *store, GError **error)
{
    g_autoptr(GArray) marks = g_array_new(FALSE, TRUE, sizeof(Marks));
    g_array_set_clear_func(marks, marks_clear);
    g_array_set_size(marks, (guint)study->configs);
    Walk *walk = walk_start(store, study->plan, WALK_EVERY_FIELD, true);
    for (const LatestInstance *instance; (instance = walk_next(walk));) {
        Expected expected = expected_of(study->plan, instance);
        double depth = isnan(instance->depth) ? expected.known.length : instance->depth;
        if (scope_has_set(scope, study_set_index(study, instance->set)) &&
            scope_has_depth(scope, isnan(depth) ? -1 : (int64_t)depth))
            mark_instance(marks, instance, &expected, study->plan->game);
    }
    return walk_end(walk, error) ? g_steal_pointer(&marks) : NULL;
}
