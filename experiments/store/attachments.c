#include "store/attachments.h"

#include "store/run_row.h"

bool store_attach(Store *store, const char *experiment, const char *name, const char *text, GError **error)
{
    sql_begin(store);
    sql_run(store, "DELETE FROM attachments WHERE plan_id NOT IN (SELECT plan_id FROM experiments WHERE plan_id)");
    sql_run(store, "INSERT OR REPLACE INTO attachments SELECT plan_id, ?, ? FROM experiments WHERE name = ?", name,
            text, experiment);
    return sql_commit(store, error);
}

bool store_attachment(Store *store, const char *experiment, const char *name, char **text, GError **error)
{
    *text = sql_first_text(sql_query(
        store, "SELECT text FROM attachments a JOIN experiments e USING (plan_id) WHERE e.name = ? AND a.name = ?",
        experiment, name));
    return sql_check(store, error);
}

bool store_first_run(Store *store, const Plan *plan, RunKey key, GArray *runs, GError **error)
{
    g_autoptr(Query) row = sql_query(
        store,
        "SELECT " RUN_COLUMNS " FROM experiments e JOIN instances i USING (plan_id) JOIN configs c USING "
        "(plan_id) JOIN runs r ON r.instance_id = i.id AND r.config_id = c.id WHERE e.name = ? AND "
        "i.hash = ? AND c.name = ? AND r.repeat = 1 AND r.superseded = 0",
        plan->name, (int64_t)instance_at(plan->instances, key.instance)->hash, plan_config(plan, key.config)->name);
    if (sql_next(row)) {
        Run run = sql_read_run(row, 0);
        run.key = key;
        g_array_append_val(runs, run);
    }
    return sql_check(store, error);
}
