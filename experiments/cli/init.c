#include <stdio.h>

#include "base/each.h"
#include "base/embedded.h"
#include "base/files.h"
#include "base/output_files.h"
#include "base/shell.h"
#include "base/translate.h"
#include "cli/command.h"
#include "core/registry.h"
#include "domains/parts.h"
#include "report/lab.h"
#include "solvers/user_code.h"

/* A starter is a folder under starters/ with a spec of this name, and the files that it needs. */
#define SPEC_NAME "experiment.yaml"

static char *report_shape;

static const GOptionEntry options[] = {{"report", 0, 0, G_OPTION_ARG_FILENAME, &report_shape,
                                        "lab: with a cover, the usual sections, the search tree and its lists",
                                        "SHAPE"},
                                       {0}};

/* Adds the files of the starter, if there is one of that name. */
static void add_starter(GPtrArray *paths, GPtrArray *texts, const char *name, const char *spec_path,
                        const char *heading)
{
    g_autofree char *prefix = g_strdup_printf("starters/%s/", name), *folder = g_path_get_dirname(spec_path);
    for (const Embedded *file = embedded_files; file->path; file++) {
        if (!g_str_has_prefix(file->path, prefix))
            continue;
        const char *inner = file->path + strlen(prefix);
        bool is_spec = g_str_equal(inner, SPEC_NAME);
        g_ptr_array_add(paths, is_spec ? g_strdup(spec_path) : path_from(folder, inner));
        g_ptr_array_add(texts, g_strconcat(is_spec ? heading : "", file->text, NULL));
    }
}

static bool refuse_name(const char *name, GError **error)
{
    Names names = {0};
    for (const Domain *const *domain = all_domains; *domain; domain++)
        names_add(&names, (*domain)->name);
    for (const Embedded *file = embedded_files; file->path; file++) {
        g_auto(GStrv) parts = g_strsplit(file->path, "/", 3);
        if (g_str_equal(parts[0], "starters") && g_str_equal(parts[2], SPEC_NAME))
            names_add(&names, g_intern_string(parts[1]));
    }
    Error cause;
    fail_unknown(&cause, "domain or starter", name, NULL, &names);
    error_append(&cause, " (a file's name ends in .yaml)");
    return pass_on(error, (Place){0}, &cause);
}

/* All of them, or none. */
static bool write_files(const GPtrArray *paths, const GPtrArray *texts, const char *name, const char *spec_path,
                        GError **error)
{
    const bool several = paths->len > 1;
    FOR_POINTERS (const char, path, paths)
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return refuse(error, "%s exists already; name another %s: searchlab init %s %s", path,
                          several ? "folder" : "file", name, several ? "FOLDER/" : "NAME.yaml");
    g_autoptr(GString) written = g_string_new(NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (!file_write(paths->pdata[i], texts->pdata[i], -1, error))
            return false;
        g_autofree char *word = shell_word(paths->pdata[i]);
        g_string_append_printf(written, "%s%s", i == 0 ? "" : i + 1 == paths->len ? " and " : ", ", word);
    }
    g_autofree char *word = shell_word(spec_path);
    printf("Wrote %s. Edit %s if you like, then: searchlab run %s%s\n", written->str, several ? "them" : "it", word,
           report_shape ? " --format docx" : "");
    return true;
}

static bool run(char **arguments, GError **error)
{
    const char *name = "tiles", *path = SPEC_NAME;
    if (arguments[0] && arguments[1] && !strpbrk(arguments[0], "./") == !strpbrk(arguments[1], "./"))
        return refuse(error, "init takes one NAME and one FILE, which ends in .yaml, or in / for a folder");
    for (; *arguments; arguments++)
        *(strpbrk(*arguments, "./") ? &path : &name) = *arguments;
    if (names_user_file(path))
        return refuse(error, "init writes a spec, and %s is code; name it in the spec afterwards", path);
    bool is_folder = g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autofree char *spec_path = is_folder ? path_from(path, SPEC_NAME) : g_strdup(path);
    if (!flag_choice("--report", report_shape, (const char *const[]){"lab", NULL}, &(int){0}, error))
        return false;
    const bool names_language = !report_shape && !g_str_equal(language_in_use(), "en");
    g_autofree char *heading = names_language ? g_strdup_printf("language: %s\n", language_in_use()) : g_strdup("");
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free), texts = g_ptr_array_new_with_free_func(g_free);
    add_starter(paths, texts, name, spec_path, heading);
    if (paths->len > 0 && report_shape)
        return refuse(error, "--report goes with a domain, and %s is a starter", name);
    if (paths->len == 0) {
        const Domain *domain = domain_find(name, &(Error){0});
        if (!domain)
            return refuse_name(name, error);
        g_autofree char *spec = report_shape ? lab_spec(domain) : starter_spec(domain);
        g_ptr_array_add(paths, g_strdup(spec_path));
        g_ptr_array_add(texts, g_strconcat(heading, spec, NULL));
    }
    return write_files(paths, texts, name, spec_path, error);
}

const Command init_command = {
    .name = "init",
    .arguments = "[NAME] [FILE]",
    .summary = "write a working spec to start from, and the files that it needs",
    .details = "NAME is a domain (by default tiles), or one of these starters:\n"
               "  python-heuristic  a heuristic of yours for sliding tiles, in Python\n"
               "  python-domain     a puzzle of yours, in Python: the water jugs\n"
               "  c-heuristic       a heuristic of yours for sliding tiles, in C\n"
               "  c-domain          a puzzle of yours, in C: a knight on a chessboard\n"
               "  c-algorithm       a search algorithm of yours, in C\n"
               "  solver            a program of yours, in any language, against a built-in search\n"
               "  any               programs of yours on a problem that searchlab does not know\n"
               "  marks             a mark sheet for a folder of students' programs\n"
               "FILE is " SPEC_NAME " by default, and may be a folder that ends in /. No file is overwritten.",
    .most = 2,
    .options = (const GOptionEntry *const[]){options, language_options, NULL},
    .run = run,
};
