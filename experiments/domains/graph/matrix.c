/* Adjacency matrices. */
#include "core/matrix.h"
#include "domains/graph/graph_text.h"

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

static const char *node_name(const GraphText *graph, const Matrix *matrix, int node, NumberText *room)
{
    *room = format_decimal(node + setting_number(graph->options, &graph_first_node_option), 0);
    return matrix_name(matrix, node) ? matrix_name(matrix, node) : room->text;
}

bool convert_matrix(GraphText *graph, const Sheet *sheet, GError **error)
{
    Matrix found = matrix_of(sheet), *matrix = &found;
    const Entry file = {sheet->text, .place = {graph->parts[PART_EDGES].path, 1, 1}};
    const SheetRow *rows = sheet->rows + matrix->header;
    Error cause;
    if (!matrix_check(matrix, &cause))
        return input_fail(&file, &cause, error);
    int64_t zeros = setting_number(graph->options, &zeros_option);
    if (zeros < 0)
        zeros = matrix->has_gaps ? ZEROS_FREE : matrix->only_zeros_and_ones ? ZEROS_NO_ROAD : zeros;
    if (zeros < 0 && matrix->zeros > 0 && !matrix_fail_zeros(matrix, &cause))
        return input_fail(&file, &cause, error);
    if (matrix->half != HALF_BOTH && !ask_direction(graph, rows->line, "half of this matrix is empty", error))
        return false;
    const bool one_way = edges_are_one_way(graph);
    if (!is_symmetric(matrix))
        graph->direction = DIRECTION_ONE_WAY;
    NumberText rooms[2];
    for (int node = 0; node < matrix->count; node++)
        emit_node(graph, sheet->rows->line, node_name(graph, matrix, node, &rooms[0]));
    for (int from = 0; from < matrix->count; from++)
        for (int to = 0; to < matrix->count; to++) {
            bool wanted = matrix->half != HALF_BOTH ? (matrix->half == HALF_UPPER) == (from < to)
                                                    : from < to || one_way || graph->direction == DIRECTION_ONE_WAY;
            Decimal cost;
            if (wanted && from != to && matrix_cost(matrix, from, to, &cost) && (cost.digits || zeros == ZEROS_FREE))
                emit_edge(graph, rows[from].line, node_name(graph, matrix, from, &rooms[0]),
                          node_name(graph, matrix, to, &rooms[1]), decimal_text(cost).text);
        }
    listing_say(graph->listing, "from an adjacency matrix%s",
                matrix->zeros == 0    ? ""
                : zeros == ZEROS_FREE ? ", in which 0 is a free edge"
                                      : ", in which 0 is no edge");
    if (!matrix_name(matrix, 0))
        listing_say(graph->listing, "the nodes are numbered from %s", node_name(graph, matrix, 0, &rooms[0]));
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

/* A small matrix looks like a list of edges. */
Likelihood matrix_likelihood(const Sheet *sheet)
{
    if (sheet->height < 2 || sheet->height > 2 * MAX(sheet->width, sheet->rows->written))
        return MATRIX_UNLIKELY;
    const Matrix found = matrix_of(sheet), *matrix = &found;
    if (!matrix->square || matrix->count < 2)
        return MATRIX_UNLIKELY;
    if (matrix->header && matrix->labels &&
        g_str_equal(matrix_name(matrix, matrix->count - 1), sheet_cell(sheet, &sheet->rows[sheet->height - 1], 0)) &&
        g_str_equal(matrix_name(matrix, 0), sheet_cell(sheet, &sheet->rows[1], 0)))
        return MATRIX_CERTAIN;
    bool has_gaps = false, only_bits;
    if (!holds_costs(matrix, &has_gaps, &only_bits) ||
        !(matrix_has_diagonal(matrix) || (only_bits && sheet->width > 2)))
        return MATRIX_UNLIKELY;
    return sheet->width > 3 || has_gaps || matrix->half != HALF_BOTH ? MATRIX_CERTAIN : MATRIX_POSSIBLE;
}
