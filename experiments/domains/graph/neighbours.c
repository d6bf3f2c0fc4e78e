/* Adjacency lists: a node on each line, and after it its neighbours, perhaps with their costs. */
#include "domains/graph/graph_text.h"

#define NUMBER "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?|inf|Infinity)"
#define QUOTED "'[^']*'|\"[^\"]*\""
#define WORD "(" QUOTED "|[^\\s,;:=(){}\\[\\]]++)"
#define WORDS_TAKING(how_many) "(" QUOTED "|[^\\s,;:=(){}\\[\\]][^,;:=(){}\\[\\]]" how_many ")"
#define WORDS WORDS_TAKING("*+")
#define FEWEST_WORDS WORDS_TAKING("*?")
#define HEAD "^(" QUOTED "|[^,;:\\t]+?)\\s*(:|-+>|→)"
#define GAP "(?:\\s*[,;]\\s*|\\s*->\\s*|\\s+|$)"
#define COMMA "\\s*(?:[,;]\\s*|$)"

enum { SAMPLED_ROWS = 50 };

/* How a neighbour may be written. The first style that fits every line is the file's. */
typedef struct Style {
    const char *pattern;
    bool weighted;
    /* `2,7` and `2 7` may be two neighbours: only a name or a second pair shows that they are not. */
    bool needs_evidence;
} Style;

enum { SPACED_NAMES = 5, BARE_PAIRS = 7 };

static const Style styles[] = {
    {"[(\\[]\\s*" WORDS "\\s*,\\s*" NUMBER "\\s*[)\\]]" GAP "?", true, false},
    {WORDS "\\s*(?|[:=]\\s*" NUMBER "|\\(\\s*" NUMBER "\\s*\\))" GAP, true, false},
    {WORD "," NUMBER "(?:\\s*;\\s*|\\s+|$)", true, true},
    {"(?![^,;]*\\s[\\d.]+\\s+[^\\s,;])" FEWEST_WORDS "\\s+" NUMBER COMMA, true, true},
    {"(?![-+.\\d])" WORD "[\\s,]+([-+]?[.\\d]+)" GAP, true, false},
    [SPACED_NAMES] = {WORD GAP, false, false},
    {WORDS COMMA, false, false},
    [BARE_PAIRS] = {WORD "[\\s,]+" NUMBER GAP, true, false},
};

typedef struct Link {
    int line;
    const char *from, *to, *cost;
} Link;

typedef struct Lists {
    Arena *arena;
    const Sheet *sheet;
    GStringChunk *texts;
    GArray *heads; /* of Link, with the rest of the line in `cost` */
    GArray *links;
    bool marked, arrows; /* the nodes are followed by a colon or an arrow; by an arrow */
} Lists;

/* From the row's first cell to the end of its line, or to a comment. */
static char *line_of(const Sheet *sheet, const SheetRow *row)
{
    char *line = row_line(sheet, row), *comment = strstr(line, " # ");
    if (comment)
        *comment = '\0';
    return g_strchomp(line);
}

static int count_matching(const Sheet *sheet, const char *pattern)
{
    int count = 0;
    for (int i = 0; i < sheet->height && i < SAMPLED_ROWS; i++) {
        g_autofree char *line = line_of(sheet, &sheet->rows[i]);
        count += pattern_matches(pattern, line);
    }
    return count;
}

/* As in `A B:3 C:4`. */
static bool has_bare_pairs(const Sheet *sheet)
{
    return count_matching(sheet, "^[^\\s,;:]+(\\s+[^\\s,;:]+([,:]" NUMBER "|\\(" NUMBER "\\))){2,}$") > 0;
}

static bool has_header(const Sheet *sheet)
{
    return sheet->height > 1 && is_heading(sheet_cell(sheet, sheet->rows, 1),
                                           HEADINGS("neighbours", "neighbors", "adjacent", "successors", "children",
                                                    "邻居", "邻接点", "相邻节点", "相邻城市", "后继"));
}

/* The colons of `chr1:5,chr2:7,3` are part of names. */
bool has_marked_heads(const Sheet *sheet)
{
    int rows = MIN(sheet->height, SAMPLED_ROWS);
    return 3 * count_matching(sheet, HEAD) > 2 * rows && !has_bare_pairs(sheet) &&
           count_matching(sheet, "^[^\\s,;:]+:[^\\s,;:]+[\\s,;]+[^\\s,;:]+:[^\\s,;:]+([\\s,;]+[^\\s,;:]+)?$") < rows;
}

/* Without marks or costs, only their shape tells lists from edges: each node has one line, the lines differ in length
 * or name each other, and those of numbers agree both ways. */
