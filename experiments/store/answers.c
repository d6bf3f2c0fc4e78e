#include "store/answers.h"

#include "store/columns.h"
#include "store/sql.h"

#define CURRENT_ROWS_OF(instances)                                                                                     \
    "FROM experiments e JOIN plans p ON p.id = e.plan_id CROSS JOIN " instances                                        \
    " CROSS JOIN runs r ON r.instance_id = i.id CROSS JOIN configs c ON c.id = r.config_id "                           \
    "WHERE e.name = ?1 AND " RESULT_IS_CURRENT

#define REPLAYED "(r.solution IS NOT NULL AND r.status <> 'invalid')"

/* An instance is in doubt if a run failed, or if its answers are not all within their promises of the lowest. */
static const char instances_sql[] =
    "SELECT i.id, min(iif(r.status = 'solved' AND r.bound = 1, r.cost, NULL)), min(iif(" REPLAYED
    ", r.cost, NULL)) " CURRENT_ROWS_OF(
        "instances i NOT INDEXED") " GROUP BY i.id "
                                   "HAVING max(r.status IN ('crashed', 'invalid', 'unsolvable')) OR min(r.cost) < "
                                   "i.optimal - i.tolerance "
                                   "OR max(iif(r.status = 'solved', r.cost / r.bound, NULL)) > min(min(r.cost), "
                                   "coalesce(i.optimal + i.tolerance, min(r.cost)))";

static const char rows_sql[] =
    "SELECT r.id, i.name, c.name, r.status, r.message, r.cost, r.bound, " REPLAYED
    ", p.game, i.optimal, i.tolerance " CURRENT_ROWS_OF("instances i ON i.id = ?2") " ORDER BY c.position, r.repeat";

bool store_visit_answers(Store *store, const char *experiment, void (*visit)(const StoredAnswer *, void *),
                         void *context, GError **error)
{
    g_autoptr(Query) instances = sql_query(store, instances_sql, "t", experiment);
    g_autoptr(Query) rows = sql_query(store, rows_sql, "");
    while (sql_next(instances))
        for (sql_bind(rows, "ti", experiment, sql_integer(instances, 0)); sql_next(rows);)
            visit(&(StoredAnswer){.run_id = sql_integer(rows, 0),
                                  .instance = sql_text(rows, 1),
                                  .config = sql_text(rows, 2),
                                  .status = sql_text(rows, 3),
                                  .message = sql_text(rows, 4),
                                  .cost = sql_real(rows, 5),
                                  .bound = sql_real(rows, 6),
                                  .replayed = sql_integer(rows, 7),
                                  .game = sql_integer(rows, 8),
                                  .optimal = sql_real(rows, 9),
                                  .tolerance = sql_real(rows, 10),
                                  .proved = sql_real(instances, 1),
                                  .cheapest = sql_real(instances, 2)},
                  context);
    return sql_check(store, error);
}
