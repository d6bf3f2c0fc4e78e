#include "store/measured.h"

#include "solvers/user_code.h"
#include "store/columns.h"
#include "store/run_row.h"

#define PEAK_BYTES_COUNTER "max_bytes_used" /* which Google Benchmark's memory manager fills */
enum { SUMMARIZED_RUNS_MAX = 100 };

/* In these, ?1 to ?5 are the Choice's label, revision, experiment, identities and every_commit. */
#define OF_REVISION "(?2 IS NULL OR origin_id IN (SELECT id FROM origins WHERE instr(?2, revision) AND NOT dirty))"

/* A problem that a plan has twice was measured once. */
static const char runs_sql[] =
    "SELECT r.config_id, r.batch_id, r.origin_id, i.name, i.hash, i.position, i.id, " RUN_COLUMNS
    " FROM runs r CROSS JOIN configs c ON c.id = r.config_id CROSS JOIN experiments e ON e.id = c.experiment_id "
    "CROSS JOIN plans p ON p.id = e.plan_id CROSS JOIN instances i ON i.id = r.instance_id "
    "WHERE r.superseded = 0 AND " OF_REVISION " AND (?1 IS NULL OR c.label = ?1) AND (?3 IS NULL OR e.name = ?3) "
    "AND (?5 OR coalesce(?1, ?2) IS NOT NULL OR " RESULT_IS_CURRENT ") AND i.occurrence = 0 "
    "AND (?4 IS NULL OR +r.config_id IN (SELECT id FROM configs WHERE instr(?4, identity)))";

#define CHOSEN_BENCHMARK                                                                                               \
    OF_REVISION " AND (?1 IS NULL OR label = ?1) AND (?3 IS NULL OR experiment = ?3) "                                 \
                "AND (?4 IS NULL OR origin_id IN (SELECT id FROM origins WHERE instr(?4, build)))"

/* A file of benchmarks that is compared is one batch, so there the newest need not be looked for. */
static const char benchmarks_sql[] =
    "SELECT -id, batch_id, origin_id, name, iterations, repetitions, cv, experiment, "
    "repeat, started_at, status, message, seconds, cpu_seconds, metrics, instruction_counter FROM benchmarks "
    "WHERE " CHOSEN_BENCHMARK " AND (?5 OR ?2 IS NOT NULL OR (SELECT count(*) = 1 FROM batches) "
    "OR " BENCHMARK_IS_NEWEST(CHOSEN_BENCHMARK) ") ORDER BY batch_id, origin_id, experiment, name, repeat";

/* In these, ?1 to ?3 are the first three columns of those. */
#define PROVENANCE "b.uuid, b.machine, b.cpu, b.jobs, o.revision, o.dirty, o.build, o.compiler, o.flags, "

static const char config_sql[] =
    "SELECT " PROVENANCE "(SELECT digest FROM opened_files f WHERE f.identity = c.identity), p.gate, c.position, "
    "e.name, c.name, p.domain, c.options, p.game, json_extract(c.options, '$.threads') > 1, c.time_limit, "
    "coalesce(c.memory_limit, b.default_memory_limit), c.node_limit, c.algorithm, c.heuristic, "
    "json_type(c.options, '$.command') IS NULL FROM configs c JOIN experiments e ON e.id = c.experiment_id "
    "JOIN plans p ON p.id = c.plan_id, batches b, origins o WHERE c.id = ?1 AND b.id = ?2 AND o.id = ?3";

/* Only searchlab's own benchmarks count their items. */
static const char benchmark_sql[] =
    "SELECT " PROVENANCE "(SELECT digest FROM opened_files f WHERE (f.identity, f.name) = (o.build, k.name)), k.gate, "
    "k.id, nullif(k.experiment, '" BENCHMARKS "'), k.name, NULL, NULL, 0, 0, 0, 0, 0, NULL, NULL, k.items IS NOT NULL "
    "FROM benchmarks k, batches b, origins o WHERE k.id = -?1 AND b.id = ?2 AND o.id = ?3";

