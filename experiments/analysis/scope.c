#include "analysis/scope.h"

#include "base/each.h"
#include "model/gate.h"

enum { DEPTH_ITEMS_MAX = 1000 };

SpecNames study_names(const Study *study)
{
    return (SpecNames){.configs = (const char *const *)study->config_names,
                       .labels = (const char *const *)study->config_labels,
                       .sets = (const char *const *)study->set_labels->pdata,
                       .metrics = (const char *const *)study->metric_names,
                       .sets_replaced = true,
                       .stored = true};
}

static GStrv words_of(const char *name)
{
    g_autoptr(GString) spelled = g_string_new(name);
    g_string_replace(spelled, "*", "star", 0);
    g_string_replace(spelled, "weight=", "w=", 0);
    return g_strsplit_set(spelled->str, " ,", -1);
}

static bool has_word(char **words, const char *word)
{
    bool unweighted = same_name(word, "w=1");
    for (; *words; words++) {
        if (same_name(*words, word))
            return true;
        unweighted &= !g_str_has_prefix(*words, "w=");
    }
    return unweighted || !*word;
}

static bool has_all(char **words, char **wanted)
{
    for (; *wanted; wanted++)
        if (!has_word(words, *wanted))
            return false;
    return true;
}

static bool has_index(const GArray *indexes, int index)
{
    FOR_ITEMS (const int, other, indexes)
        if (*other == index)
            return true;
    return false;
}

/* Adds the names that have the words of `name`; with `whole`, only those that have no other. */
static bool match_among(const char *const *known, const char *name, bool whole, GArray *indexes)
{
    g_auto(GStrv) wanted = words_of(name);
    bool matched = false;
    for (int i = 0; *wanted && known[i]; i++) {
        g_auto(GStrv) words = words_of(known[i]);
        if (!has_all(words, wanted) || (whole && !has_all(wanted, words)))
            continue;
        if (!has_index(indexes, i))
            g_array_append_val(indexes, i);
        matched = true;
    }
    return matched;
}

static bool match_configs(const SpecNames *names, const char *name, Place place, GArray *indexes, GError **error)
{
    for (int whole = 1; whole >= 0; whole--)
        if (match_among(names->configs, name, whole, indexes) || match_among(names->labels, name, whole, indexes))
            return true;
    if (names->stored)
        return refuse_at(error, place,
                         "the report needs \"%.80s\", of which no run is stored; `track` leaves out what no commit can "
                         "change, so `run` the spec first",
                         name);
    return refuse_unlisted(error, place, "configuration", name, NULL, names->configs);
}

bool node_config(const Node *node, const char *what, const SpecNames *names, int *index, GError **error)
{
    g_autoptr(GArray) matches = indexes_new();
    const char *name = NULL;
    if (!node)
        return true;
    if (!node_text(node, what, &name, error) || !match_configs(names, name, node->place, matches, error))
        return false;
    *index = g_array_index(matches, int, 0);
    return matches->len == 1 ||
           refuse_at(error, node->place,
                     "%s must be one configuration, but \"%.80s\" matches %u, such as \"%s\" and \"%s\"", what, name,
                     matches->len, names->configs[*index], names->configs[g_array_index(matches, int, 1)]);
}

bool node_measure(const Node *node, const SpecNames *names, const char **measure, GError **error)
{
    if (!node || !node_text(node, "measure", measure, error))
        return !node;
    *measure = measure_named(same_name(*measure, "nodes") ? "expanded" : *measure);
    const char *const *lists[] = {measure_names, names->metrics, NULL};
    Names all = {0};
    for (int list = 0; lists[list]; list++)
        for (const char *const *name = lists[list]; *name; name++) {
            if (same_name(*measure, *name))
                return (*measure = g_intern_string(*name)) != NULL;
            names_add(&all, *name);
        }
    bool slip = names->only_built_in && nearest_name(*measure, &all);
    return (!names->metrics && !slip) || refuse_unknown(error, node->place, "measure", *measure, NULL, &all);
}

