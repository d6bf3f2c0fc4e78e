/* A trace as its search tree, in Graphviz's language. */
#include <math.h>

#include "base/each.h"
#include "base/translate.h"
#include "base/units.h"
#include "document/text.h"
#include "domains/states.h"
#include "trace/write.h"

#define SOLUTION_LOOK "color=\"#D55E00\", penwidth=1.8"
#define FONT "fontname=\"DejaVu Sans,Noto Sans CJK SC,sans-serif\""
#define TABLE "<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\">"

/* In points. Letters stay readable down to SMALLEST_SCALE. */
enum { PAGE_WIDTH = 450, PAGE_HEIGHT = 590, CELL = 12, LINE = 11, LETTER = 5, NODE_GAP = 12, LEVEL_GAP = 32 };
enum { STATE_WIDTH = 24, LABEL_WIDTH = 90, PRUNED_DRAWN_MAX = 6 };
#define SMALLEST_SCALE 0.55

/* Graphviz reads backslash escapes in these labels too. */
static void append_text(GString *dot, const char *text)
{
    g_autofree char *marked = g_markup_escape_text(text, -1);
    g_autoptr(GString) escaped = g_string_new(marked);
    g_string_replace(escaped, "\\", "\\\\", 0);
    g_string_append(dot, escaped->str);
}

static void append_lines(GString *dot, const char *text, int width)
{
    g_auto(GStrv) lines = text_wrap(text, width);
    for (char **line = lines; *line; line++)
        append_text(g_string_append(dot, line == lines ? "" : "<br/>"), *line);
}

static void append_state(GString *dot, const Trace *trace, const TraceNode *node)
{
    g_auto(StateBoard) board = state_board(node->state);
    g_auto(StateBoard) before = state_board(node->parent < 0 ? "" : trace_node(trace, node->parent)->state);
    if (!board.rows) {
        append_lines(dot, node->state, STATE_WIDTH);
        return;
    }
    g_string_append_printf(
        dot,
        "<table border=\"0\" cellborder=\"1\" cellspacing=\"-1\" cellpadding=\"0\" align=\"center\" color=\"#888888\" "
        "fixedsize=\"true\" width=\"%d\" height=\"%d\">",
        board.columns * (CELL + 1) + 2, board.rows * (CELL + 1) + 2);
    for (int cell = 0; cell < board.rows * board.columns; cell++)
        g_string_append_printf(dot, "%s<td width=\"%d\" height=\"%d\" bgcolor=\"%s\">%s</td>%s",
                               cell % board.columns == 0 ? "<tr>" : "", CELL + 1, CELL + 1,
                               cell_is_new(&board, &before, cell) ? "#F7DC8F" : "white", board.cells[cell],
                               (cell + 1) % board.columns == 0 ? "</tr>" : "");
    g_string_append(dot, "</table>");
}

static void append_name(GString *dot, const Trace *trace, int id)
{
    const TraceNode *node = trace_node(trace, id);
    const TraceStep *step = trace_step(trace, MIN(node->made, (int)trace->steps->len - 1));
    if (node->parent < 0 && !isnan(step->limit))
        g_string_append_printf(dot, "%s %s<br/>", _(trace->method.events.limit_name), trace_number(step->limit).text);
    if (node->parent < 0 && node->backward)
        g_string_append_printf(dot, "%s<br/>", _("from the goal"));
    g_string_append_printf(dot, "S%d", id);
    if (node->taken != TRACE_NEVER)
        g_string_append_printf(dot, "&#160;<font color=\"#B03A00\">#%d</font>", node->taken);
}

static void append_values(GString *dot, const Trace *trace, const TraceNode *node)
{
    const double values[] = {node->g, node->h, node->f};
    for (int i = 0; i < 3; i++)
        if (!isnan(values[i]))
            g_string_append_printf(dot, "%s%c=%s", (const char *[]){"", " ", "<br/>"}[i], "ghf"[i],
                                   trace_number(values[i]).text);
    if (trace->method.events.order == ORDER_CHOSEN && !isnan(node->priority) && node->priority != node->f)
        g_string_append_printf(dot, " %s=%s", trace->method.events.priority_name, trace_number(node->priority).text);
}

