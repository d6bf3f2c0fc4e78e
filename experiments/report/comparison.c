#include "report/comparison.h"

#include <math.h>

#include "base/instructions.h"
#include "base/privacy.h"
#include "base/translate.h"

enum { CHANGED_ROWS = 12, CHANGES_OF_A_KIND = 3, CHANGES_LISTED = 15, NAMES_LISTED = 20, WIDEST_INTERVAL = 100 };

const char *verdict_word(Verdict verdict)
{
    return C_("verdict", verdict_names[verdict]);
}

const char *measure_word(const char *measure)
{
    static const char *const words[][2] = {{"seconds", NC_("measure", "time")},
                                           {"peak_bytes", NC_("measure", "memory")},
                                           {"cost", NC_("measure", "cost")},
                                           {"expanded", NC_("measure", "expanded")},
                                           {"generated", NC_("measure", "generated")},
                                           {STATUS, NC_("measure", "status")},
                                           {INSTRUCTIONS, NC_("measure", "instructions")}};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_str_equal(measure, words[i][0]))
            return C_("measure", words[i][1]);
    return measure;
}

Quantity measure_quantity(const char *measure)
{
    if (g_str_equal(measure, "peak_bytes"))
        return QUANTITY_BYTES;
    return g_str_has_suffix(measure, "seconds") ? QUANTITY_SECONDS
           : measure_is_noisy(measure)          ? QUANTITY_NUMBER
                                                : QUANTITY_EXACT;
}

static char *change_text(const MeasureComparison *measure)
{
    const Ratio *ratio = &measure->ratio;
    double base = measure->value[SIDE_BASE], next = measure->value[SIDE_NEW];
    if (!measure->compared)
        return g_strdup(_("not judged"));
    if (!measure_is_noisy(measure->name))
        return base == next || base == 0 ? NULL : g_strdup_printf("%+.2f%%", 100 * (next - base) / fabs(base));
    if (ratio->low == ratio->high || (ratio->low == 0 && ratio->verdict != VERDICT_INCONCLUSIVE))
        return g_strdup_printf("%.2f×", ratio->estimate);
    if (ratio->high > WIDEST_INTERVAL * ratio->low)
        return g_strdup_printf(_("%.2f× (very uncertain)"), ratio->estimate);
    return g_strdup_printf("%.2f× (%.2f–%.2f)", ratio->estimate, ratio->low, ratio->high);
}

static void add_row(ReportTable *table, const char *name, const MeasureComparison *measure)
{
    g_autofree char *change = change_text(measure);
    table_text(table, name);
    table_text(table, measure_word(measure->name));
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        table_cell(table, measure->value[side],
                   format_quantity(measure->value[side], measure_quantity(measure->name)).text);
    table_text(table, change);
    table_text(table,
               measure->gated && (measure->compared || measure->verdict) ? verdict_word(measure->verdict) : NULL);
}

/* Of the measures whose verdicts are from `least` up, with the gravest first if that leaves some out. */
static void add_table(const Comparison *comparison, Verdict least, Document *document)
{
    bool all = least == VERDICT_UNCHANGED;
    g_autoptr(ReportTable) table =
        all ? table_new("comparison", _("New against base")) : table_new("changes", _("What changed"));
    table->key_columns = 2;
    table->shown_rows_max = all ? G_MAXINT : CHANGED_ROWS;
    table_column(table, "config", _("Configuration"), QUANTITY_TEXT);
    table_column(table, "measure", _("Measure"), QUANTITY_TEXT);
    table_column(table, "base", C_("comparison", "Base"), QUANTITY_NUMBER);
    table_column(table, "new", C_("comparison", "New"), QUANTITY_NUMBER);
    table_column(table, "change", _("Change"), QUANTITY_TEXT);
    table_column(table, "verdict", _("Verdict"), QUANTITY_TEXT);
    for (int verdict = all ? VERDICT_UNCHANGED : VERDICT_REGRESSED; verdict >= (int)least; verdict--)
        FOR_CONFIGS (config, comparison) {
            const char *name = config->name;
            FOR_MEASURES (measure, config)
                if ((measure->compared || measure->note) && (all || (int)measure->verdict == verdict))
                    add_row(table, all ? g_steal_pointer(&name) : name, measure);
        }
    if (all)
        figure_note(&table->figure, "%s",
                    /* xgettext:no-c-format */
                    _("Counts are totals over the instances on which both sides have the same status and no fault. "
                      "Time and memory are geometric means. Their ratios have 98% intervals, which are widened if "
                      "there are several configurations. A measure without a verdict is not in the gate."));
    if (table_rows(table) > 0)
        document_table(document, table);
}

