/* Keeping a commit's programs away from the working tree, whose files are the same for every commit. */
#pragma once

#include "base/failure.h"

/* The part of a path below the root, such as "src" or "."; NULL if it lies elsewhere. Links are followed. */
char *path_below(const char *root, const char *path);
/* Whether the text, which may be a shell's command line, spells out the root or a path below it. */
bool text_names_folder(const char *text, const char *root);

/* Until it is freed, the variables of this process that point into the working tree at `root`, such as PATH and
 * PYTHONPATH, point at the same places in the checkout. */
typedef GHashTable SavedEnvironment;
SavedEnvironment *environment_enter(const char *root, const char *checkout);
void environment_leave(SavedEnvironment *saved);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SavedEnvironment, environment_leave)
