#include "report/words.h"

enum { ITEMS_LISTED_MAX = 4, ID_PART_MAX = 60 };

static Arena texts;
static int holders;

static void words_release(void *arena)
{
    if (--holders == 0)
        arena_clear(arena);
}

void words_hold(Arena *arena)
{
    holders++;
    arena_own(arena, &texts, words_release);
}

char *kept(char *text)
{
    return arena_take(&texts, text);
}

char *worded(const char *format, ...)
{
    return kept(FORMATTED(format));
}

GPtrArray *word_list(void)
{
    return arena_pointers(&texts);
}

const char *capitalised(const char *text)
{
    return *text ? worded("%c%s", g_ascii_toupper(*text), text + 1) : text;
}

const char *by_groups(const char *text, const Breakdown *breakdown)
{
    static const char *const names[] = {
        [BY_SET] = N_("set"), [BY_DEPTH] = N_("depth"), [BY_DOMAIN] = N_("domain"), [BY_INSTANCE] = N_("instance")};
    const char *name = breakdown->x_name ? breakdown->x_name : names[breakdown->by];
    return breakdown->by == BY_NOTHING ? text : worded(_("%s by %s"), text, _(name));
}

const char *file_id(const char *first, const char *second)
{
    return worded("%s-%s", kept(file_stem(first, ID_PART_MAX)), kept(file_stem(second, ID_PART_MAX)));
}

const char *list_text(const GPtrArray *items)
{
    guint count = items->len, listed = count <= ITEMS_LISTED_MAX ? count : ITEMS_LISTED_MAX - 1;
    const char *text = count > 0 ? items->pdata[0] : "";
    for (guint i = 1; i < listed; i++)
        text = worded(i + 1 < count ? _("%s, %s") : _("%s and %s"), text, (char *)items->pdata[i]);
    return listed < count ? worded(_("%s and %s more"), text, COUNT_TEXT(count - listed)) : text;
}

const char *statistic_phrase(Statistic statistic, const char *phrase)
{
    static const char *const formats[] = {N_("mean %s"),  N_("median %s"), N_("geometric mean of %s"),
                                          N_("least %s"), N_("most %s"),   N_("total %s")};
    return worded(_(formats[statistic]), phrase);
}

const char *average_phrase(const Breakdown *breakdown, Statistic statistic, const char *phrase)
{
    for (int g = 0; g < breakdown->count; g++)
        if (breakdown->groups[g].instances > 1)
            return statistic_phrase(statistic, phrase);
    return phrase;
}

const char *grouping_id(Grouping by)
{
    return (const char *const[]){"", "by-set", "by-depth", "by-domain", "by-instance"}[by];
}

const char *parameter_heading(const char *name)
{
    static const char *const usual[] G_GNUC_UNUSED = {N_("weight"), N_("size"), N_("walk"), N_("cities"), N_("width")};
    return capitalised(g_strdelimit(worded("%s", _(name)), "_", ' '));
}

/* The labels of those that have instances of their own in some group, but are not compared there. */
static GPtrArray *left_out(const Breakdown *breakdown, Needs needs)
{
    GPtrArray *labels = word_list();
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
    GPtrArray *labels = word_list();
    FOR_ITEMS (int, config, breakdown->configs) {
        size_t unchecked = 0;
        for (int g = 0; g < breakdown->count; g++)
            unchecked += breakdown->groups[g].outcomes[*config].unchecked;
        if (unchecked > 0)
            g_ptr_array_add(labels, breakdown->study->config_labels[*config]);
    }
    return labels->len ? worded(_("The costs of %s are unchecked: there was no solution to replay."), list_text(labels))
                       : NULL;
}

void note_unchecked(Figure *figure, const Breakdown *breakdown, const MeasureInfo *measure)
{
    const char *sentence = measure->needs == NEEDS_SOLUTION ? unchecked_sentence(breakdown) : NULL;
    if (sentence)
        figure_note(figure, "%s", sentence);
}
