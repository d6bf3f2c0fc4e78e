/* The part of a study that one table, chart or claim is about, in groups, and the figures of each group.
 *
 *     g_autoptr(Cohort) cohort = cohort_new(study, &scope, BY_NOTHING);
 *     g_autofree Summary *nodes = cohort_summaries(cohort, config, MEASURE_EXPANDED);
 *     use(nodes[0].mean);
 *
 * Only solved instances enter a figure, so a timeout is never averaged in. */
#pragma once

#include "analysis/scope.h"
#include "analysis/statistics.h"

typedef enum Grouping { BY_NOTHING, BY_SET, BY_DEPTH, BY_INSTANCE } Grouping;

/* How one configuration fared in one group. */
typedef struct Outcomes {
    size_t tried, of[STATUS_COUNT];
    bool compared; /* it solved the group's common instances */
} Outcomes;

typedef struct Group {
    char *label;
    double x; /* its depth, or the number in its set's label; or NAN */
    size_t instances;
    /* Those that every compared configuration solved. One that solved nothing is not compared; nor, if no instance
     * would be left, are those that solved fewest. */
    size_t common;
    Outcomes *outcomes; /* by the study's index of the configuration */
} Group;

typedef struct Cohort {
    const Study *study;
    Grouping by;
    GArray *configs; /* of int */
    int count;       /* of groups, none of them empty; but BY_NOTHING always has one */
    Group *groups;
    char *x_name; /* what x is, such as "depth" or "cities"; NULL if the groups have no numbers */

    GArray *depths;
    bool *set_chosen;
    GHashTable *group_of_key;
    guint8 *common; /* a bit for each instance */
} Cohort;

/* A NULL scope is everything. Many depths are put in ranges. BY_INSTANCE has no groups in a study without names. */
Cohort *cohort_new(const Study *study, const Scope *scope, Grouping by);
void cohort_free(Cohort *cohort);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cohort, cohort_free)

static inline int cohort_config(const Cohort *cohort, guint index)
{
    return g_array_index(cohort->configs, int, index);
}

/* -1 if the instance is outside the cohort. */
int cohort_group_of(const Cohort *cohort, size_t instance);

static inline bool cohort_is_common(const Cohort *cohort, size_t instance)
{
    return cohort->common[instance / 8] >> instance % 8 & 1;
}

/* One for each group, over its common instances. The caller frees them. */
Summary *cohort_summaries(const Cohort *cohort, int config, Measure measure);

/* Of config / baseline, over the instances that both solved. */
typedef struct Paired {
    size_t pairs, wins, ties, losses; /* a win is a lower value */
    size_t without_ratio;             /* pairs that differ and are not both above 0 */
    double ratio, low, high;          /* the geometric mean, with its bootstrap interval */
    double p;                         /* Wilcoxon's, on the logarithms of the ratios, and not yet corrected */
} Paired;

/* One for each group; the caller frees them. Either configuration may be outside the scope. Unless `tested`, the
 * interval and p are NAN. */
Paired *cohort_pairs(const Cohort *cohort, int config, int baseline, Measure measure, bool tested);

/* The factor by which a measure grows with each unit of x, over the groups that the configuration solved in full. */
typedef struct Growth {
    size_t instances;
    int groups; /* it takes three */
    double from, to;
    double factor, low, high, r_squared;
} Growth;

Growth cohort_growth(const Cohort *cohort, int config, Measure measure);
