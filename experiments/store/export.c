#include "store/export.h"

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
    GString *select; /* an expression for each name, after a comma */
} Export;

static Query *bind_selection(const Export *export, Query *query, const char *experiment)
{
    return sql_bind(query, experiment, export->selection->label, export->selection->all);
}

static void add_column(Export *export, const char *name, const char *sql, bool is_json)
{
    g_ptr_array_add(export->names, g_strdup(name));
    g_string_append_printf(export->select, export->json && !is_json ? ", json_quote(%s)" : ", %s", sql);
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

/* From here on, a name is held as it is written. */
static void quote_names(Export *export)
{
    for (guint i = 0; i < export->names->len; i++) {
        g_autofree char *name = export->names->pdata[i];
        GString *quoted = g_string_new(NULL);
        g_autoptr(Query) json = export->json ? sql_query(export->store, "SELECT json_quote(?) || ':'", name) : NULL;
        if (!json)
            csv_append_text(quoted, name);
        else if (sql_next(json))
            g_string_append(quoted, sql_text(json, 0));
        export->names->pdata[i] = g_string_free(quoted, FALSE);
    }
}

static void append_row(const Export *export, GString *line, Query *row)
{
    for (int i = 0; i < (int)export->names->len; i++) {
        bool is_text = sqlite3_column_type(row->statement, i) == SQLITE_TEXT;
        const char *text = sql_text(row, i);
        g_string_append(line, i > 0 ? "," : "");
        if (export->json)
            g_string_append(line, export->names->pdata[i]);
        if (!text)
            g_string_append(line, export->json ? "null" : "");
        else if (is_text && !export->json)
            csv_append_text(line, text);
        else /* 8, not 8.0 */
            g_string_append_len(line, text, (gssize)strlen(text) - (g_str_has_suffix(text, ".0") ? 2 : 0));
    }
}

/* Only the ids are sorted, which keeps the sorter's files small. */
static void write_rows(const Export *export, FILE *out)
{
    const Source *source = &export->source;
    g_autofree char *ids_sql = g_strdup_printf("SELECT r.id %s ORDER BY %s", source->chosen, source->order);
    g_autofree char *row_sql =
        g_strdup_printf("SELECT %s FROM %s WHERE r.id = ?", export->select->str + 1, source->tables);
    g_autoptr(Query) ids = sql_query(export->store, ids_sql);
    g_autoptr(Query) row = sql_query(export->store, row_sql);
    g_autoptr(GString) line = g_string_new(NULL);
    const char *opening = "\n{";
    for (guint i = 0; !export->json && i < export->names->len; i++)
        fprintf(out, "%s%c", (char *)export->names->pdata[i], i + 1 < export->names->len ? ',' : '\n');
    fputs(export->json ? "[" : "", out);
    for (const char *const *name = export->selection->experiments; *name; name++)
        for (bind_selection(export, ids, *name);
             sql_next(ids) && !ferror(out) && sql_next(sql_bind(row, sql_integer(ids, 0))); opening = ",\n{") {
            append_row(export, g_string_assign(line, export->json ? opening : ""), row);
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
    const Source runs = {result_columns(), RESULT_TABLES, chosen_runs,
                         "c.plan_id, i.position, c.position, r.repeat, r.id"};
    const Source benchmarks = {benchmark_columns, BENCHMARK_TABLES, chosen_benchmarks, "r.id"};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) select = g_string_new(NULL);
    Export export = {store, selection, selection->benchmarks ? benchmarks : runs, format == EXPORT_JSON, names, select};
    /* While this statement is open, a writer cannot add rows whose columns were not seen. */
    g_autoptr(Query) lock = sql_query(store, "SELECT 1 FROM sqlite_master");
    sql_next(lock);
    for (const ResultColumn *column = export.source.columns; column->name; column++)
        add_column(&export, column->name, column->sql, column->type == COLUMN_JSON);
    add_keys(&export, "r.metrics", "metric_", false);
    if (!selection->benchmarks) {
        add_keys(&export, "c.options", "option_", true);
        add_keys(&export, "i.options", "option_", true);
    }
    quote_names(&export);
    write_rows(&export, out);
    return sql_check(store, error);
}
