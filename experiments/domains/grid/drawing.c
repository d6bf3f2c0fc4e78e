/* A map with the cells that the search touched, and the path over them. */
#include "domains/drawing_maps.h"
#include "domains/grid/grid.h"
#include "domains/parts.h"

/* XML parsers refuse very long attributes, so a large layer is several paths. */
enum { LONGER_SIDE = 1024, CELL_MAX = 28, RUNS_IN_A_PATH = 20000 };

/* Fills the cells that hold the value, a run along a row at a time. */
static void draw_layer(GString *svg, const GridMap *map, const guint8 *cells, guint8 value, const char *colour)
{
    g_string_append_printf(svg, "<g fill=\"%s\"><path d=\"", colour);
    for (int y = 0, runs = 0; y < map->height; y++, cells += map->width)
        for (int x = 0; x < map->width; x++) {
            int first = x;
            while (x < map->width && cells[x] == value)
                x++;
            if (x > first)
                g_string_append_printf(svg, "%sM%d %dH%dv1H%dz", ++runs % RUNS_IN_A_PATH ? "" : "\"/>\n<path d=\"",
                                       first, y, x, first);
        }
    g_string_append(svg, "\"/></g>\n");
}

/* The dearer a cell, the browner it is. What the search touched shows through. */
static void shade_costs(GString *svg, const GridMap *map)
{
    const CellCosts *costs = &map->costs;
    for (int kind = 0; kind < KINDS; kind++)
        if (costs->of[kind] > costs->least) {
            g_autofree guint8 *land = g_malloc(map->cells);
            for (uint32_t cell = 0; cell < map->cells; cell++)
                land[cell] = map->terrain[cell] == TERRAIN_LAND && map->kinds[cell] == kind;
            g_string_append_printf(svg, "<g opacity=\"%.2f\">",
                                   0.1 + 0.4 * (costs->of[kind] - costs->least) / (costs->most - costs->least));
            draw_layer(svg, map, land, true, "#7a4a12");
            g_string_append(svg, "</g>\n");
        }
}

bool grid_draw_solution(const Drawing *drawing, GString *svg, GError **error G_GNUC_UNUSED)
{
    const Grid *grid = grid_of(drawing->problem);
    const GridMap *map = grid->map;
    double cell = CLAMP(LONGER_SIDE / MAX(map->width, map->height), 1, CELL_MAX); // NOLINT(bugprone-integer-division)
    map_frame_open(svg, drawing, map->width * cell, map->height * cell);
    g_string_append_printf(svg, "<g transform=\"scale(%g)\" shape-rendering=\"crispEdges\">\n", cell);
    draw_layer(svg, map, map->terrain, TERRAIN_WALL, "#3b3f45");
    draw_layer(svg, map, map->terrain, TERRAIN_WATER, "#5b7f95");
    draw_layer(svg, map, drawing->touches, TOUCH_GENERATED, GENERATED_COLOUR);
    draw_layer(svg, map, drawing->touches, TOUCH_EXPANDED, EXPANDED_COLOUR);
    shade_costs(svg, map);
    g_string_append_printf(svg, "</g>\n<rect width=\"%g\" height=\"%g\" fill=\"none\" stroke=\"#3b3f45\"/>\n",
                           map->width * cell, map->height * cell);
    if (drawing_solution(drawing))
        g_string_append_printf(svg,
                               "<polyline transform=\"scale(%g) translate(.5 .5)\" fill=\"none\" stroke=\"" PATH_COLOUR
                               "\" stroke-width=\"%g\" stroke-linejoin=\"round\" points=\"%s\"/>\n",
                               cell, 3 / cell, drawing->run->solution);
    Position start = grid_position(grid, grid->places.start);
    map_frame_close(svg, (Pixel){(start.x + 0.5) * cell, (start.y + 0.5) * cell},
                    (Pixel){(grid->goal.x + 0.5) * cell, (grid->goal.y + 0.5) * cell});
    return true;
}
