#include "store/user_query.h"

#include "base/numeric.h"
#include "base/pattern.h"
#include "base/privacy.h"
#include "base/units.h"
#include "core/search.h"
#include "store/columns.h"
#include "store/sql.h"

enum { VALUE_BYTES_MAX = 1 << 20, ANSWER_BYTES_MAX = 256 << 20, HEAP_BYTES_MAX = 512 << 20 };

static const char current_rows_sql[] =
    "CREATE TEMP %s results AS SELECT %s FROM main.results WHERE current AND experiment = coalesce(%Q, experiment); "
    "CREATE TEMP VIEW metrics AS SELECT * FROM main.metrics WHERE run_id IN (SELECT run_id FROM results); "
    "CREATE TEMP VIEW solutions AS SELECT * FROM main.solutions WHERE run_id IN (SELECT run_id FROM results)";

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close_v2)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

typedef struct Gathered {
    double *values;
    size_t count, room;
} Gathered;

static void gather(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **arguments)
{
    Gathered *all = sqlite3_aggregate_context(call, sizeof *all);
    if (all && all->count == all->room) {
        double *values = sqlite3_realloc64(all->values, (2 * all->room + 16) * sizeof *values);
        if (values)
            *all = (Gathered){values, all->count, 2 * all->room + 16};
    }
    if (!all || all->count == all->room)
        sqlite3_result_error_nomem(call);
    else if (sqlite3_value_type(arguments[0]) != SQLITE_NULL)
        all->values[all->count++] = sqlite3_value_double(arguments[0]);
}

/* The median, or the geometric mean if the function has any user data. */
static void give_average(sqlite3_context *call)
{
    Gathered *all = sqlite3_aggregate_context(call, 0);
    if (!all)
        return;
    sqlite3_result_double(call, sqlite3_user_data(call) ? geometric_mean(all->values, all->count)
                                                        : quantile_of(all->values, all->count, 0.5));
    sqlite3_free(all->values);
}

static void give_branching(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **arguments)
{
    sqlite3_result_double(call,
                          effective_branching(sqlite3_value_double(arguments[0]), sqlite3_value_double(arguments[1])));
}

static void give_public_message(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **arguments)
{
    sqlite3_result_text(call, message_in_public((const char *)sqlite3_value_text(arguments[0])), -1, g_free);
}

static int allow_only_reading(void *context G_GNUC_UNUSED, int action, const char *first G_GNUC_UNUSED,
                              const char *second, const char *database G_GNUC_UNUSED, const char *view G_GNUC_UNUSED)
{
    if (action == SQLITE_FUNCTION)
        return same_name(second, "load_extension") || same_name(second, "fts3_tokenizer") ? SQLITE_DENY : SQLITE_OK;
    return action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_RECURSIVE ? SQLITE_OK : SQLITE_DENY;
}

/* The setup is our own SQL. Reading json_each once lets SQLite declare it before the authorizer would object. */
static bool restrict_connection(sqlite3 *db, const char *setup)
{
    sqlite3_create_function(db, "in_public", 1, SQLITE_UTF8, NULL, give_public_message, NULL, NULL);
    bool ready = sqlite3_exec(db, setup, NULL, NULL, NULL) == SQLITE_OK &&
                 sqlite3_exec(db, "SELECT * FROM json_each('[]'), json_tree('[]')", NULL, NULL, NULL) == SQLITE_OK;
    sqlite3_create_function(db, "median", 1, SQLITE_UTF8, NULL, NULL, gather, give_average);
    sqlite3_create_function(db, "geomean", 1, SQLITE_UTF8, "geometric", NULL, gather, give_average);
    sqlite3_create_function(db, "branching", 2, SQLITE_UTF8, NULL, give_branching, NULL, NULL);
    sqlite3_db_config(db, SQLITE_DBCONFIG_DQS_DML, 0, NULL); /* or a mistyped "column" would pass for a text */
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, VALUE_BYTES_MAX);
    sqlite3_limit(db, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, 1000);
    sqlite3_set_authorizer(db, allow_only_reading, NULL);
    return ready;
}

static bool refuse_writing(const UserQuery *query, GError **error)
{
    return refuse_at(error, query->place, "the SQL must be one SELECT, which only reads");
}

