#include "cli/setup_flags.h"

#include "store/recall.h"

static char *algorithm, *heuristic, *weight, *instance, **options;

const GOptionEntry setup_options[] = {
    {"algorithm", 'a', 0, G_OPTION_ARG_FILENAME, &algorithm, "see `searchlab list DOMAIN`", "NAME"},
    {"heuristic", 'H', 0, G_OPTION_ARG_FILENAME, &heuristic, "likewise, or a C or Python file of your own", "NAME"},
    {"weight", 'w', 0, G_OPTION_ARG_FILENAME, &weight, "w in f = g + w*h (default: 1)", "W"},
    {"option", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &options,
     "an option of the domain, algorithm or heuristic; repeatable", "KEY=VALUE"},
    {"instance", 0, 0, G_OPTION_ARG_FILENAME, &instance,
     "which problem of a file that holds several: its name or number", "NAME"},
    {0}};

SetupArguments arguments_from_flags(const char *domain)
{
    return (SetupArguments){.domain = domain,
                            .algorithm = algorithm,
                            .heuristic = heuristic,
                            .weight = weight,
                            .options = (const char *const *)options,
                            .may_use_files = true,
                            .instance = instance};
}

static char *problem_from_words(char **words, GError **error)
{
    g_autofree char *problem = g_strjoinv(" ", words);
    int64_t id;
    bool is_run = g_str_has_prefix(problem, RUN_PREFIX) && parse_decimal(problem + strlen(RUN_PREFIX), 0, &id);
    if (!is_run && !g_str_has_prefix(problem, STORED_PREFIX))
        return g_steal_pointer(&problem);
    g_autoptr(Store) store = store_open(database_path(), STORE_READ, error);
    if (!store || !is_run)
        return store ? store_problem_text(store, problem, error) : NULL;
    g_autoptr(json_t) run = store_recall(store, id, error);
    return run ? recalled_problem(store, run, error) : NULL;
}

SearchSetup *setup_from_words(SetupArguments *arguments, char **words, Engine *engine, GError **error)
{
    g_autofree char *problem = *words ? problem_from_words(words, error) : NULL;
    if (*words && !(arguments->problem = g_intern_string(problem)))
        return NULL;
    return setup_new(arguments, engine, error);
}
