/* Telling a graph's forms apart, and reading an adjacency matrix. */
#include "core/matrix.h"
#include "domains/graph/folding.h"

static bool fail_in(const Folding *folding, const Sheet *sheet, const Error *cause, GError **error)
{
    return input_fail(folding->parts[PART_EDGES].path, sheet->text, cause, error);
}

static const char *next_content(const char *text)
{
    while (*(text += strspn(text, " \t\n")) == '#' || *text == '%')
        text += strcspn(text, "\n");
    return text;
}

/* The inline form has settings with =, or has both the commas of an edge and semicolons between edges. */
static bool is_inline(const char *text)
{
    const char *line = next_content(text), *first = line + strcspn(line, ",;\t=\n");
    if (*first == '=')
        return !strchr("[({;,\tn", first[1 + strspn(first + 1, " ")]) || g_str_has_prefix(line, "from") ||
               g_str_has_prefix(line, "to");
    for (bool quoted = false; (*first == ',' || *first == ';') && *line; line = next_content(line))
        for (; *line && (quoted || *line != '\n'); line++)
            if (!(quoted ^= *line == '"') && (*line == '=' || (*line == ';' && *first == ',')))
                return true;
    return false;
}

static bool is_symmetric(const Matrix *matrix)
{
    for (int a = 0; a < matrix->count; a++)
        for (int b = 0; b < a; b++) {
            Decimal there = {0}, back = {0};
            if (matrix_cost(matrix, a, b, &there) != matrix_cost(matrix, b, a, &back) || there.digits != back.digits ||
                there.exponent != back.exponent)
                return false;
        }
    return true;
}

static const char *node_name(const Folding *folding, const Matrix *matrix, int node, NumberText *room)
{
    *room = format_decimal(node + setting_number(folding->options, &graph_first_node_option), 0);
    return matrix_name(matrix, node) ? matrix_name(matrix, node) : room->text;
}

static bool fold_matrix(Folding *folding, Matrix *matrix, GError **error)
{
    const Sheet *sheet = matrix->sheet;
    const SheetRow *rows = sheet->rows + matrix->header;
    Error cause;
    if (!matrix_check(matrix, &cause))
        return fail_in(folding, sheet, &cause, error);
    int64_t zeros = setting_number(folding->options, &zeros_option);
    if (zeros < 0)
        zeros = matrix->has_gaps ? ZEROS_FREE : matrix->only_zeros_and_ones ? ZEROS_NO_ROAD : zeros;
    if (zeros < 0 && matrix->zeros > 0 && !matrix_fail_zeros(matrix, &cause))
        return fail_in(folding, sheet, &cause, error);
    if (matrix->half != HALF_BOTH && !folding_ask_direction(folding, rows->line, "half of this matrix is empty", error))
        return false;
    const Setting *directed = setting_given(folding->options, graph_directed_option.name);
    bool one_way = directed ? directed->number : folding->direction == DIRECTION_ONE_WAY;
    if (!is_symmetric(matrix))
        folding->direction = DIRECTION_ONE_WAY;
    NumberText rooms[2];
    for (int node = 0; node < matrix->count; node++)
        fold_node(folding, sheet->rows->line, node_name(folding, matrix, node, &rooms[0]));
    for (int from = 0; from < matrix->count; from++)
        for (int to = 0; to < matrix->count; to++) {
            bool wanted = matrix->half != HALF_BOTH ? (matrix->half == HALF_UPPER) == (from < to)
                                                    : from < to || one_way || folding->direction == DIRECTION_ONE_WAY;
            Decimal cost;
            if (wanted && from != to && matrix_cost(matrix, from, to, &cost) && (cost.digits || zeros == ZEROS_FREE))
                fold_edge(folding, rows[from].line, node_name(folding, matrix, from, &rooms[0]),
                          node_name(folding, matrix, to, &rooms[1]), decimal_text(cost).text);
        }
    g_string_append(folding->remarks, "; from an adjacency matrix");
    if (matrix->zeros > 0)
        g_string_append(folding->remarks,
                        zeros == ZEROS_FREE ? ", in which 0 is a free edge" : ", in which 0 is no edge");
    if (!matrix_name(matrix, 0))
        g_string_append_printf(folding->remarks, "; the nodes are numbered from %s",
                               node_name(folding, matrix, 0, &rooms[0]));
    return true;
}

