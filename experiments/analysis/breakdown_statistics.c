/* The figures of a breakdown. Each holds one number for each instance. */
#include "analysis/breakdown.h"

typedef struct Sample {
    double *values;
    size_t count;
    size_t problems; /* the first values, which are of different problems */
    GQuark *strata;  /* of those, for the interval of a mean */
} Sample;

/* A sample for each group, all in the blocks that the first one's start. */
static Sample *samples_new(const Breakdown *breakdown)
{
    Sample *samples = g_new0(Sample, breakdown->count + 1);
    samples[0].values = g_new(double, breakdown->study->instances + 1);
    samples[0].strata = g_new(GQuark, breakdown->study->instances + 1);
    for (int g = 0; g < breakdown->count; g++) {
        samples[g + 1].values = samples[g].values + breakdown->groups[g].instances;
        samples[g + 1].strata = samples[g].strata + breakdown->groups[g].instances;
    }
    return samples;
}

static void samples_free(Sample *samples)
{
    g_free(samples[0].values);
    g_free(samples[0].strata);
    g_free(samples);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sample, samples_free)

// NOLINTBEGIN(clang-analyzer-core.NullDereference): every group has room
static void sample_add(Sample *sample, double value, bool new_problem)
{
    sample->values[sample->count++] = value;
    if (new_problem) {
        sample->values[sample->count - 1] = sample->values[sample->problems];
        sample->values[sample->problems++] = value;
    }
}
// NOLINTEND(clang-analyzer-core.NullDereference)

static Interval exponential_of(Interval logarithms)
{
    return (Interval){exp(logarithms.low), exp(logarithms.high)};
}

static Interval geomean_interval(const double *values, size_t count)
{
    g_autofree double *logs = g_new(double, count + 1);
    for (size_t i = 0; i < count; i++)
        logs[i] = log(values[i]);
    return exponential_of(student_interval(logs, count));
}

static void summarize(Summary *summary, Sample sample, Statistic statistic, bool details)
{
    summary->interval = NO_INTERVAL;
    if (details && summary->basis != BASIS_AT_LEAST && statistic != STATISTIC_MEDIAN)
        summary->interval = statistic == STATISTIC_MEAN ? mean_interval(sample.values, sample.strata, sample.problems)
                                                        : geomean_interval(sample.values, sample.problems);
    summary->count = sample.count;
    summary->value = statistic_of(statistic, sample.values, sample.count);
    double *quartiles[] = {&summary->least, &summary->lower_quartile, &summary->median, &summary->upper_quartile,
                           &summary->most};
    for (int i = 0; details && i <= 4; i++)
        *quartiles[i] = quantile_of(sample.values, sample.count, i / 4.0);
    if (details && statistic == STATISTIC_MEDIAN && sample.problems >= SAMPLE_LEAST)
        summary->interval = (Interval){summary->lower_quartile, summary->upper_quartile};
}

/* One that is not compared still has lower bounds, if it was only stopped on the shared instances that it lacks. */
static void choose_bases(const Breakdown *breakdown, int config, const MeasureInfo *measure, Summary *summaries)
{
    const Study *study = breakdown->study;
    for (size_t i = 0; i < study->instances; i++)
        if (breakdown->flags[i] >> measure->needs & 1 && !study_has(study, i, config, measure->needs)) {
            Basis *basis = &summaries[breakdown->group_of[i]].basis;
            *basis = MAX(*basis, isnan(study_lower_bound(study, i, config, measure)) ? BASIS_OWN : BASIS_AT_LEAST);
        }
}

Summary *breakdown_summaries(const Breakdown *breakdown, int config, const MeasureInfo *measure, Statistic statistic,
                             bool details)
{
    const Study *study = breakdown->study;
    g_autoptr(Sample) samples = samples_new(breakdown);
    Summary *summaries = g_new0(Summary, breakdown->count + 1);
    choose_bases(breakdown, config, measure, summaries);
    for (size_t i = 0; i < study->instances; i++) {
        int group = breakdown->group_of[i];
        if (group < 0)
            continue;
        double value = summaries[group].basis == BASIS_OWN         ? study_final_value(study, i, config, measure)
                       : breakdown->flags[i] >> measure->needs & 1 ? study_value(study, i, config, measure)
                                                                   : NAN;
        if (!isfinite(value))
            continue;
        if (details)
            samples[group].strata[samples[group].problems] =
                g_array_index(study->sets, StudySet, (int)study_fact(study, i, FACT_SET)).stratum;
        sample_add(&samples[group], value, breakdown->flags[i] & FIRST_OF_PROBLEM);
    }
    for (int g = 0; g < breakdown->count; g++) {
        summarize(&summaries[g], samples[g], statistic, details);
        summaries[g].partial = summaries[g].basis != BASIS_OWN && samples[g].count > 0 &&
                               samples[g].count < breakdown->groups[g].shared[measure->needs];
    }
    return summaries;
}

