/* Telling a graph's forms apart. */
#include "domains/graph/graph_text.h"

/* The inline form has settings with =, or has both the commas of an edge and semicolons between edges. */
static bool is_inline(const char *text)
{
    const char *line = past_comments(text), *first = line + strcspn(line, ",;\t=\n");
    if (*first == '=')
        return !strchr("[({;,\tn", first[1 + strspn(first + 1, " ")]) || g_str_has_prefix(line, "from") ||
               g_str_has_prefix(line, "to");
    for (bool quoted = false; (*first == ',' || *first == ';') && *line; line = past_comments(line))
        for (; *line && (quoted || *line != '\n'); line++)
            if (!(quoted ^= *line == '"') && (*line == '=' || (*line == ';' && *first == ',')))
                return true;
    return false;
}

static bool is_named_matrix(const Sheet *headed)
{
    const Sheet whole = sheet_with_header(headed);
    return matrix_likelihood(&whole) == MATRIX_CERTAIN;
}

/* NetworkX's `G.edges(data=True)` and its files end each row with a dictionary. */
static bool has_attributes(const Sheet *sheet)
{
    return sheet->rows->count > 2 && *sheet_cell(sheet, sheet->rows, sheet->rows->count - 1) == '{';
}

static bool lists_position(const Sheet *sheet, int64_t row, int position)
{
    int64_t number;
    for (int column = 0; column < sheet->rows[row].count; column++)
        if (sheet_integer(sheet, &sheet->rows[row], column, &number) && number == position)
            return true;
    return false;
}

/* In `[[1, 2], [0], [0]]`, the node is the position of its list. Such lists differ in length, or agree both ways. */
static bool may_list_by_position(const Sheet *sheet)
{
    enum { SAMPLED_ROWS = 100 };
    bool ragged = false, mutual = true;
    for (int i = 0; sheet->is_list && i < sheet->height && i < SAMPLED_ROWS; i++) {
        ragged |= sheet->rows[i].count != sheet->rows->count;
        for (int column = 0; column < sheet->rows[i].count && column < SAMPLED_ROWS; column++) {
            int64_t other;
            if (!sheet_integer(sheet, &sheet->rows[i], column, &other) || other < 0 || other >= sheet->height)
                return false;
            mutual = mutual && other != i && lists_position(sheet, other, i);
        }
    }
    return sheet->is_list && (ragged || mutual);
}

static bool convert_sheet(GraphText *graph, Sheet *sheet, GError **error)
{
    const int64_t form = graph->form;
    Sheet body = *sheet;
    if (form < GRAPH_MATRIX && edge_header_find(&body, graph->options) && (form >= 0 || !is_named_matrix(&body))) {
        graph->direction = direction_stated(&body);
        return convert_edge_list(graph, &body, error);
    }
    if (sheet->height == 0)
        return refuse_at(error, edges_line(graph, 1), "the file has no edges; write each on a line, as in A,B,3");
    graph->direction = direction_stated(sheet);
    if (has_attributes(sheet))
        return convert_attributes(graph, sheet, error);
    if (form >= GRAPH_NEIGHBOURS || (form < 0 && is_neighbour_list(sheet)))
        return convert_neighbour_list(graph, sheet, error);
    sheet_drop_title(sheet);
    graph->direction = direction_stated(sheet);
    body = *sheet;
    sheet_take_counts(&body);
    const Likelihood likelihood = form < 0 ? matrix_likelihood(&body) : MATRIX_UNLIKELY;
    if (likelihood == MATRIX_CERTAIN || (form == GRAPH_MATRIX && body.height >= 2))
        return convert_matrix(graph, &body, error);
    if (likelihood == MATRIX_POSSIBLE)
        return refuse_at(error, edges_line(graph, body.rows->line),
                         "this table may be an adjacency matrix, or a list of edges with the columns from, to "
                         "and cost. Say which with -o form=matrix or -o form=edges");
    if (form < 0 && may_list_by_position(sheet))
        return refuse_at(error, edges_line(graph, sheet->rows->line),
                         "each of these lists may be an edge, or hold the neighbours of the node at its position. "
                         "For edges, add -o form=edges; for neighbours, name the nodes, as in {0: [1, 2], 1: [0]}");
    if (form < 0 && is_neighbour_list(sheet))
        return convert_neighbour_list(graph, sheet, error);
    return convert_edge_list(graph, sheet, error);
}

