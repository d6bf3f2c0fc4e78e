#include "store/export.h"

#include "base/csv_cell.h"
#include "base/each.h"
#include "store/columns.h"
#include "store/commits.h"
#include "store/sql.h"

enum { EXTRA_COLUMNS_MAX = 1000 }; /* SQLite has a limit; the others are still in `options` and `metrics` */

/* These fill a temporary table in the order of the output. Its rows are small, and so are the sorter's files.
 * ?1 to ?3 are an experiment, and the Selection's label and `all`. */
static const char chosen_runs[] =
    "INSERT INTO chosen SELECT r.id, r.metrics, c.id, i.id "
    "FROM experiments e JOIN plans p ON p.id = e.plan_id CROSS JOIN instances i ON i.experiment_id = e.id "
    "CROSS JOIN runs r ON r.instance_id = i.id CROSS JOIN configs c ON c.id = r.config_id "
    "WHERE e.name = ?1 AND (?2 IS NULL OR c.label = ?2) AND "
    "CASE WHEN ?3 THEN 1 WHEN ?2 IS NULL THEN " RESULT_IS_CURRENT " ELSE r.superseded = 0 END "
    "ORDER BY c.plan_id, i.position, c.position, r.repeat, r.id";

/* Without `all`, each benchmark's newest batch. */
static const char chosen_benchmarks[] =
    "INSERT INTO chosen SELECT id, metrics, NULL, NULL FROM benchmarks WHERE (?2 IS NULL OR label = ?2) "
    "AND (?3 OR " BENCHMARK_IS_NEWEST("?2 IS NULL OR label = ?2") ") ORDER BY id";

typedef struct Export {
    Store *store;
    bool json;
    GPtrArray *names; /* of the columns */
    GString *select;  /* an expression for each, after a comma; for JSON, one that gives JSON */
} Export;

static void add_column(Export *export, const char *name, const char *sql, ColumnType type)
{
    g_ptr_array_add(export->names, g_strdup(name));
    g_string_append_printf(export->select, export->json && type == COLUMN_TEXT ? ", json_quote(%s)" : ", %s", sql);
}

/* A column for each key of the JSON `object`, or only for those that vary among the `objects`, which is a query.
 * A name that is taken gets the prefix. */
static void add_keys(Export *export, const char *object, const char *objects, const char *prefix, bool varying)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT key FROM (%s) o, json_each(o.object) WHERE type <> 'array' GROUP BY key "
                        "HAVING NOT ? OR min(type || quote(value)) <> max(type || quote(value)) ORDER BY key",
                        objects);
    g_auto(GStrv) keys = sql_texts(sql_query(export->store, sql, varying));
    for (char **key = keys; *key && export->names->len < EXTRA_COLUMNS_MAX; key++) {
        g_autoptr(GString) name = g_string_new(*key);
        while (g_ptr_array_find_with_equal_func(export->names, name->str, g_str_equal, NULL))
            g_string_prepend(name, prefix);
        char *column =
            sqlite3_mprintf("(SELECT iif(type IN ('true', 'false'), type, %s) FROM json_each(%s) WHERE key = %Q)",
                            export->json ? "json_quote(value)" : "value", object, *key);
        add_column(export, name->str, column, COLUMN_JSON);
        sqlite3_free(column);
    }
}

static void append_value(GString *line, sqlite3_value *value, bool json)
{
    int type = sqlite3_value_type(value);
    double real = type == SQLITE_FLOAT ? sqlite3_value_double(value) : NAN;
    if (type == SQLITE_NULL) {
        g_string_append(line, json ? "null" : "");
    } else if (type == SQLITE_INTEGER || (real == floor(real) && fabs(real) < 1e15)) {
        g_string_append(line, format_decimal(sqlite3_value_int64(value), 0).text);
    } else if (type == SQLITE_TEXT && !json) {
        csv_append_text(line, (const char *)sqlite3_value_text(value));
    } else { /* 8, not 8.0 */
        const char *text = (const char *)sqlite3_value_text(value);
        g_string_append_len(line, text, (gssize)strlen(text) - (g_str_has_suffix(text, ".0") ? 2 : 0));
    }
}

static void write_csv(const GPtrArray *names, Query *row, FILE *out)
{
    g_autoptr(GString) line = g_string_new(NULL);
    FOR_POINTERS (const char, name, names)
        csv_append_text(g_string_append_c(line, ','), name);
    fprintf(out, "%s\n", line->str + 1);
    while (!ferror(out) && sql_next(row)) {
        g_string_truncate(line, 0);
        for (int i = 0; i < (int)names->len; i++)
            append_value(g_string_append_c(line, ','), sqlite3_column_value(row->statement, i), false);
        fputs(g_string_append_c(line, '\n')->str + 1, out);
    }
}

static void write_json(const GPtrArray *names, Query *row, FILE *out)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    FOR_POINTERS (const char, name, names) {
        g_autofree char *quoted = json_text(json_string(name));
        g_ptr_array_add(keys, g_strconcat(keys->len ? "," : "{", quoted, ":", NULL));
    }
    g_autoptr(GString) line = g_string_new(NULL);
    fputc('[', out);
    for (const char *opening = "\n"; !ferror(out) && sql_next(row); opening = ",\n") {
        g_string_assign(line, opening);
        for (int i = 0; i < (int)keys->len; i++)
            append_value(g_string_append(line, keys->pdata[i]), sqlite3_column_value(row->statement, i), true);
        fputs(g_string_append_c(line, '}')->str, out);
    }
    fputs("\n]\n", out);
}

static void write_rows(const Export *export, const char *tables, FILE *out)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT %s FROM chosen CROSS JOIN %s WHERE r.id = chosen.id ORDER BY chosen.rowid",
                        export->select->str + 1, tables);
    g_autoptr(Query) row = sql_query(export->store, sql);
    if (!export->store->failure)
        (export->json ? write_json : write_csv)(export->names, row, out);
}

static bool check_label(Store *store, const char *label, GError **error)
{
    g_auto(GStrv) labels = store_labels(store, error);
    const char *const *known = (const char *const *)labels;
    return known &&
           (g_strv_contains(known, label) || refuse_unlisted(error, (Place){0}, "label", label, store->path, known));
}

bool store_export(Store *store, const Selection *selection, ExportFormat format, FILE *out, GError **error)
{
    if (selection->label && !check_label(store, selection->label, error))
        return false;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) select = g_string_new(NULL);
    Export export = {.store = store, .json = format == EXPORT_JSON, .names = names, .select = select};
    sql_script(store, "BEGIN; CREATE TEMP TABLE chosen (id INTEGER, metrics, config INTEGER, instance INTEGER)");
    for (const char *const *name = selection->experiments; *name; name++)
        sql_run(store, selection->benchmarks ? chosen_benchmarks : chosen_runs, *name, selection->label,
                selection->all);
    for (const ResultColumn *column = selection->benchmarks ? benchmark_columns : result_columns(); column->name;
         column++)
        add_column(&export, column->name, column->sql, column->type);
    add_keys(&export, "r.metrics", "SELECT metrics AS object FROM chosen WHERE metrics NOT NULL", "metric_", false);
    add_keys(&export, "c.options", "SELECT options AS object FROM configs WHERE id IN (SELECT config FROM chosen)",
             "option_", true);
    add_keys(&export, "i.options",
             "SELECT DISTINCT options AS object FROM instances WHERE id IN (SELECT instance FROM chosen)", "option_",
             true);
    write_rows(&export, selection->benchmarks ? BENCHMARK_TABLES : RESULT_TABLES, out);
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL); /* which drops the table */
    return sql_check(store, error);
}
