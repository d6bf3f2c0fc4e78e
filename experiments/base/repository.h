/* Running git, and asking it about a working tree. */
#pragma once

#include "base/failure.h"

/* Runs git in the folder, and returns its output less the last line end. The arguments end with NULL, and `input` may
 * be NULL. Git's own complaint is bad input; a missing git is the machine's fault. */
char *git_with(const char *folder, const char *const *arguments, const char *input, GError **error);
#define git(folder, error, ...) git_with(folder, (const char *const[]){__VA_ARGS__, NULL}, NULL, error)

/* The top of the working tree that holds the folder. */
char *git_root(const char *folder, GError **error);
/* The files that differ from HEAD, from the root, but for our own outputs; with `untracked`, also the new ones that
 * git does not ignore. */
GStrv git_edited_files(const char *root, bool untracked, GError **error);
