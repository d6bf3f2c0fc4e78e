/* From the engine's events to nodes and steps. */
#include <math.h>

#include "base/arena.h"
#include "domains/states.h"
#include "trace/record.h"

typedef struct Recorder {
    Trace *trace;
    Tracing *events; /* the trace's */
    const Problem *problem;
    int most_steps;
    int iteration, iteration_start; /* the latter is its first node */
    double limit;
    int goal, met; /* the node at which the best solution ends, and the one that it meets there; or -1 */
    int last_expansion, queued;
    GArray *expansions[2]; /* the node of each, by direction */
    GHashTable *ids;       /* by the name that events give a node */
    GHashTable *closed[2]; /* ids by key */
    GArray *states;        /* of the nodes, where g has to be added up here */
} Recorder;

static const TraceSpan never = {TRACE_NEVER, TRACE_NEVER};

static int step_count(const Trace *trace)
{
    return (int)trace->steps->len;
}

/* Mixed, one to one, because GLib hashes only the low half. */
static uint64_t name_of(const Event *event)
{
    return hash_mix(event->parent << 33 | (uint64_t)event->backward << 32 | (uint32_t)event->move);
}

static int id_of(const Recorder *recorder, const Event *event)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(recorder->ids, &(uint64_t){name_of(event)})) - 1;
}

static void add_step(Recorder *recorder, TraceAction action, int id)
{
    TraceStep step = {.action = action,
                      .node = id,
                      .met = -1,
                      .first_child = (int)recorder->trace->nodes->len,
                      .iteration = MAX(recorder->iteration + recorder->events->reweighs, 1),
                      .limit = recorder->limit};
    g_array_append_val(recorder->trace->steps, step);
}

/* Blind searches know only a node's depth. */
static Cost true_cost(Recorder *recorder, const Event *event, int parent)
{
    const Problem *problem = recorder->problem;
    StateRoom room;
    g_array_append_vals(recorder->states, event->state, (guint)problem->state_bytes);
    if (parent < 0)
        return 0;
    memcpy(&room, recorder->states->data + (size_t)parent * (size_t)problem->state_bytes, (size_t)problem->state_bytes);
    const Rules *rules = event->backward ? problem->reverse : problem->rules;
    return trace_node(recorder->trace, parent)->exact_g + rules->cost(problem, state_in(&room), event->move);
}

static int add_node(Recorder *recorder, const Event *event)
{
    Trace *trace = recorder->trace;
    const TraceMethod *method = &trace->method;
    const GArray *expansions = recorder->expansions[event->backward];
    int parent =
        event->parent > 0 && event->parent <= expansions->len ? g_array_index(expansions, int, event->parent - 1) : -1;
    Cost g = recorder->events->counts_moves ? true_cost(recorder, event, parent) : event->g;
    g_autofree char *state = state_text(recorder->problem, event->state);
    TraceNode node = {.parent = parent,
                      .depth = parent < 0 ? 0 : trace_node(trace, parent)->depth + 1,
                      .state = g_string_chunk_insert_const(trace->texts, state),
                      .g = cost_value(recorder->problem, g),
                      .h = method->has_h ? cost_value(recorder->problem, event->h) : NAN,
                      .exact_g = g,
                      .exact_h = event->h,
                      .exact_move = event->move,
                      .queued = recorder->queued++,
                      .backward = event->backward,
                      .made = step_count(trace),
                      .taken = TRACE_NEVER,
                      .fate = event->kind == EVENT_PRUNE ? TRACE_PRUNE : TRACE_WAITING,
                      .priority = recorder->events->priority_name ? event->priority : NAN,
                      .open = never,
                      .closed = never};
    node.f = method->g_weight || method->h_weight
                 ? cost_value(recorder->problem, trace_priority(method, &node)) / WEIGHT_ONE
                 : NAN;
    if (event->kind == EVENT_PRUNE)
        node.reason = event->reason ? event->reason : recorder->events->prune_help;
    int id = (int)trace->nodes->len;
    g_array_append_val(trace->nodes, node);
    g_hash_table_insert(recorder->ids, g_memdup2(&(uint64_t){name_of(event)}, sizeof(uint64_t)),
                        GINT_TO_POINTER(id + 1));
    return id;
}

static void end_span(TraceSpan *span, int step)
{
    if (span->first != TRACE_NEVER)
        span->end = MIN(span->end, step);
}

