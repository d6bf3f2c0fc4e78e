/* Word, by pandoc from HTML. What pandoc cannot say in HTML is given in Word's own XML, which assets/word.lua passes
 * on: the fields that number captions, page breaks, and tables that keep their rows whole. */
#include "base/embedded.h"
#include "base/translate.h"
#include "document/writers.h"

enum { PAGE_LETTERS = 98, SHORT_LETTERS_MAX = 14, UNBROKEN_ROWS_MAX = 25, WHOLE_WIDTH = 5000 };
enum { TEXT_TWIPS = 9070, LETTER_TWIPS = 108, CAPITAL_TWIPS = 32, GAP_TWIPS = 140 };
/* In inches. */
#define TEXT_WIDTH 6.29
#define PICTURE_HEIGHT_MAX 8.3

#define PAGE_BREAK "<w:p><w:r><w:br w:type=\"page\"/></w:r></w:p>"
#define EMPTY_PARAGRAPH(twips) "<w:p><w:pPr><w:spacing w:line=\"" twips "\" w:lineRule=\"exact\"/></w:pPr></w:p>"
#define RULE(side, eighths) "<w:" side " w:val=\"single\" w:sz=\"" eighths "\" w:space=\"0\" w:color=\"auto\"/>"
#define OUTER_RULES "<w:tblBorders>" RULE("top", "10") RULE("bottom", "10") "</w:tblBorders>"
#define CELL_MARGINS                                                                                                   \
    "<w:tblCellMar><w:left w:w=\"60\" w:type=\"dxa\"/><w:right w:w=\"60\" w:type=\"dxa\"/></w:tblCellMar>"

static void append_xml(GString *out, const char *xml)
{
    markup_printf(out, "<div data-openxml=\"%s\"></div>\n", xml);
}

static void append_styled(GString *out, const char *style, const char *text)
{
    if (*text)
        markup_printf(out, "<div custom-style=\"%s\"><p>%s</p></div>\n", style, text);
}

/* The number is a field, so Word renumbers the captions when the user adds one. */
static void append_caption(GString *out, const DocumentBlock *block)
{
    g_autofree char *label = caption_label(block->kind, "\n"), *name = g_strndup(label, strcspn(label, " \n"));
    g_auto(GStrv) around = g_strsplit(label, "\n", 2);
    g_autofree char *field = g_markup_printf_escaped(
        "<w:fldSimple w:instr=\"SEQ %s \\* ARABIC\"><w:r><w:t>%d</w:t></w:r></w:fldSimple>", name, block->number);
    markup_printf(out, "<div custom-style=\"%s Caption\"><p>%s<span data-openxml=\"%s\"></span>%s\u2002%s</p></div>\n",
                  block->kind == BLOCK_PICTURE ? "Image" : "Table", around[0], field, around[1], block->caption);
}

/* A column's measures, in twips. */
typedef struct WordColumn {
    const ColumnLayout *text;
    int width, indent;
    int slack; /* what it could give up by wrapping */
} WordColumn;

static void append_cell(GString *xml, const WordColumn *column, int row, int total, bool with_next)
{
    g_string_append_printf(xml,
                           "<w:tc><w:tcPr><w:tcW w:w=\"%d\" w:type=\"pct\"/>%s</w:tcPr><w:p><w:pPr><w:pStyle "
                           "w:val=\"Compact\"/>%s<w:ind w:left=\"%d\" w:firstLine=\"0\"/><w:jc w:val=\"%s\"/></w:pPr>",
                           WHOLE_WIDTH * column->width / total,
                           row == 0 ? "<w:tcBorders>" RULE("bottom", "4") "</w:tcBorders><w:vAlign w:val=\"bottom\"/>"
                                    : "",
                           with_next ? "<w:keepNext/>" : "", column->indent, column->text->numeric ? "right" : "left");
    markup_printf(xml,
                  "<w:r><w:rPr><w:sz w:val=\"17\"/></w:rPr><w:t xml:space=\"preserve\">%s</w:t></w:r></w:p></w:tc>",
                  column->text->cells[row]);
}

