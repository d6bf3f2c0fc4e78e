#include "solvers/table_cache.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/folders.h"
#include "base/machine.h"
#include "base/progress.h"
#include "base/units.h"
#include "core/memory.h"
#include "solvers/table_file.h"

/* A table's file in memory: mapped, or else built by this process. */
typedef struct LoadedTable {
    char *bytes;
    size_t size;
    bool mapped;
} LoadedTable;

typedef struct Cache {
    Engine engine;
    GArray *tables;
    double held; /* bytes of all the images */
    Progress *progress;
    bool must_store, warned;
} Cache;

static Cache *cache_of(Engine *engine)
{
    return (Cache *)engine;
}

static void show_progress(Engine *engine, const char *title, double fraction)
{
    g_autofree char *line = g_strconcat("building ", title, NULL);
    if (cache_of(engine)->progress)
        progress_show(cache_of(engine)->progress, line, fraction, NULL);
}

static bool fits_memory(const Cache *cache, const TableRecipe *recipe, double work, Error *error)
{
    const double size = (double)recipe->size, memory = (double)this_machine()->memory;
    if (cache->held + size + work <= memory)
        return true;
    fail_as(error, ERROR_MEMORY, "%s takes %s", recipe->title, format_bytes(size).text);
    if (work > 0)
        error_append(error, ", and %s while it is built", format_bytes(size + work).text);
    error_append(error, ", but the memory here is %s", format_bytes(memory).text);
    if (cache->held > 0)
        error_append(error, " and other tables take %s of it", format_bytes(cache->held).text);
    error_append(error, "; choose a smaller table");
    return false;
}

static bool fits_disk(const char *folder, const TableRecipe *recipe, Error *error)
{
    struct statvfs disk;
    struct rlimit limit;
    double room = statvfs(folder, &disk) == 0 ? (double)disk.f_bavail * (double)disk.f_frsize : G_MAXDOUBLE;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0)
        room = MIN(room, (double)limit.rlim_cur);
    return (double)recipe->size + TABLE_HEADER_BYTES <= room ||
           fail_as(error, ERROR_MACHINE, "%s takes %s, but %.200s has room for %s; make room, or set XDG_CACHE_HOME",
                   recipe->title, format_bytes((double)recipe->size).text, folder, format_bytes(room).text);
}

static LoadedTable map_table(const Cache *cache, const char *path, const TableRecipe *recipe)
{
    return (LoadedTable){table_file_map(&cache->engine, path, recipe), TABLE_HEADER_BYTES + recipe->size, true};
}

static void release_table(Engine *engine, LoadedTable table)
{
    if (table.mapped)
        munmap(table.bytes, table.size);
    else
        engine_free(engine, table.bytes, table.size);
}

static LoadedTable build_table(Cache *cache, const TableRecipe *recipe, Error *error)
{
    Engine *engine = &cache->engine;
    LoadedTable table = {.size = TABLE_HEADER_BYTES + recipe->size};
    if (!(table.bytes = engine_zeroed(engine, table.size))) {
        fail_as(error, ERROR_MEMORY, "no memory for %s, which takes %s", recipe->title,
                format_bytes((double)recipe->size).text);
        return table;
    }
    Progress progress = progress_start(), *outer = cache->progress;
    cache->progress = &progress;
    bool built = recipe->build(engine, recipe, table.bytes + TABLE_HEADER_BYTES, error);
    cache->progress = outer;
    progress_end(&progress);
    if (built)
        return table;
    release_table(engine, table);
    return (LoadedTable){0};
}

/* Each table has one byte of the lock file. The lock only saves work, as writes are atomic; false if there is none. */
static bool lock_table(const Cache *cache, int lock_file, const TableRecipe *recipe)
{
    struct flock range = {.l_type = F_WRLCK, .l_start = (off_t)(digest_of_text(recipe->key) >> 34), .l_len = 1};
    if (fcntl(lock_file, F_OFD_SETLK, &range) == 0)
        return true;
    if (errno == EAGAIN && cache->engine.progress)
        fprintf(stderr, "waiting for another program to build %s\n", recipe->title);
    return fcntl(lock_file, F_OFD_SETLKW, &range) == 0;
}

