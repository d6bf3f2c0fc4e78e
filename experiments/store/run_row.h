/* A Run and its row, for the files of this folder. */
#pragma once

#include "store/sql.h"

#define RUN_COLUMN(name, ...) ", r.\"" #name "\" AS \"" #name "\""
/* Select these last, from `runs r`. */
#define RUN_COLUMNS "r.repeat, r.id AS id, r.started_at AS started_at" RUN_FIELDS(RUN_COLUMN, RUN_COLUMN)

/* From the repeat, which is the column `first`, and those of the other RUN_COLUMNS that follow it. Of its key, only the
 * repeat is set. */
Run sql_read_run(Query *row, int first);
/* Adds the run's columns to `keys`, which is ended by SQL_END. */
void sql_insert_run(Query *insert, const SqlValue *keys, const Run *run);
