#include "document/table_json.h"

#include <math.h>

json_t *table_to_json(const ReportTable *table)
{
    json_t *columns = json_array(), *cells = json_array();
    FOR_ITEMS (TableColumn, column, table->columns)
        json_array_append_new(columns, json_pack("[s?s?i]", column->name, column->title, column->quantity));
    FOR_ITEMS (TableCell, cell, table->cells)
        json_array_append_new(cells, json_pack("[o?s?]", json_real(cell->number), cell->text));
    return json_pack("{soso}", "columns", columns, "cells", cells);
}

void table_from_json(ReportTable *table, const json_t *json)
{
    size_t i;
    json_t *item;
    json_array_foreach(json_object_get(json, "columns"), i, item)
        table_column(table, json_string_value(json_array_get(item, 0)), json_string_value(json_array_get(item, 1)),
                     (Quantity)CLAMP(json_integer_value(json_array_get(item, 2)), 0, QUANTITY_TEXT));
    json_array_foreach(json_object_get(json, "cells"), i, item)
        table_cell(table, json_is_number(json_array_get(item, 0)) ? json_number_value(json_array_get(item, 0)) : NAN,
                   json_string_value(json_array_get(item, 1)));
}
