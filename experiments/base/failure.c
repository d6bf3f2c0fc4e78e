#include "base/failure.h"

#include <stdio.h>

/* A message in the second domain starts with its place. */
#define PLAIN_FAILURE g_quark_from_static_string("searchlab")
#define PLACED_FAILURE g_quark_from_static_string("searchlab-placed")

Place place_in(Place start, const char *text, const char *at)
{
    if (!at || at < text || at > text + strlen(text))
        return start;
    for (; text < at; text++)
        if (*text == '\n') {
            start.line += start.line > 0;
            start.column = 1;
        } else if ((*text & 0xC0) != 0x80) {
            start.column += start.column > 0;
        }
    return start;
}

bool stop_at(GError **error, ExitStatus status, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!place.file)
        g_set_error_literal(error, PLAIN_FAILURE, status, message);
    else if (place.line == 0)
        g_set_error(error, PLACED_FAILURE, status, "%s: %s", place.file, message);
    else if (place.column == 0)
        g_set_error(error, PLACED_FAILURE, status, "%s:%d: %s", place.file, place.line, message);
    else
        g_set_error(error, PLACED_FAILURE, status, "%s:%d:%d: %s", place.file, place.line, place.column, message);
    return false;
}

bool pass_on(GError **error, Place place, const Error *cause)
{
    return stop_at(error, cause->kind == ERROR_INPUT ? EXIT_BAD_INPUT : EXIT_MACHINE, place, "%s", cause->message);
}

bool refuse_unknown(GError **error, Place place, const char *what, const char *typed, const char *owner,
                    const Names *names)
{
    Error cause;
    fail_unknown(&cause, what, typed, owner, names);
    return pass_on(error, place, &cause);
}

bool refuse_unlisted(GError **error, Place place, const char *what, const char *typed, const char *owner,
                     const char *const *list)
{
    Names names = {0};
    for (; *list; list++)
        names_add(&names, *list);
    return refuse_unknown(error, place, what, typed, owner, &names);
}

ExitStatus exit_status_of(const GError *error)
{
    return error->domain == PLAIN_FAILURE || error->domain == PLACED_FAILURE ? (ExitStatus)error->code : EXIT_MACHINE;
}

char *printable(const char *text)
{
    char *copy = g_utf8_make_valid(text, -1);
    for (char *at = copy; *at; at++)
        if (g_ascii_iscntrl(*at) && *at != '\n' && *at != '\t')
            *at = '?';
    return copy;
}

void failure_print(const GError *error)
{
    g_autofree char *message = printable(error->message);
    fflush(stdout);
    fprintf(stderr, "%s%s\n", error->domain == PLACED_FAILURE ? "" : "searchlab: ", message);
}
