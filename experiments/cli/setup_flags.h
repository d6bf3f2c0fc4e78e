/* The flags and arguments that `solve` and `audit` share. */
#pragma once

#include "cli/command.h"
#include "solvers/setup.h"

/* -a, -H, -w, -o and --instance */
extern const GOptionEntry setup_options[];

/* What those flags give, which is all but the problem. */
SetupArguments arguments_from_flags(const char *domain);

/* Sets the problem first, until the program ends, unless there are no words. They are joined, so that a board needs no
 * quotes; stored:HASH and run:ID are fetched from the database. */
SearchSetup *setup_from_words(SetupArguments *arguments, char **words, Engine *engine, GError **error);
