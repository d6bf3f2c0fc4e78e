/* A trace as a textbook's hand trace: a row for each step. */
#include <math.h>

#include "base/each.h"
#include "base/translate.h"
#include "base/units.h"
#include "document/text.h"
#include "domains/states.h"
#include "trace/write.h"

enum {
    LISTED_MAX = 20,
    NARROW_LISTED_MAX = 8,
    NARROW_VALUE_MAX = 8,
    SHORT_STATE_MAX = 12,
    RANGE_LEAST = 3,
    NUMBERS_WIDTH = 48,
    LIST_WIDTH_LEAST = 30
};

typedef struct RowWriter {
    const Trace *trace;
    ReportTable *table;
    GString *cell;
    bool short_states; /* such as a town's name: they go with a node's name wherever it is listed */
    bool narrow;
    int listed;            /* the most entries of a cell */
    GPtrArray *reasons[2]; /* for discarding and for pruning, as they turn up */
} RowWriter;

/* Starts the next item of the cell. */
static GString *item(const RowWriter *writer, bool has_state)
{
    return g_string_append(writer->cell, writer->cell->len == 0 ? "" : has_state ? "; " : ", ");
}

/* A second reason for one fate is marked by a star, a third by two. */
static void add_stars(const RowWriter *writer, const TraceNode *node)
{
    GPtrArray *reasons = writer->reasons[node->fate == TRACE_PRUNE];
    guint place = 0;
    if (node->reason && !g_ptr_array_find_with_equal_func(reasons, node->reason, g_str_equal, &place)) {
        place = reasons->len;
        g_ptr_array_add(reasons, (char *)node->reason);
    }
    while (place-- > 0)
        g_string_append_c(writer->cell, '*');
}

/* The value may be "". */
static void add_node(const RowWriter *writer, int id, bool with_state, const char *value)
{
    const TraceNode *node = trace_node(writer->trace, id);
    g_string_append_printf(item(writer, with_state), "%sS%d", node->backward ? "<" : "", id);
    if (with_state)
        g_string_append_printf(writer->cell, " %s", node->state);
    if (*value)
        g_string_append_printf(writer->cell, with_state ? " (%s)" : "(%s)", value);
}

static void add_count(const RowWriter *writer, const char *format, int count)
{
    if (count > 0)
        g_string_append_printf(item(writer, writer->short_states), format, format_count(count).text);
}

static void end_cell(const RowWriter *writer)
{
    table_text(writer->table, writer->cell->len > 0 ? writer->cell->str : NULL);
    g_string_truncate(writer->cell, 0);
}

static void add_successors(const RowWriter *writer, const TraceStep *step)
{
    const TraceMethod *method = &writer->trace->method;
    double weight = method->events.reweighs ? step->limit : (double)method->h_weight / WEIGHT_ONE;
    int end = step->first_child + step->children, listed = MIN(step->children, writer->listed), spare = listed;
    for (int id = step->first_child; id < end; id++)
        spare -= trace_node(writer->trace, id)->fate != TRACE_PRUNE;
    /* Where not all fit, the pruned ones are left out first. */
    for (int id = step->first_child, left = listed; id < end && left > 0; id++) {
        const TraceNode *node = trace_node(writer->trace, id);
        if (node->fate == TRACE_PRUNE && spare-- <= 0)
            continue;
        left--;
        NumberText f = trace_number(isnan(node->f) ? node->g : node->f);
        g_autofree char *sum =
            g_strdup_printf("%s+%s%s%s=%s", trace_number(node->g).text, weight != 1 ? trace_number(weight).text : "",
                            weight != 1 ? "*" : "", trace_number(node->h).text, f.text);
        bool summed = method->g_weight && method->has_h && (!writer->narrow || strlen(sum) <= NARROW_VALUE_MAX);
        add_node(writer, id, writer->short_states || !writer->narrow, summed ? sum : f.text);
        if (node->fate == TRACE_PRUNE) {
            g_string_append_printf(writer->cell, " %s", _("pruned"));
            add_stars(writer, node);
        }
    }
    if (step->action == TRACE_MEET) {
        const TraceNode *met = trace_node(writer->trace, step->met);
        g_string_printf(writer->cell, _("meets %sS%d, for a cost of %s"), met->backward ? "<" : "", step->met,
                        trace_number(trace_node(writer->trace, step->node)->g + met->g).text);
    }
    add_count(writer, _("[%s more]"), step->children - listed);
    end_cell(writer);
}

