#include "base/sources.h"

#include <glib/gstdio.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/pattern.h"

/* A spec may lie in a home folder. The entries nearest to it are then the ones that count. */
enum { ENTRIES_MAX = 20000, REBUILD_MICROSECONDS = 300000 };
/* Of a built program that is merely near the spec, only this much is read. Its header holds a hash of the rest. */
enum { NEARBY_BYTES_MAX = 1 << 20 };

typedef struct SourceFile {
    GStatBuf facts;
    NumberText digest;
    bool whole, watched;
} SourceFile;

struct Sources {
    GHashTable *files;   /* by path */
    GHashTable *folders; /* the digest of each */
};

Sources *sources_new(void)
{
    Sources *sources = g_new(Sources, 1);
    *sources = (Sources){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    return sources;
}

void sources_free(Sources *sources)
{
    g_hash_table_unref(sources->files);
    g_hash_table_unref(sources->folders);
    g_free(sources);
}

static bool is_written_by_hand(const char *path)
{
    return pattern_matches(
        BYTEWISE
        "(?i)(\\.(py|pyx|c|h|cc|hh|cpp|hpp|cxx|inc|rs|go|java|kt|scala|clj|cs|fs|swift|zig|nim|d|js|mjs|cjs|ts|"
        "sh|bash|awk|rb|pl|pm|php|lua|tcl|r|jl|m|hs|ml|lisp|scm|rkt|erl|ex|exs|f90|pas|lp|mzn|toml|ini|cfg|conf)|"
        "(^|/)makefile)\\z",
        path);
}

/* On a Windows drive every file may be executed, so that alone says nothing. */
static bool starts_like_program(const char *path)
{
    char start[4] = {0};
    FILE *file = g_file_test(path, G_FILE_TEST_IS_EXECUTABLE) ? fopen(path, "rbe") : NULL;
    bool read = file && fread(start, sizeof start, 1, file) == 1;
    if (file)
        fclose(file);
    return read && (memcmp(start, "#!", 2) == 0 || memcmp(start, "\177ELF", 4) == 0);
}

bool is_source_file(const char *path)
{
    return is_written_by_hand(path) || g_str_has_suffix(path, ".so") || g_str_has_suffix(path, ".jar") ||
           g_str_has_suffix(path, ".class") || starts_like_program(path);
}

/* It is not mapped, as it may be cut short at any moment. */
static bool read_file(const char *path, SourceFile *source)
{
    FILE *file = g_stat(path, &source->facts) == 0 && S_ISREG(source->facts.st_mode) ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    GChecksum *digest = digest_start();
    digest_number(digest, (uint64_t)source->facts.st_size);
    guchar block[1 << 16];
    for (size_t got, read = 0; (source->whole || read < NEARBY_BYTES_MAX) && !feof(file) && !ferror(file) &&
                               (got = fread(block, 1, sizeof block, file)) > 0;
         read += got)
        g_checksum_update(digest, block, (gssize)got);
    source->digest = format_digest(digest_finish(digest));
    bool failed = ferror(file);
    fclose(file);
    return !failed;
}

static const char *add_file(Sources *sources, const char *path, bool whole, bool watch)
{
    g_autofree char *key = g_strconcat(whole ? "+" : "-", path, NULL);
    SourceFile *known = g_hash_table_lookup(sources->files, key), read = {.whole = whole};
    if (!known && !read_file(path, &read))
        return NULL;
    if (!known)
        g_hash_table_insert(sources->files, g_steal_pointer(&key), known = g_memdup2(&read, sizeof read));
    known->watched |= watch;
    return known->digest.text;
}

const char *sources_digest(Sources *sources, const char *path, bool watch)
{
    return add_file(sources, path, true, watch);
}

bool is_output_folder(const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *results = g_build_filename(parent, "results", NULL);
    g_auto(GStrv) entries = g_str_equal(name, "results") || g_str_equal(name, "plots") ? folder_entries(results) : NULL;
    for (char **entry = entries; entry && *entry; entry++)
        if (g_str_has_suffix(*entry, ".db"))
            return true;
    return g_str_has_suffix(name, ".db.slurm");
}

bool is_beside_sources(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return *name == '.' || g_str_equal(name, "__pycache__") || is_output_folder(path);
}

static bool holds_installed_packages(const char *path)
{
    g_autofree char *settings = g_build_filename(path, "pyvenv.cfg", NULL);
    return g_str_has_suffix(path, "/node_modules") || g_file_test(settings, G_FILE_TEST_EXISTS);
}

const char *sources_of_folder(Sources *sources, const char *folder)
{
    if (g_hash_table_contains(sources->folders, folder))
        return g_hash_table_lookup(sources->folders, folder);
    GChecksum *digest = digest_start();
    g_autoptr(GPtrArray) queue = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(queue, g_strdup("."));
    for (guint next = 0, entries = 0; next < queue->len && entries < ENTRIES_MAX; next++) {
        g_autofree char *inner = g_build_filename(folder, queue->pdata[next], NULL);
        g_auto(GStrv) names = folder_entries(inner);
        for (char **name = names; name && *name && entries++ < ENTRIES_MAX; name++) {
            g_autofree char *relative = g_build_filename(queue->pdata[next], *name, NULL);
            g_autofree char *path = path_from(folder, relative + strlen("./"));
            if (is_beside_sources(path))
                continue;
            if (g_file_test(path, G_FILE_TEST_IS_REGULAR) && is_source_file(path)) {
                digest_text(digest, relative);
                digest_text(digest, add_file(sources, path, is_written_by_hand(path), true));
            } else if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
                       !holds_installed_packages(path)) {
                g_ptr_array_add(queue, g_steal_pointer(&relative));
            }
        }
    }
    char *text = g_strdup(format_digest(digest_finish(digest)).text);
    g_hash_table_insert(sources->folders, g_strdup(folder), text);
    return text;
}

static bool has_other_content(const char *path, const SourceFile *source)
{
    SourceFile now = {.whole = source->whole};
    return read_file(path, &now) && !g_str_equal(now.digest.text, source->digest.text);
}

static bool has_changed(const char *path, const SourceFile *source)
{
    GStatBuf now;
    const GStatBuf *then = &source->facts;
    if (g_stat(path, &now) == 0 && now.st_ino == then->st_ino && now.st_size == then->st_size &&
        memcmp(&now.st_mtim, &then->st_mtim, sizeof now.st_mtim) == 0)
        return false;
    if (is_written_by_hand(path))
        return true; /* even if the edit was undone, since some runs may have seen it */
    if (!has_other_content(path, source))
        return false;
    g_usleep(REBUILD_MICROSECONDS); /* a command may build its program anew each time, and be halfway through that */
    return has_other_content(path, source);
}

const char *sources_changed(Sources *sources)
{
    GHashTableIter walk;
    g_hash_table_iter_init(&walk, sources->files);
    for (void *key, *source; g_hash_table_iter_next(&walk, &key, &source);)
        if (((SourceFile *)source)->watched && has_changed((char *)key + 1, source))
            return (char *)key + 1;
    return NULL;
}
