#include "tools/audit/distances.h"

#include <glib.h>

#include "containers/open_list.h"

/* What a space may take for each state that it is allowed. */
enum { KEY_WORDS_PER_STATE = 4, ARCS_PER_STATE = 2 };

/* Lowers a state's cost and queues it at f. */
static void reach(StateTable *space, OpenList *open, NodeId id, Cost cost, Cost f)
{
    if (id == 0 || cost >= *state_table_cost(space, id))
        return;
    *state_table_cost(space, id) = cost;
    uint64_t *entry = open_list_push(open, 1, f, cost);
    if (entry)
        *entry = id;
    space->failed |= !entry;
}

/* The next state whose entry is not stale, or 0. */
static NodeId take(StateTable *space, OpenList *open)
{
    while (!space->failed && open->count > 0) {
        OpenEntry entry = open_list_pop(open, 1);
        if (entry.g == *state_table_cost(space, (NodeId)*entry.words))
            return (NodeId)*entry.words;
    }
    return 0;
}

static NodeId settle_next(Distances *distances, OpenList *open)
{
    NodeId id = take(&distances->space, open);
    if (id)
        distances->order[distances->known++] = id;
    return id;
}

static void spread_from_goal(Distances *distances, OpenList *open, uint32_t most_states)
{
    StateTable *space = &distances->space;
    const Problem *problem = space->problem;
    StateRoom room, next;
    problem->reverse->start(problem, state_in(&room));
    reach(space, open, state_table_add(space, state_in(&room)), 0, 0);
    for (NodeId id; space->nodes.count <= most_states && (id = settle_next(distances, open));) {
        Cost cost = *state_table_cost(space, id);
        state_table_state(space, id, state_in(&room));
        for (MoveIterator moves = moves_from(problem, problem->reverse, state_in(&room), &next); moves_next(&moves);)
            reach(space, open, state_table_add(space, moves.next), cost + moves.cost, cost + moves.cost);
    }
    distances->complete = space->nodes.count <= most_states;
    /* The rest have only been glimpsed. */
    for (NodeId id; (id = take(space, open));)
        *state_table_cost(space, id) = UNKNOWN_COST;
}

/* A move into a state; those into one state form a list. */
typedef struct IncomingArc {
    Cost cost;
    NodeId from;
    uint32_t earlier; /* from 1 */
} IncomingArc;

/* Lists all that the start leads to, and queues the goals. False when that is too much. `latest` gets the head of each
 * state's list of arcs. */
static bool list_from_start(StateTable *space, GArray *arcs, GArray *latest, OpenList *open, uint32_t most_states)
{
    const Problem *problem = space->problem;
    StateRoom room, next;
    problem->rules->start(problem, state_in(&room));
    g_array_set_size(latest, state_table_add(space, state_in(&room)) + 1);
    for (NodeId id = 1; id <= space->nodes.count; id++) {
        state_table_state(space, id, state_in(&room));
        if (problem->rules->is_goal(problem, state_in(&room)))
            reach(space, open, id, 0, 0);
        for (MoveIterator moves = moves_from(problem, problem->rules, state_in(&room), &next); moves_next(&moves);) {
            NodeId to = state_table_add(space, moves.next);
            uint32_t *head = &g_array_index(g_array_set_size(latest, space->nodes.count + 1), uint32_t, to);
            *head = g_array_append_vals(arcs, &(IncomingArc){moves.cost, id, *head}, 1)->len;
        }
        if (space->failed || space->nodes.count > most_states || arcs->len / ARCS_PER_STATE > most_states)
            return false;
    }
    return true;
}

static void spread_over_list(Distances *distances, OpenList *open, uint32_t most_states)
{
    StateTable *space = &distances->space;
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(IncomingArc));
    g_autoptr(GArray) latest = g_array_new(FALSE, TRUE, sizeof(uint32_t));
    distances->complete = list_from_start(space, arcs, latest, open, most_states);
    for (NodeId id; distances->complete && (id = settle_next(distances, open));)
        for (uint32_t at = g_array_index(latest, uint32_t, id); at > 0;) {
            const IncomingArc *arc = &g_array_index(arcs, IncomingArc, at - 1);
            Cost cost = *state_table_cost(space, id) + arc->cost;
            reach(space, open, arc->from, cost, cost);
            at = arc->earlier;
        }
}

Distances distances_measure(const Problem *problem, uint32_t most_states)
{
    Distances distances = {.space = state_table_new(problem, problem->pool.engine),
                           .order = g_new(NodeId, most_states)};
    if (problem->key_words > KEY_WORDS_PER_STATE)
        most_states = most_states / (uint32_t)problem->key_words * KEY_WORDS_PER_STATE;
    OpenList open;
    if (!open_list_open(&open, &distances.space.budget, problem->uniform_costs ? OPEN_BUCKET : OPEN_HEAP, TIE_FIFO, 1))
        distances.space.failed = true;
    else if (problem->reverse)
        spread_from_goal(&distances, &open, most_states);
    else
        spread_over_list(&distances, &open, most_states);
    open_list_release(&open);
    return distances;
}

void distances_release(Distances *distances)
{
    g_free(distances->order);
    state_table_release(&distances->space);
}

Cost distances_nth(const Distances *distances, size_t index, State *state)
{
    NodeId id = distances->order[index];
    state_table_state(&distances->space, id, state);
    return *state_table_cost(&distances->space, id);
}

static Cost known_cost(const Distances *distances, const State *state)
{
    const Problem *problem = distances->space.problem;
    NodeId id = state_table_find(&distances->space, state);
    return problem->rules->is_goal(problem, state) ? 0 : id ? *state_table_cost(&distances->space, id) : UNKNOWN_COST;
}

static void reach_estimating(const Distances *distances, Estimates heuristic, StateTable *seen, OpenList *open,
                             const State *state, Cost cost)
{
    NodeId id = state_table_add(seen, state);
    if (id == 0 || cost >= *state_table_cost(seen, id))
        return;
    Cost rest = known_cost(distances, state);
    if (rest == UNKNOWN_COST)
        rest = estimate_of(heuristic, state);
    reach(seen, open, id, cost, cost + rest);
}

Cost distances_search(Distances *distances, Estimates heuristic, const State *state, uint64_t effort)
{
    const Problem *problem = distances->space.problem;
    StateTable seen = state_table_new(problem, problem->pool.engine);
    OpenList open;
    StateRoom room, next;
    Cost found = UNKNOWN_COST;
    seen.failed = !open_list_open(&open, &seen.budget, OPEN_HEAP, TIE_HIGH_G, 1);
    reach_estimating(distances, heuristic, &seen, &open, state, 0);
    uint64_t made = 0;
    for (NodeId id; made <= effort && (id = take(&seen, &open));) {
        state_table_state(&seen, id, state_in(&room));
        Cost cost = *state_table_cost(&seen, id), rest = known_cost(distances, state_in(&room));
        if (rest != UNKNOWN_COST) {
            found = cost + rest;
            break;
        }
        for (MoveIterator moves = moves_from(problem, problem->rules, state_in(&room), &next); moves_next(&moves);
             made++)
            reach_estimating(distances, heuristic, &seen, &open, moves.next, cost + moves.cost);
    }
    distances->space.failed |= seen.failed;
    open_list_release(&open);
    state_table_release(&seen);
    return found;
}