/* What a writer that was killed left behind. */
static void remove_partial_files(const char *folder, const char *path)
{
    g_auto(GStrv) others = folder_paths(folder);
    for (char **other = others; *other; other++)
        if (is_partial_table_name(*other) && g_str_has_prefix(*other, path))
            unlink(*other);
}

static LoadedTable build_and_store(Cache *cache, const char *folder, const char *path, const TableRecipe *recipe,
                                   Error *error)
{
    if (unlink(path) == 0)
        fprintf(stderr, "warning: the cached copy of %s is damaged or out of date; building it again\n", recipe->title);
    LoadedTable table = fits_disk(folder, recipe, error) ? build_table(cache, recipe, error) : (LoadedTable){0};
    if (!table.bytes)
        return table;
    table_file_seal(&cache->engine, table.bytes, recipe);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(path, table.bytes, (gssize)table.size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, &cause))
        return table;
    fail_as(error, ERROR_MACHINE, "cannot store %s, which takes %s: %.300s", recipe->title,
            format_bytes((double)recipe->size).text, cause->message);
    release_table(&cache->engine, table);
    return (LoadedTable){0};
}

static LoadedTable build_without_cache(Cache *cache, const char *folder, int cause, const TableRecipe *recipe,
                                       Error *error)
{
    fail_as(error, ERROR_MACHINE, "cannot write to the cache %.200s: %s; set XDG_CACHE_HOME to another folder", folder,
            g_strerror(cause));
    if (cache->must_store)
        return (LoadedTable){0};
    if (!cache->warned)
        fprintf(stderr, "warning: %s\n", error->message);
    cache->warned = true;
    return build_table(cache, recipe, error);
}

static LoadedTable make_table(Cache *cache, const char *path, const TableRecipe *recipe, Error *error)
{
    g_autofree char *folder = cache_path(NULL);
    g_autofree char *lock_path = cache_path("lock", NULL);
    int lock_file = g_mkdir_with_parents(folder, 0777) == 0 ? open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
    if (lock_file < 0)
        return build_without_cache(cache, folder, errno, recipe, error);
    if (lock_table(cache, lock_file, recipe))
        remove_partial_files(folder, path);
    LoadedTable table = map_table(cache, path, recipe);
    if (!table.bytes)
        table = build_and_store(cache, folder, path, recipe, error);
    close(lock_file);
    return table;
}

static const void *stored_table(Engine *engine, const TableRecipe *recipe, Error *error)
{
    Cache *cache = cache_of(engine);
    g_autofree char *path = table_path(recipe->key);
    LoadedTable table = fits_memory(cache, recipe, 0, error) ? map_table(cache, path, recipe) : (LoadedTable){0};
    /* Whoever is held to small tables may not fill the disk with them either. */
    if (!table.bytes && table_may_build(engine, recipe, error) &&
        fits_memory(cache, recipe, (double)recipe->build_bytes, error))
        table = engine->most_table_bytes ? build_table(cache, recipe, error) : make_table(cache, path, recipe, error);
    if (!table.bytes)
        return NULL;
    g_array_append_val(cache->tables, table);
    cache->held += (double)table.size;
    return table.bytes + TABLE_HEADER_BYTES;
}

static bool has_stored_table(G_GNUC_UNUSED Engine *engine, const char *key)
{
    g_autofree char *path = table_path(key);
    return access(path, R_OK) == 0;
}

Engine *engine_open(void)
{
    Cache *cache = g_new(Cache, 1);
    *cache = (Cache){.engine = {.stored_table = stored_table,
                                .has_stored_table = has_stored_table,
                                .progress = show_progress,
                                .threads = this_machine()->cores},
                     .tables = g_array_new(FALSE, FALSE, sizeof(LoadedTable))};
    return &cache->engine;
}

void engine_must_store(Engine *engine)
{
    cache_of(engine)->must_store = true;
}

void engine_close(Engine *engine)
{
    Cache *cache = cache_of(engine);
    engine_release(engine);
    for (guint i = 0; i < cache->tables->len; i++)
        release_table(engine, g_array_index(cache->tables, LoadedTable, i));
    g_array_unref(cache->tables);
    g_free(cache);
}
