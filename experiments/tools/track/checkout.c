#include "tools/track/checkout.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/pattern.h"
#include "base/process.h"
#include "tools/track/environment.h"
#include "tools/track/stop.h"

enum { FAILURE_BYTES_SHOWN = 1500 };

#define BUILT_MARK ".git/searchlab-built"
#define BUILD_LOG ".git/searchlab-build.log"

static char *checkouts_folder(const char *root)
{
    return cache_path("track", format_digest(digest_of_text(root)).text, NULL);
}

int checkouts_lock(const char *root, GError **error)
{
    g_autofree char *folder = checkouts_folder(root);
    if (!folder_make(folder, error))
        return -1;
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock < 0) {
        machine_fault(error, "cannot open %s: %s", folder, g_strerror(errno));
    } else if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fputs("Waiting for another `searchlab track` of this repository\n", stderr);
        flock(lock, LOCK_EX);
    }
    return lock;
}

/* The mark goes first, so that a half-removed tree never passes for a built one. */
static void remove_checkout(const char *tree)
{
    g_autofree char *mark = g_build_filename(tree, BUILT_MARK, NULL);
    remove(mark);
    tree_remove(tree);
}

static bool copy_file(const char *from, const char *to, GError **error)
{
    g_autoptr(GFile) source = g_file_new_for_path(from);
    g_autoptr(GFile) target = g_file_new_for_path(to);
    g_autofree char *folder = g_path_get_dirname(to);
    return folder_make(folder, error) &&
           g_file_copy(source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

/* Of a file that git keeps for the repository. */
static char *git_path(const char *root, const char *name, GError **error)
{
    g_autofree char *path = git(root, error, "rev-parse", "--git-path", name);
    return path ? path_from(root, path) : NULL;
}

/* `git clone --shared` would ignore its flag for a shallow repository, and copy only what the branches reach. */
static bool borrow_repository(const char *root, const char *tree, GError **error)
{
    g_autofree char *objects = git_path(root, "objects", error);
    g_autofree char *shallow = objects ? git_path(root, "shallow", error) : NULL;
    g_autofree char *format = shallow ? git(root, error, "rev-parse", "--show-object-format") : NULL;
    g_autofree char *made = format ? git(root, error, "init", "--template=", "--object-format", format, tree) : NULL;
    g_autofree char *alternates = g_build_filename(tree, ".git/objects/info/alternates", NULL);
    g_autofree char *own_shallow = g_build_filename(tree, ".git/shallow", NULL);
    return made && private_file_write(alternates, objects, -1, error) &&
           (!g_file_test(shallow, G_FILE_TEST_EXISTS) || copy_file(shallow, own_shallow, error));
}

static bool copy_tags(const char *root, const char *tree, GError **error)
{
    g_autofree char *tags = git(root, error, "for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags");
    g_autofree char *lines = tags ? g_strconcat(tags, *tags ? "\n" : "", NULL) : NULL;
    g_autofree char *said =
        tags ? git_with(tree, (const char *const[]){"update-ref", "--stdin", NULL}, lines, error) : NULL;
    return said;
}

/* Git exits with 0 when it lacks the content of some files, and leaves those out. */
static bool write_files(const char *commit, const char *tree, GError **error)
{
    g_autofree char *said = git(tree, error, "checkout", "--quiet", "--force", "--detach", commit);
    g_autofree char *missing = said ? git(tree, error, "ls-files", "--deleted") : NULL;
    return missing &&
           (!*missing || machine_fault(error, "git lacks the file %.*s", (int)strcspn(missing, "\n"), missing));
}

/* A partial clone downloads the contents that it lacks when a diff needs them. */
static void download_files(const char *root, const char *commit)
{
    g_autofree char *nothing = git(root, NULL, "hash-object", "-t", "tree", "/dev/null");
    g_free(git(root, NULL, "diff-tree", "-r", "--shortstat", nothing, commit));
}

/* An untracked file may be left from a build, so it stays as old as it is, and `make` makes it again. */
static bool copy_edits(const char *root, const char *tree, GError **error)
{
    g_auto(GStrv) edited = git_edited_files(root, true, error);
    for (char **name = edited; edited && *name; name++) {
        g_autofree char *from = g_build_filename(root, *name, NULL), *to = g_build_filename(tree, *name, NULL);
        struct stat facts;
        bool exists = lstat(from, &facts) == 0, is_file = exists && !S_ISDIR(facts.st_mode);
        bool is_new = !g_file_test(to, G_FILE_TEST_EXISTS);
        if (is_file || !g_file_test(to, G_FILE_TEST_IS_DIR))
            tree_remove(to);
        if (is_file && !copy_file(from, to, error))
            return false;
        if (is_file && !is_new)
            utimensat(AT_FDCWD, to, NULL, AT_SYMLINK_NOFOLLOW);
    }
    return edited;
}

static bool check_out(const char *root, const Commit *commit, const char *tree, GError **error);

/* Those that the user's working tree has. One that lacks the commit's version stays empty, for the build to fetch. */
static bool check_out_submodules(const char *root, bool edited, const char *tree, GError **error)
{
    g_autofree char *listing = git(tree, error, "-c", "core.quotePath=false", "ls-files", "--stage");
    for (char *rest = listing, *line; (line = strsep(&rest, "\n"));) {
        if (!g_str_equal(strsep(&line, " "), "160000"))
            continue;
        const char *recorded = strsep(&line, " "), *path = strchr(line, '\t') + 1;
        g_autofree char *own = g_build_filename(root, path, NULL), *repository = g_build_filename(own, ".git", NULL);
        g_autofree char *place = g_build_filename(tree, path, NULL);
        Commit commit = {.edited = edited};
        if (g_file_test(repository, G_FILE_TEST_EXISTS) &&
            (commit.name = git_commit(own, edited ? "HEAD" : recorded, NULL)) && !check_out(own, &commit, place, error))
            return false;
    }
    return listing;
}

static bool check_out(const char *root, const Commit *commit, const char *tree, GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (!borrow_repository(root, tree, error) || !copy_tags(root, tree, error))
        return false;
    if (!write_files(commit->name, tree, NULL)) {
        download_files(root, commit->name);
        if (!write_files(commit->name, tree, &cause))
            return machine_fault(error,
                                 "cannot check out %.*s of %s: %s. A partial clone must be able to reach its remote; "
                                 "or clone again without --filter",
                                 SHORT_COMMIT, commit->name, root, cause->message);
    }
    return check_out_submodules(root, commit->edited, tree, error) &&
           (!commit->edited || copy_edits(root, tree, error));
}

/* The output goes to a file, as a build may print more than a measured program is allowed to. */
static bool run_build(const Tracking *tracking, const char *tree, char **failure, GError **error)
{
    G_GNUC_UNUSED g_autoptr(SavedEnvironment) environment = environment_enter(tracking->root, tree);
    const char *const words[] = {"/bin/sh",       "-c",      "exec /bin/sh -c \"$0\" >\"$1\" 2>&1",
                                 tracking->build, BUILD_LOG, NULL};
    g_auto(Process) shell = program_run(&(Program){.words = words, .folder = tree, .limits = &(Limits){0}});
    if (shell.end == PROCESS_FAILED)
        return machine_fault(error, "cannot run the build: %s", shell.errors->str);
    g_autofree char *log = g_build_filename(tree, BUILD_LOG, NULL), *output = NULL;
    size_t size = 0;
    if (!process_succeeded(&shell) && g_file_get_contents(log, &output, &size, NULL) && size > 0)
        *failure = g_strchomp(printable(output + size - MIN(size, FAILURE_BYTES_SHOWN)));
    else if (!process_succeeded(&shell))
        *failure = g_strdup("it failed, and printed nothing");
    return true;
}

/* Whether it is the database, a journal of it, or in the cache. These change as `track` works. */
static bool is_ours(const char *path, const char *database, const char *cache)
{
    if (database && g_str_has_prefix(path, database))
        return pattern_matches("^(-wal|-shm|-journal)?$", path + strlen(database));
    return cache && path_inside(cache, path);
}

/* Of the edits in a working tree and in its submodules. */
static void digest_edits(const Tracking *tracking, GChecksum *digest, const char *root)
{
    g_auto(GStrv) edited = git_edited_files(root, true, NULL);
    g_autofree char *named_cache = cache_path(NULL), *cache = realpath(named_cache, NULL);
    g_autofree char *database = realpath(store_path(tracking->store), NULL);
    digest_text(digest, git_commit(root, "HEAD", NULL));
    for (char **name = edited; edited && *name; name++) {
        g_autofree char *path = g_build_filename(root, *name, NULL), *inner = g_build_filename(path, ".git", NULL);
        if (is_ours(path, database, cache))
            continue;
        struct stat facts = {0};
        lstat(path, &facts);
        digest_text(digest, *name);
        digest_number(digest, (uint64_t)facts.st_ctim.tv_sec);
        digest_number(digest, (uint64_t)facts.st_ctim.tv_nsec + (uint64_t)facts.st_size);
        if (g_file_test(inner, G_FILE_TEST_EXISTS))
            digest_edits(tracking, digest, path);
    }
}

char *checkout_build(const Tracking *tracking, const Commit *commit, const char *number, char **failure, GError **error)
{
    GChecksum *digest = digest_start();
    digest_text(digest, tracking->build);
    if (commit->edited)
        digest_edits(tracking, digest, tracking->root);
    g_autofree char *folder = checkouts_folder(tracking->root);
    g_autofree char *tree =
        g_strdup_printf("%s/%s-%s", folder, commit->name, format_digest(digest_finish(digest)).text);
    g_autofree char *mark = g_build_filename(tree, BUILT_MARK, NULL);
    if (g_file_test(mark, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&tree);
    if (tracking->build)
        fprintf(stderr, "Building %s%s\n", number, commit->title);
    remove_checkout(tree);
    /* After a stop, a submodule may be missing though nothing failed. */
    bool done = check_out(tracking->root, commit, tree, error) &&
                (!tracking->build || run_build(tracking, tree, failure, error)) &&
                (*failure || stop_asked() || private_file_write(mark, "", -1, error));
    return done ? g_steal_pointer(&tree) : NULL;
}

void checkouts_prune(const char *root, const Build *builds, int count)
{
    g_autofree char *folder = checkouts_folder(root);
    g_auto(GStrv) trees = folder_paths(folder);
    for (char **tree = trees; *tree; tree++) {
        bool used = false;
        for (int i = 0; i < count; i++)
            used |= g_strcmp0(builds[i].tree, *tree) == 0;
        if (!used)
            remove_checkout(*tree);
    }
}
