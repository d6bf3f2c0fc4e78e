#include "document/document.h"

#include <math.h>

#include "base/translate.h"
#include "document/attachments.h"
#include "document/prose.h"
#include "document/text.h"

/* A copy on one line, which the document owns. */
static const char *keep(Document *document, const char *text)
{
    return arena_take(&document->arena, one_line(text));
}

Document *document_new(const char *title)
{
    Document *document = g_new0(Document, 1);
    document->title = keep(document, title);
    document->fields = arena_array(&document->arena, sizeof(CoverField));
    document->blocks = arena_array(&document->arena, sizeof(DocumentBlock));
    document->files = arena_table(&document->arena, (GDestroyNotify)g_bytes_unref);
    document->names_taken = arena_table(&document->arena, NULL);
    document->pictures = arena_pointers(&document->arena);
    return document;
}

void document_free(Document *document)
{
    g_free(document->timeline);
    arena_free_owner(document);
}

void document_cover(Document *document, const char *heading)
{
    document->cover = keep(document, heading);
}

void document_cover_field(Document *document, const char *name, const char *value)
{
    g_array_append_vals(document->fields, &(CoverField){keep(document, name), keep(document, value)}, 1);
}

/* The document must own the text. */
static DocumentBlock *add(Document *document, BlockKind kind, const char *text)
{
    g_array_append_vals(document->blocks, &(DocumentBlock){kind, .text = text}, 1);
    return &g_array_index(document->blocks, DocumentBlock, document->blocks->len - 1);
}

static DocumentBlock *add_numbered(Document *document, BlockKind kind, const char *text, const char *caption,
                                   const char *note)
{
    DocumentBlock *block = add(document, kind, text);
    block->number = ++document->numbers[kind];
    block->caption = keep(document, caption);
    block->note = keep(document, note);
    return block;
}

void document_heading(Document *document, int level, const char *format, ...)
{
    g_autofree char *text = FORMATTED(format);
    add(document, BLOCK_HEADING, keep(document, text))->number = CLAMP(level, 1, 3);
}

void document_fold(Document *document, const char *heading)
{
    document_heading(document, 1, "%s", heading);
    document->fold = document->blocks->len;
}

void document_paragraph(Document *document, const char *format, ...)
{
    g_autofree char *text = FORMATTED(format);
    add(document, BLOCK_PARAGRAPH, keep(document, text));
}

void document_item(Document *document, const char *format, ...)
{
    g_autofree char *text = FORMATTED(format);
    add(document, BLOCK_ITEM, keep(document, text));
}

void document_code(Document *document, const char *text)
{
    add(document, BLOCK_CODE, arena_take(&document->arena, g_strchomp(clean_lines(text))));
}

void document_page_break(Document *document)
{
    add(document, BLOCK_PAGE_BREAK, NULL);
}

int document_pseudocode(Document *document, const char *caption, const char *text)
{
    g_autofree char *clean = g_strchomp(clean_lines(text));
    g_auto(GStrv) lines = g_strsplit(clean, "\n", -1);
    GString *numbered = arena_string(&document->arena);
    for (int i = 0; lines[i]; i++)
        g_string_append_printf(numbered, "%s%2d  %s", i > 0 ? "\n" : "", i + 1, lines[i]);
    return add_numbered(document, BLOCK_PSEUDOCODE, numbered->str, caption, "")->number;
}

/* It differs in more than letter case from the others of its kind. */
static const char *file_name_for(Document *document, BlockKind kind, const char *id)
{
    g_autofree char *stem = file_stem(id, 100);
    for (int copy = *stem ? 1 : 2;; copy++) {
        g_autofree char *name = copy > 1 ? g_strdup_printf("%s_%d", stem, copy) : g_strdup(stem);
        g_autofree char *lower = g_utf8_casefold(name, -1);
        if (g_hash_table_add(document->names_taken, arena_printf(&document->arena, "%d %s", kind, lower)))
            return keep(document, name);
    }
}

/* Takes the bytes. Returns the file's name. */
static const char *add_file(Document *document, const char *name, const char *type, GBytes *bytes)
{
    char *file = arena_printf(&document->arena, "%s.%s", name, type);
    g_hash_table_insert(document->files, file, bytes);
    if (!g_str_equal(type, "dat"))
        g_ptr_array_add(document->pictures, file);
    return file;
}

