/* A graph at its coordinates, or a small one laid out by its edges, with the nodes that were touched and the path. */
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#include "base/translate.h"
#include "base/units.h"
#include "domains/drawing_maps.h"
#include "domains/graph/graph.h"
#include "domains/parts.h"

enum {
    LARGE_SIDE = 960,
    SMALL_SIDE = 480,
    TINY_SIDE = 270,
    TINY_NODES = 8,
    BORDER = 48,
    LABELLED_NODES = 40,
    LAYOUT_STARTS = 8,
    EDGE_LENGTH = 100,
    LAID_OUT_SIDE_MAX = 720,
    DRAWN_EDGES = 2000000,
    EDGES_IN_A_PATH = 20000
};

/* The fewest edges between each two nodes of a small graph. Parts that no edge joins are kept a little apart. */
static void count_hops(const Network *network, double *hops)
{
    const uint32_t count = network->count;
    for (uint32_t i = 0; i < count * count; i++)
        hops[i] = INFINITY;
    for (const Arc *edge = network->edges; edge < network->edges + network->edge_count; edge++)
        hops[edge->from * count + edge->to] = hops[edge->to * count + edge->from] = 1;
    for (uint32_t via = 0; via < count; via++)
        for (uint32_t i = 0; i < count * count; i++)
            hops[i] = fmin(hops[i], hops[i / count * count + via] + hops[via * count + i % count]);
    for (uint32_t i = 0; i < count * count; i++)
        hops[i] = isinf(hops[i]) ? sqrt(count) : hops[i];
}

/* Each edge gets about the same length. A layout can stick in a twist, so the best of several starts is taken.
 * Returns the side of a picture that leaves room for the labels. */
static double place_by_edges(const Network *network, Pixel *pixels)
{
    double hops[LABELLED_NODES * LABELLED_NODES], least_stress = INFINITY;
    count_hops(network, hops);
    for (int start = 1; start <= LAYOUT_STARTS; start++) {
        Pixel tried[LABELLED_NODES];
        for (uint32_t node = 0; node < network->count; node++)
            tried[node] = (Pixel){-cos(start * (double)node), sin(start * (double)node)};
        const double stress = place_by_distances(tried, network->count, hops);
        if (stress < 0.99 * least_stress) {
            least_stress = stress;
            memcpy(pixels, tried, network->count * sizeof *tried);
        }
    }
    const double diameter = gsl_stats_max(hops, 1, (size_t)network->count * network->count);
    return fmin(diameter * EDGE_LENGTH, LAID_OUT_SIDE_MAX);
}

/* Places the nodes, and returns the size of the picture without its border. */
static Pixel lay_out(const Network *network, Pixel *pixels)
{
    double side = network->count <= TINY_NODES ? TINY_SIDE : network->count <= LABELLED_NODES ? SMALL_SIDE : LARGE_SIDE;
    if (network->lacks_point != NO_NODE)
        side = fmax(side, place_by_edges(network, pixels));
    else
        for (uint32_t node = 0; node < network->count; node++)
            pixels[node] = (Pixel){network->points[node].x, network->points[node].y};
    return fit_points(pixels, network->count, side, (Pixel){BORDER, BORDER});
}

static void draw_edges(GString *svg, const Network *network, const Pixel *pixels)
{
    g_string_append(svg, "<g fill=\"none\" stroke=\"#b8bcc2\"><path d=\"");
    for (uint32_t i = 0; i < network->edge_count; i++) {
        Pixel from = pixels[network->edges[i].from], to = pixels[network->edges[i].to];
        g_string_append_printf(svg, "%sM%.1f %.1fL%.1f %.1f", (i + 1) % EDGES_IN_A_PATH ? "" : "\"/>\n<path d=\"",
                               from.x, from.y, to.x, to.y);
    }
    g_string_append(svg, "\"/></g>\n");
}

