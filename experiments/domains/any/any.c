#include "domains/any/any.h"

#include "base/files.h"
#include "base/folders.h"

static const Option path_option = {
    .name = "path", .type = OPTION_TEXT, .role = ROLE_SOURCE, .help = "the instance's file, relative to the spec"};
static const Option binary_option = {
    .name = "binary", .type = OPTION_FLAG, .role = ROLE_SOURCE, .help = "that file is not UTF-8 text"};

typedef struct Unread {
    Model model;
    char text[];
} Unread;

static Model *keep_text(Pool *pool, const char *text, Error *error)
{
    size_t size = strlen(text) + 1;
    Unread *unread = pool_take(pool, 1, sizeof *unread + size);
    if (!unread) {
        fail_memory(error);
        return NULL;
    }
    memcpy(unread->text, text, size);
    return &unread->model;
}

static void write_text(const Model *model, Text *text)
{
    text_printf(text, "%s", ((const Unread *)model)->text);
}

static Problem *make_problem(Pool *pool, const Model *model G_GNUC_UNUSED, const Settings *options G_GNUC_UNUSED,
                             Error *error)
{
    Problem *problem = pool_take(pool, 1, sizeof *problem);
    if (!problem)
        fail_memory(error);
    return problem;
}

const Domain any_domain = {
    .name = "any",
    .help = "texts or files that are passed on to outside solvers unread",
    .example = "3 1 2",
    .options = (const Option *const[]){&path_option, &binary_option, NULL},
    .read = keep_text,
    .write = write_text,
    .make_problem = make_problem,
};

static bool add_file(Listing *listing, const char *file, const char *optimal, Place place, GError **error)
{
    if (!g_utf8_validate(file, -1, NULL) || strchr(file, '\n'))
        return refuse_at(error, place, "the name of %s is not one line of UTF-8; rename the file", file);
    size_t size;
    g_autofree char *path = path_from(listing->choice->folder, file);
    g_autofree char *text = file_read_bytes(path, DATA_FILE_BYTES_MAX, place, &size, error);
    if (!text)
        return false;
    bool binary = !g_utf8_validate_len(text, size, NULL);
    g_autofree char *hash = binary ? g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)text, size) : NULL;
    g_autofree char *description = g_strconcat("a binary file with the SHA-256 ", hash, NULL);
    g_autofree char *options = g_strconcat("path=", file, binary ? "\nbinary=true" : "", NULL);
    g_autofree char *name = g_path_get_basename(file);
    Entry entry = {
        .problem = binary ? description : text, .name = name, .options = options, .optimal = optimal, .place = place};
    return listing_add(listing, &entry, error);
}

bool any_add_files(Listing *listing, const char *pattern, const char *optimal, Place place, GError **error)
{
    const char *folder = listing->choice->folder;
    g_autofree char *path = path_from(folder, pattern), *all = g_build_filename(pattern, "*", NULL);
    g_auto(GStrv) files = files_matching(folder, g_file_test(path, G_FILE_TEST_IS_DIR) ? all : pattern);
    guint before = listing->instances->items->len;
    for (char **file = files; *file; file++) {
        g_autofree char *match = path_from(folder, *file);
        if (!g_file_test(match, G_FILE_TEST_IS_DIR) && !add_file(listing, *file, optimal, place, error))
            return false;
    }
    return listing->instances->items->len > before || refuse_at(error, place, "there is no file that matches %s", path);
}

const char *any_file_of(const Domain *domain, const Settings *options)
{
    return domain == &any_domain ? setting_text(options, &path_option) : NULL;
}

bool any_is_binary(const Domain *domain, const Settings *options)
{
    return domain == &any_domain && setting_number(options, &binary_option) > 0;
}
