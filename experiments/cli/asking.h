/* The flags and arguments that `solve` and `audit` share. */
#pragma once

#include "cli/command.h"
#include "solvers/question.h"

/* -a, -H, -w, -o and --instance */
extern const GOptionEntry asking_options[];

/* What those flags ask, as yet about no problem. */
Asked asked_by_flags(const char *domain);

/* Sets the problem first, until the program ends, unless there are no words. They are joined, so that a board needs no
 * quotes; stored:HASH and run:ID are fetched from the database. */
Question *question_from_words(Asked *asked, char **words, Engine *engine, GError **error);