/* Some programs put a space between the nodes and a tab before the cost, or line the columns up with several tabs. */
static bool tabs_are_spaces(const Sheet *sheet)
{
    if (sheet->style.delimiter != '\t' || sheet->height == 0)
        return false;
    const SheetRow *last = &sheet->rows[sheet->height - 1];
    g_auto(GStrv) words = g_strsplit(sheet_cell(sheet, last, 0), " ", 3);
    if (last->count == 2 && g_strv_length(words) == 2 && is_number(words[0]) && is_number(words[1]))
        return true;
    for (const SheetRow *row = sheet->rows; row <= last; row++) {
        int filled = 0;
        for (int column = 0; column < row->count; column++)
            filled += *sheet_cell(sheet, row, column) != '\0';
        if (filled != 3 || !*sheet_cell(sheet, row, 0))
            return false;
    }
    return sheet->width > 3 && sheet->width != sheet->height && !strchr(sheet_at(sheet, sheet->rows, 0), ' ');
}

/* NumPy and SNAP write the header as a comment. Returns that line if it fits the row below it, and there is a third
 * column for it to explain. */
static const char *commented_header(const GraphText *graph, const char *text)
{
    const char *row = past_comments(text), *line = row > text && row[-1] == '\n' ? row - 1 : row;
    while (line > text && line[-1] != '\n')
        line--;
    if (*line != '#' && *line != '%')
        return NULL;
    g_autofree char *both = g_strndup(line, (size_t)(row - line) + strcspn(row, "\n"));
    g_auto(Sheet) top = {0};
    const bool fits = sheet_split(&top, both, (SheetStyle){.headings = both}, &(Error){0}) && top.height == 2 &&
                      top.width > 2 && top.rows[0].count == top.rows[1].count;
    return fits && edge_header_find(&top, graph->options) && top.height == 1 ? line : NULL;
}

static bool engine_reads(const GraphText *graph, const char *text)
{
    g_autoptr(Model) model = model_read(graph->text.engine, &graph_domain, text, &(Error){0});
    return model;
}

/* A file may have comments, which the engine does not read. */
static void convert_inline(GraphText *graph, const char *text, const Sheet *sheet, bool typed)
{
    const Direction stated = typed ? DIRECTION_TWO_WAY : direction_stated(sheet);
    graph->hint = stated == DIRECTION_UNSTATED ? direction_hint(sheet) : NULL;
    if (stated == DIRECTION_ONE_WAY)
        text_printf(&graph->text, "directed=true;");
    for (const char *line = text, *end; *line; line = end) {
        end = line + strcspn(line, "\n");
        if (!typed && (g_str_has_prefix(line, "# ") || g_str_has_prefix(line, "% ") || g_str_has_prefix(line, "// ")))
            line = end;
        end += *end == '\n';
        text_add(&graph->text, line, (size_t)(end - line));
    }
    graph->names = NULL;
}

bool convert_edges(GraphText *graph, const Entry *file, bool typed, GError **error)
{
    const char *text = file->problem;
    if (is_dimacs(file))
        return convert_dimacs(graph, file, error);
    if (!check_format(file, error))
        return false;
    g_autofree char *items = dictionary_as_lines(text), *pairs = pairs_as_table(items ? items : text);
    const bool rewritten = pairs || items;
    const Entry table = {pairs ? pairs : items ? items : text, .place = file->place};
    g_auto(Sheet) sheet = {0};
    SheetStyle style = {.bars = true, .headings = rewritten ? NULL : commented_header(graph, text)};
    bool split = input_split(graph->listing, &table, style, &sheet, NULL);
    Sheet headed = sheet;
    bool formless = !rewritten && !sheet.is_list && graph->form < 0 &&
                    !(split && !typed && !style.headings && edge_header_find(&headed, graph->options));
    if (formless && (is_inline(text) || (typed && (!strchr(past_comments(text), '\n') || engine_reads(graph, text))))) {
        convert_inline(graph, text, &sheet, typed);
        return true;
    }
    if (!split || tabs_are_spaces(&sheet)) {
        sheet_release(&sheet);
        style.delimiter = split ? ' ' : 0;
        if (!input_split(graph->listing, &table, style, &sheet, error))
            return false;
    }
    g_auto(Text) ends = {.engine = graph->text.engine};
    if (graph->form < GRAPH_NEIGHBOURS && !has_marked_heads(&sheet))
        take_ends(&ends, &sheet, graph->form);
    const bool converted = convert_sheet(graph, &sheet, error);
    text_add(&graph->text, text_string(&ends), ends.length);
    graph->text.failed |= ends.failed;
    return converted;
}