/* So that 2 against 1 and 1 against 2 tie exactly. A pair without a ratio is infinitely far apart. */
static double log_ratio(double value, double base)
{
    double size = value == base ? 0 : value > 0 && base > 0 ? log(fmax(value, base) / fmin(value, base)) : INFINITY;
    return value < base ? -size : size;
}

static void judge_pairs(Paired *paired, Sample sample, bool tested)
{
    size_t finite = 0;
    for (size_t i = 0; i < sample.count; i++) {
        double value = sample.values[i];
        paired->wins += value < 0;
        paired->losses += value > 0;
        if (isfinite(value)) {
            sample.values[i] = sample.values[finite];
            sample.values[finite++] = value;
        }
    }
    paired->pairs = sample.count;
    paired->ties = sample.count - paired->wins - paired->losses;
    paired->without_ratio = sample.count - finite;
    paired->ratio = exp(statistic_of(STATISTIC_MEAN, sample.values, finite));
    paired->interval = exponential_of(student_interval(sample.values, tested ? finite : 0));
    paired->p = tested ? signed_rank_p(sample.values, sample.count) : NAN;
}

Paired *breakdown_pairs(const Breakdown *breakdown, int config, int baseline, const MeasureInfo *measure, bool tested)
{
    const Study *study = breakdown->study;
    g_autoptr(Sample) samples = samples_new(breakdown);
    for (size_t i = 0; i < study->instances; i++) {
        double value = breakdown->flags[i] & FIRST_OF_PROBLEM ? study_final_value(study, i, config, measure) : NAN;
        double base = isnan(value) ? NAN : study_final_value(study, i, baseline, measure);
        if (!isnan(base))
            sample_add(&samples[breakdown->group_of[i]], log_ratio(value, base), true);
    }
    Paired *pairs = g_new0(Paired, breakdown->count + 1);
    for (int g = 0; g < breakdown->count; g++)
        judge_pairs(&pairs[g], samples[g], tested);
    return pairs;
}

/* Where only the easier instances were solved, the growth would look slower than it is. */
static bool solved_in_full(const Outcomes *outcomes)
{
    return outcomes->has[NEEDS_RUN] > 0 &&
           outcomes->of[SL_SOLVED] + outcomes->of[SL_UNSOLVABLE] == outcomes->has[NEEDS_RUN];
}

Growth breakdown_growth(const Breakdown *breakdown, int config, const MeasureInfo *measure)
{
    const Study *study = breakdown->study;
    g_autofree bool *used = g_new0(bool, breakdown->count + 1);
    g_autofree double *xs = g_new(double, study->instances + 1);
    g_autofree double *ys = g_new(double, study->instances + 1);
    Growth growth = {.xs = NO_INTERVAL};
    for (size_t i = 0; breakdown->x_name && i < study->instances; i++) {
        int g = breakdown->group_of[i];
        bool fits = breakdown->flags[i] & FIRST_OF_PROBLEM && solved_in_full(&breakdown->groups[g].outcomes[config]);
        double value = fits ? study_final_value(study, i, config, measure) : NAN;
        if (!(value > 0))
            continue;
        double x = breakdown->by == BY_DEPTH ? study_fact(study, i, FACT_DEPTH) : breakdown->groups[g].x;
        xs[growth.problems] = x;
        ys[growth.problems++] = log(value);
        growth.groups += !used[g];
        growth.xs = (Interval){fmin(growth.xs.low, x), fmax(growth.xs.high, x)};
        used[g] = true;
    }
    Slope slope = fit_slope(xs, ys, growth.groups >= 3 ? growth.problems : 0);
    growth.factor = exp(slope.estimate);
    growth.interval = exponential_of(slope.interval);
    growth.r_squared = slope.r_squared;
    return growth;
}
