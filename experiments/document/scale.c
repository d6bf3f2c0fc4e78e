#include "document/scale.h"

#include <math.h>

enum { TICKS_WANTED = 7, NAMES_ACROSS_MAX = 30 };

typedef struct Extent {
    double least, most;
    bool positive_only, whole, has_zero, has_beyond;
} Extent;

static void include(Extent *extent, double value)
{
    if (isinf(value) || (extent->positive_only && value <= 0))
        return;
    value = CLAMP(value, -1e100, 1e100);
    value = extent->positive_only ? fmax(value, 1e-100) : value;
    extent->least = fmin(extent->least, value);
    extent->most = fmax(extent->most, value);
    extent->whole &= value == floor(value);
}

static void include_series(Extent *extent, const Series *series, bool across)
{
    FOR_ITEMS (Datum, datum, series->data) {
        double value = across ? datum->x : datum->y;
        include(extent, value);
        extent->has_beyond |= isinf(value);
        extent->has_zero |= value == 0 || (across && series->style == SERIES_BOXES && datum->least == 0);
        if (across && series->style == SERIES_BOXES) {
            include(extent, datum->least);
            include(extent, datum->low);
            include(extent, datum->most);
        } else if (across && series->style == SERIES_BARS) {
            include(extent, extent->positive_only ? datum->x / 2 : 0);
        } else if (!across && datum->low != datum->high) {
            include(extent, datum->low);
            include(extent, datum->high);
        }
    }
}

static void add_tick(Scale *scale, double at, const char *label)
{
    if (at >= scale->from && at <= scale->to)
        g_array_append_vals(scale->ticks, &(Tick){at, label}, 1);
}

/* The unit in which numbers of that size are shown. */
static double unit_of(double size, Quantity quantity, const char **name)
{
    static const char *const times[] = {" ns", " µs", " ms", " s"};
    static const char *const sizes[] = {" B", " KiB", " MiB", " GiB", " TiB"};
    size = fmax(fabs(size) * (1 + 1e-9), 1e-12);
    if (quantity == QUANTITY_SECONDS) {
        int step = (int)CLAMP(floor(log10(size) / 3) + 3, 0, 3);
        *name = times[step];
        return pow(1000, step - 3);
    }
    if (quantity == QUANTITY_BYTES) {
        int step = (int)CLAMP(floor(log2(size) / 10), 0, 4);
        *name = sizes[step];
        return pow(1024, step);
    }
    *name = quantity == QUANTITY_SHARE ? "%" : quantity == QUANTITY_RATIO ? "×" : "";
    return quantity == QUANTITY_SHARE ? 0.01 : 1;
}

static const char *tick_label(const Scale *scale, double at, double size, Quantity quantity)
{
    const char *name;
    if (quantity == QUANTITY_RATIO && at == size && at > 0 && at < 0.5)
        return arena_printf(scale->arena, "1/%s", format_quantity(round(100 / at) / 100, QUANTITY_EXACT).text);
    double number = at / unit_of(size, quantity, &name);
    if (fabs(number) >= 1e10)
        return arena_printf(scale->arena, "%.10g%s", number, name);
    if (fabs(number - round(number)) < 1e-9 * fabs(number))
        number = round(number);
    return arena_printf(scale->arena, "%s%s", format_quantity(number + 0.0, QUANTITY_EXACT).text, name);
}

static void add_even_ticks(Scale *scale, Quantity quantity, bool whole)
{
    const char *name;
    double size = fmax(fabs(scale->from), fabs(scale->to)), unit = unit_of(size, quantity, &name);
    double rough =
        (scale->to - scale->from) / unit / (size / unit >= 1e6 || scale->log ? TICKS_WANTED - 2 : TICKS_WANTED);
    double power = pow(10, floor(log10(rough))), lead = rough / power;
    double step = unit * power * (lead <= 1.2 ? 1 : lead <= 2.5 ? 2 : lead <= 6 ? 5 : 10);
    if (whole && unit == 1)
        step = fmax(step, 1);
    for (int i = 0; i < 3 * TICKS_WANTED; i++) {
        double at = (ceil(scale->from / step) + i) * step;
        add_tick(scale, at, tick_label(scale, at, size, quantity));
    }
}

static void add_binary_ticks(Scale *scale)
{
    double octaves = log2(scale->to / scale->from);
    int step = octaves <= 8 ? 1 : octaves <= 16 ? 2 : octaves <= 40 ? 5 : 10;
    for (int power = 0; power < 64; power += step)
        add_tick(scale, exp2(power), tick_label(scale, exp2(power), exp2(power), QUANTITY_BYTES));
}

static void add_decade_ticks(Scale *scale, Quantity quantity)
{
    double decades = log10(scale->to / scale->from);
    int stride = (int)ceil(decades / 9);
    scale->powers = quantity <= QUANTITY_EXACT && decades > 2.2 && (scale->to > 2e6 || scale->from < 1e-4);
    for (int power = (int)floor(log10(scale->from)); pow(10, power) <= scale->to; power++)
        for (int lead = 1; lead <= (stride == 1 ? 9 : 1); lead++) {
            double at = lead * pow(10, power);
            bool named = lead == 1 ? power % stride == 0 : decades <= 2.2 && (lead == 2 || lead == 5);
            add_tick(scale, at,
                     !named          ? NULL
                     : scale->powers ? arena_printf(scale->arena, "10^{%d}", power)
                                     : tick_label(scale, at, at, quantity));
        }
}

