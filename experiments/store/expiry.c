#include "store/expiry.h"

#include "base/translate.h"
#include "store/columns.h"
#include "store/sql.h"

/* ?1 is always the plan. */
#define RETIRE "UPDATE runs SET superseded = id WHERE superseded = 0 AND "
#define IN_PLAN "config_id IN (SELECT id FROM configs WHERE plan_id = ?1) "

static bool is_unreusable(const PlanConfig *config)
{
    return config->outside && !config->outside->reusable;
}

static void retire_outside_runs(const StoredPlan *stored_plan, bool fresh)
{
    Store *store = stored_plan->store;
    sql_script(store, "CREATE TEMP TABLE restarted (id INTEGER PRIMARY KEY, whole)");
    int64_t count = 0;
    for (guint c = 0; c < stored_plan->plan->configs->len; c++) {
        const PlanConfig *config = plan_config(stored_plan->plan, c);
        if (config->outside)
            count += sql_run(
                store,
                "INSERT INTO restarted SELECT id, ?2 FROM configs WHERE id = ?1 AND (?3 OR NOT unfinished) RETURNING 1",
                stored_plan->config_ids[c], is_unreusable(config), fresh);
    }
    if (count > 0)
        sql_run(store, RETIRE
                "(SELECT whole OR status = 'crashed' OR (status = 'invalid' AND checked = 0 AND solution IS NULL) "
                "FROM restarted WHERE id = config_id)");
    sql_script(store, "DROP TABLE restarted");
}

/* Under Slurm the nodes' memory is not known here, but fewer jobs mean a larger share of it. */
#define SMALLER_BATCHES "SELECT id FROM batches WHERE iif(?2 IS NULL, jobs > ?3, default_memory_limit * 1.05 < ?4)"

static void retire_out_of_memory_runs(const StoredPlan *stored_plan, const Batch *batch)
{
    if (sql_run(stored_plan->store, SMALLER_BATCHES, 0, batch->conditions, batch->jobs, batch->default_memory_limit))
        sql_run(stored_plan->store,
                RETIRE "status = 'out-of-memory' AND " IN_PLAN "AND batch_id IN (" SMALLER_BATCHES ")",
                stored_plan->plan_id, batch->conditions, batch->jobs, batch->default_memory_limit);
}

/* An instance is open if some of its runs are still to be measured, or its rows come from several conditions. */
static const char open_instances_sql[] =
    "CREATE TEMP TABLE open_instances AS SELECT i.id AS id, count(DISTINCT b.conditions) > 1 AS mixed FROM instances i "
    "LEFT JOIN runs r ON r.instance_id = i.id AND superseded = 0 AND repeat <= ?2 AND " IN_PLAN
    "LEFT JOIN batches b ON b.id = r.batch_id WHERE i.plan_id = ?1 AND occurrence = 0 GROUP BY i.id "
    "HAVING count(r.id) < ?3 OR mixed";

/* What is added to an experiment is compared with all of it. But an unfinished one is dealt out by instances, in a
 * random order, so there it is enough that each instance has the same conditions throughout. */
static void retire_other_conditions(const StoredPlan *stored_plan, const Batch *batch, bool resumed)
{
    Store *store = stored_plan->store;
    const Plan *plan = stored_plan->plan;
    if (!sql_run(store, "SELECT 1 FROM batches WHERE conditions IS NOT ? LIMIT 1", batch->conditions))
        return;
    sql_run(store, open_instances_sql, stored_plan->plan_id, plan->repeats, plan->repeats * plan->configs->len);
    if (sql_run(store, "SELECT 1 FROM open_instances LIMIT 1"))
        sql_run(store,
                RETIRE IN_PLAN
                "AND instance_id IN (SELECT id FROM instances WHERE plan_id = ?1) "
                "AND (NOT ?4 OR instance_id IN (SELECT id FROM open_instances)) "
                "AND (batch_id IN (SELECT id FROM batches WHERE iif(?2 IS NULL, jobs <> ?3, conditions IS NOT ?2)) "
                "OR ?2 IS NULL AND instance_id IN (SELECT id FROM open_instances WHERE mixed))",
                stored_plan->plan_id, batch->conditions, batch->jobs, resumed);
    sql_script(store, "DROP TABLE open_instances");
}

