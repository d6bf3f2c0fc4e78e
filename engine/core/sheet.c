/* Splits a text into rows and cells. Each cell is copied to the offset that it has in the text. */
#include "core/sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SAMPLED_ROWS = 40 };

typedef struct Splitter {
    Sheet *sheet;
    const char *at, *counted; /* lines are counted up to `counted` */
    int line;
    char row_end; /* a line's end, a slash, or ']' for any closing bracket */
    bool matlab;  /* in one pair of brackets, rows end at semicolons */
    size_t cell_count, cell_room, row_room;
} Splitter;

static bool is_space(char character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

static bool ends_row(const Splitter *splitter, char character)
{
    if (splitter->row_end == ']')
        return !character || character == ']' || character == ')' || character == '}' ||
               (character == ';' && splitter->matlab);
    return !character || character == splitter->row_end || (character == '\r' && splitter->row_end == '\n');
}

static bool ends_cell(const Splitter *splitter, const char *at)
{
    char delimiter = splitter->sheet->style.delimiter;
    return ends_row(splitter, *at) || *at == delimiter || (delimiter == ' ' && is_space(*at));
}

static bool starts_remark(const Splitter *splitter, const char *at)
{
    return *at == '#' && !splitter->sheet->style.no_comments && is_space(at[1]) && at > splitter->sheet->text &&
           at[-1] == ' ';
}

/* Past the spaces around a cell, and past a comment that ends the line. */
static const char *skip_padding(const Splitter *splitter, const char *at)
{
    for (;; at++) {
        if (starts_remark(splitter, at))
            at += strcspn(at, "\r\n");
        if (!is_space(*at) || ends_row(splitter, *at) || (*at == '\t' && splitter->sheet->style.delimiter == '\t'))
            return at;
    }
}

/* A spreadsheet's first heading may be #, its names #1 and #2, and a missing value #N/A. */
static bool is_comment(const SheetStyle *style, const char *line)
{
    line += strspn(line, " \t");
    if (style->comment_letter && tolower((uint8_t)*line) == style->comment_letter)
        return true;
    if (style->bars && *line == '|' && strchr("\r\n", line[strspn(line, "|-: ")]))
        return true;
    if (style->no_comments || *line != '#')
        return !style->no_comments && (*line == '%' || strncmp(line, "//", 2) == 0 || strncmp(line, "\"# ", 3) == 0);
    const char *after = line + (strncmp(line, "#N/A", 4) == 0 ? 4 : 1 + strspn(line + 1, "0123456789"));
    return style->delimiter == ' ' || !*after || !strchr(",;\t", *after);
}

static const char *past_comments(const SheetStyle *style, const char *text)
{
    const char *start;
    while (is_comment(style, start = text + strspn(text, " \t\r\n")))
        text = start + strcspn(start, "\r\n");
    return start;
}

/* NetworkX writes an edge's attributes as a dictionary, which is one cell, as is Python's float('inf'). Returns the end
 * of either, or NULL. */
static const char *expression_end(const char *at)
{
    if (*at == 'f' && (strncmp(at, "float('inf')", 12) == 0 || strncmp(at, "float(\"inf\")", 12) == 0))
        return at + 12;
    if (*at != '{' || !at[1] || !strchr("'\"}", at[1]))
        return NULL;
    for (int depth = 0; *at && *at != '\n'; at++)
        if ((depth += (*at == '{') - (*at == '}')) == 0)
            return at + 1;
    return NULL;
}

/* Which of tab, semicolon, comma and bar a row has, as bits. Commas within the words of `A B 1,5` do not count. */
static unsigned row_delimiters(Splitter *splitter)
{
    const char *start = splitter->at, *at = start;
    unsigned found = 0, words = 1, commas_in_word = 0;
    bool quoted = false, splitting_comma = false;
    for (char last = ' '; *at && (quoted || !ends_row(splitter, *at)); last = *at++) {
        quoted ^= *at == '"' && (quoted || last == '"' || is_space(last) || last == ',' || last == ';');
        if (quoted)
            continue;
        if (*at == 'f' && expression_end(at))
            at = expression_end(at) - 1;
        if (starts_remark(splitter, at) || *at == '{') {
            at += strcspn(at, "\r\n");
            break;
        }
        found |= (*at == '\t' && last != ',' && last != ';') | (*at == ';') << 1 | (*at == ',') << 2 |
                 (*at == '|' && splitter->sheet->style.bars) << 3;
        commas_in_word = *at == ' ' ? 0 : commas_in_word + (*at == ',');
        words += *at == ' ' && at[1] && !is_space(at[1]);
        splitting_comma |= *at == ',' && (commas_in_word > 1 || !isdigit((uint8_t)last) || !isdigit((uint8_t)at[1]));
    }
    splitter->at = at;
    return !splitting_comma && words + !!isdigit((uint8_t)*start) >= 3 ? found & ~4U : found;
}

/* The strongest delimiter that half of the first rows have, since a title or a name can hold any. */
static char find_delimiter(Splitter splitter)
{
    static const char delimiters[] = "\t;,| ";
    int rows = 0, rows_with[4] = {0};
    for (; rows < SAMPLED_ROWS; rows++) {
        splitter.at +=
            splitter.row_end == ']' ? strspn(splitter.at, "[](){},; \t\r\n") : *splitter.at == splitter.row_end;
        if (!*(splitter.at = past_comments(&splitter.sheet->style, splitter.at)))
            break;
        unsigned found = row_delimiters(&splitter);
        for (int i = 0; i < 4; i++)
            rows_with[i] += (int)(found >> i & 1);
    }
    int strongest = splitter.row_end == ']' ? 2 : 0;
    while (strongest < 4 && (rows_with[strongest] == 0 || 2 * rows_with[strongest] < rows))
        strongest++;
    return delimiters[strongest];
}

/* Where a list of lists opens, perhaps after `maze = np.array(`; NULL if the text is none. */
static const char *list_start(const char *start)
{
    const char *at = start;
    while (isalnum((uint8_t)*at) || *at == '_')
        at++;
    if (at > start && at[strspn(at, " ")] == '=')
        start = at + strspn(at, " =");
    for (at = start; isalpha((uint8_t)*at) || *at == '.';)
        at++;
    if (at - start >= 5 && strncmp(at - 5, "array(", 6) == 0)
        start = at + 1;
    if (*start == '{')
        return start[1 + strspn(start + 1, " \t\r\n")] == '{' ? start : NULL;
    /* `(0,0) (0,1) 5` and `[old] roads` only start with a bracket. */
    const char *end = start + strlen(start);
    while (end > start && (is_space(end[-1]) || end[-1] == ';' || end[-1] == ','))
        end--;
    return (*start == '[' || *start == '(') && (end[-1] == ']' || end[-1] == ')') ? start : NULL;
}

static void choose_layout(Splitter *splitter)
{
    Sheet *sheet = splitter->sheet;
    const char *start = past_comments(&sheet->style, sheet->text), *rest = start + strcspn(start, "\r\n");
    const char *list = list_start(start);
    if (strncmp(start, "sep=", strlen("sep=")) == 0 && rest == start + strlen("sep=;")) {
        sheet->style.delimiter = rest[-1];
        splitter->at = rest;
    } else if (list) {
        sheet->is_list = true;
        splitter->row_end = ']';
        splitter->at = list;
        splitter->matlab = *list == '[' && !strpbrk(list + 1, "[({");
    } else if (sheet->style.slashes && !rest[strspn(rest, " \t\r\n")]) {
        splitter->row_end = '/';
        splitter->at = start;
    }
    if (!sheet->style.delimiter)
        sheet->style.delimiter = find_delimiter(*splitter);
}

/* Returns the array, which has room for one more item; NULL if there is no memory. */
static void *with_room(void *items, size_t count, size_t *room, size_t size)
{
    return count < *room ? items : realloc(items, (*room = count + count / 2 + 64) * size);
}

/* Copies a quoted cell, and returns where it ends; NULL if its quote is never closed. */
static const char *copy_quoted(const char *at, char **out)
{
    for (char quote = *at++; *at; *(*out)++ = *at++)
        if (*at == quote && *++at != quote)
            return at;
    return NULL;
}

static bool split_cell(Splitter *splitter, Error *error)
{
    Sheet *sheet = splitter->sheet;
    const char *start = skip_padding(splitter, splitter->at), *at = start;
    char *cell = sheet->cells + (start - sheet->text), *out = cell;
    if ((*at == '"' || (*at == '\'' && sheet->is_list)) && !(at = copy_quoted(at, &out)))
        return fail_at(error, start, "this quote (%c) is never closed", *start);
    if (at > start && !ends_cell(splitter, at) && !ends_cell(splitter, skip_padding(splitter, at)))
        return fail_at(error, at, "the cell goes on after its closing quote; write a quote inside quotes twice");
    for (const char *end = expression_end(at); end && at < end;)
        *out++ = *at++;
    while (!ends_cell(splitter, at) && !starts_remark(splitter, at))
        *out++ = *at++;
    while (out > cell && is_space(out[-1]))
        out--;
    *out = '\0';
    while (is_space(*cell))
        cell++;
    sheet_note_marks(sheet, cell);
    uint32_t *starts = with_room(sheet->starts, splitter->cell_count, &splitter->cell_room, sizeof *starts);
    if (!starts)
        return fail_memory(error);
    (sheet->starts = starts)[splitter->cell_count++] = (uint32_t)(cell - sheet->cells);
    splitter->at = skip_padding(splitter, at);
    return true;
}

static bool split_row(Splitter *splitter, SheetRow *row, Error *error)
{
    Sheet *sheet = splitter->sheet;
    for (; splitter->counted < splitter->at; splitter->counted++)
        splitter->line += *splitter->counted == '\n';
    *row = (SheetRow){.first = (uint32_t)splitter->cell_count, .line = splitter->line, .after_gap = row->after_gap};
    for (int count = 1;; count++) {
        if (!split_cell(splitter, error))
            return false;
        if (sheet->cells[sheet->starts[splitter->cell_count - 1]] || (sheet->style.keep_empty && count > 1))
            row->count = count;
        row->written = count;
        if (ends_row(splitter, *splitter->at))
            break;
        splitter->at += *splitter->at == sheet->style.delimiter;
    }
    splitter->cell_count = row->first + (size_t)row->count;
    return true;
}

static bool split_rows(Splitter *splitter, Error *error)
{
    Sheet *sheet = splitter->sheet;
    for (SheetRow row = {0}; *splitter->at;) {
        if (sheet->is_list)
            splitter->at += strspn(splitter->at, "[](){},; \t\r\n");
        row.count = 0;
        if (splitter->at == sheet->style.headings)
            splitter->at += strspn(splitter->at, "#% ");
        if (splitter->row_end != '/' && is_comment(&sheet->style, splitter->at))
            splitter->at += strcspn(splitter->at, "\r\n");
        else if (!split_row(splitter, &row, error))
            return false;
        splitter->at += (*splitter->at != '\0') + (splitter->at[0] == '\r' && splitter->at[1] == '\n');
        if (row.count > 0) {
            SheetRow *rows = with_room(sheet->all_rows, (size_t)sheet->height, &splitter->row_room, sizeof row);
            if (!rows)
                return fail_memory(error);
            (sheet->rows = sheet->all_rows = rows)[sheet->height++] = row;
        }
        row.after_gap = row.count == 0;
    }
    return true;
}

static bool is_footer(const Sheet *sheet, const SheetRow *last)
{
    static const char *const notes[] = {"note: ", "notes: ", "注:", "备注:", "说明:", "数据来源:"};
    const char *first = sheet_cell(sheet, last, 0);
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        if (last->count == 1 && strncasecmp(first, notes[i], strlen(notes[i])) == 0)
            return true;
    if (last->count > 2 && is_heading(first, HEADINGS("total", "合计", "总计")) &&
        (!*sheet_cell(sheet, last, 1) || is_number(sheet_cell(sheet, last, 1))))
        return true;
    char line[16] = "";
    size_t length = 0;
    for (int column = 0; column < last->count; column++)
        for (const char *at = sheet_cell(sheet, last, column); *at && length + 1 < sizeof line; at++)
            line[length++] = *at;
    return is_heading(line, HEADINGS("end of input", "end of file", "end of data")) ||
           (last->count == 1 && is_heading(line, HEADINGS("end", "eof", "结束")));
}

static void drop_margin(Sheet *sheet)
{
    int margin = sheet->height > 0 && !sheet->style.keep_empty ? INT32_MAX : 0;
    for (int i = 0; i < sheet->height && margin > 0; i++) {
        int empty = 0;
        while (empty < margin && !*sheet_cell(sheet, &sheet->rows[i], empty))
            empty++;
        margin = empty;
    }
    sheet->margin = margin;
    for (int i = 0; i < sheet->height && margin > 0; i++) {
        sheet->rows[i].first += (uint32_t)margin;
        sheet->rows[i].count -= margin;
        sheet->rows[i].written -= margin;
    }
}

bool sheet_split(Sheet *sheet, const char *text, SheetStyle style, Error *error)
{
    size_t length = strlen(text);
    *sheet = (Sheet){.text = text, .style = style};
    if (length >= INT32_MAX)
        return fail(error, "a table takes less than 2 GiB");
    Splitter splitter = {.sheet = sheet, .at = text, .counted = text, .line = 1, .row_end = '\n'};
    sheet->rows = sheet->all_rows = calloc(1, sizeof(SheetRow)); /* so that even a table with no rows has an end */
    if (!sheet->rows || !(sheet->cells = malloc(length + 1)))
        return fail_memory(error);
    choose_layout(&splitter);
    if (!split_rows(&splitter, error))
        return false;
    while (sheet->height > 1 && is_footer(sheet, &sheet->rows[sheet->height - 1]))
        sheet->height--;
    drop_margin(sheet);
    sheet_drop_rows(sheet, 0);
    return true;
}

void sheet_release(Sheet *sheet)
{
    free(sheet->cells);
    free(sheet->starts);
    free(sheet->all_rows);
    *sheet = (Sheet){0};
}
