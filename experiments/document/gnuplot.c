/* A chart as a gnuplot script and its data. */
#include <math.h>

#include "document/chart_layout.h"
#include "document/text.h"

enum { SYMBOLS_MAX = 40 };

/* Okabe and Ito's colours, which the colour-blind can tell apart, without their yellow. Symbols and dashes repeat at
 * other periods, so they tell series apart in grey too. */
static const char *const colours[] = {"#0072B2", "#D55E00", "#009E73", "#000000", "#CC79A7", "#E69F00", "#56B4E9"};
static const int symbols[] = {7, 4, 9, 12, 2, 11, 6, 5, 8, 13, 1, 10, 3};
static const char *const dashes[] = {"solid", "(6,3)", "(1,2)", "(8,2,1,2)", "(3,3)"};

typedef struct GnuplotScript {
    GString *out;
    const Chart *chart;
    const char *name;
    const ChartLayout *layout;
} GnuplotScript;

/* In double quotes, with nothing left that gnuplot would run or expand. A tick's label is a format besides. */
static void append_quoted(GString *out, const char *text, bool is_format)
{
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '`' || *text == '@')
            g_string_append_printf(out, "\\%o", *text);
        else if (*text == '\n')
            g_string_append(out, "\\n");
        else if (*text == '"' || *text == '\\')
            g_string_append_printf(out, "\\%c", *text);
        else
            g_string_append_len(out, is_format && *text == '%' ? "%%" : text, is_format && *text == '%' ? 2 : 1);
        /* gnuplot takes &#x and \U+ for the codes of characters. A word joiner, which has no width, parts them. */
        if (g_str_has_prefix(text, "&#") || g_str_has_prefix(text, "\\U+"))
            g_string_append(out, "\u2060");
    }
    g_string_append_c(out, '"');
}

static void append_label(GString *out, const char *text, int width)
{
    g_autofree char *shortened = text_shorten(text, width);
    append_quoted(out, shortened, false);
}

/* The caller adds where it goes. */
static void start_label(GString *out, const char *text, int width)
{
    g_string_append(out, "set label ");
    append_label(out, text, width);
    g_string_append(out, " noenhanced");
}

static void write_preamble(const GnuplotScript *script)
{
    const ChartLayout *layout = script->layout;
    double width = layout->width, height = layout->height;
    g_string_append_printf(
        script->out,
        "# In this folder, `gnuplot %s.gp` draws %s.svg again.\n"
        "# For another format: gnuplot -e \"format='pdf'\" %s.gp (or png).\n"
        "reset\nset encoding utf8\nif (!exists('format')) { format = 'svg' }\n"
        "if (format eq 'svg') { set terminal svg size %.0f,%.0f font 'Arial,12' background 'white' }\n"
        "if (format eq 'png') { set terminal pngcairo size %.0f,%.0f font 'Arial,9' fontscale 3 "
        "linewidth 3 pointscale 3.6 dashlength 1.5 }\n"
        "if (format eq 'pdf') { set terminal pdfcairo size %.3fin,%.3fin font 'Arial,13' linewidth 1.1 "
        "pointscale 0.95 }\n"
        "set output '%s.'.format\n\n"
        "set lmargin at screen %.4f\nset rmargin at screen %.4f\nset tmargin at screen %.4f\n"
        "set bmargin at screen %.4f\nset border 3 linecolor '#444444'\nset tics out nomirror scale 0.6,0.3 textcolor "
        "'black'\n"
        "set grid %s linetype 1 linecolor '#E2E2E2' linewidth 0.7\nset errorbars 0.5\nset key noautotitle noenhanced\n",
        script->name, script->name, script->name, width, height, 3 * width, 3 * height, width / 96, height / 96,
        script->name, layout->left / width, 1 - layout->right / width, 1 - layout->top / height,
        1 - (layout->top + layout->plot_height) / height,
        script->chart->y.categories->len   ? "xtics"
        : script->chart->x.categories->len ? "ytics"
                                           : "xtics ytics");
}