static bool explain_refusal(sqlite3 *db, const UserQuery *query, GError **error)
{
    static const char unknown[] = "no such column: ";
    const char *message = sqlite3_errmsg(db);
    Place place = query->place;
#if SQLITE_VERSION_NUMBER >= 3038000
    if (sqlite3_error_offset(db) >= 0)
        place = place_in(place, query->sql, query->sql + sqlite3_error_offset(db));
    if (place.line != query->place.line) /* YAML has taken off the indentation */
        place.column = query->place.column ? place.column + query->place.column - 1 : 0;
#endif
    if (sqlite3_errcode(db) == SQLITE_AUTH)
        return refuse_writing(query, error);
    if (!g_str_has_prefix(message, unknown))
        return refuse_at(error, place, "in the SQL: %s%s", message,
                         g_str_has_prefix(message, "no such table") ? "; the rows are in `results`" : "");
    Names names = {0};
    for (const ResultColumn *column = result_columns(); column->name; column++)
        names_add(&names, column->name);
    return refuse_unknown(error, place, "column", message + strlen(unknown), "results", &names);
}

static sqlite3_stmt *prepare(sqlite3 *db, const UserQuery *query, GError **error)
{
    g_autoptr(sqlite3_stmt) statement = NULL;
    g_autoptr(sqlite3_stmt) second = NULL;
    const char *rest;
    if (sqlite3_prepare_v2(db, query->sql, -1, &statement, &rest) != SQLITE_OK)
        explain_refusal(db, query, error);
    else if (!statement || !sqlite3_stmt_readonly(statement) || sqlite3_column_count(statement) == 0 ||
             sqlite3_prepare_v2(db, rest, -1, &second, NULL) != SQLITE_OK || second)
        refuse_writing(query, error);
    else
        return g_steal_pointer(&statement);
    return NULL;
}

GStrv user_query_check(const UserQuery *query, GError **error)
{
    g_autoptr(sqlite3) db = NULL;
    g_autoptr(GString) setup =
        g_string_new("CREATE TABLE metrics (run_id, name, value); "
                     "CREATE TABLE solutions (run_id, seconds, expanded, cost); CREATE TABLE results (");
    for (const ResultColumn *column = result_columns(); column->name; column++)
        g_string_append_printf(setup, "\"%s\"%c", column->name, column[1].name ? ',' : ')');
    if (sqlite3_open(":memory:", &db) != SQLITE_OK || !restrict_connection(db, setup->str)) {
        machine_fault(error, "cannot check SQL: %s", sqlite3_errmsg(db));
        return NULL;
    }
    g_autoptr(sqlite3_stmt) statement = prepare(db, query, error);
    GStrv names = statement ? g_new0(char *, sqlite3_column_count(statement) + 1) : NULL;
    for (int i = 0; statement && i < sqlite3_column_count(statement); i++)
        names[i] = g_strdup(sqlite3_column_name(statement, i));
    return names;
}

static int is_late(void *deadline)
{
    return clock_seconds() > *(const double *)deadline;
}

static size_t read_values(sqlite3_stmt *statement, QueryValue *values, int count)
{
    size_t bytes = 0;
    for (int i = 0; i < count; i++) {
        int type = sqlite3_column_type(statement, i);
        values[i].number = type == SQLITE_INTEGER || type == SQLITE_FLOAT ? sqlite3_column_double(statement, i) : NAN;
        values[i].text = (const char *)sqlite3_column_text(statement, i);
        bytes += (size_t)sqlite3_column_bytes(statement, i) + 1;
    }
    return bytes;
}

