#include "store/commits.h"

#include "store/sql.h"

GStrv store_labels(Store *store, GError **error)
{
    return sql_checked_texts(sql_query(store, "SELECT label FROM configs UNION SELECT label FROM benchmarks"), error);
}

GStrv store_measured_experiments(Store *store, const char *wanted, GError **error)
{
    static const char sql[] = "SELECT name FROM (SELECT name, 0 AS part, id FROM experiments UNION ALL "
                              "SELECT experiment, 1, id FROM benchmarks UNION ALL SELECT '" BENCHMARKS "', 1, 0) "
                              "WHERE ?1 IS NULL OR name = ?1 GROUP BY name ORDER BY min(part), min(id)";
    g_auto(GStrv) names = sql_checked_texts(sql_query(store, sql, wanted), error);
    return names && !*names ? store_experiments(store, (const char *const[]){wanted, NULL}, error)
                            : g_steal_pointer(&names);
}

GStrv store_revisions(Store *store, const char *experiment, bool dirty, GError **error)
{
    static const char sql[] = "SELECT revision FROM origins WHERE dirty = ?2 AND id IN ("
                              "SELECT origin_id FROM runs WHERE config_id IN (SELECT c.id FROM configs c "
                              "JOIN experiments e ON e.id = c.experiment_id WHERE ?1 IS NULL OR e.name = ?1) "
                              "UNION SELECT origin_id FROM benchmarks WHERE ?1 IS NULL OR experiment = ?1) "
                              "GROUP BY revision ORDER BY min(id)";
    return sql_checked_texts(sql_query(store, sql, experiment, dirty), error);
}

bool store_note_broken(Store *store, const char *revision, const char *command, const char *message, GError **error)
{
    sql_run(store, "INSERT OR REPLACE INTO broken_builds VALUES (?, ?, ?, ?)", revision, command ? command : "",
            (double)g_get_real_time() / G_USEC_PER_SEC, message);
    return sql_check(store, error);
}

GStrv store_broken_revisions(Store *store, GError **error)
{
    return sql_checked_texts(
        sql_query(store, "SELECT revision FROM broken_builds EXCEPT SELECT revision FROM origins WHERE "
                         "NOT dirty AND id IN (SELECT origin_id FROM runs UNION SELECT origin_id FROM benchmarks)"),
        error);
}

bool store_note_opened_files(Store *store, const char *identity, const char *name, const char *digest, GError **error)
{
    sql_run(store, "INSERT OR REPLACE INTO opened_files VALUES (?, ?, ?)", identity, name, digest);
    return sql_check(store, error);
}
