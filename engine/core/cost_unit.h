/* Choosing the unit, a power of ten, in which a problem's costs are whole numbers.
 *
 * A number that somebody typed is never rounded. A long one, as a program prints a floating-point value, may be, but
 * the typical long number keeps nine digits, or seven where the sheer number of costs leaves no more. Where no unit can
 * do both, the problem is refused. */
#pragma once

#include "core/error.h"
#include "core/options.h"

/* A path may cost this much, if only that keeps its costs exact. Estimates stay within COST_MAX. */
#define PATH_COST_MAX ((Cost)1 << 51)

/* Zeroed, it has seen no cost. */
typedef struct CostSurvey {
    int decimals[3]; /* the most that short, middling and long numbers have */
    int64_t count, long_count, long_magnitudes;
    double total;
    Decimal largest;
    const char *largest_at; /* in the text */
} CostSurvey;

void survey_cost(CostSurvey *survey, Decimal cost, const char *at);

/* Whether, with so many decimals, no path costs more than `limit`. */
typedef bool CostsFit(void *context, int decimals, Cost limit);

/* The last call of `fit` is for the decimals that were chosen. */
bool survey_choose(const CostSurvey *survey, CostsFit *fit, void *context, int *decimals, Error *error);

/* The two ways out for a file whose costs are refused. */
extern const Option no_road_option, decimals_option;

typedef struct CostChanges {
    bool any;
    double no_road;   /* NAN: no number means that */
    int64_t decimals; /* -1: all are kept */
} CostChanges;

bool cost_changes_read(const Settings *options, CostChanges *changes, Error *error);
/* Rounds the cost as they say. False if it stands for no road. */
bool cost_change(const CostChanges *changes, Decimal *cost);
