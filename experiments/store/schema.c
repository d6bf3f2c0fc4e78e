/* schema.sql is the only description of the tables. An older file is brought to it by comparing the two, so a new
 * table or column needs no code here; migrate-1.sql fills in the values that format 1 kept in other ways. */
#include "store/schema.h"

#include "base/embedded.h"
#include "base/pattern.h"
#include "store/columns.h"

static const char views_sql[] =
    "DROP VIEW IF EXISTS results; DROP VIEW IF EXISTS metrics; DROP VIEW IF EXISTS solutions; "
    "CREATE VIEW results AS SELECT %s FROM " RESULT_TABLES "; "
    "CREATE VIEW metrics (run_id, name, value) AS SELECT r.id, m.key, m.value FROM runs r, "
    "json_each(r.metrics) m; "
    "CREATE VIEW solutions (run_id, seconds, expanded, cost) AS "
    "SELECT r.id, CAST(json_extract(s.value, '$.seconds') AS REAL), json_extract(s.value, '$.expanded'), "
    "CAST(json_extract(s.value, '$.cost') AS REAL) FROM runs r, json_each(r.solutions) s";

static GStrv columns_of(Store *store, const char *table)
{
    return sql_texts(sql_query(store, "SELECT name FROM pragma_table_info(?, 'main')", table));
}

bool schema_is_current(Store *store)
{
    g_auto(GStrv) columns = columns_of(store, "runs");
    FOR_RUN_FIELDS (field)
        if (!g_strv_contains((const char *const *)columns, field->name))
            return false;
    return sql_run(store, "PRAGMA user_version") == FORMAT_VERSION;
}

/* Adding a column does not rewrite the table, however large it is. */
static void add_run_fields(Store *store)
{
    static const char *const types[] = {
        [COLUMN_INTEGER] = "INTEGER", [COLUMN_REAL] = "REAL", [COLUMN_TEXT] = "TEXT", [COLUMN_JSON] = "TEXT"};
    g_auto(GStrv) columns = columns_of(store, "runs");
    for (const ResultColumn *column = result_columns(); column->name; column++)
        if (column->field && !g_strv_contains((const char *const *)columns, column->name))
            sql_script(store, "ALTER TABLE runs ADD COLUMN \"%s\" %s", column->name, types[column->type]);
}

/* Makes the table as `definition` says, and keeps the rows that it had. */
static void define_table(Store *store, const char *table, const char *definition)
{
    g_auto(GStrv) columns = columns_of(store, table);
    g_autofree char *names = g_strjoinv(", ", columns);
    if (!*columns)
        sql_script(store, "%s", definition);
    if (g_str_equal(table, "runs"))
        add_run_fields(store);
    else if (*columns && !sql_run(store, "SELECT 1 FROM sqlite_master WHERE sql = ?", definition))
        sql_script(store,
                   "CREATE TEMP TABLE kept AS SELECT * FROM %s; DROP TABLE %s; %s; "
                   "INSERT INTO %s (%s) SELECT * FROM kept; DROP TABLE kept",
                   table, table, definition, table, names);
}

static void add_views(Store *store)
{
    g_autoptr(GString) columns = g_string_new(NULL);
    for (const ResultColumn *column = result_columns(); column->name; column++)
        g_string_append_printf(columns, "%s%s AS \"%s\"", columns->len ? ",\n  " : "", column->sql, column->name);
    sql_script(store, views_sql, columns->str);
}

/* Format 1 kept a set's parameters only in its label, as in "cities=8 depth=20". The arguments are the label, and the
 * set's method and file, which a label may repeat. */
static void parameters_of_label(sqlite3_context *call, int count G_GNUC_UNUSED, sqlite3_value **arguments)
{
    const char *label = (const char *)sqlite3_value_text(arguments[0]);
    const char *method = (const char *)sqlite3_value_text(arguments[1]);
    const char *path = (const char *)sqlite3_value_text(arguments[2]);
    g_auto(GStrv) words = g_strsplit(label ? label : "", " ", -1);
    g_autoptr(GString) name = g_string_new(NULL);
    json_t *parameters = json_object();
    for (char **word = words; *word; word++) {
        char *value = strchr(*word, '='), *end;
        if (!value) {
            g_string_append_printf(name, "%s%s", name->len ? " " : "", g_strcmp0(*word, method) ? *word : "");
            continue;
        }
        *value++ = '\0';
        double number = g_ascii_strtod(value, &end);
        bool is_number = end > value && (!*end || g_str_equal(end, ",")) && !strchr(value, 'x') && isfinite(number);
        bool is_flag = g_str_equal(value, "true") || g_str_equal(value, "false");
        json_object_set_new(parameters, *word,
                            is_number ? number_json(number)
                            : is_flag ? json_boolean(*value == 't')
                                      : json_string(value));
    }
    g_autofree char *file = path ? g_path_get_basename(path) : NULL;
    if (*g_strchomp(name->str) && g_strcmp0(name->str, file) != 0)
        json_object_set_new(parameters, "name", json_string(name->str));
    json_object_del(parameters, "seed");
    sqlite3_result_text(call, json_dumps(parameters, JSON_COMPACT), -1, free);
    json_decref(parameters);
}

bool schema_upgrade(Store *store, GError **error)
{
    sql_begin(store);
    int64_t version = sql_run(store, "PRAGMA user_version");
    if (version > FORMAT_VERSION || schema_is_current(store))
        return sql_commit(store, error);
    g_autoptr(Store) example = store_blank();
    sql_script(example, "%s", embedded_file("store/schema.sql")->text);
    /* SQLite reads the whole schema again for each column that is added, so `runs` comes while that is short. */
    g_autoptr(Query) table =
        sql_query(example, "SELECT name, sql FROM sqlite_master WHERE type = 'table' ORDER BY name <> 'runs'");
    while (sql_next(table))
        define_table(store, sql_text(table, 0), sql_text(table, 1));
    g_assert_no_error(example->failure);
    add_views(store);
    sqlite3_create_function(store->db, "parameters_of_label", 3, SQLITE_UTF8, NULL, parameters_of_label, NULL, NULL);
    if (version == 1)
        sql_script(store, "%s", embedded_file("store/migrate-1.sql")->text);
    sql_script(store, "PRAGMA application_id = %d; PRAGMA user_version = %d", APPLICATION_ID, FORMAT_VERSION);
    bool upgraded = sql_commit(store, error);
    if (!upgraded && version > 0)
        g_prefix_error(error, "cannot bring the database to format %d, so it is left as it was: ", FORMAT_VERSION);
    return upgraded;
}

static gboolean expand_table(const GMatchInfo *match, GString *result, void *store)
{
    g_autofree char *table = g_match_info_fetch(match, 1), *prefix = g_match_info_fetch(match, 2);
    g_auto(GStrv) columns = columns_of(store, table);
    const char *separator = "";
    for (char **column = columns; *column; column++)
        if (!g_str_equal(*column, "id") && !g_str_has_suffix(*column, "_id") && !g_str_equal(*column, "superseded")) {
            g_string_append_printf(result, "%s%s\"%s\"", separator, prefix, *column);
            separator = ", ";
        }
    return FALSE;
}

char *schema_expand(Store *store, const char *script)
{
    const GRegex *mark = pattern_compiled("\\{(\\w+):?([\\w.]*)\\}");
    return g_regex_replace_eval(mark, script, -1, 0, 0, expand_table, store, NULL);
}