/* A new start on the forward side forgets both lists. */
static void start_again(Recorder *recorder, int id)
{
    Trace *trace = recorder->trace;
    for (int earlier = recorder->iteration_start; earlier < id; earlier++) {
        end_span(&trace_node(trace, earlier)->open, step_count(trace));
        end_span(&trace_node(trace, earlier)->closed, step_count(trace));
    }
    recorder->iteration_start = id;
    g_hash_table_remove_all(recorder->closed[0]);
    if (recorder->events->limits_expansions)
        recorder->limit = NAN;
}

/* Shortens the path to end at `parent`. */
static void back_up(Trace *trace, int parent)
{
    int deepest = trace_step(trace, step_count(trace) - 1)->node;
    for (; deepest > parent; deepest = trace_node(trace, deepest)->parent)
        end_span(&trace_node(trace, deepest)->open, step_count(trace));
}

static void note_arrival(Recorder *recorder, const Event *event)
{
    Trace *trace = recorder->trace;
    int id = add_node(recorder, event);
    TraceNode *node = trace_node(trace, id);
    if (node->parent < 0) {
        if (!node->backward)
            start_again(recorder, id);
        add_step(recorder, TRACE_START, id);
    } else if (recorder->events->order == ORDER_PATH) {
        back_up(trace, node->parent);
        if (event->kind == EVENT_PRUNE) {
            node->taken = step_count(trace);
            add_step(recorder, TRACE_PRUNE, id);
        }
    } else {
        node->made = recorder->last_expansion;
        trace_step(trace, node->made)->children++;
    }
    if (event->kind == EVENT_GENERATE)
        node->open.first = node->made;
}

static TraceAction close_node(Recorder *recorder, const Event *event, int id)
{
    Trace *trace = recorder->trace;
    const Problem *problem = recorder->problem;
    TraceNode *node = trace_node(trace, id);
    if (recorder->events->no_closed)
        return TRACE_EXPAND;
    node->closed.first = step_count(trace);
    if (recorder->events->own_states)
        return TRACE_EXPAND;
    uint64_t words[KEY_WORDS_MAX];
    problem->rules->pack(problem, event->state, words);
    GHashTable *closed = recorder->closed[event->backward];
    GBytes *key = g_bytes_new(words, (size_t)problem->key_words * sizeof *words);
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(closed, key)) - 1;
    g_hash_table_insert(closed, key, GINT_TO_POINTER(id + 1));
    if (earlier < 0 || (recorder->events->is_tree && !problem->merge_paths))
        return TRACE_EXPAND;
    end_span(&trace_node(trace, earlier)->closed, step_count(trace));
    return TRACE_REOPEN;
}

static void note_selection(Recorder *recorder, const Event *event, int id)
{
    Trace *trace = recorder->trace;
    TraceNode *node = trace_node(trace, id);
    node->taken = step_count(trace);
    node->fate = event->kind == EVENT_GOAL ? TRACE_GOAL : TRACE_DISCARD;
    if (event->kind == EVENT_EXPAND) {
        node->fate = close_node(recorder, event, id);
        recorder->last_expansion = node->taken;
        g_array_append_val(recorder->expansions[event->backward], id);
    } else if (event->kind == EVENT_GOAL) {
        recorder->goal = id;
        if (recorder->events->tests_on_arrival && node->parent >= 0)
            node->open = never;
    } else if (trace->method.is_game) {
        node->h = cost_value(recorder->problem, event->h);
    }
    if (event->kind == EVENT_DISCARD)
        node->reason = event->reason ? event->reason : recorder->events->discard_help;
    if (recorder->events->order != ORDER_PATH)
        end_span(&node->open, node->taken);
    add_step(recorder, node->fate, id);
}

static void note_meeting(Recorder *recorder, const Event *event, int id)
{
    Trace *trace = recorder->trace;
    recorder->goal = id;
    recorder->met =
        id_of(recorder, &(Event){.parent = event->met_parent, .move = event->met_move, .backward = !event->backward});
    if (recorder->events->tests_on_arrival)
        trace_node(trace, id)->open = never;
    add_step(recorder, TRACE_MEET, id);
    trace_step(trace, step_count(trace) - 1)->met = recorder->met;
}

/* A node is on OPEN for one span of steps, so it returns as a new one. */
static void note_back_up(Recorder *recorder, const Event *event, int id)
{
    Trace *trace = recorder->trace;
    for (int later = trace_step(trace, trace_node(trace, id)->taken)->first_child; later < (int)trace->nodes->len;
         later++)
        end_span(&trace_node(trace, later)->open, step_count(trace));
    const int again = add_node(recorder, event);
    trace_node(trace, again)->open.first = step_count(trace);
    add_step(recorder, TRACE_BACK_UP, again);
}

