/* What --help prints, from the table of commands. */
#pragma once

#include <stdio.h>

#include "cli/command.h"

void help_print_overview(FILE *out);
/* The man page, in roff. */
void help_print_manual(void);
void help_print_command(const Command *command);
