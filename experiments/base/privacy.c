#include "base/privacy.h"

#include <string.h>

#include "base/pattern.h"

/* These match bytes, as a path need not be UTF-8. So they spell out their classes: \s and \w would take parts of
 * Chinese characters for spaces and letters. */
#define USUAL_HOMES "(?:/mnt/[a-z])?/(?:home|Users)/[^/ \\t-\\r'\":,]+|/root"
#define NAME_BYTES "A-Za-z0-9_."

/* A home starts a path, perhaps after a compiler's flag such as -I, and ends at a slash or with the path. */
static char *home_pattern(void)
{
    g_autofree char *home = g_canonicalize_filename(g_get_home_dir(), "/");
    g_autofree char *own =
        g_regex_escape_string(strlen(home) > 1 && g_utf8_validate(home, -1, NULL) ? home : "/root", -1);
    return g_strdup_printf(BYTEWISE "(?:(?<![" NAME_BYTES "~/-])|(?<=-[IL])|(?<=file://))(?:%s|" USUAL_HOMES
                                    ")(?![" NAME_BYTES "-])",
                           own);
}

char *without_home(const char *text)
{
    static char *homes;
    if (!text || !strchr(text, '/'))
        return g_strdup(text);
    homes = homes ? homes : home_pattern();
    return pattern_replace(homes, text, "~");
}

/* Ours is the first line. In rows of format 1, a solver's words follow ours on that line. */
char *message_in_public(const char *message)
{
    if (!message)
        return NULL;
    const char *end = pattern_find(
        BYTEWISE "\n|; it began: |(?:^it exited with status [0-9]+|\\(signal [0-9]+\\)|^it could not be run)\\K: ",
        message, NULL);
    g_autofree char *ours = g_strndup(message, end ? (size_t)(end - message) : strlen(message));
    return without_home(ours);
}