/* What the optimal cost is at least, and at most. */
static const char optimum_sql[] =
    "WITH known AS (SELECT coalesce(optimal, (SELECT cost FROM optima o JOIN experiments e ON e.name = o.experiment "
    "WHERE e.id = i.experiment_id AND o.hash = i.hash AND cost < 9e999)) AS cost, "
    "coalesce(tolerance, 0) AS slack FROM instances i WHERE id = ?1) "
    "SELECT cost - slack, cost + slack, (SELECT min(cost) FROM runs WHERE instance_id = ?1 AND checked) FROM known";

static const char *interned(Query *query, int column)
{
    return g_intern_string(sql_text(query, column));
}

static double limit_at(Query *query, int column)
{
    return sql_real(query, column) > 0 ? sql_real(query, column) : INFINITY;
}

static bool names_file(Query *query, int column)
{
    return sql_text(query, column) && names_user_file(sql_text(query, column));
}

const char *full_config_name(const char *experiment, const char *config)
{
    g_autofree char *name = experiment ? g_strconcat(experiment, ": ", config, NULL) : g_strdup(config);
    return g_intern_string(name);
}

/* Those of the row `of_run`, by config_sql or benchmark_sql. NULL if that fails. */
static Conditions *read_conditions(Arena *arena, Query *row, Query *of_run)
{
    int64_t config_id = sql_integer(of_run, 0);
    if (!sql_next(sql_bind(row, config_id, sql_integer(of_run, 1), sql_integer(of_run, 2))))
        return NULL;
    const Gate *gate = gate_parse(NULL, sql_text(row, 10), NULL);
    Conditions conditions = {
        .config_id = config_id,
        .batch = interned(row, 0),
        .machine = interned(row, 1),
        .cpu = interned(row, 2),
        .jobs = (int)sql_integer(row, 3),
        .revision = interned(row, 4),
        .dirty = sql_integer(row, 5) > 0,
        .build = interned(row, 6),
        .compiler = interned(row, 7),
        .flags = interned(row, 8),
        .files = interned(row, 9),
        .gate = gate ? gate : gate_parse(NULL, NULL, NULL),
        .position = (int)sql_integer(row, 11),
        .experiment = interned(row, 12),
        .config = interned(row, 13),
        .domain = interned(row, 14),
        .options = interned(row, 15),
        .game = sql_integer(row, 16) > 0,
        .threaded = sql_integer(row, 17) > 0,
        .time_limit = limit_at(row, 18),
        .memory_limit = limit_at(row, 19),
        .node_limit = limit_at(row, 20),
        .in_engine = sql_integer(row, 23) > 0,
        .engine_only = sql_integer(row, 23) > 0 && !names_file(row, 14) && !names_file(row, 21) && !names_file(row, 22),
    };
    return arena_take(arena, g_memdup2(&conditions, sizeof conditions));
}

/* Copies the run. A summary of repetitions becomes as many runs, which have its mean and its spread. */
static void add_benchmark(Measurements *measurements, Run run, int64_t repetitions, double cv)
{
    const json_t *bytes = json_object_get(run.metrics, PEAK_BYTES_COUNTER);
    run.peak_bytes = bytes ? (int64_t)json_number_value(bytes) : -1;
    run.optimum[0] = run.optimum[1] = NAN;
    int64_t count = isnan(cv) ? 1 : CLAMP(repetitions, 1, SUMMARIZED_RUNS_MAX), pairs = count / 2;
    for (int64_t i = 0; i < count; i++) {
        double deviation = i < 2 * pairs ? cv * sqrt((double)(count - 1) / (double)(2 * pairs)) : 0;
        Run copy = run;
        copy.key.repeat += (uint32_t)i;
        copy.seconds *= exp(i % 2 ? deviation : -deviation);
        copy.cpu_seconds *= exp(i % 2 ? deviation : -deviation);
        copy.metrics = json_incref(run.metrics);
        copy.message = g_strdup(run.message);
        g_array_append_val(measurements->rows, copy);
    }
}

