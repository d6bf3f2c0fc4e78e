#include "base/files.h"

#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/units.h"

char *file_read_bytes(const char *path, size_t limit, Place named_at, size_t *size, GError **error)
{
    FILE *file = fopen(path, "rbe");
    if (!file) {
        refuse_at(error, named_at, "cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }
    input_file_note(path);
    /* A pipe or a device has no size to look at, so the reading stops at the limit too. */
    struct stat facts;
    size_t expected = fstat(fileno(file), &facts) == 0 ? (size_t)facts.st_size : 0;
    GString *bytes = g_string_sized_new(expected <= limit ? expected : 0);
    char block[1 << 16];
    for (size_t got; expected <= limit && bytes->len <= limit && (got = fread(block, 1, sizeof block, file)) > 0;)
        g_string_append_len(bytes, block, (gssize)got);
    bool fits = expected <= limit && bytes->len <= limit, read = !ferror(file);
    if (!read)
        refuse_at(error, named_at, "cannot read %s: %s", path, g_strerror(errno));
    else if (!fits)
        refuse_at(error, named_at, "%s is larger than the limit of %s", path, format_bytes((double)limit).text);
    fclose(file);
    *size = bytes->len;
    return g_string_free(bytes, !read || !fits);
}

bool folder_make(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, 0777) == 0 ||
           machine_fault(error, "cannot make the folder %s: %s", path, g_strerror(errno));
}

/* The devices and inodes of the inputs, so that a link or another spelling of a path is known too. */
static GHashTable *inputs;

static bool find_input(const char *path, bool add)
{
    static GMutex mutex;
    struct stat facts;
    if (stat(path, &facts) != 0)
        return false;
    g_autofree char *key = g_strdup_printf("%ju %ju", (uintmax_t)facts.st_dev, (uintmax_t)facts.st_ino);
    g_mutex_lock(&mutex);
    inputs = inputs ? inputs : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool found = add ? g_hash_table_add(inputs, g_steal_pointer(&key)) : g_hash_table_contains(inputs, key);
    g_mutex_unlock(&mutex);
    return found;
}

void input_file_note(const char *path)
{
    find_input(path, true);
}

bool is_input_file(const char *path)
{
    return find_input(path, false);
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

char *shared_data_path(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : ".");
    g_autofree char *beside = g_build_filename(folder, "share", "searchlab", NULL);
    g_autofree char *above = g_canonicalize_filename("../share/searchlab", folder);
    return g_build_filename(g_file_test(beside, G_FILE_TEST_IS_DIR) ? beside : above, name, NULL);
}

char *shell_word(const char *text)
{
    bool plain = *text && !text[strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-+=.,/:@%")];
    return plain ? g_strdup(text) : g_shell_quote(text);
}

void shell_append(GString *line, ...)
{
    va_list texts;
    va_start(texts, line);
    for (const char *text; (text = va_arg(texts, const char *));) {
        g_autofree char *word = shell_word(text);
        g_string_append_printf(line, "%s%s", line->len ? " " : "", word);
    }
    va_end(texts);
}

char *shell_line(const char *const *words)
{
    GString *line = g_string_new(NULL);
    for (; *words; words++)
        shell_append(line, *words, NULL);
    return g_string_free(line, FALSE);
}
