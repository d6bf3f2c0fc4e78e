#include "solvers/outside/output.h"

#include <math.h>

#include "base/pattern.h"
#include "base/translate.h"
#include "core/names.h"
#include "core/sheet.h"

static bool mentions_answer(const char *start, size_t size)
{
    static const char *const keys[] = {"\"cost\"", "'cost'", "\"status\"", "'status'"};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (memmem(start, size, keys[i], strlen(keys[i])))
            return true;
    return false;
}

json_t *next_object(ObjectScanner *scanner)
{
    enum { LOOKAHEAD = 200 };
    const char *end = scanner->text + scanner->size;
    for (const char *at = scanner->text + scanner->at; (at = memchr(at, '{', (size_t)(end - at)));) {
        json_error_t fault;
        json_t *object = json_loadb(at, (size_t)(end - at), JSON_DISABLE_EOF_CHECK, &fault);
        if (object && (json_object_size(object) > 0 || scanner->at == 0)) { /* a later {} is a printed dictionary */
            scanner->at = (size_t)(at - scanner->text) + (size_t)fault.position;
            *scanner->broken.message = '\0';
            return object;
        }
        size_t read = (size_t)MAX(fault.position - 1, 1), line = strnlen(at, MIN((size_t)(end - at), LOOKAHEAD));
        const char *line_end = memchr(at, '\n', line);
        bool quotes_wrongly = at[1] == '\'';
        /* Python's print of a dictionary is a mistake only where no real answer came before it. */
        if (!object && (!quotes_wrongly || scanner->at == 0) &&
            mentions_answer(at, MAX(read, line_end ? (size_t)(line_end - at) : line)))
            fail(&scanner->broken, "%s\n%s, in %.*s",
                 quotes_wrongly ? NC_("reason", "its answer is not valid JSON; in Python, print json.dumps(answer)")
                                : NC_("reason", "its answer is not valid JSON"),
                 fault.text, (int)line, at);
        json_decref(object);
        at += read; /* the character that ended the attempt may open the next object */
    }
    return NULL;
}

void blank_out_colours(GString *output)
{
    for (char *at = output->str; (at = memchr(at, '\x1b', output->len - (size_t)(at - output->str))); at++) {
        size_t length = at[1] == '[' ? 2 + strspn(at + 2, "0123456789;?") : 0;
        if (length && g_ascii_isalpha(at[length]))
            memset(at, ' ', length + 1);
    }
}

GRegex *pattern_compile(const char *pattern, Error *error)
{
    g_autoptr(GError) cause = NULL;
    GRegex *regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_NEWLINE_ANYCRLF, 0, &cause);
    if (!regex)
        fail(error, "%s", cause->message);
    return regex;
}

/* The first group that took part in the last match, or all of that match if the pattern has no group. */
static char *last_match(const char *pattern, const char *text, int *position)
{
    g_autoptr(GRegex) regex = pattern_compile(pattern, &(Error){0});
    g_autoptr(GMatchInfo) match = NULL;
    int start = -1, end = -1;
    /* GLib would check the whole text again for each match, so the matches are only walked, and the last is copied. */
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL)) {
        int group = g_match_info_get_match_count(match) > 1;
        while (g_match_info_fetch_pos(match, group, &start, &end) && start < 0)
            group++;
    }
    *position = start;
    return start < 0 ? NULL : g_strstrip(g_strndup(text + start, (gsize)(end - start)));
}

/* A number as people print it, such as 1,234.5; or else the text, for the reader of the object to complain of. */
static json_t *value_of(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    Decimal decimal;
    int64_t whole;
    if (!read_with_mark(plain, '.', &decimal))
        return json_string(text);
    if (!strpbrk(plain, ".eE") && decimal_exact(decimal, 0, &whole))
        return json_integer(whole);
    double number = g_ascii_strtod(decimal_text(decimal).text, NULL);
    return isfinite(number) ? json_real(number) : json_string(text);
}

static bool names_status(const char *key)
{
    for (sl_status status = SL_SOLVED; status < SL_BAD_INPUT; status++)
        if (same_name(key, sl_status_name(status)))
            return true;
    return false;
}

json_t *object_by_patterns(const json_t *patterns, const char *text, size_t size)
{
    static const char *const text_keys[] = {"solution", "status", "message", NULL};
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)size);
    g_autofree char *plain = pattern_replace(BYTEWISE "\x1b\\[[0-9;?]*[A-Za-z]", valid, "");
    json_t *object = json_object();
    int status_at = -1;
    const char *key;
    const json_t *pattern;
    json_object_foreach((json_t *)patterns, key, pattern)
    {
        int at;
        g_autofree char *found = last_match(json_string_value(pattern), plain, &at);
        if (found && !names_status(key)) {
            json_object_set_new(object, key, g_strv_contains(text_keys, key) ? json_string(found) : value_of(found));
        } else if (found && at > status_at) {
            json_object_set_new(object, "status", json_string(key));
            status_at = at;
        }
    }
    return object;
}
