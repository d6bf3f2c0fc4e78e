/* The files that a spec names for its report. */
#include "document/attachments.h"
#include "report/attached.h"
#include "store/attachments.h"

/* The nodes that may hold Markdown. Some are NULL. */
static GPtrArray *prose_nodes(Arena *arena, const ReportSpec *spec)
{
    GPtrArray *nodes = arena_pointers(arena);
    g_ptr_array_add(nodes, (void *)spec->about);
    g_ptr_array_add(nodes, spec->whole_about == spec->about ? NULL : (void *)spec->whole_about);
    g_ptr_array_add(nodes, (void *)spec->body);
    FOR_POINTERS (FigureSpec, figure, spec->figures)
        g_ptr_array_add(nodes, (void *)node_get(figure->node, "text"));
    return nodes;
}

static bool read_reference_doc(GHashTable *files, const Node *node, const char *folder, GError **error)
{
    if (!node || !attach_file(files, node->text, node->text, node->place, folder, error))
        return !node;
    size_t size;
    const char *bytes = g_bytes_get_data(g_hash_table_lookup(files, node->text), &size);
    return (size > 0 && memmem(bytes, size, "word/styles.xml", strlen("word/styles.xml"))) ||
           refuse_at(error, node->place, "%.200s is not a Word file; save it as .docx", node->text);
}

GHashTable *spec_files_read(const ReportSpec *spec, const char *folder, GError **error)
{
    g_autoptr(GHashTable) files = attachments_new();
    g_auto(Arena) arena = {0};
    const GPtrArray *nodes = prose_nodes(&arena, spec);
    FOR_POINTERS (Node, node, nodes)
        if (node && node->text && !attach_pictures(files, node->text, node->text_place, folder, error))
            return NULL;
    return read_reference_doc(files, spec->reference_doc, folder, error) ? g_steal_pointer(&files) : NULL;
}

char *file_attachment_name(const char *path)
{
    return g_strconcat("file ", path, NULL);
}

bool spec_files_load(Report *report, Store *store, GError **error)
{
    GPtrArray *nodes = prose_nodes(&report->arena, report->spec), *paths = arena_pointers(&report->arena);
    FOR_POINTERS (Node, node, nodes)
        if (node && node->text)
            g_ptr_array_extend(paths, picture_paths(&report->arena, node->text), NULL, NULL);
    if (report->spec->reference_doc)
        g_ptr_array_add(paths, (char *)report->spec->reference_doc->text);
    report->files = arena_table(&report->arena, (GDestroyNotify)g_bytes_unref);
    FOR_POINTERS (char, path, paths) {
        g_autofree char *name = file_attachment_name(path), *text = NULL;
        if (!store_attachment(store, report->study->plan->experiment, name, &text, error))
            return false;
        size_t size;
        guchar *bytes = text ? g_base64_decode(text, &size) : NULL;
        if (bytes)
            g_hash_table_insert(report->files, path, g_bytes_new_take(bytes, size));
    }
    return true;
}