static bool visit_rows(sqlite3 *db, sqlite3_stmt *statement, const UserQuery *query, QueryVisitor *visit, void *context,
                       GError **error)
{
    double deadline = clock_seconds() + QUERY_SECONDS;
    int64_t rows = 0, rows_max = query->rows_max > 0 ? query->rows_max : QUERY_ROWS_MAX;
    int count = sqlite3_column_count(statement), code;
    g_autofree QueryValue *values = g_new(QueryValue, count);
    size_t bytes = 0;
    sqlite3_progress_handler(db, 200, is_late, &deadline);
    while ((code = sqlite3_step(statement)) == SQLITE_ROW && ++rows <= rows_max &&
           (bytes += read_values(statement, values, count)) <= ANSWER_BYTES_MAX)
        visit(values, count, context);
    sqlite3_progress_handler(db, 0, NULL, NULL);
    if (code == SQLITE_ROW)
        return refuse_at(error, query->place, "the SQL gives more than %s%s; group or limit them",
                         rows > rows_max ? format_count(rows_max).text : format_bytes(ANSWER_BYTES_MAX).text,
                         rows > rows_max ? " rows" : " of rows");
    if (code == SQLITE_INTERRUPT)
        return refuse_at(error, query->place, "the SQL was stopped after %d s", QUERY_SECONDS);
    if (code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_BUSY || code == SQLITE_CANTOPEN)
        return machine_fault(error, "cannot run the spec's SQL: %s", sqlite3_errmsg(db));
    return code == SQLITE_DONE || refuse_at(error, query->place, "in the SQL: %s", sqlite3_errmsg(db));
}

/* What a query gives is published, so it sees neither the host nor what a solver printed. */
static char *visible_columns(const UserQuery *query)
{
    GString *sql = g_string_new(NULL);
    for (const ResultColumn *column = result_columns(); column->name; column++) {
        const char *name = column->name;
        if (g_str_equal(name, "machine"))
            g_string_append(sql, "ltrim(substr(machine, instr(machine, ':') + 1))");
        else if (g_str_equal(name, "message"))
            g_string_append(sql, "in_public(message)");
        else if (query->stopped_ran_on && g_strv_contains(measure_names, name) && !g_str_equal(name, "initial_h"))
            g_string_append_printf(sql, "iif(status IN ('timeout', 'out-of-memory', 'node-limit'), 1e15 + run_id, %s)",
                                   name);
        else
            g_string_append_printf(sql, "\"%s\"", name);
        g_string_append_printf(sql, " AS \"%s\"%s", name, column[1].name ? ", " : "");
    }
    return g_string_free(sql, FALSE);
}

/* A connection of its own keeps the limits and the narrower view away from all other SQL. */
bool user_query_run(Store *store, const UserQuery *query, QueryVisitor *visit, void *context, GError **error)
{
    g_autoptr(sqlite3) db = NULL;
    /* SQLite makes itself an index for a join of tables, but would join the view to itself row by row. */
    bool joined = pattern_matches("(?is)\\bresults\\b.*\\bresults\\b", query->sql);
    g_autofree char *columns = visible_columns(query);
    char *setup = sqlite3_mprintf(current_rows_sql, joined ? "TABLE" : "VIEW", columns, query->experiment);
    int mode =
        store->is_copy ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY; /* a copy has no name, so it is made again */
    bool ready =
        sqlite3_open_v2(sqlite3_db_filename(store->db, "main"), &db, mode | SQLITE_OPEN_NOMUTEX, NULL) == SQLITE_OK;
    if (ready && store->is_copy)
        sql_copy(store, db, "main");
    ready = ready && sqlite3_busy_timeout(db, QUERY_SECONDS * 1000) == SQLITE_OK && restrict_connection(db, setup);
    sqlite3_free(setup);
    if (!sql_check(store, error))
        return false;
    if (!ready)
        return machine_fault(error, "%s: %s", store->path, sqlite3_errmsg(db));
    g_autoptr(sqlite3_stmt) statement = prepare(db, query, error);
    sqlite3_int64 heap_limit = sqlite3_hard_heap_limit64(HEAP_BYTES_MAX);
    bool done = statement && visit_rows(db, statement, query, visit, context, error);
    sqlite3_hard_heap_limit64(heap_limit);
    return done;
}

typedef struct FirstNumber {
    double number;
    int rows;
    bool is_text;
} FirstNumber;

static void keep_number(const QueryValue *values, int count, void *context)
{
    FirstNumber *first = context;
    if (count > 0)
        *first = (FirstNumber){values[0].number, first->rows + 1, values[0].text && isnan(values[0].number)};
}

bool user_query_number(Store *store, const UserQuery *query, double *number, GError **error)
{
    FirstNumber first = {.number = NAN};
    bool done = user_query_run(store, query, keep_number, &first, error);
    *number = first.number;
    if (done && first.rows > 1)
        return refuse_at(error, query->place, "the SQL must give one number, but gives %d rows", first.rows);
    return done && (!first.is_text || refuse_at(error, query->place, "the SQL must give a number, but gives text"));
}
