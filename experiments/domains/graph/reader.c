/* A graph's file, with those of its estimates, its coordinates and its queries. */
#include "base/files.h"
#include "domains/graph/folding.h"

static bool read_rows(const RowFile *file, GError **error)
{
    return (is_dimacs(file->path, file->text) ? dimacs_read_rows : table_read_rows)(file, error);
}

static bool fold_facts(void *context, const char *const fields[ROW_FIELDS], Place place, GError **error)
{
    static const char *const keys[][ROW_FIELDS] = {
        [PART_ESTIMATES] = {"", ",h=", ""}, [PART_COORDINATES] = {"", ",x=", ",y="}};
    Folding *folding = context;
    if (folding->names && !g_hash_table_contains(folding->names, fields[0]))
        return refuse_at(error, place,
                         "the graph has no node \"%.60s\". Spell it as the edges do, or leave these %s out if they are "
                         "for another graph",
                         fields[0], folding->kind == PART_ESTIMATES ? "estimates" : "coordinates");
    fold_node(folding, place.line, fields[0]);
    for (int i = 1; i < ROW_FIELDS && fields[i]; i++) {
        text_add(&folding->text, keys[folding->kind][i], strlen(keys[folding->kind][i]));
        if (folding->kind == PART_ESTIMATES)
            fold_cost(folding, fields[i]);
        else
            graph_write_name(fields[i], &folding->text);
    }
    return true;
}

static bool fold_option(Folding *folding, const Source *source, const Option *option, PartKind kind, GError **error)
{
    g_autofree char *path = NULL, *text = NULL;
    if (!source_read_option_file(source, option->name, &path, &text, error))
        return false;
    if (!text)
        return true;
    fold_part(folding, kind, g_strdup(path));
    return read_rows(&(RowFile){path, text, kind, source->options, fold_facts, folding}, error);
}

static Content *read_graph(const Source *source, const char *path, const char *text, Listing *listing, GError **error)
{
    g_auto(Folding) folding = folding_open(listing->instances->engine, source->options);
    if (setting_given(source->options, graph_estimates_option.name) ||
        setting_given(source->options, graph_coordinates_option.name))
        folding.names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    fold_part(&folding, PART_EDGES, g_strdup(path ? path : "problem"));
    bool folded = fold_graph(&folding, text, !path, error) &&
                  fold_option(&folding, source, &graph_estimates_option, PART_ESTIMATES, error) &&
                  fold_option(&folding, source, &graph_coordinates_option, PART_COORDINATES, error);
    return folded ? folding_finish(&folding, listing, error) : NULL;
}

typedef struct Querier {
    Listing *listing;
    Content *content;
    bool optima_apply;
} Querier;

static bool add_query(void *context, const char *const fields[ROW_FIELDS], Place place, GError **error)
{
    const Querier *querier = context;
    g_autofree char *ends = g_strdup_printf("from=%s\nto=%s\n", fields[0], fields[1]);
    Entry entry = {.content = querier->content,
                   .options = ends,
                   .optimal = querier->optima_apply ? fields[2] : NULL,
                   .place = place};
    return listing_add(querier->listing, &entry, error);
}

/* A list's optima are for its own ends, and for a graph whose one-way arcs stay so. */
static bool add_queries(const Source *source, const char *path, const char *text, Content *content, Listing *listing,
                        GError **error)
{
    const Network *network = content ? (const Network *)listing_model(listing, content, error) : NULL;
    if (!network)
        return false;
    bool moved =
        source->choice->overrides && (setting_given(source->options, "from") || setting_given(source->options, "to"));
    bool opened = network->directed && !graph_is_directed(network, source->options);
    Querier querier = {listing, content, !moved && !opened};
    return read_rows(&(RowFile){path, text, PART_QUERIES, source->options, add_query, &querier}, error);
}

/* For a list of queries, named as GRAPH.queries.csv or GRAPH.p2p, the path up to the end of GRAPH; else NULL. Its
 * columns cannot tell, since a table of edges has the same. */
static char *graph_stem(const char *path)
{
    g_autoptr(GRegex) ending = g_regex_new("(\\.[^./]*queries[^/]*|\\.p2p(\\.gz)?)$", G_REGEX_RAW, 0, NULL);
    return path && g_regex_match(ending, path, 0, NULL) ? g_regex_replace_literal(ending, path, -1, 0, "", 0, NULL)
                                                        : NULL;
}

static Content *read_graph_beside(const Source *source, const char *stem, Listing *listing, GError **error)
{
    static const char *const suffixes[] = {".gr", ".csv", ".tsv", ".gr.gz", ".csv.gz", ".tsv.gz"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        g_autofree char *path = g_strconcat(stem, suffixes[i], NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *text = input_read(path, source->options, (Place){0}, error);
        return text ? read_graph(source, path, text, listing, error) : NULL;
    }
    refuse_at(error, source_place(source, 0),
              "these queries need their graph: put it in %.200s.gr or .csv, or read it with the option queries=FILE",
              stem);
    return NULL;
}

bool graph_read_file(const Source *source, Listing *listing, GError **error)
{
    g_autofree char *stem = graph_stem(source->path), *path = NULL, *queries = NULL;
    if (stem)
        return add_queries(source, source->path, source->text, read_graph_beside(source, stem, listing, error), listing,
                           error);
    Content *content = read_graph(source, source->path, source->text, listing, error);
    if (!content || !source_read_option_file(source, graph_queries_option.name, &path, &queries, error))
        return false;
    return queries ? add_queries(source, path, queries, content, listing, error)
                   : listing_add(listing, &(Entry){.content = content, .place = source_place(source, 0)}, error);
}
