#include "document/shown.h"

#include <math.h>

enum { LISTS_WIDTH_LEAST = 12, BALANCED_ROWS_MAX = 200, CHINESE_WORD_WIDTH = 6 };

static char *cell_shown(TableCell cell, Quantity quantity)
{
    if (cell.text || (quantity == QUANTITY_TEXT && isnan(cell.number)))
        return one_line(cell.text ? cell.text : "");
    return g_strdup(format_quantity(cell.number, quantity).text);
}

ShownTable *table_shown(const ReportTable *table)
{
    ShownTable *shown = g_new0(ShownTable, 1);
    shown->rows = (int)MIN(table_rows(table), table->shown_rows_max) + 1;
    shown->columns = arena_array(&shown->arena, sizeof(ShownColumn));
    FOR_ITEMS (TableColumn, column, table->columns) {
        if (!column->title)
            continue;
        char **cells = arena_own(&shown->arena, g_new0(char *, shown->rows + 1), (GDestroyNotify)g_strfreev);
        cells[0] = one_line(column->title);
        for (int row = 1; row < shown->rows; row++)
            cells[row] = cell_shown(table_at(table, row - 1, column), column->quantity);
        g_array_append_vals(shown->columns, &(ShownColumn){cells, .numeric = column->quantity != QUANTITY_TEXT}, 1);
    }
    return shown;
}

/* As narrow as its heading can be on that many lines, without a break in a word or in any other cell. */
static int natural_width(const ShownColumn *column, guint heading_lines)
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
    FOR_ITEMS (ShownColumn, column, columns)
        total += column->width + COLUMN_GAP;
    return total;
}

/* What a column would like, while its words are wrapped. */
typedef struct Need {
    int *width, unwrapped;
    int item;       /* the widest of its lists */
    double letters; /* in all its cells */
} Need;

/* If there is room to keep the items of all lists whole, that comes first. Returns the room that is left. */
static int widen_lists(const GArray *needs, int room)
{
    int wanted = 0;
    FOR_ITEMS (Need, need, needs)
        wanted += MAX(need->item - *need->width, 0);
    if (wanted > room)
        return room;
    FOR_ITEMS (Need, need, needs)
        *need->width = MAX(*need->width, need->item);
    return room - wanted;
}

/* Hands out the room a letter at a time, to the wrapped column that would take the most lines. */
static void widen_wrapped(const GArray *needs, int room)
{
    for (; room > 0; room--) {
        Need *most = NULL;
        FOR_ITEMS (Need, need, needs)
            if (*need->width < need->unwrapped &&
                (!most || need->letters / *need->width > most->letters / *most->width))
                most = need;
        if (most)
            ++*most->width;
    }
}

/* Wraps the widest columns of words, if that makes the table fit; if not, only those that would crowd out the rest. */
static void narrow_words(ShownTable *shown, int keys, int page_width, bool on_paper)
{
    GArray *needs = arena_array(&shown->arena, sizeof(Need));
    int long_columns = 0;
    FOR_ITEMS (ShownColumn, column, shown->columns)
        long_columns += column->width > WORD_WIDTH_MAX;
    FOR_ITEMS (ShownColumn, column, shown->columns) {
        Need need = {.width = &column->width, .unwrapped = column->width};
        int least = long_columns > 1 || on_paper ? LISTS_WIDTH_LEAST : WORD_WIDTH_MAX;
        for (int row = 0; row < MIN(shown->rows, BALANCED_ROWS_MAX); row++) {
            least = MAX(least, longest_word(column->cells[row]));
            need.item = MAX(need.item, longest_item(column->cells[row]));
            need.letters += text_width(column->cells[row]);
        }
        column->width = MIN(column->width, column->numeric ? WORD_WIDTH_MAX : least);
        g_array_append_val(needs, need);
    }
    if (total_width(shown->columns) <= page_width)
        widen_wrapped(needs, widen_lists(needs, page_width - total_width(shown->columns)));
    else
        FOR_ITEMS (Need, need, needs)
            *need->width = MIN(need->unwrapped, MAX(page_width * 4 / 5 / (keys + 1), 16));
}

/* Returns how many parts that takes. */
static guint split_in_parts(ShownTable *shown, guint keys, int page_width)
{
    GArray *part = NULL;
    g_ptr_array_set_size(shown->parts, 0);
    for (guint i = keys; i < shown->columns->len; i++) {
        const ShownColumn *column = &g_array_index(shown->columns, ShownColumn, i);
        if (!part || total_width(part) + COLUMN_GAP + column->width > page_width) {
            part = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *column), shown->columns->data, keys);
            g_ptr_array_add(shown->parts, part);
        }
        g_array_append_vals(part, column, 1);
    }
    return shown->parts->len;
}

ShownTable *table_fitted(const ReportTable *table, int page_width, bool on_paper)
{
    ShownTable *shown = table_shown(table);
    int keys = CLAMP((int)shown->columns->len - 1, 0, table->key_columns);
    for (guint lines = 1; lines == 1 || (lines <= 3 && total_width(shown->columns) > page_width); lines++)
        FOR_ITEMS (ShownColumn, column, shown->columns)
            column->width = natural_width(column, lines);
    narrow_words(shown, keys, page_width, on_paper);
    shown->parts = arena_pointers(&shown->arena);
    g_ptr_array_set_free_func(shown->parts, (GDestroyNotify)g_array_unref);
    /* Parts of about the same width read better than a full one and a stub. */
    guint parts = split_in_parts(shown, keys, page_width);
    while (parts > 1 && page_width > 1 && split_in_parts(shown, keys, page_width - 1) == parts)
        page_width--;
    split_in_parts(shown, keys, page_width);
    for (int row = 0; row < shown->rows; row++) {
        int most = 1;
        FOR_ITEMS (ShownColumn, column, shown->columns)
            most = MAX(most, (text_width(column->cells[row]) - 1) / column->width + 1);
        shown->lines += most;
    }
    return shown;
}

void append_aligned(GString *out, const ShownColumn *column, const char *text, int gap)
{
    int room = MAX(column->width - text_width(text), 0), before = column->numeric ? room : 0;
    g_string_append_printf(out, "%*s%s%*s", before, "", text, room - before + gap, "");
}
