#include "base/reasons.h"

#include "base/pattern.h"
#include "base/translate.h"

#define CONTEXT "reason\4"

typedef struct Finding {
    const char *reason;
    const char *format, *translation; /* the longest format that fits so far */
    GStrv values;                     /* from 1 on */
} Finding;

/* The format's plain texts, with each conversion's position (as in %2$s; or empty) and its letter between them. */
static GStrv format_parts(const char *format)
{
    return g_regex_split(pattern_compiled("%(\\d+\\$|)[.*\\d]*[lz]*([a-z])"), format, 0);
}

/* What the format was filled with to give the text, or NULL. */
static GStrv values_in(const char *text, const char *format)
{
    g_auto(GStrv) parts = format_parts(format);
    g_autoptr(GString) pattern = g_string_new(BYTEWISE "^");
    for (int i = 0; parts[i]; i++) {
        g_autofree char *plain = g_regex_escape_string(parts[i], -1);
        if (i % 3 != 1)
            g_string_append(pattern, i % 3 == 0                ? plain
                                     : strchr("sc", *parts[i]) ? "([^\\n]*?)"
                                                               : "([-+.0-9A-Za-z_]+)");
    }
    return pattern_groups(g_string_append(pattern, "\\z")->str, text);
}

static void try_message(const char *key, const char *translation, void *context)
{
    Finding *finding = context;
    if (!g_str_has_prefix(key, CONTEXT))
        return;
    const char *format = key + strlen(CONTEXT);
    bool promising = strncmp(finding->reason, format, strcspn(format, "%")) == 0 &&
                     (!finding->format || strlen(format) > strlen(finding->format));
    GStrv values = promising ? values_in(finding->reason, format) : NULL;
    if (!values)
        return;
    g_strfreev(finding->values);
    *finding = (Finding){finding->reason, format, translation, values};
}

char *reason_translated(const char *reason)
{
    Finding finding = {.reason = reason};
    if (reason)
        language_list(try_message, &finding);
    g_auto(GStrv) values = finding.values;
    if (!values)
        return g_strdup(reason);
    g_auto(GStrv) parts = format_parts(finding.translation);
    GString *text = g_string_new(parts[0]);
    for (guint i = 1; parts[i]; i += 3) {
        guint64 position = *parts[i] ? g_ascii_strtoull(parts[i], NULL, 10) : i / 3 + 1;
        /* A value may be a reason itself. */
        g_autofree char *value = position < g_strv_length(values) ? reason_translated(values[position]) : NULL;
        g_string_append_printf(text, "%s%s", value ? value : "", parts[i + 2]);
    }
    return g_string_free(text, FALSE);
}
