#include "document/prose.h"

#include <cmark-gfm-core-extensions.h>
#include <stdio.h>

#include "base/each.h"
#include "document/placeholders.h"
#include "document/text.h"

enum { NESTING_MAX = 12, LATEX_LISTS_MAX = 4 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_node, cmark_node_free)

/* What a tree is being made ready for. */
typedef struct ProseOptions {
    ProseForm form;
    PictureFinder *find;
    void *context;
    GPtrArray *originals;
} ProseOptions;

static cmark_node *leaf(cmark_node_type type, const char *text)
{
    cmark_node *node = cmark_node_new(type);
    cmark_node_set_literal(node, text);
    return node;
}

static void replace(cmark_node *node, cmark_node *substitute)
{
    cmark_node_replace(node, substitute);
    cmark_node_free(node);
}

/* Without the dollar signs. Spaces mean nothing in TeX, and one after < or ] keeps it from being a tag or a link. */
static char *tex_of(const char *formula, bool in_cell)
{
    g_autoptr(GString) tex = g_string_new(NULL);
    size_t signs = formula[1] == '$' ? 2 : 1;
    for (const char *at = formula + signs; at[signs]; at++) {
        at += in_cell && at[0] == '\\' && at[1] == '|'; /* as anywhere in a table's cell */
        g_string_append_c(tex, *at);
        if ((*at == '<' && !strchr(" =$", at[1])) || (*at == ']' && at[1] == '('))
            g_string_append_c(tex, ' ');
    }
    return one_line(tex->str);
}

static cmark_node *formula_node(const char *formula, cmark_node *within, ProseForm form)
{
    while (within && !g_str_equal(cmark_node_get_type_string(within), "table_cell"))
        within = cmark_node_parent(within);
    bool display = formula[1] == '$';
    g_autofree char *tex = tex_of(formula, within);
    g_autofree char *typed = g_strdup_printf(display ? "$$%s$$" : "$%s$", tex);
    g_autofree char *script =
        g_strdup_printf("<script type=\"math/tex%s\">%s</script>", display ? "; mode=display" : "", tex);
    if (form == PROSE_FOR_LATEX && !formula_is_safe(tex)) {
        fprintf(stderr,
                "warning: %s has a command that reports do not take, or a stray %%, # or brace; LaTeX and PDF "
                "show it as it was typed\n",
                typed);
        form = PROSE_HTML;
    }
    return form == PROSE_HTML ? leaf(CMARK_NODE_CODE, typed)
                              : leaf(CMARK_NODE_HTML_INLINE, form == PROSE_MARKDOWN ? typed : script);
}

/* Puts the text before the node, with what its placeholders stand for. */
static void insert_text(cmark_node *node, const char *text, const ProseOptions *options)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    for (const char *at = text; at && *at; at = g_utf8_next_char(at)) {
        const char *original = placeholder_text(at, options->originals);
        if (!original) {
            g_string_append_unichar(plain, *at == '\n' ? ' ' : g_utf8_get_char(at));
        } else if (*original == '$' || (*original == '\\' && options->form == PROSE_MARKDOWN)) {
            cmark_node_insert_before(node, leaf(CMARK_NODE_TEXT, plain->str));
            cmark_node_insert_before(node, *original == '$' ? formula_node(original, node, options->form)
                                                            : leaf(CMARK_NODE_HTML_INLINE, original));
            g_string_truncate(plain, 0);
        } else {
            g_string_append(plain, original + (*original == '\\'));
        }
    }
    replace(node, leaf(CMARK_NODE_TEXT, plain->str));
}

static bool is_safe_link(const char *url)
{
    size_t scheme = strcspn(url, ":/?#");
    return url[scheme] != ':' || !g_ascii_strncasecmp(url, "http:", 5) || !g_ascii_strncasecmp(url, "https:", 6) ||
           !g_ascii_strncasecmp(url, "mailto:", 7);
}

/* Paper has no links, so the address follows the text. It may break after a slash. */
static void append_address(cmark_node *link, const char *url)
{
    const char *text = cmark_node_get_literal(cmark_node_first_child(link));
    if (!strchr(url, ':') || (text && g_str_has_suffix(url, text)))
        return;
    g_autoptr(GString) address = g_string_new(NULL);
    g_string_printf(address, " (%s)", url);
    g_string_replace(address, "/", "/\u200B", 0);
    cmark_node_append_child(link, leaf(CMARK_NODE_TEXT, address->str));
}

static void prepare_link(cmark_node *node, const ProseOptions *options)
{
    g_autofree char *url = placeholders_restore(cmark_node_get_url(node), options->originals);
    const char *picture = cmark_node_get_type(node) == CMARK_NODE_IMAGE ? options->find(url, options->context) : NULL;
    bool stays = picture || (is_safe_link(url) && options->form != PROSE_FOR_LATEX);
    cmark_node *ready = stays ? cmark_node_new(picture ? CMARK_NODE_IMAGE : CMARK_NODE_LINK) : NULL;
    if (!picture && !cmark_node_first_child(node))
        cmark_node_append_child(node, leaf(CMARK_NODE_TEXT, url));
    if (!picture && options->form == PROSE_FOR_LATEX)
        append_address(node, url);
    for (cmark_node *child; (child = cmark_node_first_child(node));)
        if (!(ready ? cmark_node_append_child(ready, child) : cmark_node_insert_before(node, child)))
            break;
    if (ready && cmark_node_set_url(ready, picture ? picture : url))
        cmark_node_insert_before(node, ready);
    cmark_node_free(node);
}

