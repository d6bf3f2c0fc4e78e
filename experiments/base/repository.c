#include "base/repository.h"

#include "base/pattern.h"
#include "base/process.h"
#include "base/sources.h"

#define FIELD_END "\x1e"

/* Inside a hook these name the user's own index and working tree, whatever folder git is started in. */
static void forget_callers_repository(void)
{
    static const char *const names[] = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_unsetenv(names[i]);
}

char *git_with(const char *folder, const char *const *arguments, const char *input, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "git", "--no-optional-locks", "-C", folder, "-c", "core.hooksPath=/dev/null", "-c",
                            "log.showSignature=false", "-c", "i18n.logOutputEncoding=UTF-8", NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    forget_callers_repository();
    g_auto(Process) process = program_run(&(Program){.words = (const char *const *)words, .input = input});
    const GString *said = process_succeeded(&process) ? process.output : process.errors;
    /* What the option -z parts by NULs comes back parted by FIELD_END. */
    for (char *at = said->str; (at = memchr(at, 0, (size_t)(said->str + said->len - at)));)
        *at = *FIELD_END;
    g_autofree char *text = g_strndup(said->str, said->len - g_str_has_suffix(said->str, "\n"));
    if (process_succeeded(&process))
        return g_steal_pointer(&text);
    stop_with(error, process.end == PROCESS_FAILED ? EXIT_MACHINE : EXIT_BAD_INPUT, "git: %s", text);
    return NULL;
}

char *git_root(const char *folder, GError **error)
{
    return git(folder, error, "rev-parse", "--show-toplevel");
}

/* Users commit reports, and a new one is no edit of their code. */
static bool is_output(const char *root, const char *path)
{
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        g_autofree char *folder = g_strdup_printf("%s/%.*s", root, (int)(slash - path), path);
        if (is_output_folder(folder))
            return true;
    }
    return pattern_matches(BYTEWISE "(^|/)REPORT\\.[^/]*\\z", path);
}

GStrv git_edited_files(const char *root, bool untracked, GError **error)
{
    g_autofree char *listing = git(root, error, "status", "--porcelain", "-z", "--no-renames",
                                   untracked ? "--untracked-files=all" : "--untracked-files=no");
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char *rest = listing, *entry; (entry = strsep(&rest, FIELD_END)) && *entry;)
        if (!is_output(root, entry + strlen("XY ")))
            g_strv_builder_add(paths, entry + strlen("XY "));
    return listing ? g_strv_builder_end(paths) : NULL;
}
