/* A graph's file, with those of its estimates, its coordinates and its queries. */
#include "base/files.h"
#include "domains/graph/graph_text.h"

/* The file that an OPTION_FILE names. It is left without a text if the option was not given. */
static bool read_option_file(const Listing *listing, const Option *option, Arena *arena, Entry *file, GError **error)
{
    const DomainChoice *choice = listing->choice;
    const Setting *given = setting_given(&choice->options, option->name);
    *file = (Entry){.place = {option->name, 1, 1}};
    if (given && choice->pasted)
        file->problem = arena_take(arena, input_text(listing, g_strdup(given->text)));
    return !given || choice->pasted ||
           input_read(listing, arena_take(arena, path_from(choice->folder, given->text)),
                      choice->places[given - choice->options.items], arena, file, error);
}

static bool emit_side_row(void *context, const char *const fields[ROW_FIELDS], Place place, GError **error)
{
    GraphText *graph = context;
    const bool is_estimate = graph->kind == PART_ESTIMATES;
    if (graph->names && !g_hash_table_contains(graph->names, fields[0]))
        return refuse_at(error, place,
                         "the graph has no node \"%.60s\". Spell it as the edges do, or leave these %s out if they are "
                         "for another graph",
                         fields[0], is_estimate ? "estimates" : "coordinates");
    emit_node(graph, place.line, fields[0]);
    for (int i = 1; i < ROW_FIELDS && fields[i]; i++) {
        text_add(&graph->text, is_estimate ? ",h=" : i == 1 ? ",x=" : ",y=", strlen(",h="));
        if (is_estimate)
            emit_cost(graph, fields[i]);
        else
            graph_write_name(fields[i], &graph->text);
    }
    return true;
}

static bool convert_side_table(GraphText *graph, const Option *option, PartKind kind, Arena *arena, GError **error)
{
    Entry file;
    if (!read_option_file(graph->listing, option, arena, &file, error))
        return false;
    if (file.problem)
        start_part(graph, kind, file.place.file);
    return !file.problem || side_table_read(graph->listing, &file, kind, emit_side_row, graph, error);
}

static Content *read_graph(Listing *listing, Entry file, GError **error)
{
    const bool typed = !file.place.file;
    file.place.file = typed ? "problem" : file.place.file;
    g_auto(Arena) arena = {0};
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const bool has_side_tables =
        listing_has(listing, graph_estimates_option.name) || listing_has(listing, graph_coordinates_option.name);
    const Settings *options = listing_options(listing);
    GraphText graph = {.listing = listing,
                       .options = options,
                       .form = setting_number(options, &graph_form_option),
                       .text.engine = listing->instances->engine,
                       .names = has_side_tables ? names : NULL,
                       .edge_lines = arena_array(&arena, sizeof(int))};
    Error cause;
    if (!cost_changes_read(options, &graph.changes, &cause)) {
        listing_fail(listing, (Place){0}, &cause, error);
        return NULL;
    }
    start_part(&graph, PART_EDGES, file.place.file);
    const bool converted = convert_edges(&graph, &file, typed, error) &&
                           convert_side_table(&graph, &graph_estimates_option, PART_ESTIMATES, &arena, error) &&
                           convert_side_table(&graph, &graph_coordinates_option, PART_COORDINATES, &arena, error);
    Content *content = converted ? graph_text_read(&graph, error) : NULL;
    text_release(&graph.text);
    return content;
}

/* A list's optima are for its own ends, and for a graph whose one-way arcs stay so. The graph was read last. */
static bool add_query(void *context, const char *const fields[ROW_FIELDS], Place place, GError **error)
{
    Listing *listing = context;
    const Network *network = (const Network *)listing->last->model;
    const bool opened = network->directed && !graph_is_directed(network, listing_options(listing));
    const Entry entry = {.content = listing->last,
                         .from = fields[0],
                         .goal = fields[1],
                         .optimal = opened || listing_moves_ends(listing) ? NULL : fields[2],
                         .place = place};
    return listing_add(listing, &entry, error);
}

/* A list of queries is named as GRAPH.queries.csv or GRAPH.p2p. Its columns cannot tell, since a table of edges has the
 * same. */
#define QUERIES_ENDING BYTEWISE "(\\.[^./]*queries[^/]*|\\.p2p(\\.gz)?)\\z"

static bool read_file_beside(const Listing *listing, const Entry *queries, Arena *arena, Entry *graph, GError **error)
{
    g_autofree char *stem = pattern_replace(QUERIES_ENDING, queries->place.file, "");
    for (const char *const *suffix = HEADINGS(".gr", ".csv", ".tsv", ".gr.gz", ".csv.gz", ".tsv.gz"); *suffix;
         suffix++) {
        const char *path = arena_take(arena, g_strconcat(stem, *suffix, NULL));
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return input_read(listing, path, (Place){0}, arena, graph, error);
    }
    return refuse_at(
        error, entry_line(queries, 0),
        "these queries need their graph: put it in %.200s.gr or .csv, or read it with the option queries=FILE", stem);
}

bool graph_read_file(Listing *listing, const Entry *file, GError **error)
{
    g_auto(Arena) arena = {0};
    Entry edges = *file, queries = *file;
    const bool is_queries = file->place.file && pattern_matches(QUERIES_ENDING, file->place.file);
    if (is_queries ? !read_file_beside(listing, file, &arena, &edges, error)
                   : !read_option_file(listing, &graph_queries_option, &arena, &queries, error))
        return false;
    Content *content = read_graph(listing, edges, error);
    return content &&
           (queries.problem ? side_table_read(listing, &queries, PART_QUERIES, add_query, listing, error)
                            : listing_add(listing, &(Entry){.content = content, .place = entry_line(file, 0)}, error));
}
