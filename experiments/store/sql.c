#include "store/sql.h"

#include <math.h>

#define BIND_ARGUMENTS(query, types)                                                                                   \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, types);                                                                                    \
        bind(query, types, &arguments);                                                                                \
        va_end(arguments);                                                                                             \
    } while (0)

static void note_failure(Store *store)
{
    if (store->failure)
        return;
    Place file = {.file = store->path};
    const char *cause = sqlite3_errmsg(store->db);
    int code = sqlite3_errcode(store->db), system_error = sqlite3_system_errno(store->db);
    if (system_error == 0) /* as it is after a failed commit */
        sqlite3_file_control(store->db, "main", SQLITE_FCNTL_LAST_ERRNO, &system_error);
    if (code == SQLITE_NOTADB)
        refuse_at(&store->failure, file, "this is not a searchlab database; name another file with --db");
    else if (code == SQLITE_CORRUPT)
        refuse_at(&store->failure, file, "the database is damaged (%s)", cause);
    else if (code == SQLITE_BUSY)
        machine_fault(&store->failure, "%s: the database is locked by another program; close that, and try again",
                      store->path);
    else if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_error)
        machine_fault(&store->failure, "%s: %s (%s)", store->path, cause, g_strerror(system_error));
    else
        machine_fault(&store->failure, "%s: %s", store->path, cause);
}

static int bind_one(sqlite3_stmt *statement, int index, char type, va_list *arguments)
{
    if (type == 't')
        return sqlite3_bind_text(statement, index, va_arg(*arguments, const char *), -1, SQLITE_TRANSIENT);
    if (type == 'r') /* SQLite itself turns NAN into NULL */
        return sqlite3_bind_double(statement, index, va_arg(*arguments, double));
    if (type == 'd')
        return sqlite3_bind_int(statement, index, va_arg(*arguments, int));
    int64_t number = va_arg(*arguments, int64_t);
    return type == 'n' && number < 0 ? sqlite3_bind_null(statement, index)
                                     : sqlite3_bind_int64(statement, index, number);
}

static void bind(Query *query, const char *types, va_list *arguments)
{
    sqlite3_reset(query->statement);
    for (int i = 0; types[i] && !query->store->failure; i++)
        if (bind_one(query->statement, i + 1, types[i], arguments) != SQLITE_OK)
            note_failure(query->store);
}

static Query *prepare(Store *store, const char *sql)
{
    Query *query = g_new0(Query, 1);
    query->store = store;
    if (!store->failure && sqlite3_prepare_v2(store->db, sql, -1, &query->statement, NULL) != SQLITE_OK)
        note_failure(store);
    return query;
}

Query *sql_query(Store *store, const char *sql, const char *types, ...)
{
    Query *query = prepare(store, sql);
    BIND_ARGUMENTS(query, types);
    return query;
}

void sql_free(Query *query)
{
    sqlite3_finalize(query->statement);
    g_free(query);
}

void sql_bind(Query *query, const char *types, ...)
{
    BIND_ARGUMENTS(query, types);
}

bool sql_next(Query *query)
{
    if (query->store->failure)
        return false;
    int code = sqlite3_step(query->statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        note_failure(query->store);
    return code == SQLITE_ROW;
}

static int64_t finish(Query *query)
{
    if (!sql_next(query))
        return 0;
    int64_t first = sqlite3_column_int64(query->statement, 0);
    while (sql_next(query))
        continue;
    return first;
}

int64_t sql_again(Query *query, const char *types, ...)
{
    BIND_ARGUMENTS(query, types);
    return finish(query);
}

int64_t sql_run(Store *store, const char *sql, const char *types, ...)
{
    g_autoptr(Query) query = prepare(store, sql);
    BIND_ARGUMENTS(query, types);
    return finish(query);
}

void sql_script(Store *store, const char *sql)
{
    if (!store->failure && sqlite3_exec(store->db, sql, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(store);
}

static bool is_null(Query *query, int column)
{
    return sqlite3_column_type(query->statement, column) == SQLITE_NULL;
}

const char *sql_text(Query *query, int column)
{
    return (const char *)sqlite3_column_text(query->statement, column);
}

int64_t sql_integer(Query *query, int column)
{
    return is_null(query, column) ? -1 : sqlite3_column_int64(query->statement, column);
}

double sql_real(Query *query, int column)
{
    return is_null(query, column) ? NAN : sqlite3_column_double(query->statement, column);
}

void sql_begin(Store *store)
{
    /* A read transaction that later writes would ignore the wait for the lock. */
    sql_script(store, "BEGIN IMMEDIATE");
}

bool sql_commit(Store *store, GError **error)
{
    sql_script(store, "COMMIT");
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    return sql_check(store, error);
}

bool sql_check(Store *store, GError **error)
{
    if (!store->failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&store->failure));
    return false;
}
