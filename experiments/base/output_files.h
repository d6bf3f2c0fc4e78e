/* Every file that users see is written here. An input is never replaced, and a file that the program did not write,
 * or that somebody has changed since, is first set aside as NAME.edited, NAME.edited.2 and so on. */
#pragma once

#include "base/arena.h"
#include "base/failure.h"

/* Files that replace an earlier set together: all of them, or none. */
typedef struct OutputFiles OutputFiles;

/* Each of `folders`, which end with NULL, keeps a list `.NAME.files` of what was written in it. The first one's list
 * also has the files that lie in none of them. */
OutputFiles *output_files_new(const char *name, const char *const *folders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OutputFiles, arena_free_owner)

/* The absolute paths of the earlier set's files that are still there, as a set. The caller unrefs it. */
GHashTable *output_files_earlier(const OutputFiles *files);
/* Takes both. */
void output_files_add(OutputFiles *files, char *path, GBytes *bytes);
/* Makes the folders too. What is left of the earlier set in them is removed, unless somebody has changed it. */
bool output_files_write(OutputFiles *files, GError **error);

/* One file by itself, whose list is in the user's cache. A size of -1 is the text's length. */
bool file_write(const char *path, const char *bytes, gssize size, GError **error);
