#include "document/attachments.h"

#include <stdlib.h>

#include "base/each.h"
#include "base/files.h"
#include "document/prose.h"

enum { ATTACHMENT_BYTES_MAX = 32 << 20 };

GHashTable *attachments_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

bool attach_file(GHashTable *attachments, const char *name, const char *path, Place named_at, const char *folder,
                 GError **error)
{
    g_autofree char *joined = path_from(folder, path), *real = realpath(joined, NULL), *home = realpath(folder, NULL);
    g_autofree char *inside = g_build_filename(home ? home : folder, "/", NULL);
    if (real && (!g_str_has_prefix(real, inside) || !g_file_test(real, G_FILE_TEST_IS_REGULAR)))
        return refuse_at(
            error, named_at,
            "%.200s is not a file in this folder or below it, so it cannot go into the report; copy it here", path);
    size_t size;
    char *bytes = file_read_bytes(joined, ATTACHMENT_BYTES_MAX, named_at, &size, error);
    if (bytes)
        g_hash_table_insert(attachments, g_strdup(name), g_bytes_new_take(bytes, size));
    return bytes;
}

static const char *note_path(const char *path, void *paths)
{
    if (!g_regex_match_simple("^https?://", path, G_REGEX_CASELESS, 0))
        g_ptr_array_add(paths, g_strdup(path));
    return NULL;
}

GPtrArray *picture_paths(Arena *arena, const char *markdown)
{
    GPtrArray *paths = arena_own(arena, g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref);
    prose_split(arena, markdown, note_path, paths);
    return paths;
}

bool attach_pictures(GHashTable *attachments, const char *markdown, Place start, const char *folder, GError **error)
{
    g_auto(Arena) arena = {0};
    const GPtrArray *paths = picture_paths(&arena, markdown);
    FOR_POINTERS (char, name, paths) {
        const char *typed = strstr(markdown, name);
        g_autofree char *plain = g_uri_unescape_string(name, NULL); /* editors write a space as %20 */
        Place place = typed ? place_in(start, markdown, typed) : start;
        if (!attach_file(attachments, name, plain ? plain : name, place, folder, error))
            return false;
        if (!picture_type_of(g_hash_table_lookup(attachments, name)))
            return refuse_at(error, place, "%.200s is not a PNG, JPEG or SVG picture", name);
    }
    return true;
}

const char *picture_type_of(GBytes *bytes)
{
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size < 24)
        return NULL;
    return !memcmp(data, "\x89PNG", 4)                ? "png"
           : !memcmp(data, "\xFF\xD8\xFF", 3)         ? "jpg"
           : memmem(data, MIN(size, 4096), "<svg", 4) ? "svg"
                                                      : NULL;
}
