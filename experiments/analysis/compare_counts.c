/* The exact half of a comparison: statuses, costs and counts. */
#include <math.h>

#include "analysis/compare_parts.h"
#include "base/instructions.h"
#include "base/translate.h"
#include "solvers/outside/protocol.h"
#include "solvers/user_code.h"

/* A timeout is put down to the code when the other side needed under this share of the limit. */
#define CLEAR_OF_LIMIT 0.5
#define CLEAR_OF_LIMIT_ELSEWHERE 0.1 /* when the times are not comparable */
#define CLEAR_OF_SPREAD 10           /* a figure that varies between repeats must change by so many times as much */
#define COST_PRECISION 1e-9          /* an outside solver may add up its floating-point costs in another order */
/* The state of the allocator alone has moved a search's count of instructions by 700. */
#define INSTRUCTION_NOISE 2000

/* The values that the repeats of a run gave. */
typedef struct Range {
    double min, max;
    int samples;
    const char *counter; /* of instructions */
} Range;

static bool run_answered(const Run *run)
{
    return run->status == SL_SOLVED || run->status == SL_UNSOLVABLE;
}

bool run_finished(const Run *run)
{
    return run_answered(run) || (run->status == SL_NOT_FOUND && !is_benchmark(run->conditions));
}

static const char *differing(const char *format, const char *base, const char *next)
{
    g_autofree char *text = base == next ? NULL : g_strdup_printf(format, base ? base : "", next ? next : "");
    return g_intern_string(text);
}

const char *builds_differ(const Conditions *base, const Conditions *next)
{
    const char *cpus = differing(_("the machines differ: \"%s\" and \"%s\""), base->cpu, next->cpu);
    const char *compilers = differing(_("the compilers differ: \"%s\" and \"%s\""), base->compiler, next->compiler);
    const char *flags = differing(_("the build flags differ: \"%s\" and \"%s\""), base->flags, next->flags);
    return cpus ? cpus : compilers ? compilers : flags;
}

/* The names of hosts stay out of it, as it is published. */
const char *conditions_differ(const Conditions *base, const Conditions *next)
{
    const char *builds = builds_differ(base, next);
    if (builds || base->machine != next->machine)
        return builds ? builds : _("the machines differ");
    g_autofree char *jobs = base->jobs == next->jobs
                                ? NULL
                                : g_strdup_printf(_("the jobs differ: -j %d and -j %d"), base->jobs, next->jobs);
    return g_intern_string(jobs);
}

/* The best answer of either side bounds the optimum, so a promise can be checked even where that is unknown.
 * But a user's domain may have other costs in each commit. */
static void check_promises(const InstancePair *pair)
{
    const Run *base = pair->rows[SIDE_BASE].first, *next = pair->rows[SIDE_NEW].first;
    if (base->conditions->domain && names_user_file(base->conditions->domain))
        return;
    double low = fmax(base->optimum[0], next->optimum[0]), high = fmin(base->optimum[1], next->optimum[1]);
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        FOR_ROWS (run, pair->rows[side]) {
            bool too_high = run->cost > run->bound * high && !costs_agree(run->cost, run->bound * high);
            bool too_low = run->checked < 1 && run->cost < low && !costs_agree(run->cost, low);
            if (run->status != SL_SOLVED || run->conditions->game || !(too_high || too_low))
                continue;
            run->status = SL_INVALID;
            g_free(run->message);
            run->message = too_low ? g_strdup_printf(_("its cost %g is below the optimum, %g"), run->cost, low)
                           : run->bound == 1
                               ? g_strdup_printf(_("its cost %g is not optimal, as %g is possible"), run->cost, high)
                               : g_strdup_printf(_("its cost %g breaks its bound of %g, as %g is possible"), run->cost,
                                                 run->bound, high);
        }
}

/* The run that stands for a side's repeats: a failure if there is one, or else one that finished if there is one. */
static const Run *typical_run(const InstancePair *pair, Side side)
{
    const Run *chosen = NULL;
    FOR_ROWS (run, pair->rows[side])
        if (run->conditions->config_id == pair->config_ids[side] &&
            (!chosen || (!run_failed(chosen) && (run_failed(run) || (run_finished(run) && !run_answered(chosen))))))
            chosen = run;
    g_assert(chosen);
    return chosen;
}