/* Whether all but the names are costs, and whether all of those are 0 or 1. */
static bool holds_costs(const Matrix *matrix, bool *has_gaps, bool *only_bits)
{
    const Sheet *sheet = matrix->sheet;
    *only_bits = true;
    for (int i = 0; i < matrix->count; i++) {
        const SheetRow *row = &sheet->rows[i + matrix->header];
        if (row->written - matrix->labels < matrix->count && matrix->half == HALF_BOTH)
            return false;
        for (int column = matrix->labels; column < row->count; column++) {
            const char *cell = sheet_cell(sheet, row, column);
            *has_gaps |= matrix_is_gap(cell);
            *only_bits &= g_str_equal(cell, "0") || g_str_equal(cell, "1");
            if (column - matrix->labels != i && !matrix_is_gap(cell) && !is_number(cell))
                return false;
        }
    }
    return true;
}

typedef enum Likelihood { UNLIKELY, POSSIBLE, CERTAIN } Likelihood;

/* A small matrix looks like a list of edges. */
static Likelihood matrix_likelihood(const Matrix *matrix)
{
    const Sheet *sheet = matrix->sheet;
    if (!matrix->square || matrix->count < 2)
        return UNLIKELY;
    if (matrix->header && matrix->labels &&
        g_str_equal(matrix_name(matrix, matrix->count - 1), sheet_cell(sheet, &sheet->rows[sheet->height - 1], 0)) &&
        g_str_equal(matrix_name(matrix, 0), sheet_cell(sheet, &sheet->rows[1], 0)))
        return CERTAIN;
    bool has_gaps = false, only_bits;
    if (!holds_costs(matrix, &has_gaps, &only_bits) ||
        !(matrix_has_diagonal(matrix) || (only_bits && sheet->width > 2)))
        return UNLIKELY;
    return sheet->width > 3 || has_gaps || matrix->half != HALF_BOTH ? CERTAIN : POSSIBLE;
}

