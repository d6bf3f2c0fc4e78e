#include "model/gate.h"

#include <math.h>

#include "base/instructions.h"
#include "base/json.h"
#include "core/names.h"
#include "core/numbers.h"
#include "model/measures.h"

#define DEFAULT_GATE "{cost: 0%, expanded: 0%, generated: 0%, seconds: 5%, peak_bytes: 5%}"

enum { PERCENT = 1000 /* as scan_decimal gives it */, THRESHOLD_MAX = 10000 * PERCENT };

static const char *const rule_keys[] = {
    [GATE_EACH] = "each", [GATE_TOTAL] = "total", [GATE_MEAN] = "mean", "better", NULL};

bool threshold_parse(const char *what, const char *text, Place place, double *threshold, GError **error)
{
    int64_t scaled = 0;
    const char *rest = scan_decimal(text, 3, &scaled);
    rest = rest ? rest + strspn(rest, " ") : NULL;
    if (!rest || (*rest && !g_str_equal(rest, "%") && !g_str_equal(rest, "％")) || scaled < 0 || scaled > THRESHOLD_MAX)
        return refuse_at(error, place, "%s must be a percentage from 0%% to %d%%, such as 5%%; not \"%.40s\"", what,
                         THRESHOLD_MAX / PERCENT, text);
    if (!*rest && scaled > 0 && scaled < PERCENT)
        return refuse_at(error, place, "%s %s may mean %s%% or %s%%; write it with the %% sign", what, text,
                         format_decimal(scaled, 1).text, text);
    *threshold = (double)scaled / PERCENT / 100;
    return true;
}

bool measure_is_noisy(const char *measure)
{
    return g_str_equal(measure, "peak_bytes") || g_str_has_suffix(measure, "seconds") ||
           g_str_has_suffix(measure, "_per_second") || g_str_has_suffix(measure, "_time");
}

static bool read_threshold(const Node *node, const char *what, double *threshold, GError **error)
{
    const char *text = "none";
    return node_text(node, what, &text, error) &&
           (same_name(text, "none") || threshold_parse(what, text, node->place, threshold, error));
}

const char *measure_named(const char *name)
{
    static const char *const aliases[][2] = {
        {"time", "seconds"}, {"memory", "peak_bytes"}, {INSTRUCTIONS, INSTRUCTIONS}};
    for (size_t i = 0; i < G_N_ELEMENTS(aliases); i++)
        if (same_name(name, aliases[i][0]))
            return g_intern_string(aliases[i][1]);
    for (int measure = 0; measure < STORED_MEASURES; measure++)
        if (same_name(name, measure_names[measure]))
            return g_intern_string(measure_names[measure]);
    return g_intern_string(name);
}

static bool read_rule(const Node *key, const Node *value, GateRule *rule, GError **error)
{
    const char *name = NULL;
    if (!node_text(key, "a measure of `gate`", &name, error))
        return false;
    *rule = (GateRule){.measure = measure_named(name), .threshold = {NAN, NAN, NAN}};
    bool noisy = measure_is_noisy(rule->measure);
    int higher = rule->higher_is_better = g_str_has_suffix(rule->measure, "_per_second");
    if (value->kind != NODE_MAPPING)
        return read_threshold(value, key->text, &rule->threshold[noisy ? GATE_MEAN : GATE_EACH], error);
    if (!node_check_keys(value, key->text, rule_keys, error) ||
        !node_choice(node_get(value, "better"), "better", (const char *const[]){"lower", "higher", NULL}, &higher,
                     error))
        return false;
    if (value->count == (node_get(value, "better") != NULL))
        return refuse_at(error, value->place, "give %s a threshold, such as `each: 2%%` or `total: 2%%`", key->text);
    if (!noisy && node_get(value, "mean"))
        return refuse_at(error, value->place, "%s is a count, so give it `each` or `total`", key->text);
    rule->higher_is_better = higher;
    for (GateScope scope = 0; scope < GATE_SCOPES; scope++)
        if (!read_threshold(node_get(value, rule_keys[scope]), rule_keys[scope], &rule->threshold[scope], error))
            return false;
    return true;
}

static bool read_rules(const Node *node, Gate *gate, GError **error)
{
    if (node->kind != NODE_MAPPING || node->count >= GATE_RULES_MAX)
        return refuse_at(error, node->place,
                         "`gate` maps up to %d measures to thresholds, as in {seconds: 5%%, expanded: {total: 2%%}}",
                         GATE_RULES_MAX - 1);
    /* A worse answer fails every gate that does not say otherwise. */
    if (!node_get(node, "cost"))
        gate->rules[gate->count++] = (GateRule){.measure = g_intern_string("cost"), .threshold = {0, NAN, NAN}};
    for (guint i = 0; i < node->count; i++) {
        GateRule *rule = &gate->rules[gate->count];
        if (!read_rule(node->keys[i], node->items[i], rule, error))
            return false;
        if (gate_rule(gate, rule->measure))
            return refuse_at(error, node->keys[i]->place, "`gate` names %s twice", rule->measure);
        gate->count +=
            !isnan(fmax(rule->threshold[GATE_EACH], fmax(rule->threshold[GATE_TOTAL], rule->threshold[GATE_MEAN])));
    }
    return true;
}

static json_t *node_json(const Node *node)
{
    node = node_item(node, 0); /* read_rules lets only a list of one through */
    json_t *value = node->kind == NODE_MAPPING ? json_object() : json_string(node->text);
    for (guint i = 0; i < node->count; i++)
        json_object_set_new(value, node->keys[i]->text, node_json(node->items[i]));
    return value;
}

const Gate *gate_read(const Node *node, GError **error)
{
    if (!node)
        return gate_parse(NULL, NULL, error);
    g_autofree char *text = read_rules(node, &(Gate){0}, error) ? json_text(node_json(node)) : NULL;
    return text ? gate_parse("gate", text, error) : NULL;
}

const Gate *gate_parse(const char *name, const char *text, GError **error)
{
    static GHashTable *known;
    if (!known)
        known = g_hash_table_new(NULL, NULL);
    Gate gate = {.text = g_intern_string(text)};
    if (g_hash_table_contains(known, gate.text))
        return g_hash_table_lookup(known, gate.text);
    text = text ? text : DEFAULT_GATE;
    g_autoptr(Tree) tree = tree_parse(name ? name : "gate", text, strlen(text), error);
    if (!tree || !read_rules(tree->root, &gate, error))
        return NULL;
    g_hash_table_insert(known, (void *)gate.text, g_memdup2(&gate, sizeof gate));
    return g_hash_table_lookup(known, gate.text);
}

const GateRule *gate_rule(const Gate *gate, const char *measure)
{
    for (const GateRule *rule = gate->rules; rule < gate->rules + gate->count; rule++)
        if (g_str_equal(rule->measure, measure))
            return rule;
    return NULL;
}
