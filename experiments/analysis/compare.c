/* Pairing. Both sides' runs are sorted alike, by configuration, instance, batch and repeat, and walked side by side. */
#include <math.h>

#include "analysis/compare_parts.h"

typedef enum Depth { BY_CONFIG, BY_INSTANCE, BY_RUN } Depth;

typedef struct Order {
    Depth depth;
    bool by_experiment; /* false when the sides share no experiment's name, as two databases may not */
} Order;

#define ORDER_BY(a, b)                                                                                                 \
    if ((a) != (b))                                                                                                    \
    return (uint64_t)(a) < (uint64_t)(b) ? -1 : 1

static int order_rows(const void *first, const void *second, void *context)
{
    const Run *a = first, *b = second;
    const Order *order = context;
    if (order->by_experiment)
        ORDER_BY(a->conditions->experiment, b->conditions->experiment);
    ORDER_BY(a->conditions->domain, b->conditions->domain);
    ORDER_BY(a->conditions->config, b->conditions->config);
    if (order->depth == BY_CONFIG)
        return 0;
    ORDER_BY(a->problem_hash, b->problem_hash);
    if (order->depth == BY_INSTANCE)
        return 0;
    ORDER_BY(a->conditions->batch, b->conditions->batch);
    ORDER_BY(a->key.repeat, b->key.repeat);
    return 0;
}

static bool is_empty(Rows rows)
{
    return rows.first == rows.end;
}

static bool both_filled(const Rows rows[2])
{
    return !is_empty(rows[SIDE_BASE]) && !is_empty(rows[SIDE_NEW]);
}

/* Takes the next group off each side. It is empty on a side that lacks it. */
static bool next_group(Rows left[2], Order order, Rows group[2])
{
    if (is_empty(left[SIDE_BASE]) && is_empty(left[SIDE_NEW]))
        return false;
    bool new_first = is_empty(left[SIDE_BASE]) ||
                     (!is_empty(left[SIDE_NEW]) && order_rows(left[SIDE_NEW].first, left[SIDE_BASE].first, &order) < 0);
    const Run *key = left[new_first].first;
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++) {
        group[side].first = left[side].first;
        while (!is_empty(left[side]) && order_rows(left[side].first, key, &order) == 0)
            left[side].first++;
        group[side].end = left[side].first;
    }
    return true;
}

static const Run *newest_of(Rows rows)
{
    const Run *newest = rows.first;
    FOR_ROWS (row, rows)
        if (row->started_at > newest->started_at)
            newest = row;
    return newest;
}

/* Two commits in one batch were interleaved by `track`. */
static void pair_together(GArray *pairs, const Rows rows[2], int instance)
{
    for (Rows left[2] = {rows[SIDE_BASE], rows[SIDE_NEW]}, run[2]; next_group(left, (Order){BY_RUN, false}, run);) {
        const Run *base = run[SIDE_BASE].first, *next = run[SIDE_NEW].first;
        if (both_filled(run) && (base->conditions->revision != next->conditions->revision ||
                                 base->conditions->dirty != next->conditions->dirty))
            g_array_append_vals(pairs, &(RunPair){{base, next}, instance}, 1);
    }
}

/* The repeats of each side, in turn. */
static void pair_apart(GArray *pairs, const InstancePair *pair, int instance)
{
    const Run *next = pair->rows[SIDE_NEW].first, *end = pair->rows[SIDE_NEW].end;
    FOR_ROWS (base, pair->rows[SIDE_BASE]) {
        while (next < end && next->conditions->config_id != pair->config_ids[SIDE_NEW])
            next++;
        if (base->conditions->config_id == pair->config_ids[SIDE_BASE] && next < end)
            g_array_append_vals(pairs, &(RunPair){{base, next++}, instance}, 1);
    }
}

static void add_measure(ConfigComparison *config, const char *name, const Gate *gate, double threshold)
{
    if (config_measure(config, name))
        return;
    const GateRule *rule = gate_rule(gate, name);
    MeasureComparison measure = {
        .name = g_intern_string(name), .gated = rule != NULL, .value = {NAN, NAN}, .samples = G_MAXINT};
    measure.column = measure.name;
    if (rule)
        measure.rule = *rule;
    for (GateScope scope = 0; scope < GATE_SCOPES && !isnan(threshold) && measure_is_noisy(name); scope++)
        if (!isnan(measure.rule.threshold[scope]))
            measure.rule.threshold[scope] = threshold;
    g_array_append_val(config->measures, measure);
}

