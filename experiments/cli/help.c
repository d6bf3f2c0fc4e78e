#include "cli/help.h"

#include "base/origin.h"
#include "base/translate.h"
#include "trace/write.h"

void help_print_overview(FILE *out)
{
    fputs("searchlab runs experiments on state-space search, and writes tables, charts and reports.\n\n"
          "Usage: searchlab COMMAND [OPTION...]\n\n",
          out);
    for (const Command *const *command = all_commands; *command; command++)
        fprintf(out, "  %-10s%s\n", (*command)->name, (*command)->summary);
    fputs("\nTo start:\n"
          "  searchlab solve tiles \"8 6 7 2 5 4 3 0 1\"\n"
          "  searchlab init && searchlab run experiment.yaml\n\n"
          "`searchlab COMMAND --help` tells more. Exit status: 0 done, 1 a finding, 2 bad input, 3 the machine's "
          "fault.\n",
          out);
}

/* In a flag's description, these stand for the names in a table. */
static const struct {
    const char *placeholder;
    GStrv (*names)(void);
} lists[] = {{"{languages}", language_codes}, {"{traces}", trace_extensions}};

/* `print` gets a spelling such as "-j, --jobs N", and a description. */
static void print_flags(const Command *command, void (*print)(const char *spelling, const char *description))
{
    FOR_FLAGS (entry, command) {
        char letter[] = {'-', entry->short_name, ',', ' ', '\0'};
        g_autofree char *spelling = g_strconcat(entry->short_name ? letter : "", "--", entry->long_name,
                                                entry->arg_description ? " " : NULL, entry->arg_description, NULL);
        g_autoptr(GString) description = g_string_new(entry->description);
        for (size_t i = 0; i < COUNT_OF(lists); i++) {
            g_auto(GStrv) names = lists[i].names();
            g_autofree char *list = g_strjoinv(", ", names);
            g_string_replace(description, lists[i].placeholder, list, 0);
        }
        if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
            print(spelling, description->str);
    }
}

static void print_plain_flag(const char *spelling, const char *description)
{
    printf("  %-24s  %s\n", spelling, description);
}

void help_print_command(const Command *command)
{
    printf("Usage: searchlab %s%s%s [OPTION...]\n\n%c%s.\n\n", command->name, *command->arguments ? " " : "",
           command->arguments, g_ascii_toupper(*command->summary), command->summary + 1);
    print_flags(command, print_plain_flag);
    if (command->details)
        printf("\n%s\n", command->details);
}

static void print_roff(const char *before, const char *text)
{
    g_autoptr(GString) safe = g_string_new(text);
    g_string_replace(safe, "\\", "\\e", 0);
    g_string_replace(safe, "-", "\\-", 0);
    g_string_replace(safe, "'", "\\(aq", 0);
    g_string_replace(safe, "`", "\\(ga", 0);
    g_string_replace(safe, "\n", "\n\\&", 0);
    printf("%s\\&%s\n", before, safe->str);
}

static void print_roff_flag(const char *spelling, const char *description)
{
    print_roff(".TP\n.B ", spelling);
    print_roff("", description);
}

void help_print_manual(void)
{
    printf(".TH SEARCHLAB 1 \"\" \"searchlab %s\"\n"
           ".SH NAME\nsearchlab \\- run experiments on state-space search, and write tables, charts and reports\n"
           ".SH SYNOPSIS\n.B searchlab\n.IR COMMAND \" [\" OPTION ...]\n.SH COMMANDS\n",
           build_facts.version);
    for (const Command *const *command = all_commands; *command; command++) {
        g_autofree char *usage = g_strjoin(" ", "searchlab", (*command)->name, (*command)->arguments, NULL);
        print_roff(".SS ", usage);
        print_roff("", (*command)->summary);
        if ((*command)->details) {
            print_roff(".PP\n.nf\n", (*command)->details);
            puts(".fi");
        }
        print_flags(*command, print_roff_flag);
    }
    puts(".SH EXIT STATUS\n0 done; 1 a finding; 2 bad input; 3 the machine's fault.\n"
         ".SH FILES\n.TP\n.I results/searchlab.db\nthe results, in the SQLite view of that name\n"
         ".TP\n.I $XDG_CACHE_HOME/searchlab\ntables, compiled heuristics and built commits\n"
         ".SH SEE ALSO\nThe manual in\n.IR share/doc/searchlab .");
}
