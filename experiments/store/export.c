#include "store/export.h"

#include <math.h>

#include "base/arena.h"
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
    "INSERT INTO chosen SELECT id, metrics, NULL, NULL "
    "FROM (SELECT *, first_value(batch_id) OVER (PARTITION BY experiment, name ORDER BY started_at DESC) AS newest "
    "FROM benchmarks WHERE ?2 IS NULL OR label = ?2) WHERE ?3 OR batch_id = newest ORDER BY id";

typedef struct Column {
    char *name;
    char *heading; /* quoted, after its comma, and in JSON with its colon */
    bool is_json;  /* its values are JSON already */
} Column;

typedef struct Export {
    Arena arena;
    Store *store;
    bool json;
    GArray *columns;
    GString *select; /* an expression for each column, after a comma */
} Export;

static void append_json_text(GString *line, const char *text)
{
    static const char special[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    g_string_append_c(line, '"');
    for (; *text; text++)
        if ((guchar)*text >= ' ' && *text != '"' && *text != '\\')
            g_string_append_c(line, *text);
        else if (strchr(special, *text))
            g_string_append_printf(line, "\\%c", letters[strchr(special, *text) - special]);
        else
            g_string_append_printf(line, "\\u%04x", *text);
    g_string_append_c(line, '"');
}

static void append_text(const Export *export, GString *line, const char *text)
{
    (export->json ? append_json_text : csv_append_text)(line, text);
}

static void add_column(Export *export, const char *name, const char *sql, bool is_json)
{
    GString *heading = g_string_new(export->columns->len > 0 ? "," : "");
    append_text(export, heading, name);
    g_string_append(heading, export->json ? ":" : "");
    Column column = {arena_take(&export->arena, g_strdup(name)),
                     arena_take(&export->arena, g_string_free(heading, FALSE)), is_json};
    g_array_append_val(export->columns, column);
    g_string_append_printf(export->select, ", %s", sql);
}

static bool has_column(const Export *export, const char *name)
{
    FOR_ITEMS (const Column, column, export->columns)
        if (g_str_equal(column->name, name))
            return true;
    return false;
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
    for (char **key = keys; *key && export->columns->len < EXTRA_COLUMNS_MAX; key++) {
        g_autoptr(GString) name = g_string_new(*key);
        while (has_column(export, name->str))
            g_string_prepend(name, prefix);
        char *column =
            sqlite3_mprintf("(SELECT iif(type IN ('true', 'false'), type, %s) FROM json_each(%s) WHERE key = %Q)",
                            export->json ? "json_quote(value)" : "value", object, *key);
        add_column(export, name->str, column, true);
        sqlite3_free(column);
    }
}

static void append_value(const Export *export, GString *line, sqlite3_value *value, bool is_json)
{
    int type = sqlite3_value_type(value);
    double real = type == SQLITE_FLOAT ? sqlite3_value_double(value) : NAN;
    if (type == SQLITE_NULL) {
        g_string_append(line, export->json ? "null" : "");
    } else if (type == SQLITE_INTEGER || (real == floor(real) && fabs(real) < 1e15)) {
        g_string_append(line, format_decimal(sqlite3_value_int64(value), 0).text);
    } else if (type == SQLITE_TEXT && !(export->json && is_json)) {
        append_text(export, line, (const char *)sqlite3_value_text(value));
    } else { /* 8, not 8.0 */
        const char *text = (const char *)sqlite3_value_text(value);
        g_string_append_len(line, text, (gssize)strlen(text) - (g_str_has_suffix(text, ".0") ? 2 : 0));
    }
}

static void write_rows(const Export *export, const char *tables, FILE *out)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT %s FROM chosen CROSS JOIN %s WHERE r.id = chosen.id ORDER BY chosen.rowid",
                        export->select->str + 1, tables);
    g_autoptr(Query) row = sql_query(export->store, sql);
    g_autoptr(GString) line = g_string_new(NULL);
    FOR_ITEMS (const Column, column, export->columns)
        g_string_append(line, column->heading);
    fprintf(out, export->json ? "[" : "%s\n", line->str);
    for (const char *opening = "\n{"; !ferror(out) && sql_next(row); opening = ",\n{") {
        g_string_assign(line, export->json ? opening : "");
        for (int i = 0; i < (int)export->columns->len; i++) {
            const Column *column = &g_array_index(export->columns, Column, i);
            if (export->json)
                g_string_append(line, column->heading);
            else if (i > 0)
                g_string_append_c(line, ',');
            append_value(export, line, sqlite3_column_value(row->statement, i), column->is_json);
        }
        g_string_append_c(line, export->json ? '}' : '\n');
        fwrite(line->str, 1, line->len, out);
    }
    fputs(export->json ? "\n]\n" : "", out);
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
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(Column));
    g_autoptr(GString) select = g_string_new(NULL);
    Export export = {.store = store, .json = format == EXPORT_JSON, .columns = columns, .select = select};
    sql_script(store, "BEGIN; CREATE TEMP TABLE chosen (id INTEGER, metrics, config INTEGER, instance INTEGER)");
    for (const char *const *name = selection->experiments; *name; name++)
        sql_run(store, selection->benchmarks ? chosen_benchmarks : chosen_runs, *name, selection->label,
                selection->all);
    for (const ResultColumn *column = selection->benchmarks ? benchmark_columns : result_columns(); column->name;
         column++)
        add_column(&export, column->name, column->sql, column->type == COLUMN_JSON);
    add_keys(&export, "r.metrics", "SELECT metrics AS object FROM chosen WHERE metrics NOT NULL", "metric_", false);
    add_keys(&export, "c.options", "SELECT options AS object FROM configs WHERE id IN (SELECT config FROM chosen)",
             "option_", true);
    add_keys(&export, "i.options",
             "SELECT DISTINCT options AS object FROM instances WHERE id IN (SELECT instance FROM chosen)", "option_",
             true);
    if (!store->failure)
        write_rows(&export, selection->benchmarks ? BENCHMARK_TABLES : RESULT_TABLES, out);
    sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL); /* which drops the table */
    arena_clear(&export.arena);
    return sql_check(store, error);
}
