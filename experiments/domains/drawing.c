#include "domains/drawing.h"

#include <math.h>

void svg_open(GString *svg, double width, double height)
{
    g_string_append_printf(svg,
                           "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" viewBox=\"0 0 %g %g\" "
                           "font-family=\"DejaVu Sans, Noto Sans CJK SC, sans-serif\">\n<rect width=\"100%%\" "
                           "height=\"100%%\" fill=\"white\"/>\n",
                           width, height, width, height);
}

Pixel fit_points(Pixel *points, size_t count, double side, Pixel margin)
{
    Pixel least = *points, most = *points;
    for (const Pixel *point = points; point < points + count; point++) {
        least = (Pixel){fmin(least.x, point->x), fmin(least.y, point->y)};
        most = (Pixel){fmax(most.x, point->x), fmax(most.y, point->y)};
    }
    const double scale = side / fmax(fmax(most.x - least.x, most.y - least.y), 1e-9);
    for (Pixel *point = points; point < points + count; point++)
        *point = (Pixel){margin.x + (point->x - least.x) * scale, margin.y + (most.y - point->y) * scale};
    return (Pixel){(most.x - least.x) * scale, (most.y - least.y) * scale};
}

double place_by_distances(Pixel *points, size_t count, const double *wanted)
{
    double stress = 0;
    for (size_t round = CLAMP(30000000 / (count * count), 5, 300); round > 0; round--) {
        stress = 0;
        for (size_t a = 0; a < count; a++) {
            Pixel sum = {0, 0};
            double weights = 0;
            for (size_t b = 0; b < count; b++) {
                double goal = wanted[a * count + b], weight = a == b ? 0 : 1 / (goal * goal);
                double dx = points[a].x - points[b].x, dy = points[a].y - points[b].y;
                double distance = sqrt(dx * dx + dy * dy) + 1e-9;
                sum.x += weight * (points[b].x + goal / distance * dx);
                sum.y += weight * (points[b].y + goal / distance * dy);
                weights += weight;
                stress += weight * (distance - goal) * (distance - goal);
            }
            if (weights > 0)
                points[a] = (Pixel){sum.x / weights, sum.y / weights};
        }
    }
    return stress;
}

void draw_arrow(GString *svg, Pixel from, Pixel to, double along, const char *colour)
{
    markup_printf(svg, "<path d=\"M5 0L-5 4V-4Z\" fill=\"%s\" transform=\"translate(%.1f %.1f) rotate(%.0f)\"/>\n",
                  colour, from.x + along * (to.x - from.x), from.y + along * (to.y - from.y),
                  atan2(to.y - from.y, to.x - from.x) * 180 / G_PI);
}
