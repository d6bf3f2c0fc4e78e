#include "tools/track/environment.h"

#include <stdlib.h>

/* A path may be any bytes, and \s would match some that are parts of Chinese characters. */
#define PATH_ENDS " \t\n\r:;,'\"&|)"

char *path_below(const char *root, const char *path)
{
    g_autofree char *real = realpath(path, NULL);
    if (!real)
        real = g_canonicalize_filename(path, NULL);
    size_t length = strlen(root);
    return g_str_has_prefix(real, root) && (!real[length] || real[length] == '/')
               ? g_strdup(real[length] ? real + length + 1 : ".")
               : NULL;
}

/* Matches the root where it is a whole path or the start of one, even after a flag such as -I. */
static GRegex *root_pattern(const char *root)
{
    g_autofree char *escaped = g_regex_escape_string(root, -1);
    g_autofree char *pattern = g_strconcat("(?:^|[ \t\n=:;,'\"(])(?:-[A-Za-z0-9_]+)?\\K", escaped,
                                           "(?![^/" PATH_ENDS "])[^" PATH_ENDS "]*", NULL);
    return g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
}

bool text_names_folder(const char *text, const char *root)
{
    g_autofree char *inside = g_path_is_absolute(text) ? path_below(root, text) : NULL;
    g_autoptr(GRegex) pattern = root_pattern(root);
    return inside || g_regex_match(pattern, text, 0, NULL);
}

/* A Python environment in the tree holds the interpreter and its packages, which are no commit's code. */
static bool in_python_environment(const char *root, const char *inside)
{
    g_autofree char *folder = g_build_filename(root, inside, NULL);
    for (; strlen(folder) > strlen(root); *strrchr(folder, '/') = '\0') {
        g_autofree char *venv = g_build_filename(folder, "pyvenv.cfg", NULL);
        g_autofree char *conda = g_build_filename(folder, "conda-meta", NULL);
        if (g_file_test(venv, G_FILE_TEST_EXISTS) || g_file_test(conda, G_FILE_TEST_EXISTS))
            return true;
    }
    return false;
}

typedef struct Redirect {
    const char *root, *checkout;
    bool is_search_path; /* other variables may name data or caches, so they move only to what the checkout has */
} Redirect;

static void append_moved(GString *value, const char *path, const Redirect *move)
{
    g_autofree char *inside = g_path_is_absolute(path) ? path_below(move->root, path) : NULL;
    g_autofree char *moved = inside ? g_canonicalize_filename(inside, move->checkout) : NULL;
    bool moves = inside && !in_python_environment(move->root, inside) &&
                 (move->is_search_path || g_file_test(moved, G_FILE_TEST_EXISTS));
    g_string_append(value, moves ? moved : path);
}

static gboolean append_match(const GMatchInfo *match, GString *value, void *move)
{
    g_autofree char *path = g_match_info_fetch(match, 0);
    append_moved(value, path, move);
    return FALSE;
}

/* A value is a list of paths, or flags that have paths among them. */
static char *moved_value(const char *value, Redirect move)
{
    g_auto(GStrv) entries = g_strsplit(value, ":", -1);
    GString *moved = g_string_new(NULL);
    for (char **entry = entries; *entry; entry++) {
        g_string_append(moved, entry > entries ? ":" : "");
        g_autoptr(GRegex) pattern = **entry != '/' && strstr(*entry, move.root) ? root_pattern(move.root) : NULL;
        g_autofree char *flags =
            pattern ? g_regex_replace_eval(pattern, *entry, -1, 0, 0, append_match, &move, NULL) : NULL;
        append_moved(moved, flags ? flags : *entry, &move);
    }
    return g_string_free(moved, FALSE);
}

SavedEnvironment *environment_enter(const char *root, const char *checkout)
{
    GHashTable *saved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++) {
        if (g_str_equal(*name, "HOME") || g_str_equal(*name, "TMPDIR") || g_str_has_prefix(*name, "XDG_"))
            continue;
        const char *value = g_getenv(*name);
        g_autofree char *moved = moved_value(value, (Redirect){root, checkout, g_str_has_suffix(*name, "PATH")});
        if (g_str_equal(moved, value))
            continue;
        g_hash_table_insert(saved, g_strdup(*name), g_strdup(value));
        g_setenv(*name, moved, TRUE);
    }
    return saved;
}

void environment_leave(SavedEnvironment *saved)
{
    GHashTableIter changed;
    g_hash_table_iter_init(&changed, saved);
    for (void *name, *value; g_hash_table_iter_next(&changed, &name, &value);)
        g_setenv(name, value, TRUE);
    g_hash_table_unref(saved);
}