/* What orders OPEN. */
static NumberText rank_text(const Trace *trace, int id, int step)
{
    return trace_number(trace->method.events.priority_name ? trace_node(trace, id)->priority
                                                           : trace_f(trace, id, step));
}

/* `step` gives their f, or is -1. Bare names that follow one another are written S3–S9. */
static void add_list(const RowWriter *writer, const int *ids, int count, int step)
{
    for (int i = 0, last = 0; i < count; i = ++last) {
        NumberText f = step < 0 ? trace_number(NAN) : rank_text(writer->trace, ids[i], step);
        add_node(writer, ids[i], writer->short_states, f.text);
        while (!writer->short_states && !*f.text && last + 1 < count && ids[last + 1] == ids[last] + 1 &&
               trace_node(writer->trace, ids[last + 1])->backward == trace_node(writer->trace, ids[i])->backward)
            last++;
        if (last - i + 1 >= RANGE_LEAST)
            g_string_append_printf(writer->cell, "–S%d", ids[last]);
        else
            last = i;
    }
}

static void add_lists(const RowWriter *writer, int number)
{
    const TraceStep *step = trace_step(writer->trace, number);
    int room = writer->trace->method.events.order == ORDER_QUEUE && !writer->short_states ? LISTED_MAX : writer->listed;
    int ids[LISTED_MAX], count = trace_open(writer->trace, number, ids, room);
    add_list(writer, ids, count, number);
    add_count(writer, _("[%s more]"), step->open_size - count);
    end_cell(writer);
    count = trace_closed(writer->trace, number, ids, room);
    add_count(writer, _("[%s earlier]"), step->closed_size - count);
    add_list(writer, ids, count, -1);
    end_cell(writer);
}

static void add_row(const RowWriter *writer, int number)
{
    const Trace *trace = writer->trace;
    const TraceStep *step = trace_step(trace, number);
    const TraceNode *node = trace_node(trace, step->node);
    table_number(writer->table, number);
    table_text(writer->table, trace_action_name(step->action));
    g_string_assign(writer->cell, C_("step of a search", trace_action_name(step->action)));
    if (step->action == TRACE_DISCARD || step->action == TRACE_PRUNE)
        add_stars(writer, node);
    if (!isnan(step->limit) && (number == 0 || step[-1].iteration != step->iteration || step[-1].limit != step->limit))
        g_string_append_printf(item(writer, true), "%s %s", _(trace->method.events.limit_name),
                               trace_number(step->limit).text);
    end_cell(writer);
    add_node(writer, step->node, false, "");
    end_cell(writer);
    table_text(writer->table, node->state);
    const double values[] = {node->g, node->h, trace_f(trace, step->node, number)};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        table_cell(writer->table, values[i], isnan(values[i]) ? NULL : trace_number(values[i]).text);
    if (trace->method.events.priority_name)
        table_cell(writer->table, node->priority, trace_number(node->priority).text);
    add_successors(writer, step);
    add_lists(writer, number);
}

static int widest_state(const Trace *trace)
{
    int widest = 0;
    FOR_ITEMS (const TraceNode, node, trace->nodes)
        widest = MAX(widest, text_width(node->state));
    return widest;
}

/* Boards are not short. On paper, only names are worth their room. */
static bool has_short_states(const Trace *trace, bool narrow)
{
    FOR_ITEMS (const TraceNode, node, trace->nodes)
        if (narrow && strpbrk(node->state, " ,"))
            return false;
    g_auto(StateBoard) board = state_board(trace_node(trace, 0)->state);
    return widest_state(trace) <= SHORT_STATE_MAX && !board.rows;
}