/* The usual ones, those of the gate, and all that a solver, an algorithm or a benchmark has of its own. */
static void add_measures(ConfigComparison *config, const Rows rows[2], CompareRules rules)
{
    static const char *const usual[] = {"cost", "expanded", "generated", "seconds", "peak_bytes"};
    const Gate *gate = rules.gate ? rules.gate : config->conditions[SIDE_NEW]->gate;
    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++)
        add_measure(config, usual[i], gate, rules.threshold);
    for (int i = 0; i < gate->count; i++)
        add_measure(config, gate->rules[i].measure, gate, rules.threshold);
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        FOR_ROWS (run, rows[side])
            for (void *at = json_object_iter(run->metrics); at; at = json_object_iter_next(run->metrics, at))
                add_measure(config, json_object_iter_key(at), gate, rules.threshold);
    config->chosen_gate = gate->text != NULL;
}

/* Of one instance, the runs that stand for it: the newest that ran side by side, or else the newest of each side. */
static RunPair newest_pair(const Rows rows[2], const RunPair *together, guint count)
{
    RunPair newest = {{newest_of(rows[SIDE_BASE]), newest_of(rows[SIDE_NEW])}, 0};
    for (guint i = 0; i < count; i++)
        if (i == 0 || together[i].runs[SIDE_NEW]->started_at > newest.runs[SIDE_NEW]->started_at)
            newest = together[i];
    return newest;
}

static int by_position(const void *first, const void *second)
{
    const Run *a = ((const Change *)first)->runs[SIDE_NEW], *b = ((const Change *)second)->runs[SIDE_NEW];
    return a && b ? (int)a->key.instance - (int)b->key.instance : (a != NULL) - (b != NULL);
}

/* Leaves only the changes in the answers: their statuses and costs. */
static void keep_only_answers(ConfigComparison *config)
{
    for (guint i = config->changes->len; i-- > 0;) {
        const char *measure = g_array_index(config->changes, Change, i).measure;
        if (!g_str_equal(measure, STATUS) && !g_str_equal(measure, "cost"))
            g_array_remove_index(config->changes, i);
    }
    FOR_MEASURES (measure, config) {
        measure->ratio.verdict = VERDICT_UNCHANGED;
        measure->ratio.repeats_needed = 0;
        if (config->same_code && measure->compared && measure_is_noisy(measure->name)) {
            measure->ratio.estimate = measure->ratio.low = measure->ratio.high = 1;
            measure->value[SIDE_NEW] = measure->value[SIDE_BASE];
        }
    }
}

/* A search that goes differently overrules what the files say. */
static bool runs_same_code(const ConfigComparison *config, const RunPair *newest)
{
    const char *files = newest->runs[SIDE_BASE]->conditions->files;
    bool same = config->interleaved && files && files == newest->runs[SIDE_NEW]->conditions->files;
    FOR_CHANGES (change, config)
        same &= !g_strv_contains((const char *const[]){STATUS, "cost", "expanded", "generated", NULL}, change->measure);
    return same;
}

/* Its `instances` stay 0 if the sides have none in common. */
static void compare_config(ConfigComparison *config, const Rows rows[2], CompareRules rules, int family)
{
    g_autoptr(GArray) instances = g_array_new(FALSE, FALSE, sizeof(InstancePair));
    g_autoptr(GArray) together = g_array_sized_new(FALSE, FALSE, sizeof(RunPair), 1);
    g_autoptr(GArray) apart = g_array_new(FALSE, FALSE, sizeof(RunPair));
    RunPair newest = {0};
    for (Rows left[2] = {rows[SIDE_BASE], rows[SIDE_NEW]}, own[2];
         next_group(left, (Order){BY_INSTANCE, false}, own);) {
        if (!both_filled(own)) {
            config->only_in[is_empty(own[SIDE_BASE])]++;
            continue;
        }
        guint before = together->len;
        pair_together(together, own, ++config->instances);
        newest = newest_pair(own, &g_array_index(together, RunPair, before), together->len - before);
        const Run *base = newest.runs[SIDE_BASE], *next = newest.runs[SIDE_NEW];
        InstancePair pair = {{own[SIDE_BASE], own[SIDE_NEW]},
                             {base->conditions->config_id, next->conditions->config_id}};
        g_array_append_val(instances, pair);
        pair_apart(apart, &pair, config->instances);
        if (together->len == before || !ran_out(base) || !ran_out(next))
            config->repeats = MIN(config->repeats, (int)(together->len - before));
    }
    if (config->instances == 0)
        return;
    config->interleaved = together->len > 0;
    add_measures(config, rows, rules);
    compare_counts(config, instances);
    compare_noisy_measures(config, config->interleaved ? together : apart, family);
    config->same_code = runs_same_code(config, &newest);
    if (config->same_code || config->corrected)
        keep_only_answers(config);
    g_array_sort(config->changes, by_position);
}

