#include "base/pattern.h"

enum { SHORT_MATCH_BYTES = 4096 };

/* Patterns are few and long, so their lengths tell them apart faster than a hash of their bytes. */
static guint length_of(const void *pattern)
{
    return (guint)strlen(pattern);
}

GRegex *pattern_compiled(const char *pattern)
{
    static GHashTable *compiled;
    if (!compiled)
        compiled = g_hash_table_new(length_of, g_str_equal);
    GRegex *regex = g_hash_table_lookup(compiled, pattern);
    if (!regex) {
        regex = g_regex_new(pattern, g_str_has_prefix(pattern, BYTEWISE) ? G_REGEX_RAW : 0, 0, NULL);
        g_hash_table_insert(compiled, g_strdup(pattern), regex);
    }
    return regex;
}

bool pattern_matches(const char *pattern, const char *text)
{
    return g_regex_match(pattern_compiled(pattern), text, 0, NULL);
}

char *pattern_find(const char *pattern, const char *text, char **end)
{
    g_autoptr(GMatchInfo) match = NULL;
    int from, to;
    if (!g_regex_match(pattern_compiled(pattern), text, 0, &match) || !g_match_info_fetch_pos(match, 0, &from, &to))
        return NULL;
    if (end)
        *end = (char *)text + to;
    return (char *)text + from;
}

static GStrv groups_within(const char *pattern, const char *text, gssize length, GRegexMatchFlags flags)
{
    const GRegex *regex = pattern_compiled(pattern);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(regex, text, length, 0, flags, &match, NULL))
        return NULL;
    const int count = g_regex_get_capture_count(regex) + 1;
    GStrv groups = g_renew(char *, g_match_info_fetch_all(match), count + 1);
    for (int i = g_match_info_get_match_count(match); i <= count; i++)
        groups[i] = i < count ? g_strdup("") : NULL;
    return groups;
}

GStrv pattern_groups(const char *pattern, const char *text)
{
    return groups_within(pattern, text, -1, 0);
}

GStrv pattern_take(const char *pattern, const char **at)
{
    size_t length = strnlen(*at, SHORT_MATCH_BYTES);
    while (((*at)[length] & 0xC0) == 0x80)
        length++;
    GStrv groups = groups_within(pattern, *at, (gssize)length, G_REGEX_MATCH_ANCHORED);
    *at += groups ? strlen(*groups) : 0;
    return groups;
}

bool pattern_starts(const char *pattern, const char *text)
{
    g_auto(GStrv) groups = pattern_take(pattern, &text);
    return groups;
}

char *pattern_replace(const char *pattern, const char *text, const char *replacement)
{
    char *replaced = g_regex_replace(pattern_compiled(pattern), text, -1, 0, replacement, 0, NULL);
    return replaced ? replaced : g_strdup(text);
}
