#include "solvers/c_file/compile.h"

#include <dlfcn.h>
#include <errno.h>
#include <glib/gstdio.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/pattern.h"
#include "base/process.h"
#include "solvers/c_file/headers.h"

enum { SOURCE_BYTES_MAX = 64 << 20, MESSAGES_SHOWN = 6000 };

#define FLAGS                                                                                                          \
    "-DSL_USER_FILE -O2 -fPIC -fno-semantic-interposition -ffp-contract=off -Wall "                                    \
    "-Werror=implicit-function-declaration -Werror=return-type"

static const char *compiler_command(void)
{
    const char *command = g_getenv("CC");
    return command && *command ? command : "cc";
}

/* Runs the compiler on the unit, which it reads from its standard input. `output` is the file to write, or NULL to
 * get the preprocessed text. */
static char *run_compiler(const CUnit *unit, const char *output, GError **error)
{
    const char *folder = headers_folder(error);
    if (!folder)
        return NULL;
    g_autofree char *line = g_strjoin(" ", compiler_command(), FLAGS, unit->flags, NULL),
                    *public = g_build_filename(folder, "include", NULL);
    g_auto(GStrv) first = NULL;
    if (!g_shell_parse_argv(line, NULL, &first, NULL))
        return refuse(error, "cannot read the variable CC as a command"), NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    const int last = unit->files[1] != NULL;
    g_strv_builder_addv(builder, (const char **)first);
    g_strv_builder_add_many(builder, "-isystem", public, "-isystem", folder, "-include", "searchlab/heuristic.h", NULL);
    for (int i = 0; i <= last; i++) {
        g_autofree char *path =
            g_strconcat(strchr("-@", *unit->files[i]->path) ? "./" : "", unit->files[i]->path, NULL);
        g_strv_builder_add_many(builder, "-include", path, NULL);
    }
    g_strv_builder_add_many(builder, "-x", "c", "-", output ? "-o" : "-E", output, "-shared", "-Wl,-Bsymbolic", "-lm",
                            NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_auto(Process) compiler = program_run(&(Program){.words = (const char *const *)words, .input = unit->ending});

    const UserFile *blamed = unit->files[last];
    g_autofree char *messages = g_strchomp(printable(compiler.errors->str));
    g_autofree char *undefined = unit->needed ? g_strconcat("undefined .*", unit->needed, NULL) : NULL;
    if (compiler.end == PROCESS_FAILED)
        machine_fault(error, "%s needs a C compiler; install one, or name it in the variable CC. %s", blamed->name,
                      messages);
    else if (!process_succeeded(&compiler) && undefined && pattern_matches(undefined, messages))
        refuse_at(error, blamed->named_at, "%s must define `%s`", blamed->name, unit->signature);
    else if (!process_succeeded(&compiler))
        refuse_at(error, blamed->named_at, "%s does not compile%s%s:\n%.*s", blamed->name,
                  last ? " together with " : "", last ? unit->files[0]->name : "", MESSAGES_SHOWN, messages);
    else if (output && *messages)
        fprintf(stderr, "%.*s\n", MESSAGES_SHOWN, messages);
    return process_succeeded(&compiler) ? g_strdup(compiler.output->str) : NULL;
}

static bool digest_file(GChecksum *digest, const char *path, Place named_at, GError **error)
{
    g_autofree char *bytes = file_read_bytes(path, SOURCE_BYTES_MAX, named_at, &(size_t){0}, error);
    digest_text(digest, bytes);
    return bytes != NULL;
}

/* The system's headers and ours differ from machine to machine, and must not keep shards from being merged. */
static bool is_users(const char *path)
{
    return *path != '<' && !g_str_has_prefix(path, "/usr/include/") && !g_str_has_prefix(path, "/usr/lib") &&
           !g_str_has_prefix(path, headers_folder(NULL));
}

/* Takes in the user's files, and what the preprocessor made of them. It marks each change of file with a line such as
 * `# 1 "mine.h" 1`, where the last 1 means that the file is entered. */
static bool digest_preprocessed(GChecksum *digest, const char *text, Place named_at, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    bool counts = false;
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) marker =
            **line == '#' ? pattern_groups(BYTEWISE "^# \\d+ \"([^\\n]*)\"( 1)?[ \\d]*\\z", *line) : NULL;
        if (!marker) {
            if (counts && **line)
                digest_text(digest, *line);
            continue;
        }
        g_autofree char *path = g_strcompress(marker[1]);
        counts = is_users(path);
        if (counts && *marker[2] && !digest_file(digest, path, named_at, error))
            return false;
    }
    return true;
}

