/* The statistical half of a comparison: time, memory, and other measures that differ between repeats. */
#include <math.h>

#include "analysis/compare_parts.h"
#include "base/translate.h"

/* What the system reports of a process's memory differs by this much from one start to the next. */
#define RESIDENT_BYTES_NOISE (512 * 1024.0)
/* Changes that need no second repeat. A benchmark's one time is already the mean of many iterations. */
#define OBVIOUS_IN_MEMORY 1.5
#define OBVIOUS_IN_BENCHMARK 2.0
#define WAITING_RATIO 1.5      /* of a benchmark's time by the clock to its processor time */
#define WAITING_RATIO_APART 20 /* where one side alone may have met a busy machine */

/* Times are compared only between runs that did the same job. */
static bool did_same_work(const RunPair *pair)
{
    const Run *base = pair->runs[SIDE_BASE], *next = pair->runs[SIDE_NEW];
    return base->status == next->status &&
           (run_finished(base) || (base->status == SL_NODE_LIMIT && base->expanded == next->expanded));
}

/* Of those pairs, it keeps the ones that were measured just as the newest was, and returns that if there is one. */
static RunPair keep_like_newest(GArray *pairs)
{
    RunPair newest = {0};
    FOR_ITEMS (RunPair, pair, pairs)
        if (did_same_work(pair) &&
            (!newest.runs[SIDE_NEW] || pair->runs[SIDE_NEW]->started_at > newest.runs[SIDE_NEW]->started_at))
            newest = *pair;
    if (!newest.runs[SIDE_NEW])
        return newest;
    guint kept = 0;
    FOR_ITEMS (RunPair, pair, pairs) {
        bool alike = did_same_work(pair);
        for (Side side = SIDE_BASE; alike && side <= SIDE_NEW; side++) {
            const Conditions *own = pair->runs[side]->conditions, *wanted = newest.runs[side]->conditions;
            alike = own == wanted || (!conditions_differ(own, wanted) && own->options == wanted->options);
        }
        if (alike)
            g_array_index(pairs, RunPair, kept++) = *pair;
    }
    g_array_set_size(pairs, kept);
    return newest;
}

static double shorter_batch_seconds(const GArray *pairs)
{
    double totals[2] = {0, 0};
    FOR_ITEMS (RunPair, pair, pairs)
        for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
            totals[side] += fmax(pair->runs[side]->seconds * pair->runs[side]->iterations, 0);
    return fmin(totals[SIDE_BASE], totals[SIDE_NEW]);
}

/* Google Benchmark goes by processor time unless the name says otherwise, which would hide a benchmark that waits. */
static bool benchmark_needs_clock(const char *name, const GArray *pairs, bool interleaved)
{
    double ratio = interleaved ? WAITING_RATIO : WAITING_RATIO_APART;
    bool waits[2] = {true, true};
    FOR_ITEMS (RunPair, pair, pairs)
        for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
            waits[side] &= pair->runs[side]->seconds > ratio * pair->runs[side]->cpu_seconds;
    return is_timed_by_clock(name) || waits[SIDE_BASE] != waits[SIDE_NEW];
}

/* The samples of the instance that starts at `first`. */
static size_t instance_samples(const SamplePair *first, const SamplePair *end)
{
    size_t count = 1;
    while (first + count < end && first[count].instance == first->instance)
        count++;
    return count;
}