static void append_node(GString *dot, const Trace *trace, int id, bool wide)
{
    static const char *const looks[] = {[TRACE_EXPAND] = "fillcolor=\"#DCEAF7\"",
                                        [TRACE_REOPEN] = "fillcolor=\"#E6DAF2\"",
                                        [TRACE_DISCARD] = "fillcolor=\"#DDDDDD\"",
                                        [TRACE_PRUNE] = "style=dashed, fontcolor=\"#666666\"",
                                        [TRACE_GOAL] = "fillcolor=\"#CDEBDD\", peripheries=2",
                                        [TRACE_WAITING] = "fillcolor=white"};
    const TraceNode *node = trace_node(trace, id);
    g_string_append_printf(dot, "  S%d [label=<" TABLE "<tr><td>", id);
    if (wide) {
        append_state(dot, trace, node);
        append_name(g_string_append(dot, "</td><td width=\"4\"></td><td balign=\"left\">"), trace, id);
    } else {
        append_name(dot, trace, id);
        append_state(g_string_append(dot, "</td></tr><tr><td>"), trace, node);
    }
    append_values(g_string_append(dot, wide ? "<br/>" : "</td></tr><tr><td>"), trace, node);
    g_string_append_printf(dot, "</td></tr></table>>, %s%s];\n", looks[node->fate],
                           node->on_solution ? ", " SOLUTION_LOOK : "");
}

static void append_edge(GString *dot, const Trace *trace, int id)
{
    const TraceNode *node = trace_node(trace, id);
    g_auto(StateBoard) board = state_board(node->state);
    g_string_append_printf(dot, "  S%d -> S%d [%s", node->parent, id, node->on_solution ? SOLUTION_LOOK " " : "");
    if (node->move) {
        append_text(g_string_append(dot, "label=<&#160;"), move_words(node->move, &board));
        g_string_append(dot, "&#160;>");
    }
    g_string_append(dot, "];\n");
}

/* A local search prunes dozens of neighbours in a step. Only the first few are drawn, and then their number. */
static bool is_folded(const Trace *trace, int id)
{
    const TraceNode *node = trace_node(trace, id);
    return node->fate == TRACE_PRUNE && node->taken == TRACE_NEVER && node->made < (int)trace->steps->len &&
           id - trace_step(trace, node->made)->first_child >= PRUNED_DRAWN_MAX;
}

static void append_folded(GString *dot, const Trace *trace, const TraceStep *step)
{
    int folded = 0;
    for (int id = step->first_child; id < step->first_child + step->children; id++)
        folded += is_folded(trace, id);
    if (folded == 0)
        return;
    g_autofree char *words = g_strdup_printf(_("[%s more]"), format_count(folded).text);
    g_string_append_printf(dot, "  more%1$d [label=\"%2$s\", style=dashed];\n  S%1$d -> more%1$d;\n", step->node,
                           words);
}

/* About how much the tree of the first steps must shrink to fit a page. */
static double scale_on_page(const Trace *trace, int steps, bool sideways)
{
    int leaves = 0, levels = 0, width = 0, height = 0;
    int values_width = trace->method.has_h ? 8 * LETTER : 7 * LETTER, values_height = (2 + trace->method.has_h) * LINE;
    g_autofree bool *has_child = g_new0(bool, trace->nodes->len);
    for (int id = 0; id < (int)trace->nodes->len && trace_node(trace, id)->made < steps; id++) {
        if (is_folded(trace, id))
            continue;
        const TraceNode *node = trace_node(trace, id);
        g_auto(StateBoard) board = state_board(node->state);
        int letters = text_width(node->state);
        leaves += node->parent < 0 || has_child[node->parent];
        if (node->parent >= 0)
            has_child[node->parent] = true;
        levels = MAX(levels, node->depth + 1);
        width = MAX(width, board.rows ? board.columns * CELL : MIN(letters, STATE_WIDTH) * LETTER);
        height = MAX(height, board.rows ? board.rows * CELL : (letters / STATE_WIDTH + 1) * LINE);
    }
    double across =
        sideways ? levels * (width + values_width + LEVEL_GAP) : leaves * (MAX(width, values_width) + NODE_GAP);
    double down =
        sideways ? leaves * (MAX(height, values_height) + NODE_GAP) : levels * (height + values_height + LEVEL_GAP);
    return fmin(PAGE_WIDTH / across, PAGE_HEIGHT / down);
}

