/* POST /solve and POST /problem, on the code behind `searchlab solve`. */
#include "base/text_file.h"
#include "base/translate.h"
#include "serve/routes.h"
#include "solvers/table_cache.h"
#include "store/answer.h"
#include "trace/write.h"

enum { TABLE_BYTES_MAX = 64 << 20, OPTIONS_MAX = 24, SERVED_STEPS_MAX = 2000 };

/* As a user would type it, so a board may be an array too; NULL for a missing value and for null. The text takes the
 * value's place in the object. */
static const char *member_text(json_t *object, const char *key)
{
    g_autofree char *text = json_plain(json_object_get(object, key));
    if (text)
        json_object_set_new(object, key, json_string(text));
    return json_text_at(object, key);
}

static json_t *read_object(const char *body, const char *const *keys, GError **error)
{
    json_error_t fault;
    g_autoptr(json_t) posted = json_loads(text_start(body), JSON_REJECT_DUPLICATES, &fault);
    if (!posted)
        return refuse_at(error, (Place){"body", fault.line, fault.column}, "this is not JSON: %s", fault.text), NULL;
    if (!member_text(posted, "domain"))
        return refuse(error,
                      "the body must be a JSON object such as {\"domain\": \"tiles\", \"problem\": \"123456708\"}"),
               NULL;
    const char *key;
    json_t *value;
    json_object_foreach(posted, key, value)
    {
        if (!g_strv_contains(keys, key))
            return refuse_unlisted(error, (Place){0}, "key", key, NULL, keys), NULL;
    }
    return g_steal_pointer(&posted);
}

static GStrv read_options(json_t *options, GError **error)
{
    if ((options && !json_is_null(options) && !json_is_object(options)) || json_object_size(options) > OPTIONS_MAX)
        return refuse(error, "\"options\" must be an object of up to %d, such as {\"tie_break\": \"fifo\"}",
                      OPTIONS_MAX),
               NULL;
    GStrv pairs = g_new0(char *, OPTIONS_MAX + 1), next = pairs;
    const char *key;
    json_t *value;
    json_object_foreach(options, key, value)
    {
        if (!json_is_null(value))
            *next++ = g_strconcat(key, "=", member_text(options, key), NULL);
    }
    return pairs;
}

static bool read_whole(json_t *posted, const char *key, int64_t most, int64_t *number, GError **error)
{
    const Node value = {.text = member_text(posted, key)};
    return !value.text || node_whole(&value, key, 0, most, number, error);
}

static SearchSetup *read_setup(json_t *posted, const char *if_no_problem, Engine *engine, GError **error)
{
    engine->threads = 1;
    engine->progress = NULL;
    engine->most_table_bytes = TABLE_BYTES_MAX;
    g_auto(GStrv) pairs = read_options(json_object_get(posted, "options"), error);
    SetupArguments arguments = {.domain = member_text(posted, "domain"),
                                .problem = member_text(posted, "problem"),
                                .algorithm = member_text(posted, "algorithm"),
                                .heuristic = member_text(posted, "heuristic"),
                                .weight = member_text(posted, "weight"),
                                .options = (const char *const *)pairs,
                                .pasted = json_is_true(json_object_get(posted, "pasted"))};
    if (!pairs || !read_whole(posted, "seed", G_MAXINT64, &arguments.seed, error))
        return NULL;
    arguments.draws = member_text(posted, "seed");
    if (arguments.draws == (arguments.problem != NULL))
        return refuse(error, "%s", if_no_problem), NULL;
    g_autoptr(SearchSetup) setup = setup_new(&arguments, engine, error);
    if (setup && arguments.draws && !setup->config.domain->generator.draw)
        return refuse(error, "%s has no random problems, so give a \"problem\"", setup->config.domain->name), NULL;
    const Setting *threads = setup ? setting_given(&setup->config.options, "threads") : NULL;
    if (threads && threads->number != 1)
        return refuse(error, "a request gets one thread"), NULL;
    return g_steal_pointer(&setup);
}

/* JSON can carry only text. */
static const TraceFormat *served_format(const char *name, GError **error)
{
    const TraceFormat *format = trace_format(name, error);
    if (format && format->drawn && !g_str_equal(format->extension, "svg"))
        return refuse(error, "a picture of a trace is served only as .svg"), NULL;
    return format;
}

Reply answer_solve(const ServerOptions *options, const char *body)
{
    static const char *const keys[] = {"domain",  "problem", "algorithm",  "heuristic", "weight",
                                       "options", "trace",   "trace_file", "language",  NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(json_t) posted = read_object(body, keys, &error);
    g_autoptr(SearchSetup) setup = posted ? read_setup(posted, "the \"problem\" is missing", engine, &error) : NULL;
    int64_t steps = 0;
    if (!setup || !read_whole(posted, "trace", SERVED_STEPS_MAX, &steps, &error))
        return reply_failure(error);
    const char *file = member_text(posted, "trace_file"), *language = member_text(posted, "language");
    const TraceFormat *format = NULL;
    if ((file && !(format = served_format(file, &error))) || (language && !language_find(language, (Place){0}, &error)))
        return reply_failure(error);
    language_use(language);
    steps = format && !steps ? format->steps : steps;
    g_autoptr(Trace) trace = NULL;
    g_auto(Run) run;
    bool solved = setup_solve(setup, options->limits, (int)steps, &run, &trace, &error);
    g_autoptr(GString) text = solved && format ? trace_render(trace, format, &error) : NULL;
    if (error)
        return reply_failure(error);
    json_t *answer = answer_json(setup, &options->limits, &run);
    if (trace)
        json_object_set_new(answer, text ? "trace_file" : "trace", text ? json_string(text->str) : trace_json(trace));
    return reply_json(answer);
}

Reply answer_problem(G_GNUC_UNUSED const ServerOptions *options, const char *body)
{
    static const char *const keys[] = {"domain", "problem", "seed", "options", "pasted", NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(Engine) engine = engine_open();
    g_autoptr(json_t) posted = read_object(body, keys, &error);
    g_autoptr(SearchSetup) setup =
        posted ? read_setup(posted, "give either a \"problem\" or a \"seed\"", engine, &error) : NULL;
    if (!setup)
        return reply_failure(error);
    return reply_json(json_pack("{ss so sb}", "problem", setup->instance->content->text, "options",
                                option_lines_json(setup->config.domain, setup->instance->options, true), "unsolvable",
                                setup->problem->unsolvable));
}
