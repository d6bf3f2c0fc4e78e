/* Which of a plan's runs have a row already. */
#include "store/rows.h"
#include "store/schema.h"

/* In both, ?1 is the plan and ?2 its experiment, and `f` is a problem's first occurrence. */
static const char retire_copies_sql[] =
    "UPDATE runs SET superseded = id WHERE id IN (SELECT d.id FROM instances i "
    "CROSS JOIN instances f ON f.experiment_id = ?2 AND f.hash = i.hash AND f.occurrence = 0 "
    "CROSS JOIN runs d ON d.instance_id = i.id AND d.superseded = 0 "
    "CROSS JOIN runs r ON (r.instance_id, r.config_id, r.repeat, r.superseded) = (f.id, d.config_id, d.repeat, 0) "
    "WHERE i.experiment_id = ?2 AND i.occurrence > 0 AND i.plan_id = ?1 AND r.started_at > d.started_at)";

static const char copy_sql[] =
    "INSERT OR IGNORE INTO runs (instance_id, config_id, batch_id, origin_id, {runs}) "
    "SELECT i.id, c.id, batch_id, origin_id, {runs:r.} FROM instances i "
    "CROSS JOIN instances f ON f.experiment_id = ?3 AND f.hash = i.hash AND f.occurrence = 0 "
    "CROSS JOIN runs r ON r.instance_id = f.id AND r.superseded = 0 AND r.repeat <= ?4 "
    "CROSS JOIN configs theirs ON theirs.id = r.config_id "
    "CROSS JOIN configs c ON c.identity = theirs.identity AND c.experiment_id = ?2 AND c.plan_id = ?1 "
    "WHERE i.experiment_id = ?2 AND (i.occurrence > 0 OR ?3 <> ?2) AND i.plan_id = ?1";

bool store_share_runs(const StoredPlan *stored_plan, bool from_others, GError **error)
{
    Store *store = stored_plan->store;
    sql_begin(store);
    sql_run(store, retire_copies_sql, stored_plan->plan_id, stored_plan->experiment_id);
    g_autoptr(Query) sources =
        sql_query(store,
                  "SELECT DISTINCT theirs.experiment_id FROM configs c JOIN configs theirs USING (identity) "
                  "WHERE c.plan_id = ?1 AND (?3 OR theirs.experiment_id = ?2) ORDER BY theirs.experiment_id <> ?2",
                  stored_plan->plan_id, stored_plan->experiment_id, from_others);
    g_autofree char *copy = schema_expand(store, copy_sql);
    while (sql_next(sources))
        sql_run(store, copy, stored_plan->plan_id, stored_plan->experiment_id, sql_integer(sources, 0),
                stored_plan->plan->repeats);
    return sql_commit(store, error);
}

bool store_reuse_runs(const StoredPlan *stored_plan, double since, Schedule *schedule, GError **error)
{
    if (!store_share_runs(stored_plan, false, error))
        return false;
    const Plan *plan = stored_plan->plan;
    g_autoptr(GHashTable) positions = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint c = 0; c < plan->configs->len; c++)
        g_hash_table_add(positions, &stored_plan->config_ids[c]);
    g_autoptr(Query) lock = sql_read_lock(stored_plan->store);
    /* Without a time to compare, this reads only the index. */
    g_autoptr(Query) rows =
        sql_query(stored_plan->store, "SELECT config_id, repeat FROM runs WHERE instance_id = ?1 AND superseded = 0 "
                                      "AND repeat BETWEEN 1 AND ?2 AND (?3 = 0 OR started_at >= ?3)");
    for (guint i = 0; i < plan->instances->items->len; i++) {
        uint32_t instance = schedule->order[i];
        for (sql_bind(rows, stored_plan->instance_ids[instance], plan->repeats, since); sql_next(rows);) {
            const int64_t *id = g_hash_table_lookup(positions, &(int64_t){sql_integer(rows, 0)});
            if (id)
                schedule_finish(schedule, (RunKey){instance, (uint32_t)(id - stored_plan->config_ids),
                                                   (uint32_t)sql_integer(rows, 1) - 1});
        }
    }
    return sql_check(stored_plan->store, error);
}