int trace_steps_on_page(const Trace *trace)
{
    int steps = MIN((int)trace->steps->len, 2);
    while (steps < (int)trace->steps->len &&
           fmax(scale_on_page(trace, steps + 1, false), scale_on_page(trace, steps + 1, true)) >= SMALLEST_SCALE)
        steps++;
    return steps;
}

/* Whether each board has room for its numbers beside it, which makes a deep tree half as tall. */
static bool is_slim(const Trace *trace)
{
    g_autofree int *counts = g_new0(int, trace->nodes->len);
    int most = 0;
    FOR_ITEMS (const TraceNode, node, trace->nodes) {
        counts[node->depth]++;
        most = MAX(most, counts[node->depth]);
    }
    g_auto(StateBoard) board = state_board(most > 0 ? trace_node(trace, 0)->state : "");
    return board.rows && (most + 1) * (board.columns * CELL + 8 * LETTER + NODE_GAP) <= PAGE_WIDTH;
}

char *trace_tree(const Trace *trace, const char *label)
{
    /* Trees grow downward, as in the textbooks, unless they are clearly larger on their side. */
    bool sideways = fmin(scale_on_page(trace, G_MAXINT, true), 1) > 1.3 * scale_on_page(trace, G_MAXINT, false);
    bool wide = sideways || is_slim(trace);
    GString *dot = g_string_new(NULL);
    g_string_printf(dot,
                    "digraph search {\n  rankdir=%s; ordering=out; nodesep=0.06; ranksep=0.16; pad=0.05;\n"
                    "  " FONT "; fontsize=10; labelloc=t;\n"
                    "  node [shape=box, style=filled, color=\"#777777\", " FONT ", fontsize=9, "
                    "margin=0.04, width=0, height=0];\n"
                    "  edge [arrowsize=0.5, color=\"#777777\", " FONT ", fontsize=9];\n",
                    sideways ? "LR" : "TB");
    bool halved = wide && !sideways && scale_on_page(trace, G_MAXINT, false) > 0.9; /* so that two fit on a page */
    if (!label)
        g_string_append_printf(dot, "  size=\"6.3,%s\";\n", halved ? "4" : "9");
    if (label) {
        append_lines(g_string_append(dot, "  label=<"), label, LABEL_WIDTH);
        g_string_append(dot, "<br/>&#160;>;\n");
    }
    for (int id = 0; id < (int)trace->nodes->len; id++) {
        if (is_folded(trace, id))
            continue;
        append_node(dot, trace, id, wide);
        if (trace_node(trace, id)->parent >= 0)
            append_edge(dot, trace, id);
    }
    FOR_ITEMS (const TraceStep, step, trace->steps)
        if (step->action == TRACE_MEET)
            g_string_append_printf(
                dot, "  S%d -> S%d [style=dotted, dir=none, constraint=false, %s];\n", step->node, step->met,
                trace_node(trace, step->node)->on_solution && trace_node(trace, step->met)->on_solution
                    ? SOLUTION_LOOK
                    : "penwidth=1.2");
    FOR_ITEMS (const TraceStep, step, trace->steps)
        append_folded(dot, trace, step);
    return g_string_free(g_string_append(dot, "}\n"), FALSE);
}

char *trace_tree_note(const Trace *trace)
{
    static const char *const legends[] = {[TRACE_EXPAND] = N_("Blue nodes were expanded."),
                                          [TRACE_REOPEN] = N_("Purple nodes were expanded again, on a better path."),
                                          [TRACE_DISCARD] = N_("Grey nodes were discarded."),
                                          [TRACE_PRUNE] = N_("Dashed nodes were pruned."),
                                          [TRACE_GOAL] = N_("A double frame marks a goal."),
                                          [TRACE_WAITING] = N_("White nodes were generated, but not expanded.")};
    GString *note =
        g_string_new(_("The number after # is the step that took the node, and so gives the order of expansion."));
    for (int fate = TRACE_EXPAND; fate <= TRACE_WAITING; fate++)
        if (trace->has_fate[fate])
            sentence_append(note, _(legends[fate]));
    if (trace->has_action[TRACE_MEET])
        sentence_append(note, _("A dotted line joins the two nodes of a state at which the two sides meet."));
    if (trace->has_solution)
        sentence_append(note, _("The thick line is the solution."));
    if (trace->moves_note)
        sentence_append(note, _(trace->moves_note));
    return g_string_free(note, FALSE);
}
