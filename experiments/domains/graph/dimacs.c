/* DIMACS files: .gr, .co and .p2p of the 9th Implementation Challenge, and the undirected graphs of the 2nd. A `p` line
 * ends with the number of rows. */
#include "base/units.h"
#include "domains/graph/graph_text.h"

typedef struct Format {
    const char *suffix, *kind; /* `kind` is the last word before the numbers of the `p` line */
    int kind_at, numbers;
    const char *header, *row, *rows;
    int fields;
} Format;

static const Format formats[] = {
    [PART_EDGES] = {".gr", "sp", 1, 2, "p sp NODES ARCS", "a FROM TO COST", "arcs", 3},
    [PART_COORDINATES] = {".co", "co", 3, 1, "p aux sp co NODES", "v NODE X Y", "nodes", 3},
    [PART_QUERIES] = {".p2p", "p2p", 3, 1, "p aux sp p2p QUERIES", "q FROM TO", "queries", 2},
};
static const Format undirected = {".col", NULL, 1, 2, "p edge NODES EDGES", "e FROM TO", "edges", 2};

bool is_dimacs(const Entry *file)
{
    const char *text = file->problem;
    while (g_ascii_tolower(*(text += strspn(text, " \t\n"))) == 'c')
        text += strcspn(text, "\n");
    return pattern_matches(BYTEWISE "\\.(gr|co|p2p)\\z", file->place.file) ||
           pattern_starts("(?i)p\\h+(aux\\h+sp|sp\\h|(edges?|col)\\h+\\S+\\h+\\S)", text);
}

static bool has_word(const Sheet *sheet, const SheetRow *row, int column, const char *word)
{
    return g_ascii_strcasecmp(sheet_cell(sheet, row, column), word) == 0;
}

static const Format *format_of(const Sheet *sheet, const SheetRow *header, PartKind kind)
{
    const bool is_undirected = is_heading(sheet_cell(sheet, header, 1), HEADINGS("edge", "edges", "col"));
    return kind == PART_EDGES && is_undirected ? &undirected : &formats[kind];
}

static bool check_rows(const Entry *file, const Sheet *sheet, const Format *format, GError **error)
{
    /* Published undirected graphs may have costs, may list each edge both ways, and may count it once or twice. */
    const bool lenient = format == &undirected;
    const int64_t declared = sheet->counts[1], height = sheet->height;
    const int64_t promised = lenient && (height == 2 * declared || 2 * height == declared) ? height : declared;
    const int width = lenient && height > 0 && sheet->rows->count == 4 ? 4 : 1 + format->fields;
    Place place = entry_line(file, sheet->header.line);
    for (const SheetRow *row = sheet->rows; row < sheet->rows + height; row++) {
        place.line = row->line;
        if (!has_word(sheet, row, 0, (char[]){*format->row, '\0'}) || row->count != width)
            return refuse_at(error, place, "expected \"%s\"", format->row);
        if (row - sheet->rows == promised)
            return refuse_at(error, place, "there are more %s than the %s that line %d declares", format->rows,
                             format_count(promised).text, sheet->header.line);
    }
    return height == promised ||
           refuse_at(error, place, "the file ends after %s of the %s %s that line %d declares",
                     format_count(height).text, format_count(promised).text, format->rows, sheet->header.line);
}

/* The `p` line becomes the header, and its numbers the counts of nodes and of rows. */
bool dimacs_split(const Listing *listing, const Entry *file, PartKind kind, Sheet *sheet, GError **error)
{
    if (!input_split(listing, file, (SheetStyle){.delimiter = ' ', .comment_letter = 'c'}, sheet, error))
        return false;
    const SheetRow *row = sheet->height > 0 ? sheet->rows : &sheet->header;
    const Place place = entry_line(file, MAX(row->line, 1));
    const Format *format = format_of(sheet, row, kind);
    int64_t *nodes = &sheet->counts[0], *rows = &sheet->counts[1];
    if (!format->header)
        return refuse_at(error, place, "estimates must be a CSV file of node,h, not a DIMACS file");
    if (!has_word(sheet, row, 0, "p") || (format->kind && !has_word(sheet, row, format->kind_at, format->kind)) ||
        row->count != format->kind_at + 1 + format->numbers || !sheet_integer(sheet, row, row->count - 1, rows) ||
        (kind == PART_EDGES && !sheet_integer(sheet, row, 2, nodes)) || *nodes < 0 || *rows < 0)
        return refuse_at(error, place, "expected the line \"%s\" of a %s file", format->header, format->suffix);
    if (*nodes > GRAPH_NODES_MAX || *rows > GRAPH_EDGES_MAX)
        return refuse_at(error, place, "the graph is too large: the limits are %s nodes and %s arcs",
                         format_count(GRAPH_NODES_MAX).text, format_count(GRAPH_EDGES_MAX).text);
    sheet_take_header(sheet, 0);
    while (format == &undirected && sheet->height > 0 && has_word(sheet, sheet->rows, 0, "n"))
        sheet->rows++, sheet->height--; /* the weights of nodes, for cliques and colourings */
    return check_rows(file, sheet, format, error);
}

bool convert_dimacs(GraphText *graph, const Entry *file, GError **error)
{
    g_auto(Sheet) sheet = {0};
    if (!dimacs_split(graph->listing, file, PART_EDGES, &sheet, error))
        return false;
    graph->names = NULL;
    graph->direction =
        format_of(&sheet, &sheet.header, PART_EDGES) == &undirected ? DIRECTION_TWO_WAY : DIRECTION_ONE_WAY;
    text_printf(emit_record(graph, sheet.header.line), "nodes=%lld", (long long)sheet.counts[0]);
    for (const SheetRow *row = sheet.rows; row < sheet.rows + sheet.height; row++)
        emit_edge(graph, row->line, sheet_cell(&sheet, row, 1), sheet_cell(&sheet, row, 2),
                  row->count > 3 ? sheet_cell(&sheet, row, 3) : NULL);
    listing_say(graph->listing, "in the DIMACS form");
    /* These graphs can be huge, and neither their direction nor their names can be in doubt. */
    g_free(g_array_steal(graph->edge_lines, NULL));
    return true;
}