/* Experiments by name, each in its plan's order, and then the microbenchmarks. */
static int by_plan(const void *first, const void *second)
{
    const Conditions *a = *(const Conditions *const *)first, *b = *(const Conditions *const *)second;
    if (a->experiment != b->experiment)
        return a->experiment && b->experiment ? strcmp(a->experiment, b->experiment) : a->experiment ? -1 : 1;
    if (is_benchmark(a) != is_benchmark(b))
        return is_benchmark(a) - is_benchmark(b);
    return a->position != b->position ? a->position - b->position : strcmp(a->config, b->config);
}

static int by_new_plan(const void *a, const void *b)
{
    return by_plan(&(*(ConfigComparison *const *)a)->conditions[SIDE_NEW],
                   &(*(ConfigComparison *const *)b)->conditions[SIDE_NEW]);
}

static bool share_experiment(const GArray *base, const GArray *next)
{
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    FOR_ITEMS (Run, run, base)
        g_hash_table_add(names, (void *)run->conditions->experiment);
    FOR_ITEMS (Run, run, next)
        if (run->conditions->experiment && g_hash_table_contains(names, run->conditions->experiment))
            return true;
    return false;
}

static Rows sorted_rows(GArray *runs, bool by_experiment)
{
    static Run none;
    g_array_sort_with_data(runs, order_rows, &(Order){BY_RUN, by_experiment});
    Run *first = runs->len ? (Run *)runs->data : &none;
    return (Rows){first, first + runs->len};
}

static void add_config(Comparison *comparison, const Rows rows[2], CompareRules rules, int family)
{
    ConfigComparison *config = ARENA_NEW(&comparison->arena, ConfigComparison, 1);
    const Run *newest[2] = {NULL, NULL};
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        if (!is_empty(rows[side]))
            config->conditions[side] = (newest[side] = newest_of(rows[side]))->conditions;
    config->repeats = G_MAXINT;
    config->measures = arena_array(&comparison->arena, sizeof(MeasureComparison));
    config->changes = arena_array(&comparison->arena, sizeof(Change));
    compare_config(config, rows, rules, family);
    const Run *failure = config->failure, *next = newest[SIDE_NEW];
    if (next && config->instances > 0) {
        config->full_name = full_config_name(next->conditions->experiment, next->conditions->config);
        g_ptr_array_add(comparison->configs, config);
    } else if (next && is_benchmark(next->conditions) && run_failed(next)) {
        failure = next;
    }
    comparison->failure = comparison->failure ? comparison->failure : failure;
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        if (newest[side] && config->instances == 0)
            g_ptr_array_add(comparison->only_in[side], (void *)config->conditions[side]);
}

Comparison *compare_runs(GArray *base, GArray *next, CompareRules rules)
{
    Comparison *comparison = g_new0(Comparison, 1);
    comparison->configs = arena_pointers(&comparison->arena);
    comparison->notes = notes_new(&comparison->arena);
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        comparison->only_in[side] = arena_pointers(&comparison->arena);
    Order order = {BY_CONFIG, share_experiment(base, next)};
    const Rows all[2] = {sorted_rows(base, order.by_experiment), sorted_rows(next, order.by_experiment)};
    int family = 0;
    Rows config[2];
    for (Rows left[2] = {all[SIDE_BASE], all[SIDE_NEW]}; next_group(left, order, config);)
        family += both_filled(config);
    for (Rows left[2] = {all[SIDE_BASE], all[SIDE_NEW]}; next_group(left, order, config);)
        add_config(comparison, config, rules, family);
    g_ptr_array_sort(comparison->configs, by_new_plan);
    name_configs(comparison->configs);
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        g_ptr_array_sort(comparison->only_in[side], by_plan);
    comparison_update(comparison);
    return comparison;
}
