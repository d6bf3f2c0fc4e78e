/* Measuring claims. A run that did not finish has a range of possible values, and so the figure has one too. */
#include "analysis/claims.h"

#include "base/each.h"
#include "base/pattern.h"
#include "base/translate.h"

const char *const claim_verdict_names[] = {N_("holds"), N_("does not hold"), N_("undecided"), N_("cannot be compared"),
                                           N_("not measured")};

/* The ends of the ranges on the instances of a claim. */
typedef struct Ends {
    double *lows, *highs;
    size_t count;
} Ends;

static void ends_add(Ends *ends, Interval range)
{
    ends->lows[ends->count] = range.low;
    ends->highs[ends->count++] = range.high;
}

static Interval ends_statistic(Ends *ends, Statistic statistic)
{
    return (Interval){statistic_of(statistic, ends->lows, ends->count),
                      statistic_of(statistic, ends->highs, ends->count)};
}

/* `measure` is NULL for whether an instance was solved. */
static Interval any_value(const Study *study, const MeasureInfo *measure)
{
    if (!measure || measure->id == MEASURE_SUCCESS)
        return (Interval){0, 1};
    bool is_signed = measure->least < 0 || (measure->id == MEASURE_COST && study->plan->game);
    return (Interval){is_signed ? -INFINITY : 0, INFINITY};
}

/* NO_INTERVAL if the run ended by itself without such a value. */
static Interval range_of(const Claim *claim, const Study *study, size_t instance, int config,
                         const MeasureInfo *measure)
{
    int status = study_status(study, instance, config);
    Interval range = any_value(study, measure);
    if (status == NOT_RUN)
        return range;
    if (!measure) {
        double solved =
            claim->quantity == QUANTITY_SHARE ? study_cell(study, instance, config, CELL_SUCCESS) : status == SL_SOLVED;
        return (Interval){solved, solved};
    }
    double value = study_value(study, instance, config, measure);
    if (status == SL_SOLVED || measure->needs == NEEDS_RUN || (measure->id == MEASURE_INITIAL_H && !isnan(value)))
        return (Interval){value, value};
    if (status == SL_UNSOLVABLE || status == SL_NOT_FOUND)
        return NO_INTERVAL;
    range.low = fmax(range.low, study_lower_bound(study, instance, config, measure));
    if (measure->id == MEASURE_COST)
        range.low = fmax(range.low, study_fact(study, instance, FACT_OPTIMUM));
    if ((measure->id == MEASURE_COST || measure->id == MEASURE_EXCESS) && is_stopped(status) && !study->plan->game)
        range.high = fmax(range.low, fmin(range.high, value)); /* its best so far */
    return range;
}

static Interval quotient(Interval above, Interval below)
{
    if (above.low == above.high && below.low == below.high)
        return (Interval){above.low / below.low, above.low / below.low};
    if (isnan(above.low) || isnan(below.low))
        return NO_INTERVAL;
    if (above.low < 0 || below.low < 0)
        return (Interval){-INFINITY, INFINITY};
    return (Interval){above.low > 0 ? above.low / below.high : 0, below.low > 0 ? above.high / below.low : INFINITY};
}

static void add_ranges(Claim *claim, Ends ends[2], Interval of, Interval against)
{
    claim->instances++;
    bool finished = of.low == of.high && against.low == against.high;
    if (claim->paired && finished && (of.low <= 0 || against.low <= 0)) /* as in the paired table */
        of = against = of.low == against.low ? (Interval){1, 1} : NO_INTERVAL;
    if (isnan(of.low) || isnan(against.low))
        return;
    claim->covered++;
    claim->unfinished += !finished;
    ends_add(&ends[0], of);
    ends_add(&ends[1], against);
}

static bool is_in_scope(const Claim *claim, const Study *study, size_t instance)
{
    double set = study_fact(study, instance, FACT_SET);
    if (claim->instance &&
        (!study->instance_names || !g_str_equal(study->instance_names->pdata[instance], claim->instance)))
        return false;
    return !isnan(set) && scope_has_set(&claim->scope, (int)set);
}

