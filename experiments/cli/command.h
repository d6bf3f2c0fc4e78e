/* A command of the program: one file in this folder, and one row in commands.c. */
#pragma once

#include "base/failure.h"
#include "base/json.h"

typedef struct Command {
    const char *name, *arguments, *summary;
    const char *details; /* for --help: more about it, and examples */
    int least, most;     /* how many arguments it takes; `most` is -1 for any number */
    /* Tables of flags, each ended by {0}, and the list by NULL. A flag takes no value (G_OPTION_ARG_NONE), one text
     * (G_OPTION_ARG_FILENAME) or any number of them (G_OPTION_ARG_FILENAME_ARRAY). */
    const GOptionEntry *const *options;
    bool only_prints; /* so it may be ended when its reader leaves, as in `| head`. Any other finishes its files */
    /* `arguments` ends with NULL. A finding is a failure too: see `found`. */
    bool (*run)(char **arguments, GError **error);
} Command;

#define FOR_FLAGS(entry, command)                                                                                      \
    for (const GOptionEntry *const *table = (command)->options; table && *table; table++)                              \
        for (const GOptionEntry *(entry) = *table; (entry)->long_name; (entry)++)

extern const Command *const all_commands[]; /* ended by NULL */

/* Ends a command with exit status 1, when it has printed the finding itself. */
static inline bool found(GError **error)
{
    return stop_with(error, EXIT_FINDING, "%s", "");
}

/* --out and --db, for the commands that use the database. */
extern const GOptionEntry output_options[];
const char *output_root(void);
const char *database_path(void);

/* --language, which comes before a spec's `language`. */
extern const GOptionEntry language_options[];
bool language_flag_use(GError **error);

/* --json */
extern const GOptionEntry json_options[];
extern gboolean json_wanted;
/* Prints the value on a line of standard output, and takes it over. */
void print_json(json_t *value);

/* Refuses a flag's value that is none of `choices`, which end with NULL. A NULL value leaves *index as it is. */
bool flag_choice(const char *flag, const char *value, const char *const *choices, int *index, GError **error);
/* Likewise, for a whole number. */
bool flag_whole(const char *flag, const char *value, int64_t least, int64_t most, int64_t *number, GError **error);
/* Likewise, for a time such as 5min, and for a size such as 2GiB. `none` is 0. */
bool flag_seconds(const char *flag, const char *value, double *seconds, GError **error);
bool flag_bytes(const char *flag, const char *value, uint64_t *bytes, GError **error);
