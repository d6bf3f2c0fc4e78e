#include "domains/tsp/cells.h"

#include <string.h>

static bool ends_row(const Cells *cells, char character)
{
    return character == '\0' || character == cells->row_end || (character == '\r' && cells->row_end == '\n');
}

static const char *skip_padding(const Cells *cells, const char *at)
{
    while (!ends_row(cells, *at) && strchr(" \t\r\n", *at) && (*at != '\t' || cells->separator != '\t'))
        at++;
    return at;
}

bool cells_next_row(Cells *cells)
{
    for (;;) {
        if (cells->row_end == ']')
            cells->at += strspn(cells->at, "[], \t\r\n");
        const char *at = cells->at;
        while (!ends_row(cells, *at) && (strchr(" \t\r\n", *at) || *at == cells->separator))
            at++;
        if (*at == '#')
            while (!ends_row(cells, *at))
                at++;
        if (!ends_row(cells, *at) || !*at)
            return cells->in_row = *at;
        cells->at = at + 1;
    }
}

/* The strongest separator that half of the first rows have; a title or a name can hold any. */
static char find_separator(Cells cells)
{
    static const char separators[] = " ,;\t";
    int rows = 0, rows_with[sizeof separators] = {0};
    for (; rows < 8 && cells_next_row(&cells); rows++) {
        bool quoted = false, has[sizeof separators] = {false};
        for (char last = ' '; *cells.at && (quoted || !ends_row(&cells, *cells.at)); last = *cells.at++) {
            const char *found = strchr(separators, *cells.at);
            quoted ^= *cells.at == '"';
            bool pads = *cells.at == '\t' && strchr(",;", last);
            if (found && !quoted && !pads)
                has[found - separators] = true;
        }
        for (size_t i = 0; i < sizeof separators; i++)
            rows_with[i] += has[i];
    }
    size_t strongest = strlen(separators) - 1;
    while (strongest > 0 && 2 * rows_with[strongest] < rows)
        strongest--;
    return separators[strongest];
}

Cells cells_open(const char *text)
{
    const char *start = text + strspn(text, " \t\r\n"), *rest = start + strcspn(start, "\r\n");
    Cells cells = {.at = text, .separator = ' '};
    cells.row_end = (char)(*start == '[' ? ']' : rest[strspn(rest, " \t\r\n")] ? '\n' : '/');
    if (strncmp(start, "sep=", strlen("sep=")) == 0 && rest == start + strlen("sep=;"))
        return (Cells){.at = rest, .separator = rest[-1], .row_end = '\n'};
    cells.separator = find_separator(cells);
    return cells;
}

static bool ends_cell(const Cells *cells, char character)
{
    return ends_row(cells, character) || character == cells->separator ||
           (cells->separator == ' ' && strchr("\t\r\n", character));
}

bool cells_next(Cells *cells, Cell *cell, Error *error)
{
    const char *at = skip_padding(cells, cells->at);
    *cell = (Cell){.start = at + (*at == '"'), .quoted = *at == '"'};
    if (cell->quoted) {
        for (at++; *at && (*at != '"' || at[1] == '"');)
            at += 1 + (*at == '"');
        if (!*at)
            return fail_at(error, cell->start - 1, "this quote is never closed");
        cell->length = (size_t)(at++ - cell->start);
        if (!ends_cell(cells, *at) && !ends_cell(cells, *skip_padding(cells, at)))
            return fail_at(error, at, "the cell goes on after its closing quote");
    } else {
        while (!ends_cell(cells, *at))
            at++;
        cell->length = (size_t)(at - cell->start);
    }
    for (; cell->length > 0 && strchr(" \t\r\n", cell->start[cell->length - 1]);)
        cell->length--;
    at = skip_padding(cells, at);
    cells->in_row = !ends_row(cells, *at);
    cells->at = at + (*at == cells->separator);
    return true;
}
