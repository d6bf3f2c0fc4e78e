/* A table with a row for each edge, with or without a header, a line of counts or an end marker. */
#include "base/units.h"
#include "domains/graph/graph_text.h"

bool starts_with_headings(const Sheet *sheet, int names)
{
    const SheetRow *first = sheet->rows;
    if (sheet->height < 2 || first->count < 2)
        return false;
    const int last = first->count - 1;
    const char *heading = sheet_cell(sheet, first, last);
    bool numbers_below = false;
    for (int column = 0; column <= last; column++) {
        if (is_number(sheet_cell(sheet, first, column)))
            return false;
        numbers_below |= is_number(sheet_cell(sheet, first + 1, column));
    }
    if (!numbers_below || is_no_number(heading) || g_ascii_isdigit(*heading))
        return false;
    for (int i = 1; i < sheet->height; i++)
        for (int pair = 0; pair < names * names; pair++)
            if (g_str_equal(sheet_cell(sheet, first, pair / names), sheet_cell(sheet, &sheet->rows[i], pair % names)))
                return false;
    return true;
}

/* Judges' inputs end with -1 -1, with a lone 0, or with a mark such as ***. */
static void drop_end_mark(Sheet *sheet)
{
    const SheetRow *last = &sheet->rows[sheet->height - 1];
    const char *mark = sheet_cell(sheet, last, 0);
    const bool is_sign = g_str_equal(mark, "0") || !mark[strspn(mark, "*-=.$@_\x1a")];
    bool ends = sheet->height > 1 && (g_str_equal(mark, "-1") || (is_sign && last->count < last[-1].count));
    for (int column = 1; column < last->count; column++)
        ends &= g_str_equal(sheet_cell(sheet, last, column), mark);
    sheet->height -= ends;
}

static guint count_nodes_below(const Sheet *sheet)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 1; i < sheet->height; i++)
        for (int column = 0; column < 2; column++)
            g_hash_table_add(names, (char *)sheet_cell(sheet, &sheet->rows[i], column));
    return g_hash_table_size(names);
}

/* A first row as wide as the others may still be `NODES EDGES`, or Matrix Market's `NODES NODES EDGES`. */
static bool take_wide_counts(const GraphText *graph, Sheet *sheet, GError **error)
{
    const int64_t form = graph->form, below = sheet->height - 1;
    int64_t first = 0, second = 0, third = 0;
    bool whole =
        below > 1 && sheet_integer(sheet, sheet->rows, 0, &first) && sheet_integer(sheet, sheet->rows, 1, &second);
    if (form == GRAPH_COUNTED_EDGES ||
        (form < 0 && whole && first == second && sheet_integer(sheet, sheet->rows, 2, &third) && third == below &&
         (*sheet->text == '%' || sheet->rows[1].count == 2))) {
        sheet_drop_rows(sheet, 1);
        return true;
    }
    if (form >= 0 || !whole)
        return true;
    /* The last row may be a query, or 0 0. */
    Sheet body = *sheet;
    body.height -= sheet->width == 2 && second == below - 1 && second > 2;
    const int64_t edges = body.height - 1;
    if (!(second == edges && first >= count_nodes_below(&body)) &&
        !(first == below && second == count_nodes_below(sheet)))
        return true;
    return refuse_at(error, edges_line(graph, sheet->rows->line),
                     "this line may count the nodes and the %s edges below it, or be an edge itself. Add -o "
                     "form=counted-edges if it counts them, or -o form=edges if it is an edge",
                     format_count(edges).text);
}