static void add_picture(Document *document, const Picture *picture)
{
    document_markdown(document, picture->figure.text);
    if (!picture->source) {
        document_paragraph(document, "%s", picture->figure.note->str);
        return;
    }
    const char *name = file_name_for(document, BLOCK_PICTURE, picture->figure.id);
    const char *file = add_file(document, name, picture->type, bytes_of(g_strdup(picture->source)));
    add_numbered(document, BLOCK_PICTURE, file, picture->figure.caption, picture->figure.note->str);
}

void document_table(Document *document, ReportTable *table)
{
    document_markdown(document, table->figure.text);
    g_autofree char *note = table_note(table);
    const char *name = file_name_for(document, BLOCK_TABLE, table->figure.id);
    add_numbered(document, BLOCK_TABLE, name, table->figure.caption, note)->table =
        arena_own(&document->arena, g_rc_box_acquire(table), figure_unref);
}

ReportTable *document_glossary(Document *document, const char *title)
{
    ReportTable *table = arena_own(&document->arena, table_new("glossary", title), figure_unref);
    table->is_glossary = true;
    table_column(table, "name", _("Name"), QUANTITY_TEXT);
    table_column(table, "meaning", "", QUANTITY_TEXT);
    document_table(document, table);
    return table;
}

void glossary_add(ReportTable *glossary, const char *name, const char *meaning, bool nested)
{
    table_cell(glossary, nested ? 1 : NAN, name);
    table_text(glossary, meaning);
}

void document_chart(Document *document, Chart *chart)
{
    const Figure *figure = &chart->figure;
    chart_finish(chart);
    document_markdown(document, figure->text);
    if (chart_is_empty(chart)) {
        document_paragraph(document, _("There are no points for the chart \"%s\"."),
                           *figure->caption ? figure->caption : figure->id);
        return;
    }
    const char *name = file_name_for(document, BLOCK_PICTURE, figure->id);
    const char *script = add_file(document, name, "gp", bytes_of(chart_script(chart, name)));
    add_file(document, name, "dat", bytes_of(chart_data(chart)));
    add_numbered(document, BLOCK_PICTURE, script, figure->caption, figure->note->str);
}

void document_figure(Document *document, Figure *figure)
{
    if (figure->type == FIGURE_TABLE)
        document_table(document, (ReportTable *)figure);
    else if (figure->type == FIGURE_CHART)
        document_chart(document, (Chart *)figure);
    else
        add_picture(document, (Picture *)figure);
}

void document_leave_out_pictures(Document *document, const char *cause)
{
    FOR_ITEMS (DocumentBlock, block, document->blocks) {
        guint place;
        if (block->kind != BLOCK_PICTURE ||
            !g_ptr_array_find_with_equal_func(document->pictures, block->text, g_str_equal, &place))
            continue;
        g_ptr_array_remove_index(document->pictures, place);
        const char *text = arena_printf(&document->arena, _("Figure %d could not be drawn: %s"), block->number, cause);
        *block = (DocumentBlock){BLOCK_PARAGRAPH, .text = text};
    }
}

static const char *attach(const char *path, void *context)
{
    Document *document = context;
    GBytes *bytes = document->attachments ? g_hash_table_lookup(document->attachments, path) : NULL;
    if (!bytes || !picture_type_of(bytes))
        return NULL;
    return add_file(document, file_name_for(document, BLOCK_PICTURE, "picture"), picture_type_of(bytes),
                    g_bytes_ref(bytes));
}

void document_markdown(Document *document, const char *markdown)
{
    const GArray *parts = prose_split(&document->arena, markdown ? markdown : "", attach, document);
    FOR_ITEMS (ProsePart, part, parts)
        if (part->picture)
            add_numbered(document, BLOCK_PICTURE, part->picture, part->text, "");
        else
            add(document, BLOCK_PROSE, part->text);
}

char *caption_label(BlockKind kind, const char *number)
{
    return g_strdup_printf(kind == BLOCK_TABLE     ? _("Table %s.")
                           : kind == BLOCK_PICTURE ? _("Figure %s.")
                                                   : _("Algorithm %s."),
                           number);
}
