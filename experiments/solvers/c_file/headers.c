#include "solvers/c_file/headers.h"

#include "base/digest.h"
#include "base/embedded.h"
#include "base/files.h"
#include "base/folders.h"

#define ENGINE "../engine/"

static char *folder_name(void)
{
    GChecksum *digest = digest_start();
    for (const Embedded *file = embedded_files; file->path; file++)
        if (g_str_has_prefix(file->path, ENGINE))
            digest_text(digest, file->text);
    return cache_path("plugins", format_digest(digest_finish(digest)).text, NULL);
}

const char *headers_folder(GError **error)
{
    static char *ready;
    if (ready)
        return ready;
    g_autofree char *folder = folder_name();
    for (const Embedded *file = embedded_files; file->path; file++) {
        if (!g_str_has_prefix(file->path, ENGINE))
            continue;
        g_autofree char *path = g_build_filename(folder, file->path + strlen(ENGINE), NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS) && !private_file_write(path, file->text, -1, error))
            return NULL;
    }
    return ready = g_steal_pointer(&folder);
}
