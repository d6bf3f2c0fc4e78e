#include "store/walk.h"

#include "base/each.h"
#include "store/run_row.h"

#define RUNS_SQL(columns)                                                                                              \
    "SELECT config_id, " columns " FROM runs r "                                                                       \
    "WHERE instance_id = ? AND superseded = 0 AND repeat <= ? ORDER BY config_id, repeat"
#define JUDGED_COLUMNS "repeat, id, status, bound, checked, message"

static const char *const runs_sql[] = {
    [WALK_ANSWERS] = RUNS_SQL(JUDGED_COLUMNS ", cost, length"),
    [WALK_MEASURES] = RUNS_SQL("batch_id, origin_id, " JUDGED_COLUMNS
                               ", implementation, metrics, solutions" RUN_FIELDS(SKIP_ROW, RUN_COLUMN)),
    [WALK_EVERY_FIELD] = RUNS_SQL(RUN_COLUMNS)};

/* By a range of ids, which reads the table from front to back; the index would jump about in it. */
#define INSTANCES_SQL                                                                                                  \
    "SELECT instance_set, name, hash, occurrence, depth, optimal, tolerance, cost, solution, id, position "            \
    "FROM instances NOT INDEXED LEFT JOIN (SELECT * FROM optima WHERE experiment = ?3) USING (hash) "                  \
    "WHERE plan_id = ?1 AND "                                                                                          \
    "id >= (SELECT min(+id) FROM instances WHERE experiment_id = ?2) AND "                                             \
    "id <= (SELECT max(+id) FROM instances WHERE experiment_id = ?2)"

struct Walk {
    Arena arena;
    Store *store;
    LatestPlan *plan;
    WalkDetail detail;
    Query *instance_rows, *run_rows;
    GHashTable *configs; /* each LatestConfig, by its id */
    GHashTable *batches; /* those seen, each with its origin */
    GArray *runs;
    LatestInstance instance;
};

Walk *walk_start(Store *store, LatestPlan *plan, WalkDetail detail, bool in_order)
{
    Walk *walk = g_memdup2(&(Walk){.store = store, .plan = plan, .detail = detail}, sizeof *walk);
    Query *instances = sql_query(store, in_order ? INSTANCES_SQL " ORDER BY position" : INSTANCES_SQL, plan->id,
                                 plan->experiment_id, plan->experiment);
    walk->instance_rows = arena_own(&walk->arena, instances, (GDestroyNotify)sql_free);
    walk->run_rows = arena_own(&walk->arena, sql_query(store, runs_sql[detail]), (GDestroyNotify)sql_free);
    walk->configs = arena_own(&walk->arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    walk->batches = arena_own(&walk->arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    walk->runs = arena_own(&walk->arena, run_array_new(), (GDestroyNotify)g_array_unref);
    FOR_ITEMS (LatestConfig, config, plan->configs)
        g_hash_table_insert(walk->configs, GSIZE_TO_POINTER(config->id), config);
    return walk;
}

static void note_batch(Walk *walk, int64_t batch_id, int64_t origin_id)
{
    if (!g_hash_table_add(walk->batches, GSIZE_TO_POINTER(batch_id * 1000003 + origin_id)))
        return;
    g_autoptr(Query) row = sql_query(
        walk->store,
        "SELECT date(started_at, 'unixepoch'), cpu, conditions, system, version, revision, compiler, flags, cores, "
        "memory, jobs, default_memory_limit, dirty FROM batches b, origins o WHERE b.id = ? AND o.id = ?",
        batch_id, origin_id);
    if (!sql_next(row))
        return;
    LatestBatch batch = {.cores = sql_integer(row, 8),
                         .memory = sql_integer(row, 9),
                         .jobs = sql_integer(row, 10),
                         .default_memory_limit = sql_integer(row, 11),
                         .dirty = sql_integer(row, 12) != 0};
    const char **texts[] = {&batch.day,     &batch.cpu,      &batch.conditions, &batch.system,
                            &batch.version, &batch.revision, &batch.compiler,   &batch.flags};
    for (int i = 0; i < (int)COUNT_OF(texts); i++)
        *texts[i] = latest_keep(walk->plan, sql_text(row, i));
    g_array_append_val(walk->plan->batches, batch);
}

static void note_implementation(LatestConfig *config, const char *name)
{
    if (!name || name == config->implementation)
        return;
    g_auto(GStrv) known = g_strsplit(config->implementation ? config->implementation : "", "; ", -1);
    g_autofree char *more = *known ? g_strjoin("; ", config->implementation, name, NULL) : g_strdup(name);
    if (!g_strv_contains((const char *const *)known, name))
        config->implementation = g_intern_string(more);
}

static void read_runs(Walk *walk, int64_t instance_id, uint32_t position)
{
    for (Query *row = sql_bind(walk->run_rows, instance_id, walk->plan->repeats); sql_next(row);) {
        LatestConfig *config = g_hash_table_lookup(walk->configs, GSIZE_TO_POINTER(sql_integer(row, 0)));
        if (!config)
            continue;
        Run run = sql_read_run(row, walk->detail == WALK_MEASURES ? 3 : 1);
        run.key.instance = position;
        run.key.config = (uint32_t)(config - latest_config(walk->plan, 0));
        g_array_append_val(walk->runs, run);
        if (walk->detail == WALK_MEASURES) {
            note_implementation(config, run.implementation);
            note_batch(walk, sql_integer(row, 1), sql_integer(row, 2));
        }
    }
}

const LatestInstance *walk_next(Walk *walk)
{
    Query *row = walk->instance_rows;
    for (g_array_set_size(walk->runs, 0); walk->runs->len == 0;) {
        if (!sql_next(row))
            return NULL;
        read_runs(walk, sql_integer(row, 9), (uint32_t)sql_integer(row, 10));
    }
    const Run *runs = &g_array_index(walk->runs, Run, 0);
    walk->instance = (LatestInstance){sql_text(row, 0),
                                      sql_text(row, 1),
                                      (uint64_t)sql_integer(row, 2),
                                      sql_integer(row, 3),
                                      sql_real(row, 4),
                                      sql_real(row, 5),
                                      sql_real(row, 6),
                                      sql_real(row, 7),
                                      sql_text(row, 8),
                                      runs,
                                      runs + walk->runs->len};
    return &walk->instance;
}

bool walk_end(Walk *walk, GError **error)
{
    bool read = sql_check(walk->store, error);
    arena_free_owner(walk);
    return read;
}
