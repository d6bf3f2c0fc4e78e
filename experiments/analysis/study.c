#include "analysis/study.h"

#include "base/each.h"
#include "base/privacy.h"

typedef struct Loading {
    Study *study;
    size_t planned;                 /* instances */
    double *row;                    /* of the study's spool, or of a metric's */
    double *repeats;                /* room for a value of each */
    const LatestInstance *instance; /* the one at hand */
    KnownCosts known;               /* of that */
} Loading;

/* The repeats of one configuration on one instance. */
typedef struct Repeats {
    const Run *runs, *end;
    int config;
    sl_status status;
} Repeats;

static Repeats repeats_at(const Loading *loading, const Run *first)
{
    Repeats repeats = {first, first, (int)first->key.config, SL_SOLVED};
    bool solved = false;
    for (; repeats.end < loading->instance->end && repeats.end->key.config == first->key.config; repeats.end++) {
        repeats.status = MAX(repeats.status, judged_status(repeats.end, &loading->known));
        solved |= repeats.end->status == SL_SOLVED;
    }
    if (solved && repeats.status == SL_NOT_FOUND)
        repeats.status = SL_SOLVED;
    return repeats;
}

/* Where some were stopped, the median of all is a lower bound on what it would have been. */
static double median_of(Loading *loading, Repeats repeats, MeasureInfo *measure)
{
    size_t count = 0;
    FOR_RUNS (run, &repeats) {
        double value = measure->id < MEASURE_COUNT ? run_value(run, measure->id) : run_number(run, measure->name);
        if (isnan(value) && is_stopped(repeats.status))
            return NAN;
        if (!isnan(value) && (run->status == repeats.status || is_stopped(repeats.status)) &&
            count < (size_t)loading->study->plan->repeats)
            loading->repeats[count++] = value;
    }
    measure->given |= count > 0;
    return quantile_of(loading->repeats, count, 0.5);
}

static void add_gains(Loading *loading, Repeats repeats)
{
    FOR_RUNS (run, &repeats) {
        size_t count = json_array_size(run->solutions);
        double quality = 0;
        for (size_t i = 0; i <= count && !run_failed(run); i++) {
            Improvement step = i < count ? run_solution(run, i) : (Improvement){run->seconds, run->expanded, run->cost};
            double next = quality_of(step.cost, loading->row[FACT_BEST]);
            if (!(next > quality))
                continue;
            QualityGain gain = {loading->study->instances, repeats.config, step.seconds,
                                step.expanded < 0 ? NAN : (double)step.expanded,
                                (next - quality) / (double)(repeats.end - repeats.runs)};
            g_array_append_val(loading->study->gains, gain);
            quality = next;
        }
    }
}

static void merge_repeats(Loading *loading, Repeats repeats)
{
    Study *study = loading->study;
    double *cells = &loading->row[study_column(repeats.config, 0)], *bound = &study->bounds[repeats.config];
    bool unchecked = false, anytime = false;
    int64_t solved = 0, count = repeats.end - repeats.runs;
    FOR_RUNS (run, &repeats) {
        sl_status status = judged_status(run, &loading->known);
        bool has_cost = !isnan(run->cost) && (status == SL_SOLVED || is_stopped(status));
        solved += status == SL_SOLVED;
        study->runs_stopped += is_stopped(status);
        unchecked |= has_cost && run->checked == 0;
        anytime |= json_array_size(run->solutions) > 0;
        if (has_cost && (isnan(run->bound) || run->bound > *bound))
            *bound = run->bound;
    }
    study->runs_solved += solved;
    study->has_success_rates |= repeats.status == SL_NOT_FOUND || (solved > 0 && solved < count);
    for (int measure = 0; measure < STORED_MEASURES; measure++)
        cells[measure] = median_of(loading, repeats, study->measures->pdata[measure]);
    bool has_solution = repeats.status == SL_SOLVED || (is_stopped(repeats.status) && !isnan(cells[MEASURE_COST]));
    g_array_index(study->endings, Ending, study->instances * (size_t)study->configs + (size_t)repeats.config) =
        (Ending){(repeats.status == SL_SOLVED) << NEEDS_SOLVED | has_solution << NEEDS_SOLUTION | 1 << NEEDS_RUN,
                 repeats.status, unchecked};
    cells[CELL_SUCCESS] = (double)solved / (double)count;
    cells[CELL_ANYTIME] = anytime && !study->plan->game && repeats.status < SL_CRASHED;
    if (cells[CELL_ANYTIME] != 0)
        add_gains(loading, repeats);
}

