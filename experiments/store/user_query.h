/* Users' SQL: one SELECT, which can change nothing and is stopped if it takes too long.
 * In it `results` holds only current rows, and median(x), geomean(x) and branching(nodes, depth) join
 * SQLite's own functions. */
#pragma once

#include "store/store.h"

enum { QUERY_SECONDS = 20, QUERY_ROWS_MAX = 10000000 };

typedef struct UserQuery {
    const char *sql;
    Place place;            /* of its first character, for messages */
    const char *experiment; /* NULL for the rows of every experiment */
    int64_t rows_max;       /* 0 is QUERY_ROWS_MAX */
    bool stopped_ran_on;    /* the measures of stopped runs read as huge numbers */
} UserQuery;

/* NULL is NAN and no text. A number has its text too, and a text is NAN. */
typedef struct QueryValue {
    double number;
    const char *text;
} QueryValue;

/* The names of its columns; it needs no database. */
GStrv user_query_check(const UserQuery *query, GError **error);

typedef void QueryVisitor(const QueryValue *values, int count, void *context);
bool user_query_run(Store *store, const UserQuery *query, QueryVisitor *visit, void *context, GError **error);

/* Its one number, or NAN for NULL and for no row. Text and several rows are refused. */
bool user_query_number(Store *store, const UserQuery *query, double *number, GError **error);
