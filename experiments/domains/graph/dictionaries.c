/* Python's dictionaries, as they stand in a program or in NetworkX's files. Each is turned into a form that is read
 * elsewhere. */
#include "base/csv_cell.h"
#include "domains/graph/graph_text.h"

#define GAP "[ \\t\\n]*"

/* Where the item that starts here ends: at a mark outside quotes and brackets, or at the bracket that holds it. */
static const char *item_end(const char *at, const char *marks)
{
    for (int depth = 0; *at; at++) {
        const char *closing = *at == '\'' || *at == '"' ? strchr(at + 1, *at) : NULL;
        if (closing)
            at = closing;
        else if (depth == 0 && (strchr(marks, *at) || strchr(")]}", *at)))
            break;
        else
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
    }
    return at;
}

static int count_lines(const char *from, const char *to)
{
    int lines = 0;
    for (; from < to; from++)
        lines += *from == '\n';
    return lines;
}

char *dictionary_as_lines(const char *text)
{
    const char *above = past_comments(text);
    g_auto(GStrv) opening = pattern_take("(\\w+\\s*=\\s*)?\\{(?!\\s*\\{)", &above);
    if (!opening)
        return NULL;
    /* Comments go, and {'weight': 4} becomes 4. */
    g_autofree char *body = pattern_replace(BYTEWISE "(?<=[ \\t\\n])#[^\\n]*|\\{" GAP "['\"](?:weight|cost)['\"]" GAP
                                                     ":" GAP "([^ \\t\\n,{}]+)" GAP "\\}",
                                            above, "\\1");
    while (above > text && above[-1] != '\n')
        above--;
    GString *lines = g_string_new_len(text, above - text);
    int owed = 0; /* line ends that the text has had, and the lines not yet */
    for (const char *at = body, *end; *at; at = end + 1) {
        const char *first = at + strspn(at, " \t\n");
        end = item_end(first, ",");
        for (owed += count_lines(at, first); owed > 0; owed--)
            g_string_append_c(lines, '\n');
        g_autofree char *item = g_strdelimit(g_strndup(first, (gsize)(end - first)), "\n", ' ');
        g_string_append_printf(lines, "%s\n", item);
        owed += count_lines(first, end) - 1;
        if (*end != ',')
            break;
    }
    /* The splitter would take a line's first quote for that of a cell. */
    return g_strdelimit(g_string_free(lines, FALSE), "\"", '\'');
}

void append_quoted(GString *table, const char *start, size_t size)
{
    g_autofree char *copy = g_strndup(start, size);
    char *value = g_strstrip(copy);
    size_t length = strlen(value);
    if (length >= 2 && strchr("'\"", *value)) {
        value[length - 1] = '\0';
        value++;
    }
    csv_append_quoted(table, g_strdelimit(value, "\"\n", '\''));
}

/* Finds a key's value among a dictionary's items; with `keys`, it adds the keys that are new instead. */
static bool walk_items(const char *dictionary, GPtrArray *keys, const char *wanted, GString *table)
{
    enum { KEYS_MAX = 50 };
    for (const char *at = dictionary + (*dictionary == '{'), *end; *(at += strspn(at, ", ")) != '}'; at = end) {
        const char *colon = item_end(at, ":,");
        if (*colon != ':' || !*(end = item_end(colon + 1, ",")) || !strchr(",}", *end))
            return false;
        g_autoptr(GString) key = g_string_new(NULL);
        append_quoted(key, at, (size_t)(colon - at));
        if (keys && keys->len < KEYS_MAX && !g_ptr_array_find_with_equal_func(keys, key->str, g_str_equal, NULL))
            g_ptr_array_add(keys, g_strdup(key->str));
        if (wanted && g_str_equal(key->str, wanted)) {
            append_quoted(table, colon + 1, (size_t)(end - colon - 1));
            return true;
        }
    }
    /* NetworkX takes an edge without a weight to cost 1. */
    if (wanted && g_str_equal(wanted, "\"weight\""))
        g_string_append_c(table, '1');
    return true;
}

/* With a header, which is on a line of its own above the first. */
static char *attributes_as_table(const Sheet *sheet)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    const SheetRow *end = sheet->rows + sheet->height;
    for (const SheetRow *row = sheet->rows; row < end; row++)
        if (row->count != 3 || *sheet_cell(sheet, row, 2) != '{' ||
            !walk_items(sheet_cell(sheet, row, 2), keys, NULL, NULL))
            return NULL;
    GString *table = g_string_new("from,to");
    FOR_POINTERS (char, key, keys)
        g_string_append_printf(table, ",%s", key);
    int line = 0;
    for (const SheetRow *row = sheet->rows; row < end; row++) {
        do
            g_string_append_c(table, '\n');
        while (++line < row->line);
        csv_append_quoted(table, sheet_cell(sheet, row, 0));
        csv_append_quoted(g_string_append_c(table, ','), sheet_cell(sheet, row, 1));
        FOR_POINTERS (char, key, keys)
            walk_items(sheet_cell(sheet, row, 2), NULL, key, g_string_append_c(table, ','));
    }
    return g_string_free(table, FALSE);
}

bool convert_attributes(GraphText *graph, const Sheet *sheet, GError **error)
{
    g_autofree char *table = attributes_as_table(sheet);
    g_auto(Sheet) columns = {0};
    if (!table)
        return refuse_at(error, edges_line(graph, sheet->rows->line),
                         "expected two nodes and a dictionary on each line, as in A B {'weight': 4}");
    if (!input_split(graph->listing, &(Entry){table, .place = edges_line(graph, 1)},
                     (SheetStyle){.delimiter = ',', .no_comments = true}, &columns, error))
        return false;
    for (int i = 1; i < columns.height; i++)
        columns.rows[i].line--;
    sheet_take_header(&columns, 0);
    graph->hint = direction_hint(sheet);
    return convert_edge_list(graph, &columns, error);
}
