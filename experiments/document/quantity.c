#include "document/quantity.h"

#include <glib.h>
#include <math.h>

#include "base/translate.h"
#include "base/units.h"

static NumberText with_format(const char *format, double number)
{
    NumberText shown;
    g_ascii_formatd(shown.text, sizeof shown.text, format, number);
    return shown;
}

static NumberText with_suffix(NumberText shown, const char *suffix)
{
    g_strlcat(shown.text, suffix, sizeof shown.text);
    return shown;
}

static NumberText three_digits(double number)
{
    double size = fabs(number);
    if (size == 0 || (size >= 99.95 && size < 1e18))
        return format_count(llround(number));
    return with_format(size >= 1e18 || size < 1e-6 ? "%.3g"
                       : size >= 9.995             ? "%.1f"
                       : size >= 1e-4              ? "%#.3g"
                                                   : "%.8f",
                       number);
}

static NumberText format_number(double number)
{
    double size = fabs(number);
    bool whole = fabs(number - round(number)) <= 1e-12 * size; /* exp(log(10)) is not quite 10 */
    if (size < 1e18 && (whole || size >= 999.95))
        return format_count(llround(number));
    return size < 1 || size >= 1e18 ? three_digits(number) : with_format(size < 99.995 ? "%.2f" : "%.1f", number);
}

static NumberText ten_digits(double number)
{
    if (number == floor(number) || fabs(number) >= 1e9)
        return format_number(number);
    NumberText shown = with_format("%.10g", number);
    char *fraction;
    int64_t whole = g_ascii_strtoll(shown.text, &fraction, 10);
    return whole <= -1000 || whole >= 1000 ? with_suffix(format_count(whole), fraction) : shown;
}

NumberText format_quantity(double number, Quantity quantity)
{
    if (!isfinite(number))
        return (NumberText){"–"};
    if (number < 0 && (quantity == QUANTITY_SECONDS || quantity == QUANTITY_BYTES))
        return with_suffix((NumberText){"-"}, format_quantity(-number, quantity).text);
    switch (quantity) {
    case QUANTITY_EXACT:
        return ten_digits(number);
    case QUANTITY_SECONDS:
        return number == 0 ? (NumberText){"0 s"} : format_seconds(number);
    case QUANTITY_BYTES:
        return format_bytes(round(number));
    case QUANTITY_RATIO:
        return number > 0 && number < 0.5 ? with_suffix((NumberText){"1/"}, three_digits(1 / number).text)
                                          : with_suffix(three_digits(number), "×");
    case QUANTITY_SHARE:
        return number >= 0.9995 && number < 1 - 1e-9 ? (NumberText){">99.9%"}
                                                     : with_suffix(three_digits(100 * number), "%");
    case QUANTITY_PROBABILITY:
        return number < 0.001 ? (NumberText){"<0.001"} : with_format("%.3f", number);
    default:
        return format_number(number);
    }
}

char *format_range(double low, double high, Quantity quantity)
{
    NumberText from = format_quantity(low, quantity), to = format_quantity(high, quantity);
    if (!isfinite(low) || !isfinite(high))
        return g_strdup(format_quantity(NAN, quantity).text);
    if (quantity == QUANTITY_RATIO && high >= 0.5) /* both ends in one notation */
        from = with_suffix(three_digits(low), "×");
    const char *numeral = "0123456789,.-e+";
    char *unit = from.text + strspn(from.text, numeral);
    if (*unit != '/' && g_str_equal(unit, to.text + strspn(to.text, numeral)))
        *unit = '\0';
    return g_strdup_printf(low < 0 || strchr(from.text, '/') ? C_("range", "%s to %s") : "%s–%s", from.text, to.text);
}
