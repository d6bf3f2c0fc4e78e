/* One run of one configuration on one instance: the record that solvers fill, workers send, the database keeps and
 * analysis reads. */
#pragma once

#include "base/json.h"
#include "core/search.h"
#include "model/measures.h"

/* Positions in the plan, all from 0. */
typedef struct RunKey {
    uint32_t instance, config, repeat;
} RunKey;

typedef struct Conditions Conditions;

#define RUN_MEMBER(name, type, ...) type##Field name;

typedef struct Run {
    RunKey key;
    double started_at; /* in seconds since 1970 */
    RUN_FIELDS(RUN_MEMBER, RUN_MEMBER)
    /* Only in a run that was read from the database: */
    int64_t id;
    /* Only in one that was read for a comparison; see store/measured.h: */
    const Conditions *conditions;
    const char *instance;
    uint64_t problem_hash;
    double optimum[2]; /* what the optimal cost is known to be at least and at most, or NAN */
    double iterations; /* that the times are the mean of */
    /* Only in a microbenchmark's, whose name is `instance`; see store/benchmarks.h: */
    int64_t items;   /* in one iteration; 0 if that is unknown */
    int repetitions; /* unless 0, the run is the mean of so many, of which only a summary is known */
    double cv;       /* their standard deviation, as a share of that mean; or NAN */
} Run;

extern const Run blank_run; /* of which nothing is known */

/* With nothing known yet but the status, and the present time. */
Run run_new(sl_status status);
void run_clear(Run *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)
/* An array of Run, which clears those that are taken out of it. */
GArray *run_array_new(void);

static inline bool run_failed(const Run *run)
{
    return run->status == SL_CRASHED || run->status == SL_INVALID;
}

/* A stored measure; NAN when the run does not give it. */
double run_value(const Run *run, Measure measure);
/* Likewise for a stored measure or a metric, by its name. */
double run_number(const Run *run, const char *name);

/* A measure that has no column. A value that is not finite, or a name that is not UTF-8, is left out. */
void run_set_metric(Run *run, const char *name, double value);

void run_add_solution(Run *run, Improvement improvement);
/* For an index below json_array_size(run->solutions). */
Improvement run_solution(const Run *run, size_t index);

/* Any field, for code that walks the table. RUN_FIELD is the member itself, as in RUN_FIELD(run, field, Real). */
#define RUN_FIELD(run, field, type) (*(type##Field *)(void *)((char *)(run) + (field)->offset))
json_t *run_field_json(const Run *run, const RunField *field);
/* A field that is neither a count nor a real, as a new text or NULL, and back. */
char *run_field_text(const Run *run, const RunField *field);
void run_field_parse(Run *run, const RunField *field, const char *text);
