#include "store/rows.h"

#include "base/digest.h"
#include "base/each.h"
#include "store/run_row.h"

Batch batch_new(int jobs)
{
    Batch batch = {.started_at = (double)g_get_real_time() / G_USEC_PER_SEC,
                   .jobs = jobs,
                   .default_memory_limit = machine_memory_share(jobs),
                   .machine = this_machine()};
    g_autofree char *conditions = g_strdup_printf("%s, -j %d", batch.machine->cpu, jobs);
    batch.conditions = g_intern_string(conditions);
    g_autofree char *uuid = g_uuid_string_random();
    g_strlcpy(batch.uuid, uuid, sizeof batch.uuid);
    return batch;
}

int64_t store_batch_id(Store *store, const Batch *batch)
{
    const Machine *machine = batch->machine;
    g_autofree char *name = machine_name(machine);
    g_autoptr(Query) insert = sql_inserter(store, "batches", "ON CONFLICT DO NOTHING");
    sql_insert(insert, SQL_COLUMN("uuid", batch->uuid), SQL_COLUMN("started_at", batch->started_at),
               SQL_COLUMN("machine", name), SQL_COLUMN("cpu", machine->cpu), SQL_COLUMN("cores", machine->cores),
               SQL_COLUMN("memory", machine->memory), SQL_COLUMN("system", machine->system),
               SQL_COLUMN("jobs", batch->jobs), SQL_COLUMN("default_memory_limit", batch->default_memory_limit),
               SQL_COLUMN("version", build_facts.version), SQL_COLUMN("conditions", batch->conditions));
    return sql_run(store, "SELECT id FROM batches WHERE uuid = ?", batch->uuid);
}

int64_t store_origin_id(Store *store, const Origin *origin)
{
    GChecksum *digest = digest_start();
    const char *texts[] = {origin->revision, origin->dirty ? "dirty" : NULL, origin->build, origin->compiler,
                           origin->flags};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        digest_text(digest, texts[i]);
    NumberText hash = format_digest(digest_finish(digest));
    sql_run(store,
            "INSERT OR IGNORE INTO origins (hash, revision, dirty, build, compiler, flags) VALUES (?, ?, ?, ?, ?, ?)",
            hash.text, origin->revision, origin->dirty, origin->build, origin->compiler, origin->flags);
    return sql_run(store, "SELECT id FROM origins WHERE hash = ?", hash.text);
}

bool store_add_runs(const StoredPlan *stored_plan, const Batch *batch, const GArray *runs, bool supersede,
                    GError **error)
{
    Store *store = stored_plan->store;
    if (runs->len == 0)
        return true;
    sql_begin(store);
    int64_t batch_id = store_batch_id(store, batch);
    g_autoptr(Query) insert = sql_inserter(store, "runs", "ON CONFLICT DO NOTHING");
    g_autoptr(Query) retire = sql_query(
        store,
        "UPDATE runs SET superseded = id WHERE instance_id = ? AND config_id = ? AND repeat = ? AND superseded = 0");
    FOR_ITEMS (const Run, run, runs) {
        int64_t instance = stored_plan->instance_ids[run->key.instance],
                config = stored_plan->config_ids[run->key.config];
        if (supersede)
            sql_finish(sql_bind(retire, instance, config, run->key.repeat + 1));
        const SqlValue keys[] = {SQL_COLUMN("instance_id", instance), SQL_COLUMN("config_id", config),
                                 SQL_COLUMN("batch_id", batch_id),
                                 SQL_COLUMN("origin_id", stored_plan->origin_ids[run->key.config]), SQL_END};
        sql_insert_run(insert, keys, run);
    }
    return sql_commit(store, error);
}
