#include "report/figures.h"

void name_chart(Chart *chart, const FigureRequest *request, const char *suffix, const char *caption)
{
    chart->figure.id = file_id(request->measures[0]->name, suffix);
    chart->figure.caption = capitalised(caption);
    note_unchecked(&chart->figure, request->breakdown, request->measures[0]);
}

void measure_axis(const FigureRequest *request, Chart *chart, ChartAxis *axis, const char *label, bool alone)
{
    const MeasureInfo *measure = request->measures[0];
    int log = request->spec->log, own = alone ? LOG_X | LOG_Y : axis == &chart->x ? LOG_X : LOG_Y;
    chart_axis(axis, capitalised(label), measure->quantity, log < 0 ? measure->log : log & (own | LOG_MEASURE));
    axis->from_zero = measure->quantity == QUANTITY_SHARE;
}

void other_axis(const FigureRequest *request, Chart *chart, ChartAxis *axis, const char *label)
{
    int log = request->spec->log, own = axis == &chart->x ? LOG_X : LOG_Y;
    chart_axis(axis, label, QUANTITY_NUMBER, log >= 0 && log & own);
}

guint configs_drawn(const FigureRequest *request, Chart *chart, guint most)
{
    guint count = request->breakdown->configs->len;
    if (count > most)
        figure_note(&chart->figure, _("Only the first %u of %s configurations are drawn."), most, COUNT_TEXT(count));
    return MIN(count, most);
}

Series *config_series(const FigureRequest *request, Chart *chart, int config, SeriesStyle style)
{
    Series *series = chart_series(chart, request->study->config_labels[config], style);
    series->look = config;
    return series;
}