static void span_categories(Scale *scale, const GPtrArray *names, bool across)
{
    guint stride = across ? (names->len + NAMES_ACROSS_MAX - 1) / NAMES_ACROSS_MAX : 1;
    scale->from = -0.6;
    scale->to = names->len - 0.4;
    for (guint i = (names->len - 1) % stride; i < names->len; i += stride)
        add_tick(scale, i, names->pdata[i]);
}

static void span_logarithms(Scale *scale, Extent extent, Quantity quantity)
{
    double margin = fmax(pow(extent.most / extent.least, 0.04), extent.most < 1.5 * extent.least ? 1.25 : 1.05);
    scale->from = extent.least / margin;
    scale->to = extent.most * margin;
    if (scale->to < 6 * scale->from)
        add_even_ticks(scale, quantity, extent.whole);
    else if (quantity == QUANTITY_BYTES)
        add_binary_ticks(scale);
    else
        add_decade_ticks(scale, quantity);
}

static void span_numbers(Scale *scale, Extent extent, const ChartAxis *axis, bool bars)
{
    if (axis->from_zero)
        include(&extent, 0);
    double size = fmax(fabs(extent.least), fabs(extent.most)), spread = extent.most - extent.least;
    double margin = spread > 1e-9 * size ? 0.04 * spread : size > 0 ? 0.1 * size : 1;
    scale->from = extent.least == 0 && bars ? 0 : extent.least - margin;
    scale->to = extent.most + margin;
    add_even_ticks(scale, axis->quantity, extent.whole);
}

static double position_of(const Scale *scale, double value)
{
    return scale->log ? log(value / scale->from) / log(scale->to / scale->from)
                      : (value - scale->from) / (scale->to - scale->from);
}

static double value_at(const Scale *scale, double position)
{
    return scale->log ? scale->from * pow(scale->to / scale->from, position)
                      : scale->from + (scale->to - scale->from) * position;
}

/* A tick that is too close to the last label goes without one. */
static void use_given_ticks(Scale *scale, const ChartAxis *axis)
{
    double labelled = -INFINITY;
    scale->powers = false;
    g_array_set_size(scale->ticks, 0);
    FOR_ITEMS (double, at, axis->ticks) {
        const char *label = tick_label(scale, *at, *at, axis->quantity);
        bool fits = position_of(scale, *at) - labelled > 0.014 * (double)(strlen(label) + 1);
        labelled = fits ? position_of(scale, *at) : labelled;
        add_tick(scale, *at, fits ? label : NULL);
    }
}

/* Zeros and points beyond the axis get places of their own, with a gap between them and the rest. */
static void add_edges(Scale *scale, Extent extent, const ChartAxis *axis, bool across)
{
    bool zeros = extent.has_zero && scale->log;
    Scale inner = *scale;
    scale->zero = zeros ? value_at(&inner, -0.08) : inner.from;
    scale->edge = extent.has_beyond ? value_at(&inner, 1.12) : inner.to;
    scale->from = zeros ? value_at(&inner, -0.11) : inner.from;
    scale->to = extent.has_beyond ? value_at(&inner, 1.15) : inner.to;
    if (zeros)
        add_tick(scale, scale->zero, "0");
    if (!extent.has_beyond)
        return;
    /* Side by side, two labels need half of each one's width between their ticks. */
    FOR_ITEMS (Tick, tick, scale->ticks)
        if (across && tick->label &&
            position_of(scale, scale->edge) - position_of(scale, tick->at) <
                0.012 * (double)(strlen(tick->label) + strlen(axis->edge_name)))
            tick->label = NULL;
    add_tick(scale, scale->edge, axis->edge_name);
}

Scale scale_of(Arena *arena, const Chart *chart, const ChartAxis *axis)
{
    Scale scale = {arena, .log = chart_is_log(chart, axis), .ticks = arena_array(arena, sizeof(Tick))};
    bool across = axis == &chart->x, bars = false;
    Extent extent = {INFINITY, -INFINITY, scale.log, .whole = true};
    FOR_POINTERS (Series, series, chart->series) {
        bars |= series->style == SERIES_BARS;
        include_series(&extent, series, across);
        if (chart->diagonal)
            include_series(&extent, series, !across);
    }
    if (extent.least > extent.most)
        include(&extent, 1);
    if (axis->categories->len > 0)
        span_categories(&scale, axis->categories, across);
    else if (scale.log)
        span_logarithms(&scale, extent, axis->quantity);
    else
        span_numbers(&scale, extent, axis, bars);
    if (axis->ticks->len > 0)
        use_given_ticks(&scale, axis);
    add_edges(&scale, extent, axis, across);
    return scale;
}
