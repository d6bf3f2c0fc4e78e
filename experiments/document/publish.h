/* Writing a document, its tables and its pictures to disk: all of them, or none. */
#pragma once

#include "base/failure.h"
#include "document/document.h"

/* Besides md. A row stands for the Format NAME_format, which its writer defines; see writers.h. */
#define OTHER_FORMATS(ROW) ROW(html) ROW(docx) ROW(tex) ROW(pdf) ROW(png)

/* A set of formats, from a list such as "md,html". Markdown, CSV tables and SVG pictures are always written. */
bool formats_parse(const char *list, unsigned *formats, GError **error);

typedef struct Destination {
    const char *stem;   /* the document's path without an extension: results/bfs/report, or REPORT */
    const char *tables; /* the folder for each table's CSV and LaTeX */
    const char *charts; /* the folder for pictures, each with its source */
} Destination;

/* ROOT/results/FOLDER/NAME, with the tables beside it and the charts in ROOT/plots/FOLDER. */
Destination destination_under(Arena *arena, const char *root, const char *folder, const char *name);

/* Formats that the stem was written in before are renewed too, while their files are there. Returns the document's
 * paths with ", " between them, which the caller frees. After a failure the earlier files are as they were. */
char *document_publish(const Document *document, const Destination *destination, unsigned formats, GError **error);

/* The document as one HTML page, written nowhere. The caller frees it. */
char *document_page(const Document *document, GError **error);