/* The least that breaks no word of the column. Capitals are wider than the digits that LETTER_TWIPS is for. */
static int least_twips(const ColumnLayout *column)
{
    int most = 0, width = column->width;
    for (char **cell = column->cells; *cell; cell++) {
        bool whole = width <= SHORT_LETTERS_MAX && text_width(*cell) <= width;
        int twips = MIN(whole ? text_width(*cell) : longest_word(*cell), width) * LETTER_TWIPS, capitals = 0;
        for (const char *at = *cell; *at; at++)
            capitals += g_ascii_isupper(*at) || strchr("mw+=", *at);
        most = MAX(most, twips + (whole ? capitals : MIN(capitals, 3)) * CAPITAL_TWIPS);
    }
    return most;
}

/* With room for a wider font than ours. If that is too wide, the columns that can wrap give way. Returns the total. */
static int lay_out_columns(const GArray *part, GArray *columns)
{
    int total = 0, slack = 0;
    FOR_ITEMS (ColumnLayout, text, part) {
        /* Words would touch the numbers to their left. */
        int indent = columns->len > 0 && text[-1].numeric && !text->numeric ? GAP_TWIPS / 2 : 0;
        int least = least_twips(text), wanted = MAX(text->width * LETTER_TWIPS, least);
        WordColumn column = {text, wanted + GAP_TWIPS + indent, indent, wanted - least};
        g_array_append_val(columns, column);
        total += column.width;
        slack += column.slack;
    }
    double given = total > TEXT_TWIPS && slack > 0 ? MIN((double)(total - TEXT_TWIPS) / slack, 0.8) : 0;
    FOR_ITEMS (WordColumn, column, columns)
        column->width -= (int)(column->slack * given);
    return total - (int)(slack * given);
}

/* A short table stays on one page, and a long one repeats its headings. */
static void append_part(GString *out, TableLayout *layout, const GArray *part, bool noted)
{
    GString *xml = arena_string(&layout->arena);
    GArray *columns = arena_array(&layout->arena, sizeof(WordColumn));
    int total = lay_out_columns(part, columns), across = MIN(total, TEXT_TWIPS);
    g_string_append_printf(xml,
                           "<w:tbl><w:tblPr><w:tblStyle w:val=\"Table\"/><w:tblW w:w=\"%d\" w:type=\"pct\"/>"
                           "<w:jc w:val=\"center\"/>" OUTER_RULES CELL_MARGINS "</w:tblPr><w:tblGrid>",
                           WHOLE_WIDTH * across / TEXT_TWIPS);
    FOR_ITEMS (WordColumn, column, columns)
        g_string_append_printf(xml, "<w:gridCol w:w=\"%d\"/>", column->width * across / total);
    g_string_append(xml, "</w:tblGrid>");
    for (int row = 0; row < layout->rows; row++) {
        bool with_next = row + 1 == layout->rows ? noted : layout->lines <= UNBROKEN_ROWS_MAX || row < 2;
        g_string_append_printf(xml, "<w:tr><w:trPr><w:cantSplit/>%s</w:trPr>", row == 0 ? "<w:tblHeader/>" : "");
        FOR_ITEMS (WordColumn, column, columns)
            append_cell(xml, column, row, total, with_next);
        g_string_append(xml, "</w:tr>");
    }
    /* Word joins tables that have no paragraph between them. */
    g_string_append(xml, noted ? "</w:tbl>" : "</w:tbl>" EMPTY_PARAGRAPH("160"));
    append_xml(out, xml->str);
}

static void append_figure(GString *out, Rendering *rendering, const DocumentBlock *block)
{
    if (block->kind == BLOCK_PICTURE)
        markup_printf(out, "<div custom-style=\"Captioned Figure\"><p><img src=\"%s\" alt=\"%s\"></p></div>\n",
                      picture_address(block->text, rendering), block->caption);
    append_caption(out, block);
    g_autoptr(TableLayout) layout = block->table ? table_layout_fitted(block->table, PAGE_LETTERS, true) : NULL;
    for (guint i = 0; layout && i < layout->parts->len; i++)
        append_part(out, layout, layout->parts->pdata[i], i + 1 == layout->parts->len && *block->note);
    if (block->kind == BLOCK_PSEUDOCODE)
        markup_printf(out, "<pre>%s</pre>\n", block->text);
    else if (block->kind == BLOCK_PICTURE && !*block->note)
        append_xml(out, EMPTY_PARAGRAPH("20")); /* in the note's place, since a caption stays with what follows it */
    else
        append_styled(out, text_width(block->note) < PAGE_LETTERS ? "Short Note" : "Note", block->note);
}

