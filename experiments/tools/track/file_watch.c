#include "tools/track/file_watch.h"

#include <errno.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

void file_watch_clear(FileWatch *watch)
{
    if (watch->folders && watch->descriptor >= 0)
        close(watch->descriptor);
    g_clear_pointer(&watch->folders, g_hash_table_unref);
    g_clear_pointer(&watch->checkouts, g_ptr_array_unref);
}

static bool is_folder(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

/* The folder and all below it; or, unless `like` is NULL, those of them that `like` has too. */
static bool add_folder(FileWatch *watch, const char *folder, const char *like)
{
    int number = inotify_add_watch(watch->descriptor, folder, IN_OPEN);
    if (number < 0)
        return errno == EACCES || errno == ENOENT;
    g_hash_table_insert(watch->folders, GINT_TO_POINTER(number), g_strdup(folder));
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *other = like ? g_build_filename(like, name, NULL) : NULL;
        bool wanted = !like || g_str_equal(name, PYTHON_CACHE) || (!g_str_equal(name, ".git") && is_folder(other));
        if (wanted && is_folder(path) && !add_folder(watch, path, other))
            return false;
    }
    return true;
}

bool file_watch_start(FileWatch *watch, const char *checkout)
{
    if (!watch->folders)
        *watch = (FileWatch){watch->root, inotify_init1(IN_NONBLOCK | IN_CLOEXEC),
                             g_hash_table_new_full(NULL, NULL, NULL, g_free), g_ptr_array_new()};
    if (!g_ptr_array_find(watch->checkouts, checkout, NULL)) {
        if (!add_folder(watch, watch->root, checkout) || !add_folder(watch, checkout, NULL)) {
            /* Giving back the watches of the other checkouts may be all that it takes. */
            bool had_others = watch->checkouts->len > 0;
            file_watch_clear(watch);
            return had_others && file_watch_start(watch, checkout);
        }
        g_ptr_array_add(watch->checkouts, (void *)checkout);
    }
    g_ptr_array_unref(file_watch_take(watch, NULL));
    return true;
}

static const char *opened_path(const char *folder, const char *name)
{
    g_autofree char *path = g_str_has_suffix(folder, "/" PYTHON_CACHE)
                                ? g_strdup_printf("%.*s%.*s.py", (int)(strlen(folder) - strlen(PYTHON_CACHE)), folder,
                                                  (int)strcspn(name, "."), name)
                                : g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

GPtrArray *file_watch_take(FileWatch *watch, bool *overflowed)
{
    GPtrArray *paths = g_ptr_array_new();
    _Alignas(struct inotify_event) char events[1 << 14];
    for (ssize_t size; (size = read(watch->descriptor, events, sizeof events)) > 0;)
        for (const char *at = events; at < events + size;) {
            const struct inotify_event *event = (const void *)at;
            const char *folder = g_hash_table_lookup(watch->folders, GINT_TO_POINTER(event->wd));
            if (overflowed && (event->mask & IN_Q_OVERFLOW))
                *overflowed = true;
            if (folder && event->len > 0 && !(event->mask & IN_ISDIR))
                g_ptr_array_add(paths, (void *)opened_path(folder, event->name));
            at += sizeof *event + event->len;
        }
    return paths;
}
