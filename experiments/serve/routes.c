#include "serve/routes.h"

#include <microhttpd.h>

#include "base/embedded.h"
#include "base/shell.h"
#include "base/translate.h"
#include "core/registry.h"
#include "report/descriptions.h"
#include "solvers/catalog.h"

static Reply answer_file(G_GNUC_UNUSED const ServerOptions *options, const char *name)
{
    g_autofree char *path = g_strconcat("serve/page/", *name ? name : "index.html", NULL);
    const Embedded *file = embedded_file(path);
    if (!file)
        return reply_error(MHD_HTTP_NOT_FOUND, "there is nothing at /%.80s", name);
    return (Reply){MHD_HTTP_OK,
                   g_str_has_suffix(path, ".js")    ? "text/javascript; charset=utf-8"
                   : g_str_has_suffix(path, ".css") ? "text/css; charset=utf-8"
                                                    : HTML_TYPE,
                   g_strdup(file->text)};
}

static Reply answer_catalog(const ServerOptions *options, G_GNUC_UNUSED const char *body)
{
    json_t *domains = json_array(), *languages = json_array();
    for (const Domain *const *domain = all_domains; *domain; domain++)
        json_array_append_new(domains, catalog_domain(*domain));
    g_auto(GStrv) codes = language_codes();
    for (char **code = codes; *code; code++)
        json_array_append_new(languages, json_string(*code));
    json_t *titles = json_object();
    for (const Description *row = algorithm_descriptions; row->name; row++)
        json_object_set_new(titles, row->name, json_string(row->title));
    for (const Description *row = heuristic_descriptions; row->name; row++)
        json_object_set_new(titles, row->name, json_string(row->title));
    g_autofree char *absolute = g_canonicalize_filename(options->database, NULL), *database = printable(absolute);
    g_autofree char *word = shell_word(database);
    return reply_json(json_pack("{so so so so sf ss ss+}", "domains", domains, "algorithms", catalog_algorithms(NULL),
                                "titles", titles, "languages", languages, "time_limit", options->limits.seconds,
                                "database", database, "first_run", "searchlab run eight-puzzle --db ", word));
}

static void add_translation(const char *text, const char *translation, void *object)
{
    json_object_set_new(object, text, json_string(translation));
}

static Reply answer_words(G_GNUC_UNUSED const ServerOptions *options, const char *language)
{
    g_autoptr(GError) error = NULL;
    const char *code = language_find(language, (Place){0}, &error);
    if (!code)
        return reply_error(MHD_HTTP_NOT_FOUND, "%s", error->message);
    json_t *words = json_object();
    language_use(code);
    language_list(add_translation, words);
    return reply_json(words);
}

static const Route routes[] = {{"POST", "/solve", true, answer_solve},
                               {"POST", "/problem", true, answer_problem},
                               {"GET", "/catalog", false, answer_catalog},
                               {"GET", "/experiments", true, answer_experiments},
                               {"GET", "/reports/", true, answer_report},
                               {"GET", "/words/", true, answer_words},
                               {"GET", "/", false, answer_file}};

const Route *route_for(const char *path)
{
    const Route *route = routes;
    while (route < routes + COUNT_OF(routes) - 1 &&
           !(g_str_has_suffix(route->path, "/") ? g_str_has_prefix(path, route->path) : g_str_equal(path, route->path)))
        route++;
    return route;
}
