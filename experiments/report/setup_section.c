/* How an experiment was made, in enough detail to repeat it. */
#include "base/pattern.h"
#include "report/figures.h"

enum { SPEC_LINES_MAX = 80, CONDITIONS_LISTED_MAX = 8 };

static const char *how_made(const char *method)
{
    static const char *const words[][2] = {{"random", N_("drawn at random")},
                                           {"depth", N_("drawn at that optimal depth")},
                                           {"walk", N_("scrambled by a random walk")},
                                           {"all", N_("every solvable state")},
                                           {"file", N_("read from a file")},
                                           {"list", N_("listed in the spec")},
                                           {"unsolvable", N_("made to have no solution")}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (g_strcmp0(words[i][0], method) == 0)
            return _(words[i][1]);
    return method;
}

static void add_only_set(Document *document, const LatestSet *set)
{
    const char *label = name_words(public_text(set->label)), *file = public_text(set->file);
    const char *source = file ? report_printf(_("read from %s"), file) : how_made(set->method);
    if (set->seed)
        document_item(document, _("Instances: %s, %s with seed %s (the set \"%s\")."), COUNT_TEXT(set->count), source,
                      set->seed, label);
    else
        document_item(document, _("Instances: %s, %s (the set \"%s\")."), COUNT_TEXT(set->count), source, label);
}

static void add_sets(Document *document, const LatestPlan *plan)
{
    g_autoptr(ReportTable) table = table_new("sets", _("The instances"));
    table->shown_rows_max = 40;
    named_column(table, "instance_set", _("Set"));
    table_column(table, "instances", _("Instances"), QUANTITY_NUMBER);
    table_column(table, "method", C_("of instances", "Source"), QUANTITY_TEXT);
    table_column(table, "seed", _("Seed"), QUANTITY_TEXT);
    table_column(table, "file", _("File"), QUANTITY_TEXT);
    FOR_ITEMS (LatestSet, set, plan->sets) {
        const char *label = public_text(set->label);
        add_named(table, label, name_words(label));
        table_number(table, (double)set->count);
        table_text(table, how_made(set->method));
        table_text(table, set->seed);
        table_text(table, public_text(set->file));
    }
    table_hide_empty(table);
    document_table(document, table);
}

static void add_limits(Document *document, const LatestPlan *plan)
{
    const LatestConfig *config = latest_config(plan, 0);
    const char *none = C_("limit", "none");
    double memory = isnan(config->memory_limit) && plan->batches->len > 0
                        ? (double)g_array_index(plan->batches, LatestBatch, 0).default_memory_limit
                        : config->memory_limit;
    document_item(document, _("Each run's limits: %s for time, %s for memory, and %s for nodes expanded."),
                  config->time_limit > 0 ? format_seconds(config->time_limit).text : none,
                  memory > 0 ? format_bytes(memory).text : none,
                  config->node_limit > 0 ? COUNT_TEXT(config->node_limit) : none);
}

static void add_counting_rules(Document *document, const LatestPlan *plan)
{
    guint outside = 0;
    FOR_ITEMS (LatestConfig, config, plan->configs)
        outside += config->outside;
    if (outside < plan->configs->len)
        document_item(
            document,
            _("A node counts as expanded when the search asks for its successors, and each of those counts as "
              "generated. Time and memory are those of the search alone, without reading input or building shared "
              "tables."));
    if (outside > 0)
        document_item(document, _("An outside solver counts nodes by its own rules. Unless it reports its time and "
                                  "memory, they are those of its whole process, including the start-up."));
}

/* Times of different code paths differ by more than their methods do. */
static void add_implementations(Document *document, const Study *study)
{
    static const char *const usual[] G_GNUC_UNUSED = {
        NC_("implementation", "general"), NC_("implementation", "inlined"), NC_("implementation", "batched"),
        NC_("implementation", "array"),   NC_("implementation", "packed"),  NC_("implementation", "vector"),
        NC_("implementation", "guesses"), NC_("implementation", "outside")};
    g_autoptr(ReportTable) table = table_new("implementations", _("The code that each configuration ran on"));
    const char *first = study->configs > 0 ? latest_config(study->plan, 0)->implementation : NULL;
    bool same = true;
    config_column(table);
    named_column(table, "implementation", _("Implementation"));
    for (int config = 0; config < study->configs; config++) {
        const char *own = latest_config(study->plan, (guint)config)->implementation;
        same &= g_strcmp0(own, first) == 0;
        add_config(table, study, config);
        add_named(table, own, C_("implementation", own));
    }
    figure_note(&table->figure, _("An implementation is one way to program an algorithm. It affects time and memory, "
                                  "but not the solution or the counts of nodes."));
    if (!same)
        document_table(document, table);
    else if (first)
        document_item(document,
                      _("Every configuration ran on the implementation %s. An implementation affects time and memory, "
                        "but not the counts of nodes."),
                      C_("implementation", first));
}

static const char *machine_words(const LatestBatch *batch)
{
    const char *cores = report_printf(P_("%d core", "%d cores", batch->cores), (int)batch->cores);
    return report_printf(P_("Machine: %s, %s, %s of memory, %s; %d run at a time.",
                            "Machine: %s, %s, %s of memory, %s; %d runs at a time.", batch->jobs),
                         batch->cpu, cores, format_bytes((double)batch->memory).text, batch->system, (int)batch->jobs);
}

static const char *code_words(const LatestBatch *batch)
{
    const char *flags = public_text(batch->flags);
    const char *compiler = public_text(batch->compiler);
    const char *code =
        report_printf(compiler ? "searchlab %s" : _("an outside solver, run by searchlab %s"), batch->version);
    if (batch->revision && *batch->revision)
        code = report_printf(batch->dirty ? _("%s, at commit %.12s with local changes") : _("%s, at commit %.12s"),
                             code, batch->revision);
    if (!compiler)
        return report_printf(_("Code: %s."), code);
    return flags && *flags ? report_printf(_("Code: %s, built by %s with %s."), code, compiler, flags)
                           : report_printf(_("Code: %s, built by %s."), code, compiler);
}

/* Returns how many different ones there are. */
static guint add_different(Document *document, const GArray *batches, const char *(*words_of)(const LatestBatch *))
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_ITEMS (LatestBatch, batch, batches) {
        const char *words = words_of(batch);
        if (g_hash_table_add(seen, (char *)words) && g_hash_table_size(seen) <= CONDITIONS_LISTED_MAX)
            document_item(document, "%s", words);
    }
    return g_hash_table_size(seen);
}