static bool take_counts(GraphText *graph, Sheet *sheet, GError **error)
{
    int64_t nodes, edges;
    if (sheet_take_counts(sheet) || sheet->height < 2)
        return true;
    const SheetRow *first = sheet->rows;
    /* Textbooks list the nodes between the counts and the edges. */
    if (first->count == 2 && sheet_integer(sheet, first, 0, &nodes) && sheet_integer(sheet, first, 1, &edges) &&
        first[1].count == nodes && edges == sheet->height - 2 && edges > 0 && nodes > first[2].count) {
        for (int node = 0; node < nodes; node++)
            emit_node(graph, first[1].line, sheet_cell(sheet, first + 1, node));
        sheet_drop_rows(sheet, 2);
        return true;
    }
    if (first->count >= first[1].count || first->count > 2 || !sheet_integer(sheet, first, 0, &nodes))
        return take_wide_counts(graph, sheet, error);
    if (first->count == 2 && first->written == 2 && sheet_integer(sheet, first, 1, &edges))
        return refuse_at(error, edges_line(graph, first->line),
                         "if this line counts %s nodes and %s edges, it does not agree with the %s rows below it; "
                         "if it is an edge, it lacks its cost",
                         format_count(nodes).text, format_count(edges).text, format_count(sheet->height - 1).text);
    if (first->count == 1 && nodes >= count_nodes_below(sheet))
        sheet_drop_rows(sheet, 1);
    return true;
}

/* pandas and NumPy write the node 4 as 4.0 in a column that they take for decimals. */
static bool has_whole_decimals(const Sheet *sheet, int column)
{
    int64_t number;
    for (int i = 0; i < sheet->height; i++)
        if (!strchr(sheet_cell(sheet, &sheet->rows[i], column), '.') ||
            !parse_decimal(sheet_cell(sheet, &sheet->rows[i], column), 0, &number))
            return false;
    return true;
}

static const char *end_name(const Sheet *sheet, const SheetRow *row, int column, bool whole, NumberText *room)
{
    int64_t number;
    if (!whole || !parse_decimal(sheet_cell(sheet, row, column), 0, &number))
        return sheet_cell(sheet, row, column);
    *room = format_decimal(number, 0);
    return room->text;
}

/* A graph has one-way edges only or two-way ones only, so among one-way edges a two-way one is written twice. */
static bool find_direction(GraphText *graph, const Sheet *sheet, const EdgeColumns *columns, Direction *otherwise)
{
    bool one_way = edges_are_one_way(graph);
    *otherwise = one_way ? DIRECTION_ONE_WAY : DIRECTION_TWO_WAY;
    if (columns->direction < 0 && columns->back < 0)
        return false;
    EdgeRow edge;
    for (int i = 0; i < sheet->height && !one_way; i++)
        one_way = edge_read(sheet, &sheet->rows[i], columns, &edge, &(Error){0}) && edge.direction >= DIRECTION_ONE_WAY;
    if (one_way)
        graph->direction = DIRECTION_ONE_WAY;
    return one_way && edges_are_one_way(graph);
}

static void say_column(GraphText *graph, const Sheet *sheet, const char *what, int column)
{
    if (column >= 0 && sheet->header.count > 0)
        listing_say(graph->listing, "%s from the column `%s`", what, sheet_cell(sheet, &sheet->header, column));
    else if (column >= 0)
        listing_say(graph->listing, "%s from column %d", what, column + sheet->margin + 1);
}

static void say_columns(GraphText *graph, const Sheet *sheet, const EdgeColumns *columns, int missing)
{
    if (columns->cost < 0)
        listing_say(graph->listing, "each costs 1");
    say_column(graph, sheet, "costs", columns->cost);
    say_column(graph, sheet, "costs of the way back", columns->back);
    say_column(graph, sheet, "directions", columns->direction);
    say_column(graph, sheet, "closed edges", columns->closed);
    say_column(graph, sheet, "access", columns->access);
    if (missing > 0 && columns->back < 0)
        listing_say(graph->listing, "%d row%s%s taken as no edge", missing, plural(missing),
                    columns->closed < 0 && columns->access < 0 ? " without a cost" : "");
}

