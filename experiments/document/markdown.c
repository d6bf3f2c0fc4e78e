/* GitHub's Markdown. */
#include "document/writers.h"

enum { PADDED_WIDTH_MAX = 48 };

/* Escapes only what could be markup where it stands, so that the file reads well as it is. */
static GString *append_text(GString *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        bool in_word = at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        if (*at == '<' && !g_ascii_isdigit(at[1]))
            g_string_append(out, "&lt;");
        else if (strchr("\\`*[]|~$", *at) || (*at == '_' && !in_word) || (*at == '&' && at[1] != ' ') ||
                 (*at == '#' && (at == text || at[-1] == ' ')) || (*at == '>' && at > text && at[-1] != ' '))
            g_string_append_printf(out, "\\%c", *at);
        else
            g_string_append_c(out, *at);
    }
    return out;
}

/* The start of a line can open a list or a quotation besides. */
static void append_line(GString *out, const char *before, const char *text, const char *after)
{
    size_t digits = strspn(text, G_CSET_DIGITS);
    g_string_append(out, before);
    if (text[digits] && strchr(digits ? ".)" : "-+>=:", text[digits]) && (!digits || text[digits + 1] <= ' ')) {
        g_string_append_printf(out, "%.*s\\%c", (int)digits, text, text[digits]);
        text += digits + 1;
    }
    g_string_append(append_text(out, text), after);
}

static void append_rows(GString *out, const ReportTable *table)
{
    g_autoptr(TableLayout) layout = table_layout(table);
    GString *rule = arena_string(&layout->arena);
    FOR_ITEMS (ColumnLayout, column, layout->columns) {
        for (char **cell = column->cells; *cell; cell++) {
            *cell = append_text(arena_string(&layout->arena), *cell)->str;
            column->width = CLAMP(text_width(*cell), MAX(column->width, 2), PADDED_WIDTH_MAX);
        }
        g_autofree char *dashes = g_strnfill((gsize)column->width + 1, '-');
        g_string_append_printf(rule, "|%s%c", dashes, column->numeric ? ':' : '-');
    }
    for (int row = 0; row < layout->rows; row++) {
        FOR_ITEMS (ColumnLayout, column, layout->columns)
            append_aligned(g_string_append(out, "| "), column, column->cells[row], 1);
        g_string_append_printf(out, row == 0 ? "|\n%s|\n" : "|\n", rule->str);
    }
}

static void append_glossary(GString *out, const ReportTable *table)
{
    g_string_append_printf(out, "| %s | |\n|---|---|\n", table->figure.caption);
    for (guint row = 0; row < table_rows(table); row++) {
        const TableCell *name = &g_array_index(table->cells, TableCell, 2 * row);
        g_autoptr(GString) meaning = g_string_new(name[1].text);
        g_string_replace(meaning, "|", "\\|", 0);
        g_string_append_printf(out, name->number == 1 ? "| &emsp;`%s` | %s |\n" : "| **`%s`** | %s |\n", name->text,
                               meaning->str);
    }
}

static void append_code(GString *out, const char *text)
{
    size_t longest = 2;
    for (const char *at = text; *at; at += MAX(strspn(at, "`"), 1))
        longest = MAX(longest, strspn(at, "`"));
    g_autofree char *fence = g_strnfill(longest + 1, '`');
    g_string_append_printf(out, "%s\n%s\n%s\n", fence, text, fence);
}

static void append_figure(Rendering *rendering, const DocumentBlock *block)
{
    GString *out = rendering->out;
    const char *label = block_label(rendering, block);
    if (block->kind == BLOCK_PICTURE)
        g_string_append_printf(out, "![%s](%s)\n\n", label, picture_address(block->text, rendering));
    g_string_append_printf(out, "**%s**", label);
    append_line(out, *block->caption ? " " : "", block->caption, block->kind == BLOCK_PICTURE ? "\n" : "\n\n");
    if (block->table)
        append_rows(out, block->table);
    else if (block->kind == BLOCK_PSEUDOCODE)
        append_code(out, block->text);
    if (*block->note)
        append_line(out, "\n", block->note, "\n");
}

static bool write_markdown(Rendering *rendering, GError **error G_GNUC_UNUSED)
{
    const Document *document = rendering->document;
    GString *out = rendering->out;
    append_line(out, "# ", document->title, "\n");
    if (document->cover)
        append_line(out, "\n", document->cover, "\n\n");
    FOR_ITEMS (CoverField, field, document->fields) {
        append_line(out, "- **", field->name, "**");
        append_line(out, *field->value ? " " : "", field->value, "\n");
    }
    for (guint i = 0; i < document->blocks->len; i++) {
        const DocumentBlock *block = document_block(document, i);
        if (block->kind == BLOCK_PAGE_BREAK)
            continue;
        g_string_append(out, is_item(document, i) && is_item(document, i - 1) ? "" : "\n");
        if (i + 1 == document->fold)
            markup_printf(out, "<details><summary>%s</summary>\n", block->text);
        else if (block->kind == BLOCK_PROSE)
            g_string_append(out, prose_as(rendering, block->text, PROSE_MARKDOWN));
        else if (block->table && block->table->is_glossary)
            append_glossary(out, block->table);
        else if (block->caption)
            append_figure(rendering, block);
        else if (block->kind == BLOCK_CODE)
            append_code(out, block->text);
        else if (block->kind == BLOCK_HEADING)
            append_line(out, (const char *[]){"## ", "### ", "#### "}[block->number - 1], block->text, "\n");
        else
            append_line(out, block->kind == BLOCK_ITEM ? "- " : "", block->text, "\n");
    }
    g_string_append(out, document->fold && document->fold <= document->blocks->len ? "\n</details>\n" : "");
    return true;
}

const Format md_format = {"md", write_markdown, "svg", WITH_CHARTS, {"markdown", "svg", "csv"}};

char *document_as_markdown(const Document *document, const char *pictures)
{
    g_auto(Arena) arena = {0};
    Rendering rendering = {&arena, document, .picture_folder = pictures, .picture_type = "svg",
                           .out = g_string_new(NULL)};
    write_markdown(&rendering, NULL);
    return g_string_free(rendering.out, FALSE);
}
