#include "analysis/printed.h"

#include <math.h>

#include "base/pattern.h"

static const double about_share = 0.25;
static const double rounding = 1e-12; /* of arithmetic, which must not decide a verdict */

typedef struct Unit {
    const char *name;
    double size;
    Quantity quantity;
} Unit;

static const Unit units[] = {
    {"%", 0.01, QUANTITY_SHARE},      {"x", 1, QUANTITY_RATIO},        {"×", 1, QUANTITY_RATIO},
    {"times", 1, QUANTITY_RATIO},     {"us", 1e-6, QUANTITY_SECONDS},  {"µs", 1e-6, QUANTITY_SECONDS},
    {"ms", 1e-3, QUANTITY_SECONDS},   {"s", 1, QUANTITY_SECONDS},      {"min", 60, QUANTITY_SECONDS},
    {"h", 3600, QUANTITY_SECONDS},    {"B", 1, QUANTITY_BYTES},        {"kB", 1e3, QUANTITY_BYTES},
    {"MB", 1e6, QUANTITY_BYTES},      {"GB", 1e9, QUANTITY_BYTES},     {"KiB", 1 << 10, QUANTITY_BYTES},
    {"MiB", 1 << 20, QUANTITY_BYTES}, {"GiB", 1 << 30, QUANTITY_BYTES}};

typedef struct PrintedNumber {
    double value, last_digit; /* what the last printed digit is worth; 0 for a fraction */
    const Unit *unit;         /* or NULL */
} PrintedNumber;

/* Commas may only set off thousands. */
static bool read_figure(const char *text, PrintedNumber *figure)
{
    g_auto(GStrv) parts = pattern_groups("(?i)^(-?(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)(?:\\.([0-9]+))?"
                                         "(?:e([-+]?[0-9]{1,2}))?)(?:/([1-9][0-9]*))? *(\\S*)$",
                                         text);
    if (!parts)
        return false;
    g_autoptr(GString) digits = g_string_new(parts[1]);
    g_string_replace(digits, ",", "", 0);
    double divisor = *parts[4] ? g_ascii_strtod(parts[4], NULL) : 1;
    *figure = (PrintedNumber){g_ascii_strtod(digits->str, NULL) / divisor,
                              *parts[4] ? 0 : pow(10, g_ascii_strtod(parts[3], NULL) - (double)strlen(parts[2])), NULL};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (!g_ascii_strcasecmp(parts[5], units[i].name))
            figure->unit = &units[i];
    return isfinite(figure->value) && (figure->unit || !*parts[5]);
}

static double size_of(const PrintedNumber *figure)
{
    return figure->unit ? figure->unit->size : 1;
}

static bool read_range(Printed *printed, char **ends)
{
    PrintedNumber from, to;
    if (!read_figure(ends[0], &from) || !read_figure(ends[1], &to))
        return false;
    from.unit = from.unit ? from.unit : to.unit;
    printed->low = fmin(from.value * size_of(&from), to.value * size_of(&to));
    printed->high = fmax(from.value * size_of(&from), to.value * size_of(&to));
    printed->quantity = to.unit ? to.unit->quantity : QUANTITY_NUMBER;
    return printed->quantity == (from.unit ? from.unit->quantity : QUANTITY_NUMBER);
}

/* With `exact`, a single figure stands for itself alone. */
static bool read_bounds(Printed *printed, const char *text, bool exact)
{
    static const struct {
        const char *words;
        int side;
        bool strict;
    } openings[] = {{"over ", 1, true},   {"more than ", 1, true},  {">=", 1, false},     {"at least ", 1, false},
                    {"under ", -1, true}, {"less than ", -1, true}, {"<=", -1, false},    {"at most ", -1, false},
                    {">", 1, true},       {"<", -1, true},          {"about ", 0, false}, {"", 0, false}};
    g_auto(GStrv) ends = g_regex_split_simple(" +to +| *– *|(?<=[0-9%]) *- *", text, 0, 0);
    if (g_strv_length(ends) == 2)
        return read_range(printed, ends);
    size_t i = 0;
    while (g_ascii_strncasecmp(text, openings[i].words, strlen(openings[i].words)) != 0)
        i++;
    text += strlen(openings[i].words);
    PrintedNumber figure;
    if (!read_figure(text + strspn(text, " "), &figure))
        return false;
    double value = figure.value * size_of(&figure);
    double slack = exact || openings[i].side ? 0
                   : *openings[i].words      ? about_share * fabs(value)
                                             : figure.last_digit / 2 * size_of(&figure);
    printed->low = openings[i].side < 0 ? -INFINITY : value - slack;
    printed->high = openings[i].side > 0 ? INFINITY : value + slack;
    printed->strict = openings[i].strict;
    printed->quantity = figure.unit ? figure.unit->quantity : QUANTITY_NUMBER;
    return true;
}

static bool widen(Printed *printed, const Node *tolerance, GError **error)
{
    const char *text = NULL;
    PrintedNumber figure;
    if (!node_text(tolerance, "tolerance", &text, error))
        return false;
    Quantity kind = read_figure(text, &figure) && figure.unit ? figure.unit->quantity : QUANTITY_NUMBER;
    if (!(kind == QUANTITY_SHARE && figure.value >= 0) && !(kind == QUANTITY_RATIO && figure.value >= 1))
        return refuse_at(error, tolerance->place,
                         "tolerance must be a percentage such as 10%%, or a factor such as 2x");
    double up = kind == QUANTITY_RATIO ? figure.value : 1 + figure.value / 100;
    double down = kind == QUANTITY_RATIO ? 1 / figure.value : 1 - figure.value / 100;
    printed->low *= printed->low < 0 ? up : down;
    printed->high *= printed->high < 0 ? down : up;
    return true;
}

bool printed_read(Printed *printed, const Node *node, const Node *tolerance, GError **error)
{
    *printed = (Printed){0};
    if (!node_text(node, "printed", &printed->text, error))
        return false;
    g_autofree char *text = g_strstrip(g_strdup(printed->text));
    if (!read_bounds(printed, text, tolerance))
        return refuse_at(error, node->place,
                         "cannot read \"%.60s\" as a figure; write it like 1247, 0.25, 10 to 100, over 15 s, at most "
                         "31 or about 40%%",
                         text);
    return !tolerance || widen(printed, tolerance, error);
}

int printed_side(const Printed *printed, double measured)
{
    double slack = isinf(measured) ? 0 : (printed->strict ? -rounding : rounding) * fabs(measured);
    bool ends_agree = !printed->strict || isinf(measured);
    if (measured < printed->low - slack || (measured == printed->low - slack && !ends_agree))
        return -1;
    return measured > printed->high + slack || (measured == printed->high + slack && !ends_agree);
}
