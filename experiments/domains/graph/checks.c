/* Having the engine read a graph's text, and looking at the graph for what its file cannot have meant. */
#include "base/units.h"
#include "domains/graph/graph_text.h"

#define ASK_DIRECTION ", so the edges may be one-way or two-way. Say which with -o directed=true or -o directed=false"

bool ask_direction(const GraphText *graph, int line, const char *doubt, GError **error)
{
    return graph->direction != DIRECTION_UNSTATED || setting_given(graph->options, graph_directed_option.name) ||
           refuse_at(error, edges_line(graph, line), "%s" ASK_DIRECTION, doubt);
}

static Place place_in_parts(const GraphText *graph, const char *at)
{
    const char *text = text_string(&graph->text);
    size_t part = graph->kind;
    while (part > 0 && !(at && graph->parts[part].path && at >= text + graph->parts[part].start))
        part--;
    const char *path = graph->parts[part].path;
    return (Place){path, place_in((Place){path, at != NULL, 0}, text + graph->parts[part].start, at).line, 0};
}

static Place place_of_edge(const GraphText *graph, uint32_t edge)
{
    return edges_line(graph, edge < graph->edge_lines->len ? g_array_index(graph->edge_lines, int, edge) : 0);
}

static bool refuse_both_ways(const GraphText *graph, const Network *network, Arc there, Cost back, GError **error)
{
    uint32_t edge = network->edge_count - 1;
    for (; edge > 0; edge--)
        if ((network->edges[edge].from == there.from && network->edges[edge].to == there.to) ||
            (network->edges[edge].from == there.to && network->edges[edge].to == there.from))
            break;
    NumberText rooms[2];
    const char *from = network_name(network, there.from, &rooms[0]), *to = network_name(network, there.to, &rooms[1]);
    return refuse_at(
        error, place_of_edge(graph, edge),
        "%s to %s costs %s, but %s to %s costs %s. If the edges are one-way, add -o directed=true; if each "
        "is two-way, add -o directed=false, and the cheaper one counts",
        from, to, format_decimal(there.cost, network->decimals).text, to, from,
        format_decimal(back, network->decimals).text);
}

/* Edges that are listed both ways at different costs were hardly meant to be two-way. Nor were the few that are listed
 * once, where most are listed both ways. */
static bool check_both_ways(const GraphText *graph, const Network *network, GError **error)
{
    const Arcs *out = &network->forward, *in = &network->backward;
    g_autofree uint32_t *arc_from = g_new0(uint32_t, network->count); /* 1 + the last arc seen that comes from a node */
    uint32_t mirrored = 0;
    for (uint32_t node = 0; node < network->count; node++) {
        for (uint32_t at = in->first[node]; at < in->first[node + 1]; at++)
            arc_from[in->arcs[at].to] = at + 1;
        for (uint32_t at = out->first[node]; at < out->first[node + 1]; at++) {
            uint32_t back = arc_from[out->arcs[at].to];
            if (back > in->first[node] && in->arcs[back - 1].cost != out->arcs[at].cost)
                return refuse_both_ways(graph, network, out->arcs[at], in->arcs[back - 1].cost, error);
            mirrored += back > in->first[node];
        }
    }
    const uint32_t single = out->first[network->count] - mirrored;
    if (single > 0 && graph->hint)
        return refuse_at(error, place_of_edge(graph, 0), "the file says \"%s\"" ASK_DIRECTION, graph->hint);
    return single == 0 || mirrored <= 2 * single || graph->edge_lines->len == 0 ||
           refuse_at(error, place_of_edge(graph, 0),
                     "most edges are listed both ways, but %s only once. If such an edge is one-way, add "
                     "-o directed=true; if it is two-way, add -o directed=false",
                     format_count(single).text);
}

static void warn_of_typo(const GraphText *graph, const Network *network, uint32_t node, const char *earlier)
{
    uint32_t edge = 0;
    while (edge + 1 < network->edge_count && network->edges[edge].from != node && network->edges[edge].to != node)
        edge++;
    g_autoptr(GError) warning = NULL;
    refuse_at(&warning, place_of_edge(graph, edge),
              "warning: \"%s\" and \"%s\" are spelled apart, and so are two nodes", network->names[node], earlier);
    failure_print(warning);
}

static bool is_padded(const char *name)
{
    return name[0] == '0' && g_ascii_isdigit(name[1]);
}

/* The name without its case, its spaces, its leading zeros and a final point. The caller frees it. */
static char *loose_spelling(const char *name)
{
    while (is_padded(name))
        name++;
    gssize length = (gssize)strlen(name) - g_str_has_suffix(name, ".");
    char *spelling = g_str_is_ascii(name) ? g_ascii_strdown(name, length) : g_utf8_casefold(name, length);
    char *out = spelling;
    for (const char *at = spelling; (*out = *at); at++)
        out += *at != ' ';
    return spelling;
}

/* "Sibiu" and "sibiu." are two nodes, but likelier a typo that cuts the graph apart. Names as short as `a` and `A` are
 * not. */
static void warn_of_typos(const GraphText *graph, const Network *network)
{
    enum { WARNINGS_MAX = 10 };
    g_autoptr(GHashTable) spellings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool padded = false;
    for (uint32_t node = 0; node < network->count; node++)
        padded |= is_padded(network->names[node]);
    for (uint32_t node = 0, warnings = 0; node < network->count && warnings < WARNINGS_MAX; node++) {
        const char *name = network->names[node];
        if (name[strspn(name, G_CSET_DIGITS)] ? strlen(name) <= 2 : !padded)
            continue;
        char *spelling = loose_spelling(name);
        const char *earlier = g_hash_table_lookup(spellings, spelling);
        if (earlier) {
            warn_of_typo(graph, network, node, earlier);
            warnings++;
        }
        g_hash_table_insert(spellings, spelling, (char *)name);
    }
}

/* The counts go before what the form's reader has said. */
static void say_counts(const GraphText *graph, const Network *network)
{
    bool directed = graph_is_directed(network, graph->options);
    int64_t edges = (int64_t)network->edge_count - graph->pairs, two_way = directed ? graph->pairs : edges;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s node%s", format_count(network->count).text, plural(network->count));
    if (two_way < edges)
        g_string_append_printf(line, "%s %s one-way edge%s", two_way > 0 ? "," : " and",
                               format_count(edges - two_way).text, plural(edges - two_way));
    if (two_way > 0)
        g_string_append_printf(line, " and %s two-way edge%s", format_count(two_way).text, plural(two_way));
    const char *remarks = g_steal_pointer(&graph->listing->instances->reading);
    listing_say(graph->listing, "%s%s%s", line->str, remarks ? "; " : "", remarks ? remarks : "");
}

Content *graph_text_read(GraphText *graph, GError **error)
{
    if (graph->direction == DIRECTION_ONE_WAY)
        text_printf(&graph->text, ";directed=true");
    Error cause;
    Content *content = !graph->text.failed || fail_memory(&cause)
                           ? listing_content(graph->listing, text_string(&graph->text), &cause)
                           : NULL;
    if (!content) {
        pass_on(error, place_in_parts(graph, cause.at), &cause);
        return NULL;
    }
    const Network *network = (const Network *)content->model;
    bool unstated = graph->direction == DIRECTION_UNSTATED && !network->states_direction &&
                    !setting_given(graph->options, graph_directed_option.name);
    if (unstated && !check_both_ways(graph, network, error))
        return NULL;
    if (network->names && graph->edge_lines->len > 0)
        warn_of_typos(graph, network);
    say_counts(graph, network);
    return content;
}
