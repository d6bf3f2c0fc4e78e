/* Telling whether two commits are the same code to a solver, from the files that it opened in each. */
#pragma once

#include <glib.h>

/* A hash that two checkouts share only if a command that opened these sorted paths in them cannot tell them apart. */
char *code_digest(const GList *paths, const char *checkout, const char *commit, const char *command);