/* `value` gets the typical value of each side. */
static Ratio judge(const MeasureComparison *measure, GateScope scope, const SamplePair *items, size_t count,
                   RatioRules rules, double value[2])
{
    bool judged = measure->gated && !isnan(measure->rule.threshold[scope]), flipped = measure->rule.higher_is_better;
    g_autofree SamplePair *costs = g_memdup2(items, count * sizeof *items);
    double logs = 0;
    for (size_t i = 0; i < count; i++) {
        logs += log(items[i].value[SIDE_BASE]);
        for (Side side = SIDE_BASE; flipped && side <= SIDE_NEW; side++)
            costs[i].value[side] = 1 / items[i].value[side];
    }
    rules.threshold = judged ? measure->rule.threshold[scope] : DEFAULT_THRESHOLD;
    Ratio ratio = ratio_judge(costs, count, rules), of_costs = ratio;
    if (flipped) {
        ratio.estimate = 1 / of_costs.estimate;
        ratio.low = 1 / of_costs.high;
        ratio.high = 1 / of_costs.low;
    }
    value[SIDE_BASE] = exp(logs / (double)count);
    value[SIDE_NEW] = value[SIDE_BASE] * ratio.estimate;
    bool resident_noise = g_str_equal(measure->name, "peak_bytes") && rules.sampling != SAMPLED_EXACTLY &&
                          value[SIDE_BASE] > RESIDENT_BYTES_NOISE &&
                          fabs(value[SIDE_NEW] - value[SIDE_BASE]) < RESIDENT_BYTES_NOISE;
    if (!judged || resident_noise) {
        ratio.verdict = VERDICT_UNCHANGED;
        ratio.repeats_needed = 0;
    }
    return ratio;
}

/* The first repeats of all instances are summed, then the second ones, and so on. */
static Ratio judge_total(MeasureComparison *measure, const SamplePair *first, const SamplePair *end, RatioRules rules)
{
    size_t repeats = (size_t)(end - first);
    g_autofree SamplePair *sums = g_new0(SamplePair, repeats);
    for (size_t count; first < end; first += count) {
        count = instance_samples(first, end);
        repeats = MIN(repeats, count);
        for (size_t i = 0; i < count; i++)
            for (Side side = SIDE_BASE; side <= SIDE_NEW; side++) {
                sums[i].value[side] += first[i].value[side];
                sums[i].at[side] = first[i].at[side];
            }
    }
    return judge(measure, GATE_TOTAL, sums, repeats, rules, (double[2]){0});
}

/* `pair` is the first of those that the samples came from. */
static void judge_each(ConfigComparison *config, MeasureComparison *measure, const SamplePair *first,
                       const SamplePair *end, const RunPair *pair, RatioRules rules)
{
    rules.family *= config->instances;
    for (size_t count; first < end; first += count) {
        count = instance_samples(first, end);
        while (pair->instance != first->instance)
            pair++;
        Change change = {.measure = measure->name, .runs = {pair->runs[SIDE_BASE], pair->runs[SIDE_NEW]}};
        Ratio ratio = judge(measure, GATE_EACH, first, count, rules, change.value);
        measure->ratio.repeats_needed = MAX(measure->ratio.repeats_needed, ratio.repeats_needed);
        if ((change.verdict = ratio.verdict) != VERDICT_UNCHANGED)
            g_array_append_val(config->changes, change);
    }
}

/* 0 has no logarithm. It comes from a coarse clock, so it stands for half of the least that the clock did show. */
static void replace_zeros(SamplePair *samples, size_t count)
{
    double least = 1;
    for (size_t i = 0; i < 2 * count; i++)
        if (samples[i / 2].value[i % 2] > 0)
            least = fmin(least, samples[i / 2].value[i % 2]);
    for (size_t i = 0; i < 2 * count; i++)
        samples[i / 2].value[i % 2] = fmax(samples[i / 2].value[i % 2], least / 2);
}

