/* The cities and the tour through them. Cities without coordinates are placed so as to keep their distances roughly. */
#include <math.h>

#include "base/translate.h"
#include "document/text.h"
#include "domains/parts.h"
#include "domains/tsp/tsp.h"

enum {
    SIDE = 640,
    SIDE_IN_TEXT = 260,
    FEW_CITIES = 20,
    MARGIN = 60,
    CAPTION = 30,
    LEAST_WIDTH = 420,
    LABELLED_MAX = 130,
    LABEL_WIDTH = 18
};

static void place_by_points(const Cities *cities, Pixel *spots)
{
    /* On the earth, a point's x is its latitude. */
    const bool on_earth = cities->metric == METRIC_GEO || cities->metric == METRIC_EXACT_GEO;
    double latitudes = 0;
    for (int city = 0; city < cities->count; city++) {
        const Location point =
            cities->metric == METRIC_GEO ? in_decimal_degrees(cities->points[city]) : cities->points[city];
        const double x = (double)point.x / FINE_ONE, y = (double)point.y / FINE_ONE;
        spots[city] = on_earth ? (Pixel){y, x} : (Pixel){x, y};
        latitudes += x;
    }
    for (int city = 0; on_earth && city < cities->count; city++)
        spots[city].x *= MAX(0.1, cos(latitudes / cities->count * G_PI / 180));
}

/* It starts from a circle in the order of the tour. No two cities of a tour are more than half its length
 * apart, whatever their road costs; and a little is added to each distance, so that none coincide. */
static void place_by_roads(const Cities *cities, const int16_t *tour, Pixel *spots)
{
    const int count = cities->count;
    double length = 1;
    for (int i = 0; i < count; i++)
        length += (double)distance_between(cities, tour[i], tour[(i + 1) % count]);
    for (int i = 0; i < count; i++)
        spots[tour[i]] = (Pixel){length / 6 * cos(2 * G_PI * i / count), length / 6 * sin(2 * G_PI * i / count)};
    g_autofree double *wanted = g_malloc_n((size_t)count * count, sizeof *wanted);
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) {
            double road = (double)MIN(distance_between(cities, a, b), distance_between(cities, b, a));
            wanted[a * count + b] = MIN(road, length / 2) + length / count / 2;
        }
    place_by_distances(spots, count, wanted);
}

/* Returns the size of the page. */
static Pixel fit_to_page(Pixel *spots, int count, int side)
{
    const Pixel size = fit_points(spots, (size_t)count, side, (Pixel){0, CAPTION + MARGIN});
    const Pixel page = {ceil(MAX(size.x + 2 * MARGIN, LEAST_WIDTH)), ceil(size.y + 2 * MARGIN + CAPTION)};
    for (int city = 0; city < count; city++)
        spots[city].x += (page.x - size.x) / 2;
    return page;
}

static void draw_tour(GString *svg, const Cities *cities, const int16_t *tour, const Pixel *spots)
{
    g_string_append(
        svg, "<polygon fill=\"none\" stroke=\"#0072b2\" stroke-width=\"1.6\" stroke-linejoin=\"round\" points=\"");
    for (int i = 0; i < cities->count; i++)
        g_string_append_printf(svg, "%s%.1f,%.1f", i ? " " : "", spots[tour[i]].x, spots[tour[i]].y);
    g_string_append(svg, "\"/>\n");
    /* The direction matters on every leg only when distances are asymmetric. */
    for (int i = 0; i < (cities->symmetric ? 1 : cities->count); i++)
        draw_arrow(svg, spots[tour[i]], spots[tour[(i + 1) % cities->count]], 0.5, "#0072b2");
}

/* A label goes above or below its city, away from the cities before and after it. */
static void draw_cities(GString *svg, const Cities *cities, const int16_t *tour, const Pixel *spots)
{
    const int count = cities->count;
    g_string_append_printf(svg, "<g text-anchor=\"middle\" font-size=\"%d\">\n", count <= 30 ? 13 : 10);
    for (int i = count - 1; i >= 0; i--) {
        const Pixel spot = spots[tour[i]];
        g_string_append_printf(svg, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%g\" fill=\"%s\"/>", spot.x, spot.y,
                               tour[i] == 0            ? 5
                               : count <= LABELLED_MAX ? 3
                                                       : 1.5,
                               tour[i] == 0 ? "#d55e00" : "#222");
        if (count <= LABELLED_MAX) {
            g_autofree char *label =
                cities->names ? text_shorten(cities->names[tour[i]], LABEL_WIDTH) : g_strdup_printf("%d", tour[i] + 1);
            bool above = spots[tour[(i + 1) % count]].y + spots[tour[(i + count - 1) % count]].y >= 2 * spot.y;
            markup_printf(svg, "<text x=\"%.1f\" y=\"%.1f\">%s</text>", spot.x, spot.y + (above ? -8 : 16), label);
        }
        g_string_append_c(svg, '\n');
    }
    g_string_append(svg, "</g>\n");
}

bool tsp_draw_solution(const Drawing *drawing, GString *svg, GError **error G_GNUC_UNUSED)
{
    const Cities *cities = tsp_of(drawing->problem)->cities;
    int16_t tour[CITIES_MAX] = {0};
    const bool has_tour = drawing_solution(drawing) && tsp_read_tour(cities, drawing->run->solution, tour, &(Error){0});
    for (int city = 0; !has_tour && city < cities->count; city++)
        tour[city] = (int16_t)city;
    Pixel spots[CITIES_MAX] = {0};
    if (cities->points)
        place_by_points(cities, spots);
    else
        place_by_roads(cities, tour, spots);
    const Pixel page =
        fit_to_page(spots, cities->count, drawing->title || cities->count > FEW_CITIES ? SIDE : SIDE_IN_TEXT);
    svg_open(svg, page.x, page.y);
    g_autofree char *title =
        has_tour ? g_strdup_printf(drawing->run->bound == 1 ? _("%d cities: an optimal tour of length %.10g")
                                                            : _("%d cities: a tour of length %.10g"),
                                   cities->count, drawing->run->cost)
                 : g_strdup_printf(drawing->run ? _("%d cities: no tour was found") : _("%d cities"), cities->count);
    markup_printf(svg, "<text x=\"16\" y=\"26\" font-size=\"15\">%s</text>\n", title);
    if (!cities->points)
        markup_printf(svg, "<text x=\"16\" y=\"44\" font-size=\"11\" fill=\"#666\">%s</text>\n",
                      _("Positions are estimated from the distances."));
    if (has_tour)
        draw_tour(svg, cities, tour, spots);
    draw_cities(svg, cities, tour, spots);
    g_string_append(svg, "</svg>\n");
    return true;
}