static const char *status_word(const Run *run)
{
    if (!is_benchmark(run->conditions) || run->status == SL_TIMEOUT)
        return sl_status_name(run->status);
    return run_failed(run) ? _("error") : run->status == BENCHMARK_SKIPPED ? _("skipped") : _("measured");
}

static char *verdict_with_reason(Verdict verdict, const char *why)
{
    g_autofree char *reason = message_in_public(why);
    return reason && *reason ? g_strdup_printf(_("%s: %s"), verdict_word(verdict), reason)
                             : g_strdup(verdict_word(verdict));
}

static void list_change(const Change *change, const char *name, Document *document)
{
    const Run *run = change->runs[SIDE_NEW];
    NumberText values[2];
    for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
        if (g_str_equal(change->measure, STATUS))
            g_strlcpy(values[side].text, status_word(change->runs[side]), sizeof values[side].text);
        else
            values[side] = format_quantity(change->value[side], measure_quantity(change->measure));
    /* The reason of an improvement is the old fault, which would read as if it were still there. */
    g_autofree char *verdict =
        verdict_with_reason(change->verdict, change->verdict == VERDICT_IMPROVED ? NULL : change->why);
    g_autofree char *where = !run ? g_strdup_printf(_("%s, in total"), name)
                             : is_benchmark(run->conditions)
                                 ? g_strdup(name)
                                 : g_strdup_printf(_("%s, instance %s"), name, run->instance);
    document_item(document, _("%s: %s %s → %s (%s)"), where, measure_word(change->measure), values[SIDE_BASE].text,
                  values[SIDE_NEW].text, verdict);
}

static void list_ratio(const MeasureComparison *measure, const char *name, Document *document)
{
    Quantity quantity = measure_quantity(measure->name);
    g_autofree char *ratio = change_text(measure),
                    *verdict = verdict_with_reason(measure->ratio.verdict, measure->note);
    document_item(document, _("%s: %s %s → %s, %s (%s)"), name, measure_word(measure->name),
                  format_quantity(measure->value[SIDE_BASE], quantity).text,
                  format_quantity(measure->value[SIDE_NEW], quantity).text, ratio, verdict);
}

/* The gravest first, and a few of each configuration and measure, so that no one of them hides the others. */
void comparison_list_changes(const Comparison *comparison, Verdict least, bool ratios, Document *document)
{
    int listed = 0, found = 0;
    for (int verdict = VERDICT_REGRESSED; verdict >= (int)least; verdict--)
        FOR_CONFIGS (config, comparison) {
            g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
            FOR_CHANGES (change, config) {
                if ((int)change->verdict != verdict)
                    continue;
                int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, change->measure)) + 1;
                g_hash_table_insert(counts, (void *)change->measure, GINT_TO_POINTER(count));
                found++;
                if (count <= CHANGES_OF_A_KIND && listed++ < CHANGES_LISTED)
                    list_change(change, config->name, document);
            }
            FOR_MEASURES (measure, config)
                if (ratios && (int)measure->ratio.verdict == verdict && ++found && listed++ < CHANGES_LISTED)
                    list_ratio(measure, config->name, document);
        }
    int more = found - MIN(listed, CHANGES_LISTED);
    if (more > 0)
        document_item(
            document,
            P_("There is %d more change, which --json gives.", "There are %d more changes, which --json gives.", more),
            more);
    const Run *run = comparison->failure;
    g_autofree char *reason = run ? message_in_public(run->message) : NULL;
    if (run && is_benchmark(run->conditions))
        document_item(document, _("%s fails: %s"), run->conditions->config, reason ? reason : "");
    else if (run)
        document_item(document, _("%s fails on both sides; on instance %s it is %s: %s"), run->conditions->config,
                      run->instance, status_word(run), reason ? reason : "");
    FOR_CONFIGS (config, comparison)
        if (config->corrected)
            document_item(document,
                          _("%s corrects a wrong answer, so the work that this takes is not held against it."),
                          config->name);
    FOR_POINTERS (char, note, comparison->notes)
        document_item(document, "%s", note);
}

