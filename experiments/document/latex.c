/* LaTeX. Any engine compiles it, unless it has letters beyond Latin ones: then it is for XeLaTeX. */
#include "base/embedded.h"
#include "base/translate.h"
#include "document/writers.h"

/* Not `verbatim`, which a line of the text could end. */
static void append_code(GString *out, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_string_append(out, "\\begin{code}\n");
    for (char **line = lines; *line; line++)
        latex_append(out, "\\mbox{}", *line, "\\par\n");
    g_string_append(out, "\\end{code}\n");
}

static void append_picture(Rendering *rendering, GString *out, const DocumentBlock *block)
{
    g_string_append_printf(out, "\\begin{unbroken}\n\\includegraphics{%s}\n", picture_address(block->text, rendering));
    latex_append(out, "\\captionof{figure}[]{", block->caption, "}\n");
    if (*block->note)
        latex_append(out, "\\note{", block->note, "}\n");
    g_string_append(out, "\\end{unbroken}\n");
}

static bool append_prose(Rendering *rendering, GString *out, const char *markdown, GError **error)
{
    const char *html = prose_as(rendering, markdown, PROSE_FOR_LATEX);
    g_autoptr(GString) latex = g_string_new(NULL);
    bool done = pandoc_convert(rendering->scratch, html,
                               (const char *[]){"--to=latex-smart", "--shift-heading-level-by=-1", NULL}, latex, error);
    while (g_str_has_prefix(latex->str, "\\[") && g_str_has_suffix(out->str, "\n\n"))
        g_string_truncate(out, out->len - 1); /* a formula that opens a paragraph gets an empty line above it */
    latex_append_spelled(out, latex->str);
    return done;
}

static bool append_block(Rendering *rendering, GString *out, guint index, GError **error)
{
    static const char *const sections[] = {"\\section{", "\\subsection{", "\\subsubsection{"};
    const Document *document = rendering->document;
    const DocumentBlock *block = document_block(document, index);
    g_string_append_c(out, '\n');
    switch (block->kind) {
    case BLOCK_HEADING:
        latex_append(out, sections[block->number - 1], block->text, "}\n");
        break;
    case BLOCK_PARAGRAPH:
        latex_append(out, "", block->text, "\n");
        break;
    case BLOCK_ITEM:
        latex_append(out, is_item(document, index - 1) ? "\\item " : "\\begin{itemize}\\tightlist\n\\item ",
                     block->text, is_item(document, index + 1) ? "" : "\n\\end{itemize}\n");
        break;
    case BLOCK_PROSE:
        return append_prose(rendering, out, block->text, error);
    case BLOCK_CODE:
        append_code(out, block->text);
        break;
    case BLOCK_TABLE:
        latex_append_table(out, block);
        break;
    case BLOCK_PICTURE:
        append_picture(rendering, out, block);
        break;
    case BLOCK_PSEUDOCODE:
        latex_append(out, "\\begin{pseudocode}{", block->caption, "}\n");
        append_code(out, block->text);
        g_string_append(out, "\\end{pseudocode}\n");
        break;
    default:
        g_string_append(out, "\\clearpage\n");
    }
    return true;
}

static void append_title(GString *out, const Document *document)
{
    if (!document->cover) {
        latex_append(out, "\\begin{center}\\LARGE\\bfseries ", document->title, "\\end{center}\n");
        return;
    }
    latex_append(out, "\\begin{cover}{", document->cover, "}");
    latex_append(out, "{", document->title, "}\n");
    FOR_ITEMS (CoverField, field, document->fields) {
        latex_append(out, "\\field{", field->name, "}");
        latex_append(out, "{", field->value, "}\n");
    }
    g_string_append(out, "\\end{cover}\n");
}

static bool write_latex(Rendering *rendering, GError **error)
{
    static const char *const captioned[BLOCK_KINDS] = {[BLOCK_TABLE] = "table", "figure", "algorithm"};
    g_autoptr(GString) body = g_string_new(language_indents() ? "\\setlength{\\parindent}{2em}\n" : "");
    for (int kind = BLOCK_TABLE; kind < BLOCK_KINDS; kind++) {
        g_autofree char *label = caption_label(kind, "#2");
        g_string_append_printf(body, "\\DeclareCaptionLabelFormat{%1$s}{%2$s}\\captionsetup[%1$s]{labelformat=%1$s}\n",
                               captioned[kind], g_strdelimit(label, " ", '~'));
    }
    append_title(g_string_append(body, "\\begin{document}\n"), rendering->document);
    for (guint i = 0; i < rendering->document->blocks->len; i++)
        if (!append_block(rendering, body, i, error))
            return false;
    g_string_append_printf(rendering->out, "%% !TEX program = xelatex\n%s%s%s\\end{document}\n",
                           embedded_file("document/assets/preamble.tex")->text,
                           has_chinese(body->str) ? embedded_file("document/assets/chinese.tex")->text : "", body->str);
    return true;
}

const Format tex_format = {"tex", write_latex, "pdf", WITH_CHARTS | BESIDE_DOCUMENT, {"latex"}};
