/* Commits checked out and built in the cache. Each is a clone that borrows the repository's objects, so the user's
 * files are left alone, and no file of another commit's build can be in it. */
#pragma once

#include "tools/track/build.h"

/* One `track` at a time has a repository's checkouts; another waits. Returns a descriptor to close, or -1. */
int checkouts_lock(const char *root, GError **error);

/* The commit's folder. If its build fails, *failure gets the end of the build's output. The caller frees both.
 * `number` goes before its title where a build is announced. */
char *checkout_build(const Tracking *tracking, const Commit *commit, const char *number, char **failure,
                     GError **error);

/* Removes all but the checkouts of these builds. */
void checkouts_prune(const char *root, const Build *builds, int count);