bool node_query(const Node *node, UserQuery *query, GError **error)
{
    const Node *value = node_count(node) == 1 ? node_item(node, 0) : node;
    query->place = value->text_place.file ? value->text_place : value->place;
    return node_text(node, "sql", &query->sql, error);
}

static bool match_sets(const SpecNames *names, const char *name, Place place, GArray *indexes, GError **error)
{
    return match_among(names->sets, name, true, indexes) || match_among(names->sets, name, false, indexes) ||
           names->sets_replaced || refuse_unlisted(error, place, "instance set", name, NULL, names->sets);
}

typedef bool Matcher(const SpecNames *names, const char *name, Place place, GArray *indexes, GError **error);

static bool read_names(const Node *node, const char *what, const SpecNames *names, Matcher *match, GArray **indexes,
                       GError **error)
{
    if (!node_check_filled(node, what, error))
        return false;
    *indexes = node ? indexes_new() : NULL;
    for (guint i = 0; node && i < node_count(node); i++) {
        const char *name;
        if (!node_text(node_item(node, i), what, &name, error) ||
            !match(names, name, node_item(node, i)->place, *indexes, error))
            return false;
    }
    return true;
}

static bool read_depths(Scope *scope, const Node *node, GError **error)
{
    if (!node_check_filled(node, "depths", error))
        return false;
    if (node_count(node) > DEPTH_ITEMS_MAX)
        return refuse_at(error, node->place, "depths has at most %d items; give a range such as {from: 10, to: 20}",
                         DEPTH_ITEMS_MAX);
    scope->depths = g_array_new(FALSE, FALSE, sizeof(NumberRange));
    g_array_set_size(scope->depths, node_count(node));
    for (guint i = 0; i < scope->depths->len; i++)
        if (!node_range(node_item(node, i), "a depth", INT32_MAX, &g_array_index(scope->depths, NumberRange, i), error))
            return false;
    return true;
}

bool scope_has_set(const Scope *scope, int set)
{
    return !scope->sets || has_index(scope->sets, set);
}

bool scope_has_depth(const Scope *scope, int64_t depth)
{
    if (!scope->depths)
        return true;
    FOR_ITEMS (const NumberRange, range, scope->depths)
        if (depth >= range->from && depth <= range->to && (depth - range->from) % range->step == 0)
            return true;
    return false;
}

bool scope_read(Scope *scope, const Node *mapping, const SpecNames *names, GError **error)
{
    const Node *depths = node_get(mapping, "depths");
    return read_names(node_get(mapping, "configs"), "configs", names, match_configs, &scope->configs, error) &&
           read_names(node_get(mapping, "sets"), "sets", names, match_sets, &scope->sets, error) &&
           (!depths || read_depths(scope, depths, error));
}

bool node_instance(const Node *node, const Scope *scope, const SpecNames *names, const char **name, GError **error)
{
    if (!node || !node_text(node, "instance", name, error))
        return !node;
    guint count = 0;
    for (const char *const *known = names->instances; known && *known; known++)
        count += g_str_equal(*known, *name);
    if (count > (scope->sets ? G_MAXUINT : 1) && !names->sets_replaced)
        return refuse_at(error, node->place, "%u instances are named \"%s\"; choose one with `sets`", count, *name);
    if (names->sets_replaced || count > 0)
        return true;
    if (!names->instances)
        return refuse_at(error, node->place,
                         "`instance` works for up to %d instances; choose with `sets` or `sql` here",
                         NAMED_INSTANCES_MAX);
    return refuse_unlisted(error, node->place, "instance", *name, NULL, names->instances);
}

void scope_clear(Scope *scope)
{
    g_clear_pointer(&scope->configs, g_array_unref);
    g_clear_pointer(&scope->sets, g_array_unref);
    g_clear_pointer(&scope->depths, g_array_unref);
}
