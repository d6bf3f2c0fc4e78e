/* Opening a database. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/files.h"
#include "core/search.h"
#include "store/schema.h"

enum { LOCK_WAIT_SECONDS = 30 };

static int wait_for_lock(void *context, int tries)
{
    Store *store = context;
    const char *setting = g_getenv("SEARCHLAB_LOCK_WAIT");
    double patience = setting ? g_ascii_strtod(setting, NULL) : LOCK_WAIT_SECONDS;
    if (tries == 0)
        store->waiting_since = clock_seconds();
    double waited = clock_seconds() - store->waiting_since;
    if (waited > 3 && !store->said_waiting) {
        fprintf(stderr, "Waiting up to %.0f s for another program to unlock %s\n", patience, store->path);
        store->said_waiting = true;
    }
    g_usleep(1000 * (gulong)MIN(tries + 1, 20));
    return waited < patience;
}

/* SQLite takes a file system without locks for another program's lock, or for a fault of the disk. So we try one first,
 * on a byte that it never locks. Closing the file would drop this process's other locks on it, but it has none yet. */
static bool check_locks(const Store *store, GError **error)
{
    int file = open(store->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return true;
    int cause = fcntl(file, F_SETLK, &(struct flock){.l_type = F_RDLCK, .l_len = 1}) == 0 ? 0 : errno;
    close(file);
    return (cause != ENOLCK && cause != ENOSYS && cause != EOPNOTSUPP && cause != EINVAL) ||
           machine_fault(error,
                         "%s: its file system does not support locks (%s), which the database needs. Keep the "
                         "database on a local disk with --db, or have the file system mounted with locks (`flock` on "
                         "Lustre, lockd on NFS)",
                         store->path, g_strerror(cause));
}

static bool is_blank(Store *store)
{
    return sql_run(store, "SELECT count(*) + (SELECT * FROM pragma_application_id) FROM sqlite_master") == 0;
}

static bool check_format(Store *store, GError **error)
{
    int64_t application = sql_run(store, "PRAGMA application_id");
    int64_t version = sql_run(store, "PRAGMA user_version");
    Place file = {.file = store->path};
    if (!sql_check(store, error))
        return false;
    if (application != APPLICATION_ID || version < 1)
        return refuse_at(error, file, "this is not a searchlab database");
    if (version > FORMAT_VERSION)
        return refuse_at(error, file,
                         "the database has the newer format %d, and this searchlab reads up to %d; "
                         "use a newer searchlab",
                         (int)version, FORMAT_VERSION);
    return true;
}

/* A reader never changes the file, which may be in a folder that cannot be written. */
static bool switch_to_copy(Store *store, GError **error)
{
    g_autoptr(Store) other = store_blank();
    sqlite3 *copy = other->db;
    sql_copy(store, copy, "main");
    other->db = store->db;
    store->db = copy;
    store->is_copy = true;
    return sql_check(store, error);
}

static bool connect_to(Store *store, StoreMode mode, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(store->path);
    if (g_file_test(store->path, G_FILE_TEST_IS_DIR))
        return refuse(error, "%s is a folder, not a database", store->path);
    if (mode == STORE_READ && access(store->path, F_OK) != 0)
        return refuse(error, "there is no database at %s; check its path, or run an experiment first", store->path);
    if (mode == STORE_WRITE && !folder_make(folder, error))
        return false;
    /* An absolute path is never taken for a URI or for ":memory:". A reader opens for writing too, where it may, since
     * only so can it roll back the journal that a killed writer left. */
    g_autofree char *path = g_canonicalize_filename(store->path, NULL);
    int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_URI | (mode == STORE_WRITE ? SQLITE_OPEN_CREATE : 0);
    if (sqlite3_open_v2(path, &store->db, flags, NULL) != SQLITE_OK) {
        bool denied = mode == STORE_WRITE && access(folder, W_OK) != 0;
        return machine_fault(error, "cannot open %s: %s", store->path,
                             g_strerror(denied ? errno : sqlite3_system_errno(store->db)));
    }
    if (!check_locks(store, error))
        return false;
    sqlite3_busy_handler(store->db, wait_for_lock, store);
    sql_script(store, "PRAGMA cache_size = -4000");
    if (mode == STORE_WRITE && is_blank(store) && !schema_upgrade(store, error))
        return false;
    if (!check_format(store, error))
        return false;
    if (schema_is_current(store))
        return true;
    return sql_check(store, error) && (mode == STORE_WRITE || switch_to_copy(store, error)) &&
           schema_upgrade(store, error);
}

Store *store_blank(void)
{
    Store *store = g_new0(Store, 1);
    store->path = g_strdup("a temporary database");
    sqlite3_open_v2("", &store->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    return store;
}

Store *store_open(const char *path, StoreMode mode, GError **error)
{
    g_autoptr(Store) store = g_new0(Store, 1);
    store->path = g_strdup(path);
    return connect_to(store, mode, error) ? g_steal_pointer(&store) : NULL;
}

Store *store_open_temporary(GError **error)
{
    g_autoptr(Store) store = store_blank();
    return schema_upgrade(store, error) ? g_steal_pointer(&store) : NULL;
}

void store_close(Store *store)
{
    sqlite3_close_v2(store->db);
    json_decref(store->wording);
    g_clear_error(&store->failure);
    g_free(store->path);
    g_free(store);
}

const char *store_path(const Store *store)
{
    return store->path;
}
