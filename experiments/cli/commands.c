/* The table of commands, in the order that --help shows. */
#include "cli/command.h"

// clang-format off
#define COMMANDS(X) \
    X(run) \
    X(solve) \
    X(report) \
    X(export) \
    X(generate) \
    X(audit) \
    X(replay) \
    X(compare) \
    X(track) \
    X(history) \
    X(bench) \
    X(merge) \
    X(serve) \
    X(list) \
    X(init) \
    X(cache)
// clang-format on

#define DECLARE(name) extern const Command name##_command;
#define ROW(name) &name##_command,

COMMANDS(DECLARE)
const Command *const all_commands[] = {COMMANDS(ROW) NULL};
