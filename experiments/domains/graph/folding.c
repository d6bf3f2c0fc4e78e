#include "domains/graph/folding.h"

#include "base/units.h"

#define ASK_DIRECTION ", so the edges may be one-way or two-way. Say which with -o directed=true or -o directed=false"

void fold_part(Folding *folding, PartKind kind, const char *path)
{
    if (kind != PART_EDGES)
        text_char(&folding->text, '\n');
    folding->parts[kind].path = path;
    folding->parts[kind].start = folding->text.length;
    folding->kind = kind;
    folding->line = 1;
    folding->line_is_used = false;
}

Text *fold_record(Folding *folding, int line)
{
    if (folding->line >= line && folding->line_is_used)
        text_char(&folding->text, ';');
    for (; folding->line < line; folding->line++)
        text_char(&folding->text, '\n');
    folding->line_is_used = true;
    return &folding->text;
}

static void fold_name(Folding *folding, const char *name)
{
    g_autofree char *spaced = strpbrk(name, "\n\t") ? g_strdelimit(g_strdup(name), "\n\t", ' ') : NULL;
    graph_write_name(spaced ? spaced : name, &folding->text);
    if (folding->names && !g_hash_table_contains(folding->names, name))
        g_hash_table_add(folding->names, g_strdup(name));
}

void fold_node(Folding *folding, int line, const char *name)
{
    fold_record(folding, line);
    fold_name(folding, name);
}

bool fold_cost(Folding *folding, const char *cost)
{
    Decimal number;
    NumberText changed;
    if (folding->changes.any && read_with_mark(cost, '.', &number)) {
        changed = cost_change(&folding->changes, &number) ? decimal_text(number) : (NumberText){"inf"};
        cost = changed.text;
    }
    graph_write_name(cost, &folding->text);
    return !is_no_number(cost);
}

void fold_edge(Folding *folding, int line, const char *from, const char *to, const char *cost)
{
    fold_node(folding, line, from);
    text_char(&folding->text, ',');
    fold_name(folding, to);
    if (cost)
        text_char(&folding->text, ',');
    if (!cost || fold_cost(folding, cost))
        g_array_append_val(folding->edge_lines, line);
}

bool folding_is_one_way(const Folding *folding)
{
    const Setting *given = setting_given(folding->options, graph_directed_option.name);
    return given ? given->number : folding->direction == DIRECTION_ONE_WAY;
}

bool folding_ask_direction(const Folding *folding, int line, const char *doubt, GError **error)
{
    return folding->direction != DIRECTION_UNSTATED || setting_given(folding->options, graph_directed_option.name) ||
           refuse_at(error, edges_line(folding, line), "%s" ASK_DIRECTION, doubt);
}

static Place place_in_parts(const Folding *folding, const char *at)
{
    const char *text = text_string(&folding->text);
    size_t part = folding->kind;
    while (part > 0 && !(at && folding->parts[part].path && at >= text + folding->parts[part].start))
        part--;
    const char *path = folding->parts[part].path;
    return (Place){path, place_in((Place){path, at != NULL, 0}, text + folding->parts[part].start, at).line, 0};
}

static Place place_of_edge(const Folding *folding, uint32_t edge)
{
    return edges_line(folding, edge < folding->edge_lines->len ? g_array_index(folding->edge_lines, int, edge) : 0);
}

static bool refuse_both_ways(const Folding *folding, const Network *network, Arc there, Cost back, GError **error)
{
    uint32_t edge = network->edge_count - 1;
    for (; edge > 0; edge--)
        if ((network->edges[edge].from == there.from && network->edges[edge].to == there.to) ||
            (network->edges[edge].from == there.to && network->edges[edge].to == there.from))
            break;
    NumberText rooms[2];
    const char *from = network_name(network, there.from, &rooms[0]), *to = network_name(network, there.to, &rooms[1]);
    return refuse_at(
        error, place_of_edge(folding, edge),
        "%s to %s costs %s, but %s to %s costs %s. If the edges are one-way, add -o directed=true; if each "
        "is two-way, add -o directed=false, and the cheaper one counts",
        from, to, format_decimal(there.cost, network->decimals).text, to, from,
        format_decimal(back, network->decimals).text);
}

/* Edges that are listed both ways at different costs were hardly meant to be two-way. Nor were the few that are listed
 * once, where most are listed both ways. */