static void read_runs(Measurements *measurements, Query *row)
{
    g_autoptr(Query) config = sql_query(row->store, config_sql);
    g_autoptr(Query) optimum = sql_query(row->store, optimum_sql);
    g_autoptr(GHashTable) optima = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    while (sql_next(row)) {
        void *instance = GSIZE_TO_POINTER(sql_integer(row, 6));
        if (!g_hash_table_contains(optima, instance) && sql_next(sql_bind(optimum, sql_integer(row, 6)))) {
            const double range[] = {sql_real(optimum, 0), fmin(sql_real(optimum, 1), sql_real(optimum, 2))};
            g_hash_table_insert(optima, instance, g_memdup2(range, sizeof range));
        }
        const double *range = g_hash_table_lookup(optima, instance);
        const int64_t ids[] = {sql_integer(row, 0), sql_integer(row, 1), sql_integer(row, 2)};
        g_autoptr(GBytes) key = g_bytes_new(ids, sizeof ids);
        Conditions *conditions = g_hash_table_lookup(known, key);
        if (!conditions && (conditions = read_conditions(&measurements->arena, config, row)))
            g_hash_table_insert(known, g_steal_pointer(&key), conditions);
        if (!conditions || !range)
            continue;
        Run run = sql_read_run(row, 7);
        g_clear_pointer(&run.solution, g_free);
        memcpy(run.optimum, range, sizeof run.optimum);
        run.conditions = conditions;
        run.instance = interned(row, 3);
        run.problem_hash = (uint64_t)sql_integer(row, 4);
        run.key.instance = (uint32_t)sql_integer(row, 5);
        g_array_append_val(measurements->rows, run);
    }
}

/* The repeats of one benchmark in one batch. Its first row's id, negated, stands for a configuration's. */
typedef struct Series {
    int64_t batch_id, origin_id;
    const char *experiment, *name;
} Series;

static void read_benchmarks(Measurements *measurements, Query *row)
{
    g_autoptr(Query) benchmark = sql_query(row->store, benchmark_sql);
    const Conditions *conditions = NULL;
    for (Series last = {0}, series; sql_next(row); last = series) {
        series = (Series){sql_integer(row, 1), sql_integer(row, 2), interned(row, 7), interned(row, 3)};
        if (memcmp(&series, &last, sizeof series) != 0)
            conditions = read_conditions(&measurements->arena, benchmark, row);
        g_auto(Run) run = sql_read_run(row, 8);
        run.conditions = conditions;
        run.instance = series.name;
        run.iterations = sql_real(row, 4);
        if (conditions)
            add_benchmark(measurements, run, sql_integer(row, 5), sql_real(row, 6));
    }
}

static Query *query_of(Store *store, const char *sql, const Choice *choice)
{
    return sql_query(store, sql, choice->label, choice->revision, choice->experiment, choice->identities,
                     choice->every_commit);
}

Measurements *store_measurements(Store *store, const Choice *choice, GError **error)
{
    g_autoptr(Measurements) measurements = g_new0(Measurements, 1);
    Arena *arena = &measurements->arena;
    measurements->rows = arena_own(arena, run_array_new(), (GDestroyNotify)g_array_unref);
    measurements->by_commit = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    arena_own(arena, measurements->by_commit, (GDestroyNotify)g_hash_table_unref);
    g_autoptr(Query) runs = query_of(store, runs_sql, choice);
    g_autoptr(Query) benchmarks = query_of(store, benchmarks_sql, choice);
    read_runs(measurements, runs);
    read_benchmarks(measurements, benchmarks);
    return sql_check(store, error) ? g_steal_pointer(&measurements) : NULL;
}

static GArray *rows_of(Measurements *measurements, const char *revision, bool dirty)
{
    g_autofree char *key = g_strconcat(dirty ? "+" : "", revision, NULL);
    GArray *rows = g_hash_table_lookup(measurements->by_commit, key);
    if (!rows)
        g_hash_table_insert(measurements->by_commit, g_steal_pointer(&key), rows = run_array_new());
    return rows;
}

GArray *measurements_of(Measurements *measurements, const char *revision, bool dirty)
{
    gsize count;
    g_autofree Run *runs = g_array_steal(measurements->rows, &count);
    for (gsize i = 0; i < count; i++)
        g_array_append_val(rows_of(measurements, runs[i].conditions->revision, runs[i].conditions->dirty), runs[i]);
    return rows_of(measurements, revision, dirty);
}
