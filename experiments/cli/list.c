/* Every topic is first made as JSON; a document of glossaries is made from that. */
#include <stdio.h>

#include "base/files.h"
#include "base/shell.h"
#include "cli/command.h"
#include "core/registry.h"
#include "document/document.h"
#include "solvers/catalog.h"
#include "spec/spec.h"
#include "store/columns.h"

static gboolean markdown;

static const GOptionEntry options[] = {
    {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, "print the whole reference as Markdown", NULL}, {0}};

static json_t *domains_json(void)
{
    json_t *array = json_array();
    for (const Domain *const *domain = all_domains; *domain; domain++)
        json_array_append_new(array, catalog_domain(*domain));
    return array;
}

static json_t *columns_json(void)
{
    json_t *array = json_array();
    for (const ResultColumn *column = result_columns(); column->name; column++)
        json_array_append_new(array, json_pack("{ss ss}", "name", column->name, "help", column->help));
    return array;
}

#define MEASURE_JSON(name, type, help, ...)                                                                            \
    json_array_append_new(array, json_pack("{ss ss}", "name", #name, "help", help));

static json_t *measures_json(void)
{
    json_t *array = json_array();
    ALL_MEASURES(MEASURE_JSON)
    return array;
}

static json_t *specs_json(void)
{
    json_t *array = json_array();
    g_auto(GStrv) names = bundled_spec_names();
    for (char **name = names; *name; name++) {
        size_t size;
        g_autofree char *path = bundled_spec_path(*name);
        g_autofree char *text = file_read_bytes(path, SPEC_BYTES_MAX, (Place){0}, &size, NULL);
        g_autoptr(Tree) tree = text ? tree_parse(path, text, size, NULL) : NULL;
        const Node *title = tree ? node_get(tree->root, "title") : NULL;
        json_array_append_new(array, json_pack("{ss ss ss}", "name", *name, "help",
                                               title && title->text ? title->text : "", "file", path));
    }
    return array;
}

/* "`a`, `b`", of an array of texts. */
static const char *joined(Arena *arena, const json_t *texts)
{
    GString *line = arena_string(arena);
    for (size_t i = 0; i < json_array_size(texts); i++)
        g_string_append_printf(line, "%s`%s`", i ? ", " : "", json_string_value(json_array_get(texts, i)));
    return line->str;
}

static void add_options(ReportTable *glossary, const json_t *owner, bool nested)
{
    Arena *arena = &glossary->figure.arena;
    size_t index;
    json_t *option;
    json_array_foreach(json_object_get(owner, "options"), index, option)
    {
        json_t *usual = json_object_get(option, "default");
        const char *help = json_text_at(option, "help"), *choices = joined(arena, json_object_get(option, "choices"));
        if (*choices)
            help = arena_printf(arena, "%s [%s]", help, choices);
        if (!json_is_null(usual))
            help = arena_printf(arena, "%s (default `%s`)", help, (char *)arena_take(arena, json_plain(usual)));
        glossary_add(glossary, json_text_at(option, "name"), help, nested);
    }
}

/* With `detailed`, each is followed by its options, unless they are those of the one before. */
static void add_things(Document *document, const char *title, const json_t *things, bool detailed)
{
    ReportTable *glossary = document_glossary(document, title);
    const json_t *before = NULL;
    for (size_t i = 0; i < json_array_size(things); i++) {
        const json_t *thing = json_array_get(things, i), *own = json_object_get(thing, "options");
        bool same = before && json_array_size(own) > 0 && json_equal(own, json_object_get(before, "options"));
        const char *help = json_text_at(thing, "help");
        if (json_text_at(thing, "quality"))
            help = arena_printf(&document->arena, "%s (%s)", help, json_text_at(thing, "quality"));
        if (same)
            help = arena_printf(&document->arena, "%s; options as for `%s`", help, json_text_at(before, "name"));
        glossary_add(glossary, json_text_at(thing, "name"), help, false);
        if (detailed && !same)
            add_options(glossary, before = thing, true);
    }
}

static void add_domain(Document *document, const json_t *domain)
{
    Arena *arena = &document->arena;
    g_autofree char *example = shell_word(json_text_at(domain, "example"));
    ReportTable *glossary = document_glossary(document, json_text_at(domain, "help"));
    glossary_add(glossary, "problem", json_text_at(domain, "problem"), false);
    glossary_add(glossary, "solution", json_text_at(domain, "solution"), false);
    glossary_add(glossary, "example",
                 arena_printf(arena, "`searchlab solve %s %s`", json_text_at(domain, "name"), example), false);
    glossary_add(glossary, "instances", joined(arena, json_object_get(domain, "sets")), false);
    glossary_add(glossary, "algorithms", joined(arena, json_object_get(domain, "algorithms")), false);
    if (json_array_size(json_object_get(domain, "options")) > 0)
        add_options(document_glossary(document, "Options"), domain, false);
    add_things(document, "Heuristics", json_object_get(domain, "heuristics"), true);
    if (json_array_size(json_object_get(domain, "algorithm_options")) > 0)
        add_things(document, "Algorithms that have more options here", json_object_get(domain, "algorithm_options"),
                   true);
}

static void add_topic(Document *document, const json_t *all, const json_t *topic, const char *title)
{
    bool algorithms = topic == json_object_get(all, "algorithms");
    if (algorithms)
        add_things(document, "Algorithms and their options", topic, true);
    if (algorithms || topic == json_object_get(all, "options"))
        add_options(document_glossary(document, "Options of every algorithm"), all, false);
    else if (json_is_object(topic))
        add_domain(document, topic);
    else
        add_things(document, title, topic, false);
}

static void print_reference(const json_t *all)
{
    g_autoptr(Document) document = document_new("Reference");
    const json_t *domains = json_object_get(all, "domains");
    document_markdown(document,
                      "Written by `searchlab list --markdown` from the tables that the program itself reads.");
    document_heading(document, 1, "Algorithms");
    add_topic(document, all, json_object_get(all, "algorithms"), NULL);
    for (size_t i = 0; i < json_array_size(domains); i++) {
        document_heading(document, 1, "%s", json_text_at(json_array_get(domains, i), "name"));
        add_domain(document, json_array_get(domains, i));
    }
    document_heading(document, 1, "Result columns");
    add_things(document, "Columns", json_object_get(all, "columns"), false);
    document_heading(document, 1, "Measures");
    document_markdown(document,
                      "A spec's `measure` is one of these, or the name of a [metric](results.md#asking-in-sql).");
    add_things(document, "Measures", json_object_get(all, "measures"), false);
    document_heading(document, 1, "Bundled specs");
    add_things(document, "Specs", json_object_get(all, "specs"), false);
    fputs(arena_take(&document->arena, document_as_markdown(document, ".")), stdout);
}

static void add_overview(Document *document, const json_t *all)
{
    const json_t *domains = json_object_get(all, "domains");
    add_things(document, "Domains", domains, false);
    add_things(document, "Algorithms", json_object_get(all, "algorithms"), false);
    ReportTable *glossary = document_glossary(document, "Heuristics");
    for (size_t d = 0; d < json_array_size(domains); d++) {
        const json_t *domain = json_array_get(domains, d), *heuristics = json_object_get(domain, "heuristics");
        GString *names = arena_string(&document->arena);
        for (size_t h = 0; h < json_array_size(heuristics); h++)
            g_string_append_printf(names, "%s%s", h ? ", " : "", json_text_at(json_array_get(heuristics, h), "name"));
        glossary_add(glossary, json_text_at(domain, "name"), names->str, false);
    }
    add_things(document, "Bundled specs", json_object_get(all, "specs"), false);
}

static void print_topic(const json_t *all, const json_t *topic, const char *title)
{
    g_autoptr(Document) document =
        document_new(title ? "" : "More: searchlab list DOMAIN, searchlab list algorithms, searchlab list columns");
    if (title)
        add_topic(document, all, topic, title);
    else
        add_overview(document, all);
    document_print(document);
}

static json_t *find_topic(json_t *all, const char *topic, GError **error)
{
    Names names = {0};
    const char *key;
    json_t *value;
    json_object_foreach(all, key, value)
    {
        if (same_name(key, topic))
            return value;
        names_add(&names, key);
    }
    size_t index;
    json_array_foreach(json_object_get(all, "domains"), index, value)
    {
        if (same_name(json_text_at(value, "name"), topic))
            return value;
        names_add(&names, json_text_at(value, "name"));
    }
    refuse_unknown(error, (Place){0}, "topic", topic, NULL, &names);
    return NULL;
}

static bool run(char **arguments, GError **error)
{
    if (markdown && arguments[0])
        return refuse(error, "--markdown prints the whole reference, so give it no topic");
    g_autoptr(json_t) all = json_pack("{so so so so so so}", "domains", domains_json(), "algorithms",
                                      catalog_algorithms(NULL), "options", catalog_common_options(), "columns",
                                      columns_json(), "measures", measures_json(), "specs", specs_json());
    json_t *topic = arguments[0] ? find_topic(all, arguments[0], error) : all;
    if (!topic)
        return false;
    if (json_wanted)
        print_json(json_incref(topic));
    else if (markdown)
        print_reference(all);
    else
        print_topic(all, topic, arguments[0]);
    return true;
}

const Command list_command = {
    .name = "list",
    .arguments = "[TOPIC]",
    .summary = "show the domains, algorithms, heuristics, options and bundled specs",
    .details = "TOPIC is a domain's name, or one of domains, algorithms, options, columns, measures and specs.",
    .most = 1,
    .options = (const GOptionEntry *const[]){options, json_options, NULL},
    .only_prints = true,
    .run = run,
};
