/* The specs that come with the program. */
#include "base/files.h"
#include "base/folders.h"
#include "spec/spec.h"

GStrv bundled_spec_names(void)
{
    g_autofree char *path = shared_data_path("specs");
    g_auto(GStrv) files = folder_entries(path);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (char **file = files; file && *file; file++)
        if (g_str_has_suffix(*file, ".yaml")) {
            *strrchr(*file, '.') = '\0';
            g_strv_builder_add(names, *file);
        }
    return g_strv_builder_end(names);
}

char *bundled_spec_path(const char *name)
{
    g_autofree char *file = g_strconcat("specs/", name, ".yaml", NULL);
    return shared_data_path(file);
}
