#include "analysis/faults.h"

#include <math.h>

#include "base/privacy.h"
#include "base/reasons.h"
#include "base/translate.h"
#include "solvers/outside/protocol.h"

typedef enum FaultKind { FAULT_CRASHED, FAULT_INVALID, FAULT_TOO_CHEAP, FAULT_PROMISE, FAULT_UNSOLVABLE } FaultKind;

/* Costs are stored as floating-point numbers. Comparisons with NAN are false, so what is unknown accuses nobody. */
static bool exceeds(double cost, double limit)
{
    return cost > limit + 1e-9 * fabs(limit);
}

KnownCosts known_costs(const LatestPlan *plan, const LatestInstance *instance)
{
    double listed =
        isnan(instance->optimal) && isfinite(instance->found_cost) ? instance->found_cost : instance->optimal;
    KnownCosts known = {listed, isnan(instance->tolerance) ? 0 : instance->tolerance, NAN, NAN, NAN, NAN, NAN};
    FOR_RUNS (run, instance) {
        if (run->status == SL_SOLVED && run->bound == 1)
            known.promised = fmin(known.promised, run->cost);
        if (run->checked == 1 && !run_failed(run))
            known.cheapest = fmin(known.cheapest, run->cost);
    }
    if (plan->game)
        return known;
    known.optimum = known.listed;
    known.proved = exceeds(known.listed - known.tolerance, known.cheapest) ? NAN : known.listed;
    FOR_RUNS (run, instance) {
        if (run->status != SL_SOLVED || run->checked != 1)
            continue;
        /* A file rounds its optimum, so a run that agrees with it has the better digits. */
        bool optimal = isnan(known.listed)
                           ? run->bound == 1 && !exceeds(run->cost, known.cheapest) &&
                                 !latest_config(plan, run->key.config)->outside
                           : fabs(run->cost - known.listed) <= fmax(known.tolerance, 1e-9 * known.listed);
        if (optimal && (isnan(known.length) || run->cost < known.optimum)) {
            known.optimum = run->cost;
            known.length = run_value(run, MEASURE_LENGTH);
        }
        if (optimal && isnan(known.listed))
            known.proved = run->cost;
    }
    return known;
}

/* A cost that comes with no solution may be a known one, rounded. */
static double unrounded_cost(const Run *run, const KnownCosts *known)
{
    if (run->checked != 1 && costs_agree(run->cost, known->cheapest))
        return known->cheapest;
    return run->checked != 1 && costs_agree(run->cost, known->listed) ? known->listed : run->cost;
}

sl_status judged_status(const Run *run, const KnownCosts *known)
{
    bool refuted =
        run->checked != 1 && !run_failed(run) && exceeds(known->proved - known->tolerance, unrounded_cost(run, known));
    return refuted ? SL_INVALID : run->status;
}

static char *judge_value(const Run *run, const KnownCosts *known)
{
    if (run->bound == 1 && fabs(run->cost - known->listed) > known->tolerance)
        return g_strdup_printf(_("Its value is %.10g, but the known value is %.10g."), run->cost, known->listed);
    if (run->bound == 1 && isnan(known->listed) && run->cost != known->promised)
        return g_strdup_printf(_("Its value is %.10g, but another exact search found %.10g."), run->cost,
                               known->promised);
    return NULL;
}

static char *judge_promise(const Run *run, const KnownCosts *known)
{
    double cost = unrounded_cost(run, known), bound = run->bound;
    if (exceeds(cost, bound * (known->listed + known->tolerance)))
        return bound == 1
                   ? g_strdup_printf(_("It promises the optimum and costs %.10g, but the known optimum is %.10g."),
                                     cost, known->listed)
                   : g_strdup_printf(_("It promises at most %g times the optimum and costs %.10g, but the known "
                                       "optimum is %.10g."),
                                     bound, cost, known->listed);
    /* A cost that nothing checked refutes neither one that was checked, nor one that the optimum bears out. */
    bool word_counts = run->checked != 1 && isnan(known->proved) && !costs_agree(known->promised, cost);
    double rival = word_counts ? fmin(known->cheapest, known->promised) : known->cheapest;
    if (!exceeds(cost, bound * rival))
        return NULL;
    return bound == 1 ? g_strdup_printf(_("It promises the optimum and costs %.10g, but another run found %.10g."),
                                        cost, rival)
                      : g_strdup_printf(
                            _("It promises at most %g times the optimum and costs %.10g, but another run found %.10g."),
                            bound, cost, rival);
}

