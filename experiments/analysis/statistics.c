#include "analysis/statistics.h"

#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <stdlib.h>

#include "base/arena.h"
#include "base/each.h"

const char *const statistic_names[] = {"mean", "median", "geomean", "least", "most", "total", NULL};

/* A plain sum keeps the mean of whole numbers exact, which GSL's running mean does not. */
static double sum_of(const double *values, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += values[i];
    return sum;
}

double statistic_of(Statistic statistic, double *values, size_t count)
{
    if (count == 0)
        return NAN;
    switch (statistic) {
    case STATISTIC_MEDIAN:
        return quantile_of(values, count, 0.5);
    case STATISTIC_GEOMEAN:
        return geometric_mean(values, count);
    case STATISTIC_LEAST:
        return gsl_stats_min(values, 1, count);
    case STATISTIC_MOST:
        return gsl_stats_max(values, 1, count);
    default:
        return sum_of(values, count) / (statistic == STATISTIC_MEAN ? (double)count : 1);
    }
}

static double t_quantile(size_t freedom)
{
    return gsl_cdf_tdist_Pinv(0.975, (double)MAX(freedom, 1));
}

typedef struct Moments {
    double mean, variance, skewness;
} Moments;

static Moments moments_of(const double *values, size_t count, bool of_logarithms)
{
    double n = (double)count, mean = 0, squares = 0, cubes = 0;
    for (size_t i = 0; i < count; i++)
        mean += of_logarithms ? log(values[i]) : values[i];
    mean /= n;
    for (size_t i = 0; i < count; i++) {
        double distance = (of_logarithms ? log(values[i]) : values[i]) - mean;
        squares += distance * distance;
        cubes += distance * distance * distance;
    }
    double variance = squares / (n - 1);
    return (Moments){mean, variance, variance > 0 ? cubes * n / (n - 1) / (n - 2) / pow(variance, 1.5) : 0};
}

Interval student_interval(const double *values, size_t count)
{
    if (count < SAMPLE_LEAST)
        return NO_INTERVAL;
    Moments moments = moments_of(values, count, false);
    double margin = t_quantile(count - 1) * sqrt(moments.variance / (double)count);
    return (Interval){moments.mean - margin, moments.mean + margin};
}

/* Where a quantile of Student's t lies when the values are skewed, by Hall's cubic transformation. */
static double skewed_quantile(double t, double skewness, size_t count)
{
    double a = skewness / (6 * sqrt((double)count));
    return fabs(a) < 1e-9 ? t : (cbrt(1 + 6 * a * (t - a)) - 1) / (2 * a);
}

/* The mean of lognormal values is exp(m + v / 2), and this adds up the uncertainties of m and of v. NAN if the
 * logarithms lean to the left by more than chance explains, as the values then have no such long tail. */
static double lognormal_upper_end(const double *values, size_t count)
{
    Moments logs = moments_of(values, count, true);
    double n = (double)count, v = logs.variance;
    if (!(logs.skewness > -2 * sqrt(6 * n * (n - 1) / ((n - 2) * (n + 1) * (n + 3)))))
        return NAN;
    /* Wilson and Hilferty's form of the chi-squared quantile; GSL's own fails to converge for large samples. */
    double spread = 2 / (9 * (n - 1)), least_share = pow(1 - spread - 1.96 * sqrt(spread), 3);
    return exp(logs.mean + v / 2 + hypot(t_quantile(count - 1) * sqrt(v / n), v / 2 * (1 / least_share - 1)));
}

/* How far above the values' mean the long tails of their strata may put the true one. Taken together, boards of five
 * depths are spread as widely as values with a very long tail, though they have none. */
static double long_tail_margin(const double *values, const unsigned *strata, size_t count)
{
    g_auto(Arena) arena = {0};
    GPtrArray *all = arena_pointers(&arena);
    g_autoptr(GHashTable) by_stratum = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < count; i++) {
        void *key = GUINT_TO_POINTER(strata ? strata[i] : 0);
        GArray *own = g_hash_table_lookup(by_stratum, key);
        if (!own) {
            g_hash_table_insert(by_stratum, key, own = arena_array(&arena, sizeof(double)));
            g_ptr_array_add(all, own);
        }
        g_array_append_val(own, values[i]);
    }
    double margin = 0;
    FOR_POINTERS (const GArray, own, all) {
        const double *first = &g_array_index(own, double, 0);
        double most = own->len < SAMPLE_LEAST ? NAN : own->len * lognormal_upper_end(first, own->len);
        margin = hypot(margin, fmax(most - sum_of(first, own->len), 0) / (double)count);
    }
    return margin;
}