/* A row that is no edge may belong to another form. */
static void suggest_form(const Sheet *sheet, const SheetRow *row, Error *cause)
{
    const char *second = sheet_cell(sheet, row, 1);
    if (row->written == 2 && !is_number(sheet_cell(sheet, row, 0)) && (is_number(second) || g_str_equal(second, "h")))
        error_append(cause, ". If estimates start here, put them in a file of their own, and add -o estimates=FILE");
    else if (sheet->header.count == 0 && !is_number(sheet_cell(sheet, sheet->rows, 2)))
        error_append(cause, ". If each line is a node and its neighbours, add -o form=neighbours");
}

static bool convert_rows(GraphText *graph, const Sheet *sheet, const EdgeColumns *columns, GError **error)
{
    Direction otherwise;
    const bool mixed = find_direction(graph, sheet, columns, &otherwise);
    const bool whole_from = has_whole_decimals(sheet, columns->from), whole_to = has_whole_decimals(sheet, columns->to);
    int missing = 0;
    for (const SheetRow *row = sheet->rows; row < sheet->rows + sheet->height; row++) {
        EdgeRow edge;
        Error cause;
        if (!edge_read(sheet, row, columns, &edge, &cause)) {
            suggest_form(sheet, row, &cause);
            return pass_on(error, edges_line(graph, row->line), &cause);
        }
        NumberText rooms[2], cost = edge.exists ? decimal_text(edge.cost) : (NumberText){"inf"};
        const char *from = end_name(sheet, row, columns->from, whole_from, &rooms[0]);
        const char *to = end_name(sheet, row, columns->to, whole_to, &rooms[1]);
        Direction direction = edge.direction == DIRECTION_UNSTATED ? otherwise : edge.direction;
        bool twice = mixed && direction == DIRECTION_TWO_WAY && edge.exists;
        if (direction != DIRECTION_REVERSED)
            emit_edge(graph, row->line, from, to, cost.text);
        if (direction == DIRECTION_REVERSED || twice)
            emit_edge(graph, row->line, to, from, cost.text);
        if (edge.back_exists)
            emit_edge(graph, row->line, to, from, decimal_text(edge.back).text);
        graph->pairs += twice;
        missing += !edge.exists;
    }
    say_columns(graph, sheet, columns, missing);
    return true;
}

/* Between spaces, the title "A directed graph" is shaped like a header. */
static void take_own_header(GraphText *graph, Sheet *sheet)
{
    Sheet below = *sheet;
    sheet_drop_rows(&below, 1);
    if (sheet->style.delimiter == ' ' && sheet->width <= 3 && direction_stated(&below) != direction_stated(sheet)) {
        graph->direction = direction_stated(&below);
        *sheet = below;
    } else {
        sheet_take_header(sheet, 0);
    }
}

bool convert_edge_list(GraphText *graph, Sheet *sheet, GError **error)
{
    if (sheet->height > 0)
        drop_end_mark(sheet);
    if (sheet->header.count == 0 && !take_counts(graph, sheet, error))
        return false;
    if (graph->direction == DIRECTION_UNSTATED)
        graph->direction = direction_stated(sheet);
    if (sheet->header.count == 0 && starts_with_headings(sheet, 2))
        take_own_header(graph, sheet);
    if (sheet->height == 0 || sheet->width < 2)
        return refuse_at(error, edges_line(graph, sheet->height ? sheet->rows->line : 1),
                         "expected an edge on each line, as in A,B,3, with its cells split by commas, semicolons, "
                         "tabs or spaces");
    EdgeColumns columns;
    Error cause;
    if (!edge_columns_find(sheet, graph->options, &columns, &cause))
        return pass_on(error, edges_line(graph, place_in(edges_line(graph, 1), sheet->text, cause.at).line), &cause);
    graph->hint = columns.direction >= 0 ? NULL : graph->hint ? graph->hint : direction_hint(sheet);
    return convert_rows(graph, sheet, &columns, error);
}
