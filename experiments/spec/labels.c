/* `label`: what reports call an algorithm's configurations. It is wording, and no part of what a run is. */
#include <math.h>

#include "base/each.h"
#include "spec/configs.h"

/* Any other braces are the label's own. */
static char *filled_for(const char *label, const PlanConfig *config)
{
    GString *text = g_string_new(label);
    g_autoptr(json_t) values = json_loads(config->options, 0, NULL);
    if (config->heuristic)
        json_object_set_new(values, "heuristic", json_string(config->heuristic));
    if (!isnan(config->weight))
        json_object_set_new(values, "weight", json_real(config->weight));
    if (json_object_get(values, "each"))
        json_object_set_new(values, "each", json_string(config->algorithm));
    const char *key;
    const json_t *value;
    json_object_foreach(values, key, value)
    {
        g_autofree char *placeholder = g_strdup_printf("{%s}", key), *plain = json_plain(value);
        g_string_replace(text, placeholder, plain ? plain : "null", 0);
    }
    return g_string_free(text, FALSE);
}

/* A configuration that is called what an earlier one is, or NULL. */
static const PlanConfig *first_clash(const Plan *plan)
{
    g_autoptr(GHashTable) shown = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_POINTERS (const PlanConfig, config, plan->configs)
        if (!g_hash_table_add(shown, config->display_name ? config->display_name : config->name))
            return config;
    return NULL;
}

bool read_label(Plan *plan, const Node *thing, guint first, GError **error)
{
    const Node *node = node_get(thing, "label");
    const char *label = NULL;
    if (!node)
        return true;
    if (node_count(node) > 0 && node_item(node, 0)->kind == NODE_MAPPING)
        return refuse_at(error, node->place, "YAML reads this label as a mapping; put it in quotes");
    if (!node_text(node, "label", &label, error))
        return false;
    if (!*label || strpbrk(label, "\n\t"))
        return refuse_at(error, node->place, "a label is one line of text");
    for (guint c = first; c < plan->configs->len; c++)
        plan_config(plan, c)->display_name = filled_for(label, plan_config(plan, c));
    /* Where the label alone does not tell them apart, the rest of each name follows it. */
    bool ambiguous = plan->configs->len > first + 1 && first_clash(plan);
    for (guint c = first; ambiguous && c < plan->configs->len; c++) {
        PlanConfig *config = plan_config(plan, c);
        const char *rest = config->name + (node_get(thing, "each") ? 0 : strlen(config->algorithm));
        g_autofree char *alone = config->display_name;
        config->display_name = g_strconcat(alone, *rest && *rest != ' ' ? " " : "", rest, NULL);
    }
    return true;
}

bool check_labels(const Plan *plan, GError **error)
{
    const PlanConfig *clash = first_clash(plan);
    return !clash || refuse_at(error, clash->place, "two configurations would both be called \"%s\"; change a `label`",
                               clash->display_name ? clash->display_name : clash->name);
}