static void clear_row(double *row, size_t columns)
{
    for (size_t i = 0; i < columns; i++)
        row[i] = NAN;
}

/* A metric gets its spool when a run first gives it. */
static void add_metrics(Loading *loading)
{
    Study *study = loading->study;
    const LatestInstance *instance = loading->instance;
    const char *name;
    json_t *value;
    FOR_RUNS (run, instance)
        json_object_foreach(run->metrics, name, value)
        {
            if (study->measures->len < MEASURE_COUNT + METRICS_MAX)
                study_measure_named(study, name);
        }
    for (guint m = MEASURE_COUNT; m < study->measures->len; m++) {
        MeasureInfo *metric = study->measures->pdata[m];
        if (!metric->spool)
            metric->spool = spool_new(&study->arena, (size_t)study->configs, loading->planned);
        clear_row(loading->row, (size_t)study->configs);
        while (metric->spool->rows < study->instances)
            spool_append(metric->spool, loading->row);
        for (Repeats repeats = {.end = instance->runs}; repeats.end < instance->end;) {
            repeats = repeats_at(loading, repeats.end);
            double median = loading->row[repeats.config] = median_of(loading, repeats, metric);
            metric->least = fmin(metric->least, median);
            metric->most = fmax(metric->most, median);
        }
        metric->log =
            metric->least >= 0 && metric->most >= 100 * fmax(metric->least, metric->quantity == QUANTITY_NUMBER);
        spool_append(metric->spool, loading->row);
    }
}

/* Without an optimal solution, the optimum is the depth where every move is seen to cost 1. */
static double depth_of(const LatestInstance *instance, const KnownCosts *known)
{
    bool unit = false;
    if (!isnan(instance->depth) || !isnan(known->length))
        return isnan(instance->depth) ? known->length : instance->depth;
    FOR_RUNS (run, instance) {
        if (run->status != SL_SOLVED || run->length < 0)
            continue;
        if (run->cost != (double)run->length)
            return NAN;
        unit = true;
    }
    return unit && known->listed == floor(known->listed) ? known->listed : NAN;
}

/* Sets of one label are one set. */
static int add_set(Study *study, const char *label, const LatestSet *planned)
{
    int index = study_set_index(study, label);
    if (index >= 0)
        return index;
    g_ptr_array_add(study->set_labels, arena_take(&study->arena, without_home(label)));
    g_autofree char *parameters = json_dumps(planned->parameters, JSON_SORT_KEYS);
    g_array_append_vals(study->sets, &(StudySet){planned, .stratum = g_quark_from_string(parameters)}, 1);
    g_hash_table_insert(study->set_indexes, arena_take(&study->arena, g_strdup(label)),
                        GUINT_TO_POINTER(study->sets->len));
    return (int)study->sets->len - 1;
}

static void add_facts(Loading *loading, const LatestInstance *instance)
{
    static const LatestSet unplanned;
    Study *study = loading->study;
    const KnownCosts *known = &loading->known;
    double *row = loading->row;
    int set = add_set(study, instance->set, &unplanned);
    size_t *missing = &g_array_index(study->sets, StudySet, set).missing;
    *missing -= *missing > 0;
    row[FACT_SET] = set;
    row[FACT_PROBLEM] = (double)(instance->hash >> 11); /* what a double holds */
    if (instance->occurrence > 0)
        g_hash_table_add(study->repeated, arena_take(&study->arena, g_memdup2(&row[FACT_PROBLEM], sizeof *row)));
    if (study->plan->game)
        return;
    row[FACT_OPTIMUM] = known->optimum;
    row[FACT_DEPTH] = depth_of(instance, known);
    row[FACT_BEST] = fmin(known->optimum, known->cheapest);
    if (isnan(row[FACT_BEST]))
        FOR_RUNS (run, instance)
            row[FACT_BEST] = fmin(row[FACT_BEST], run_failed(run) ? NAN : run->cost);
    ((MeasureInfo *)study->measures->pdata[MEASURE_EXCESS])->given |= !isnan(known->optimum);
    study->sets_have_depths |= !isnan(instance->depth);
}

static void add_instance(Loading *loading, const LatestInstance *instance)
{
    Study *study = loading->study;
    loading->instance = instance;
    loading->known = known_costs(study->plan, instance);
    faults_check(study->faults, study->plan, instance, &loading->known);
    clear_row(loading->row, study->spool->columns);
    g_array_set_size(study->endings, study->endings->len + (guint)study->configs);
    add_facts(loading, instance);
    for (Repeats repeats = {.end = instance->runs}; repeats.end < instance->end;) {
        repeats = repeats_at(loading, repeats.end);
        merge_repeats(loading, repeats);
    }
    spool_append(study->spool, loading->row);
    add_metrics(loading);
    if (study->instance_names)
        g_ptr_array_add(study->instance_names, arena_take(&study->arena, without_home(instance->name)));
    study->runs += instance->end - instance->runs;
    study->instances++;
}

