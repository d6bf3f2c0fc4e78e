#include "document/table.h"

#include <math.h>

#include "base/csv_cell.h"
#include "base/translate.h"
#include "base/units.h"
#include "document/text.h"

ReportTable *table_new(const char *id, const char *caption)
{
    ReportTable *table = figure_new(sizeof *table, FIGURE_TABLE, id, caption);
    table->key_columns = 1;
    table->shown_rows_max = 200;
    table->columns = arena_array(&table->figure.arena, sizeof(TableColumn));
    table->cells = arena_array(&table->figure.arena, sizeof(TableCell));
    table->texts = arena_own(&table->figure.arena, g_string_chunk_new(4096), (GDestroyNotify)g_string_chunk_free);
    return table;
}

static const char *keep(ReportTable *table, const char *text)
{
    return text ? g_string_chunk_insert(table->texts, text) : NULL;
}

void table_column(ReportTable *table, const char *name, const char *title, Quantity quantity)
{
    TableColumn column = {keep(table, name), keep(table, title), quantity};
    g_array_append_val(table->columns, column);
}

void table_range_column(ReportTable *table, const char *name, const char *title)
{
    table_column(table, NULL, title, QUANTITY_NUMBER);
    table_column(table, arena_printf(&table->figure.arena, "%s_low", name), NULL, QUANTITY_NUMBER);
    table_column(table, arena_printf(&table->figure.arena, "%s_high", name), NULL, QUANTITY_NUMBER);
}

void table_cell(ReportTable *table, double number, const char *text)
{
    TableCell cell = {number, keep(table, text)};
    g_array_append_val(table->cells, cell);
}

void table_number(ReportTable *table, double number)
{
    table_cell(table, number, NULL);
}

void table_text(ReportTable *table, const char *text)
{
    table_cell(table, NAN, text);
}

void table_printf(ReportTable *table, const char *format, ...)
{
    g_autofree char *text = FORMATTED(format);
    table_text(table, text);
}

void table_range(ReportTable *table, double low, double high, Quantity quantity, const char *text)
{
    g_autofree char *range = format_range(low, high, quantity);
    table_text(table, text ? text : range);
    table_number(table, low);
    table_number(table, high);
}

guint table_rows(const ReportTable *table)
{
    return table->columns->len ? table->cells->len / table->columns->len : 0;
}

TableCell table_at(const ReportTable *table, guint row, const TableColumn *column)
{
    return g_array_index(table->cells, TableCell,
                         row * table->columns->len + (column - (TableColumn *)table->columns->data));
}

void table_hide_empty(ReportTable *table)
{
    FOR_ITEMS (TableColumn, column, table->columns) {
        bool empty = table_rows(table) > 0;
        for (guint row = 0; empty && row < table_rows(table); row++)
            empty = isnan(table_at(table, row, column).number) && !table_at(table, row, column).text;
        if (empty)
            column->title = NULL;
    }
}

bool table_shows(const ReportTable *table, const char *name)
{
    FOR_ITEMS (TableColumn, column, table->columns)
        if (g_strcmp0(column->name, name) == 0)
            return column->title;
    return false;
}

static void append_csv_cell(GString *csv, TableCell cell)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (isfinite(cell.number))
        g_string_append(csv, g_ascii_formatd(digits, sizeof digits, "%.15g", cell.number));
    else if (cell.text && isnan(cell.number))
        csv_append_text(csv, cell.text);
}

char *table_csv(const ReportTable *table)
{
    GString *csv = g_string_new(NULL);
    for (guint row = 0; row <= table_rows(table); row++) {
        const char *separator = "";
        FOR_ITEMS (TableColumn, column, table->columns) {
            if (!column->name)
                continue;
            append_csv_cell(g_string_append(csv, separator),
                            row == 0 ? (TableCell){NAN, column->name} : table_at(table, row - 1, column));
            separator = ",";
        }
        g_string_append_c(csv, '\n');
    }
    return g_string_free(csv, FALSE);
}

char *table_note(const ReportTable *table)
{
    g_autoptr(GString) note = g_string_new(table->figure.note->str);
    g_autofree char *cut = g_strdup_printf(_("These are the first %u of %s rows; the CSV file has them all."),
                                           table->shown_rows_max, format_count(table_rows(table)).text);
    if (table_rows(table) > table->shown_rows_max)
        sentence_append(note, cut);
    return one_line(note->str);
}
