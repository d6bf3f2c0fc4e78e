/* The methods that an experiment used, for readers. */
#include "report/descriptions.h"

#include "core/registry.h"
#include "report/figures.h"

static const Description *find(const Description *rows, const char *name)
{
    while (rows->name && g_strcmp0(rows->name, name) != 0)
        rows++;
    return rows->name ? rows : NULL;
}

static const Description *heuristic_description(const char *domain, const char *name)
{
    const Description *own = name ? find(heuristic_descriptions, report_printf("%s %s", domain, name)) : NULL;
    return own ? own : find(heuristic_descriptions, name);
}

void spell_out_labels(Study *study)
{
    for (int i = 0; i < study->configs; i++) {
        const LatestConfig *config = latest_config(study->plan, i);
        const Description *algorithm = find(algorithm_descriptions, config->algorithm);
        const Description *heuristic = heuristic_description(study->plan->domain, config->heuristic);
        const char *names = report_keep(g_strjoin(" ", config->algorithm, config->heuristic, NULL));
        if (config->display_name || config->outside || !algorithm || !g_str_has_prefix(study->config_labels[i], names))
            continue;
        const char *options = study->config_labels[i] + strlen(names);
        study->config_labels[i] =
            config->heuristic ? report_printf(C_("algorithm, heuristic and options", "%s (%s)%s"), _(algorithm->title),
                                              heuristic ? _(heuristic->title) : config->heuristic, options)
                              : report_printf("%s%s", _(algorithm->title), options);
    }
}

/* `numbers` has the number of each pseudocode that is in the document, as several algorithms share one. */
static void describe(Document *document, const Description *method, const char *heading, GHashTable *numbers)
{
    document_heading(document, 2, "%s", capitalised(report_printf(heading, _(method->title))));
    document_markdown(document, _(method->text));
    if (method->formula)
        document_markdown(document, report_printf("$$%s$$", method->formula));
    if (!method->pseudocode)
        return;
    int number = GPOINTER_TO_INT(g_hash_table_lookup(numbers, method->pseudocode));
    if (number)
        document_paragraph(document, _("Its steps are those of Algorithm %d."), number);
    else
        number = document_pseudocode(document, _(method->pseudocode_title ? method->pseudocode_title : method->title),
                                     _(method->pseudocode));
    g_hash_table_insert(numbers, (char *)method->pseudocode, GINT_TO_POINTER(number));
}

/* NULL for a user's own code. */
static const char *help_of(const char *domain_name, const char *name, bool is_heuristic)
{
    Error unused;
    const Domain *domain = domain_find(domain_name, &unused);
    const Heuristic *heuristic = domain && is_heuristic ? heuristic_find(domain, name, &unused) : NULL;
    const Algorithm *algorithm = domain && !is_heuristic ? algorithm_find(domain, name, &unused) : NULL;
    return heuristic ? heuristic->help : algorithm ? algorithm->help : NULL;
}

static void describe_all(Document *document, const LatestPlan *plan, bool heuristics)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal),
                          numbers = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_ITEMS (LatestConfig, config, plan->configs) {
        const char *name = heuristics ? config->heuristic : config->algorithm;
        if (!name || config->outside || !g_hash_table_add(seen, (char *)name))
            continue;
        const Description *known =
            heuristics ? heuristic_description(plan->domain, name) : find(algorithm_descriptions, name);
        Description plain = {name, name, .text = known ? NULL : help_of(plan->domain, name, heuristics)};
        if (known || plain.text)
            describe(document, known ? known : &plain, heuristics ? _("Heuristic: %s") : "%s", numbers);
    }
}

void methods_section(Document *document, const Report *report)
{
    describe_all(document, report->study->plan, false);
    describe_all(document, report->study->plan, true);
}
