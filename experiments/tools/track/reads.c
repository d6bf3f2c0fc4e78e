#include "tools/track/reads.h"

#include <math.h>

#include "base/digest.h"
#include "base/files.h"
#include "store/commits.h"
#include "tools/track/code_digest.h"
#include "tools/track/stop.h"

enum { CONFIRMATIONS = 2, QUIET_SECONDS_MAX = 2 };

/* Only a file that the checkout has too is a commit's code. Others are data, tools, or our own database.
 * The specs' problems are meant to be the same for every commit. */
static bool is_working_copy(const char *root, const Build *build, const char *path)
{
    const char *inside = path_inside(build->tree, path) ? NULL : path_inside(root, path);
    g_autofree char *own = inside ? g_build_filename(build->tree, inside, NULL) : NULL;
    return own && g_file_test(own, G_FILE_TEST_EXISTS) && !is_input_file(path);
}

/* Keeps the suspects that have been opened since the last look, or those that have not. */
static void sift(FileWatch *watch, GPtrArray *suspects, bool opened)
{
    g_autoptr(GPtrArray) paths = file_watch_take(watch, NULL);
    for (guint i = suspects->len; i-- > 0;)
        if (g_ptr_array_find(paths, suspects->pdata[i], NULL) != opened)
            g_ptr_array_remove_index(suspects, i);
}

bool target_run_watched(FileWatch *watch, Target *target, ProblemLoader *loader, uint32_t instance, Run *run,
                        GError **error)
{
    if (!file_watch_start(watch, target->build->tree))
        return machine_fault(error,
                             "cannot check that %s runs each commit's own files, as the kernel will watch no more "
                             "folders. Close an editor or another program that watches many, or raise "
                             "fs.inotify.max_user_watches and fs.inotify.max_user_instances with sysctl",
                             target->name);
    double started = clock_seconds();
    if (!target_run(target, loader, instance, run, error))
        return false;
    if (run->status == SL_BAD_INPUT)
        return true;
    double quiet_seconds = fmin(2 * (clock_seconds() - started) + 0.1, QUIET_SECONDS_MAX);
    target->answered |= !run_failed(run) && !ran_out(run);
    /* Our own `solve` asks git for the commit only to report it. */
    bool by_solve = target->config && !target->config->outside;
    g_autoptr(GPtrArray) paths = file_watch_take(watch, &target->overflowed), suspects = g_ptr_array_new();
    FOR_POINTERS (char, path, paths) {
        const char *inside = path_inside(target->build->tree, path);
        if (inside && !(by_solve && g_str_has_prefix(inside, ".git/")))
            g_hash_table_add(target->opened, path);
        if (is_working_copy(watch->root, target->build, path))
            g_ptr_array_add(suspects, path);
    }
    /* Another program may have opened a file just then. The target's own are opened when it runs, and only then. */
    for (int i = 0; i < CONFIRMATIONS && suspects->len > 0; i++) {
        g_usleep((gulong)(quiet_seconds * G_USEC_PER_SEC));
        sift(watch, suspects, false);
        g_auto(Run) again = {0};
        target_run(target, loader, instance, &again, NULL);
        sift(watch, suspects, true);
    }
    return suspects->len == 0 || stop_asked() ||
           refuse_at(error, target->place,
                     "%s reads %s, which is in your working tree, so every commit would run that same file. It must "
                     "find its files from the folder that it starts in; look for a full path in a script, a link to "
                     "the tree, or `pip install -e`",
                     target->name, (char *)suspects->pdata[0]);
}

/* All the benchmarks of a program open the same few files, which are hashed once. */
static const char *digest_of(const Target *target, GHashTable *known)
{
    g_autofree char *command =
        target->config ? g_strdup(target->config->options) : g_strjoinv(" ", target->group->program.words);
    g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(target->opened), (GCompareFunc)strcmp);
    uint64_t sum = digest_of_text(command);
    for (const GList *link = paths; link; link = link->next)
        sum += digest_of_text(link->data);
    void *key = (void *)g_intern_string(format_digest(sum).text);
    if (!g_hash_table_contains(known, key))
        g_hash_table_insert(known, key, code_digest(paths, target->build->tree, target->build->commit->name, command));
    return g_hash_table_lookup(known, key);
}

static bool build_reads_nothing(const Build *build)
{
    FOR_POINTERS (Target, target, build->targets)
        if (!reads_nothing(target))
            return false;
    return build->lacking->len == 0;
}

bool reads_finish(const GPtrArray *targets, Store *store, GError **error)
{
    g_autoptr(GHashTable) digests = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    FOR_POINTERS (Target, target, targets) {
        if (build_reads_nothing(target->build))
            return refuse_at(
                error, target->place,
                "%s reads no file of the commit, so every commit would measure the same installed program; "
                "run what the checkout holds or builds, such as ./solver",
                target->name);
        if (!target->watched && g_hash_table_size(target->opened) > 0 && !target->overflowed &&
            !store_note_opened_files(store, target->identity, target->name, digest_of(target, digests), error))
            return false;
        target->watched = true;
    }
    return true;
}
