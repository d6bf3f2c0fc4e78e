#include "store/benchmarks.h"

#include "base/each.h"
#include "store/sql.h"

bool store_add_benchmarks(Store *store, const BenchmarkSource *source, const GArray *runs, GError **error)
{
    sql_begin(store);
    int64_t batch_id = store_batch_id(store, &source->batch), origin_id = store_origin_id(store, &source->origin);
    g_autoptr(Query) insert = sql_inserter(store, "benchmarks", "ON CONFLICT DO NOTHING");
    FOR_ITEMS (Run, run, runs) {
        g_autofree char *metrics = run->metrics ? json_dumps(run->metrics, JSON_COMPACT) : NULL;
        sql_insert(insert, SQL_COLUMN("batch_id", batch_id), SQL_COLUMN("origin_id", origin_id),
                   SQL_COLUMN("experiment", source->experiment ? source->experiment : BENCHMARKS),
                   SQL_COLUMN("gate", source->gate), SQL_COLUMN("label", source->label),
                   SQL_COLUMN("name", run->instance), SQL_COLUMN("repeat", run->key.repeat + 1),
                   SQL_COLUMN("started_at", run->started_at), SQL_COLUMN("status", sl_status_name(run->status)),
                   SQL_COLUMN("message", run->message), SQL_COLUMN("iterations", run->iterations),
                   SQL_COLUMN("seconds", run->seconds), SQL_COLUMN("cpu_seconds", run->cpu_seconds),
                   SQL_COLUMN("items", sql_count(run->items ? run->items : -1)), SQL_COLUMN("metrics", metrics),
                   SQL_COLUMN("instruction_counter", run->instruction_counter),
                   SQL_COLUMN("repetitions", sql_count(run->repetitions ? run->repetitions : -1)),
                   SQL_COLUMN("cv", run->repetitions ? run->cv : NAN));
    }
    return sql_commit(store, error);
}

bool store_renew_gate(Store *store, const BenchmarkSource *source, GError **error)
{
    sql_run(store, "UPDATE benchmarks SET gate = ?2 WHERE origin_id IN (SELECT id FROM origins WHERE build = ?1)",
            source->origin.build, source->gate);
    return sql_check(store, error);
}
