/* The notes that say which instances a figure covers. */
#include "report/figures.h"

/* The labels of those that have instances of their own in some group, but are not compared there. */
static GPtrArray *left_out(const Breakdown *breakdown, Needs needs)
{
    GPtrArray *labels = report_list();
    FOR_ITEMS (int, config, breakdown->configs) {
        bool weak = false;
        for (int g = 0; g < breakdown->count; g++)
            weak |= !breakdown->groups[g].outcomes[*config].compared[needs] && breakdown->groups[g].shared[needs] > 0;
        if (weak)
            g_ptr_array_add(labels, breakdown->study->config_labels[*config]);
    }
    return labels;
}

bool has_stopped_solutions(const Breakdown *breakdown)
{
    for (const Group *group = breakdown->groups; group < breakdown->groups + breakdown->count; group++)
        for (const Outcomes *one = group->outcomes; one < group->outcomes + breakdown->study->configs; one++)
            if (one->has[NEEDS_SOLUTION] > one->has[NEEDS_SOLVED])
                return true;
    return false;
}

static const char *some_covered(const Breakdown *breakdown, bool some_left_out)
{
    if (breakdown->configs->len == 1)
        return _("The figures cover the %s of %s instances that were solved.");
    if (some_left_out)
        return _("The figures cover the %s of %s instances that the compared configurations all solved.");
    return (int)breakdown->configs->len < breakdown->study->configs
               ? _("The figures cover the %s of %s instances that these configurations all solved.")
               : _("The figures cover the %s of %s instances that every configuration solved.");
}

void note_shared(Figure *figure, const Breakdown *breakdown, Needs needs)
{
    size_t instances = 0, shared = 0;
    for (int g = 0; g < breakdown->count; g++) {
        instances += breakdown->groups[g].instances;
        shared += breakdown->groups[g].shared[needs];
    }
    GPtrArray *labels = left_out(breakdown, needs);
    NumberText all = format_count((int64_t)instances), some = format_count((int64_t)shared);
    if (instances == 1 && shared == 1 && labels->len == 0)
        return;
    if (shared == 0)
        figure_note(figure, _("No instance was solved, so there is nothing to average."));
    else if (needs == NEEDS_SOLUTION && has_stopped_solutions(breakdown))
        figure_note(
            figure,
            _("Costs include the best solution that a stopped run had found, and cover %s of the %s instances."),
            some.text, all.text);
    else if (shared == instances)
        figure_note(figure, P_("There is %s instance.", "The figures cover all %s instances.", (int64_t)instances),
                    all.text);
    else
        figure_note(figure, some_covered(breakdown, labels->len > 0), some.text, all.text);
    if (labels->len > 0)
        figure_note(figure,
                    breakdown->by == BY_NOTHING ? P_("%s solved too few of them to be compared.",
                                                     "%s solved too few of them to be compared.", labels->len)
                                                : _("In some groups, %s solved too few of them to be compared."),
                    list_text(labels));
}

void note_repeated(Figure *figure, const Breakdown *breakdown)
{
    size_t repeated = 0;
    for (int g = 0; g < breakdown->count; g++)
        repeated += breakdown->groups[g].instances - breakdown->groups[g].problems;
    if (repeated > 0)
        figure_note(
            figure,
            P_("%s instance repeats an earlier problem, and a problem counts once in ratios, intervals and tests.",
               "%s instances repeat an earlier problem, and a problem counts once in ratios, intervals and tests.",
               (int64_t)repeated),
            COUNT_TEXT(repeated));
}

const char *unchecked_sentence(const Breakdown *breakdown)
{
    GPtrArray *labels = report_list();
    FOR_ITEMS (int, config, breakdown->configs) {
        size_t unchecked = 0;
        for (int g = 0; g < breakdown->count; g++)
            unchecked += breakdown->groups[g].outcomes[*config].unchecked;
        if (unchecked > 0)
            g_ptr_array_add(labels, breakdown->study->config_labels[*config]);
    }
    return labels->len
               ? report_printf(_("The costs of %s are unchecked: there was no solution to replay."), list_text(labels))
               : NULL;
}

void note_unchecked(Figure *figure, const Breakdown *breakdown, const MeasureInfo *measure)
{
    const char *sentence = measure->needs == NEEDS_SOLUTION ? unchecked_sentence(breakdown) : NULL;
    if (sentence)
        figure_note(figure, "%s", sentence);
}

const char *with_instance_count(Figure *figure, const char *text, size_t instances)
{
    figure_note(figure, _("A note such as \"(on 5)\" means that the figure covers only 5 instances."));
    return report_printf(_("%s (on %s)"), text, COUNT_TEXT(instances));
}

const char *summary_text(Figure *figure, const Summary *summary, Quantity quantity)
{
    NumberText shown = format_quantity(summary->value, quantity);
    if (summary->partial && summary->basis == BASIS_SHARED)
        return with_instance_count(figure, shown.text, summary->count);
    if (isnan(summary->value) || summary->basis == BASIS_SHARED)
        return report_printf("%s", shown.text);
    if (summary->basis == BASIS_OWN) {
        figure_note(figure, _("A figure in square brackets covers only what that configuration solved itself."));
        return report_printf("[%s]", shown.text);
    }
    figure_note(figure, _("A figure with ≥ is a lower bound, because it includes stopped runs."));
    return report_printf("≥%s", shown.text);
}
