/* A list has a line for each file: its checksum, a space, and its path from the list's folder. */
#include "base/output_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/each.h"
#include "base/files.h"
#include "base/folders.h"

enum { CHECKSUM_LENGTH = 16 };

typedef struct OutputFile {
    char *path; /* as it is named to the user */
    char *absolute, *checksum;
    char *target, *draft; /* a symbolic link stays, and what it points to is written */
    GBytes *bytes;
    bool is_list;
} OutputFile;

struct OutputFiles {
    Arena arena;
    GPtrArray *folders, *lists; /* absolute paths; a list for each folder */
    GArray *files;
};

OutputFiles *output_files_new(const char *name, const char *const *folders)
{
    OutputFiles *files = g_new0(OutputFiles, 1);
    files->folders = arena_pointers(&files->arena);
    files->lists = arena_pointers(&files->arena);
    files->files = arena_array(&files->arena, sizeof(OutputFile));
    for (; *folders; folders++) {
        char *folder = arena_take(&files->arena, g_canonicalize_filename(*folders, NULL));
        if (g_ptr_array_find_with_equal_func(files->folders, folder, g_str_equal, NULL))
            continue;
        g_ptr_array_add(files->lists, arena_take(&files->arena, g_strdup_printf("%s/.%s.files", folder, name)));
        g_ptr_array_add(files->folders, folder);
    }
    return files;
}

static char *checksum_of(GBytes *bytes)
{
    char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
    checksum[CHECKSUM_LENGTH] = '\0';
    return checksum;
}

/* Its name is always the same, so the next write clears away one that a killed program left. */
static char *draft_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    return g_strdup_printf("%s/.%s.searchlab.part", folder, name);
}

/* Takes the path and the bytes. */
static OutputFile file_new(Arena *arena, char *path, GBytes *bytes)
{
    char *real = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? arena_take(arena, realpath(path, NULL)) : NULL;
    return (OutputFile){.path = arena_take(arena, path),
                        .absolute = arena_take(arena, g_canonicalize_filename(path, NULL)),
                        .checksum = arena_take(arena, checksum_of(bytes)),
                        .target = real ? real : path,
                        .draft = arena_take(arena, draft_of(real ? real : path)),
                        .bytes = arena_own(arena, bytes, (GDestroyNotify)g_bytes_unref)};
}

void output_files_add(OutputFiles *files, char *path, GBytes *bytes)
{
    OutputFile file = file_new(&files->arena, path, bytes);
    g_array_append_val(files->files, file);
}

static void read_list(const char *list, const char *folder, GHashTable *checksums)
{
    g_autofree char *text = NULL;
    g_auto(GStrv) lines = g_strsplit(g_file_get_contents(list, &text, NULL, NULL) ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        if (strlen(g_strchomp(*line)) <= CHECKSUM_LENGTH + 1)
            continue;
        (*line)[CHECKSUM_LENGTH] = '\0';
        g_autofree char *path = g_canonicalize_filename(*line + CHECKSUM_LENGTH + 1, folder);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_hash_table_insert(checksums, g_strdup(path),
                                g_strjoin(" ", *line, g_hash_table_lookup(checksums, path), NULL));
    }
}

/* Each path maps to the checksums that we gave it. The draft of a list has those of a write that was killed. */
GHashTable *output_files_earlier(const OutputFiles *files)
{
    GHashTable *checksums = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0; i < files->lists->len; i++) {
        g_autofree char *draft = draft_of(files->lists->pdata[i]);
        read_list(files->lists->pdata[i], files->folders->pdata[i], checksums);
        read_list(draft, files->folders->pdata[i], checksums);
    }
    return checksums;
}

/* Which of the folders has the absolute path in it, or -1. */
static int folder_with(const OutputFiles *files, const char *path)
{
    for (guint i = 0; i < files->folders->len; i++)
        if (path_inside(files->folders->pdata[i], path))
            return (int)i;
    return -1;
}

static GString *list_text(const OutputFiles *files, guint index)
{
    GString *list = g_string_new(NULL);
    FOR_ITEMS (const OutputFile, file, files->files) {
        g_autofree char *path = path_between(files->folders->pdata[index], file->path);
        if (!file->is_list && MAX(folder_with(files, file->absolute), 0) == (int)index)
            g_string_append_printf(list, "%s %s\n", file->checksum, path);
    }
    return list;
}

/* They go first, and so are renamed last. */
static void add_lists(OutputFiles *files)
{
    for (guint index = 0; index < files->lists->len; index++) {
        OutputFile list = file_new(&files->arena, g_strdup(files->lists->pdata[index]),
                                   g_string_free_to_bytes(list_text(files, index)));
        list.is_list = true;
        if (g_bytes_get_size(list.bytes) > 0 || g_file_test(list.path, G_FILE_TEST_EXISTS))
            g_array_prepend_val(files->files, list);
    }
}