static void compare_measure(ConfigComparison *config, MeasureComparison *measure, const GArray *pairs, RatioRules rules,
                            const char *incomparable)
{
    g_autofree SamplePair *samples = g_new(SamplePair, pairs->len);
    size_t count = 0;
    FOR_ITEMS (RunPair, pair, pairs) {
        const Run *base = pair->runs[SIDE_BASE], *next = pair->runs[SIDE_NEW];
        double before = run_number(base, measure->column), after = run_number(next, measure->column);
        if (!isnan(before) && !isnan(after))
            samples[count++] = (SamplePair){pair->instance, {base->started_at, next->started_at}, {before, after}};
    }
    if (count == 0 || (measure->note = incomparable))
        return;
    replace_zeros(samples, count);
    measure->compared = true;
    measure->ratio = judge(measure, GATE_MEAN, samples, count, rules, measure->value);
    if (measure->gated && !isnan(measure->rule.threshold[GATE_TOTAL])) {
        Ratio total = judge_total(measure, samples, samples + count, rules);
        measure->ratio = total.verdict >= measure->ratio.verdict ? total : measure->ratio;
    }
    if (measure->gated && !isnan(measure->rule.threshold[GATE_EACH]))
        judge_each(config, measure, samples, samples + count, &g_array_index(pairs, RunPair, 0), rules);
}

/* Rules out, for separate batches, a change that the machine may have made. */
static void doubt_time(MeasureComparison *time, bool same_program)
{
    Ratio *ratio = &time->ratio;
    double limit = 1 + fmax(time->rule.threshold[GATE_MEAN], time->rule.threshold[GATE_TOTAL]);
    if (!time->compared || !time->gated || !(ratio->low > limit || ratio->high < 1 / limit))
        return;
    if (same_program) {
        ratio->verdict = VERDICT_INCONCLUSIVE;
        ratio->repeats_needed = MAX(ratio->repeats_needed, REPEATS_FIRST);
        time->note = _("both sides ran the very same program, so it is the machine that changed");
    } else if (ratio->verdict == VERDICT_INCONCLUSIVE) {
        time->note = _("a machine's speed can shift as much between two batches of this length");
    }
}

void compare_noisy_measures(ConfigComparison *config, GArray *pairs, int family)
{
    RunPair newest = keep_like_newest(pairs);
    if (!newest.runs[SIDE_NEW])
        return;
    const Conditions *base = newest.runs[SIDE_BASE]->conditions, *next = newest.runs[SIDE_NEW]->conditions;
    bool engine_only = base->engine_only && next->engine_only, benchmark = is_benchmark(next);
    /* Such a search never waits, so its processor time is its time on a free machine. */
    bool one_thread = !base->threaded && !next->threaded, plain = engine_only && one_thread;
    bool exact_bytes = benchmark || (base->in_engine && next->in_engine && one_thread);
    bool by_processor = plain || (benchmark && !benchmark_needs_clock(next->config, pairs, config->interleaved));
    /* In one batch the machine is the same, and a change of flags is the commit's own doing. */
    const char *incomparable = config->interleaved ? NULL : conditions_differ(base, next);
    Sampling sampling = config->interleaved ? SAMPLED_TOGETHER : SAMPLED_APART;
    const RatioRules of_time = {.sampling = sampling,
                                .family = family,
                                .watched = shorter_batch_seconds(pairs),
                                .obvious = benchmark && !engine_only ? OBVIOUS_IN_BENCHMARK : 0};
    const RatioRules of_memory = {.sampling = exact_bytes ? SAMPLED_EXACTLY : sampling,
                                  .family = family,
                                  .watched = INFINITY,
                                  .obvious = OBVIOUS_IN_MEMORY};
    FOR_MEASURES (measure, config) {
        if (g_str_equal(measure->name, "seconds") && by_processor)
            measure->column = g_intern_string("cpu_seconds");
        if (g_str_equal(measure->name, "peak_bytes")) {
            compare_measure(config, measure, pairs, of_memory,
                            of_memory.sampling == SAMPLED_EXACTLY ? NULL : incomparable);
        } else if (measure_is_noisy(measure->name)) {
            compare_measure(config, measure, pairs, of_time, incomparable);
            if (!config->interleaved)
                doubt_time(measure,
                           engine_only && base->build == next->build &&
                               newest.runs[SIDE_BASE]->implementation == newest.runs[SIDE_NEW]->implementation);
        }
    }
}
