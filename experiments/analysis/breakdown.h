/* The part of a study that one table, chart or sentence is about, broken down into groups of instances.
 *
 *     g_autoptr(Breakdown) all = breakdown_new(study, NULL, BY_NOTHING);
 *     g_autofree Summary *nodes = breakdown_summaries(all, config, expanded, STATISTIC_MEAN, false);
 *     use(nodes[0].value);
 *
 * Averages are comparable only over the same instances, so each group has its shared ones: those that all its compared
 * configurations solved. A configuration that would shrink these too far is not compared. */
#pragma once

#include "analysis/scope.h"

typedef enum Grouping { BY_NOTHING, BY_SET, BY_DEPTH, BY_DOMAIN, BY_INSTANCE } Grouping;

/* How one configuration fared in one group. */
typedef struct Outcomes {
    size_t of[STATUS_COUNT], stopped;
    size_t has[NEEDS_COUNT]; /* the instances that it solved, has a solution for, and tried */
    size_t unchecked;        /* costs that came without a solution to replay */
    bool compared[NEEDS_COUNT];
} Outcomes;

typedef struct Group {
    char *label;
    int key;                    /* its set, least depth or instance */
    double x;                   /* its depth, or its set's parameter; or NAN */
    size_t instances, problems; /* the latter counts a problem once, however often it occurs */
    size_t shared[NEEDS_COUNT];
    Outcomes *outcomes; /* by the study's index of the configuration */
} Group;

typedef struct Breakdown {
    Arena arena;
    const Study *study;
    Grouping by;
    GArray *configs; /* of int */
    int count;       /* of groups, none of them empty; but BY_NOTHING always has one */
    Group *groups;
    const char *x_name; /* what x is, such as "depth" or "cities"; NULL if the groups have no numbers */

    /* For each instance: */
    int *group_of; /* -1 if it is outside the scope */
    guint8 *flags; /* 1 << needs if it is shared, and FIRST_OF_PROBLEM */
} Breakdown;

enum { FIRST_OF_PROBLEM = 1 << NEEDS_COUNT };

/* A NULL scope is everything. Many depths are put in ranges. BY_INSTANCE has no groups in a study without names. */
Breakdown *breakdown_new(const Study *study, const Scope *scope, Grouping by);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Breakdown, arena_free_owner)

static inline int breakdown_config(const Breakdown *breakdown, guint index)
{
    return g_array_index(breakdown->configs, int, index);
}

typedef enum Basis {
    BASIS_SHARED,   /* the group's shared instances */
    BASIS_AT_LEAST, /* the same, but some of its runs were stopped, so that the figures are lower bounds */
    BASIS_OWN       /* those that it solved itself */
} Basis;

typedef struct Summary {
    Basis basis;
    size_t count;
    bool partial; /* some of the shared instances lack the measure, as they lack an excess without an optimum */
    double value; /* of the statistic that was asked for */
    /* Only if details were asked for: */
    Interval interval; /* of a mean or a geometric mean, counting each problem once; a median has its quartiles */
    double least, lower_quartile, median, upper_quartile, most;
} Summary;

/* One for each group. The caller frees them. */
Summary *breakdown_summaries(const Breakdown *breakdown, int config, const MeasureInfo *measure, Statistic statistic,
                             bool details);

/* Of config / baseline, over the different problems that both solved. */
typedef struct Paired {
    size_t pairs, wins, ties, losses; /* a win is a lower value */
    size_t without_ratio;             /* pairs that differ and are not both above 0 */
    double ratio;                     /* the geometric mean */
    Interval interval;
    double p; /* Wilcoxon's, on the logarithms of the ratios, and not yet corrected */
} Paired;

/* One for each group; the caller frees them. Either configuration may be outside the scope. Unless `tested`, the
 * interval and p are NAN. */
Paired *breakdown_pairs(const Breakdown *breakdown, int config, int baseline, const MeasureInfo *measure, bool tested);

/* The factor by which a measure grows with each unit of x, over the groups that the configuration solved in full. */
typedef struct Growth {
    size_t problems;
    int groups; /* it takes three */
    Interval xs;
    double factor;
    Interval interval;
    double r_squared;
} Growth;

Growth breakdown_growth(const Breakdown *breakdown, int config, const MeasureInfo *measure);
