/* The order of OPEN, as the algorithm's Tracing declares it. */
#include "base/translate.h"
#include "trace/record.h"

static const char *order_help(const Tracing *tracing)
{
    static const char *const ties[] = {[TIE_HIGH_G] = N_("least f first, then larger g, then newest"),
                                       [TIE_LOW_G] = N_("least f first, then smaller g, then oldest"),
                                       [TIE_FIFO] = N_("least f first, then oldest"),
                                       [TIE_LIFO] = N_("least f first, then newest")};
    static const char *const orders[] = {[ORDER_CHOSEN] = N_("least f first, then deepest"),
                                         [ORDER_QUEUE] = N_("oldest first"),
                                         [ORDER_FAMILIES] = N_("a stack, its top first"),
                                         [ORDER_PATH] =
                                             N_("the path, deepest node first; successors are made one at a time")};
    return tracing->order == ORDER_BEST ? ties[tracing->tie_break] : orders[tracing->order];
}

TraceMethod trace_method(const Problem *problem, const Config *config)
{
    const Algorithm *algorithm = config->algorithm;
    TraceMethod method = {.is_game = !problem->rules};
    Tracing *events = &method.events;
    if (algorithm->tracing)
        *events = algorithm->tracing(problem, config);
    if (!events->open_help)
        events->open_help = order_help(events);
    events->own_states |= method.is_game;
    method.has_h = algorithm->uses_heuristic && !method.is_game;
    if (method.has_h)
        method.h_weight = algorithm->uses_weight && !events->ignores_weight ? config->weight : WEIGHT_ONE;
    if ((method.has_h || events->order == ORDER_BEST) && !events->ignores_g)
        method.g_weight = WEIGHT_ONE;
    method.limit_unit = events->counts_moves ? 1 : (double)problem->cost_unit * (method.is_game ? 1 : WEIGHT_ONE);
    if (events->reweighs)
        method.limit_unit = WEIGHT_ONE;
    return method;
}

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_ties(TieBreak tie_break, const TraceNode *a, const TraceNode *b)
{
    int older = tie_break <= TIE_LOW_G && a->exact_g != b->exact_g ? COMPARE(a->exact_g, b->exact_g)
                                                                   : COMPARE(a->queued, b->queued);
    return tie_break == TIE_HIGH_G || tie_break == TIE_LIFO ? -older : older;
}

/* What the search was seen to do comes first; the algorithm's rule orders the nodes that it had not yet taken. */
static int compare_nodes(const void *first, const void *second, void *context)
{
    const Trace *trace = context;
    const TraceNode *a = trace_node(trace, *(const int *)first), *b = trace_node(trace, *(const int *)second);
    OpenOrder order = trace->method.events.order;
    if (order == ORDER_PATH)
        return COMPARE(b, a);
    if (a->taken != b->taken && order != ORDER_CHOSEN)
        return COMPARE(a->taken, b->taken);
    if (order == ORDER_FAMILIES && a->made != b->made)
        return COMPARE(b->made, a->made);
    if (trace->method.events.by_layers && a->depth != b->depth)
        return COMPARE(a->depth, b->depth);
    Cost excess = trace_priority(&trace->method, a) - trace_priority(&trace->method, b);
    if (trace->method.events.priority_name)
        excess = COMPARE(a->priority, b->priority);
    if (excess != 0)
        return COMPARE(excess, 0);
    if (order == ORDER_CHOSEN && a->depth != b->depth)
        return COMPARE(b->depth, a->depth);
    return order == ORDER_BEST ? compare_ties(trace->method.events.tie_break, a, b) : COMPARE(a, b);
}

void trace_rank(Trace *trace)
{
    int count = (int)trace->nodes->len;
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(int), (guint)count);
    for (int id = 0; id < count; id++)
        g_array_append_val(ids, id);
    g_array_sort_with_data(ids, compare_nodes, trace);
    for (int rank = 0; rank < count; rank++)
        trace_node(trace, g_array_index(ids, int, rank))->rank = rank;
    g_ptr_array_add(trace->rankings, ids);
}