static void append_cover(GString *out, const Document *document)
{
    append_styled(out, "Cover Heading", *document->cover ? document->cover : "\u00A0");
    append_styled(out, "Cover Title", document->title);
    FOR_ITEMS (CoverField, field, document->fields) {
        g_autofree char *line = g_markup_printf_escaped(
            "<w:r><w:t>%s</w:t><w:tab/></w:r><w:r><w:rPr><w:u w:val=\"single\"/></w:rPr><w:tab/>"
            "<w:t xml:space=\"preserve\">%s</w:t><w:tab/></w:r>",
            field->name, field->value);
        markup_printf(out, "<div custom-style=\"Cover Field\"><p><span data-openxml=\"%s\"></span></p></div>\n", line);
    }
    append_xml(out, PAGE_BREAK);
}

/* pandoc fits a picture to the page's width, but not to its height. Ours are drawn at 288 dots to the inch. */
static void size_picture(Rendering *rendering, const char *file, GString *out)
{
    g_string_append_printf(out, "src=\"" FIGURES "/%s\"", file);
    if (!g_str_has_suffix(file, ".png"))
        return;
    uint32_t size[2]; /* in the header of a PNG */
    memcpy(size, (const char *)g_bytes_get_data(g_hash_table_lookup(rendering->drawn, file), NULL) + 16, sizeof size);
    double width = MAX(GUINT32_FROM_BE(size[0]), 1), height = MAX(GUINT32_FROM_BE(size[1]), 1);
    double natural = width / (g_hash_table_contains(rendering->document->files, file) ? 96 : 288);
    g_string_append_printf(out, " width=\"%.0f\"",
                           MAX(96 * MIN(MIN(natural, TEXT_WIDTH), PICTURE_HEIGHT_MAX * width / height), 1));
}

static bool put_styles(Rendering *rendering, GError **error)
{
    const Embedded *filter = embedded_file("document/assets/word.lua"), *ours = embedded_file("reference.docx");
    size_t size = ours->size;
    GBytes *theirs = rendering->document->reference_doc;
    const void *styles = theirs ? g_bytes_get_data(theirs, &size) : ours->text;
    return scratch_put(rendering->scratch, "word.lua", filter->text, filter->size, error) &&
           scratch_put(rendering->scratch, "styles.docx", styles, size, error);
}

static bool write_docx(Rendering *rendering, GError **error)
{
    const Document *document = rendering->document;
    g_autoptr(GString) body = g_string_new(NULL), html = g_string_new(NULL);
    if (document->cover)
        append_cover(body, document);
    else
        append_styled(body, "Title", document->title);
    for (guint i = 0; i < document->blocks->len; i++) {
        const DocumentBlock *block = document_block(document, i);
        if (block->kind == BLOCK_PROSE)
            g_string_append(body, prose_as(rendering, block->text, PROSE_FOR_PANDOC));
        else if (block->caption)
            append_figure(body, rendering, block);
        else if (block->kind == BLOCK_PAGE_BREAK)
            append_xml(body, PAGE_BREAK);
        else
            html_append_simple(body, document, i);
    }
    html_append_with_pictures(html, body->str, rendering, size_picture);
    const char *options[] = {"--output=report.docx",
                             "--reference-doc=styles.docx",
                             "--lua-filter=word.lua",
                             "--shift-heading-level-by=-1",
                             language_indents() && !document->reference_doc ? "--metadata=indent" : NULL,
                             NULL};
    return put_styles(rendering, error) && pandoc_convert(rendering->scratch, html->str, options, NULL, error) &&
           take_output(rendering, "report.docx", "pandoc", error);
}

const Format docx_format = {"docx", write_docx, "png", .other_names = {"word"}};
