#include "document/chart_layout.h"

#include "document/text.h"

enum { WIDTH = 640, PLOT_HEIGHT = 300, SQUARE_SIDE = 360, LEGEND_SAMPLE = 56, NAME_WIDTH_MAX = 38, NAME_LINES_MAX = 3 };

/* Wraps or shortens the labels of the ticks. Returns the widest line's width, and the most lines. */
static int fit_ticks(Scale *scale, int width, int lines_max, int *lines_used)
{
    int widest = 0;
    *lines_used = 1;
    FOR_ITEMS (Tick, tick, scale->ticks) {
        if (!tick->label)
            continue;
        g_autofree char *shortened = text_shorten(tick->label, lines_max > 1 ? (width - 6) * lines_max : width);
        g_auto(GStrv) lines = text_wrap(shortened, width);
        for (char **line = lines; *line; line++)
            widest = MAX(widest, text_width(*line) - (scale->powers ? 3 : 0));
        *lines_used = MAX(*lines_used, (int)g_strv_length(lines));
        tick->label = arena_take(scale->arena, g_strjoinv("\n", lines));
    }
    return widest;
}

static void lay_out_legend(ChartLayout *layout, const Chart *chart)
{
    int count = 0, widest = 0;
    FOR_POINTERS (Series, series, chart->series)
        if (series->name && series->data->len > 0) {
            count++;
            widest = MAX(widest, MIN(text_width(series->name), LABEL_WIDTH_MAX));
        }
    layout->legend_width = widest * LETTER + LEGEND_SAMPLE;
    int columns = MAX(layout->width / layout->legend_width, 1);
    layout->legend_rows = (count + columns - 1) / columns;
    layout->legend_columns = count ? (count + layout->legend_rows - 1) / layout->legend_rows : 0;
}

ChartLayout chart_layout(Arena *arena, const Chart *chart)
{
    ChartLayout layout = {scale_of(arena, chart, &chart->x), scale_of(arena, chart, &chart->y), .width = WIDTH};
    int lines, x_width = fit_ticks(&layout.x, SLANTED_WIDTH_MAX, 1, &lines);
    int y_width = fit_ticks(&layout.y, NAME_WIDTH_MAX, NAME_LINES_MAX, &lines);
    int rows = (int)chart->y.categories->len, bars = 0;
    FOR_POINTERS (Series, series, chart->series)
        bars += series->style == SERIES_BARS;
    layout.left = y_width * LETTER + (chart->y.label ? 44 : 18);
    layout.right = MAX(x_width * LETTER / 2, 16);
    layout.top = chart->marks->len ? 26 : 12;
    layout.plot_height = rows ? MAX(rows * MAX(lines * LINE + 9, bars * 11 + 9), 60) : PLOT_HEIGHT;
    if (chart->diagonal) {
        layout.plot_height = SQUARE_SIDE;
        layout.left = MAX(layout.left, (WIDTH - SQUARE_SIDE) / 2);
        layout.right = WIDTH - SQUARE_SIDE - layout.left;
    }
    int across = (int)layout.x.ticks->len * (x_width + 1) * LETTER;
    layout.slanted = chart->x.categories->len > 0 && across > WIDTH - layout.left - layout.right;
    if (layout.slanted) {
        layout.left = MAX(layout.left, x_width * LETTER * 3 / 4);
        layout.right = 16;
    }
    layout.below = (layout.slanted ? x_width * LETTER * 3 / 4 + 16 : 30) + (chart->x.label ? 24 : 0);
    lay_out_legend(&layout, chart);
    layout.height = layout.top + layout.plot_height + layout.below + layout.legend_rows * LINE + 6;
    return layout;
}
