/* One writer for each format; publish.h has their list. */
#pragma once

#include "base/markup.h"
#include "document/document.h"
#include "document/prose.h"
#include "document/publish.h"
#include "document/table_layout.h"
#include "document/tools.h"

/* The pictures' folder in the scratch folder, and beside a LaTeX file. */
#define FIGURES "figures"

/* A document on its way to one format. */
typedef struct Rendering {
    Arena *arena;
    const Document *document;
    const char *scratch;        /* where other programs work */
    const char *picture_folder; /* as the document names it */
    const char *picture_type;   /* what pictures are drawn as, unless they are PNG or JPEG files already */
    GHashTable *drawn;          /* their GBytes, by the name of the file */
    GString *out;
} Rendering;

/* Where the pictures that a format takes are kept, besides within it. */
enum { WITH_CHARTS = 1, BESIDE_DOCUMENT = 2 };

typedef struct Format {
    const char *name;                                    /* and the document's extension */
    bool (*write)(Rendering *rendering, GError **error); /* NULL: there are only the pictures */
    const char *picture_type;
    unsigned pictures_kept;
    const char *other_names[4];
} Format;

#define DECLARE_FORMAT(name) extern const Format name##_format;
DECLARE_FORMAT(md)
OTHER_FORMATS(DECLARE_FORMAT)

/* Adds all of the document's pictures to `drawn`. */
bool pictures_draw(Rendering *rendering, GError **error);
/* The file that a picture's source is drawn as; and the same within the pictures' folder, as a PictureFinder whose
 * context is the Rendering. */
const char *picture_file(Rendering *rendering, const char *source);
PictureFinder picture_address;

/* Ends a format that another program wrote in the scratch folder. */
bool take_output(Rendering *rendering, const char *file, const char *program, GError **error);

/* For the formats that are made from HTML. The first adds a heading, paragraph, item or code. */
void html_append_simple(GString *out, const Document *document, guint index);
/* Adds the HTML with `attributes` in place of each picture's address. */
typedef void PictureAttributes(Rendering *rendering, const char *file, GString *out);
void html_append_with_pictures(GString *out, const char *html, Rendering *rendering, PictureAttributes *attributes);

/* Plain text between two pieces of LaTeX. */
void latex_append(GString *out, const char *before, const char *text, const char *after);
/* LaTeX, with commands for the signs that its fonts lack. */
void latex_append_spelled(GString *out, const char *latex);
void latex_append_table(GString *out, const DocumentBlock *block);
/* The table alone, for a paper to \input. The caller frees it. */
char *table_latex(const DocumentBlock *block);

static inline const char *block_label(Rendering *rendering, const DocumentBlock *block)
{
    return arena_take(rendering->arena, caption_label(block->kind, format_decimal(block->number, 0).text));
}

static inline const char *prose_as(Rendering *rendering, const char *markdown, ProseForm form)
{
    return arena_take(rendering->arena, prose_render(markdown, form, picture_address, rendering));
}

static inline bool is_item(const Document *document, guint index)
{
    return index < document->blocks->len && document_block(document, index)->kind == BLOCK_ITEM;
}
