#include "store/export.h"

#include <math.h>

#include "base/csv_cell.h"
#include "store/columns.h"
#include "store/commits.h"
#include "store/sql.h"

enum { EXTRA_COLUMNS_MAX = 1000 }; /* SQLite has a limit; the others are still in `options` and `metrics` */

/* A kind of row. In its SQL, ?1 to ?3 are an experiment, and the Selection's label and `all`. */
typedef struct Source {
    const ResultColumn *columns;
    const char *tables; /* that the columns read; the row itself is `r` */
    const char *chosen; /* "FROM ... WHERE ..." */
    const char *order;
} Source;

static const char chosen_runs[] =
    "FROM experiments e JOIN plans p ON p.id = e.plan_id CROSS JOIN instances i ON i.experiment_id = e.id "
    "CROSS JOIN runs r ON r.instance_id = i.id CROSS JOIN configs c ON c.id = r.config_id "
    "WHERE e.name = ?1 AND (?2 IS NULL OR c.label = ?2) AND "
    "CASE WHEN ?3 THEN 1 WHEN ?2 IS NULL THEN " RESULT_IS_CURRENT " ELSE r.superseded = 0 END";

/* Without `all`, each benchmark's newest batch. */
static const char chosen_benchmarks[] =
    "FROM (SELECT *, first_value(batch_id) OVER (PARTITION BY experiment, name ORDER BY started_at DESC) AS newest "
    "FROM benchmarks WHERE ?2 IS NULL OR label = ?2) r WHERE (?3 OR batch_id = newest)";

typedef struct Export {
    Store *store;
    const Selection *selection;
    Source source;
    bool json;
    GPtrArray *names;
    GArray *is_json; /* of bool, for each name: its values are JSON already */
    GString *select; /* an expression for each name, after a comma */
} Export;

static Query *bind_selection(const Export *export, Query *query, const char *experiment)
{
    return sql_bind(query, experiment, export->selection->label, export->selection->all);
}

static void add_column(Export *export, const char *name, const char *sql, bool is_json)
{
    g_ptr_array_add(export->names, g_strdup(name));
    g_array_append_val(export->is_json, is_json);
    g_string_append_printf(export->select, ", %s", sql);
}

/* What the selected rows hold in a JSON object: each key's first value, or an array once it is seen to vary. */
static json_t *keys_of(const Export *export, const char *sql)
{
    json_t *keys = json_object();
    g_autoptr(Query) query = sql_query(export->store, sql);
    for (const char *const *name = export->selection->experiments; *name; name++)
        for (bind_selection(export, query, *name); sql_next(query);) {
            json_t *object = json_loads(sql_text(query, 0), 0, NULL), *value;
            const char *key;
            json_object_foreach(object, key, value)
            {
                const json_t *first = json_object_get(keys, key);
                if (!json_is_array(value) && !json_is_array(first) && !json_equal(first, value))
                    json_object_set_new(keys, key, first ? json_array() : json_incref(value));
            }
            json_decref(object);
        }
    return keys;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* A column for each key of a JSON object, or only for those that vary. A name that is taken gets the prefix. */
static void add_keys(Export *export, const char *object, const char *prefix, bool varying)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT DISTINCT %s %s AND %s IS NOT NULL", object, export->source.chosen, object);
    json_t *found = keys_of(export, sql), *value;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    const char *key;
    json_object_foreach(found, key, value)
    {
        if (!varying || json_is_array(value))
            g_ptr_array_add(keys, (void *)key);
    }
    g_ptr_array_sort(keys, by_text);
    for (guint i = 0; i < keys->len && export->names->len < EXTRA_COLUMNS_MAX; i++) {
        g_autoptr(GString) name = g_string_new(keys->pdata[i]);
        while (g_ptr_array_find_with_equal_func(export->names, name->str, g_str_equal, NULL))
            g_string_prepend(name, prefix);
        char *column =
            sqlite3_mprintf("(SELECT iif(type IN ('true', 'false'), type, %s) FROM json_each(%s) WHERE key = %Q)",
                            export->json ? "json_quote(value)" : "value", object, keys->pdata[i]);
        add_column(export, name->str, column, true);
        sqlite3_free(column);
    }
    json_decref(found);
}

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

/* Writes the header, and replaces each name by what comes before its value in a row. */
static void write_header(Export *export, FILE *out)
{
    for (guint i = 0; i < export->names->len; i++) {
        g_autofree char *name = export->names->pdata[i];
        g_autoptr(GString) quoted = g_string_new(i > 0 ? "," : "");
        append_text(export, quoted, name);
        fputs(export->json ? "" : quoted->str, out);
        export->names->pdata[i] = export->json ? g_strconcat(quoted->str, ":", NULL) : g_strdup(i > 0 ? "," : "");
    }
    fputc(export->json ? '[' : '\n', out);
}

/* Only the ids are sorted, which keeps the sorter's files small. The LIMIT makes SQLite keep their order. */
static void write_rows(const Export *export, FILE *out)
{
    const Source *source = &export->source;
    g_autofree char *sql = g_strdup_printf(
        "SELECT %s FROM (SELECT r.id AS chosen %s ORDER BY %s LIMIT -1) CROSS JOIN %s WHERE r.id = chosen",
        export->select->str + 1, source->chosen, source->order, source->tables);
    g_autoptr(Query) row = sql_query(export->store, sql);
    g_autoptr(GString) line = g_string_new(NULL);
    const char *opening = "\n{";
    for (const char *const *name = export->selection->experiments; *name; name++)
        for (bind_selection(export, row, *name); !ferror(out) && sql_next(row); opening = ",\n{") {
            g_string_assign(line, export->json ? opening : "");
            for (guint i = 0; i < export->names->len; i++)
                append_value(export, g_string_append(line, export->names->pdata[i]),
                             sqlite3_column_value(row->statement, (int)i), g_array_index(export->is_json, bool, i));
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
    const Source runs = {result_columns(), RESULT_TABLES("CROSS JOIN"), chosen_runs,
                         "c.plan_id, i.position, c.position, r.repeat, r.id"};
    const Source benchmarks = {benchmark_columns, BENCHMARK_TABLES, chosen_benchmarks, "r.id"};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) select = g_string_new(NULL);
    g_autoptr(GArray) is_json = g_array_new(FALSE, FALSE, sizeof(bool));
    Export export = {store,   selection, selection->benchmarks ? benchmarks : runs, format == EXPORT_JSON, names,
                     is_json, select};
    g_autoptr(Query) lock = sql_read_lock(store); /* or a writer could add rows whose columns were not seen */
    for (const ResultColumn *column = export.source.columns; column->name; column++)
        add_column(&export, column->name, column->sql, column->type == COLUMN_JSON);
    add_keys(&export, "r.metrics", "metric_", false);
    if (!selection->benchmarks) {
        add_keys(&export, "c.options", "option_", true);
        add_keys(&export, "i.options", "option_", true);
    }
    write_header(&export, out);
    write_rows(&export, out);
    return sql_check(store, error);
}
