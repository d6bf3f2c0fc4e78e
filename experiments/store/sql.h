/* Running SQL, for the files of this folder.
 *
 * A Store remembers its first failure, and until sql_check reports it every call does nothing. So a function runs its
 * statements one after another, and checks once:
 *
 *     g_autoptr(Query) query = sql_query(store, "SELECT name FROM configs WHERE plan_id = ?", plan_id);
 *     while (sql_next(query))
 *         use(sql_text(query, 0));
 *     return sql_check(store, error);
 *
 * A parameter is bound by its C type. NULL and NAN become NULL, and so does a negative number in sql_count. */
#pragma once

#include <math.h>
#include <sqlite3.h>

#include "model/run.h"
#include "store/store.h"

struct Store {
    sqlite3 *db;
    char *path;
    bool is_copy;           /* `db` is temporary, as the file has an older format and is only read */
    struct json_t *wording; /* by experiment; see wording.h */
    GError *failure;
    double waiting_since; /* for a lock */
    bool said_waiting;
};

/* One without tables or a name. SQLite leaves nothing of it behind, however the program ends. */
Store *store_blank(void);

typedef struct Query {
    Store *store;
    sqlite3_stmt *statement;
    const char *table, *ending; /* of an insert */
    const RunField **fields;    /* by column, once sql_read_run has read a row */
} Query;

typedef struct SqlValue {
    int type;           /* such as SQLITE_TEXT; 0 ends a list */
    const char *column; /* for sql_insert */
    const char *text;
    int64_t integer;
    double real;
} SqlValue;

static inline SqlValue sql_of_text(const char *text)
{
    return (SqlValue){text ? SQLITE_TEXT : SQLITE_NULL, .text = text};
}

static inline SqlValue sql_of_integer(int64_t integer)
{
    return (SqlValue){SQLITE_INTEGER, .integer = integer};
}

static inline SqlValue sql_of_real(double real)
{
    return (SqlValue){isnan(real) ? SQLITE_NULL : SQLITE_FLOAT, .real = real};
}

static inline SqlValue sql_count(int64_t count)
{
    return (SqlValue){count < 0 ? SQLITE_NULL : SQLITE_INTEGER, .integer = count};
}

static inline SqlValue sql_of_value(SqlValue value)
{
    return value;
}

static inline SqlValue sql_named(const char *column, SqlValue value)
{
    value.column = column;
    return value;
}

// clang-format off
#define SQL_VALUE(x) _Generic((x), char *: sql_of_text, const char *: sql_of_text, void *: sql_of_text, \
    double: sql_of_real, float: sql_of_real, SqlValue: sql_of_value, default: sql_of_integer)(x)
#define SQL_COLUMN(name, x) sql_named(name, SQL_VALUE(x))
#define SQL_END ((SqlValue){0})
#define SQL_FIRST(first, ...) first
#define SQL_SIX(first, a, b, c, d, e, f, ...) \
    (const SqlValue[]){SQL_VALUE(a), SQL_VALUE(b), SQL_VALUE(c), SQL_VALUE(d), SQL_VALUE(e), SQL_VALUE(f), SQL_END}
/* The first argument, and then a list of up to six others. */
#define SQL_ARGUMENTS(...) \
    SQL_FIRST(__VA_ARGS__, 0), SQL_SIX(__VA_ARGS__, SQL_END, SQL_END, SQL_END, SQL_END, SQL_END, SQL_END, 0)
// clang-format on

/* sql_query(store, sql, parameters...) prepares a statement. Its parameters may also be given later. */
#define sql_query(store, ...) sql_prepare(store, SQL_ARGUMENTS(__VA_ARGS__))
Query *sql_prepare(Store *store, const char *sql, const SqlValue *values);
void sql_free(Query *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, sql_free)

/* sql_bind(query, parameters...) starts the statement again, and returns it. Texts are copied. */
#define sql_bind(...) sql_bind_values(SQL_ARGUMENTS(__VA_ARGS__))
Query *sql_bind_values(Query *query, const SqlValue *values);
/* Whether there is another row. */
bool sql_next(Query *query);
/* Runs it to its end. Returns the first column of its first row, or 0 if it gives none. */
int64_t sql_finish(Query *query);
/* The same, for a statement that is used once. */
#define sql_run(store, ...) sql_run_values(store, SQL_ARGUMENTS(__VA_ARGS__))
int64_t sql_run_values(Store *store, const char *sql, const SqlValue *values);
/* The first column of every row, but for NULL. It frees the query. */
GStrv sql_texts(Query *query);
/* Likewise, but NULL with the failure, as from sql_check. */
GStrv sql_checked_texts(Query *query, GError **error);
/* That of its first row, or NULL. It frees the query too. */
char *sql_first_text(Query *query);
/* Several statements, with no parameters. Never give it a user's text. */
void sql_script(Store *store, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Inserting rows by the names of their columns, which must be the same for every row:
 *
 *     g_autoptr(Query) insert = sql_inserter(store, "experiments", "ON CONFLICT DO NOTHING");
 *     sql_insert(insert, SQL_COLUMN("name", name));
 *
 * It returns what sql_finish does. */
Query *sql_inserter(Store *store, const char *table, const char *ending);
#define sql_insert(insert, ...) sql_insert_values(insert, (const SqlValue[]){__VA_ARGS__, SQL_END})
int64_t sql_insert_values(Query *insert, const SqlValue *values);

/* Columns of the current row. NULL comes as NULL, -1 and NAN. */
const char *sql_text(Query *query, int column);
int64_t sql_integer(Query *query, int column);
double sql_real(Query *query, int column);

/* Copies the whole database into a temporary one of another connection. */
void sql_copy(Store *store, sqlite3 *to, const char *schema);

/* Until it is freed, no other program can write, and later queries need not each take a lock. */
Query *sql_read_lock(Store *store);

/* A write transaction. sql_commit rolls back after a failure, and reports it as sql_check does. */
void sql_begin(Store *store);
bool sql_commit(Store *store, GError **error);

/* Hands over the failure, if there was one. */
bool sql_check(Store *store, GError **error);
