/* A graph's files are converted into one text in the engine's inline form. Each file keeps its lines there, so that
 * what the engine refuses has a place. */
#pragma once

#include "core/cost_unit.h"
#include "core/edge_columns.h"
#include "domains/graph/parts.h"
#include "domains/input.h"

/* What a file holds. */
typedef enum PartKind { PART_EDGES, PART_ESTIMATES, PART_COORDINATES, PART_QUERIES } PartKind;

typedef struct GraphText {
    Listing *listing;
    const Settings *options;
    int64_t form; /* the option, or -1 */
    CostChanges changes;
    Text text;
    struct {
        const char *path;
        size_t start; /* in the text */
    } parts[PART_QUERIES];
    PartKind kind; /* of the part that is being written */
    int line;      /* of that part, at the end of the text */
    bool line_is_used;
    GHashTable *names;   /* of the nodes, if other files are to be checked against them */
    GArray *edge_lines;  /* of int: where each edge was written */
    Direction direction; /* as the file has it */
    const char *hint;    /* see direction_hint */
    int pairs;           /* two-way edges that were written as two one-way ones */
} GraphText;

/* Starts the next file. */
void start_part(GraphText *graph, PartKind kind, const char *path);
/* Starts a record, and returns the text to write it to. */
Text *emit_record(GraphText *graph, int line);
void emit_node(GraphText *graph, int line, const char *name);
/* A cost or an estimate, as the options `no_road` and `decimals` change it. False if it says that there is no road. */
bool emit_cost(GraphText *graph, const char *cost);
void emit_edge(GraphText *graph, int line, const char *from, const char *to, const char *cost);
/* Reads the whole text with the engine. */
Content *graph_text_read(GraphText *graph, GError **error);

/* In the file of the edges. */
static inline Place edges_line(const GraphText *graph, int line)
{
    return (Place){graph->parts[PART_EDGES].path, line, 0};
}

/* By the option `directed`, or else as the file has it. */
bool edges_are_one_way(const GraphText *graph);
/* For a file that does not show whether its edges are one-way; fails unless the option `directed` does. */
bool ask_direction(const GraphText *graph, int line, const char *doubt, GError **error);

/* ---- The forms of a graph ---- */

bool convert_edges(GraphText *graph, const Entry *file, bool typed, GError **error);
bool convert_edge_list(GraphText *graph, Sheet *sheet, GError **error);
/* Takes the rows that name the start and the goal out of a table, and writes their records. */
void take_ends(Text *ends, Sheet *sheet, int64_t form);
/* Headings of the user's own: words where numbers belong, beside names that no other row has. */
bool starts_with_headings(const Sheet *sheet, int names);

/* Whether the lines start with a node and a colon or an arrow. */
bool has_marked_heads(const Sheet *sheet);
bool is_neighbour_list(const Sheet *sheet);
bool convert_neighbour_list(GraphText *graph, const Sheet *sheet, GError **error);

typedef enum Likelihood { MATRIX_UNLIKELY, MATRIX_POSSIBLE, MATRIX_CERTAIN } Likelihood;
Likelihood matrix_likelihood(const Sheet *sheet);
bool convert_matrix(GraphText *graph, const Sheet *sheet, GError **error);

/* A Python or JSON dictionary of neighbours, as lines of `A: B, C` at the same line numbers; NULL if the text is none.
 */
char *dictionary_as_lines(const char *text);
/* NetworkX's `A B {'weight': 4}`. */
bool convert_attributes(GraphText *graph, const Sheet *sheet, GError **error);
/* Lines such as `A-B 4` or `(A, B): 4` as a table at the same line numbers; NULL if the text has other lines. */
char *pairs_as_table(const char *text);
/* Adds a name or value, which may be in Python's quotes, as a quoted cell. */
void append_quoted(GString *table, const char *start, size_t size);
/* Refuses the well-known formats that are not read. */
bool check_format(const Entry *file, GError **error);

bool is_dimacs(const Entry *file);
/* Checks the rows, whose fields are in the columns from 1 on. */
bool dimacs_split(const Listing *listing, const Entry *file, PartKind kind, Sheet *sheet, GError **error);
bool convert_dimacs(GraphText *graph, const Entry *file, GError **error);

/* ---- The files beside it. Each row has up to three fields: node, h; node, x, y; or from, to and the optimum. ---- */

enum { ROW_FIELDS = 3 };
typedef bool RowTaker(void *context, const char *const fields[ROW_FIELDS], Place place, GError **error);

bool side_table_read(const Listing *listing, const Entry *file, PartKind kind, RowTaker *take, void *context,
                     GError **error);
