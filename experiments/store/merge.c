#include "store/merge.h"

#include <sys/stat.h>

#include "base/embedded.h"
#include "store/schema.h"

#define ENDED_BY_ITSELF(run) run ".status NOT IN ('timeout', 'out-of-memory')"
// clang-format off
#define RESULT_OF(run) \
    run ".status || iif(" run ".cost IS NULL, '', printf(', cost %.10g', " run ".cost)) || " \
    "ifnull(', ' || " run ".expanded || ' expanded', '') || ifnull(', ' || " run ".generated || ' generated', '') || " \
    "', on ' || (SELECT machine FROM main.batches WHERE id = " run ".batch_id)"

static const char conflicts_sql[] =
    "SELECT printf('conflict in %s: %s on instance %s, repeat %d, is [%s] here and [%s] there', "
    "e.name, c.name, i.name, t.repeat, " RESULT_OF("r") ", " RESULT_OF("t") ") FROM their_runs t "
    "CROSS JOIN main.runs r ON (r.instance_id, r.config_id, r.repeat) = (t.instance_id, t.config_id, t.repeat) "
    "CROSS JOIN main.instances i ON i.id = t.instance_id CROSS JOIN main.configs c ON c.id = t.config_id "
    "CROSS JOIN main.experiments e ON e.id = c.experiment_id "
    "WHERE t.superseded = 0 AND r.batch_id NOT IN (SELECT ours FROM batch_ids) "
    "AND " ENDED_BY_ITSELF("r") " AND " ENDED_BY_ITSELF("t") " "
    "AND (r.status, r.cost, r.expanded, r.generated) IS NOT (t.status, t.cost, t.expanded, t.generated) GROUP BY t.id";
// clang-format on

/* Asked before the rows are copied. */
static const char other_plans_sql[] =
    "SELECT printf('%s was run there from another spec, label or build of searchlab; only the rows of the newer plan, "
    "%s, are current', "
    "o.name, iif(theirs.used_at > ours.used_at, 'which is that one', 'which is the one here')) "
    "FROM main.experiments o JOIN other.experiments t USING (name) JOIN main.plans ours ON ours.id = o.plan_id "
    "JOIN other.plans theirs ON theirs.id = t.plan_id WHERE ours.hash <> theirs.hash";

static const char drop_temporaries_sql[] =
    "DROP VIEW their_runs; DROP TABLE origin_ids; DROP TABLE batch_ids; DROP TABLE plan_ids; DROP TABLE instance_ids; "
    "DROP TABLE config_ids; DROP TABLE arrivals; DROP TABLE contested";

void merged_clear(Merged *merged)
{
    g_clear_pointer(&merged->notes, g_ptr_array_unref);
}

/* Adds the first few texts that the query gives to the notes, and returns how many it gives. */
static int64_t add_examples(Query *query, GPtrArray *notes)
{
    int64_t count = 0;
    while (sql_next(query))
        if (count++ < MERGE_EXAMPLES)
            g_ptr_array_add(notes, g_strdup(sql_text(query, 0)));
    sql_free(query);
    return count;
}

static int64_t count_rows(Store *store, const char *schema)
{
    g_autofree char *sql =
        g_strdup_printf("SELECT (SELECT count(*) FROM %s.runs) + (SELECT count(*) FROM %s.benchmarks)", schema, schema);
    return sql_run(store, sql);
}

static bool same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* As `other`. */
static bool attach(Store *store, Store *source, GError **error)
{
    g_autofree char *uri =
        source->is_copy ? NULL : g_filename_to_uri(sqlite3_db_filename(source->db, "main"), NULL, NULL);
    sql_run(store, "ATTACH coalesce(? || '?mode=ro', '') AS other", uri);
    if (source->is_copy)
        sql_copy(source, store->db, "other");
    return sql_check(store, error) && sql_check(source, error);
}

bool store_merge(Store *store, const char *path, Merged *merged, GError **error)
{
    *merged = (Merged){.notes = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(Store) checked = store_open(path, STORE_READ, error);
    if (!checked)
        return false;
    merged->present = count_rows(checked, "main");
    if (same_file(store->path, path))
        return true;
    if (!attach(store, checked, error))
        return false;
    sql_begin(store);
    int64_t before = count_rows(store, "main");
    add_examples(sql_query(store, other_plans_sql), merged->notes);
    g_autofree char *script = schema_expand(store, embedded_file("store/merge.sql")->text);
    sql_script(store, "%s", script);
    merged->conflicts = add_examples(sql_query(store, conflicts_sql), merged->notes);
    merged->added = count_rows(store, "main") - before;
    merged->present -= merged->added;
    sql_script(store, "%s", drop_temporaries_sql);
    bool committed = sql_commit(store, error);
    sqlite3_exec(store->db, "DETACH other", NULL, NULL, NULL);
    if (!committed)
        g_prefix_error(error, "while merging %s: ", path);
    return committed;
}
