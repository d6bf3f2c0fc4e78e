/* Pictures of single solutions. A drawing runs no search: all that it shows is handed to it. */
#pragma once

#include "base/failure.h"
#include "base/markup.h"
#include "core/domain.h"
#include "model/run.h"

typedef enum Touch { TOUCH_NONE, TOUCH_GENERATED, TOUCH_EXPANDED } Touch;

typedef struct Drawing {
    const Problem *problem;
    const Run *run;        /* NULL for a picture of the problem alone */
    const char *title;     /* the configuration's name; NULL where the picture will have a caption */
    const guint8 *touches; /* a Touch for each place of a map; see solvers/touches.h */
} Drawing;

/* Appends an SVG document. */
typedef bool Drawer(const Drawing *drawing, GString *svg, GError **error);

/* For any domain: the start and the goal, or each state of the solution. */
Drawer draw_states;

static inline const char *drawing_solution(const Drawing *drawing)
{
    return drawing->run && drawing->run->status != SL_INVALID ? drawing->run->solution : NULL;
}

/* Starts a document of that size, on white, with a sans-serif font. The caller ends it with </svg>. */
void svg_open(GString *svg, double width, double height);

typedef struct Pixel {
    double x, y;
} Pixel;

/* Scales points whose y grows upward into a picture whose longer side is `side`, with its corner at `margin`. Returns
 * its size without the margin. */
Pixel fit_points(Pixel *points, size_t count, double side, Pixel margin);
/* Moves the points so that their distances come near those of the square matrix `wanted`, by stress majorization.
 * Returns the stress that is left. */
double place_by_distances(Pixel *points, size_t count, const double *wanted);
/* An arrowhead that part of the way along a line. */
void draw_arrow(GString *svg, Pixel from, Pixel to, double along, const char *colour);
