/* The flags that several commands share. */
#include <stdio.h>

#include "base/files.h"
#include "base/node.h"
#include "base/translate.h"
#include "base/units.h"
#include "cli/command.h"

static char *root, *database, *language;
gboolean json_wanted;

const GOptionEntry output_options[] = {
    {"out", 0, 0, G_OPTION_ARG_FILENAME, &root, "the folder that holds results/ and plots/ (default: .)", "DIR"},
    {"db", 0, 0, G_OPTION_ARG_FILENAME, &database, "the database (default: DIR/results/searchlab.db)", "FILE"},
    {0}};

const GOptionEntry json_options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json_wanted, "print one JSON value", NULL},
                                     {0}};

const GOptionEntry language_options[] = {
    {"language", 0, 0, G_OPTION_ARG_FILENAME, &language, "the language of what is written: {languages}", "CODE"}, {0}};

bool language_flag_use(GError **error)
{
    const char *code = language ? language_find(language, (Place){0}, error) : NULL;
    if (code)
        language_insist(code);
    return code || !language;
}

void print_json(json_t *value)
{
    g_autofree char *text = json_text(value);
    puts(text);
}

const char *output_root(void)
{
    return root && *root ? root : ".";
}

const char *database_path(void)
{
    if (!database)
        database = path_from(output_root(), "results/searchlab.db");
    return database;
}

bool flag_choice(const char *flag, const char *value, const char *const *choices, int *index, GError **error)
{
    return !value || node_choice(&(Node){.text = value}, flag, choices, index, error);
}

bool flag_whole(const char *flag, const char *value, int64_t least, int64_t most, int64_t *number, GError **error)
{
    return !value || node_whole(&(Node){.text = value}, flag, least, most, number, error);
}

bool flag_seconds(const char *flag, const char *value, double *seconds, GError **error)
{
    Error cause;
    return !value || parse_time_limit(flag, value, seconds, &cause) || pass_on(error, (Place){0}, &cause);
}

bool flag_bytes(const char *flag, const char *value, uint64_t *bytes, GError **error)
{
    Error cause;
    return !value || parse_memory_limit(flag, value, bytes, &cause) || pass_on(error, (Place){0}, &cause);
}
