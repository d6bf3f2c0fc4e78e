#include "store/latest.h"

#include "base/each.h"
#include "store/columns.h"
#include "store/sql.h"
#include "store/wording.h"

const char *latest_keep(LatestPlan *plan, const char *text)
{
    return arena_take(&plan->arena, g_strdup(text));
}

static void read_configs(Store *store, LatestPlan *plan)
{
    g_autoptr(Query) row = sql_query(
        store,
        "SELECT id, name, options, algorithm, label, heuristic, display_name, weight, coalesce(time_limit, 0), "
        "memory_limit, coalesce(node_limit, 0), " CONFIG_IS_OUTSIDE
        " FROM configs c WHERE plan_id = ? ORDER BY position",
        plan->id);
    while (sql_next(row)) {
        LatestConfig config = {.id = sql_integer(row, 0),
                               .name = latest_keep(plan, sql_text(row, 1)),
                               .options = latest_keep(plan, sql_text(row, 2)),
                               .algorithm = latest_keep(plan, sql_text(row, 3)),
                               .label = latest_keep(plan, sql_text(row, 4)),
                               .heuristic = latest_keep(plan, sql_text(row, 5)),
                               .display_name = latest_keep(plan, sql_text(row, 6)),
                               .weight = sql_real(row, 7),
                               .time_limit = sql_real(row, 8),
                               .memory_limit = sql_real(row, 9),
                               .node_limit = sql_real(row, 10),
                               .outside = sql_integer(row, 11) > 0};
        g_array_append_val(plan->configs, config);
    }
}

static void read_sets(LatestPlan *plan, const char *text)
{
    const json_t *sets = arena_own(&plan->arena, json_loads(text, 0, NULL), (GDestroyNotify)json_delete);
    for (size_t i = 0; i < json_array_size(sets); i++) {
        const json_t *stored = json_array_get(sets, i);
        LatestSet set = {.label = json_text_at(stored, "label") ?: "",
                         .method = json_text_at(stored, "method"),
                         .seed = arena_take(&plan->arena, json_plain(json_object_get(stored, "seed"))),
                         .file = json_text_at(stored, "file"),
                         .count = MAX(json_integer_value(json_object_get(stored, "count")), 0),
                         .parameters = json_object_get(stored, "parameters")};
        g_array_append_val(plan->sets, set);
    }
}

static void read_wording(Store *store, LatestPlan *plan)
{
    g_autoptr(json_t) wording = store_wording(store, plan->experiment);
    if (!json_text_at(wording, "spec"))
        return;
    plan->spec = latest_keep(plan, json_text_at(wording, "spec"));
    plan->title = latest_keep(plan, json_text_at(wording, "title"));
    FOR_ITEMS (LatestConfig, config, plan->configs)
        config->display_name = latest_keep(plan, json_text_at(json_object_get(wording, "labels"), config->name));
}

LatestPlan *store_latest_plan(Store *store, const char *experiment, GError **error)
{
    g_autoptr(Query) row =
        sql_query(store,
                  "SELECT p.id, e.id, repeats, runs, title, domain, spec, spec_path, command, game, sets "
                  "FROM experiments e JOIN plans p ON p.id = e.plan_id WHERE name = ?",
                  experiment);
    if (!sql_next(row)) {
        if (sql_check(store, error))
            refuse(error, "%s has no plan for the experiment \"%s\"", store->path, experiment);
        return NULL;
    }
    g_autoptr(LatestPlan) plan = g_new0(LatestPlan, 1);
    plan->id = sql_integer(row, 0);
    plan->experiment_id = sql_integer(row, 1);
    plan->repeats = sql_integer(row, 2);
    plan->runs = sql_integer(row, 3);
    plan->experiment = latest_keep(plan, experiment);
    plan->title = latest_keep(plan, sql_text(row, 4));
    plan->domain = latest_keep(plan, sql_text(row, 5));
    plan->spec = latest_keep(plan, sql_text(row, 6));
    plan->spec_path = latest_keep(plan, sql_text(row, 7));
    plan->command = latest_keep(plan, sql_text(row, 8));
    plan->game = sql_integer(row, 9) != 0;
    plan->configs = arena_array(&plan->arena, sizeof(LatestConfig));
    plan->sets = arena_array(&plan->arena, sizeof(LatestSet));
    plan->batches = arena_array(&plan->arena, sizeof(LatestBatch));
    read_configs(store, plan);
    read_sets(plan, sql_text(row, 10));
    read_wording(store, plan);
    return sql_check(store, error) ? g_steal_pointer(&plan) : NULL;
}

/* In these, ?1 is the plan and ?2 its repeats. */
#define CURRENT_RUNS                                                                                                   \
    "runs r JOIN configs c ON c.id = r.config_id AND c.plan_id = ?1 AND superseded = 0 AND repeat <= ?2 "
#define OF_PLAN "instance_id IN (SELECT id FROM instances WHERE plan_id = ?1) "

int64_t store_count_latest(Store *store, const LatestPlan *plan)
{
    return sql_run(store, "SELECT count(*) FROM " CURRENT_RUNS "WHERE " OF_PLAN, plan->id, plan->repeats);
}

GStrv store_missing_runs(Store *store, const LatestPlan *plan, int most, GError **error)
{
    static const char sql[] =
        "SELECT c.name || ' on instance ' || i.name FROM instances i CROSS JOIN configs c USING (plan_id) "
        "WHERE plan_id = ?1 AND i.experiment_id = ?3 AND ?2 > (SELECT count(*) FROM runs WHERE instance_id = i.id "
        "AND config_id = c.id AND superseded = 0 AND repeat <= ?2) LIMIT ?4";
    return sql_checked_texts(sql_query(store, sql, plan->id, plan->repeats, plan->experiment_id, most), error);
}

GStrv store_warnings(Store *store, const LatestPlan *plan, GError **error)
{
    g_auto(GStrv) warnings = sql_texts(sql_query(
        store,
        "SELECT algorithm || ': ' || replace(warning, char(10), char(10) || algorithm || ': '), max(length(warning)) "
        "FROM " CURRENT_RUNS "WHERE warning NOT NULL AND " OF_PLAN "GROUP BY algorithm",
        plan->id, plan->repeats));
    g_autofree char *lines = g_strjoinv("\n", warnings);
    return sql_check(store, error) ? g_strsplit(lines, "\n", -1) : NULL;
}