static void note_reasons(Figure *figure, const GPtrArray *reasons, const char *word, const char *format)
{
    g_autoptr(GString) marked = g_string_new(word);
    for (guint i = 0; i < reasons->len; i++, g_string_append_c(marked, '*'))
        figure_note(figure, format, marked->str, _((const char *)reasons->pdata[i]));
}

static void add_notes(Figure *figure, const RowWriter *writer)
{
    const Trace *trace = writer->trace;
    const TraceMethod *method = &trace->method;
    figure_note(figure, _("Nodes are numbered as they are generated, and each row shows the lists after its step."));
    figure_note(figure, _("The order of OPEN is: %s."), _(method->events.open_help));
    if (method->events.priority_name)
        figure_note(figure, _("On OPEN, the number in brackets is the priority %s."), method->events.priority_name);
    else if (method->g_weight || method->h_weight || method->events.order != ORDER_PATH)
        figure_note(figure, _("The number in brackets is %s."), method->g_weight || method->h_weight ? "f" : "g");
    if (trace->has_backward)
        figure_note(figure, _("The sign < marks a node of the search from the goal."));
    if (trace->has_action[TRACE_MEET])
        figure_note(figure,
                    _("\"meet\" means that the other side has reached this state too, which gives a solution."));
    if (trace->has_action[TRACE_BACK_UP])
        figure_note(figure, _("\"back up\" means that a subtree is forgotten. Its root returns to OPEN under a new "
                              "number, with the least F of its children."));
    if (trace->has_action[TRACE_REOPEN])
        figure_note(figure, _("\"reopen\" means that a closed state is expanded again, on a better path."));
    note_reasons(figure, writer->reasons[0], C_("step of a search", "discard"),
                 _("\"%s\" means that the node leaves OPEN, as %s."));
    note_reasons(figure, writer->reasons[1], _("pruned"), _("\"%s\" means that the node never joins OPEN, as %s."));
}

ReportTable *trace_table(const Trace *trace, bool narrow)
{
    ReportTable *table = table_new("trace", _("The search, step by step"));
    table->shown_rows_max = G_MAXINT;
    table_column(table, "step", _("Step"), QUANTITY_NUMBER);
    table_column(table, "action", NULL, QUANTITY_TEXT);
    table_column(table, NULL, _("Action"), QUANTITY_TEXT);
    table_column(table, "node", _("Node"), QUANTITY_TEXT);
    table_column(table, "state", _("State"), QUANTITY_TEXT);
    table_column(table, "g", "g", QUANTITY_EXACT);
    table_column(table, "h", "h", QUANTITY_EXACT);
    table_column(table, "f", "f", QUANTITY_EXACT);
    const char *priority = trace->method.events.priority_name;
    if (priority)
        table_column(table, "priority", priority, QUANTITY_EXACT);
    table_column(table, "successors", _("Successors"), QUANTITY_TEXT);
    table_column(table, "open", _("OPEN"), QUANTITY_TEXT);
    table_column(table, "closed", _("CLOSED"), QUANTITY_TEXT);
    g_autoptr(GString) cell = g_string_new(NULL);
    g_autoptr(GPtrArray) discards = g_ptr_array_new(), prunings = g_ptr_array_new();
    RowWriter writer = {trace,
                        table,
                        cell,
                        has_short_states(trace, narrow),
                        narrow,
                        .listed = narrow ? NARROW_LISTED_MAX : LISTED_MAX,
                        .reasons = {discards, prunings}};
    if (narrow && strlen(trace_number(trace_node(trace, 0)->f).text) > 3)
        writer.listed = NARROW_LISTED_MAX - 2; /* long numbers */
    for (int number = 0; number < (int)trace->steps->len; number++)
        add_row(&writer, number);
    table_hide_empty(table);
    add_notes(&table->figure, &writer);
    return table;
}

/* The node and each of three lists must hold a state with its numbers. */
int trace_table_width(const Trace *trace)
{
    int state = widest_state(trace);
    return NUMBERS_WIDTH + state + 3 * MAX(state + 20, LIST_WIDTH_LEAST);
}
