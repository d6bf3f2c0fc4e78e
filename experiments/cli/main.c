/* The program never sets a locale, so numbers are read and written the same way everywhere. */
#include <errno.h>
#include <gsl/gsl_errno.h>
#include <signal.h>

#include "base/origin.h"
#include "cli/arguments.h"
#include "cli/help.h"

static const Command *command_find(const char *name, GError **error)
{
    Names names = {0};
    for (const Command *const *command = all_commands; *command; command++) {
        if (same_name((*command)->name, name))
            return *command;
        names_add(&names, (*command)->name);
    }
    refuse_unknown(error, (Place){0}, "command", name, NULL, &names);
    return NULL;
}

static bool asks_for_help(char **words)
{
    for (; *words && !g_str_equal(*words, "--"); words++)
        if (g_str_equal(*words, "--help") || g_str_equal(*words, "-h"))
            return true;
    return false;
}

static volatile sig_atomic_t reader_left;

/* A handler, since the programs that we start would go on ignoring the signal. */
static void note_reader_left(G_GNUC_UNUSED int signal)
{
    reader_left = true;
}

/* `words` starts with the command's name, or with `help` and then that. */
static void dispatch(char **words, GError **error)
{
    bool after_help = g_str_equal(words[0], "help");
    const Command *command = command_find(words[after_help], error);
    if (command && (after_help || asks_for_help(words))) {
        help_print_command(command);
        return;
    }
    if (command && !command->only_prints)
        signal(SIGPIPE, note_reader_left);
    g_auto(GStrv) arguments = command ? arguments_parse(command, words + 1, error) : NULL;
    if (arguments && language_flag_use(error))
        command->run(arguments, error);
}

int main(int count, char **words)
{
    g_autoptr(GError) error = NULL;
    gsl_set_error_handler_off();
    signal(SIGXFSZ, SIG_IGN); /* a write past the limit on file size then fails with a cause to report */
    if (count < 2) {
        help_print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    if (g_str_equal(words[1], "--version"))
        printf("searchlab %s%s%.12s%s\n", build_facts.version, *build_facts.revision ? " " : "", build_facts.revision,
               build_facts.dirty ? "-dirty" : "");
    else if (g_str_equal(words[1], "--man"))
        help_print_manual();
    else if (g_str_equal(words[1], "--help") || g_str_equal(words[1], "-h") ||
             (g_str_equal(words[1], "help") && count == 2))
        help_print_overview(stdout);
    else
        dispatch(words + 1, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !reader_left && !error)
        machine_fault(&error, "cannot write the output: %s", g_strerror(errno));
    if (error && *error->message)
        failure_print(error);
    return error ? (int)exit_status_of(error) : EXIT_DONE;
}
