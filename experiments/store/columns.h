/* The columns of the view `results`. `export`, `solve --json`, `list` and the docs all read this table. */
#pragma once

#include "model/measures.h"

typedef enum ColumnType { COLUMN_INTEGER, COLUMN_REAL, COLUMN_TEXT, COLUMN_JSON } ColumnType;

typedef struct ResultColumn {
    const char *name;
    ColumnType type;
    const char *sql; /* over RESULT_TABLES */
    const char *help;
    const RunField *field; /* or NULL, for one that tells of the run's instance, configuration or batch */
} ResultColumn;

/* Ended by {0}. */
const ResultColumn *result_columns(void);

#define RESULT_TABLES                                                                                                  \
    "runs r JOIN instances i ON i.id = r.instance_id JOIN configs c ON c.id = r.config_id "                            \
    "JOIN experiments e ON e.id = c.experiment_id JOIN plans p ON p.id = e.plan_id "                                   \
    "JOIN batches b ON b.id = r.batch_id JOIN origins o ON o.id = r.origin_id"

/* What `export bench` prints. */
extern const ResultColumn benchmark_columns[];

#define BENCHMARK_TABLES "benchmarks r JOIN batches b ON b.id = r.batch_id JOIN origins o ON o.id = r.origin_id"

/* Whether a row of `benchmarks` is from that benchmark's newest batch, among the rows that meet the condition. */
#define BENCHMARK_IS_NEWEST(condition)                                                                                 \
    "(experiment, name, batch_id) IN (SELECT experiment, name, batch_id FROM (SELECT experiment, name, batch_id, "     \
    "max(started_at) FROM benchmarks WHERE " condition " GROUP BY experiment, name))"

/* Needs only r, i, c and p of those. */
#define RESULT_IS_CURRENT "(r.superseded = 0 AND i.plan_id = p.id AND c.plan_id = p.id AND r.repeat <= p.repeats)"

#define CONFIG_IS_OUTSIDE "json_type(c.options, '$.command') IS NOT NULL "
