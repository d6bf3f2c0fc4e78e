/* From the words of a command line to a command's flags and arguments. A flag is either used or refused. */
#pragma once

#include "cli/command.h"

/* Sets the variables of the command's flags from the words after its name, and returns the other words. */
GStrv arguments_parse(const Command *command, char **words, GError **error);