static void list_doubts(const Comparison *comparison, Document *document)
{
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int most = 0;
    bool apart = false;
    FOR_CONFIGS (config, comparison)
        FOR_MEASURES (measure, config) {
            most = MAX(most, measure->ratio.repeats_needed);
            apart |= measure->ratio.repeats_needed > 0 && !config->interleaved;
            if (!measure->note || !measure->gated || config->same_code || is_change(measure->ratio.verdict))
                continue;
            g_autofree char *note = without_home(measure->note);
            char *line = g_strdup_printf(_("There is no verdict on %s: %s"), measure_word(measure->name), note);
            if (g_hash_table_add(said, line))
                document_item(document, "%s", line);
        }
    if (most >= REPEATS_NAMED_MOST)
        document_item(document, "%s",
                      _("A change lies so near its threshold that more repeats are unlikely to settle it."));
    else if (most > 0)
        document_item(
            document,
            apart ? _("A change is too noisy to judge. About %d repeats would settle it, if the sides take turns as "
                      "they do in `searchlab track`.")
                  : _("A change is too noisy to judge. About %d repeats would settle it."),
            most);
}

static void list_only_in(const GPtrArray *configs, const char *side, Document *document)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < MIN(configs->len, NAMES_LISTED); i++) {
        const Conditions *name = configs->pdata[i];
        g_string_append_printf(list, "%s%s", i ? ", " : "", full_config_name(name->experiment, name->config));
    }
    if (configs->len > 0)
        document_item(document, _("Only in %s: %s"), side,
                      g_string_append(list, configs->len > NAMES_LISTED ? ", …" : "")->str);
}

static void list_left_out(const Comparison *comparison, const char *const names[2], Document *document)
{
    int same = 0;
    FOR_CONFIGS (config, comparison) {
        same += config->same_code;
        if (config->stopped > 0)
            document_item(document,
                          P_("%s: %d instance is not compared, as neither side finished.",
                             "%s: %d instances are not compared, as neither side finished.", config->stopped),
                          config->name, config->stopped);
        for (Side side = SIDE_BASE; side <= SIDE_NEW; side++)
            if (config->only_in[side] > 0)
                document_item(
                    document,
                    P_("%s: %d instance is only in %s.", "%s: %d instances are only in %s.", config->only_in[side]),
                    config->name, config->only_in[side], names[side]);
    }
    if (same > 0)
        document_item(document,
                      P_("%d configuration runs the same code on both sides, so it needs no timing.",
                         "%d configurations run the same code on both sides, so they need no timing.", same),
                      same);
}

Document *comparison_document(const Comparison *comparison, const char *const names[2])
{
    g_autofree char *base = without_home(names[SIDE_BASE]), *next = without_home(names[SIDE_NEW]);
    g_autofree char *title = g_strdup_printf(_("%s → %s: %s"), base, next, verdict_word(comparison->verdict));
    Document *document = document_new(title);
    add_table(comparison, VERDICT_INCONCLUSIVE, document);
    comparison_list_changes(comparison, VERDICT_INCONCLUSIVE, false, document);
    list_doubts(comparison, document);
    list_only_in(comparison->only_in[SIDE_BASE], base, document);
    list_only_in(comparison->only_in[SIDE_NEW], next, document);
    if (comparison->configs->len == 0)
        return document;
    document_fold(document, _("All measures"));
    add_table(comparison, VERDICT_UNCHANGED, document);
    list_left_out(comparison, (const char *const[]){base, next}, document);
    return document;
}
