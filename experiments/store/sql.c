#include "store/sql.h"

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
        refuse_at(&store->failure, file, "this is not a searchlab database");
    else if (code == SQLITE_CORRUPT)
        refuse_at(&store->failure, file, "the database is damaged (%s)", cause);
    else if (code == SQLITE_BUSY)
        machine_fault(&store->failure, "%s: the database is locked by another program; close that, and try again",
                      store->path);
    else if (sqlite3_extended_errcode(store->db) == SQLITE_READONLY_ROLLBACK)
        machine_fault(&store->failure,
                      "%s: a write to it was cut short, and cannot be undone where you may not write; copy it and "
                      "%s-journal to a folder of your own",
                      store->path, store->path);
    else if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_error)
        machine_fault(&store->failure, "%s: %s (%s)", store->path, cause, g_strerror(system_error));
    else
        machine_fault(&store->failure, "%s: %s", store->path, cause);
}

/* `keeping` is SQLITE_STATIC where the texts outlast the statement's run, which saves a copy of each. */
static Query *bind(Query *query, const SqlValue *values, sqlite3_destructor_type keeping)
{
    sqlite3_stmt *statement = query->statement;
    sqlite3_reset(statement);
    for (int index = 1; values->type && !query->store->failure; index++, values++) {
        int code = values->type == SQLITE_TEXT      ? sqlite3_bind_text(statement, index, values->text, -1, keeping)
                   : values->type == SQLITE_INTEGER ? sqlite3_bind_int64(statement, index, values->integer)
                   : values->type == SQLITE_FLOAT   ? sqlite3_bind_double(statement, index, values->real)
                                                    : sqlite3_bind_null(statement, index);
        if (code != SQLITE_OK)
            note_failure(query->store);
    }
    return query;
}

Query *sql_bind_values(Query *query, const SqlValue *values)
{
    return bind(query, values, SQLITE_TRANSIENT);
}

static void prepare(Query *query, const char *sql)
{
    if (!query->store->failure && sqlite3_prepare_v2(query->store->db, sql, -1, &query->statement, NULL) != SQLITE_OK)
        note_failure(query->store);
}

Query *sql_prepare(Store *store, const char *sql, const SqlValue *values)
{
    Query *query = g_new0(Query, 1);
    query->store = store;
    prepare(query, sql);
    return sql_bind_values(query, values);
}

void sql_free(Query *query)
{
    sqlite3_finalize(query->statement);
    g_free(query->fields);
    g_free(query);
}

Query *sql_inserter(Store *store, const char *table, const char *ending)
{
    return g_memdup2(&(Query){.store = store, .table = table, .ending = ending}, sizeof(Query));
}

int64_t sql_insert_values(Query *insert, const SqlValue *values)
{
    if (!insert->statement) {
        g_autoptr(GString) names = g_string_new(NULL);
        g_autoptr(GString) marks = g_string_new(NULL);
        for (const SqlValue *value = values; value->type; value++) {
            g_string_append_printf(names, ", \"%s\"", value->column);
            g_string_append(marks, ", ?");
        }
        g_autofree char *sql = g_strdup_printf("INSERT INTO %s (%s) VALUES (%s) %s", insert->table, names->str + 1,
                                               marks->str + 1, insert->ending);
        prepare(insert, sql);
    }
    return sql_finish(bind(insert, values, SQLITE_STATIC));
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

int64_t sql_finish(Query *query)
{
    if (!sql_next(query))
        return 0;
    int64_t first = sqlite3_column_int64(query->statement, 0);
    while (sql_next(query))
        continue;
    return first;
}

int64_t sql_run_values(Store *store, const char *sql, const SqlValue *values)
{
    g_autoptr(Query) query = sql_prepare(store, sql, values);
    return sql_finish(query);
}

GStrv sql_texts(Query *query)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    while (sql_next(query))
        if (sql_text(query, 0))
            g_strv_builder_add(builder, sql_text(query, 0));
    sql_free(query);
    return g_strv_builder_end(builder);
}

GStrv sql_checked_texts(Query *query, GError **error)
{
    Store *store = query->store;
    g_auto(GStrv) texts = sql_texts(query);
    return sql_check(store, error) ? g_steal_pointer(&texts) : NULL;
}

char *sql_first_text(Query *query)
{
    char *text = sql_next(query) ? g_strdup(sql_text(query, 0)) : NULL;
    sql_free(query);
    return text;
}

Query *sql_read_lock(Store *store)
{
    Query *lock = sql_query(store, "SELECT 1 FROM sqlite_master");
    sql_next(lock);
    return lock;
}

void sql_script(Store *store, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sql = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!store->failure && sqlite3_exec(store->db, sql, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(store);
}

const char *sql_text(Query *query, int column)
{
    return (const char *)sqlite3_column_text(query->statement, column);
}

int64_t sql_integer(Query *query, int column)
{
    sqlite3_value *value = sqlite3_column_value(query->statement, column);
    return sqlite3_value_type(value) == SQLITE_NULL ? -1 : sqlite3_value_int64(value);
}

double sql_real(Query *query, int column)
{
    sqlite3_value *value = sqlite3_column_value(query->statement, column);
    return sqlite3_value_type(value) == SQLITE_NULL ? NAN : sqlite3_value_double(value);
}

void sql_copy(Store *store, sqlite3 *to, const char *schema)
{
    g_autoptr(Query) lock = sql_read_lock(store);
    if (store->failure)
        return;
    sqlite3_backup *backup = sqlite3_backup_init(to, schema, store->db, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE)
        machine_fault(
            &store->failure,
            "%s has an older format, which is read from a temporary copy: %s. Set TMPDIR to a folder with room",
            store->path, sqlite3_errstr(code));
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
