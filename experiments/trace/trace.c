/* Making a trace: recording it, and then working out what follows from the whole. */
#include "base/each.h"
#include "base/translate.h"
#include "base/units.h"
#include "document/text.h"
#include "model/run_words.h"
#include "trace/record.h"

static void count_lists(Trace *trace)
{
    int count = (int)trace->steps->len;
    FOR_ITEMS (const TraceNode, node, trace->nodes) {
        const int changes[] = {node->open.first, node->open.end, node->closed.first, node->closed.end};
        for (int i = 0; i < 4; i++)
            if (changes[i] < count) {
                TraceStep *step = trace_step(trace, changes[i]);
                *(i < 2 ? &step->open_size : &step->closed_size) += i % 2 ? -1 : 1;
            }
    }
    for (int number = 1; number < count; number++) {
        trace_step(trace, number)->open_size += trace_step(trace, number - 1)->open_size;
        trace_step(trace, number)->closed_size += trace_step(trace, number - 1)->closed_size;
    }
}

/* Legends explain only what there is. */
static void note_contents(Trace *trace)
{
    FOR_ITEMS (const TraceNode, node, trace->nodes) {
        trace->has_fate[node->fate] = true;
        trace->has_solution |= node->on_solution;
    }
    FOR_ITEMS (const TraceStep, step, trace->steps) {
        trace->has_action[step->action] = true;
        trace->has_backward |= trace_node(trace, step->node)->backward;
    }
}

Trace *trace_search(Problem *problem, const Config *config, Limits limits, int most_steps, Run *run, Error *error)
{
    g_autoptr(Trace) trace = g_new(Trace, 1);
    *trace = (Trace){.method = trace_method(problem, config),
                     .nodes = g_array_new(FALSE, FALSE, sizeof(TraceNode)),
                     .steps = g_array_new(FALSE, FALSE, sizeof(TraceStep)),
                     .rankings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                     .title = config_title(config, problem),
                     .texts = g_string_chunk_new(1 << 14)};
    if (!trace_record(trace, problem, config, limits, most_steps, run, error))
        return NULL;
    count_lists(trace);
    note_contents(trace);
    trace_rank(trace);
    trace_name_moves(trace, problem);
    trace_word_ending(trace, run);
    return g_steal_pointer(&trace);
}

bool setup_solve(const SearchSetup *setup, Limits limits, int most_steps, Run *run, Trace **trace, GError **error)
{
    Problem *problem = setup->problem;
    Error cause;
    bool solved = most_steps ? (*trace = trace_search(problem, &setup->config, limits, most_steps, run, &cause)) != NULL
                             : measure_problem(problem, &setup->config, &(SolveOptions){.limits = limits}, run, &cause);
    return solved || pass_on(error, (Place){0}, &cause);
}

void trace_word_ending(Trace *trace, const Run *run)
{
    GString *ending = g_string_new(NULL);
    g_autofree char *result = run_sentence(run);
    if (trace->truncated)
        g_string_printf(ending,
                        P_("The trace stops after %s step; the search went on.",
                           "The trace stops after %s steps; the search went on.", trace->steps->len),
                        format_count(trace->steps->len).text);
    sentence_append(ending, result);
    g_free(trace->ending);
    trace->ending = g_string_free(ending, FALSE);
}

void trace_free(Trace *trace)
{
    g_array_unref(trace->nodes);
    g_array_unref(trace->steps);
    g_ptr_array_unref(trace->rankings);
    g_string_chunk_free(trace->texts);
    g_free(trace->title);
    g_free(trace->ending);
    g_free(trace);
}
