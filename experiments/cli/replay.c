#include <stdio.h>

#include "cli/command.h"
#include "store/recall.h"

static bool run(char **arguments, GError **error)
{
    int64_t id;
    if (!flag_whole("RUN_ID", arguments[0], 1, G_MAXINT64, &id, error))
        return false;
    g_autoptr(Store) store = store_open(database_path(), STORE_READ, error);
    g_autoptr(json_t) row = store ? store_recall(store, id, error) : NULL;
    g_autofree char *line = row ? recalled_command(store, row, error) : NULL;
    if (line)
        puts(line);
    return line;
}

const Command replay_command = {
    .name = "replay",
    .arguments = "RUN_ID",
    .summary = "print the command that repeats a stored run",
    .details =
        "It is a `solve` command, quoted for the shell, or an outside solver's own. Paths are those that `run` saw.\n\n"
        "  eval \"$(searchlab replay 17) --trace steps.txt\"",
    .least = 1,
    .most = 1,
    .options = (const GOptionEntry *const[]){output_options, NULL},
    .only_prints = true,
    .run = run,
};
