/* The shell line that repeats a stored run. */
#include <math.h>

#include "base/files.h"
#include "base/shell.h"
#include "core/random.h"
#include "core/registry.h"
#include "model/placeholders.h"
#include "solvers/user_code.h"
#include "spec/spec.h"
#include "store/recall.h"

enum { INLINE_BYTES_MAX = 2000 };

/* As `run` found it, seen from the folder that `run` was started in. */
static char *spec_folder(const json_t *run)
{
    const char *spec = json_text_at(run, "spec");
    g_autofree char *bundled = bundled_spec_path(spec);
    bool is_bundled =
        !strpbrk(spec, "/.") && !g_file_test(spec, G_FILE_TEST_IS_REGULAR) && g_file_test(bundled, G_FILE_TEST_EXISTS);
    return g_path_get_dirname(is_bundled ? bundled : spec);
}

/* The domain, algorithm or heuristic in that column; a file is named from the same folder. */
static char *part_name(const json_t *run, const char *column)
{
    g_autofree char *folder = names_user_file(json_text_at(run, column)) ? spec_folder(run) : NULL;
    return path_from(folder, json_text_at(run, column));
}

/* Options that steer the search are left out at their defaults, and those that only made the problem always. */
static void add_options(GString *line, const json_t *run, const Config *config)
{
    g_autoptr(json_t) options = json_deep_copy(json_object_get(run, "domain_options"));
    json_object_update(options, json_object_get(run, "options"));
    const char *key;
    const json_t *value;
    json_object_foreach(options, key, value)
    {
        g_autofree char *text = json_plain(value), *pair = g_strconcat(key, "=", text, NULL);
        Error unknown;
        Settings alone = {0};
        const Option *option = config->domain ? config_option(config, key, &unknown) : NULL;
        bool is_default = text && option && option->role == ROLE_SEARCH && !option->default_for &&
                          settings_set(&alone, option, text, &unknown) && setting_is_default(&alone, option);
        /* Rows of format 1 hold defaults of options that their domain never used. */
        if (text && !is_default && (option ? option->role != ROLE_SOURCE : !config->algorithm))
            shell_append(line, "-o", pair, NULL);
    }
}

static void add_limits(GString *line, const json_t *run)
{
    double seconds = json_number_value(json_object_get(run, "time_limit"));
    json_int_t bytes = json_integer_value(json_object_get(run, "memory_limit"));
    json_int_t nodes = json_integer_value(json_object_get(run, "node_limit"));
    if (seconds > 0)
        g_string_append_printf(line, " --time-limit %ss", format_decimal(llround(seconds * 1e9), 9).text);
    bool matters = !json_integer_value(json_object_get(run, "default_memory")) ||
                   g_str_equal(json_text_at(run, "status"), sl_status_name(SL_OUT_OF_MEMORY));
    if (bytes > 0 && matters)
        g_string_append_printf(line, " --memory-limit %lld%s", bytes % (1 << 20) ? bytes : bytes >> 20,
                               bytes % (1 << 20) ? "B" : "MiB");
    if (nodes > 0)
        g_string_append_printf(line, " --node-limit %lld", nodes);
}

static char *solve_line(const json_t *run, const char *database)
{
    int64_t id = json_integer_value(json_object_get(run, "run_id"));
    const char *problem = json_text_at(run, "problem"), *heuristic = json_text_at(run, "heuristic");
    Error unknown; /* names that this release lacks are passed on, for `solve` to refuse */
    Config config = {.domain = domain_find(json_text_at(run, "domain"), &unknown)};
    if (config.domain) {
        config.algorithm = algorithm_find(config.domain, json_text_at(run, "algorithm"), &unknown);
        config.heuristic = heuristic ? heuristic_find(config.domain, heuristic, &unknown) : NULL;
    }
    GString *line = g_string_new("searchlab solve");
    g_autofree char *reference = g_strdup_printf(RUN_PREFIX "%" G_GINT64_FORMAT, id);
    bool refers = g_str_has_prefix(problem, STORED_PREFIX) || strlen(problem) > INLINE_BYTES_MAX ||
                  strchr(problem, '\n') || *problem == '-' || g_file_test(problem, G_FILE_TEST_EXISTS);
    g_autofree char *domain = part_name(run, "domain"), *algorithm = part_name(run, "algorithm"),
                    *estimate = heuristic ? part_name(run, "heuristic") : NULL;
    shell_append(line, domain, refers ? reference : problem, "-a", algorithm, NULL);
    if (heuristic)
        shell_append(line, "-H", estimate, NULL);
    double weight = json_number_at(run, "weight");
    if (!isnan(weight) && weight != 1)
        g_string_append_printf(line, " -w %.10g", weight);
    add_options(line, run, &config);
    const json_int_t repeat = json_integer_value(json_object_get(run, "repeat"));
    g_autofree char *first = json_plain(json_object_get(json_object_get(run, "options"), repeat_option.name));
    if (first && repeat > 1)
        g_string_append_printf(line, " -o repeat=%lld", (json_int_t)g_ascii_strtoll(first, NULL, 10) + repeat - 1);
    add_limits(line, run);
    if (refers)
        shell_append(line, "--db", database, NULL);
    return g_string_free(line, FALSE);
}

