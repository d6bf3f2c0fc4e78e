#include "base/folders.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>

#include "base/files.h"

enum { OPEN_FOLDERS = 16 };

static int by_name(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv folder_entries(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder)
        return NULL;
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, by_name);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

GStrv files_matching(const char *folder, const char *pattern)
{
    g_autofree char *literal = path_from(folder, pattern);
    if (!strpbrk(pattern, "*?[") || g_file_test(literal, G_FILE_TEST_EXISTS))
        return g_strdupv((char *[]){(char *)pattern, NULL});
    g_autofree char *prefix = g_path_is_absolute(pattern) ? g_strdup("") : g_strconcat(folder, "/", NULL);
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (const char *at = prefix; *at; at++)
        g_string_append_printf(escaped, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
    glob_t found = {0};
    glob(g_string_append(escaped, pattern)->str, 0, NULL, &found);
    GStrv paths = g_new0(char *, found.gl_pathc + 1);
    for (size_t i = 0; i < found.gl_pathc; i++)
        paths[i] = g_strdup(found.gl_pathv[i] + strlen(prefix));
    globfree(&found);
    return paths;
}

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