static bool check_both_ways(const Folding *folding, const Network *network, GError **error)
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
                return refuse_both_ways(folding, network, out->arcs[at], in->arcs[back - 1].cost, error);
            mirrored += back > in->first[node];
        }
    }
    const uint32_t single = out->first[network->count] - mirrored;
    if (single > 0 && folding->hint)
        return refuse_at(error, place_of_edge(folding, 0), "the file says \"%s\"" ASK_DIRECTION, folding->hint);
    return single == 0 || mirrored <= 2 * single || folding->edge_lines->len == 0 ||
           refuse_at(error, place_of_edge(folding, 0),
                     "most edges are listed both ways, but %s only once. If such an edge is one-way, add "
                     "-o directed=true; if it is two-way, add -o directed=false",
                     format_count(single).text);
}

static void warn_of_likeness(const Folding *folding, const Network *network, uint32_t node, const char *earlier)
{
    uint32_t edge = 0;
    while (edge + 1 < network->edge_count && network->edges[edge].from != node && network->edges[edge].to != node)
        edge++;
    g_autoptr(GError) warning = NULL;
    refuse_at(&warning, place_of_edge(folding, edge),
              "warning: \"%s\" and \"%s\" are spelled apart, and so are two nodes", network->names[node], earlier);
    failure_print(warning);
}

static bool is_padded(const char *name)
{
    return name[0] == '0' && g_ascii_isdigit(name[1]);
}

/* The name without its case, its spaces, its leading zeros and a final point. The caller frees it. */
static char *likeness_of(const char *name)
{
    while (is_padded(name))
        name++;
    gssize length = (gssize)strlen(name) - g_str_has_suffix(name, ".");
    char *likeness = g_str_is_ascii(name) ? g_ascii_strdown(name, length) : g_utf8_casefold(name, length);
    char *out = likeness;
    for (const char *at = likeness; (*out = *at); at++)
        out += *at != ' ';
    return likeness;
}

/* "Sibiu" and "sibiu." are two nodes, but likelier a slip that cuts the graph apart. Names as short as `a` and `A` are
 * not. */
static void look_for_slips(const Folding *folding, const Network *network)
{
    enum { WARNINGS_MAX = 10 };
    g_autoptr(GHashTable) likenesses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool padded = false;
    for (uint32_t node = 0; node < network->count; node++)
        padded |= is_padded(network->names[node]);
    for (uint32_t node = 0, warnings = 0; node < network->count && warnings < WARNINGS_MAX; node++) {
        const char *name = network->names[node];
        if (name[strspn(name, G_CSET_DIGITS)] ? strlen(name) <= 2 : !padded)
            continue;
        char *likeness = likeness_of(name);
        const char *earlier = g_hash_table_lookup(likenesses, likeness);
        if (earlier) {
            warn_of_likeness(folding, network, node, earlier);
            warnings++;
        }
        g_hash_table_insert(likenesses, likeness, (char *)name);
    }
}

/* The counts go before what the form's reader has said. */
static void say_counts(const Folding *folding, const Network *network)
{
    bool directed = graph_is_directed(network, folding->options);
    int64_t edges = (int64_t)network->edge_count - folding->pairs, two_way = directed ? folding->pairs : edges;
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s node%s", format_count(network->count).text, plural(network->count));
    if (two_way < edges)
        g_string_append_printf(line, "%s %s one-way edge%s", two_way > 0 ? "," : " and",
                               format_count(edges - two_way).text, plural(edges - two_way));
    if (two_way > 0)
        g_string_append_printf(line, " and %s two-way edge%s", format_count(two_way).text, plural(two_way));
    const char *remarks = g_steal_pointer(&folding->listing->instances->reading);
    listing_say(folding->listing, "%s%s%s", line->str, remarks ? "; " : "", remarks ? remarks : "");
}

Content *folding_finish(Folding *folding, GError **error)
{
    if (folding->direction == DIRECTION_ONE_WAY)
        text_printf(&folding->text, ";directed=true");
    Error cause;
    Content *content = !folding->text.failed || fail_memory(&cause)
                           ? listing_content(folding->listing, text_string(&folding->text), &cause)
                           : NULL;
    if (!content) {
        pass_on(error, place_in_parts(folding, cause.at), &cause);
        return NULL;
    }
    const Network *network = (const Network *)content->model;
    bool unstated = folding->direction == DIRECTION_UNSTATED && !network->states_direction &&
                    !setting_given(folding->options, graph_directed_option.name);
    if (unstated && !check_both_ways(folding, network, error))
        return NULL;
    if (network->names && folding->edge_lines->len > 0)
        look_for_slips(folding, network);
    say_counts(folding, network);
    return content;
}