static void add_instances(Claim *claim, const Study *study, const MeasureInfo *measure, Ends ends[2])
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < study->instances; i++) {
        double depth = claim->scope.depths ? study_fact(study, i, FACT_DEPTH) : 0;
        if (!is_in_scope(claim, study, i) || !(isnan(depth) || scope_has_depth(&claim->scope, (int64_t)depth)) ||
            (claim->paired && !study_is_new_problem(study, seen, i, 0)))
            continue;
        Interval of = range_of(claim, study, i, claim->of, measure);
        Interval against = claim->against < 0 ? (Interval){1, 1} : range_of(claim, study, i, claim->against, measure);
        /* An instance whose depth is unknown because its runs were stopped may be one of those meant, or may not. */
        if (isnan(depth) && is_stopped(study_status(study, i, claim->of)))
            add_ranges(claim, ends, measure ? any_value(study, measure) : of,
                       claim->against < 0 || !measure ? against : any_value(study, measure));
        else if (!isnan(depth))
            add_ranges(claim, ends, of, against);
    }
    Interval any = any_value(study, measure);
    for (guint set = 0; !claim->instance && set < study->sets->len; set++)
        for (size_t i = 0;
             scope_has_set(&claim->scope, (int)set) && i < g_array_index(study->sets, StudySet, set).missing; i++)
            add_ranges(claim, ends, any, claim->against < 0 ? (Interval){1, 1} : any);
}

static void measure_from_study(Claim *claim, const Study *study)
{
    const MeasureInfo *measure = claim->measure ? study_measure_named(study, claim->measure) : NULL;
    size_t room = study->instances + 1;
    FOR_ITEMS (const StudySet, set, study->sets)
        room += set->missing;
    g_autofree double *numbers = g_new(double, 4 * room);
    Ends ends[2] = {{numbers, numbers + room, 0}, {numbers + 2 * room, numbers + 3 * room, 0}};
    add_instances(claim, study, measure, ends);
    Statistic statistic = measure                             ? claim->statistic
                          : claim->quantity == QUANTITY_SHARE ? STATISTIC_MEAN
                                                              : STATISTIC_TOTAL;
    claim->measured = ends_statistic(&ends[0], statistic);
    if (claim->against >= 0)
        claim->measured = quotient(claim->measured, ends_statistic(&ends[1], statistic));
    if (claim->unfinished > 0) /* the geometric mean of 0 and infinity */
        claim->measured = (Interval){isnan(claim->measured.low) ? -INFINITY : claim->measured.low,
                                     isnan(claim->measured.high) ? INFINITY : claim->measured.high};
    if ((claim->instance && claim->instances != 1) || (measure && !measure->given && claim->unfinished == 0))
        claim->measured = NO_INTERVAL;
    if (claim->quantity == QUANTITY_NUMBER && measure)
        claim->quantity = claim->against >= 0 ? QUANTITY_RATIO : measure->quantity;
}

static bool mentions(const char *sql, const char *column)
{
    g_autofree char *pattern = g_strdup_printf("(?i)\\b%s\\b", column);
    return pattern_matches(pattern, sql);
}

static bool mentions_unfinished_measure(const char *sql)
{
    for (int measure = 0; measure < STORED_MEASURES; measure++)
        if (measure != MEASURE_INITIAL_H && mentions(sql, measure_names[measure]))
            return true;
    return false;
}

/* A query that looks at `status` has said what stopped runs count for. Any other is asked again as if they had run on
 * for very long, to see whether its answer depends on them. */
static bool measure_by_query(Claim *claim, const Study *study, Store *store, GError **error)
{
    UserQuery query = claim->query;
    query.experiment = study->plan->experiment;
    double stored, later;
    if (!user_query_number(store, &query, &stored, error))
        return false;
    claim->measured = (Interval){stored, stored};
    if (study->runs_stopped == 0 || mentions(query.sql, "status") || !mentions_unfinished_measure(query.sql))
        return true;
    query.stopped_ran_on = true;
    if (!user_query_number(store, &query, &later, error))
        return false;
    claim->unfinished = later == stored ? 0 : (size_t)study->runs_stopped;
    return true;
}

static ClaimVerdict verdict_of(const Claim *claim)
{
    Interval measured = claim->measured;
    if (isnan(measured.low) || (measured.low == measured.high && isinf(measured.low)))
        return CLAIM_UNMEASURED;
    if (!claim->comparable)
        return CLAIM_INCOMPARABLE;
    if (claim->query.sql && claim->unfinished > 0)
        return CLAIM_UNDECIDED;
    int low = printed_side(&claim->printed, measured.low), high = printed_side(&claim->printed, measured.high);
    return low != high ? CLAIM_UNDECIDED : low == 0 ? CLAIM_HOLDS : CLAIM_FAILS;
}

bool claims_measure(GArray *claims, const Study *study, Store *store, GError **error)
{
    FOR_ITEMS (Claim, claim, claims) {
        claim->study = study;
        claim->quantity = claim->printed.quantity;
        if (!claim->query.sql)
            measure_from_study(claim, study);
        else if (!measure_by_query(claim, study, store, error))
            return false;
        claim->verdict = verdict_of(claim);
        if (claim->verdict == CLAIM_UNMEASURED)
            claim->measured = NO_INTERVAL;
    }
    return true;
}
