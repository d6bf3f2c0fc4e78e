/* The names that the program gives to sets, instances and domains, for readers. CSV keeps them as they are. */
#include "base/pattern.h"
#include "report/words.h"

static gboolean append_translated(const GMatchInfo *match, GString *out, G_GNUC_UNUSED void *unused)
{
    static const char *const words[] G_GNUC_UNUSED = {
        NC_("in a name", "list"),        NC_("in a name", "random"), NC_("in a name", "all"),
        NC_("in a name", "unsolvable"),  NC_("in a name", "depth"),  NC_("in a name", "walk"),
        NC_("in a name", "seed"),        NC_("in a name", "size"),   NC_("in a name", "cities"),
        NC_("in a name", "width"),       NC_("in a name", "disks"),  NC_("in a name", "boat"),
        NC_("in a name", "missionaries")};
    g_autofree char *word = g_match_info_fetch(match, 0);
    g_string_append(out, C_("in a name", word));
    return FALSE;
}

const char *name_words(const char *name)
{
    if (!name || g_str_equal(language_in_use(), "en"))
        return name;
    GRegex *word = pattern_compiled(BYTEWISE "(?<![^ ])[a-z]+(?![^ =#])");
    return report_keep(g_regex_replace_eval(word, name, -1, 0, 0, append_translated, NULL, NULL));
}

const char *domain_words(const char *name)
{
    static const char *const domains[] G_GNUC_UNUSED = {
        NC_("domain", "tiles"),  NC_("domain", "tsp"),   NC_("domain", "grid"),      NC_("domain", "graph"),
        NC_("domain", "sudoku"), NC_("domain", "river"), NC_("domain", "pancakes"),  NC_("domain", "hanoi"),
        NC_("domain", "queens"), NC_("domain", "any"),   NC_("domain", "tictactoe"), NC_("domain", "connect4")};
    return C_("domain", name);
}

const char *group_words(Grouping by, const char *label)
{
    return by == BY_DOMAIN ? domain_words(label) : name_words(label);
}
