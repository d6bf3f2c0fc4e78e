/* A table's cells as readers see them, and the widths of its columns, for the writers of this folder. */
#pragma once

#include "document/table.h"
#include "document/text.h"

typedef struct ColumnLayout {
    char **cells; /* for each row; the first is its heading */
    bool numeric;
    int width; /* in letters, once it is fitted */
} ColumnLayout;

typedef struct TableLayout {
    Arena arena;
    int rows;        /* with that of the headings */
    GArray *columns; /* of ColumnLayout */
    /* Once it is fitted: */
    GPtrArray *parts; /* each is an array of ColumnLayout, which starts with the key columns */
    int lines;        /* of text, in each part */
} TableLayout;

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TableLayout, arena_free_owner)

enum { COLUMN_GAP = 2 };

TableLayout *table_layout(const ReportTable *table);
/* The same, fitted to a page: headings wrap, then words, and what is still too wide is split into parts. On paper,
 * names wrap before a table is split. On a terminal they stay whole, to be copied and searched for. */
TableLayout *table_layout_fitted(const ReportTable *table, int page_width, bool on_paper);

/* Adds a line of a cell, padded to its column's width, and then so many spaces. */
void append_aligned(GString *out, const ColumnLayout *column, const char *text, int gap);