Interval mean_interval(const double *values, const unsigned *strata, size_t count)
{
    if (count < SAMPLE_LEAST)
        return NO_INTERVAL;
    Moments moments = moments_of(values, count, false);
    double t = t_quantile(count - 1), error = sqrt(moments.variance / (double)count);
    Interval interval = {moments.mean - error * fmax(t, skewed_quantile(t, moments.skewness, count)),
                         moments.mean - error * fmin(-t, skewed_quantile(-t, moments.skewness, count))};
    if (gsl_stats_min(values, 1, count) >= 0)
        interval.low = fmax(interval.low, 0);
    interval.high = fmax(interval.high, moments.mean + long_tail_margin(values, strata, count));
    return interval;
}

static int by_size(const void *a, const void *b)
{
    double first = fabs(*(const double *)a), second = fabs(*(const double *)b);
    return (first > second) - (first < second);
}

/* Counts the ways to sign the ranks. They are doubled, so that the shared ranks of ties are whole. */
static double exact_p(const int *ranks, size_t count, int smaller_sum)
{
    g_autofree double *ways = g_new0(double, smaller_sum + 1);
    double total = 0;
    ways[0] = 1;
    for (size_t i = 0; i < count; i++)
        for (int sum = smaller_sum; sum >= ranks[i]; sum--)
            ways[sum] += ways[sum - ranks[i]];
    for (int sum = 0; sum <= smaller_sum; sum++)
        total += ways[sum];
    return fmin(1, 2 * ldexp(total, -(int)count));
}

double signed_rank_p(double *differences, size_t count)
{
    size_t used = 0;
    for (size_t i = 0; i < count; i++)
        if (differences[i] != 0)
            differences[used++] = differences[i];
    if (used < SAMPLE_LEAST)
        return NAN;
    qsort(differences, used, sizeof *differences, by_size);
    int ranks[EXACT_PAIRS_MAX] = {0};
    double positive = 0, squares = 0, total = (double)used * (double)(used + 1);
    for (size_t first = 0, end = 0; first < used; first = end) {
        while (end < used && fabs(differences[end]) == fabs(differences[first]))
            end++;
        double rank = (double)(first + end + 1);
        for (size_t i = first; i < end; i++) {
            positive += differences[i] > 0 ? rank : 0;
            squares += rank * rank;
            if (used <= EXACT_PAIRS_MAX)
                ranks[i] = (int)rank;
        }
    }
    if (used <= EXACT_PAIRS_MAX)
        return exact_p(ranks, used, (int)fmin(positive, total - positive));
    return 2 * gsl_cdf_ugaussian_Q(fabs(positive - total / 2) / sqrt(squares / 4));
}

static int by_target(const void *a, const void *b)
{
    return by_size(*(double *const *)a, *(double *const *)b);
}

void holm_correct(double *p, size_t count)
{
    g_autofree double **order = g_new(double *, count + 1);
    size_t tests = 0;
    for (size_t i = 0; i < count; i++)
        if (!isnan(p[i]))
            order[tests++] = &p[i];
    qsort(order, tests, sizeof *order, by_target);
    double highest = 0;
    for (size_t i = 0; i < tests; i++)
        *order[i] = highest = fmax(highest, fmin(1, *order[i] * (double)(tests - i)));
}

/* The wider of the classical interval and that of HC3, which allows for a scatter that changes with x. HC3 rests mostly
 * on the points at the ends, so it gets Satterthwaite's degrees of freedom for their weights. */
Slope fit_slope(const double *xs, const double *ys, size_t count)
{
    double n = (double)count, mean_x = sum_of(xs, count) / n, mean_y = sum_of(ys, count) / n;
    double xx = 0, xy = 0, yy = 0, unexplained = 0, robust = 0, weights = 0, squared_weights = 0;
    for (size_t i = 0; i < count; i++) {
        xx += (xs[i] - mean_x) * (xs[i] - mean_x);
        xy += (xs[i] - mean_x) * (ys[i] - mean_y);
        yy += (ys[i] - mean_y) * (ys[i] - mean_y);
    }
    if (count < 3 || xx <= 0)
        return (Slope){NAN, NO_INTERVAL, NAN};
    double slope = xy / xx;
    for (size_t i = 0; i < count; i++) {
        double dx = xs[i] - mean_x, residual = ys[i] - mean_y - slope * dx, leverage = 1 / n + dx * dx / xx;
        double weight = dx * dx / (1 - leverage);
        weights += weight;
        squared_weights += weight * weight;
        unexplained += residual * residual;
        robust += pow(dx * residual / (1 - leverage) / xx, 2);
    }
    double freedom = fmin(n - 2, round(weights * weights / squared_weights));
    double margin =
        fmax(t_quantile(count - 2) * sqrt(unexplained / (n - 2) / xx), t_quantile((size_t)freedom) * sqrt(robust));
    return (Slope){slope, {slope - margin, slope + margin}, yy > 0 ? 1 - unexplained / yy : NAN};
}
