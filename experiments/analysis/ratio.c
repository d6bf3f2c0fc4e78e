/* All the arithmetic is on logarithms. */
#include "analysis/ratio.h"

#include <glib.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>
#include <stdlib.h>

#include "base/translate.h"

const char *const verdict_names[] = {NC_("verdict", "unchanged"), NC_("verdict", "inconclusive"),
                                     NC_("verdict", "improved"),  NC_("verdict", "accepted"),
                                     NC_("verdict", "failed"),    NC_("verdict", "regressed")};

enum { BLOCKS = 12 };
#define OUTLIER_DEVIATIONS 2.0
#define SHIFT_MOST 0.3    /* between two batches that are too short to show any drift */
#define SHIFT_SECONDS 1.0 /* beyond which it shrinks with the root of their length */

typedef struct Point {
    int instance;
    double at, value;
    double weight; /* in the mean, where every instance counts the same */
} Point;

typedef struct Series {
    Point *points;
    size_t count, instances;
} Series;

typedef struct Spread {
    double mean;
    /* The variance of the mean: were the points independent; were the blocks; and were a block's noise the whole
     * series' noise. */
    double independent, by_blocks, shared;
} Spread;

static size_t instance_end(const Series *series, size_t first)
{
    size_t end = first;
    while (end < series->count && series->points[end].instance == series->points[first].instance)
        end++;
    return end;
}

/* Of base_sign * log(base) + new_sign * log(new). */
static Series series_of(const SamplePair *pairs, size_t count, int base_sign, int new_sign)
{
    Series series = {.points = g_new(Point, count), .count = count};
    for (size_t i = 0; i < count; i++) {
        const SamplePair *pair = &pairs[i];
        series.points[i] =
            (Point){.instance = pair->instance,
                    .at = pair->at[new_sign ? SIDE_NEW : SIDE_BASE],
                    .value = base_sign * log(pair->value[SIDE_BASE]) + new_sign * log(pair->value[SIDE_NEW])};
        series.instances += i == 0 || pair->instance != pair[-1].instance;
    }
    return series;
}

/* Huber's pseudo-values: a repeat far from its instance's median is clipped, and the rest are spread out to keep the
 * variance of the mean right. Whole instances are never clipped, so a slowdown of a few of them still counts. */
static void clip_outliers(const Series *series)
{
    g_autofree double *centres = g_new0(double, series->count);
    g_autofree double *scratch = g_new(double, series->count);
    g_autofree double *distances = g_new(double, series->count);
    size_t known = 0, inside = 0, judged = 0;
    for (size_t first = 0, end; first < series->count; first = end) {
        end = instance_end(series, first);
        size_t repeats = end - first;
        for (size_t i = first; i < end; i++)
            scratch[i - first] = series->points[i].value;
        double median = repeats < 3 ? NAN : gsl_stats_median(scratch, 1, repeats);
        bool median_is_ahead = repeats % 2 == 1; /* its own distance says nothing of the noise */
        for (size_t i = first; i < end; i++) {
            centres[i] = median;
            if (median_is_ahead && series->points[i].value == median)
                median_is_ahead = false;
            else if (!isnan(median))
                distances[known++] = fabs(series->points[i].value - median);
        }
    }
    if (known == 0)
        return;
    double reach = OUTLIER_DEVIATIONS * MEDIAN_TO_DEVIATION * gsl_stats_median(distances, 1, known);
    for (size_t i = 0; i < series->count; i++) {
        judged += !isnan(centres[i]);
        inside += fabs(series->points[i].value - centres[i]) <= reach;
    }
    for (size_t i = 0; i < series->count; i++) {
        double *value = &series->points[i].value;
        if (!isnan(centres[i]))
            *value = centres[i] + CLAMP(*value - centres[i], -reach, reach) * (double)judged / (double)inside;
    }
}

/* Returns the mean, and leaves in each point what differs from its instance's mean, or with no repeats from all. */
static double take_mean(const Series *series)
{
    bool repeated = series->count > series->instances;
    double mean = 0;
    for (size_t first = 0, end; first < series->count; first = end) {
        end = instance_end(series, first);
        double repeats = (double)(end - first), own = 0;
        for (size_t i = first; i < end; i++)
            own += series->points[i].value / repeats;
        for (size_t i = first; i < end; i++) {
            series->points[i].value -= repeated ? own : 0;
            series->points[i].weight = 1 / (repeats * (double)series->instances);
        }
        mean += own / (double)series->instances;
    }
    for (size_t i = 0; i < series->count && !repeated; i++)
        series->points[i].value -= mean;
    return mean;
}

static int by_time(const void *a, const void *b)
{
    const Point *p = a, *q = b;
    return p->at != q->at ? (p->at > q->at) - (p->at < q->at) : p->instance - q->instance;
}

