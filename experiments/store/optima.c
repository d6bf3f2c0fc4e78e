#include "store/optima.h"

#include "store/sql.h"

bool store_has_optimum(Store *store, const Plan *plan, uint32_t instance, bool failed_too)
{
    return sql_run(store, "SELECT count(*) FROM optima WHERE experiment = ? AND hash = ? AND (? OR cost NOT NULL)",
                   plan->name, instance_at(plan->instances, instance)->hash, failed_too) > 0;
}

bool store_add_optima(Store *store, const Plan *plan, const Run *runs, size_t count, GError **error)
{
    sql_begin(store);
    g_autoptr(Query) insert = sql_query(store, "INSERT OR REPLACE INTO optima VALUES (?, ?, ?, ?)");
    for (const Run *run = runs; run < runs + count; run++) {
        bool optimal = run->status == SL_SOLVED && run->bound == 1;
        double cost = optimal ? run->cost : run->status == SL_UNSOLVABLE ? INFINITY : NAN;
        const char *solution = optimal ? run->solution : NULL;
        sql_finish(sql_bind(insert, plan->name, instance_at(plan->instances, run->key.instance)->hash, cost, solution));
    }
    return sql_commit(store, error);
}
