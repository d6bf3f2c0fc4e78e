#include "store/recall.h"

#include "model/instances.h"
#include "store/sql.h"

static const char recall_sql[] =
    "SELECT json_object('domain', v.domain, 'problem', v.problem, 'domain_options', json(v.domain_options), "
    "'algorithm', v.algorithm, 'heuristic', v.heuristic, 'weight', v.weight, 'options', json(v.options), "
    "'status', v.status, 'time_limit', v.time_limit, 'memory_limit', v.memory_limit, 'node_limit', v.node_limit, "
    "'run_id', v.run_id, 'repeat', v.repeat, 'spec', p.spec_path, 'default_memory', c.memory_limit IS NULL) "
    "FROM results v JOIN runs r ON r.id = v.run_id JOIN configs c ON c.id = r.config_id "
    "JOIN plans p ON p.id = c.plan_id WHERE v.run_id = ?";

json_t *store_recall(Store *store, int64_t run_id, GError **error)
{
    g_autoptr(Query) query = sql_query(store, recall_sql, run_id);
    json_t *run = sql_next(query) ? json_loads(sql_text(query, 0), 0, NULL) : NULL;
    if (!run && sql_check(store, error))
        refuse(error, "%s has no run %" G_GINT64_FORMAT "; `searchlab export` shows each row's run_id", store->path,
               run_id);
    return run;
}

char *store_problem_text(Store *store, const char *reference, GError **error)
{
    char *text =
        sql_first_text(sql_query(store, "SELECT text FROM problems WHERE hash = ?", reference + strlen(STORED_PREFIX)));
    if (sql_check(store, error) && !text)
        refuse(error, "%s does not hold the problem %s; name the right database with --db", store->path, reference);
    return text;
}

char *recalled_problem(Store *store, const json_t *run, GError **error)
{
    const char *problem = json_text_at(run, "problem");
    return g_str_has_prefix(problem, STORED_PREFIX) ? store_problem_text(store, problem, error) : g_strdup(problem);
}
