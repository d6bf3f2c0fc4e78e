#include "domains/graph/graph_text.h"

void start_part(GraphText *graph, PartKind kind, const char *path)
{
    if (kind != PART_EDGES)
        text_char(&graph->text, '\n');
    graph->parts[kind].path = path;
    graph->parts[kind].start = graph->text.length;
    graph->kind = kind;
    graph->line = 1;
    graph->line_is_used = false;
}

Text *emit_record(GraphText *graph, int line)
{
    if (graph->line >= line && graph->line_is_used)
        text_char(&graph->text, ';');
    for (; graph->line < line; graph->line++)
        text_char(&graph->text, '\n');
    graph->line_is_used = true;
    return &graph->text;
}

static void emit_name(GraphText *graph, const char *name)
{
    g_autofree char *spaced = strpbrk(name, "\n\t") ? g_strdelimit(g_strdup(name), "\n\t", ' ') : NULL;
    graph_write_name(spaced ? spaced : name, &graph->text);
    if (graph->names && !g_hash_table_contains(graph->names, name))
        g_hash_table_add(graph->names, g_strdup(name));
}

void emit_node(GraphText *graph, int line, const char *name)
{
    emit_record(graph, line);
    emit_name(graph, name);
}

bool emit_cost(GraphText *graph, const char *cost)
{
    Decimal number;
    NumberText changed;
    if (graph->changes.any && read_with_mark(cost, '.', &number)) {
        changed = cost_change(&graph->changes, &number) ? decimal_text(number) : (NumberText){"inf"};
        cost = changed.text;
    }
    graph_write_name(cost, &graph->text);
    return !is_no_number(cost);
}

void emit_edge(GraphText *graph, int line, const char *from, const char *to, const char *cost)
{
    emit_node(graph, line, from);
    text_char(&graph->text, ',');
    emit_name(graph, to);
    if (cost)
        text_char(&graph->text, ',');
    if (!cost || emit_cost(graph, cost))
        g_array_append_val(graph->edge_lines, line);
}

bool edges_are_one_way(const GraphText *graph)
{
    const Setting *given = setting_given(graph->options, graph_directed_option.name);
    return given ? given->number : graph->direction == DIRECTION_ONE_WAY;
}