static bool is_named_matrix(const Sheet *headed)
{
    const Sheet whole = sheet_with_header(headed);
    return whole.height >= 2 && matrix_likelihood((Matrix[]){matrix_of(&whole)}) == CERTAIN;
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

static bool fold_attributes(Folding *folding, const Sheet *sheet, GError **error)
{
    g_autofree char *table = attributes_as_table(sheet);
    g_auto(Sheet) columns = {0};
    if (!table)
        return folding_refuse(folding, sheet->rows->line, error,
                              "expected two nodes and a dictionary on each line, as in A B {'weight': 4}");
    if (!input_split(&columns, folding->parts[PART_EDGES].path, table, folding->options,
                     (SheetStyle){.delimiter = ',', .no_comments = true}, error))
        return false;
    for (int i = 1; i < columns.height; i++)
        columns.rows[i].line--;
    sheet_take_header(&columns, 0);
    return fold_edge_list(folding, &columns, error);
}

static bool fold_sheet(Folding *folding, Sheet *sheet, GError **error)
{
    const int64_t form = setting_number(folding->options, &graph_form_option);
    if (form < GRAPH_NEIGHBOURS && !has_marked_heads(sheet))
        take_ends(folding, sheet);
    Sheet body = *sheet;
    if (form < GRAPH_MATRIX && edge_header_find(&body, folding->options) && (form >= 0 || !is_named_matrix(&body))) {
        folding->direction = direction_stated(&body);
        return fold_edge_list(folding, &body, error);
    }
    if (sheet->height == 0)
        return folding_refuse(folding, 1, error, "the file has no edges; write each on a line, as in A,B,3");
    folding->direction = direction_stated(sheet);
    if (has_attributes(sheet))
        return fold_attributes(folding, sheet, error);
    if (form >= GRAPH_NEIGHBOURS || (form < 0 && is_neighbour_list(sheet)))
        return fold_neighbour_list(folding, sheet, error);
    sheet_drop_title(sheet);
    folding->direction = direction_stated(sheet);
    body = *sheet;
    sheet_take_counts(&body);
    if (body.height >= 2 && (form < 0 || form == GRAPH_MATRIX)) {
        Matrix matrix = matrix_of(&body);
        Likelihood likelihood = form == GRAPH_MATRIX ? CERTAIN : matrix_likelihood(&matrix);
        if (likelihood == CERTAIN)
            return fold_matrix(folding, &matrix, error);
        if (likelihood == POSSIBLE)
            return folding_refuse(folding, body.rows->line, error,
                                  "this table may be an adjacency matrix, or a list of edges with the columns from, to "
                                  "and cost. Say which with -o form=matrix or -o form=edges");
    }
    if (form < 0 && may_list_by_position(sheet))
        return folding_refuse(
            folding, sheet->rows->line, error,
            "each of these lists may be an edge, or hold the neighbours of the node at its position. "
            "For edges, add -o form=edges; for neighbours, name the nodes, as in {0: [1, 2], 1: [0]}");
    if (form < 0 && is_neighbour_list(sheet))
        return fold_neighbour_list(folding, sheet, error);
    return fold_edge_list(folding, sheet, error);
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
static const char *commented_header(const Folding *folding, const char *text)
{
    const char *row = next_content(text), *line = row > text && row[-1] == '\n' ? row - 1 : row;
    while (line > text && line[-1] != '\n')
        line--;
    if (*line != '#' && *line != '%')
        return NULL;
    g_autofree char *both = g_strndup(line, (size_t)(row - line) + strcspn(row, "\n"));
    g_auto(Sheet) top = {0};
    const bool fits = sheet_split(&top, both, (SheetStyle){.headings = both}, &(Error){0}) && top.height == 2 &&
                      top.width > 2 && top.rows[0].count == top.rows[1].count;
    return fits && edge_header_find(&top, folding->options) && top.height == 1 ? line : NULL;
}

static bool engine_reads(const Folding *folding, const char *text)
{
    Model *model = model_read(folding->text.engine, &graph_domain, text, &(Error){0});
    bool read = model;
    model_free(model);
    return read;
}

bool fold_graph(Folding *folding, const char *text, bool typed, GError **error)
{
    const char *path = folding->parts[PART_EDGES].path, *start = next_content(text);
    if (is_dimacs(path, text))
        return fold_dimacs(folding, text, error);
    if (!check_format(folding, start, error))
        return false;
    g_autofree char *items = dictionary_as_lines(text), *pairs = pairs_as_table(items ? items : text);
    const char *lines = pairs ? pairs : items;
    g_auto(Sheet) sheet = {0};
    SheetStyle style = {.bars = true, .headings = lines ? NULL : commented_header(folding, text)};
    bool split = input_split(&sheet, path, lines ? lines : text, folding->options, style, NULL);
    Sheet headed = sheet;
    bool formless = !lines && !sheet.is_list && !setting_given(folding->options, graph_form_option.name) &&
                    !(split && !typed && !style.headings && edge_header_find(&headed, folding->options));
    if (formless && (is_inline(text) || (typed && (!strchr(start, '\n') || engine_reads(folding, text))))) {
        if (!typed && direction_stated(&sheet) == DIRECTION_ONE_WAY)
            text_printf(&folding->text, "directed=true;");
        folding->hint = typed || direction_stated(&sheet) ? NULL : direction_hint(&sheet);
        for (const char *line = text, *end; *line; line = end) {
            end = line + strcspn(line, "\n");
            if (!typed && g_str_has_prefix(line, "# "))
                line = end;
            end += *end == '\n';
            text_add(&folding->text, line, (size_t)(end - line));
        }
        g_clear_pointer(&folding->names, g_hash_table_unref);
        return true;
    }
    if (!split || tabs_are_spaces(&sheet)) {
        sheet_release(&sheet);
        style.delimiter = split ? ' ' : 0;
        if (!input_split(&sheet, path, lines ? lines : text, folding->options, style, error))
            return false;
    }
    if (!fold_sheet(folding, &sheet, error))
        return false;
    text_add(&folding->text, text_string(&folding->ends), folding->ends.length);
    return true;
}
