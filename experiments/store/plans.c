/* A plan, its instances and its configurations become rows. */
#include "base/digest.h"
#include "base/each.h"
#include "solvers/user_file.h"
#include "store/owner.h"
#include "store/rows.h"
#include "store/schema.h"

static char *sets_json(const Instances *instances)
{
    json_t *sets = json_array();
    FOR_ITEMS (const InstanceSet, set, instances->sets)
        json_array_append_new(
            sets, json_pack("{ss sI ss so ss? so}", "label", set->label, "count", (json_int_t)set->count, "method",
                            set->method, "seed", set->seed < 0 ? json_null() : json_integer(set->seed), "file",
                            set->file, "parameters", json_loads(set->parameters ? set->parameters : "{}", 0, NULL)));
    return json_text(sets);
}

static int64_t add_plan(Store *store, const Plan *plan, int64_t experiment_id)
{
    g_autofree char *sets = sets_json(plan->instances);
    g_autoptr(Query) insert =
        sql_inserter(store, "plans",
                     "ON CONFLICT DO UPDATE SET (used_at, spec_path, command, sets) = "
                     "(excluded.used_at, excluded.spec_path, excluded.command, excluded.sets) RETURNING id");
    NumberText hash = format_digest(plan_hash(plan));
    return sql_insert(
        insert, SQL_COLUMN("experiment_id", experiment_id), SQL_COLUMN("hash", hash.text),
        SQL_COLUMN("used_at", (double)g_get_real_time() / G_USEC_PER_SEC), SQL_COLUMN("title", plan->title),
        SQL_COLUMN("domain", plan->domain->name), SQL_COLUMN("game", (plan->domain->offers & OFFERS_GAME) != 0),
        SQL_COLUMN("spec", plan->tree->text), SQL_COLUMN("spec_path", plan->path), SQL_COLUMN("command", plan->command),
        SQL_COLUMN("sets", sets), SQL_COLUMN("gate", plan->gate->text), SQL_COLUMN("repeats", plan->repeats),
        SQL_COLUMN("runs", plan_runs(plan)));
}

static void add_configs(StoredPlan *stored_plan)
{
    const Plan *plan = stored_plan->plan;
    g_autoptr(Query) insert = sql_inserter(stored_plan->store, "configs",
                                           "ON CONFLICT DO UPDATE SET (plan_id, position, display_name) = "
                                           "(excluded.plan_id, excluded.position, excluded.display_name) RETURNING id");
    for (guint c = 0; c < plan->configs->len; c++) {
        const PlanConfig *config = plan_config(plan, c);
        stored_plan->origin_ids[c] = store_origin_id(stored_plan->store, &config->origin);
        stored_plan->config_ids[c] = sql_insert(
            insert, SQL_COLUMN("experiment_id", stored_plan->experiment_id), SQL_COLUMN("identity", config->identity),
            SQL_COLUMN("plan_id", stored_plan->plan_id), SQL_COLUMN("position", c), SQL_COLUMN("name", config->name),
            SQL_COLUMN("display_name", config->display_name), SQL_COLUMN("algorithm", config->algorithm),
            SQL_COLUMN("heuristic", config->heuristic), SQL_COLUMN("weight", config->weight),
            SQL_COLUMN("options", config->options), SQL_COLUMN("domain_options", config->domain_options),
            SQL_COLUMN("label", config->label), SQL_COLUMN("time_limit", plan->limits.seconds),
            SQL_COLUMN("memory_limit", sql_count(plan->default_memory ? -1 : (int64_t)plan->limits.bytes)),
            SQL_COLUMN("node_limit", plan->limits.nodes));
    }
}

/* New instances get their ids in the order that they will run in, so that rows go to the end of their index.
 * With `keeps_latest` the plan does not become the latest, and leaves the instances of that one as they are. */
