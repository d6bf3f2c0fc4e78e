#include "cli/arguments.h"

/* With the second flag, a command would have no use for the first. */
static const struct {
    const char *command, *flag, *other;
} clashes[] = {{"run", "format", "no-report"}, {"run", "format", "shard"},    {"run", "language", "no-report"},
               {"run", "language", "shard"},   {"solve", "steps", "json"},    {"list", "markdown", "json"},
               {"bench", "repeats", "list"},   {"bench", "min-time", "list"}, {"bench", "label", "list"}};

static bool looks_like_flag(const char *word)
{
    return word[0] == '-' && g_ascii_isalpha(word[word[1] == '-' ? 2 : 1]);
}

/* The flag of a word such as --jobs, --jobs=4, -j or -j4. *value is the value in the word, or NULL. */
static const GOptionEntry *find_flag(const Command *command, const char *word, const char **value, GError **error)
{
    bool is_short = word[1] != '-' && (!word[2] || g_ascii_isdigit(word[2]));
    g_autofree char *typed = g_strndup(word, is_short ? 2 : strcspn(word, "="));
    *value = word[strlen(typed)] ? word + strlen(typed) + !is_short : NULL;
    Names names = {0};
    FOR_FLAGS (entry, command) {
        g_autofree char *spelling = g_strconcat("--", entry->long_name, NULL);
        if (is_short ? word[1] == entry->short_name : g_str_equal(typed, spelling))
            return entry;
        if (!(entry->flags & G_OPTION_FLAG_HIDDEN))
            names_add(&names, g_intern_string(spelling));
    }
    refuse_unknown(error, (Place){0}, "flag", typed, command->name, &names);
    return NULL;
}

static bool set_once(const Command *command, const GOptionEntry *flag, const char *value, GError **error)
{
    char **kept = flag->arg_data;
    *kept = *kept ? *kept : g_strdup(value);
    g_autofree char *letter = flag->short_name ? g_strdup_printf(" (-%c)", flag->short_name) : g_strdup("");
    return g_str_equal(*kept, value) ||
           refuse(error, "--%s%s is given twice, as \"%.80s\" and as \"%.80s\"; `%s` takes only one%s", flag->long_name,
                  letter, *kept, value, command->name,
                  flag->short_name && strchr("aHw", flag->short_name) ? ". To compare several, list them in a spec"
                                                                      : "");
}

/* -o is repeatable, but not for one key. */
static bool add_to_list(const GOptionEntry *flag, const char *value, GError **error)
{
    GStrv *list = flag->arg_data;
    guint count = 0;
    for (; *list && (*list)[count]; count++) {
        g_auto(GStrv) earlier = g_strsplit((*list)[count], "=", 2), later = g_strsplit(value, "=", 2);
        if (flag->short_name == 'o' && *earlier && *later && same_name(*earlier, *later) &&
            g_strcmp0(earlier[1], later[1]) != 0)
            return refuse(error, "-o gives %.40s twice, as \"%.80s\" and as \"%.80s\"; keep one of them", *earlier,
                          (*list)[count], value);
    }
    *list = g_renew(char *, *list, count + 2);
    (*list)[count] = g_strdup(value);
    (*list)[count + 1] = NULL;
    return true;
}

/* *word moves on if the flag's value is the next word. */
static bool take_flag(const Command *command, char ***word, GError **error)
{
    const char *value;
    const GOptionEntry *flag = find_flag(command, **word, &value, error);
    if (!flag)
        return false;
    if (flag->arg == G_OPTION_ARG_NONE) {
        *(gboolean *)flag->arg_data = TRUE;
        return !value || refuse(error, "--%s takes no value", flag->long_name);
    }
    if (!value && !(value = *++*word))
        return refuse(error, "--%s needs a value; see `searchlab %s --help`", flag->long_name, command->name);
    return flag->arg == G_OPTION_ARG_FILENAME_ARRAY ? add_to_list(flag, value, error)
                                                    : set_once(command, flag, value, error);
}

static bool is_given(const Command *command, const char *name)
{
    FOR_FLAGS (entry, command)
        if (g_str_equal(entry->long_name, name))
            return entry->arg == G_OPTION_ARG_NONE ? *(gboolean *)entry->arg_data : *(void **)entry->arg_data != NULL;
    return false;
}

static bool check_usage(const Command *command, int count, GError **error)
{
    if (count < command->least || (command->most >= 0 && count > command->most))
        return refuse(error, "too %s arguments; the usage is `searchlab %s %s`, and --help tells more",
                      count < command->least ? "few" : "many", command->name, command->arguments);
    for (size_t i = 0; i < G_N_ELEMENTS(clashes); i++)
        if (g_str_equal(clashes[i].command, command->name) && is_given(command, clashes[i].flag) &&
            is_given(command, clashes[i].other))
            return refuse(error, "--%s has no effect together with --%s; leave one of them out", clashes[i].flag,
                          clashes[i].other);
    return true;
}

GStrv arguments_parse(const Command *command, char **words, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; *words && !g_str_equal(*words, "--"); words++)
        if (!looks_like_flag(*words))
            g_strv_builder_add(builder, *words);
        else if (!take_flag(command, &words, error))
            return NULL;
    g_strv_builder_addv(builder, (const char **)words + (*words != NULL));
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    return check_usage(command, (int)g_strv_length(arguments), error) ? g_steal_pointer(&arguments) : NULL;
}