/* It takes the plan over. */
static Study *study_new(LatestPlan *plan)
{
    Study *study = g_new0(Study, 1);
    Arena *arena = &study->arena;
    study->plan = arena_own(arena, plan, arena_free_owner);
    study->configs = (int)plan->configs->len;
    study->config_names = ARENA_NEW(arena, char *, study->configs + 1);
    study->config_labels = ARENA_NEW(arena, char *, study->configs + 1);
    study->sets = arena_array(arena, sizeof(StudySet));
    study->set_labels = arena_pointers(arena);
    study->set_indexes = arena_table(arena, NULL);
    study->measures = arena_own(arena, g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref);
    study->repeated =
        arena_own(arena, g_hash_table_new(g_int64_hash, g_int64_equal), (GDestroyNotify)g_hash_table_unref);
    study->gains = arena_array(arena, sizeof(QualityGain));
    study->faults = arena_own(arena, faults_new(plan), arena_free_owner);
    study->bounds = ARENA_NEW(arena, double, study->configs);
    study->endings = arena_array(arena, sizeof(Ending));
    for (int i = 0; i < study->configs; i++) {
        const LatestConfig *config = latest_config(plan, (guint)i);
        study->config_names[i] = arena_take(arena, without_home(config->name));
        study->config_labels[i] = arena_take(arena, without_home(config->display_name ?: config->name));
    }
    study_add_measures(study);
    return study;
}

static void finish_measures(Study *study)
{
    MeasureInfo **measures = (MeasureInfo **)study->measures->pdata;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    bool complete = study->runs == study->plan->runs && study->faults->runs == 0 && study->runs_stopped == 0;
    measures[MEASURE_SUCCESS]->given = true;
    measures[MEASURE_BRANCHING]->given =
        !study->plan->game && measures[MEASURE_GENERATED]->given && measures[MEASURE_LENGTH]->given;
    for (guint m = MEASURE_COUNT; m < study->measures->len; m++) {
        spool_end_writing(measures[m]->spool);
        g_strv_builder_add(names, measures[m]->name);
    }
    g_strv_builder_add(names, "instructions"); /* which only `track` counts */
    study->metric_names =
        complete ? arena_own(&study->arena, g_strv_builder_end(names), (GDestroyNotify)g_strfreev) : NULL;
}

Study *study_load(Store *store, const char *experiment, GError **error)
{
    LatestPlan *plan = store_latest_plan(store, experiment, error);
    if (!plan)
        return NULL;
    g_autoptr(Study) study = study_new(plan);
    g_autofree double *row = g_new(double, study_column(study->configs, 0));
    g_autofree double *repeats = g_new(double, plan->repeats);
    Loading loading = {study, .row = row, .repeats = repeats};
    FOR_ITEMS (const LatestSet, set, plan->sets) {
        int index = add_set(study, set->label, set);
        g_array_index(study->sets, StudySet, index).missing += (size_t)set->count;
        loading.planned += (size_t)set->count;
    }
    study->spool = spool_new(&study->arena, study_column(study->configs, 0), loading.planned);
    study->instance_names = loading.planned <= NAMED_INSTANCES_MAX ? arena_pointers(&study->arena) : NULL;
    Walk *walk = walk_start(store, plan, WALK_MEASURES, study->instance_names);
    for (const LatestInstance *instance; (instance = walk_next(walk));)
        add_instance(&loading, instance);
    if (!walk_end(walk, error))
        return NULL;
    g_ptr_array_add(study->set_labels, NULL);
    finish_measures(study);
    spool_end_writing(study->spool);
    return study_check(study, error) ? g_steal_pointer(&study) : NULL;
}

bool study_check(const Study *study, GError **error)
{
    FOR_POINTERS (const MeasureInfo, metric, study->measures)
        if (metric->spool && !spool_check(metric->spool, error))
            return false;
    return spool_check(study->spool, error);
}

bool study_is_new_problem(const Study *study, GHashTable *seen, size_t instance, int group)
{
    double problem = study_fact(study, instance, FACT_PROBLEM);
    return g_hash_table_size(study->repeated) == 0 || !g_hash_table_contains(study->repeated, &problem) ||
           g_hash_table_add(seen, g_strdup_printf("%d %.0f", group, problem));
}
