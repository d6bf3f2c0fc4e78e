/* An experiment's current rows, with one result for each instance and configuration: the median of its repeats.
 * Repeats that end differently count as the worst of them, except that one success solves an instance on which the
 * other repeats merely gave up, as those of a seeded local search do. */
#pragma once

#include "analysis/faults.h"
#include "analysis/spool.h"
#include "analysis/statistics.h"
#include "document/quantity.h"

/* What a run must have come to, for its value of a measure to be final. */
typedef enum Needs { NEEDS_SOLVED, NEEDS_SOLUTION, NEEDS_RUN, NEEDS_COUNT } Needs;

/* A row of the table of measures, or a metric that some runs give. */
typedef struct MeasureInfo {
    Measure id;                          /* MEASURE_COUNT for a metric */
    const char *name, *heading, *phrase; /* "expanded", "Expanded", "nodes expanded"; not yet translated */
    Quantity quantity;
    bool log; /* it spans orders of magnitude */
    Needs needs;
    bool grows;         /* as a run goes on, so that a stopped run gives a lower bound */
    bool given;         /* by some run */
    Spool *spool;       /* of a metric: a column for each configuration */
    double least, most; /* of a metric */
} MeasureInfo;

typedef enum InstanceFact {
    FACT_SET,     /* an index into `sets` */
    FACT_PROBLEM, /* the same number for instances that are the same problem */
    FACT_DEPTH,   /* the set's, or else the length of an optimal solution */
    FACT_OPTIMUM, /* see KnownCosts */
    FACT_BEST,    /* the least cost that is known */
    FACT_COUNT
} InstanceFact;

/* What is kept of a configuration on an instance, after its stored measures. */
enum { CELL_SUCCESS = STORED_MEASURES, CELL_ANYTIME, CELL_COUNT };

/* How a configuration's runs on an instance ended. Every table reads these many times, so they stay in memory. */
typedef struct Ending {
    guint8 has : NEEDS_COUNT; /* 1 << needs, for each that it came to; 0 if it has not run */
    guint8 status : 4;
    guint8 unchecked : 1; /* a cost came without a solution to replay */
} Ending;

enum { NAMED_INSTANCES_MAX = 10000, METRICS_MAX = 200, NOT_RUN = -1, STATUS_COUNT = SL_INVALID + 1 };

/* By how much a better solution raised an instance's quality, which is the best known cost over its own. */
typedef struct QualityGain {
    size_t instance;
    int config;
    double seconds, expanded, gain;
} QualityGain;

typedef struct StudySet {
    const LatestSet *planned; /* the first of that label */
    size_t missing;           /* instances that have no row yet */
    GQuark stratum;           /* the same for sets of equal parameters, which differ only in their seeds or files */
} StudySet;

typedef struct Study {
    Arena arena;
    LatestPlan *plan;
    int configs;
    size_t instances; /* that have a row */
    int64_t runs, runs_solved, runs_stopped;
    GStrv config_names, config_labels; /* for CSV, and for readers */
    GArray *sets;                      /* of StudySet */
    GPtrArray *set_labels;             /* ended by NULL, which `len` counts */
    GHashTable *set_indexes;           /* see study_set_index */
    GPtrArray *instance_names;         /* NULL for a large plan */
    GPtrArray *measures;               /* of MeasureInfo: the table's, and then the metrics */
    GStrv metric_names;                /* NULL if some runs did not finish, which might have given others */
    GHashTable *repeated;              /* FACT_PROBLEM of the problems that occur more than once */
    GArray *gains;                     /* of QualityGain, for the cells that are CELL_ANYTIME */
    Faults *faults;
    double *bounds; /* the weakest promise of each configuration; NAN for none, and 0 without any solution */
    bool sets_have_depths;
    bool has_success_rates; /* some search gave up, or succeeded in only some of its repeats */
    GArray *endings;        /* of Ending, by instance and then configuration */
    Spool *spool;
} Study;

Study *study_load(Store *store, const char *experiment, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, arena_free_owner)

/* Call it when the figures have been worked out: a large study lies in files, which could fail. */
bool study_check(const Study *study, GError **error);

/* For a new study: adds the rows of the table. */
void study_add_measures(Study *study);
/* A name that no run gave is added, as a metric without values. */
MeasureInfo *study_measure_named(const Study *study, const char *name);
/* What a metric or a query's column holds, by the last word of its name. */
Quantity quantity_of_name(const char *name);

static inline const MeasureInfo *study_measure(const Study *study, Measure measure)
{
    return study->measures->pdata[measure];
}

/* From 0 to 1; NAN without a cost. */
static inline double quality_of(double cost, double best)
{
    return cost <= best ? 1 : best / cost;
}

static inline bool is_stopped(int status)
{
    return status == SL_TIMEOUT || status == SL_OUT_OF_MEMORY || status == SL_NODE_LIMIT;
}

/* Of a set's label as it is stored; -1 if the study has no such set. */
static inline int study_set_index(const Study *study, const char *label)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(study->set_indexes, label)) - 1;
}

/* Whether the instance is the first of its problem in its group. `seen` is a set of texts, which starts empty. */
bool study_is_new_problem(const Study *study, GHashTable *seen, size_t instance, int group);

/* These are fast when the instances are taken in order. What is unknown is NAN. */

static inline double study_fact(const Study *study, size_t instance, InstanceFact fact)
{
    return spool_at(study->spool, fact, instance);
}

static inline size_t study_column(int config, int cell)
{
    return FACT_COUNT + (size_t)config * CELL_COUNT + (size_t)cell;
}

static inline double study_cell(const Study *study, size_t instance, int config, int cell)
{
    return spool_at(study->spool, study_column(config, cell), instance);
}

static inline Ending study_ending(const Study *study, size_t instance, int config)
{
    return g_array_index(study->endings, Ending, instance * (size_t)study->configs + (size_t)config);
}

/* An sl_status, or NOT_RUN. */
static inline int study_status(const Study *study, size_t instance, int config)
{
    Ending ending = study_ending(study, instance, config);
    return ending.has ? ending.status : NOT_RUN;
}

static inline bool study_has(const Study *study, size_t instance, int config, Needs needs)
{
    return study_ending(study, instance, config).has >> needs & 1;
}

/* For study_value: a metric, or a measure that is worked out. */
double study_derived_value(const Study *study, size_t instance, int config, const MeasureInfo *measure);

/* Whatever the status. */
static inline double study_value(const Study *study, size_t instance, int config, const MeasureInfo *measure)
{
    return (int)measure->id < STORED_MEASURES ? study_cell(study, instance, config, (int)measure->id)
                                              : study_derived_value(study, instance, config, measure);
}

/* NAN unless the run has what the measure needs. */
static inline double study_final_value(const Study *study, size_t instance, int config, const MeasureInfo *measure)
{
    return study_has(study, instance, config, measure->needs) ? study_value(study, instance, config, measure) : NAN;
}

/* What a stopped run had already reached of a measure that only grows; otherwise NAN. */
double study_lower_bound(const Study *study, size_t instance, int config, const MeasureInfo *measure);