static void draw_nodes(GString *svg, const Network *network, const Pixel *pixels, const guint8 *touches)
{
    static const char *const colours[] = {"#b8bcc2", GENERATED_COLOUR, EXPANDED_COLOUR};
    double radius = CLAMP(200 / sqrt(network->count), 1, 10);
    for (uint32_t node = 0; node < network->count; node++)
        if (touches[node] || network->count <= LABELLED_NODES)
            g_string_append_printf(svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>\n", pixels[node].x,
                                   pixels[node].y, touches[node] ? radius : 3, colours[touches[node]]);
}

static void draw_path(GString *svg, const Network *network, const Pixel *pixels, const char *solution)
{
    g_string_append(svg, "<polyline fill=\"none\" stroke=\"" PATH_COLOUR
                         "\" stroke-width=\"3\" stroke-linejoin=\"round\" points=\"");
    for (uint32_t node; solution && (node = network_take_node(network, &solution)) != NO_NODE;)
        g_string_append_printf(svg, "%.1f,%.1f ", pixels[node].x, pixels[node].y);
    g_string_append(svg, "\"/>\n");
}

/* A one-way arc has an arrow towards its head, and its cost beside that. */
static void draw_labels(GString *svg, const Graph *graph, const Pixel *pixels)
{
    const Network *network = graph->network;
    g_string_append(svg, "<g text-anchor=\"middle\" font-size=\"12\">\n");
    for (const Arc *arc = graph->out.arcs; arc < graph->out.arcs + graph->out.first[network->count]; arc++) {
        Pixel from = pixels[arc->from], step = {pixels[arc->to].x - from.x, pixels[arc->to].y - from.y};
        /* Off the middle, where edges tend to cross. */
        double along = graph->directed ? 0.6 : 0.45, x = from.x + along * step.x, y = from.y + along * step.y;
        double aside = (step.x < 0 ? -12 : 12) / fmax(hypot(step.x, step.y), 1);
        if (graph->directed)
            draw_arrow(svg, from, pixels[arc->to], along, "#777");
        if (graph->directed || arc->from < arc->to)
            g_string_append_printf(svg, "<text x=\"%.1f\" y=\"%.1f\" fill=\"#555\" font-size=\"11\">%s</text>\n",
                                   x + aside * step.y, y - aside * step.x + 4,
                                   format_decimal(arc->cost, network->decimals).text);
    }
    for (uint32_t node = 0; node < network->count; node++)
        markup_printf(svg, "<text x=\"%.1f\" y=\"%.1f\" font-weight=\"bold\">%s</text>\n", pixels[node].x,
                      pixels[node].y - 14, network_name(network, node, &(NumberText){0}));
    g_string_append(svg, "</g>\n");
}

bool graph_draw_solution(const Drawing *drawing, GString *svg, GError **error)
{
    const Graph *graph = graph_of(drawing->problem);
    const Network *network = graph->network;
    if (network->lacks_point != NO_NODE && network->count > LABELLED_NODES)
        return refuse(error,
                      _("a graph of more than %d nodes is drawn only with coordinates for them all: give the "
                        "option coordinates=FILE"),
                      LABELLED_NODES);
    if (network->edge_count > DRAWN_EDGES)
        return refuse(error, _("the graph is too large to draw; the limit is %s edges"),
                      format_count(DRAWN_EDGES).text);
    g_autofree Pixel *pixels = g_new0(Pixel, network->count);
    Pixel size = lay_out(network, pixels), start = pixels[graph->places.start], goal = pixels[graph->places.goal];
    map_frame_open(svg, drawing, ceil(size.x + 2 * BORDER), ceil(size.y + 2 * BORDER));
    draw_edges(svg, network, pixels);
    draw_nodes(svg, network, pixels, drawing->touches);
    draw_path(svg, network, pixels, drawing_solution(drawing));
    if (network->count <= LABELLED_NODES)
        draw_labels(svg, graph, pixels);
    for (uint32_t i = 0; i < graph->places.others.count; i++)
        mark_end(svg, pixels[graph->places.others.places[i]], true);
    map_frame_close(svg, start, goal);
    return true;
}