static bool is_bare_list(const Sheet *sheet)
{
    if (sheet->width < 3 || sheet->height < 3)
        return false;
    g_autoptr(GHashTable) rows = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < sheet->height; i++)
        if (!g_hash_table_insert(rows, (char *)sheet_cell(sheet, &sheet->rows[i], 0), &sheet->rows[i]))
            return false;
    const bool counted = sheet->rows->count == 1 && is_number(sheet_cell(sheet, sheet->rows, 0));
    bool ragged = false, mutual = true;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        ragged |= row->count != sheet->rows[counted].count && row >= sheet->rows + counted;
        for (int column = 1; column < row->count; column++) {
            const SheetRow *other = g_hash_table_lookup(rows, sheet_cell(sheet, row, column));
            if (!other || other == row)
                return false;
            int back = 1;
            while (mutual && back < other->count &&
                   !g_str_equal(sheet_cell(sheet, other, back), sheet_cell(sheet, row, 0)))
                back++;
            mutual &= back < other->count;
        }
    }
    return ragged || mutual || !is_number(sheet_cell(sheet, sheet->rows + counted, 2));
}

bool is_neighbour_list(const Sheet *sheet)
{
    return !sheet->is_list &&
           (has_header(sheet) || has_marked_heads(sheet) || is_bare_list(sheet) || has_bare_pairs(sheet));
}

static const char *keep_name(Lists *lists, const char *name)
{
    size_t length = strlen(name);
    bool quoted = length >= 2 && strchr("'\"", *name) && name[length - 1] == *name;
    return g_strstrip(g_string_chunk_insert_len(lists->texts, name + quoted, (gssize)(length - (quoted ? 2 : 0))));
}

static char *without_brackets(char *text)
{
    char *rest = g_strstrip(text), *end = rest + strlen(rest);
    while (end > rest && strchr(",; ", end[-1]))
        *--end = '\0';
    if (*rest == '"' && strchr(rest + 1, '"') == end - 1) {
        *--end = '\0';
        rest++;
    }
    if (end - rest >= 2 && (strchr("[{", *rest) || g_str_has_prefix(rest, "((")) && strchr("]})", end[-1])) {
        end[-1] = '\0';
        rest++;
    }
    return g_strstrip(rest);
}

/* A title or a line of counts above marked lists has no mark. */
static bool split_heads(Lists *lists, const GraphText *graph, GError **error)
{
    const Sheet *sheet = lists->sheet;
    const SheetRow *row = sheet->rows + has_header(sheet), *end = sheet->rows + sheet->height;
    for (; row < end; row++) {
        g_autofree char *line = line_of(sheet, row);
        g_auto(GStrv) groups = pattern_groups(lists->marked ? HEAD "(.*)" : "^" WORD "([\\s,;]*)(.*)", line);
        if (!groups && lists->heads->len == 0)
            continue;
        if (!groups)
            break;
        Link head = {row->line, keep_name(lists, groups[1]),
                     .cost = g_string_chunk_insert(lists->texts, without_brackets(groups[3]))};
        lists->arrows |= lists->marked && *groups[2] != ':';
        g_array_append_val(lists->heads, head);
    }
    return (row == end && lists->heads->len > 0) || refuse_at(error, edges_line(graph, row < end ? row->line : 1),
                                                              "expected a node and its neighbours, as in A: B, C");
}

/* Returns how many lines fit the style. */
static guint split_links(Lists *lists, const Style *style, bool *evident)
{
    g_array_set_size(lists->links, 0);
    *evident = !style->needs_evidence;
    for (guint i = 0; i < lists->heads->len; i++) {
        const Link head = g_array_index(lists->heads, Link, i);
        for (const char *at = head.cost, *start = at; *at; start = at) {
            g_auto(GStrv) groups = pattern_take(style->pattern, &at);
            if (!groups)
                return i;
            Link link = {head.line, head.from, keep_name(lists, groups[1]),
                         style->weighted ? keep_name(lists, groups[2]) : NULL};
            *evident = *evident || start > head.cost || !is_number(link.to);
            g_array_append_val(lists->links, link);
        }
    }
    return lists->heads->len;
}

/* `1: 2 7 5 3` may be four neighbours, or two with their costs, unless every one of them has a line. */
static bool may_be_pairs(Lists *lists)
{
    g_autoptr(GHashTable) heads = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_ITEMS (Link, head, lists->heads)
        g_hash_table_add(heads, (char *)head->from);
    bool all_known = g_hash_table_size(heads) == lists->heads->len, evident;
    FOR_ITEMS (Link, link, lists->links)
        all_known &= g_hash_table_contains(heads, link->to);
    Lists trial = *lists;
    trial.links = arena_array(lists->arena, sizeof(Link));
    return !all_known && split_links(&trial, &styles[BARE_PAIRS], &evident) == lists->heads->len;
}

