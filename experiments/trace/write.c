#include "trace/write.h"

#include "base/files.h"
#include "base/output_files.h"
#include "base/process.h"
#include "document/publish.h"

/* Graphviz takes minutes over more, and nobody could read the result. */
enum { DRAWN_NODES_MAX = 5000 };

static const TraceFormat formats[] = {
    {"txt", trace_write_text, 1000, false},    {"md", trace_write_markdown, 1000, false},
    {"jsonl", trace_write_lines, 1000, false}, {"dot", trace_write_dot, 100, false},
    {"svg", trace_write_dot, 100, true},       {"png", trace_write_dot, 100, true},
    {"pdf", trace_write_dot, 100, true},       {"html", NULL, 1000, false}};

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
           "Lines, "
           "or .dot, .svg, .png or .pdf for the search tree",
           path);
    return NULL;
}

static GString *draw(const GString *graph, const char *extension, GError **error)
{
    g_autofree char *type = g_strconcat("-T", extension, NULL);
    g_auto(Process) dot = program_run(&(Program){.words = (const char *[]){"dot", type, NULL}, .input = graph->str});
    if (process_succeeded(&dot) && dot.output->len > 0)
        return g_string_new_len(dot.output->str, (gssize)dot.output->len);
    return machine_fault(error, "`dot` could not draw the tree: %.400s", dot.errors->str), NULL;
}

GString *trace_render(const Trace *trace, const TraceFormat *format, GError **error)
{
    if (!format->write) {
        g_autoptr(Document) document = trace_document(trace);
        g_autofree char *page = document_page(document, error);
        return page ? g_string_new(page) : NULL;
    }
    if (format->drawn && trace->nodes->len > DRAWN_NODES_MAX)
        return refuse(error, "the tree has %u nodes, and a picture takes at most %d; lower --trace-steps",
                      trace->nodes->len, DRAWN_NODES_MAX),
               NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    format->write(trace, text);
    return format->drawn ? draw(text, format->extension, error) : g_steal_pointer(&text);
}

bool trace_write(const Trace *trace, const TraceFormat *format, const char *path, GError **error)
{
    g_autoptr(GString) bytes = trace_render(trace, format, error);
    return bytes && file_write(path, bytes->str, (gssize)bytes->len, error);
}
