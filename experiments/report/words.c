#include "report/words.h"

#include "base/privacy.h"

enum { ITEMS_LISTED_MAX = 4, ID_PART_MAX = 60 };

static Arena texts;
static int holders;

static void report_texts_release(void *arena)
{
    if (--holders == 0)
        arena_clear(arena);
}

void report_texts_hold(Arena *arena)
{
    holders++;
    arena_own(arena, &texts, report_texts_release);
}

char *report_keep(char *text)
{
    return arena_take(&texts, text);
}

char *report_printf(const char *format, ...)
{
    return report_keep(FORMATTED(format));
}

GPtrArray *report_list(void)
{
    return arena_pointers(&texts);
}

const char *public_text(const char *text)
{
    return report_keep(without_home(text));
}

const char *capitalised(const char *text)
{
    return *text ? report_printf("%c%s", g_ascii_toupper(*text), text + 1) : text;
}

const char *by_groups(const char *text, const Breakdown *breakdown)
{
    static const char *const names[] = {
        [BY_SET] = N_("set"), [BY_DEPTH] = N_("depth"), [BY_DOMAIN] = N_("domain"), [BY_INSTANCE] = N_("instance")};
    const char *name = breakdown->x_name ? breakdown->x_name : names[breakdown->by];
    return breakdown->by == BY_NOTHING ? text : report_printf(_("%s by %s"), text, _(name));
}

const char *file_id(const char *first, const char *second)
{
    return report_printf("%s-%s", report_keep(file_stem(first, ID_PART_MAX)),
                         report_keep(file_stem(second, ID_PART_MAX)));
}

const char *list_text(const GPtrArray *items)
{
    guint count = items->len, listed = count <= ITEMS_LISTED_MAX ? count : ITEMS_LISTED_MAX - 1;
    const char *text = count > 0 ? items->pdata[0] : "";
    for (guint i = 1; i < listed; i++)
        text = report_printf(i + 1 < count ? _("%s, %s") : _("%s and %s"), text, (char *)items->pdata[i]);
    return listed < count ? report_printf(_("%s and %s more"), text, COUNT_TEXT(count - listed)) : text;
}

const char *statistic_phrase(Statistic statistic, const char *phrase)
{
    static const char *const formats[] = {N_("mean %s"),  N_("median %s"), N_("geometric mean of %s"),
                                          N_("least %s"), N_("most %s"),   N_("total %s")};
    return report_printf(_(formats[statistic]), phrase);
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
    return capitalised(g_strdelimit(report_printf("%s", _(name)), "_", ' '));
}