bool store_expire_runs(const StoredPlan *stored_plan, const Batch *batch, bool fresh, GError **error)
{
    Store *store = stored_plan->store;
    sql_begin(store);
    bool resumed = sql_run(store, "SELECT min(unfinished) FROM configs WHERE plan_id = ?", stored_plan->plan_id) > 0;
    retire_outside_runs(stored_plan, fresh);
    if (!fresh && stored_plan->plan->default_memory)
        retire_out_of_memory_runs(stored_plan, batch);
    if (!fresh)
        retire_other_conditions(stored_plan, batch, resumed);
    sql_run(store, "UPDATE configs SET unfinished = 1 WHERE plan_id = ?", stored_plan->plan_id);
    return sql_commit(store, error);
}

bool store_expire_unreusable(const StoredPlan *stored_plan, const Schedule *schedule, GError **error)
{
    const Plan *plan = stored_plan->plan;
    sql_begin(stored_plan->store);
    g_autoptr(Query) retire = sql_query(stored_plan->store, RETIRE "instance_id = ? AND config_id = ?");
    for (uint32_t c = 0; c < plan->configs->len; c++)
        for (uint32_t i = 0; is_unreusable(plan_config(plan, c)) && i < plan->instances->items->len; i++)
            if (!schedule_is_done(schedule, (RunKey){i, c, 0}))
                sql_finish(sql_bind(retire, stored_plan->instance_ids[i], stored_plan->config_ids[c]));
    return sql_commit(stored_plan->store, error);
}

/* Proof is a built-in search or the instance's known optimum; a user's code may promise too much. Where there is no
 * solution, the optimum is infinite. A cost that is not whole may have been rounded; see costs_agree. */
#define COST_WITHOUT_SOLUTION NC_("reason", "it gives a cost of %.10g without a solution, but the optimum is %.10g")
static const char refute_sql[] =
    "WITH proofs AS (SELECT instance_id, min(iif(status = 'solved', cost, 9e999)) AS cost FROM runs "
    "    JOIN configs c ON c.id = config_id WHERE plan_id = ?1 AND superseded = 0 AND NOT " CONFIG_IS_OUTSIDE
    "    AND instr(algorithm || coalesce(heuristic, ''), '.') = 0 "
    "    AND (status = 'unsolvable' OR status = 'solved' AND bound = 1) GROUP BY instance_id), "
    "known AS (SELECT id AS instance, coalesce(p.cost, optimal, o.cost) AS least, "
    "    iif(p.cost IS NULL, coalesce(tolerance, 0), 0) AS tolerance FROM instances "
    "    LEFT JOIN proofs p ON p.instance_id = id "
    "    LEFT JOIN optima o ON o.experiment = ?2 AND o.hash = instances.hash WHERE plan_id = ?1) "
    "UPDATE runs SET status = 'invalid', bound = NULL, "
    "message = iif(least > 1e308, 'it gives a cost, but the problem has no solution', "
    "    printf('" COST_WITHOUT_SOLUTION "', cost, least)) FROM known "
    "WHERE instance_id = instance AND superseded = 0 AND checked = 0 AND status NOT IN ('invalid', 'crashed') "
    "AND " IN_PLAN "AND cost + tolerance < "
    "iif(least > 1e308 OR cost = round(cost) AND least = round(least), least, least - max(0.005, 1e-5 * least))";

bool store_finish_plan(const StoredPlan *stored_plan, bool whole, GError **error)
{
    Store *store = stored_plan->store;
    sql_begin(store);
    if (sql_run(store,
                "SELECT 1 FROM configs c JOIN plans p ON p.id = c.plan_id WHERE p.id = ? AND NOT game "
                "AND " CONFIG_IS_OUTSIDE,
                stored_plan->plan_id))
        sql_run(store, refute_sql, stored_plan->plan_id, stored_plan->plan->name);
    if (whole)
        sql_run(store, "UPDATE configs SET unfinished = 0 WHERE plan_id = ?", stored_plan->plan_id);
    return sql_commit(store, error);
}
