/* Where the parts of a chart go, in pixels. gnuplot cannot measure the text of an SVG, so the margins are worked out
 * here; every format then has the same layout. */
#pragma once

#include "document/scale.h"

/* The width of a letter and the height of a line; and the widest texts, in letters. */
enum { LETTER = 7, LINE = 17, LABEL_WIDTH_MAX = 80, SLANTED_WIDTH_MAX = 20 };

typedef struct ChartLayout {
    Scale x, y; /* with their labels wrapped and shortened */
    int width, height;
    int left, right, top, plot_height, below; /* `below` is the room for the x axis */
    int legend_rows, legend_columns, legend_width;
    bool slanted; /* the names on the x axis */
} ChartLayout;

ChartLayout chart_layout(Arena *arena, const Chart *chart);