/* With commas anywhere, `Rimnicu Vilcea` is one name if it has a line of its own, or shares its line with others. */
static bool has_long_names(const Lists *lists)
{
    FOR_ITEMS (Link, head, lists->heads)
        if (lists->marked && (strchr(head->from, ' ') || strpbrk(head->cost, ",;")))
            return true;
    return false;
}

static bool choose_style(Lists *lists, const GraphText *graph, bool *weighted, GError **error)
{
    const int64_t form = graph->form;
    guint furthest = 0;
    for (const Style *style = styles; style < styles + COUNT_OF(styles); style++) {
        bool evident;
        if ((form >= 0 && style->weighted != (form == GRAPH_WEIGHTED_NEIGHBOURS)) ||
            (style == &styles[SPACED_NAMES] && has_long_names(lists)))
            continue;
        guint fitting = split_links(lists, style, &evident);
        furthest = MAX(furthest, fitting);
        if (fitting < lists->heads->len || !(evident || form >= 0))
            continue;
        *weighted = style->weighted;
        bool like_edges = !lists->marked && !*weighted && lists->links->len == 2 * lists->heads->len &&
                          lists->sheet->width == 3 && is_number(sheet_cell(lists->sheet, lists->sheet->rows, 0));
        if (form < 0 && like_edges)
            return refuse_at(error, edges_line(graph, lists->sheet->rows->line),
                             "each line may be a node and its neighbours, or an edge and its cost. Say which with "
                             "-o form=neighbours or -o form=edges");
        return form >= 0 || *weighted || !may_be_pairs(lists) ||
               refuse_at(error, edges_line(graph, lists->sheet->rows->line),
                         "the numbers after each node may all be neighbours, or be neighbours and costs in turn. "
                         "Say which with -o form=neighbours or -o form=weighted-neighbours");
    }
    return refuse_at(error,
                     edges_line(graph, g_array_index(lists->heads, Link, MIN(furthest, lists->heads->len - 1)).line),
                     "expected a node and its neighbours, written alike on every line: as A: B, C or, with costs, "
                     "as A: B(3), C(4)");
}

/* How many links have their reverse listed at the same cost, and how many at any. */
static void count_reversed(const Lists *lists, guint *alike, guint *listed)
{
    g_autoptr(GHashTable) costs = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_ITEMS (Link, link, lists->links)
        g_hash_table_insert(costs, g_strconcat(link->from, "\n", link->to, NULL),
                            (char *)(link->cost ? link->cost : ""));
    FOR_ITEMS (Link, link, lists->links) {
        g_autofree char *key = g_strconcat(link->to, "\n", link->from, NULL);
        const char *cost = g_hash_table_lookup(costs, key);
        *listed += cost && !g_str_equal(link->from, link->to);
        *alike += cost && g_str_equal(cost, link->cost ? link->cost : "");
    }
}

/* Lists that name each edge at both its ends stay one-way arcs, so that each node keeps the order of its own list. */
bool convert_neighbour_list(GraphText *graph, const Sheet *sheet, GError **error)
{
    g_auto(Arena) arena = {0};
    g_autoptr(GStringChunk) texts = g_string_chunk_new(1 << 16);
    Lists lists = {&arena,
                   sheet,
                   texts,
                   arena_array(&arena, sizeof(Link)),
                   arena_array(&arena, sizeof(Link)),
                   .marked = has_marked_heads(sheet)};
    bool weighted = false;
    if (!split_heads(&lists, graph, error) || !choose_style(&lists, graph, &weighted, error))
        return false;
    guint alike = 0, listed = 0;
    count_reversed(&lists, &alike, &listed);
    const bool mutual = alike == lists.links->len;
    if (mutual || (graph->direction == DIRECTION_UNSTATED && (listed > 0 || lists.arrows)))
        graph->direction = DIRECTION_ONE_WAY;
    graph->pairs = mutual ? (int)listed / 2 : 0;
    if (!ask_direction(graph, sheet->rows->line, "no edge is listed at both of its ends", error))
        return false;
    FOR_ITEMS (Link, head, lists.heads)
        emit_node(graph, 1, head->from);
    FOR_ITEMS (Link, link, lists.links)
        emit_edge(graph, link->line, link->from, link->to, link->cost);
    listing_say(graph->listing, "from lists of neighbours%s", weighted ? " and costs" : "; each costs 1");
    return true;
}