static void add_instances(const StoredPlan *stored_plan, const uint32_t *order, bool keeps_latest)
{
    const Instances *instances = stored_plan->plan->instances;
    g_autofree char *update =
        schema_expand(stored_plan->store,
                      "ON CONFLICT DO UPDATE SET (plan_id, {instances}) = (excluded.plan_id, {instances:excluded.})");
    g_autoptr(Query) insert = sql_inserter(
        stored_plan->store, "instances", keeps_latest ? "ON CONFLICT DO UPDATE SET hash = hash RETURNING id" : update);
    g_autoptr(GHashTable) stored = g_hash_table_new(NULL, NULL);
    g_autofree char *options = NULL;
    const char *options_of = NULL;
    for (guint i = 0; i < instances->items->len; i++) {
        const Instance *instance = instance_at(instances, order[i]);
        const InstanceSet *set = set_of(instances, instance);
        Content *content = instance->content;
        g_autofree char *name = instance_name(instances, instance);
        g_autofree char *reference =
            content_is_stored(content) ? g_strconcat(STORED_PREFIX, format_digest(content->digest).text, NULL) : NULL;
        if (reference && g_hash_table_add(stored, content))
            sql_run(stored_plan->store, "INSERT OR IGNORE INTO problems VALUES (?, ?)",
                    format_digest(content->digest).text, content->text);
        if (instance->options != options_of) {
            g_free(options);
            options = json_text(option_lines_json(instances->domain, options_of = instance->options, true));
        }
        stored_plan->instance_ids[order[i]] = sql_insert(
            insert, SQL_COLUMN("experiment_id", stored_plan->experiment_id), SQL_COLUMN("hash", instance->hash),
            SQL_COLUMN("occurrence", instance->occurrence), SQL_COLUMN("domain", instances->domain->name),
            SQL_COLUMN("plan_id", stored_plan->plan_id), SQL_COLUMN("position", order[i]),
            SQL_COLUMN("instance_set", set->label), SQL_COLUMN("name", name),
            SQL_COLUMN("problem", reference ? reference : content->text), SQL_COLUMN("options", options),
            SQL_COLUMN("depth", sql_count(set->depth)), SQL_COLUMN("optimal", instance->optimal),
            SQL_COLUMN("tolerance", isnan(instance->optimal) ? NAN : (double)instance->tolerance));
    }
}

/* Whether every instance has a row under this plan. */
static bool read_instance_ids(StoredPlan *stored_plan)
{
    guint count = stored_plan->plan->instances->items->len, found = 0;
    g_autoptr(Query) query =
        sql_query(stored_plan->store,
                  "SELECT position, id FROM instances NOT INDEXED WHERE plan_id = ? AND position BETWEEN 0 AND ?",
                  stored_plan->plan_id, (int)count - 1);
    for (; sql_next(query); found++)
        stored_plan->instance_ids[sql_integer(query, 0)] = sql_integer(query, 1);
    return found == count;
}

StoredPlan *store_add_plan(Store *store, const Schedule *schedule, GError **error)
{
    const Plan *plan = schedule->plan;
    g_autoptr(StoredPlan) stored_plan = g_new(StoredPlan, 1);
    *stored_plan = (StoredPlan){.store = store, .plan = plan};
    stored_plan->instance_ids = ARENA_NEW(&stored_plan->arena, int64_t, plan->instances->items->len);
    stored_plan->config_ids = ARENA_NEW(&stored_plan->arena, int64_t, plan->configs->len);
    stored_plan->origin_ids = ARENA_NEW(&stored_plan->arena, int64_t, plan->configs->len);
    bool tracked = g_str_has_prefix(plan->command, TRACK_COMMAND);
    g_autofree char *folder = g_path_get_dirname(store_path(store)), *owner = owner_name(plan, folder);
    sql_begin(store);
    GError *refusal = NULL;
    if (!tracked && !store_check_owner(store, plan, &refusal)) /* again, now that nobody else can write */
        store->failure = refusal;
    stored_plan->experiment_id =
        sql_run(store, "INSERT INTO experiments (name) VALUES (?) ON CONFLICT DO UPDATE SET name = name RETURNING id",
                plan->name);
    stored_plan->plan_id = add_plan(store, plan, stored_plan->experiment_id);
    bool keeps_latest =
        tracked &&
        sql_run(store,
                "SELECT instr(command, ?) <> 1 FROM plans WHERE id = (SELECT plan_id FROM experiments WHERE id = ?)",
                TRACK_COMMAND, stored_plan->experiment_id) > 0;
    if (!tracked && user_file_of(plan->domain)) /* which may have had other rules in another plan */
        sql_run(store,
                "DELETE FROM optima WHERE experiment IN (SELECT name FROM experiments WHERE id = ? AND plan_id <> ?)",
                stored_plan->experiment_id, stored_plan->plan_id);
    if (!keeps_latest)
        sql_run(store, "UPDATE experiments SET plan_id = ?, spec_file = ?, wording = NULL WHERE id = ?",
                stored_plan->plan_id, owner, stored_plan->experiment_id);
    add_configs(stored_plan);
    if (keeps_latest) {
        add_instances(stored_plan, schedule->order, true);
    } else if (!read_instance_ids(stored_plan)) {
        add_instances(stored_plan, schedule->order, false);
        read_instance_ids(stored_plan);
    }
    return sql_commit(store, error) ? g_steal_pointer(&stored_plan) : NULL;
}
