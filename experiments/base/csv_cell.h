/* Writing CSV that a spreadsheet can open safely. */
#pragma once

#include <glib.h>

/* Appends one field. Text that a spreadsheet would take for a formula gets an apostrophe in front. */
void csv_append_text(GString *line, const char *text);
/* For a table that only we read: the text as it is, in quotes. */
void csv_append_quoted(GString *line, const char *text);