static void write_ticks(const GnuplotScript *script, char letter, const ChartAxis *axis, const Scale *scale)
{
    GString *out = script->out;
    bool named = axis->categories->len > 0, downward = letter == 'y' && named;
    g_string_append_c(out, '\n');
    if (scale->log)
        g_string_append_printf(out, "set logscale %c\n", letter);
    g_string_append_printf(out, "set %crange [%.12g:%.12g]\nset %ctics %s(", letter, downward ? scale->to : scale->from,
                           downward ? scale->from : scale->to, letter, scale->powers ? "enhanced " : "noenhanced ");
    FOR_ITEMS (Tick, tick, scale->ticks) {
        g_string_append(out, tick == (Tick *)scale->ticks->data ? "" : tick->label ? ", \\\n    " : ", ");
        append_quoted(out, tick->label && !named ? tick->label : "", true);
        g_string_append_printf(out, " %.12g%s", tick->at, tick->label ? "" : " 1");
    }
    /* Where the value in a column is drawn. */
    g_string_append_printf(out, ")\n%c(n) = strcol(n) eq 'inf' ? %.12g : column(n) > %.12g ? column(n) : %.12g\n",
                           letter, scale->edge, scale->zero, scale->zero);
}

static void write_title(GString *out, const ChartLayout *layout, char letter, const char *title)
{
    double middle = layout->top + layout->plot_height / 2.0;
    int widest = 0;
    FOR_ITEMS (Tick, tick, layout->y.ticks)
        widest = MAX(widest, tick->label ? text_width(tick->label) - (layout->y.powers ? 3 : 0) : 0);
    double x = letter == 'x' ? (layout->left + layout->width - layout->right) / 2.0
                             : MAX(layout->left - widest * LETTER - 30, 14);
    double y = letter == 'x' ? layout->top + layout->plot_height + layout->below - 12 : middle;
    int room = letter == 'x' ? 2 * (int)(layout->width - x) : 2 * (int)middle;
    start_label(out, title, MAX(room * 2 / (2 * LETTER - 1), 12));
    g_string_append_printf(out, " at screen %.4f,%.4f center%s\n", x / layout->width, 1 - y / layout->height,
                           letter == 'y' ? " rotate by 90" : "");
}

/* As labels, since gnuplot cuts a tick's text at 50 bytes. */
static void write_categories(GString *out, const ChartLayout *layout, char letter, const Scale *scale)
{
    FOR_ITEMS (Tick, tick, scale->ticks) {
        g_auto(GStrv) lines = g_strsplit(tick->label, "\n", -1);
        double middle = (g_strv_length(lines) - 1.0) / 2;
        for (int line = 0; lines[line]; line++) {
            start_label(out, lines[line], LABEL_WIDTH_MAX);
            if (letter == 'y')
                g_string_append_printf(out, " at graph 0, first %.0f right offset screen %.4f,%.4f\n", tick->at,
                                       -10.0 / layout->width, (middle - line) * (LINE - 2) / layout->height);
            else
                g_string_append_printf(out, " at first %.0f, graph 0 %s offset screen 0,%.4f\n", tick->at,
                                       layout->slanted ? "right rotate by 45" : "center",
                                       (layout->slanted ? -10.0 : -16.0) / layout->height);
        }
    }
}

static void write_axis(const GnuplotScript *script, char letter, const ChartAxis *axis, const Scale *scale)
{
    write_ticks(script, letter, axis, scale);
    if (axis->categories->len > 0)
        write_categories(script->out, script->layout, letter, scale);
    if (axis->label)
        write_title(script->out, script->layout, letter, axis->label);
}

