/* An instance has a key, which is its set, depth or own number, and each key belongs to a group. */
#include "analysis/breakdown.h"

#include "analysis/parameters.h"
#include "base/each.h"
#include "base/privacy.h"

enum { DEPTHS_APART_MAX = 60, DEPTH_RANGES = 24 };

/* -1 if the instance is outside the scope. */
static int key_of(const Study *study, const Scope *scope, Grouping by, size_t instance)
{
    double set = study_fact(study, instance, FACT_SET);
    double depth = scope->depths || by == BY_DEPTH ? study_fact(study, instance, FACT_DEPTH) : 0;
    if (isnan(set) || !(depth >= 0 && depth < INT32_MAX) || !scope_has_set(scope, (int)set) ||
        !scope_has_depth(scope, (int64_t)depth))
        return -1;
    if (by == BY_INSTANCE)
        return study->instance_names ? (int)instance : -1;
    return (int)(by == BY_SET ? set : by == BY_DEPTH ? depth : 0);
}

static int by_key(gconstpointer a, gconstpointer b)
{
    return (a > b) - (a < b);
}

static int range_width(int span)
{
    for (int power = 1;; power *= 10)
        for (int lead = 1; lead <= 5; lead = 2 * lead + lead / 2)
            if (span / (lead * power) < DEPTH_RANGES)
                return lead * power;
}

static char *label_of(const Breakdown *breakdown, int key, int width)
{
    const Study *study = breakdown->study;
    if (breakdown->by == BY_DEPTH && width > 1)
        return g_strdup_printf("%d–%d", key / width * width, key / width * width + (width - 1));
    if (breakdown->by == BY_DEPTH)
        return g_strdup_printf("%d", key);
    if (breakdown->by == BY_DOMAIN)
        return without_home(study->plan->domain);
    return g_strdup(breakdown->by == BY_SET        ? study->set_labels->pdata[key]
                    : breakdown->by == BY_INSTANCE ? study->instance_names->pdata[key]
                                                   : "");
}

static void make_groups(Breakdown *breakdown, const Scope *scope)
{
    const Study *study = breakdown->study;
    Arena *arena = &breakdown->arena;
    g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL); /* from a key to its group */
    for (size_t i = 0; i < study->instances; i++)
        if ((breakdown->group_of[i] = key_of(study, scope, breakdown->by, i)) >= 0)
            g_hash_table_add(groups, GINT_TO_POINTER(breakdown->group_of[i]));
    if (breakdown->by == BY_NOTHING)
        g_hash_table_add(groups, GINT_TO_POINTER(0));
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(groups), by_key);
    int width = 1, last = -1;
    if (breakdown->by == BY_DEPTH && g_hash_table_size(groups) > DEPTHS_APART_MAX)
        width = range_width(GPOINTER_TO_INT(g_list_last(keys)->data) - GPOINTER_TO_INT(keys->data));
    breakdown->groups = ARENA_NEW(arena, Group, g_hash_table_size(groups) + 1);
    for (GList *item = keys; item; item = item->next) {
        int key = GPOINTER_TO_INT(item->data);
        if (key / width != last)
            breakdown->groups[breakdown->count++] = (Group){.label = arena_take(arena, label_of(breakdown, key, width)),
                                                            .key = key,
                                                            .x = breakdown->by == BY_DEPTH ? 0 : NAN,
                                                            .outcomes = ARENA_NEW(arena, Outcomes, study->configs)};
        last = key / width;
        g_hash_table_insert(groups, item->data, GINT_TO_POINTER(breakdown->count - 1));
    }
    for (size_t i = 0; i < study->instances; i++)
        if (breakdown->group_of[i] >= 0)
            breakdown->group_of[i] =
                GPOINTER_TO_INT(g_hash_table_lookup(groups, GINT_TO_POINTER(breakdown->group_of[i])));
}

/* Sets such as cities=8, cities=10 lie on an axis. */
static void number_sets(Breakdown *breakdown)
{
    g_autofree int *sets = g_new(int, breakdown->count);
    for (int g = 0; g < breakdown->count; g++)
        sets[g] = breakdown->groups[g].key;
    breakdown->x_name = axis_of_sets(breakdown->study, sets, breakdown->count);
    for (int g = 0; breakdown->x_name && g < breakdown->count; g++)
        breakdown->groups[g].x = set_parameter(breakdown->study, sets[g], breakdown->x_name);
}