/* Whether nothing would be lost with the file: it is absent or empty, or has one of those checksums. */
static bool is_dispensable(const char *path, const char *checksums)
{
    struct stat facts;
    if (lstat(path, &facts) != 0 || facts.st_size == 0)
        return true;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autoptr(GBytes) bytes = file ? g_mapped_file_get_bytes(file) : NULL;
    g_autofree char *checksum = bytes ? checksum_of(bytes) : NULL;
    return checksum && strstr(checksums, checksum);
}

static bool cannot_write(const char *path, int cause, GError **error)
{
    return machine_fault(error, "cannot write %s: %s", path, g_strerror(cause));
}

static bool write_bytes(const char *path, const char *mode, const OutputFile *file, GError **error)
{
    FILE *stream = fopen(path, mode);
    if (!stream)
        return cannot_write(file->path, errno, error);
    size_t size = g_bytes_get_size(file->bytes);
    int cause = size == 0 || fwrite(g_bytes_get_data(file->bytes, NULL), size, 1, stream) == 1 ? 0 : errno;
    if (fclose(stream) != 0 && !cause)
        cause = errno;
    return !cause || cannot_write(file->path, cause, error);
}

static bool write_draft(const OutputFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(file->path);
    if (is_input_file(file->path))
        return refuse(error,
                      "%s is an input of this command, and would be overwritten by an output; rename one of them",
                      file->path);
    if (g_file_test(file->path, G_FILE_TEST_IS_DIR))
        return cannot_write(file->path, EISDIR, error);
    unlink(file->draft);
    return folder_make(folder, error) && write_bytes(file->draft, "wbxe", file, error);
}

static bool set_aside(const OutputFile *file, GHashTable *earlier, GError **error)
{
    const char *target = file->target, *written = g_hash_table_lookup(earlier, file->absolute);
    g_autofree char *ours = g_strjoin(" ", file->checksum, written, NULL);
    if (file->is_list || is_dispensable(target, ours))
        return true;
    g_autoptr(GString) copy = g_string_new(NULL);
    g_string_printf(copy, "%s.edited", target);
    for (int number = 2; g_file_test(copy->str, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); number++)
        g_string_printf(copy, "%s.edited.%d", target, number);
    if (rename(target, copy->str) != 0)
        return cannot_write(copy->str, errno, error);
    g_autofree char *shown = printable(file->path), *shown_copy = printable(copy->str);
    fprintf(stderr, "warning: %s %s, so your version is kept as %s\n", shown,
            written ? "was changed after searchlab wrote it" : "was not written by searchlab", shown_copy);
    return true;
}

/* Nothing is renamed until everything is written. */
static bool replace_files(const GArray *files, GHashTable *earlier, GError **error)
{
    bool done = true;
    guint tried = 0;
    while (done && tried < files->len)
        done = write_draft(&g_array_index(files, OutputFile, tried++), error);
    while (tried-- > 0) {
        const OutputFile *file = &g_array_index(files, OutputFile, tried);
        done = done && set_aside(file, earlier, error) &&
               (rename(file->draft, file->target) == 0 || cannot_write(file->path, errno, error));
        if (!done)
            unlink(file->draft);
    }
    return done;
}

static void remove_stale(const OutputFiles *files, GHashTable *earlier)
{
    FOR_ITEMS (const OutputFile, file, files->files)
        g_hash_table_remove(earlier, file->absolute);
    GHashTableIter each;
    g_hash_table_iter_init(&each, earlier);
    for (void *path, *checksums; g_hash_table_iter_next(&each, &path, &checksums);)
        if (folder_with(files, path) >= 0 && !is_input_file(path) && is_dispensable(path, checksums))
            unlink(path);
}

bool output_files_write(OutputFiles *files, GError **error)
{
    /* Two programs that write one set take turns, where the file system has locks. */
    const char *folder = files->folders->pdata[0];
    int lock = folder_make(folder, NULL) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (lock >= 0)
        flock(lock, LOCK_EX);
    g_autoptr(GHashTable) earlier = output_files_earlier(files);
    add_lists(files);
    bool done = replace_files(files->files, earlier, error);
    if (done)
        remove_stale(files, earlier);
    if (lock >= 0)
        close(lock);
    return done;
}

bool file_write(const char *path, const char *bytes, gssize size, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_MD5, absolute, -1);
    g_autofree char *folder = cache_path("written", NULL);
    g_autoptr(OutputFiles) files = output_files_new(name, (const char *const[]){folder, NULL});
    output_files_add(files, g_strdup(path), g_bytes_new_static(bytes, size < 0 ? strlen(bytes) : (size_t)size));
    const OutputFile *file = &g_array_index(files->files, OutputFile, 0);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return write_bytes(path, "wbe", file, error); /* a pipe or a device */
    g_autoptr(GHashTable) earlier = output_files_earlier(files);
    g_autoptr(GString) list = list_text(files, 0);
    if (!replace_files(files->files, earlier, error))
        return false;
    private_file_write(files->lists->pdata[0], list->str, -1, NULL); /* without it, the next write only keeps a copy */
    return true;
}
