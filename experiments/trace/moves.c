/* What the edges of a search tree say. */
#include "base/translate.h"
#include "domains/parts.h"
#include "domains/states.h"
#include "trace/record.h"

/* No tree beyond these can be read. */
enum { NAMED_NODES_MAX = 5000, NAMED_DEPTH_MAX = 100 };

static bool is_legal(const Problem *problem, const State *state, Move wanted)
{
    Move move;
    for (int32_t cursor = 0; (move = problem->rules->next_move(problem, state, NO_MOVE, &cursor)) != NO_MOVE;)
        if (move == wanted)
            return true;
    return false;
}

/* An algorithm may number its successors in its own way, so the path is followed before its moves are believed. */
static char *checked_name(const Trace *trace, const Problem *problem, const TraceNode *node)
{
    Move path[NAMED_DEPTH_MAX];
    StateRoom room = {0};
    for (const TraceNode *at = node; at->parent >= 0; at = trace_node(trace, at->parent))
        path[at->depth - 1] = at->exact_move;
    problem->rules->start(problem, state_in(&room));
    for (int i = 0; i < node->depth; i++) {
        if (!is_legal(problem, state_in(&room), path[i]))
            return NULL;
        problem->rules->apply(problem, state_in(&room), path[i]);
    }
    g_autofree char *reached = state_text(problem, state_in(&room));
    return g_str_equal(reached, node->state) ? move_name(problem, path, (size_t)node->depth) : NULL;
}

void trace_name_moves(Trace *trace, const Problem *problem)
{
    if (trace->method.events.own_states || problem->fault)
        return;
    bool named = moves_have_names(problem);
    if (!named && problem->uniform_costs)
        return;
    trace->moves_note = named ? domain_parts(problem->model->domain)->moves_note : N_("An edge shows its cost.");
    for (int id = 0; id < MIN((int)trace->nodes->len, NAMED_NODES_MAX); id++) {
        TraceNode *node = trace_node(trace, id);
        if (node->parent < 0 || (named && (node->backward || node->depth > NAMED_DEPTH_MAX)))
            continue;
        g_autofree char *name = named ? checked_name(trace, problem, node)
                                      : g_strdup(trace_number(node->g - trace_node(trace, node->parent)->g).text);
        node->move = name ? g_string_chunk_insert_const(trace->texts, name) : NULL;
    }
}
