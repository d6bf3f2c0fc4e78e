#include "analysis/parameters.h"

#include "base/each.h"
#include "base/privacy.h"

static const LatestSet *planned_set(const Study *study, int set)
{
    return g_array_index(study->sets, StudySet, set).planned;
}

/* Whether the objects are equal but for some keys, which end with NULL. */
static bool equal_except(json_t *first, json_t *second, const char *const *keys)
{
    g_autoptr(json_t) a = json_copy(first);
    g_autoptr(json_t) b = json_copy(second);
    for (; *keys; keys++) {
        json_object_del(a, *keys);
        json_object_del(b, *keys);
    }
    return a == b || json_equal(a, b);
}

double set_parameter(const Study *study, int set, const char *name)
{
    return json_number_at(planned_set(study, set)->parameters, name);
}

static bool is_axis(const Study *study, const int *sets, int count, const char *name)
{
    const LatestSet *first = planned_set(study, sets[0]);
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_double_hash, g_double_equal, g_free, NULL);
    for (int i = 0; i < count; i++) {
        const LatestSet *set = planned_set(study, sets[i]);
        double value = json_number_at(set->parameters, name);
        if (isnan(value) || !g_hash_table_add(values, g_memdup2(&value, sizeof value)) ||
            g_strcmp0(set->file, first->file) || g_strcmp0(set->method, first->method) ||
            !equal_except(set->parameters, first->parameters, (const char *const[]){name, "seed", NULL}))
            return false;
    }
    return true;
}

const char *axis_of_sets(const Study *study, const int *sets, int count)
{
    const char *name;
    json_t *value;
    json_object_foreach(planned_set(study, sets[0])->parameters, name, value)
    {
        if (!g_str_equal(name, "seed") && is_axis(study, sets, count, name))
            return name;
    }
    return NULL;
}

bool puzzles_differ(const Study *study)
{
    for (int set = 1; set < (int)study->sets->len; set++)
        if (!equal_except(planned_set(study, 0)->parameters, planned_set(study, set)->parameters,
                          (const char *const[]){"depth", "walk", "seed", "name", NULL}))
            return true;
    return false;
}

json_t *options_with_weight(const char *options, double weight)
{
    json_t *object = json_loads(options ? options : "{}", 0, NULL);
    if (!isnan(weight))
        json_object_set_new(object, "weight", number_json(weight));
    return object ? object : json_object();
}

GPtrArray *varying_options(const json_t *all_options)
{
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(json_t) first = json_object();
    for (size_t i = 0; i < json_array_size(all_options); i++) {
        const char *key;
        json_t *value;
        json_object_foreach(json_array_get(all_options, i), key, value)
        {
            char *name = (char *)g_intern_string(key);
            if (json_is_number(value) && !json_object_get(first, key))
                json_object_set(first, key, value);
            if (json_is_number(value) && json_number_value(value) != json_number_at(first, key) &&
                !g_ptr_array_find(names, name, NULL))
                g_ptr_array_add(names, name);
        }
    }
    return names;
}

static json_t *options_of(const Study *study, int config)
{
    const LatestConfig *stored = latest_config(study->plan, (guint)config);
    return options_with_weight(stored->options, stored->weight);
}

static void family_free(gpointer pointer)
{
    Family *family = pointer;
    g_free(family->stem);
    g_free(family->label);
    g_array_unref(family->members);
    g_free(family);
}

static int by_value(gconstpointer a, gconstpointer b)
{
    double first = ((const FamilyMember *)a)->value, second = ((const FamilyMember *)b)->value;
    return (first > second) - (first < second);
}

static int first_config(const Family *family)
{
    return g_array_index(family->members, FamilyMember, 0).config;
}

