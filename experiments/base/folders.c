#include "base/folders.h"

#include <ftw.h>
#include <stdio.h>

#include "base/files.h"

enum { OPEN_FOLDERS = 16 };

GStrv folder_paths(const char *folder)
{
    GStrv paths = folder_entries(folder);
    for (char **path = paths; path && *path; path++) {
        g_autofree char *name = *path;
        *path = g_build_filename(folder, name, NULL);
    }
    return paths ? paths : g_new0(char *, 1);
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *facts, G_GNUC_UNUSED int kind,
                        G_GNUC_UNUSED struct FTW *place)
{
    remove(path);
    return 0;
}

void tree_remove(const char *folder)
{
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

TemporaryFolder *temporary_folder_new(GError **error)
{
    return g_dir_make_tmp("searchlab-XXXXXX", error);
}

void temporary_folder_free(TemporaryFolder *folder)
{
    tree_remove(folder);
    g_free(folder);
}