static char *identity_of(const UserFile *file, GError **error)
{
    GChecksum *digest = digest_start();
    digest_text(digest, compiler_command());
    g_autofree char *text = digest_file(digest, file->path, file->named_at, error)
                                ? run_compiler(&(CUnit){.files = {file}}, NULL, error)
                                : NULL;
    bool read = text && digest_preprocessed(digest, text, file->named_at, error);
    NumberText identity = format_digest(digest_finish(digest));
    return read ? g_strdup(identity.text) : NULL;
}

bool c_identify(UserFile *file, GError **error)
{
    return (file->identity = identity_of(file, error)) != NULL;
}

static bool is_unchanged(const UserFile *file, GError **error)
{
    g_autofree char *identity = file ? identity_of(file, error) : NULL;
    return !file || (identity && (g_str_equal(identity, file->identity) ||
                                  refuse(error, "%s changed while it was in use; run the command again", file->name)));
}

static bool make_library(const CUnit *unit, const char *library, GError **error)
{
    g_autofree char *draft = g_strconcat(library, ".XXXXXX", NULL), *printed = NULL;
    int file = g_mkstemp(draft);
    if (file < 0)
        return machine_fault(error, "cannot write %s: %s", library, g_strerror(errno));
    close(file);
    bool made =
        (printed = run_compiler(unit, draft, error)) != NULL && is_unchanged(unit->files[0], error) &&
        is_unchanged(unit->files[1], error) &&
        (g_rename(draft, library) == 0 || machine_fault(error, "cannot write %s: %s", library, g_strerror(errno)));
    if (!made)
        g_unlink(draft);
    return made;
}

const char *c_compile(const CUnit *unit, GError **error)
{
    struct utsname system = {0};
    uname(&system);
    GChecksum *digest = digest_start();
    const char *parts[] = {unit->files[0]->identity,
                           unit->files[1] ? unit->files[1]->identity : NULL,
                           (FLAGS),
                           unit->flags,
                           unit->ending,
                           system.machine};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        digest_text(digest, parts[i]);
    g_autofree char *library =
        g_strdup_printf("%s/%s.so", headers_folder(NULL), format_digest(digest_finish(digest)).text);
    return g_file_test(library, G_FILE_TEST_EXISTS) || make_library(unit, library, error) ? g_intern_string(library)
                                                                                          : NULL;
}

const char *c_compile_for_search(const CUnit *unit, Error *error)
{
    g_autoptr(GError) cause = NULL;
    const char *library = c_compile(unit, &cause);
    if (library)
        return library;
    /* The compiler's messages are longer than an Error holds. */
    const char *messages = strchr(cause->message, '\n');
    if (messages)
        fprintf(stderr, "%s\n", messages + 1);
    fail_as(error, exit_status_of(cause) == EXIT_BAD_INPUT ? ERROR_INPUT : ERROR_MACHINE, "%.*s",
            messages ? (int)(messages - cause->message) - 1 : INT_MAX, cause->message);
    return NULL;
}

void *c_open(const char *library, const char *name, Error *error)
{
    void *opened = dlopen(library, RTLD_NOW | RTLD_LOCAL);
    if (!opened) {
        const char *cause = dlerror(), *missing = strstr(cause, "undefined symbol: ");
        fail_as(error, missing ? ERROR_INPUT : ERROR_MACHINE, "cannot load %s: %s", name, missing ? missing : cause);
    }
    return opened;
}