static void add_values(json_t *values, json_t *object)
{
    const char *key;
    const json_t *value;
    json_object_foreach(object, key, value)
    {
        g_autofree char *text = json_plain(value);
        if (text)
            json_object_set_new(values, key, json_string(text));
    }
}

/* Gives the text to the command line, which it takes over, as its standard input or else as descriptor 3. */
static char *with_input(const char *text, char *line, bool as_third)
{
    g_autofree char *word = shell_word(text), *command = line;
    return g_strdup_printf("printf '%%s\\n' %s | %s%s%s", word, as_third ? "{ " : "", command,
                           as_third ? "; } 3<&0" : "");
}

static GStrv words_of(const json_t *array)
{
    GStrv words = g_new0(char *, json_array_size(array) + 1);
    for (size_t i = 0; i < json_array_size(array); i++)
        words[i] = json_plain(json_array_get(array, i));
    return words;
}

static char *filled_line(char *const *templates, const json_t *values)
{
    g_auto(GStrv) words = placeholders_fill(templates, values);
    return shell_line((const char *const *)words);
}

/* An outside solver is run again by its own command. */
static char *outside_line(json_t *run, const json_t *command, const char *problem)
{
    g_autoptr(json_t) values = json_object();
    add_values(values, run);
    add_values(values, json_object_get(run, "domain_options"));
    const json_t *options = json_object_get(run, "options"), *seed = json_object_get(options, "first_seed");
    const char *input = json_text_at(options, "stdin"),
               *file = json_text_at(json_object_get(run, "domain_options"), "path");
    placeholders_of_run(values, json_integer_value(seed),
                        (uint32_t)json_integer_value(json_object_get(run, "repeat")) - 1,
                        json_number_value(json_object_get(run, "time_limit")));
    add_values(values, json_object_get(run, "options"));
    json_object_update_new(values, json_pack("{ss ss}", "problem", problem, "problem_file",
                                             file    ? file
                                             : input ? "/dev/fd/3"
                                                     : "/dev/stdin"));
    g_auto(GStrv) templates = words_of(command), build = words_of(json_object_get(options, "build"));
    if (*build)
        json_object_set_new(values, "program", json_string("./a.out"));
    g_autofree char *folder = spec_folder(run), *place = shell_word(folder), *solving = filled_line(templates, values);
    if (input) {
        g_autofree char *text = placeholders_fill_line(input, values);
        text[strlen(text) - 1] = '\0';
        solving = with_input(text, solving, false);
    }
    if (!file && (placeholders_use(templates, "problem_file") ||
                  placeholders_use((char *[]){(char *)input, NULL}, "problem_file")))
        solving = with_input(problem, solving, input);
    g_autofree char *building = *build ? filled_line(build, values) : NULL;
    g_autofree char *line = building ? g_strconcat(building, " && ", solving, NULL) : g_strdup(solving);
    return g_str_equal(folder, ".") ? g_strdup(line) : g_strdup_printf("(cd -- %s && %s)", place, line);
}

char *recalled_command(Store *store, json_t *run, GError **error)
{
    const json_t *command = json_object_get(json_object_get(run, "options"), "command");
    g_autofree char *problem = recalled_problem(store, run, error);
    if (!problem)
        return NULL;
    return json_array_size(command) ? outside_line(run, command, problem) : solve_line(run, store_path(store));
}
