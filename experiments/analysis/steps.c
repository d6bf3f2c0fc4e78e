/* Binary segmentation, on logarithms. */
#include "analysis/steps.h"

#include <glib.h>
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

enum { HOLDS_FOR = 3 }; /* levels on each side of a step */

typedef struct Segmentation {
    const double *logs;
    bool *cuts;
    double threshold;
    double reach; /* the half-width of a single level's interval */
} Segmentation;

static double median_of(const double *values, int from, int to)
{
    g_autofree double *copy = g_memdup2(values + from, (size_t)(to - from) * sizeof *values);
    return gsl_stats_median(copy, 1, (size_t)(to - from));
}

static double distance_from_median(const double *values, int from, int to)
{
    double median = median_of(values, from, to), sum = 0;
    for (int i = from; i < to; i++)
        sum += fabs(values[i] - median);
    return sum;
}

static Ratio ratio_at(const Segmentation *segments, int from, int cut, int to)
{
    double mean = median_of(segments->logs, cut, to) - median_of(segments->logs, from, cut);
    /* A median varies by pi / 2 times as much as a mean. */
    double half_width = segments->reach * sqrt(G_PI_2 * (1.0 / (cut - from) + 1.0 / (to - cut)));
    Ratio ratio = {.estimate = exp(mean), .low = exp(mean - half_width), .high = exp(mean + half_width)};
    if (fabs(mean) - half_width > segments->threshold)
        ratio.verdict = mean > 0 ? VERDICT_REGRESSED : VERDICT_IMPROVED;
    return ratio;
}

static void cut_between(const Segmentation *segments, int from, int to)
{
    int best = 0;
    double least = INFINITY;
    for (int cut = from + 1; cut < to; cut++) {
        double distance =
            distance_from_median(segments->logs, from, cut) + distance_from_median(segments->logs, cut, to);
        if (distance < least) {
            least = distance;
            best = cut;
        }
    }
    if (best - from < HOLDS_FOR || to - best < HOLDS_FOR || !is_change(ratio_at(segments, from, best, to).verdict))
        return;
    segments->cuts[best] = true;
    cut_between(segments, from, best);
    cut_between(segments, best, to);
}

void steps_find(const double *levels, int count, RatioRules rules, Ratio *steps)
{
    if (count < 2 * HOLDS_FOR)
        return;
    g_autofree double *logs = g_new(double, count), *jumps = g_new(double, count);
    g_autofree bool *cuts = g_new0(bool, count + 1);
    for (int i = 0; i < count; i++) {
        logs[i] = log(levels[i]);
        jumps[i] = i > 0 ? fabs(logs[i] - logs[i - 1]) : 0;
    }
    /* Few of the jumps between neighbours are steps, so their median is noise. It is worth about half as many values.
     */
    double deviation = median_of(jumps, 1, count) * MEDIAN_TO_DEVIATION / G_SQRT2;
    double tail = ERROR_RATE / 2 / MAX(rules.family, 1) / (count - 2 * HOLDS_FOR + 1);
    Segmentation segments = {logs, cuts, log1p(rules.threshold), deviation * gsl_cdf_tdist_Qinv(tail, count / 2.0)};
    cut_between(&segments, 0, count);
    cuts[count] = true;
    for (int from = 0, cut = 0, to = 1; to <= count; to++) {
        if (!cuts[to])
            continue;
        Ratio ratio = cut > 0 ? ratio_at(&segments, from, cut, to) : (Ratio){0};
        if (is_change(ratio.verdict))
            steps[cut] = ratio;
        from = cut;
        cut = to;
    }
}
