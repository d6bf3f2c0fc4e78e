/* Running SQL, for the files of this folder.
 *
 * A Store remembers its first failure, and until sql_check reports it every call does nothing. So a function runs its
 * statements one after another, and checks once:
 *
 *     g_autoptr(Query) query = sql_query(store, "SELECT name FROM configs WHERE plan_id = ?", "i", plan_id);
 *     while (sql_next(query))
 *         use(sql_text(query, 0));
 *     return sql_check(store, error);
 *
 * `types` has a letter for each parameter:
 *     t  const char *, or NULL      i  int64_t      d  int      r  double, with NAN for NULL
 *     n  int64_t, with any negative number for NULL */
#pragma once

#include <sqlite3.h>

#include "store/store.h"

struct Store {
    sqlite3 *db;
    char *path;
    GError *failure;
    double waiting_since; /* for a lock */
    bool said_waiting;
};

typedef struct Query {
    Store *store;
    sqlite3_stmt *statement;
} Query;

/* Prepares a statement, and binds its parameters unless `types` is empty. Texts are copied. */
Query *sql_query(Store *store, const char *sql, const char *types, ...);
void sql_free(Query *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, sql_free)

/* Starts the statement again with other parameters. */
void sql_bind(Query *query, const char *types, ...);
/* Whether there is another row. */
bool sql_next(Query *query);
/* Runs it to its end with these parameters. Returns the first column of its first row, or 0 if it gives none. */
int64_t sql_again(Query *query, const char *types, ...);
/* The same, for a statement that is used once. */
int64_t sql_run(Store *store, const char *sql, const char *types, ...);
/* Several statements, with no parameters. */
void sql_script(Store *store, const char *sql);

/* Columns of the current row. NULL comes as NULL, -1 and NAN. */
const char *sql_text(Query *query, int column);
int64_t sql_integer(Query *query, int column);
double sql_real(Query *query, int column);

/* A write transaction. sql_commit rolls back after a failure, and reports it as sql_check does. */
void sql_begin(Store *store);
bool sql_commit(Store *store, GError **error);

/* Hands over the failure, if there was one. */
bool sql_check(Store *store, GError **error);
