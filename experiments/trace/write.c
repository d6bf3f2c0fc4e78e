#include "trace/write.h"

#include "base/translate.h"
#include "document/publish.h"
#include "document/tools.h"

/* Graphviz takes minutes over more, and nobody could read the result. */
enum { DRAWN_NODES_MAX = 5000 };

/* The table, under a title and above how the search ended. */
static Document *document_of(const Trace *trace)
{
    g_autofree char *title = g_strdup_printf(_("Trace of %s"), trace->title);
    Document *document = document_new(title);
    g_autoptr(ReportTable) table = trace->steps->len > 0 ? trace_table(trace, false) : NULL;
    if (table)
        document_table(document, table);
    document_paragraph(document, table ? "%s" : _("%s There was nothing to search."), trace->ending);
    return document;
}

static char *as_text(const Trace *trace)
{
    g_autoptr(Document) document = document_of(trace);
    return document_as_text(document, trace_table_width(trace));
}

static char *as_markdown(const Trace *trace)
{
    g_autoptr(Document) document = document_of(trace);
    return document_as_markdown(document, ".");
}

static char *as_dot(const Trace *trace)
{
    g_autofree char *note = trace_tree_note(trace);
    g_autofree char *label = g_strdup_printf("%s. %s %s", trace->title, trace->ending, note);
    return trace_tree(trace, label);
}

static const TraceFormat formats[] = {{"txt", as_text, 1000, false}, {"md", as_markdown, 1000, false},
                                      {"html", NULL, 1000, false},   {"jsonl", trace_lines, 1000, false},
                                      {"dot", as_dot, 100, false},   {"svg", as_dot, 100, true},
                                      {"png", as_dot, 100, true},    {"pdf", as_dot, 100, true}};

GStrv trace_extensions(void)
{
    GStrv extensions = g_new0(char *, COUNT_OF(formats) + 1);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        extensions[i] = g_strconcat(".", formats[i].extension, NULL);
    return extensions;
}

const TraceFormat *trace_format(const char *path, GError **error)
{
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < COUNT_OF(formats); i++) {
        if (g_ascii_strcasecmp(dot + 1, formats[i].extension) != 0)
            continue;
        g_autofree char *program = formats[i].drawn ? g_find_program_in_path("dot") : NULL;
        if (program || !formats[i].drawn)
            return &formats[i];
        machine_fault(
            error, "%s is drawn by the program `dot`, which is missing; install Graphviz, or write a .dot file", path);
        return NULL;
    }
    refuse(error,
           "cannot tell the format of the trace %s; end its name with .txt, .md or .html for a table, .jsonl for JSON "
           "Lines, or .dot, .svg, .png or .pdf for the search tree",
           path);
    return NULL;
}

GString *trace_render(const Trace *trace, const TraceFormat *format, GError **error)
{
    if (format->drawn && trace->nodes->len > DRAWN_NODES_MAX)
        return refuse(error, "the tree has %u nodes, and a picture takes at most %d; lower --trace-steps",
                      trace->nodes->len, DRAWN_NODES_MAX),
               NULL;
    g_autoptr(Document) document = format->write ? NULL : document_of(trace);
    g_autofree char *text = format->write ? format->write(trace) : document_page(document, error);
    if (!format->drawn)
        return text ? g_string_new(text) : NULL;
    g_autoptr(GString) picture = g_string_new(NULL);
    const char *const words[] = {"dot", "-T", format->extension, NULL};
    return tool_run(NULL, words, text, picture, error) ? g_steal_pointer(&picture) : NULL;
}