/* The words with which the labels of its members all begin, or else their algorithm and heuristic. */
static char *stem_of(const Study *study, const Family *family)
{
    const LatestConfig *first = latest_config(study->plan, (guint)first_config(family));
    const char *label = study->config_labels[first_config(family)];
    size_t length = first->display_name ? strlen(label) : 0;
    for (guint m = 1; m < family->members->len; m++) {
        const char *other = study->config_labels[g_array_index(family->members, FamilyMember, m).config];
        while (length > 0 &&
               (strncmp(label, other, length) != 0 || !strchr(" ", label[length]) || !strchr(" ", other[length])))
            length--;
    }
    g_autofree char *own = g_strjoin(" ", first->algorithm, first->heuristic, NULL);
    return length > 0 ? g_strndup(label, length) : without_home(own);
}

/* Adds the other options in which families of the same stem differ. */
static char *full_label(const Study *study, const GPtrArray *families, const Family *family, const char *option)
{
    GString *label = g_string_new(family->stem);
    g_autoptr(json_t) own = options_of(study, first_config(family));
    g_autoptr(json_t) differing = json_object();
    const char *key;
    json_t *value;
    FOR_POINTERS (const Family, other, families) {
        g_autoptr(json_t) theirs =
            g_str_equal(other->stem, family->stem) ? options_of(study, first_config(other)) : NULL;
        json_object_foreach(theirs ? own : NULL, key, value)
        {
            if (!g_str_equal(key, option) && !json_equal(value, json_object_get(theirs, key)))
                json_object_set(differing, key, value);
        }
    }
    json_object_foreach(differing, key, value)
    {
        g_autofree char *spelled = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(10));
        g_autofree char *shown = without_home(json_is_string(value) ? json_string_value(value) : spelled);
        g_string_append_printf(label, " %s=%s", key, shown);
    }
    return g_string_free(label, FALSE);
}

static GPtrArray *unlabelled_families(const Study *study, const GArray *configs, const char *option)
{
    GPtrArray *families = g_ptr_array_new_with_free_func(family_free);
    g_autoptr(GHashTable) by_rest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < (configs ? (int)configs->len : study->configs); i++) {
        int config = configs ? g_array_index(configs, int, i) : i;
        const LatestConfig *stored = latest_config(study->plan, (guint)config);
        g_autoptr(json_t) options = options_of(study, config);
        FamilyMember member = {config, json_number_at(options, option)};
        if (isnan(member.value))
            continue;
        json_object_del(options, option);
        g_autofree char *others = json_dumps(options, JSON_SORT_KEYS);
        g_autofree char *rest = g_strjoin("\n", others, stored->algorithm, stored->heuristic, NULL);
        Family *family = g_hash_table_lookup(by_rest, rest);
        if (!family) {
            family = g_new(Family, 1);
            *family = (Family){.members = g_array_new(FALSE, FALSE, sizeof member)};
            g_ptr_array_add(families, family);
            g_hash_table_insert(by_rest, g_steal_pointer(&rest), family);
        }
        g_array_append_val(family->members, member);
    }
    return families;
}

GPtrArray *families_of(const Study *study, const GArray *configs, const char *option)
{
    enum { LABELLED_MAX = 100 }; /* more than a chart draws */
    GPtrArray *families = unlabelled_families(study, configs, option);
    for (guint i = families->len; i-- > 0;) {
        Family *family = families->pdata[i];
        g_array_sort(family->members, by_value);
        family->stem = stem_of(study, family);
        if (family->members->len < 2)
            g_ptr_array_remove_index(families, i);
    }
    int count = 0;
    FOR_POINTERS (Family, family, families)
        family->label = count++ < LABELLED_MAX ? full_label(study, families, family, option) : g_strdup(family->stem);
    return families;
}

GPtrArray *swept_options(const Study *study)
{
    g_autoptr(json_t) all = json_array();
    for (int config = 0; config < study->configs; config++)
        json_array_append_new(all, options_of(study, config));
    GPtrArray *options = varying_options(all);
    for (guint i = options->len; i-- > 0;) {
        g_autoptr(GPtrArray) families = unlabelled_families(study, NULL, options->pdata[i]);
        guint largest = 0;
        FOR_POINTERS (const Family, family, families)
            largest = MAX(largest, family->members->len);
        if (largest < (g_str_equal(options->pdata[i], "weight") ? 2 : 3))
            g_ptr_array_remove_index(options, i);
    }
    return options;
}
