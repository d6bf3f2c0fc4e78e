#include "solvers/outside/identity.h"

#include <errno.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/json.h"
#include "model/placeholders.h"

typedef struct Hasher {
    GChecksum *digest;
    Sources *sources;
    const Outside *outside;
    const char *each; /* its file, which may be missing or unreadable; or NULL */
    Place place;
} Hasher;

static bool digest_file(const Hasher *hasher, const char *path, bool watch, GError **error)
{
    const char *content = sources_digest(hasher->sources, path, watch);
    digest_text(hasher->digest, content);
    return content || hasher->each || refuse_at(error, hasher->place, "cannot read %s: %s", path, g_strerror(errno));
}

/* Links to folders are left out. A solver may write into its folders, so only the code in them is watched. */
static bool digest_tree(const Hasher *hasher, const char *path, bool listed, GError **error)
{
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return digest_file(hasher, path, listed || is_source_file(path), error);
    g_auto(GStrv) names = folder_entries(path);
    if (!names)
        return (hasher->each && strstr(path, hasher->each)) ||
               refuse_at(error, hasher->place, "`depends` names %s, which is no file or folder that can be read", path);
    for (char **name = names; *name; name++) {
        g_autofree char *entry = g_build_filename(path, *name, NULL);
        bool counts = g_file_test(entry, G_FILE_TEST_IS_REGULAR) ||
                      (g_file_test(entry, G_FILE_TEST_IS_DIR) && !g_file_test(entry, G_FILE_TEST_IS_SYMLINK));
        if (!counts || is_beside_sources(entry))
            continue;
        digest_text(hasher->digest, *name);
        if (!digest_tree(hasher, entry, false, error))
            return false;
    }
    return true;
}

static char *find_program(const char *name, const char *folder, Place place, GError **error)
{
    g_autofree char *local = path_from(folder, name);
    g_autofree char *path = strchr(name, '/') ? g_strdup(local) : g_find_program_in_path(name);
    bool is_file = path && g_file_test(path, G_FILE_TEST_IS_REGULAR);
    if (is_file && g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer(&path);
    Error cause;
    if (is_file) {
        fail_as(&cause, ERROR_MACHINE, "%s may not be run; `chmod +x` it, or put its interpreter before it", path);
    } else {
        fail_as(&cause, ERROR_MACHINE, "cannot find the program \"%.200s\"", path ? path : name);
        if (g_file_test(local, G_FILE_TEST_IS_REGULAR))
            error_append(&cause, " on PATH; write ./%s for the file beside the spec", name);
        else if (strchr(name, ' '))
            error_append(&cause, "; there is no shell, so write the command as a list: [program, argument, ...]");
    }
    pass_on(error, place, &cause);
    return NULL;
}

/* An argument may name a file, alone or as in --table=FILE. */
static bool digest_named_file(const Hasher *hasher, const char *word, GError **error)
{
    g_autofree char *path = path_from(hasher->outside->folder, word);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return digest_file(hasher, path, is_source_file(path), error);
    return !strchr(word, '=') || digest_named_file(hasher, strrchr(word, '=') + 1, error);
}

/* A submission may be missing. But "python3 {each}" as one word is the spec's mistake, and must fail nobody. */
static bool digest_program(const Hasher *hasher, char *written, const char *word, GError **error)
{
    if (placeholders_use((char *[]){written, NULL}, "each") && !strchr(written, ' '))
        return digest_named_file(hasher, word, error);
    g_autofree char *program = find_program(word, hasher->outside->folder, hasher->place, error);
    return program && digest_file(hasher, program, true, error);
}

/* `unbuilt`: its program may not exist yet. */
static bool digest_words(const Hasher *hasher, char *const *written, bool unbuilt, GError **error)
{
    g_auto(GStrv) words = placeholders_fill(written, hasher->outside->bindings);
    bool read = !*words || unbuilt || digest_program(hasher, written[0], words[0], error);
    for (int i = 0; read && words[i]; i++) {
        digest_text(hasher->digest, written[i]);
        digest_text(hasher->digest, words[i]);
        read = i == 0 || digest_named_file(hasher, words[i], error);
    }
    return read;
}

static bool digest_command(const Hasher *hasher, GError **error)
{
    const Outside *outside = hasher->outside;
    bool unbuilt = *outside->build && placeholders_use((char *[]){outside->words[0], NULL}, "program");
    bool read =
        digest_words(hasher, outside->build, false, error) && digest_words(hasher, outside->words, unbuilt, error);
    g_autofree char *patterns = outside->patterns ? json_dumps(outside->patterns, JSON_SORT_KEYS) : NULL;
    g_autofree char *input = outside->input ? placeholders_fill_line(outside->input, outside->bindings) : NULL;
    g_autofree char *promise = g_strdup_printf("%.17g", outside->bound);
    const char *texts[] = {outside->input, input, patterns, promise, outside->moves_of_tiles ? "tiles" : NULL};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        digest_text(hasher->digest, texts[i]);
    digest_number(hasher->digest, outside_uses(outside, "seed") ? (uint64_t)outside->seed : 0);
    for (char **name = outside->depends; read && *name; name++) {
        g_autofree char *path = path_from(outside->folder, *name);
        digest_text(hasher->digest, *name);
        read = digest_tree(hasher, path, true, error);
    }
    return read && (!hasher->each || digest_named_file(hasher, hasher->each, error));
}

char *outside_identity(const Outside *outside, Sources *sources, Place place, GError **error)
{
    g_autoptr(Sources) unwatched = sources ? NULL : sources_new();
    Hasher hasher = {digest_start(), sources ? sources : unwatched, outside, json_text_at(outside->bindings, "each"),
                     place};
    bool read = digest_command(&hasher, error);
    uint64_t identity = digest_finish(hasher.digest);
    return read ? g_strdup(format_digest(identity).text) : NULL;
}
