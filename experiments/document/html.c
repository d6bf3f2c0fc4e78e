/* One HTML file that loads nothing, and runs nothing but a timeline's script. */
#include <stdio.h>

#include "base/embedded.h"
#include "base/translate.h"
#include "document/writers.h"

enum { UNBROKEN_WIDTH_MAX = 30 };

void html_append_simple(GString *out, const Document *document, guint index)
{
    const DocumentBlock *block = document_block(document, index);
    if (block->kind == BLOCK_HEADING) {
        markup_printf(out, "<h%d>%s</h%d>\n", block->number + 1, block->text, block->number + 1);
    } else if (block->kind == BLOCK_ITEM) {
        g_string_append(out, is_item(document, index - 1) ? "" : "<ul>\n");
        markup_printf(out, is_item(document, index + 1) ? "<li>%s</li>\n" : "<li>%s</li>\n</ul>\n", block->text);
    } else {
        markup_printf(out, block->kind == BLOCK_PARAGRAPH ? "<p>%s</p>\n" : "<pre>%s</pre>\n", block->text);
    }
}

/* Users' text has no < left in it, so only our own pictures are found. */
void html_append_with_pictures(GString *out, const char *html, Rendering *rendering, PictureAttributes *attributes)
{
    g_auto(GStrv) parts = g_strsplit(html, "<img src=\"" FIGURES "/", -1);
    g_string_append(out, *parts ? *parts : "");
    for (char **part = parts + 1; *parts && *part; part++) {
        g_autofree char *file = g_strndup(*part, strcspn(*part, "\""));
        attributes(rendering, file, g_string_append(out, "<img "));
        g_string_append(out, *part + strlen(file) + 1);
    }
}

static void embed_picture(Rendering *rendering, const char *file, GString *out)
{
    GBytes *picture = g_hash_table_lookup(rendering->drawn, file);
    g_autofree char *encoded = g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    g_string_append_printf(out, "src=\"data:image/%s;base64,%s\"",
                           g_str_has_suffix(file, ".svg")   ? "svg+xml"
                           : g_str_has_suffix(file, ".png") ? "png"
                                                            : "jpeg",
                           encoded);
}

static void append_rows(GString *out, const ReportTable *table)
{
    g_autoptr(TableLayout) layout = table_layout(table);
    FOR_ITEMS (ColumnLayout, column, layout->columns)
        for (char **cell = column->cells + 1; *cell; cell++)
            column->width = MAX(column->width, text_width(*cell));
    g_string_append(out, "<div class=\"rows\"><table>\n<thead>");
    for (int row = 0; row < layout->rows; row++) {
        g_string_append(out, "<tr>");
        FOR_ITEMS (ColumnLayout, column, layout->columns) {
            const char *words = column->width > UNBROKEN_WIDTH_MAX ? "long" : "short";
            markup_printf(out, row == 0 ? "<th class=\"%s\">%s</th>" : "<td class=\"%s\">%s</td>",
                          column->numeric ? "number" : words, column->cells[row]);
        }
        g_string_append(out, row == 0 ? "</tr></thead>\n<tbody>\n" : "</tr>\n");
    }
    g_string_append(out, "</tbody></table></div>\n");
}

static void append_figure(GString *out, Rendering *rendering, const DocumentBlock *block)
{
    const char *label = block_label(rendering, block);
    g_autofree char *name = g_strndup(block->text, strcspn(block->text, "."));
    if (block->kind == BLOCK_PICTURE)
        markup_printf(out, "<figure id=\"figure-%s\" class=\"picture\">\n<img src=\"%s\" alt=\"%s\">\n", name,
                      picture_address(block->text, rendering), label);
    else
        markup_printf(out, "<figure id=\"%s-%s\">\n", block->table ? "table" : "algorithm",
                      block->table ? name : format_decimal(block->number, 0).text);
    markup_printf(out, "<figcaption><b>%s</b> %s</figcaption>\n", label, block->caption);
    if (block->table)
        append_rows(out, block->table);
    else if (block->kind == BLOCK_PSEUDOCODE)
        markup_printf(out, "<pre>%s</pre>\n", block->text);
    if (*block->note)
        markup_printf(out, "<p class=\"note\">%s</p>\n", block->note);
    g_string_append(out, "</figure>\n");
}

