/* How the harness fails: with a GError whose code is the exit status. Errors from GLib itself are the machine's fault.
 * The functions that set one return false, so that a caller can `return refuse(...)`. */
#pragma once

#include <glib.h>

#include "core/names.h"

typedef enum ExitStatus { EXIT_DONE, EXIT_FINDING, EXIT_BAD_INPUT, EXIT_MACHINE, EXIT_INTERRUPTED = 130 } ExitStatus;

/* Lines and columns count from 1, and are 0 when unknown. With no file it is no place at all. */
typedef struct Place {
    const char *file;
    int line, column;
} Place;

/* The place of `at` in a text that starts at `start`; just `start` if `at` does not point into the text. */
Place place_in(Place start, const char *text, const char *at);

bool stop_at(GError **error, ExitStatus status, Place place, const char *format, ...) G_GNUC_PRINTF(4, 5);
/* These take a format and its arguments too; refuse_at takes a Place before them. */
#define stop_with(error, status, ...) stop_at(error, status, (Place){0}, __VA_ARGS__)
#define refuse(error, ...) stop_with(error, EXIT_BAD_INPUT, __VA_ARGS__)
#define refuse_at(error, ...) stop_at(error, EXIT_BAD_INPUT, __VA_ARGS__)
#define machine_fault(error, ...) stop_with(error, EXIT_MACHINE, __VA_ARGS__)
/* Reports the engine's error, as bad input or as the machine's fault according to its kind. */
bool pass_on(GError **error, Place place, const Error *cause);
/* Refuses a name that is none of `names`, and offers the nearest; see fail_unknown. */
bool refuse_unknown(GError **error, Place place, const char *what, const char *typed, const char *owner,
                    const Names *names);
/* Likewise for a list that ends with NULL. */
bool refuse_unlisted(GError **error, Place place, const char *what, const char *typed, const char *owner,
                     const char *const *list);

ExitStatus exit_status_of(const GError *error);
/* Prints it to standard error. */
void failure_print(const GError *error);

/* A copy that is valid UTF-8 and has no control character that a terminal would obey, but for line ends and tabs. */
char *printable(const char *text);