/* LaTeX's `verbatim` does not wrap, and a line of the code could end it. */
static cmark_node *code_as_lines(const char *code)
{
    cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    for (char **line = lines; *line && (**line || line[1]); line++) {
        g_autoptr(GString) text = g_string_new(*line);
        g_string_replace(text, "\t", "    ", 0);
        g_string_replace(text, "  ", "\u00A0\u00A0", 0);
        if (line > lines)
            cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_LINEBREAK));
        cmark_node_append_child(paragraph, leaf(CMARK_NODE_TEXT, LINE_OF_CODE));
        if (**line)
            cmark_node_append_child(paragraph, leaf(CMARK_NODE_CODE, text->str));
    }
    return paragraph;
}

/* Chinese has no spaces, so the end of a typed line is none either. */
static bool is_within_chinese(cmark_node *line_end)
{
    const char *before = cmark_node_get_literal(cmark_node_previous(line_end));
    const char *after = cmark_node_get_literal(cmark_node_next(line_end));
    return before && after && ends_wide(before) && g_unichar_iswide(g_utf8_get_char(after));
}

static void prepare(cmark_node *node, const ProseOptions *options)
{
    cmark_node_type type = cmark_node_get_type(node);
    const char *literal = cmark_node_get_literal(node);
    g_autofree char *typed = literal ? placeholders_restore(literal, options->originals) : NULL;
    if (type == CMARK_NODE_TEXT || type == CMARK_NODE_HTML_INLINE) {
        insert_text(node, literal, options);
    } else if (type == CMARK_NODE_HTML_BLOCK) {
        cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH), *text = leaf(CMARK_NODE_TEXT, "");
        g_autofree char *line = one_line(literal);
        cmark_node_append_child(paragraph, text);
        insert_text(text, line, options);
        replace(node, paragraph);
    } else if (type == CMARK_NODE_CODE_BLOCK && options->form == PROSE_FOR_LATEX) {
        replace(node, code_as_lines(typed));
    } else if (typed) {
        cmark_node_set_literal(node, typed);
    } else if (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE) {
        prepare_link(node, options);
    } else if (type == CMARK_NODE_HEADING) {
        cmark_node_set_heading_level(node, MAX(cmark_node_get_heading_level(node), 2));
    } else if (type == CMARK_NODE_SOFTBREAK && is_within_chinese(node)) {
        cmark_node_free(node);
    }
}

/* Children come before their parents. False if the tree is too deep for a page. */
static bool collect_nodes(cmark_node *node, int depth, int lists_left, GPtrArray *nodes)
{
    lists_left -= cmark_node_get_type(node) == CMARK_NODE_LIST || cmark_node_get_type(node) == CMARK_NODE_BLOCK_QUOTE;
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        if (depth > NESTING_MAX || lists_left < 0 || !collect_nodes(child, depth + 1, lists_left, nodes))
            return false;
    g_ptr_array_add(nodes, node);
    return true;
}

static cmark_node *parse(const char *markdown, ProseForm form, PictureFinder *find, void *context)
{
    g_autoptr(GPtrArray) originals = g_ptr_array_new_with_free_func(g_free), nodes = g_ptr_array_new();
    g_autofree char *clean = clean_lines(markdown), *text = placeholders_insert(clean, originals);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *root = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    if (!collect_nodes(root, 0, form == PROSE_FOR_LATEX ? LATEX_LISTS_MAX : NESTING_MAX, nodes)) {
        cmark_node_free(root);
        root = cmark_node_new(CMARK_NODE_DOCUMENT);
        cmark_node_append_child(root, leaf(CMARK_NODE_CODE_BLOCK, text));
        g_ptr_array_set_size(nodes, 0);
        collect_nodes(root, 0, 0, nodes);
    }
    FOR_POINTERS (cmark_node, node, nodes)
        prepare(node, &(ProseOptions){form, find, context, originals});
    return root;
}

/* The only raw HTML that a prepared tree has is ours. */
char *prose_render(const char *markdown, ProseForm form, PictureFinder *find, void *context)
{
    g_autoptr(cmark_node) root = parse(markdown, form, find, context);
    return form == PROSE_MARKDOWN ? cmark_render_commonmark(root, CMARK_OPT_DEFAULT, 0)
                                  : cmark_render_html(root, CMARK_OPT_UNSAFE, NULL);
}

static void append_words(GString *words, cmark_node *node)
{
    const char *literal = cmark_node_get_literal(node);
    g_string_append(words, literal ? literal : cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK ? " " : "");
    for (cmark_node *child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        append_words(words, child);
}

static bool is_figure(cmark_node *block)
{
    cmark_node *image = cmark_node_first_child(block);
    return cmark_node_get_type(block) == CMARK_NODE_PARAGRAPH && cmark_node_get_type(image) == CMARK_NODE_IMAGE &&
           !cmark_node_next(image) && cmark_node_first_child(image);
}

GArray *prose_split(Arena *arena, const char *markdown, PictureFinder *find, void *context)
{
    GArray *parts = arena_array(arena, sizeof(ProsePart));
    g_autoptr(cmark_node) root = parse(markdown, PROSE_MARKDOWN, find, context);
    for (cmark_node *block; (block = cmark_node_first_child(root));) {
        g_autoptr(cmark_node) taken = cmark_node_new(CMARK_NODE_DOCUMENT);
        ProsePart part = {0};
        if (is_figure(block)) {
            GString *caption = arena_string(arena);
            append_words(caption, block);
            part.text = caption->str;
            part.picture = arena_take(arena, g_strdup(cmark_node_get_url(cmark_node_first_child(block))));
            cmark_node_free(block);
        } else {
            while ((block = cmark_node_first_child(root)) && !is_figure(block))
                cmark_node_append_child(taken, block);
            part.text = arena_take(arena, cmark_render_commonmark(taken, CMARK_OPT_DEFAULT, 0));
        }
        g_array_append_val(parts, part);
    }
    return parts;
}
