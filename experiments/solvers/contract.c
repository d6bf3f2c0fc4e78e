#include "solvers/contract.h"

#include "core/solve.h"
#include "simple/domain.h"
#include "solvers/state_table.h"
#include "solvers/user_file.h"
#include "solvers/watchdog.h"

enum { STATES_TRIED = 32 };

/* What is wrong with the state's estimate, or NULL. `own` has no estimator if there is none to check. */
static const char *estimate_fault(Estimates own, const State *state)
{
    if (!own.estimator)
        return NULL;
    const Cost h = estimate_of(own, state);
    if (h < 0 || h > COST_MAX)
        return "the estimate is negative, or above COST_MAX";
    return own.estimator->zero_at_goal && h != 0 && own.problem->rules->is_goal(own.problem, state)
               ? "the estimate of a goal is not 0, although the estimator says `zero_at_goal`"
               : NULL;
}

/* Likewise with one move. Asking for a cost has the rules check that. */
static const char *move_fault(Estimates own, const MoveIterator *moves)
{
    const Problem *problem = own.problem;
    const SimpleRules *rules = &problem->model->domain->rules;
    const State *from = moves->state;
    if (problem->reverse && rules->goal)
        simple_cost_back(problem, from, moves->move);
    if (own.estimator && own.estimator->estimate_after &&
        estimate_early(own, from, moves->move, estimate_of(own, from)) != estimate_of(own, moves->next))
        return "`estimate_after` differs from the `estimate` of the state after a move";
    if (problem->rules->undo) {
        StateRoom back = *(StateRoom *)moves->next;
        problem->rules->undo(problem, state_in(&back), moves->move);
        if (!same_state(problem, state_in(&back), from))
            return "`undo` does not restore the state after a move";
    }
    if (rules->inverse) {
        problem->rules->apply(problem, moves->next, rules->inverse(problem, moves->move));
        if (!same_state(problem, moves->next, from))
            return "the `inverse` of a move does not lead back";
    }
    return NULL;
}

static void walk(Estimates own, State *state)
{
    const Problem *problem = own.problem;
    StateRoom next = {0};
    for (uint64_t step = 1; step <= STATES_TRIED && !problem->fault; step++) {
        const char *fault = estimate_fault(own, state);
        Move chosen = NO_MOVE;
        MoveIterator moves = moves_from(problem, problem->rules, state, &next);
        for (uint64_t seen = 1; !fault && moves_next(&moves); seen++) {
            fault = move_fault(own, &moves);
            chosen = (hash_mix(step << 32 | seen) >> 32) % seen == 0 ? moves.move : chosen;
        }
        if (fault)
            state_fault(problem, state, fault);
        if (chosen == NO_MOVE)
            return;
        problem->rules->apply(problem, state, chosen);
    }
}

void contract_check(Problem *problem, const Config *config)
{
    Estimates own = {.problem = problem};
    StateRoom room = {0};
    /* For a Python file this also starts Python, before the clock does. Its rules check their answers themselves. */
    problem->rules->start(problem, state_in(&room));
    if (!config->domain->rules.apply)
        return;
    if (config->heuristic && !user_file_of(config->heuristic) &&
        heuristic_prepare(problem, config, &own.data, &(Error){0}))
        own.estimator = config->heuristic->estimator;
    watchdog_enter(problem, NULL);
    walk(own, state_in(&room));
    if (problem->reverse) {
        problem->reverse->start(problem, state_in(&room));
        if (!problem->rules->is_goal(problem, state_in(&room)))
            state_fault(problem, state_in(&room), "`is_goal` does not accept what `goal` wrote");
    }
    watchdog_leave();
}