static char *judge_cheapness(const Run *run, const KnownCosts *known)
{
    double cost = unrounded_cost(run, known);
    if (exceeds(known->listed - known->tolerance, cost))
        return g_strdup_printf(_("It costs %.10g, less than the known optimum of %.10g."), cost, known->listed);
    if (run->checked != 1 && exceeds(known->cheapest, cost) && (run->bound == 1 || exceeds(known->optimum, cost)))
        return g_strdup_printf(
            _("It claims a cost of %.10g with no solution to check, but the best that was checked costs %.10g."), cost,
            known->cheapest);
    return NULL;
}

static char *judge_unsolvable(const KnownCosts *known)
{
    if (!isnan(known->listed))
        return g_strdup_printf(_("It calls the problem unsolvable, but the known optimum is %.10g. Is the spec's goal "
                                 "the one that the file means?"),
                               known->listed);
    return isnan(known->cheapest)
               ? NULL
               : g_strdup_printf(_("It calls the problem unsolvable, but another run found a solution of cost %.10g."),
                                 known->cheapest);
}

static char *describe_failure(const Run *run, const char *message)
{
    if (!message || !*message)
        return g_strdup(run->status == SL_CRASHED ? _("It crashed.") : _("Its answer is invalid."));
    return g_strdup_printf(run->status == SL_CRASHED ? _("It crashed: %s") : _("Its answer is invalid: %s"), message);
}

/* What is wrong with it, or NULL. */
static char *judge(const Run *run, const KnownCosts *known, bool game, FaultKind *kind)
{
    *kind = run->status == SL_CRASHED ? FAULT_CRASHED : FAULT_INVALID;
    if (run_failed(run))
        return describe_failure(run, run->message);
    if (judged_status(run, known) == SL_INVALID)
        return g_strdup_printf(
            _("Its answer is invalid: it claims a cost of %.10g, less than the known optimum of %.10g."), run->cost,
            known->proved);
    *kind = run->status == SL_UNSOLVABLE ? FAULT_UNSOLVABLE : FAULT_PROMISE;
    if (run->status != SL_SOLVED)
        return run->status == SL_UNSOLVABLE ? judge_unsolvable(known) : NULL;
    char *text = game ? judge_value(run, known) : judge_promise(run, known);
    if (text || game)
        return text;
    *kind = FAULT_TOO_CHEAP;
    return judge_cheapness(run, known);
}

static void add_fault(Faults *faults, const char *instance, const Run *run, FaultKind kind, const char *text)
{
    g_autofree char *cause = run_failed(run) ? message_in_public(run->message) : NULL;
    g_autofree char *key =
        g_strdup_printf("%u %d %s", run->key.config, kind, kind == FAULT_CRASHED && cause ? cause : "");
    Fault *fault = g_hash_table_lookup(faults->by_kind, key);
    faults->runs++;
    if (fault)
        fault->runs++;
    if (fault || faults->kinds->len == FAULTS_KEPT)
        return;
    g_autofree char *reason = reason_translated(cause);
    Arena *arena = &faults->arena;
    fault = ARENA_NEW(arena, Fault, 1);
    *fault =
        (Fault){.runs = 1,
                .run_id = run->id,
                .config = (int)run->key.config,
                .instance = arena_take(arena, without_home(instance)),
                .text = arena_take(arena, g_strdup(text)),
                .public_text = arena_take(arena, run_failed(run) ? describe_failure(run, reason) : g_strdup(text))};
    g_ptr_array_add(faults->kinds, fault);
    g_hash_table_insert(faults->by_kind, arena_take(arena, g_steal_pointer(&key)), fault);
}

void faults_check(Faults *faults, const LatestPlan *plan, const LatestInstance *instance, const KnownCosts *known)
{
    const Run *last_wrong = NULL;
    FOR_RUNS (run, instance) {
        FaultKind kind;
        g_autofree char *text = judge(run, known, plan->game, &kind);
        if (!text)
            continue;
        add_fault(faults, instance->name, run, kind, text);
        if (kind != FAULT_CRASHED && (!last_wrong || last_wrong->key.config != run->key.config)) {
            faults->wrong[run->key.config]++;
            last_wrong = run;
        }
    }
}

Faults *faults_new(const LatestPlan *plan)
{
    Faults *faults = g_new0(Faults, 1);
    faults->kinds = arena_pointers(&faults->arena);
    faults->wrong = ARENA_NEW(&faults->arena, size_t, plan->configs->len);
    faults->by_kind = arena_table(&faults->arena, NULL);
    return faults;
}

Faults *faults_collect(Store *store, LatestPlan *plan, GError **error)
{
    g_autoptr(Faults) faults = faults_new(plan);
    Walk *walk = walk_start(store, plan, WALK_ANSWERS, false);
    for (const LatestInstance *instance; (instance = walk_next(walk));) {
        KnownCosts known = known_costs(plan, instance);
        faults_check(faults, plan, instance, &known);
    }
    return walk_end(walk, error) ? g_steal_pointer(&faults) : NULL;
}
