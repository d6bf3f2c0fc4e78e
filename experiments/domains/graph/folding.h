/* A graph's files are folded into one text in the engine's inline form. Each file keeps its lines there, so that what
 * the engine refuses has a place. */
#pragma once

#include "base/text_file.h"
#include "core/cost_unit.h"
#include "core/edge_columns.h"
#include "domains/graph/parts.h"
#include "domains/reader.h"

/* What a file holds. */
typedef enum PartKind { PART_EDGES, PART_ESTIMATES, PART_COORDINATES, PART_QUERIES } PartKind;

typedef struct Folding {
    const Settings *options;
    CostChanges changes;
    Text text;
    struct {
        char *path;
        size_t start; /* in the text */
    } parts[PART_QUERIES];
    PartKind kind; /* of the part that is being folded */
    int line;      /* of that part, at the end of the text */
    bool line_is_used;
    GHashTable *names;   /* of the nodes, if other files are to be checked against them */
    GArray *edge_lines;  /* of int: where each edge was written */
    Direction direction; /* as the file has it */
    const char *hint;    /* see direction_hint */
    GString *remarks;    /* for the line that says what was read; each starts with "; " */
    Text ends;           /* the records of the start and the goals that the file names */
    int pairs;           /* two-way edges that were folded as two one-way ones */
} Folding;

Folding folding_open(Engine *engine, const Settings *options);
void folding_close(Folding *folding);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Folding, folding_close)

/* Starts the next file. The folding takes over its path. */
void fold_part(Folding *folding, PartKind kind, char *path);
/* Starts a record, and returns the text to write it to. */
Text *fold_record(Folding *folding, int line);
void fold_node(Folding *folding, int line, const char *name);
/* A cost or an estimate, as the options `no_road` and `decimals` change it. False if it says that there is no road. */
bool fold_cost(Folding *folding, const char *cost);
void fold_edge(Folding *folding, int line, const char *from, const char *to, const char *cost);
void fold_end(Folding *folding, bool is_goal, const char *name);
bool folding_refuse(const Folding *folding, int line, GError **error, const char *format, ...) G_GNUC_PRINTF(4, 5);
/* For a file that does not show whether its edges are one-way; fails unless the option `directed` does. */
bool folding_ask_direction(const Folding *folding, int line, const char *doubt, GError **error);
/* Reads the folded text with the engine. */
Content *folding_finish(Folding *folding, Listing *listing, GError **error);

/* ---- The forms of a graph ---- */

bool fold_graph(Folding *folding, const char *text, bool typed, GError **error);
bool fold_edge_list(Folding *folding, Sheet *sheet, GError **error);
/* Takes the rows that name the start and the goal out of a table. */
void take_ends(Folding *folding, Sheet *sheet);
/* Whether the lines start with a node and a colon or an arrow. */
bool has_marked_heads(const Sheet *sheet);
bool is_neighbour_list(const Sheet *sheet);
bool fold_neighbour_list(Folding *folding, const Sheet *sheet, GError **error);
/* A Python or JSON dictionary of neighbours, as lines of `A: B, C` at the same line numbers; NULL if the text is none.
 */
char *dictionary_as_lines(const char *text);
/* NetworkX's `A B {'weight': 4}` as a table with a header, which is on a line of its own above the first. */
char *attributes_as_table(const Sheet *sheet);

/* Adds a name or value, which may be in Python's quotes, as a quoted cell. */
void append_quoted(GString *table, const char *start, const char *end);
/* Lines such as `A-B 4` or `(A, B): 4` as a table at the same line numbers; NULL if the text has other lines. */
char *pairs_as_table(const char *text);
/* Refuses the well-known formats that are not read. */
bool check_format(const Folding *folding, const char *text, GError **error);

/* ---- The files beside it. Each row has up to three fields: node, h; node, x, y; or from, to and the optimum. ---- */

enum { ROW_FIELDS = 3 };
typedef bool RowTaker(void *context, const char *const fields[ROW_FIELDS], Place place, GError **error);

typedef struct RowFile {
    const char *path, *text;
    PartKind kind;
    const Settings *options;
    RowTaker *take;
    void *context;
} RowFile;

bool is_dimacs(const char *path, const char *text);
bool dimacs_read_rows(const RowFile *file, GError **error);
bool fold_dimacs(Folding *folding, const char *text, GError **error);
bool table_read_rows(const RowFile *file, GError **error);
/* Headings of the user's own: words where numbers belong, beside names that no other row has. */
bool starts_with_headings(const Sheet *sheet, int names);