/* Browsers set MathML themselves. Without pandoc to make it, a formula is shown as it was typed. */
static bool append_prose(GString *out, Rendering *rendering, const char *markdown, GError **error)
{
    const char *plain = prose_as(rendering, markdown, PROSE_HTML),
               *html = prose_as(rendering, markdown, PROSE_FOR_PANDOC);
    g_autofree char *pandoc = g_find_program_in_path("pandoc");
    if (pandoc && !g_str_equal(plain, html))
        return pandoc_convert(rendering->scratch, html, (const char *[]){"--to=html5", "--mathml", NULL}, out, error);
    static bool warned;
    if (!warned && (warned = !g_str_equal(plain, html)))
        fputs("warning: pandoc is not installed, so the HTML page shows formulas as they were typed\n", stderr);
    return g_string_append(out, plain);
}

static void append_cover(GString *out, const Document *document)
{
    markup_printf(out, "<header>\n<p>%s</p>\n<h1>%s</h1>\n<dl>\n", document->cover, document->title);
    FOR_ITEMS (CoverField, field, document->fields)
        markup_printf(out, "<dt>%s</dt><dd>%s</dd>\n", field->name, field->value);
    g_string_append(out, "</dl>\n</header>\n");
}

/* With no < in it, the JSON cannot end its element. */
static void append_timeline(GString *out, const char *timeline)
{
    g_autoptr(GString) json = g_string_new(timeline);
    g_string_replace(json, "<", "\\u003c", 0);
    g_string_append_printf(out,
                           "<style>\n%s</style>\n"
                           "<div class=\"timeline\"><script type=\"application/json\">%s</script></div>\n"
                           "<script type=\"module\">\n%s</script>\n",
                           embedded_file("document/assets/timeline.css")->text, json->str,
                           embedded_file("document/assets/timeline.js")->text);
}

static bool write_html(Rendering *rendering, GError **error)
{
    const Document *document = rendering->document;
    g_autoptr(GString) page = g_string_new(NULL);
    markup_printf(page,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src "
                  "'unsafe-inline'%s\">\n<title>%s</title>\n",
                  language_tag(), document->timeline ? "; script-src 'unsafe-inline'" : "", document->title);
    g_string_append_printf(page, "<style>\n%s</style>\n</head>\n<body>\n",
                           embedded_file("document/assets/report.css")->text);
    if (document->cover)
        append_cover(page, document);
    else
        markup_printf(page, "<h1>%s</h1>\n", document->title);
    if (document->timeline)
        append_timeline(page, document->timeline);
    for (guint i = 0; i < document->blocks->len; i++) {
        const DocumentBlock *block = document_block(document, i);
        if (block->kind == BLOCK_PICTURE && document->timeline)
            continue;
        if (i + 1 == document->fold)
            markup_printf(page, "<details><summary>%s</summary>\n", block->text);
        else if (block->caption)
            append_figure(page, rendering, block);
        else if (block->kind == BLOCK_PAGE_BREAK)
            g_string_append(page, "<div class=\"page-break\"></div>\n");
        else if (block->kind != BLOCK_PROSE)
            html_append_simple(page, document, i);
        else if (!append_prose(page, rendering, block->text, error))
            return false;
    }
    g_string_append(page, document->fold ? "</details>\n" : "");
    html_append_with_pictures(rendering->out, g_string_append(page, "</body>\n</html>\n")->str, rendering,
                              embed_picture);
    return true;
}

const Format html_format = {"html", write_html, .picture_type = "svg"};
