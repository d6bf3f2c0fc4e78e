/* Listing and removing folders, and the two that are ours: the cache, and a temporary one. */
#pragma once

#include "base/failure.h"

/* The names in a folder, sorted; NULL if it cannot be read. */
GStrv folder_entries(const char *path);
/* The paths that match a pattern with *, ? or [], sorted. Both are relative to `folder`. The name of a file, or one
 * with no wildcard, matches itself. */
GStrv files_matching(const char *folder, const char *pattern);
/* The paths of a folder's entries, sorted. There are none if it cannot be read. */
GStrv folder_paths(const char *folder);
/* Removes the folder and all that is in it. It follows no link, and stays on one file system. */
void tree_remove(const char *folder);

/* $XDG_CACHE_HOME/searchlab, followed by these names. */
#define cache_path(...) g_build_filename(g_get_user_cache_dir(), "searchlab", __VA_ARGS__)

/* The path of a folder that is removed when the path is freed. */
typedef char TemporaryFolder;

TemporaryFolder *temporary_folder_new(GError **error);
void temporary_folder_free(TemporaryFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TemporaryFolder, temporary_folder_free)
