/* What a file says about the direction of its edges. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/edge_columns.h"

bool text_says(const char *text, const char *end, const char *const *phrases)
{
    for (const char *at = text; at < end; at++)
        for (const char *const *phrase = phrases; *phrase && (at == text || !isalpha((uint8_t)at[-1])); phrase++)
            if (strncasecmp(at, *phrase, strlen(*phrase)) == 0)
                return true;
    return false;
}

/* "Directed; two-way roads are listed twice" is about a directed graph, and a text on both kinds of road says nothing.
 */
static Direction direction_in(const char *text, const char *end)
{
    if (text_says(text, end,
                  HEADINGS("undirected", "un-directed", "non-directed", "not directed", "not a directed",
                           "directed: false", "directed: no", "directed: 0", "directed=false", "directed = false",
                           "directed=0", "directed = 0", "directed=no", "directed = no", "no one-way", "无向", "非有向",
                           "不是有向")))
        return DIRECTION_TWO_WAY;
    /* KONECT and Matrix Market have their own words. */
    if (text_says(text, end,
                  HEADINGS("directed", "digraph", "multidigraph", "dag\n", "dag ", "dag:", "有向", "% asym",
                           "real general", "integer general", "pattern general")))
        return DIRECTION_ONE_WAY;
    const bool one_way = text_says(text, end, HEADINGS("one-way", "one way", "单向"));
    const bool two_way = text_says(text, end, HEADINGS("two-way", "two way", "双向"));
    return one_way == two_way ? DIRECTION_UNSTATED : one_way ? DIRECTION_ONE_WAY : DIRECTION_TWO_WAY;
}

static const char *below_table(const Sheet *sheet)
{
    const char *last = sheet_at(sheet, &sheet->rows[sheet->height - 1], 0);
    return last + strcspn(last, "\n");
}

Direction direction_stated(const Sheet *sheet)
{
    if (sheet->height == 0)
        return DIRECTION_UNSTATED;
    const char *below = below_table(sheet);
    Direction above = direction_in(sheet->text, sheet_at(sheet, sheet->header.count ? &sheet->header : sheet->rows, 0));
    return above != DIRECTION_UNSTATED ? above : direction_in(below, below + strlen(below));
}

/* Whole words only, since ArcGIS has nothing to do with arcs, nor "object-oriented" with direction. Every search
 * problem has a successor function. */
static const char *hint_in(const char *text, const char *end)
{
    static const char *const hints[] = {"arcs",
                                        "arc",
                                        "narcs",
                                        "asymmetric",
                                        "oriented",
                                        "successor",
                                        "successors",
                                        "predecessor",
                                        "predecessors",
                                        "outgoing",
                                        "tail",
                                        "from -> to",
                                        "source -> target",
                                        "src -> dst",
                                        "u -> v",
                                        "弧数",
                                        "条弧",
                                        "弧尾",
                                        "前驱",
                                        "后继"};
    for (const char *at = text; at < end; at++) {
        const char *before = at - (at > text && at[-1] == '-');
        if ((before > text && isalpha((uint8_t)before[-1])) ||
            text_says(at, at + 1, HEADINGS("successor function", "后继函数")))
            continue;
        for (size_t i = 0; i < COUNT_OF(hints); i++)
            if (strncasecmp(at, hints[i], strlen(hints[i])) == 0 && !isalpha((uint8_t)at[strlen(hints[i])]))
                return hints[i];
    }
    return NULL;
}

const char *direction_hint(const Sheet *sheet)
{
    if (sheet->height == 0)
        return NULL;
    const char *below = below_table(sheet), *above = hint_in(sheet->text, sheet_at(sheet, sheet->rows, 0));
    return above ? above : hint_in(below, below + strlen(below));
}