/* The variance of the mean, if the series is cut into so many blocks that are independent. */
static double variance_by(const Series *series, size_t blocks)
{
    double squares = 0;
    for (size_t block = 0, i = 0; block < blocks; block++) {
        double sum = 0;
        for (; i < series->count * (block + 1) / blocks; i++)
            sum += series->points[i].weight * series->points[i].value;
        squares += sum * sum;
    }
    /* Each mean that was taken out had its points in this many blocks. */
    double parts = (double)blocks;
    if (series->count > series->instances)
        parts = fmin(parts, (double)series->count / (double)series->instances);
    return squares * parts / (parts - 1);
}

/* Frees the series. */
static Spread spread_of(Series series, size_t shortest_block)
{
    g_autofree Point *points = series.points;
    clip_outliers(&series);
    Spread spread = {.mean = take_mean(&series)};
    if (series.count < 2)
        return spread;
    qsort(points, series.count, sizeof *points, by_time);
    size_t blocks = CLAMP(series.count / shortest_block, 2, BLOCKS);
    spread.independent = variance_by(&series, series.count);
    spread.by_blocks = fmax(spread.independent, variance_by(&series, blocks));
    spread.shared = spread.independent;
    if (blocks < series.count)
        spread.shared += (spread.by_blocks - spread.independent) / (1 / (double)blocks - 1 / (double)series.count);
    return spread;
}

/* Drift that runs through both batches cancels in their differences, so each is looked at alone where it can be. */
static Spread spread_apart(const SamplePair *pairs, size_t count, bool repeated)
{
    if (!repeated)
        return spread_of(series_of(pairs, count, -1, 1), 3);
    Spread base = spread_of(series_of(pairs, count, 1, 0), 3), next = spread_of(series_of(pairs, count, 0, 1), 3);
    return (Spread){next.mean - base.mean, base.independent + next.independent, base.by_blocks + next.by_blocks,
                    base.shared + next.shared};
}

static Verdict verdict_of(double mean, double half_width, double threshold, double margin)
{
    if (mean - half_width > threshold + margin)
        return VERDICT_REGRESSED;
    if (mean + half_width < -threshold - margin)
        return VERDICT_IMPROVED;
    return mean + half_width <= threshold && mean >= -threshold ? VERDICT_UNCHANGED : VERDICT_INCONCLUSIVE;
}

/* For the interval to clear the threshold, if the estimate stays where it is. */
static int repeats_to_settle(Spread spread, double threshold, double tail, int repeats)
{
    double room = spread.mean < -threshold ? -threshold - spread.mean : fabs(threshold - spread.mean);
    double needed = repeats * spread.by_blocks * pow(gsl_cdf_tdist_Qinv(tail, BLOCKS - 1) / room, 2);
    return (int)fmin(fmax(ceil(needed), MAX(repeats + 1, REPEATS_FIRST)), REPEATS_NAMED_MOST);
}

Ratio ratio_judge(const SamplePair *pairs, size_t count, RatioRules rules)
{
    size_t instances = 1;
    for (size_t i = 1; i < count; i++)
        instances += pairs[i].instance != pairs[i - 1].instance;
    bool repeated = count > instances, apart = rules.sampling == SAMPLED_APART;
    Spread spread = apart ? spread_apart(pairs, count, repeated) : spread_of(series_of(pairs, count, -1, 1), 1);

    double freedom = fmin((double)(count - (repeated ? instances : 1)), BLOCKS - 1);
    double tail = ERROR_RATE / 2 / MAX(rules.family, 1), half_width = INFINITY;
    if (rules.sampling == SAMPLED_EXACTLY)
        half_width = 0;
    else if (freedom > 0)
        half_width = gsl_cdf_tdist_Qinv(tail, freedom) * sqrt(apart ? spread.shared : spread.by_blocks);

    double threshold = log1p(rules.threshold) + 1e-12; /* rounding must not pass for a change when it is 0 */
    Ratio ratio = {.estimate = exp(spread.mean),
                   .low = exp(spread.mean - half_width),
                   .high = exp(spread.mean + half_width),
                   .margin = apart ? SHIFT_MOST / sqrt(1 + rules.watched / SHIFT_SECONDS) : 0,
                   .repeats = (int)lround((double)count / (double)instances)};
    ratio.verdict = verdict_of(spread.mean, half_width, threshold, log1p(ratio.margin));
    if (isinf(half_width) && rules.obvious > 0 && fabs(spread.mean) >= fmax(log(rules.obvious), threshold) - 1e-9)
        ratio.verdict = spread.mean > 0 ? VERDICT_REGRESSED : VERDICT_IMPROVED;
    if (ratio.verdict == VERDICT_INCONCLUSIVE)
        ratio.repeats_needed = repeats_to_settle(spread, threshold, tail, ratio.repeats);
    return ratio;
}
