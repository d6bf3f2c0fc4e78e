/* Statistics, intervals and tests of samples. What there is too little data for is NAN. Every interval is for 95%, and
 * docs/statistics.md gives the methods. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/numeric.h"

/* Below six pairs no outcome is significant at 5%, and fewer values say too little about their shape. */
enum { SAMPLE_LEAST = 6, EXACT_PAIRS_MAX = 50 };

/* None of these falls when a value rises. */
typedef enum Statistic {
    STATISTIC_MEAN,
    STATISTIC_MEDIAN,
    STATISTIC_GEOMEAN,
    STATISTIC_LEAST,
    STATISTIC_MOST,
    STATISTIC_TOTAL
} Statistic;
extern const char *const statistic_names[]; /* ended by NULL */

/* It may reorder the values. */
double statistic_of(Statistic statistic, double *values, size_t count);

typedef struct Interval {
    double low, high;
} Interval;

#define NO_INTERVAL ((Interval){NAN, NAN})

/* Of the mean of values that lie about evenly around it, as the logarithms of counts and of ratios do. */
Interval student_interval(const double *values, size_t count);
/* Of the mean of values that may be skewed, as counts and times are. It holds Student's, but for what is below 0.
 * Values that were drawn alike, such as boards of one depth, have the same number in `strata`. NULL: they all were. */
Interval mean_interval(const double *values, const unsigned *strata, size_t count);

/* The two-sided p of Wilcoxon's signed-rank test. Zeros are dropped. It overwrites the differences. */
double signed_rank_p(double *differences, size_t count);

/* Holm's correction, in place. A NAN is no test. */
void holm_correct(double *p, size_t count);

typedef struct Slope {
    double estimate;
    Interval interval;
    double r_squared;
} Slope;

/* Of the least-squares line. */
Slope fit_slope(const double *xs, const double *ys, size_t count);
