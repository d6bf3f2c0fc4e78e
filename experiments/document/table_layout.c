#include "document/table_layout.h"

#include <math.h>

enum { LISTS_WIDTH_LEAST = 12, BALANCED_ROWS_MAX = 200, CHINESE_WORD_WIDTH = 6 };

static char *cell_text(TableCell cell, Quantity quantity)
{
    if (cell.text || (quantity == QUANTITY_TEXT && isnan(cell.number)))
        return one_line(cell.text ? cell.text : "");
    return g_strdup(format_quantity(cell.number, quantity).text);
}

TableLayout *table_layout(const ReportTable *table)
{
    TableLayout *layout = g_new0(TableLayout, 1);
    layout->rows = (int)MIN(table_rows(table), table->shown_rows_max) + 1;
    layout->columns = arena_array(&layout->arena, sizeof(ColumnLayout));
    FOR_ITEMS (TableColumn, column, table->columns) {
        if (!column->title)
            continue;
        char **cells = ARENA_NEW(&layout->arena, char *, layout->rows + 1);
        cells[0] = arena_take(&layout->arena, one_line(column->title));
        for (int row = 1; row < layout->rows; row++)
            cells[row] = arena_take(&layout->arena, cell_text(table_at(table, row - 1, column), column->quantity));
        g_array_append_vals(layout->columns, &(ColumnLayout){cells, .numeric = column->quantity != QUANTITY_TEXT}, 1);
    }
    return layout;
}

/* As narrow as its heading can be on that many lines, without a break in a word or in any other cell. */
static int natural_width(const ColumnLayout *column, guint heading_lines)
{
    const char *heading = column->cells[0];
    int width = MAX(longest_word(heading), has_chinese(heading) ? MIN(text_width(heading), CHINESE_WORD_WIDTH) : 1);
    for (char **cell = column->cells + 1; *cell; cell++)
        width = MAX(width, text_width(*cell));
    for (; width < WORD_WIDTH_MAX; width++) {
        g_auto(GStrv) lines = text_wrap(heading, width);
        if (g_strv_length(lines) <= heading_lines)
            break;
    }
    return width;
}

static int total_width(const GArray *columns)
{
    int total = -COLUMN_GAP;
    FOR_ITEMS (ColumnLayout, column, columns)
        total += column->width + COLUMN_GAP;
    return total;
}

/* What a column would like, while its words are wrapped. */
typedef struct WidthDemand {
    int *width, unwrapped;
    int item;       /* the widest of its lists */
    double letters; /* in all its cells */
} WidthDemand;

/* If there is room to keep the items of all lists whole, that comes first. Returns the room that is left. */
static int widen_lists(const GArray *demands, int room)
{
    int wanted = 0;
    FOR_ITEMS (WidthDemand, demand, demands)
        wanted += MAX(demand->item - *demand->width, 0);
    if (wanted > room)
        return room;
    FOR_ITEMS (WidthDemand, demand, demands)
        *demand->width = MAX(*demand->width, demand->item);
    return room - wanted;
}

/* Hands out the room a letter at a time, to the wrapped column that would take the most lines. */
static void widen_wrapped(const GArray *demands, int room)
{
    for (; room > 0; room--) {
        WidthDemand *most = NULL;
        FOR_ITEMS (WidthDemand, demand, demands)
            if (*demand->width < demand->unwrapped &&
                (!most || demand->letters / *demand->width > most->letters / *most->width))
                most = demand;
        if (most)
            ++*most->width;
    }
}

/* Wraps the widest columns of words, if that makes the table fit; if not, only those that would crowd out the rest. */
static void wrap_text_columns(TableLayout *layout, int keys, int page_width, bool on_paper)
{
    GArray *demands = arena_array(&layout->arena, sizeof(WidthDemand));
    int long_columns = 0;
    FOR_ITEMS (ColumnLayout, column, layout->columns)
        long_columns += column->width > WORD_WIDTH_MAX;
    FOR_ITEMS (ColumnLayout, column, layout->columns) {
        WidthDemand demand = {.width = &column->width, .unwrapped = column->width};
        int least = long_columns > 1 || on_paper ? LISTS_WIDTH_LEAST : WORD_WIDTH_MAX;
        for (int row = 0; row < MIN(layout->rows, BALANCED_ROWS_MAX); row++) {
            least = MAX(least, longest_word(column->cells[row]));
            demand.item = MAX(demand.item, longest_item(column->cells[row]));
            demand.letters += text_width(column->cells[row]);
        }
        column->width = MIN(column->width, column->numeric ? WORD_WIDTH_MAX : least);
        g_array_append_val(demands, demand);
    }
    if (total_width(layout->columns) <= page_width)
        widen_wrapped(demands, widen_lists(demands, page_width - total_width(layout->columns)));
    else
        FOR_ITEMS (WidthDemand, demand, demands)
            *demand->width = MIN(demand->unwrapped, MAX(page_width * 4 / 5 / (keys + 1), 16));
}

/* Returns how many parts that takes. */
static guint split_in_parts(TableLayout *layout, guint keys, int page_width)
{
    GArray *part = NULL;
    g_ptr_array_set_size(layout->parts, 0);
    for (guint i = keys; i < layout->columns->len; i++) {
        const ColumnLayout *column = &g_array_index(layout->columns, ColumnLayout, i);
        if (!part || total_width(part) + COLUMN_GAP + column->width > page_width) {
            part = g_array_append_vals(arena_array(&layout->arena, sizeof *column), layout->columns->data, keys);
            g_ptr_array_add(layout->parts, part);
        }
        g_array_append_vals(part, column, 1);
    }
    return layout->parts->len;
}

TableLayout *table_layout_fitted(const ReportTable *table, int page_width, bool on_paper)
{
    TableLayout *layout = table_layout(table);
    int keys = CLAMP((int)layout->columns->len - 1, 0, table->key_columns);
    for (guint lines = 1; lines == 1 || (lines <= 3 && total_width(layout->columns) > page_width); lines++)
        FOR_ITEMS (ColumnLayout, column, layout->columns)
            column->width = natural_width(column, lines);
    wrap_text_columns(layout, keys, page_width, on_paper);
    layout->parts = arena_pointers(&layout->arena);
    /* Parts of about the same width read better than a full one and a stub. */
    guint parts = split_in_parts(layout, keys, page_width);
    while (parts > 1 && page_width > 1 && split_in_parts(layout, keys, page_width - 1) == parts)
        page_width--;
    split_in_parts(layout, keys, page_width);
    for (int row = 0; row < layout->rows; row++) {
        int most = 1;
        FOR_ITEMS (ColumnLayout, column, layout->columns)
            most = MAX(most, (text_width(column->cells[row]) - 1) / column->width + 1);
        layout->lines += most;
    }
    return layout;
}

void append_aligned(GString *out, const ColumnLayout *column, const char *text, int gap)
{
    int room = MAX(column->width - text_width(text), 0), before = column->numeric ? room : 0;
    g_string_append_printf(out, "%*s%s%*s", before, "", text, room - before + gap, "");
}