static void write_reference_lines(GString *out, const Chart *chart, const ChartLayout *layout)
{
    const char *style = "nohead linecolor '#777777' dashtype (4,3)";
    double labelled_to = -INFINITY; /* in pixels */
    if (chart->diagonal)
        g_string_append_printf(out, "set arrow from graph 0,0 to graph 1,1 %s\n", style);
    FOR_ITEMS (ChartMark, mark, chart->marks) {
        g_string_append_printf(out, "set arrow from first %.12g, graph 0 to first %.12g, graph 1 %s\n", mark->x,
                               mark->x, style);
        double at = (mark->x - layout->x.from) / (layout->x.to - layout->x.from) *
                    (layout->width - layout->left - layout->right);
        double half = mark->label ? MIN(text_width(mark->label), SLANTED_WIDTH_MAX) * LETTER / 2.0 : 0;
        if (!mark->label || (!layout->x.log && at - half < labelled_to && at + half > labelled_to - 2 * half))
            continue;
        labelled_to = at + half;
        start_label(out, mark->label, SLANTED_WIDTH_MAX);
        g_string_append_printf(out, " at first %.12g, graph 1 center offset 0,0.7\n", mark->x);
    }
}

static void write_line_style(const GnuplotScript *script, const Series *series, guint index)
{
    size_t look = (size_t)series->look;
    double size = series->data->len > 300 ? 0.4 : series->data->len > SYMBOLS_MAX ? 0.55 : 0.7;
    g_string_append_printf(script->out,
                           "set style line %u linecolor '%s' linewidth %s dashtype %s pointtype %d pointsize %.2f\n",
                           index + 1, colours[look % COUNT_OF(colours)], series->style == SERIES_POINTS ? "1" : "1.4",
                           series->style >= SERIES_BOXES ? "solid" : dashes[look % COUNT_OF(dashes)],
                           symbols[look % COUNT_OF(symbols)], size);
}

/* Starts one more element of the plot command, from the series' block of the data file. */
G_GNUC_PRINTF(3, 4)
static void add_element(const GnuplotScript *script, guint block, const char *format, ...)
{
    g_autofree char *how = FORMATTED(format);
    g_string_append_printf(script->out, "%s\\\n    '%s.dat' index %u %s",
                           g_str_has_suffix(script->out->str, "\nplot ") ? "" : ", ", script->name, block, how);
}

static bool has_intervals(const Series *series)
{
    FOR_ITEMS (Datum, datum, series->data)
        if (datum->low != datum->high)
            return true;
    return false;
}

/* Returns how the legend shows it. */
static char *write_series(const GnuplotScript *script, const Series *series, guint block, guint blocks)
{
    guint style = block + 1, count = series->data->len;
    double thickness = 0.7 / blocks, shift = thickness * (block + 0.5) - 0.35;
    guint stride = count > SYMBOLS_MAX || series->style == SERIES_STEPS ? count / 6 + 1 : 1;
    if (series->style <= SERIES_POINTS && has_intervals(series))
        add_element(script, block,
                    "using (x(1)):(y(2)):(y(3)):(y(4)) with yerrorbars linestyle %u dashtype solid "
                    "linewidth 0.8 pointtype -1",
                    style);
    switch (series->style) {
    case SERIES_POINTS:
        add_element(script, block, "using (x(1)):(y(2)) with points linestyle %u", style);
        return g_strdup_printf("points linestyle %u pointsize 0.7", style);
    case SERIES_BOXES:
        add_element(script, block, "using (x(5)):2:(x(5)):(x(3)):2:2 with boxxyerror linestyle %u", style);
        add_element(script, block, "using (x(4)):2:(x(4)):(x(6)):2:2 with boxxyerror linestyle %u", style);
        add_element(script, block,
                    "using (x(1)):2:(x(3)):(x(4)):($2-0.3):($2+0.3) with boxxyerror linestyle %u "
                    "fillstyle solid 0.2 border",
                    style);
        add_element(script, block,
                    "using (x(1)):($2-0.3):(0):(0.6) with vectors nohead linecolor 'black' linewidth 2.2");
        return g_strdup_printf("boxes linestyle %u fillstyle solid 0.2 border", style);
    case SERIES_BARS: {
        char *fill = g_strdup_printf("boxxyerror linestyle %u linewidth 0.8 fillstyle solid %.2f border", style,
                                     (const double[]){0.85, 0.15, 0.5}[block % 3]);
        add_element(script, block, "using (x(1)):2:(%.12g):(x(1)):($2%+.4f):($2%+.4f) with %s",
                    script->layout->x.log ? script->layout->x.zero : 0, shift - thickness * 0.45,
                    shift + thickness * 0.45, fill);
        return fill;
    }
    default:
        add_element(script, block, "using (x(1)):(y(2)) with %s linestyle %u",
                    series->style == SERIES_STEPS ? "steps" : "lines", style);
        add_element(script, block, "every %u::%u using (x(1)):(y(2)) with points linestyle %u pointsize 0.7", stride,
                    (count - 1) % stride, style);
        return g_strdup_printf("linespoints linestyle %u pointsize 0.7", style);
    }
}

