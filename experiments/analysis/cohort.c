/* An instance has a key, which is its set, depth or own number, and each key belongs to a group. */
#include "analysis/cohort.h"

enum { DEPTHS_APART_MAX = 60, DEPTH_RANGES = 24 };

/* -1 if the instance is outside the cohort. */
static int key_of(const Cohort *cohort, size_t instance)
{
    const Study *study = cohort->study;
    double set = cohort->set_chosen || cohort->by == BY_SET ? study_fact(study, instance, FACT_SET) : 0;
    double depth = cohort->depths || cohort->by == BY_DEPTH ? study_fact(study, instance, FACT_DEPTH) : 0;
    if (isnan(set) || !(depth >= 0 && depth < INT32_MAX) || (cohort->set_chosen && !cohort->set_chosen[(int)set]))
        return -1;
    if (cohort->depths && !depths_hold(cohort->depths, (int64_t)depth))
        return -1;
    if (cohort->by == BY_INSTANCE)
        return study->instance_names ? (int)instance : -1;
    return cohort->by == BY_SET ? (int)set : cohort->by == BY_DEPTH ? (int)depth : 0;
}

int cohort_group_of(const Cohort *cohort, size_t instance)
{
    int key = key_of(cohort, instance);
    return key < 0 || cohort->by == BY_NOTHING
               ? key
               : GPOINTER_TO_INT(g_hash_table_lookup(cohort->group_of_key, GINT_TO_POINTER(key))) - 1;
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

static char *label_of(const Cohort *cohort, int key, int width)
{
    const Study *study = cohort->study;
    if (cohort->by == BY_DEPTH && width > 1)
        return g_strdup_printf("%d–%d", key / width * width, key / width * width + (width - 1));
    if (cohort->by == BY_DEPTH)
        return g_strdup_printf("%d", key);
    return g_strdup(cohort->by == BY_SET        ? study->set_labels->pdata[key]
                    : cohort->by == BY_INSTANCE ? study->instance_names->pdata[key]
                                                : "all");
}

static void make_groups(Cohort *cohort)
{
    GHashTable *groups = cohort->group_of_key = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; cohort->by != BY_NOTHING && i < cohort->study->instances; i++) {
        int key = key_of(cohort, i);
        if (key >= 0)
            g_hash_table_add(groups, GINT_TO_POINTER(key));
    }
    if (cohort->by == BY_NOTHING)
        g_hash_table_add(groups, GINT_TO_POINTER(0));
    g_autoptr(GList) keys = g_list_sort(g_hash_table_get_keys(groups), by_key);
    int width = 1, last = -1;
    if (cohort->by == BY_DEPTH && g_hash_table_size(groups) > DEPTHS_APART_MAX)
        width = range_width(GPOINTER_TO_INT(g_list_last(keys)->data) - GPOINTER_TO_INT(keys->data));
    cohort->groups = g_new0(Group, g_hash_table_size(groups) + 1);
    for (GList *item = keys; item; item = item->next) {
        int key = GPOINTER_TO_INT(item->data);
        if (key / width != last)
            cohort->groups[cohort->count++] = (Group){.label = label_of(cohort, key, width),
                                                      .x = cohort->by == BY_DEPTH ? 0 : NAN,
                                                      .outcomes = g_new0(Outcomes, cohort->study->configs)};
        last = key / width;
        g_hash_table_insert(groups, item->data, GINT_TO_POINTER(cohort->count));
    }
}

/* The number in a label that differs from `first` only in the value of the word KEY=NUMBER at that place; or NAN. */
static double number_in(char **first, guint place, const char *label)
{
    g_auto(GStrv) words = g_strsplit(label, " ", -1);
    size_t key = strcspn(first[place], "=") + 1;
    if (g_strv_length(words) != g_strv_length(first) || !strchr(first[place], '=') ||
        strncmp(words[place], first[place], key) != 0)
        return NAN;
    for (guint i = 0; words[i]; i++)
        if (i != place && !g_str_equal(words[i], first[i]))
            return NAN;
    char *end;
    double number = g_ascii_strtod(words[place] + key, &end);
    return end > words[place] + key && (!*end || g_str_equal(end, ",")) && !strchr(words[place] + key, 'x') ? number
                                                                                                            : NAN;
}

