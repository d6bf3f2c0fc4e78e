#include "cli/help.h"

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

char *help_flag_spelling(const GOptionEntry *entry)
{
    char letter[] = {'-', entry->short_name, ',', ' ', '\0'};
    return g_strconcat(entry->short_name ? letter : "", "--", entry->long_name, entry->arg_description ? " " : NULL,
                       entry->arg_description, NULL);
}

void help_print_command(const Command *command)
{
    printf("Usage: searchlab %s%s%s [OPTION...]\n\n%c%s.\n\n", command->name, *command->arguments ? " " : "",
           command->arguments, g_ascii_toupper(*command->summary), command->summary + 1);
    for (const GOptionEntry *const *table = command->options; table && *table; table++)
        for (const GOptionEntry *entry = *table; entry->long_name; entry++) {
            g_autofree char *spelling = help_flag_spelling(entry);
            if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
                printf("  %-24s  %s\n", spelling, entry->description);
        }
    if (command->details)
        printf("\n%s\n", command->details);
}