/* OPEN is emptied in its old order into a list of the new. */
static void reweigh(Recorder *recorder, Cost weight)
{
    Trace *trace = recorder->trace;
    trace_rank(trace);
    for (int id = 0; id < (int)trace->nodes->len; id++)
        trace_node(trace, id)->queued = recorder->queued + trace_node(trace, id)->rank;
    recorder->queued += (int)trace->nodes->len;
    trace->method.h_weight = weight;
}

/* Forgets the expansion whose successors do not all fit. */
static void drop_last_expansion(Recorder *recorder)
{
    Trace *trace = recorder->trace;
    int first = recorder->last_expansion;
    TraceNode *node = trace_node(trace, trace_step(trace, first)->node);
    node->taken = node->open.end = TRACE_NEVER;
    node->fate = TRACE_WAITING;
    g_array_set_size(trace->nodes, (guint)trace_step(trace, first)->first_child);
    g_array_set_size(trace->steps, (guint)first);
}

/* Whether the event still belongs to a step that is being recorded, or there is room for another. */
static bool has_room(Recorder *recorder, const Event *event)
{
    bool arrival = event->kind == EVENT_GENERATE || event->kind == EVENT_PRUNE;
    bool within_step =
        recorder->events->order != ORDER_PATH && event->parent > 0 &&
        (arrival || event->kind == EVENT_MEET || (event->kind == EVENT_GOAL && recorder->events->tests_on_arrival));
    if (arrival && recorder->trace->nodes->len >= TRACE_NODES_MAX) {
        if (within_step)
            drop_last_expansion(recorder);
        return false;
    }
    return within_step || step_count(recorder->trace) < recorder->most_steps;
}

static void notify(Observer *observer, G_GNUC_UNUSED const Problem *problem, const Event *event)
{
    Recorder *recorder = observer->context;
    Trace *trace = recorder->trace;
    if (trace->truncated || (trace->truncated = !has_room(recorder, event)))
        return;
    if (event->kind == EVENT_ITERATION) {
        if (recorder->events->reweighs)
            reweigh(recorder, event->g);
        recorder->iteration++;
        if (!recorder->events->limit_name)
            recorder->events->limit_name = N_("limit");
        recorder->limit = (double)event->g / trace->method.limit_unit;
    } else if (event->kind == EVENT_GENERATE || event->kind == EVENT_PRUNE) {
        note_arrival(recorder, event);
    } else {
        int id = id_of(recorder, event);
        g_return_if_fail(id >= 0);
        if (recorder->events->limits_expansions && event->kind != EVENT_MEET && event->kind != EVENT_DISCARD)
            recorder->limit = isinf(event->limit) ? NAN : event->limit;
        if (event->kind == EVENT_MEET)
            note_meeting(recorder, event, id);
        else if (event->kind == EVENT_BACK_UP)
            note_back_up(recorder, event, id);
        else
            note_selection(recorder, event, id);
    }
}

static void mark_path(Trace *trace, int id)
{
    for (; id >= 0 && !trace->truncated; id = trace_node(trace, id)->parent)
        trace_node(trace, id)->on_solution = true;
}

bool trace_record(Trace *trace, Problem *problem, const Config *config, Limits limits, int most_steps, Run *run,
                  Error *error)
{
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_auto(Arena) arena = {0};
    Recorder recorder = {.trace = trace,
                         .events = &trace->method.events,
                         .problem = problem,
                         .most_steps = MIN(most_steps, TRACE_STEPS_MAX),
                         .limit = trace->method.events.reweighs ? (double)config->weight / WEIGHT_ONE : NAN,
                         .met = -1,
                         .goal = -1,
                         .ids = ids,
                         .states = arena_array(&arena, 1)};
    for (int side = 0; side < 2; side++) {
        GHashTable *closed = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        recorder.closed[side] = arena_own(&arena, closed, (GDestroyNotify)g_hash_table_unref);
        recorder.expansions[side] = arena_array(&arena, sizeof(int));
    }
    SolveOptions options = {.limits = limits, .observer = &(Observer){notify, &recorder}};
    bool measured = measure_problem(problem, config, &options, run, error);
    mark_path(trace, recorder.goal);
    mark_path(trace, recorder.met);
    return measured;
}