/* Over the repeats that ended as that run did. Of instructions, it keeps to those of one counter. */
static Range range_of(Rows rows, const Run *like, const char *measure)
{
    Range range = {NAN, NAN, 0, NULL};
    bool counted = g_str_equal(measure, INSTRUCTIONS);
    FOR_ROWS (run, rows) {
        bool alike = run->conditions->config_id == like->conditions->config_id && run->status == like->status;
        double value = alike ? run_number(run, measure) : NAN;
        const char *counter = counted ? run->instruction_counter : NULL;
        if (!isnan(value) && (range.samples == 0 || counter == range.counter))
            range = (Range){fmin(range.min, value), fmax(range.max, value), range.samples + 1, counter};
    }
    return range;
}

/* Why it may be no fault of the code that `stopped` did not finish, given what the other side needed; or NULL. */
static const char *excuse_for(const Run *stopped, const Run *other, Rows other_rows)
{
    const Conditions *limits = stopped->conditions, *other_limits = other->conditions;
    if (is_benchmark(limits) && stopped->status == BENCHMARK_SKIPPED)
        return stopped->message ? stopped->message : "";
    if (stopped->status == SL_TIMEOUT) {
        double clear = conditions_differ(limits, other_limits) ? CLEAR_OF_LIMIT_ELSEWHERE : CLEAR_OF_LIMIT;
        return range_of(other_rows, other, "seconds").min < clear * limits->time_limit
                   ? NULL
                   : _("it was close to the time limit");
    }
    if (stopped->status == SL_OUT_OF_MEMORY && limits->memory_limit < other_limits->memory_limit)
        return run_value(other, MEASURE_PEAK_BYTES) < CLEAR_OF_LIMIT * limits->memory_limit
                   ? NULL
                   : _("the memory limits differ");
    if (stopped->status == SL_NODE_LIMIT && !(range_of(other_rows, other, "expanded").max <= limits->node_limit))
        return _("the node limits differ");
    return NULL;
}

static int status_rank(const Run *run)
{
    return run->status == SL_SOLVED ? 3 : run->status == SL_UNSOLVABLE ? 2 : !run_failed(run);
}

static void compare_statuses(ConfigComparison *config, const InstancePair *pair, const Run *const runs[2])
{
    int base = status_rank(runs[SIDE_BASE]), next = status_rank(runs[SIDE_NEW]);
    if (base == next) {
        config->stopped++;
        config->failure = !config->failure && next == 0 ? runs[SIDE_NEW] : config->failure;
        return;
    }
    Side worse = next < base ? SIDE_NEW : SIDE_BASE;
    const char *excuse = excuse_for(runs[worse], runs[!worse], pair->rows[!worse]);
    Change change = {.verdict = excuse              ? VERDICT_INCONCLUSIVE
                                : worse == SIDE_NEW ? VERDICT_REGRESSED
                                                    : VERDICT_IMPROVED,
                     .measure = g_intern_string(STATUS),
                     .runs = {runs[SIDE_BASE], runs[SIDE_NEW]},
                     .why = excuse || !run_failed(runs[worse]) ? excuse : runs[worse]->message};
    g_array_append_val(config->changes, change);
}

static bool within(double base, double next, double threshold, double noise)
{
    return fabs(next - base) <= fmax(threshold * fmin(fabs(base), fabs(next)), noise);
}

/* Adds a change if the ranges differ by more than the rule allows. `runs` is NULL for the totals. */
static void judge(ConfigComparison *config, const MeasureComparison *measure, const Run *const *runs,
                  const Range ranges[2])
{
    Range base = ranges[SIDE_BASE], next = ranges[SIDE_NEW];
    bool is_cost = g_str_equal(measure->name, "cost");
    double threshold = measure->rule.threshold[runs ? GATE_EACH : GATE_TOTAL] + (is_cost ? COST_PRECISION : 1e-15);
    bool is_noisy = g_str_equal(measure->name, INSTRUCTIONS) && !is_benchmark(config->conditions[SIDE_NEW]);
    double noise = is_noisy ? INSTRUCTION_NOISE * (runs ? 1.0 : config->instances - config->stopped) : 0;
    bool same_min = within(base.min, next.min, threshold, noise);
    if (!measure->gated || isnan(threshold) || (same_min && within(base.max, next.max, threshold, noise)))
        return;
    /* A game's value is right or wrong, so any change is for the worse. */
    bool worse =
        (next.min > base.min) != measure->rule.higher_is_better || (is_cost && config->conditions[SIDE_NEW]->game);
    Change change = {.verdict = worse ? VERDICT_REGRESSED : VERDICT_IMPROVED,
                     .measure = measure->name,
                     .runs = {runs ? runs[SIDE_BASE] : NULL, runs ? runs[SIDE_NEW] : NULL},
                     .value = {same_min ? base.max : base.min, same_min ? next.max : next.min}};
    double spread = base.max - base.min + next.max - next.min;
    if (fmax(next.min - base.max, base.min - next.max) < CLEAR_OF_SPREAD * spread) {
        change.verdict = VERDICT_INCONCLUSIVE;
        change.why = _("it varies between repeats");
    }
    g_array_append_val(config->changes, change);
}

