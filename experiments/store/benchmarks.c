#include "store/benchmarks.h"

#include "store/rows.h"
#include "store/sql.h"

bool store_add_benchmarks(Store *store, const Suite *suite, const Repetition *repetitions, int repeats,
                          const char *label, GError **error)
{
    Batch batch = batch_new(1);
    Origin origin = own_origin();
    batch.started_at = repetitions->started_at;
    sql_begin(store);
    int64_t batch_id = store_batch_id(store, &batch), origin_id = store_origin_id(store, &origin);
    g_autoptr(Query) insert =
        sql_query(store,
                  "INSERT INTO benchmarks (batch_id, origin_id, label, name, repeat, started_at, "
                  "iterations, seconds, cpu_seconds, items) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  "");
    for (guint i = 0; i < suite->benchmarks->len; i++) {
        const Benchmark *benchmark = suite->benchmarks->pdata[i];
        for (int repeat = 1; repeat <= repeats; repeat++, repetitions++)
            sql_again(insert, "iittdrirri", batch_id, origin_id, label, benchmark->name, repeat,
                      repetitions->started_at, repetitions->timing.iterations, repetitions->timing.seconds,
                      repetitions->timing.cpu_seconds, benchmark->items);
    }
    return sql_commit(store, error);
}
