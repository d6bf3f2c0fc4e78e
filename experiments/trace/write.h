/* A finished trace as a file, in the format that the file's extension names. */
#pragma once

#include "document/document.h"
#include "trace/trace.h"

typedef struct TraceFormat {
    const char *extension;
    char *(*write)(const Trace *trace); /* NULL for the table as a web page */
    int steps;                          /* how many are recorded by default */
    bool drawn;                         /* by Graphviz, from the text */
} TraceFormat;

GStrv trace_extensions(void);
/* Refuses an unknown extension, and a picture when Graphviz is missing. */
const TraceFormat *trace_format(const char *path, GError **error);
/* The file's bytes. */
GString *trace_render(const Trace *trace, const TraceFormat *format, GError **error);

/* The table and the tree call the node of id 3 "S3". */

/* The OPEN and CLOSED table, with a row for each step, of which there must be one, and a note on how to read it. A
 * narrow one, for paper, leaves out successors' long states. */
ReportTable *trace_table(const Trace *trace, bool narrow);
/* The search tree in Graphviz's language, under a label, or else shrunk to a page of A4; and how to read it. The caller
 * frees them. */
char *trace_tree(const Trace *trace, const char *label);
char *trace_tree_note(const Trace *trace);
/* How many of the first steps make a tree that can still be read on one page. */
int trace_steps_on_page(const Trace *trace);

/* As wide as the table must be in plain text. */
int trace_table_width(const Trace *trace);
/* A line of JSON for each step. */
char *trace_lines(const Trace *trace);
