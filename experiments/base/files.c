#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/units.h"

/* The devices and inodes of the inputs, so that a link or another spelling of a path is known too. */
static GHashTable *inputs;

static char *input_key(const struct stat *facts)
{
    return g_strdup_printf("%ju %ju", (uintmax_t)facts->st_dev, (uintmax_t)facts->st_ino);
}

bool is_input_file(const char *path)
{
    struct stat facts;
    g_autofree char *key = inputs && stat(path, &facts) == 0 ? input_key(&facts) : NULL;
    return key && g_hash_table_contains(inputs, key);
}

/* Returns why it failed, or NULL. A pipe or a device has no size to look at, so this stops past the limit. */
static const char *read_blocks(int file, bool unpacks, size_t limit, GString *bytes)
{
    gzFile packed = unpacks ? gzdopen(file, "rb") : NULL;
    char block[1 << 16];
    ssize_t got;
    while ((got = packed ? gzread(packed, block, sizeof block) : read(file, block, sizeof block)) > 0 &&
           bytes->len <= limit)
        g_string_append_len(bytes, block, got);
    int fault = got < 0 ? Z_ERRNO : Z_OK;
    if (packed)
        gzerror(packed, &fault);
    const char *why = fault == Z_OK      ? NULL
                      : fault == Z_ERRNO ? g_strerror(errno)
                                         : "this gzip file is damaged or cut short";
    packed ? gzclose(packed) : close(file);
    return why;
}

static char *read_input(const char *path, bool unpacks, size_t limit, Place named_at, size_t *size, GError **error)
{
    struct stat facts;
    const bool exists = stat(path, &facts) == 0;
    const size_t expected = exists ? (size_t)facts.st_size : 0;
    const int file = exists && expected <= limit ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    const char *why = file < 0 && expected <= limit ? g_strerror(errno) : NULL;
    g_autoptr(GString) bytes = g_string_sized_new(file < 0 ? 0 : expected);
    if (why || (file >= 0 && (why = read_blocks(file, unpacks, limit, bytes))))
        return refuse_at(error, named_at, "cannot read %s: %s", path, why), NULL;
    if (MAX(expected, bytes->len) > limit)
        return refuse_at(error, named_at, "%s is larger than the limit of %s", path, format_bytes((double)limit).text),
               NULL;
    inputs = inputs ? inputs : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(inputs, input_key(&facts));
    *size = bytes->len;
    return g_string_free(g_steal_pointer(&bytes), FALSE);
}

char *file_read_bytes(const char *path, size_t limit, Place named_at, size_t *size, GError **error)
{
    return read_input(path, false, limit, named_at, size, error);
}

char *file_read_unpacked(const char *path, size_t limit, Place named_at, size_t *size, GError **error)
{
    return read_input(path, true, limit, named_at, size, error);
}

bool folder_make(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0777) == 0 ||
           machine_fault(error, "cannot make the folder %s: %s", path, g_strerror(errno));
}

bool private_file_write(const char *path, const char *bytes, gssize size, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return folder_make(folder, error) &&
           g_file_set_contents_full(path, bytes, size, G_FILE_SET_CONTENTS_CONSISTENT, 0666, error);
}

bool write_all(int file, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(file, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(count, 0);
    }
    return true;
}

char *path_from(const char *folder, const char *path)
{
    return g_path_is_absolute(path) || !folder || g_str_equal(folder, ".") ? g_strdup(path)
                                                                           : g_build_filename(folder, path, NULL);
}

const char *path_inside(const char *folder, const char *path)
{
    return g_str_has_prefix(path, folder) && path[strlen(folder)] == '/' ? path + strlen(folder) + 1 : NULL;
}

char *path_between(const char *folder, const char *path)
{
    g_autofree char *from_path = g_canonicalize_filename(folder, NULL);
    g_autofree char *to_path = g_canonicalize_filename(path, NULL);
    g_auto(GStrv) from = g_strsplit(from_path + 1, "/", -1);
    g_auto(GStrv) to = g_strsplit(to_path + 1, "/", -1);
    g_autoptr(GStrvBuilder) steps = g_strv_builder_new();
    size_t shared = 0;
    while (from[shared] && to[shared] && g_str_equal(from[shared], to[shared]))
        shared++;
    for (size_t i = shared; from[i] && *from[i]; i++)
        g_strv_builder_add(steps, "..");
    g_strv_builder_addv(steps, (const char **)to + shared);
    g_auto(GStrv) way = g_strv_builder_end(steps);
    return *way ? g_strjoinv("/", way) : g_strdup(".");
}

char *shared_data_path(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *beside = g_build_filename(folder, "share", "searchlab", NULL);
    g_autofree char *above = g_canonicalize_filename("../share/searchlab", folder);
    return g_build_filename(g_file_test(beside, G_FILE_TEST_IS_DIR) ? beside : above, name, NULL);
}
