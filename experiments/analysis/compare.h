/* Two sets of runs against each other: exactly on statuses and counts, and statistically on time and memory. */
#pragma once

#include "analysis/ratio.h"
#include "base/each.h"
#include "store/measured.h"

#define STATUS "status" /* stands where a measure is named */

/* Something that differs on one instance, or in the total of a count. */
typedef struct Change {
    Verdict verdict;
    const char *measure;
    const Run *runs[2]; /* of the instance; NULL for a total */
    double value[2];    /* unless the measure is STATUS */
    const char *why;    /* or NULL */
} Change;

/* One measure of one configuration. Its names are interned. */
typedef struct MeasureComparison {
    const char *name;
    const char *column; /* that was read: `seconds` may be judged by `cpu_seconds` */
    bool gated;         /* otherwise it is only shown */
    GateRule rule;
    bool compared;    /* both sides give it, under conditions that allow that */
    const char *note; /* why it was not, or what holds its verdict back; or NULL */
    double value[2];  /* a count's total, or a noisy measure's geometric mean; NAN if unknown */
    double most[2];   /* a count's total, if each instance took its highest repeat in place of its lowest */
    int samples;      /* the fewest values of a count that an instance has on a side */
    Ratio ratio;      /* of a noisy measure */
    Verdict verdict;
} MeasureComparison;

typedef struct ConfigComparison {
    const Conditions *conditions[2];
    const char *full_name; /* see full_config_name */
    const char *name;      /* for readers; see name_configs */
    Verdict verdict;
    int instances;      /* on both sides */
    int stopped;        /* of those, with nothing to compare, as neither side finished */
    const Run *failure; /* one of those that crashed or was wrong on both sides; or NULL */
    int only_in[2];     /* instances */
    int repeats;        /* that every finished instance has, with the sides run next to each other */
    bool chosen_gate;   /* it is not the default */
    bool interleaved;   /* its times are from such repeats */
    bool same_code;     /* both sides read the same files, so there is nothing to time */
    bool corrected;     /* the base gave a wrong answer and the new side gives none, so their work is not compared */
    GArray *measures;   /* of MeasureComparison */
    GArray *changes;    /* of Change, in the order of the instances */
} ConfigComparison;

typedef struct Comparison {
    Arena arena;
    Verdict verdict;
    bool unsettled;        /* some part is inconclusive, even if another decides the verdict */
    bool incomplete;       /* the measuring was stopped before every run had been made */
    GPtrArray *configs;    /* of ConfigComparison; empty when the sides have nothing in common */
    GPtrArray *only_in[2]; /* the Conditions of configurations that share no instance with the other side */
    const Run *failure;    /* one on both sides, or of a benchmark that only the new side has; or NULL */
    GPtrArray *notes;      /* sentences for the reader */
} Comparison;

/* What the command line puts in place of the stored gates. */
typedef struct CompareRules {
    const Gate *gate; /* or NULL */
    double threshold; /* of time and memory; or NAN */
} CompareRules;

/* It reorders the runs, marks those that break their promise as invalid, and refers to them from then on. */
Comparison *compare_runs(GArray *base, GArray *next, CompareRules rules);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Comparison, arena_free_owner)

/* Works out every verdict again from those of the changes and ratios. */
void comparison_update(Comparison *comparison);
/* Turns regressions of these measures into accepted changes, except those that `later`, if given, has too.
 * A crash or a wrong answer is never accepted. Returns whether any was. */
bool comparison_accept(Comparison *comparison, const char *const *measures, const Comparison *later);
/* A measure that a gate of the user's names, and that no run on either side gives; or NULL. */
const char *comparison_missing_measure(const Comparison *comparison);

/* A run that would only meet its limit again. */
static inline bool ran_out(const Run *run)
{
    return run->status == SL_TIMEOUT || run->status == SL_OUT_OF_MEMORY;
}

/* These take NULL, and give NULL for what is not there. */
ConfigComparison *comparison_find(const Comparison *comparison, const char *full_name);
MeasureComparison *config_measure(const ConfigComparison *config, const char *name);
MeasureComparison *comparison_measure(const Comparison *comparison, const char *full_name, const char *name);
/* The gravest verdict on a change of status. */
Verdict status_verdict(const ConfigComparison *config);

/* Gives each ConfigComparison its `name`, which has its experiment's too if there are several. */
void name_configs(const GPtrArray *configs);

/* A list of sentences. */
GPtrArray *notes_new(Arena *arena);
void add_note(GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF(2, 3);

#define FOR_CONFIGS(config, comparison) FOR_POINTERS (ConfigComparison, config, (comparison)->configs)
#define FOR_MEASURES(measure, config) FOR_ITEMS (MeasureComparison, measure, (config)->measures)
#define FOR_CHANGES(change, config) FOR_ITEMS (Change, change, (config)->changes)