static void count_ending(Outcomes *outcomes, Ending ending)
{
    outcomes->of[ending.status] += ending.has != 0;
    outcomes->stopped += is_stopped(ending.status);
    outcomes->unchecked += ending.unchecked;
    for (Needs needs = 0; needs < NEEDS_COUNT; needs++)
        outcomes->has[needs] += ending.has >> needs & 1;
}

static void count_outcomes(Breakdown *breakdown)
{
    const Study *study = breakdown->study;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < study->instances; i++) {
        if (breakdown->group_of[i] < 0)
            continue;
        Group *group = &breakdown->groups[breakdown->group_of[i]];
        group->instances++;
        if (study_is_new_problem(study, seen, i, breakdown->group_of[i])) {
            group->problems++;
            breakdown->flags[i] = FIRST_OF_PROBLEM;
        }
        if (breakdown->by == BY_DEPTH)
            group->x += (study_fact(study, i, FACT_DEPTH) - group->x) / (double)group->instances;
        FOR_ITEMS (const int, config, breakdown->configs)
            count_ending(&group->outcomes[*config], study_ending(study, i, *config));
    }
}

/* A configuration in the order of how many instances it has. */
typedef struct Rank {
    int config;
    size_t has;
    size_t shared; /* with all those before it */
} Rank;

static int most_first(const void *a, const void *b)
{
    const Rank *first = a, *second = b;
    return first->has != second->has ? (first->has < second->has) - (first->has > second->has)
                                     : first->config - second->config;
}

/* The compared ones must share half of what the best has, and three quarters of what the second best has. */
static void choose_compared(Group *group, const Rank *ranks, guint count, Needs needs)
{
    for (guint r = 0; r < count && ranks[r].shared > 0; r++) {
        if (r > 0 && (2 * ranks[r].shared < ranks[0].has || 4 * ranks[r].shared < 3 * ranks[1].has))
            return;
        group->outcomes[ranks[r].config].compared[needs] = true;
        group->shared[needs] = ranks[r].shared;
    }
}

static void find_shared(Breakdown *breakdown, Needs needs)
{
    const Study *study = breakdown->study;
    size_t count = breakdown->configs->len;
    g_autofree Rank *all = g_new0(Rank, count * (size_t)breakdown->count + 1);
    g_autofree guint16 *leading = g_new0(guint16, study->instances + 1); /* how many in a row have the instance */
    for (int g = 0; g < breakdown->count; g++) {
        for (guint c = 0; c < count; c++) {
            int config = breakdown_config(breakdown, c);
            all[g * count + c] = (Rank){config, breakdown->groups[g].outcomes[config].has[needs], 0};
        }
        qsort(&all[g * count], count, sizeof *all, most_first);
    }
    for (size_t i = 0; i < study->instances; i++) {
        Rank *ranks = &all[MAX(breakdown->group_of[i], 0) * count];
        while (breakdown->group_of[i] >= 0 && leading[i] < count &&
               study_has(study, i, ranks[leading[i]].config, needs))
            ranks[leading[i]++].shared++;
    }
    for (int g = 0; g < breakdown->count; g++)
        choose_compared(&breakdown->groups[g], &all[g * count], (guint)count, needs);
    for (size_t i = 0; i < study->instances; i++) {
        int g = breakdown->group_of[i];
        if (leading[i] > 0 &&
            (leading[i] == count || !breakdown->groups[g].outcomes[all[g * count + leading[i]].config].compared[needs]))
            breakdown->flags[i] |= 1 << needs;
    }
}

Breakdown *breakdown_new(const Study *study, const Scope *scope, Grouping by)
{
    scope = scope ? scope : &(Scope){0};
    Breakdown *breakdown = g_new(Breakdown, 1);
    *breakdown = (Breakdown){.study = study, .by = by, .x_name = by == BY_DEPTH ? "depth" : NULL};
    breakdown->group_of = ARENA_NEW(&breakdown->arena, int, study->instances + 1);
    breakdown->flags = ARENA_NEW(&breakdown->arena, guint8, study->instances + 1);
    breakdown->configs = arena_array(&breakdown->arena, sizeof(int));
    if (scope->configs)
        g_array_append_vals(breakdown->configs, scope->configs->data, scope->configs->len);
    for (int i = 0; !scope->configs && i < study->configs; i++)
        g_array_append_val(breakdown->configs, i);
    make_groups(breakdown, scope);
    if (by == BY_SET && breakdown->count > 1)
        number_sets(breakdown);
    count_outcomes(breakdown);
    for (Needs needs = 0; needs < NEEDS_COUNT; needs++)
        find_shared(breakdown, needs);
    return breakdown;
}
