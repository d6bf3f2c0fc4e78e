/* Finding experiments by their names. */
#include "store/sql.h"

GStrv store_parts(Store *store, const char *whole)
{
    return sql_texts(
        sql_query(store,
                  "SELECT name FROM experiments e JOIN plans p ON p.id = e.plan_id WHERE instr(name, ?1 || '.') = 1 "
                  "AND instr(substr(name, length(?1) + 2), '.') = 0 ORDER BY used_at",
                  whole));
}

GStrv store_experiments(Store *store, const char *const *wanted, GError **error)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_auto(GStrv) all = sql_checked_texts(sql_query(store, "SELECT name FROM experiments ORDER BY id"), error);
    if (!all || !wanted || !*wanted)
        return g_steal_pointer(&all);
    for (const char *const *name = wanted; *name; name++) {
        bool known = g_strv_contains((const char *const *)all, *name);
        g_auto(GStrv) parts = known ? g_strdupv((char *[]){(char *)*name, NULL}) : store_parts(store, *name);
        if (!*parts) {
            refuse_unlisted(error, (Place){0}, "experiment", *name, store->path, (const char *const *)all);
            return NULL;
        }
        g_strv_builder_addv(names, (const char **)parts);
    }
    return g_strv_builder_end(names);
}
