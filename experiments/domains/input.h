/* What readers share: the text of a file, its table, and the ways in which people write numbers and end a list. */
#pragma once

#include "base/arena.h"
#include "base/each.h"
#include "base/pattern.h"
#include "core/sheet.h"
#include "domains/reader.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_release)

/* The text of a file, which may have been pasted, as readers take it. It takes over `text`. */
char *input_text(const Listing *listing, char *text);
/* A file of problems as one Entry, read in the encoding that the options name. */
bool input_read(const Listing *listing, const char *path, Place named_at, Arena *arena, Entry *file, GError **error);
/* sheet_split, with the decimal mark that the options name. */
bool input_split(const Listing *listing, const Entry *file, SheetStyle style, Sheet *sheet, GError **error);
/* Reports the engine's error at the line and column of the entry's text that it points to. */
bool input_fail(const Entry *entry, const Error *cause, GError **error);

/* A cell's text; a number is written with a decimal point and no other mark, and keeps its trailing zeros, which tell
 * how exact it is. NULL if its marks are in doubt. */
const char *plain_cell(const Sheet *sheet, const SheetRow *row, int column, NumberText *room, Error *error);

/* The caller frees these three. The first is the row as it is written, from its first cell to the end of its line. */
char *row_line(const Sheet *sheet, const SheetRow *row);
/* The cells from `first` up to `end`, with spaces between them. */
char *row_joined(const Sheet *sheet, const SheetRow *row, int first, int end);
/* A copy in which numbers such as 4.0, 4. and 1.5e+01 are plain, and padded with spaces so that nothing moves. */
char *with_whole_numbers(const char *text);

/* Whether the line only says that the input ends. */
bool is_end_marker(const char *line);
/* Past empty lines and comments. */
const char *past_comments(const char *text);
