#include "core/cost_unit.h"

#include <math.h>

#include "core/sheet.h"

enum { USUAL_DECIMALS = 9, DECIMALS_MAX = 12, GOOD_DIGITS = 9, LEAST_DIGITS = 7 };
/* Some costs are huge if the mean of all is so many times the typical long one. */
enum { HUGE_MEAN = 10 };

/* A number of middling length counts as typed, unless it stands among long ones: then its last digits were zeros. */
enum { SHORT, MIDDLING, LONG, MIDDLING_FROM_DIGITS = 8, LONG_FROM_DIGITS = 13 };

const Option no_road_option = {.name = "no_road",
                               .type = OPTION_TEXT,
                               .role = ROLE_SOURCE,
                               .help = "a cost in a table, such as 999999999, that stands for a missing road"};
const Option decimals_option = {.name = "decimals",
                                .type = OPTION_INTEGER,
                                .role = ROLE_SOURCE,
                                .max = DECIMALS_MAX,
                                .help = "round the costs in a table to so many decimals"};

bool cost_changes_read(const Settings *options, CostChanges *changes, Error *error)
{
    const char *no_road = setting_text(options, &no_road_option);
    const int64_t decimals = setting_number(options, &decimals_option);
    Decimal number = {0};
    if (no_road && (!read_with_mark(no_road, '.', &number) || number.digits <= 0))
        return fail_option(error, no_road_option.name, "no_road must be a number above 0, not \"%.40s\"", no_road);
    *changes = (CostChanges){no_road || decimals >= 0, no_road ? decimal_value(number) : NAN, decimals};
    return true;
}

bool cost_change(const CostChanges *changes, Decimal *cost)
{
    if (decimal_value(*cost) == changes->no_road)
        return false;
    const int decimals = (int)changes->decimals;
    if (decimals >= 0 && -cost->exponent > decimals)
        decimal_scan(format_decimal(decimal_rounded(*cost, decimals), decimals).text, '.', cost);
    return true;
}

static int most(int a, int b)
{
    return a > b ? a : b;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int count_digits(int64_t digits)
{
    int count = 0;
    for (; digits != 0; digits /= 10)
        count++;
    return count;
}

void survey_cost(CostSurvey *survey, Decimal cost, const char *at)
{
    if (cost.exponent == survey->largest.exponent ? cost.digits > survey->largest.digits
                                                  : decimal_value(cost) > decimal_value(survey->largest))
        survey->largest = cost, survey->largest_at = at;
    survey->count++;
    survey->total += cost.exponent == 0 ? (double)cost.digits : decimal_value(cost);
    if (cost.exponent >= 0)
        return;
    int digits = count_digits(cost.digits);
    int length = cost.cut || digits >= LONG_FROM_DIGITS ? LONG : digits >= MIDDLING_FROM_DIGITS ? MIDDLING : SHORT;
    survey->decimals[length] = most(survey->decimals[length], -cost.exponent);
    /* What is left of a subtraction, such as 2.2e-16 beside ordinary costs, says nothing of their size. */
    if (length == LONG && digits + cost.exponent > -DECIMALS_MAX) {
        survey->long_count++;
        survey->long_magnitudes += digits + cost.exponent;
    }
}

static bool fail_too_large(const CostSurvey *survey, CostsFit *fit, void *context, int needed, Error *error)
{
    const NumberText largest = decimal_text(survey->largest);
    int fitting = needed - 1;
    while (fitting >= 0 && !fit(context, fitting, PATH_COST_MAX))
        fitting--;
    fail_at(
        error, survey->largest_at,
        "the cost %s is too large to be added up exactly with %d decimals. If such a cost means that there is "
        "no road, write inf in its place; otherwise round the costs, or write them in a larger unit. For a table in a "
        "file, you can add -o no_road=%s",
        largest.text, needed, largest.text);
    if (fitting >= 0)
        error_append(error, ", or -o decimals=%d", fitting);
    return false;
}

bool survey_choose(const CostSurvey *survey, CostsFit *fit, void *context, int *decimals, Error *error)
{
    const int *seen = survey->decimals;
    /* Nothing is rounded that need not be, and so a text that was written with rounded costs reads back the same. */
    *decimals = most(seen[SHORT], most(seen[MIDDLING], seen[LONG]));
    if (*decimals <= DECIMALS_MAX && (fit(context, *decimals, COST_MAX) || fit(context, *decimals, PATH_COST_MAX)))
        return true;
    const int typed = seen[LONG] > 0 ? seen[SHORT] : most(seen[SHORT], seen[MIDDLING]);
    /* With so many decimals, the typical long number keeps no digit. */
    const int none = survey->long_count > 0 ? -(int)lround((double)survey->long_magnitudes / (double)survey->long_count)
                     : seen[LONG] > 0 && decimal_value(survey->largest) < 1e-9 ? DECIMALS_MAX
                                                                               : -GOOD_DIGITS;
    const int needed = most(typed, least(none + LEAST_DIGITS, seen[LONG]));
    int wanted = most(typed, least(most(seen[MIDDLING], seen[LONG]), USUAL_DECIMALS));
    if (wanted < least(none + GOOD_DIGITS, seen[LONG]))
        wanted = most(wanted, least(none + GOOD_DIGITS, DECIMALS_MAX));
    if (needed > DECIMALS_MAX)
        return fail_at(error, survey->largest_at,
                       "these costs need %d decimals, and the limit is %d; write them in a smaller unit", needed,
                       DECIMALS_MAX);
    const int good = most(typed, least(none + GOOD_DIGITS, wanted));
    for (*decimals = wanted; *decimals >= good; --*decimals)
        if (fit(context, *decimals, COST_MAX))
            return true;
    /* A few huge costs are no reason to take digits from the others. */
    const bool has_huge = survey->total > HUGE_MEAN * pow(10, -none) * (double)survey->count;
    const int fewest = has_huge ? most(good, needed) : needed;
    for (*decimals = wanted; *decimals >= fewest; --*decimals)
        if (fit(context, *decimals, PATH_COST_MAX))
            return true;
    return fail_too_large(survey, fit, context, fewest, error);
}
