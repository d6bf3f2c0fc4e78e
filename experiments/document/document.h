/* A document: headings, prose, tables and pictures, in order. document/publish.h writes it in any format. */
#pragma once

#include "document/chart.h"
#include "document/table.h"

typedef enum BlockKind {
    BLOCK_HEADING,
    BLOCK_PARAGRAPH,
    BLOCK_ITEM,  /* of a list; neighbours make one list */
    BLOCK_PROSE, /* Markdown */
    BLOCK_CODE,
    BLOCK_PAGE_BREAK,
    /* These are numbered, and have a caption: */
    BLOCK_TABLE,
    BLOCK_PICTURE, /* a chart too */
    BLOCK_PSEUDOCODE,
    BLOCK_KINDS
} BlockKind;

typedef struct DocumentBlock {
    BlockKind kind;
    int number;       /* a heading's level, or the number in its caption */
    const char *text; /* for a table, the name of its files; for a picture, that of its source in Document.files */
    const char *caption, *note;
    ReportTable *table;
} DocumentBlock;

typedef struct CoverField {
    const char *name, *value;
} CoverField;

typedef struct Document {
    Arena arena;
    const char *title;
    const char *cover; /* its heading; or NULL if the title has no page of its own */
    GArray *fields;    /* of CoverField */
    GArray *blocks;
    int numbers[BLOCK_KINDS]; /* the last of each kind */
    GHashTable *files;        /* GBytes by name: NAME.gp and NAME.dat, NAME.dot, NAME.svg, NAME.png or NAME.jpg */
    GPtrArray *pictures;      /* the names of those that are pictures' sources */
    GHashTable *names_taken;  /* by tables and by pictures */
    guint fold;               /* 1 + the index of the heading that document_fold added, or 0 */
    char *timeline;           /* JSON for assets/timeline.js, whose charts replace the pictures in HTML; or NULL */
    /* For the caller to set. The document borrows them. */
    GHashTable *attachments; /* the GBytes of the pictures that prose names, by the paths that it names them by */
    GBytes *reference_doc;   /* a Word file whose styles replace ours */
} Document;

Document *document_new(const char *title);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)

/* Puts the title on a page of its own, under `heading`. */
void document_cover(Document *document, const char *heading);
/* A line of that page. An empty value leaves room to write. */
void document_cover_field(Document *document, const char *name, const char *value);

/* These take plain text, which stays text whatever it holds. Level 1 is a section, and 3 the lowest. */
void document_heading(Document *document, int level, const char *format, ...) G_GNUC_PRINTF(3, 4);
void document_paragraph(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
void document_item(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
void document_code(Document *document, const char *text);
void document_page_break(Document *document);
/* A last section, which Markdown and HTML show only when its heading is clicked. */
void document_fold(Document *document, const char *heading);

/* Markdown with GitHub's tables, $formulas$ and pictures; see document/prose.h. NULL adds nothing. */
void document_markdown(Document *document, const char *markdown);

/* Returns its number. Its lines are numbered too, and keep their indents. */
int document_pseudocode(Document *document, const char *caption, const char *text);
/* A figure's `text` goes before it. The document takes a reference to a table, and a copy of any other. An empty chart
 * or picture becomes a sentence. */
void document_figure(Document *document, Figure *figure);
void document_table(Document *document, ReportTable *table);
void document_chart(Document *document, Chart *chart);

/* Adds an empty table of names and their meanings, which Markdown and plain text show as a list under its title. A
 * meaning is Markdown of our own. A `nested` name belongs to the one above it. */
ReportTable *document_glossary(Document *document, const char *title);
void glossary_add(ReportTable *glossary, const char *name, const char *meaning, bool nested);

/* Puts a sentence with the cause in the place of each chart and drawing. */
void document_leave_out_pictures(Document *document, const char *cause);

/* "Table 1.", with any text in place of the number. The caller frees it. */
char *caption_label(BlockKind kind, const char *number);

/* As plain text without pictures, with tables of that width. The caller frees it. */
char *document_as_text(const Document *document, int width);
/* Prints that to standard output, as wide as the terminal is, or else 100 columns. */
void document_print(const Document *document);
/* `pictures` is the pictures' folder as seen from the document. The caller frees it. */
char *document_as_markdown(const Document *document, const char *pictures);

static inline const DocumentBlock *document_block(const Document *document, guint index)
{
    return &g_array_index(document->blocks, DocumentBlock, index);
}