static void write_legend_entry(GString *out, const ChartLayout *layout, const char *name, const char *sample, int place)
{
    int column = place / layout->legend_rows, row = place % layout->legend_rows;
    double x =
        (layout->width - layout->legend_columns * layout->legend_width) / 2.0 + column * layout->legend_width + 48;
    double y = layout->top + layout->plot_height + layout->below + (row + 0.6) * LINE;
    g_string_append_printf(out, ", \\\n    keyentry with %s title ", sample);
    append_label(out, name, LABEL_WIDTH_MAX);
    g_string_append_printf(out, " at screen %.4f,%.4f", x / layout->width, 1 - y / layout->height);
}

static void write_plot(const GnuplotScript *script)
{
    g_autoptr(GPtrArray) drawn = g_ptr_array_new();
    FOR_POINTERS (Series, series, script->chart->series)
        if (series->data->len > 0)
            g_ptr_array_add(drawn, series);
    g_string_append(script->out, "\nset key Left reverse samplen 3\n");
    for (guint i = 0; i < drawn->len; i++)
        write_line_style(script, drawn->pdata[i], i);
    g_string_append(script->out, drawn->len ? "\nplot " : "\nplot NaN");
    int place = 0;
    for (guint i = 0; i < drawn->len; i++) {
        const Series *series = drawn->pdata[i];
        g_autofree char *sample = write_series(script, series, i, drawn->len);
        if (series->name)
            write_legend_entry(script->out, script->layout, series->name, sample, place++);
    }
    g_string_append(script->out, "\nunset output\n");
}

char *chart_script(const Chart *chart, const char *name)
{
    g_auto(Arena) arena = {0};
    ChartLayout layout = chart_layout(&arena, chart);
    GnuplotScript script = {g_string_new(NULL), chart, name, &layout};
    write_preamble(&script);
    write_axis(&script, 'x', &chart->x, &layout.x);
    write_axis(&script, 'y', &chart->y, &layout.y);
    write_reference_lines(script.out, chart, &layout);
    write_plot(&script);
    if (has_chinese(script.out->str)) { /* or the system picks any Chinese font, such as a brush script */
        g_string_replace(script.out, "'Arial,9'", "'Noto Sans CJK SC,9'", 1);
        g_string_replace(script.out, "'Arial,13'", "'Noto Sans CJK SC,13'", 1);
    }
    return g_string_free(script.out, FALSE);
}

char *chart_data(const Chart *chart)
{
    GString *out = g_string_new(NULL);
    FOR_POINTERS (Series, series, chart->series) {
        bool boxes = series->style == SERIES_BOXES, intervals = has_intervals(series);
        if (series->data->len == 0)
            continue;
        g_string_append_printf(out, "%s# %s\n# %s\n", out->len ? "\n\n" : "", series->name ? series->name : "",
                               boxes       ? "median row lower_quartile upper_quartile least most"
                               : intervals ? "x y low high"
                                           : "x y");
        FOR_ITEMS (Datum, datum, series->data) {
            bool spread = boxes || datum->low != datum->high;
            g_string_append_printf(out, "%.10g %.10g", datum->x, datum->y);
            if (boxes || intervals)
                g_string_append_printf(out, " %.10g %.10g", spread ? datum->low : datum->y,
                                       spread ? datum->high : datum->y);
            if (boxes)
                g_string_append_printf(out, " %.10g %.10g", datum->least, datum->most);
            g_string_append_c(out, '\n');
        }
    }
    return g_string_free(out, FALSE);
}