void list_conditions(Document *document, const GArray *batches)
{
    const char *first = NULL, *last = NULL;
    guint machines = add_different(document, batches, machine_words);
    if (machines > 1)
        document_item(document,
                      _("The times were taken under %u different conditions. Counts do not depend on the machine."),
                      machines);
    add_different(document, batches, code_words);
    FOR_ITEMS (LatestBatch, batch, batches) {
        first = !first || g_strcmp0(batch->day, first) < 0 ? batch->day : first;
        last = g_strcmp0(batch->day, last) > 0 ? batch->day : last;
    }
    if (first && last && g_str_equal(first, last))
        document_item(document, _("Measured on %s (UTC)."), first);
    else if (first && last)
        document_item(document, _("Measured from %s to %s (UTC)."), first, last);
}

/* The lines of the spec that decide what runs, without its comments. NULL if they are too many to print. */
static const char *spec_excerpt(const Tree *spec)
{
    static const char *const others[] = {"title", "claims", REPORT_KEYS, NULL};
    g_auto(GStrv) lines = g_strsplit(spec->text, "\n", -1);
    g_autoptr(GString) excerpt = g_string_new(NULL);
    guint next_key = 0, count = 0;
    size_t block_indent = SIZE_MAX; /* lines with more belong to a text after | or >, where # may be a maze's wall */
    bool keeping = false;
    for (int line = 0; lines[line]; line++) {
        for (bool same_line = false; next_key < spec->root->count && spec->root->keys[next_key]->place.line <= line + 1;
             same_line = true)
            keeping = !name_listed(spec->root->keys[next_key++]->text, others) || (same_line && keeping);
        char *text = lines[line];
        size_t indent = strspn(text, " ");
        bool in_block = !text[indent] ? block_indent < SIZE_MAX : indent > block_indent;
        if (!in_block)
            block_indent = pattern_matches("^[^#]*\\s[|>][-+1-9]*(\\s+#.*)?$", g_strchomp(text)) ? indent : SIZE_MAX;
        if (keeping && (in_block || (*text && text[indent] != '#'))) {
            g_string_append_printf(excerpt, "%s\n", text);
            count += 1 + (guint)strlen(text) / 200;
        }
    }
    return count <= SPEC_LINES_MAX ? public_text(g_strchomp(excerpt->str)) : NULL;
}

void setup_section(Document *document, const Report *report)
{
    const LatestPlan *plan = report->study->plan;
    if (plan->sets->len == 1)
        add_only_set(document, &g_array_index(plan->sets, LatestSet, 0));
    else
        add_sets(document, plan);
    if (plan->configs->len > 0)
        add_limits(document, plan);
    add_counting_rules(document, plan);
    if (plan->repeats > 1)
        document_item(
            document,
            _("An instance's figure is the median of its %s repeats. It counts as solved if one of them found "
              "a solution and none was stopped or went wrong."),
            COUNT_TEXT(plan->repeats));
    if (plan->configs->len > 1 && report->study->instances > 1)
        document_item(document, _("Where the findings speak of a typical instance, they give the geometric mean of the "
                                  "ratios on the problems that both configurations solved."));
    if (plan->configs->len > 0 && latest_config(plan, 0)->label)
        document_item(document, _("Label: %s."), latest_config(plan, 0)->label);
    list_conditions(document, plan->batches);
}

void command_section(Document *document, const Report *report)
{
    const char *spec = spec_excerpt(report->tree);
    g_autoptr(GString) command = g_string_new(public_text(report->study->plan->command));
    g_string_replace(command, " '~/", " ~/'", 0); /* a shell leaves a quoted ~ alone */
    add_implementations(document, report->study);
    document_paragraph(document, _("This command repeats the experiment:"));
    document_code(document, command->str);
    FOR_ITEMS (DocumentBlock, block, document->blocks) /* the parts of a spec share it */
        if (block->kind == BLOCK_CODE && g_strcmp0(block->text, spec) == 0)
            return;
    if (spec) {
        document_paragraph(document, _("These lines of its spec decide what runs:"));
        document_code(document, spec);
    }
}
