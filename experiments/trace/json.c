/* A trace as one JSON value, and as a line of JSON for each step. */
#include <math.h>

#include "trace/write.h"

enum { LISTED_MAX = 50 };

static json_t *index_json(int index)
{
    return index < 0 || index == TRACE_NEVER ? json_null() : json_integer(index);
}

static json_t *span_json(const Trace *trace, TraceSpan span)
{
    int end = MIN(span.end, (int)trace->steps->len);
    return span.first < end ? json_pack("[ii]", span.first, end) : json_null();
}

static json_t *brief_json(const Trace *trace, int id, int step)
{
    const TraceNode *node = trace_node(trace, id);
    return json_pack("{si ss so so so so ss?}", "id", id, "state", node->state, "g", number_json(node->g), "h",
                     number_json(node->h), "f", number_json(trace_f(trace, id, step)), "priority",
                     number_json(isinf(node->priority) ? NAN : node->priority), "reason",
                     node->taken <= step || node->fate == TRACE_PRUNE ? node->reason : NULL);
}

static json_t *node_json(const Trace *trace, int id, int step)
{
    const TraceNode *node = trace_node(trace, id);
    json_t *object = brief_json(trace, id, step);
    json_object_update_new(object, json_pack("{so si sb}", "parent", index_json(node->parent), "depth", node->depth,
                                             "backward", node->backward));
    return object;
}

static json_t *step_json(const Trace *trace, int number)
{
    const TraceStep *step = trace_step(trace, number);
    return json_pack("{si ss so si so si si}", "step", number, "action", trace_action_name(step->action), "met",
                     index_json(step->met), "iteration", step->iteration, "limit", number_json(step->limit),
                     "open_size", step->open_size, "closed_size", step->closed_size);
}

json_t *trace_json(const Trace *trace)
{
    json_t *nodes = json_array(), *steps = json_array();
    for (int id = 0; id < (int)trace->nodes->len; id++) {
        const TraceNode *node = trace_node(trace, id);
        json_t *object = node_json(trace, id, MIN(node->made, (int)trace->steps->len - 1));
        json_object_update_new(object,
                               json_pack("{ss? si so ss sb si so so}", "reason", node->reason, "made", node->made,
                                         "taken", index_json(node->taken), "fate", trace_action_name(node->fate),
                                         "on_solution", node->on_solution, "rank", node->rank, "open",
                                         span_json(trace, node->open), "closed", span_json(trace, node->closed)));
        json_array_append_new(nodes, object);
    }
    for (int number = 0; number < (int)trace->steps->len; number++) {
        const TraceStep *step = trace_step(trace, number);
        json_t *object = step_json(trace, number), *successors = json_array();
        for (int i = 0; i < step->children; i++)
            json_array_append_new(successors, json_integer(step->first_child + i));
        json_object_update_new(object, json_pack("{si so}", "node", step->node, "successors", successors));
        json_array_append_new(steps, object);
    }
    return json_pack("{ss ss sb ss ss? ss? so so}", "title", trace->title, "ending", trace->ending, "truncated",
                     trace->truncated, "order", trace->method.events.open_help, "limit_name",
                     trace->method.events.limit_name, "priority_name", trace->method.events.priority_name, "nodes",
                     nodes, "steps", steps);
}

static json_t *list_json(const Trace *trace, int number, int (*list)(const Trace *, int, int *, int))
{
    int ids[LISTED_MAX], count = list(trace, number, ids, LISTED_MAX);
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, brief_json(trace, ids[i], number));
    return array;
}

char *trace_lines(const Trace *trace)
{
    GString *text = g_string_new(NULL);
    for (int number = 0; number < (int)trace->steps->len; number++) {
        const TraceStep *step = trace_step(trace, number);
        json_t *line = step_json(trace, number), *successors = json_array();
        for (int id = step->first_child; id < step->first_child + step->children; id++) {
            json_t *child = brief_json(trace, id, number);
            json_object_set_new(child, "pruned", json_boolean(trace_node(trace, id)->fate == TRACE_PRUNE));
            json_array_append_new(successors, child);
        }
        json_object_update_new(line, node_json(trace, step->node, number));
        json_object_update_new(line, json_pack("{so so so}", "successors", successors, "open",
                                               list_json(trace, number, trace_open), "closed",
                                               list_json(trace, number, trace_closed)));
        if (trace->truncated && number + 1 == (int)trace->steps->len)
            json_object_set_new(line, "truncated", json_true());
        g_autofree char *written = json_dumps(line, JSON_COMPACT | JSON_REAL_PRECISION(12));
        g_string_append_printf(text, "%s\n", written);
        json_decref(line);
    }
    return g_string_free(text, FALSE);
}
