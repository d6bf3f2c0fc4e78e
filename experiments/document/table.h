/* A table of numbers and words. Add the columns, then the cells row by row:
 *
 *     g_autoptr(ReportTable) table = table_new("steps", "Where the time changed");
 *     table_column(table, "commit", "Commit", QUANTITY_TEXT);
 *     table_column(table, "seconds", "Time", QUANTITY_SECONDS);
 *     table_text(table, "1a2b3c4");
 *     table_number(table, 0.0123);
 *
 * Every text is copied, and stays text in every format. */
#pragma once

#include "document/figure.h"
#include "document/quantity.h"

typedef struct TableColumn {
    const char *name;  /* in CSV; NULL keeps the column out of CSV */
    const char *title; /* for readers; NULL keeps the column in CSV alone */
    Quantity quantity;
} TableColumn;

/* Readers get the text, or else the number as its column shows it. CSV gets the number in full, or else the text;
 * but nothing for INFINITY, which is for a text such as ">500" that is no figure. */
typedef struct TableCell {
    double number;    /* or NAN */
    const char *text; /* or NULL */
} TableCell;

typedef struct ReportTable {
    Figure figure;
    int key_columns;      /* how many of the shown ones name a row, and are repeated when a wide table is split: 1 */
    guint shown_rows_max; /* readers get no more rows than this, and CSV all of them: 200 */
    bool is_glossary;     /* see document_glossary */
    GArray *columns, *cells;
    GStringChunk *texts;
} ReportTable;

ReportTable *table_new(const char *id, const char *caption);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportTable, figure_unref)

void table_column(ReportTable *table, const char *name, const char *title, Quantity quantity);
/* Three columns: the range for readers, and NAME_low and NAME_high in CSV. table_range fills them. */
void table_range_column(ReportTable *table, const char *name, const char *title);

void table_cell(ReportTable *table, double number, const char *text);
void table_number(ReportTable *table, double number);
void table_text(ReportTable *table, const char *text);
void table_printf(ReportTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Readers get the text in its place, unless that is NULL. */
void table_range(ReportTable *table, double low, double high, Quantity quantity, const char *text);

guint table_rows(const ReportTable *table);
TableCell table_at(const ReportTable *table, guint row, const TableColumn *column);
/* Keeps from readers the columns that have nothing in them, unless there are no rows. */
void table_hide_empty(ReportTable *table);
/* Whether readers get the column of that name. */
bool table_shows(const ReportTable *table, const char *name);

/* The caller frees these. */
char *table_csv(const ReportTable *table);
char *table_note(const ReportTable *table); /* its figure's, and whether rows are left out */
/* Fitted to that width, with the note but not the caption. */
char *table_terminal(const ReportTable *table, int width);
/* Prints that to standard output, as wide as the terminal is, or else 100 columns. */
void table_print(const ReportTable *table);