/* Sets such as cities=8, cities=10 lie on an axis. Seeds are no quantity. */
static void number_sets(Cohort *cohort)
{
    g_auto(GStrv) first = g_strsplit(cohort->groups[0].label, " ", -1);
    for (guint place = 0; first[place] && !cohort->x_name; place++) {
        int numbered = 0;
        while (numbered < cohort->count && isfinite(number_in(first, place, cohort->groups[numbered].label)))
            numbered++;
        if (numbered < cohort->count || g_str_has_prefix(first[place], "seed="))
            continue;
        cohort->x_name = g_strndup(first[place], strcspn(first[place], "="));
        for (int i = 0; i < cohort->count; i++)
            cohort->groups[i].x = number_in(first, place, cohort->groups[i].label);
    }
}

static void count_outcomes(Cohort *cohort)
{
    for (size_t i = 0; i < cohort->study->instances; i++) {
        int index = cohort_group_of(cohort, i);
        if (index < 0)
            continue;
        Group *group = &cohort->groups[index];
        group->instances++;
        if (cohort->by == BY_DEPTH)
            group->x += (study_fact(cohort->study, i, FACT_DEPTH) - group->x) / (double)group->instances;
        for (guint c = 0; c < cohort->configs->len; c++) {
            int status = study_status(cohort->study, i, cohort_config(cohort, c));
            Outcomes *outcomes = &group->outcomes[cohort_config(cohort, c)];
            if (status == NOT_RUN)
                continue;
            outcomes->tried++;
            outcomes->of[status]++;
            outcomes->compared |= status == SL_SOLVED;
        }
    }
}

static void find_common(Cohort *cohort)
{
    for (int g = 0; g < cohort->count; g++)
        cohort->groups[g].common = 0;
    for (size_t i = 0; i < cohort->study->instances; i++) {
        int index = cohort_group_of(cohort, i);
        bool all = index >= 0, any = false;
        for (guint c = 0; all && c < cohort->configs->len; c++)
            if (cohort->groups[index].outcomes[cohort_config(cohort, c)].compared)
                any = all = study_status(cohort->study, i, cohort_config(cohort, c)) == SL_SOLVED;
        if (any) {
            cohort->common[i / 8] |= 1 << i % 8;
            cohort->groups[index].common++;
        }
    }
}

/* Returns whether it dropped any. */
static bool drop_weakest(Cohort *cohort)
{
    bool dropped = false;
    for (Group *group = cohort->groups; group < cohort->groups + cohort->count; group++) {
        Outcomes *weakest = NULL;
        for (Outcomes *one = group->outcomes; !group->common && one < group->outcomes + cohort->study->configs; one++)
            if (one->compared && (!weakest || one->of[SL_SOLVED] <= weakest->of[SL_SOLVED]))
                weakest = one;
        if (weakest)
            weakest->compared = false;
        dropped |= weakest != NULL;
    }
    return dropped;
}

Cohort *cohort_new(const Study *study, const Scope *scope, Grouping by)
{
    Cohort *cohort = g_new(Cohort, 1);
    *cohort = (Cohort){.study = study, .by = by, .common = g_new0(guint8, study->instances / 8 + 1)};
    cohort->depths = scope && scope->depths ? g_array_ref(scope->depths) : NULL;
    cohort->configs = scope && scope->configs ? g_array_copy(scope->configs) : g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; !(scope && scope->configs) && i < study->configs; i++)
        g_array_append_val(cohort->configs, i);
    if (scope && scope->sets) {
        cohort->set_chosen = g_new0(bool, study->set_labels->len);
        for (guint i = 0; i < scope->sets->len; i++)
            cohort->set_chosen[g_array_index(scope->sets, int, i)] = true;
    }
    make_groups(cohort);
    if (by == BY_DEPTH)
        cohort->x_name = g_strdup("depth");
    if (by == BY_SET && cohort->count > 1)
        number_sets(cohort);
    count_outcomes(cohort);
    do
        find_common(cohort);
    while (drop_weakest(cohort) && !study->spool->failure);
    return cohort;
}

void cohort_free(Cohort *cohort)
{
    for (int i = 0; i < cohort->count; i++) {
        g_free(cohort->groups[i].label);
        g_free(cohort->groups[i].outcomes);
    }
    g_free(cohort->groups);
    g_array_unref(cohort->configs);
    g_clear_pointer(&cohort->depths, g_array_unref);
    g_free(cohort->x_name);
    g_free(cohort->set_chosen);
    g_hash_table_unref(cohort->group_of_key);
    g_free(cohort->common);
    g_free(cohort);
}