static const char *instructions_differ(const Run *const runs[2], const Range ranges[2])
{
    const Conditions *base = runs[SIDE_BASE]->conditions, *next = runs[SIDE_NEW]->conditions;
    const char *counters =
        differing(_("the counters differ: %s and %s"), ranges[SIDE_BASE].counter, ranges[SIDE_NEW].counter);
    return counters || base->batch == next->batch || (base->files && next->files && base->cpu == next->cpu)
               ? counters
               : builds_differ(base, next);
}

/* Compares it on one instance, and adds that to the totals. */
static void compare_count(ConfigComparison *config, MeasureComparison *measure, const InstancePair *pair,
                          const Run *const runs[2])
{
    const Range ranges[2] = {range_of(pair->rows[SIDE_BASE], runs[SIDE_BASE], measure->name),
                             range_of(pair->rows[SIDE_NEW], runs[SIDE_NEW], measure->name)};
    int samples = MIN(ranges[SIDE_BASE].samples, ranges[SIDE_NEW].samples);
    bool counted = g_str_equal(measure->name, INSTRUCTIONS);
    const char *doubt = samples > 0 && counted ? instructions_differ(runs, ranges) : NULL;
    if (ranges[SIDE_BASE].samples > 0 && samples == 0)
        doubt = _("it is no longer given");
    else if (samples == 0 && measure->gated && (counted || (config->chosen_gate && ranges[SIDE_NEW].samples > 0)))
        doubt = _("a side has no count");
    measure->note = doubt ? doubt : measure->note;
    measure->samples = MIN(measure->samples, samples);
    if (samples == 0 || doubt)
        return;
    judge(config, measure, runs, ranges);
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++) {
        measure->value[side] = (measure->compared ? measure->value[side] : 0) + ranges[side].min;
        measure->most[side] += ranges[side].max;
    }
    measure->compared = true;
}

void compare_counts(ConfigComparison *config, const GArray *instances)
{
    bool wrong[2] = {false, false};
    FOR_ITEMS (InstancePair, pair, instances) {
        check_promises(pair);
        const Run *const runs[2] = {typical_run(pair, SIDE_BASE), typical_run(pair, SIDE_NEW)};
        const Run *base = runs[SIDE_BASE], *next = runs[SIDE_NEW];
        bool at_one_limit =
            base->status == SL_NODE_LIMIT && base->conditions->node_limit == next->conditions->node_limit;
        wrong[SIDE_BASE] |= base->status == SL_INVALID && next->status == SL_SOLVED;
        wrong[SIDE_NEW] |= run_failed(next);
        if (base->status != next->status || !(run_finished(base) || at_one_limit)) {
            compare_statuses(config, pair, runs);
            continue;
        }
        /* At a limit the sides have come to different places, and the one further on may well have generated more. */
        FOR_MEASURES (measure, config)
            if (!measure_is_noisy(measure->name) && !(at_one_limit && g_str_equal(measure->name, "generated")))
                compare_count(config, measure, pair, runs);
    }
    FOR_MEASURES (measure, config) {
        const Range totals[2] = {{.min = measure->value[SIDE_BASE], .max = measure->most[SIDE_BASE]},
                                 {.min = measure->value[SIDE_NEW], .max = measure->most[SIDE_NEW]}};
        if (measure->compared)
            judge(config, measure, NULL, totals);
    }
    config->corrected = wrong[SIDE_BASE] && !wrong[SIDE_NEW];
}
