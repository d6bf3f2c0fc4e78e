#include "document/publish.h"

#include "base/files.h"
#include "base/folders.h"
#include "base/output_files.h"
#include "core/names.h"
#include "document/writers.h"

/* Row i is bit i of a set of formats. The first is always written. */
#define FORMAT_ADDRESS(name) &name##_format,
static const Format *const formats_known[] = {&md_format, OTHER_FORMATS(FORMAT_ADDRESS)};

static bool add_format(const char *name, unsigned *formats, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    Names names = {0};
    for (size_t i = 0; i < COUNT_OF(formats_known); i++) {
        if (same_name(name, formats_known[i]->name) || g_strv_contains(formats_known[i]->other_names, lower)) {
            *formats |= 1U << i;
            return true;
        }
        names_add(&names, formats_known[i]->name);
    }
    return refuse_unknown(error, (Place){0}, "format", name, "--format", &names);
}

bool formats_parse(const char *list, unsigned *formats, GError **error)
{
    g_auto(GStrv) names = g_strsplit(list ? list : "", ",", -1);
    *formats = 0;
    for (char **name = names; *name; name++)
        if (!add_format(g_strstrip(*name), formats, error))
            return false;
    return true;
}

Destination destination_under(Arena *arena, const char *root, const char *folder, const char *name)
{
    const char *tables = arena_take(arena, path_from(root, arena_printf(arena, "results/%s", folder)));
    const char *charts = arena_take(arena, path_from(root, arena_printf(arena, "plots/%s", folder)));
    return (Destination){arena_printf(arena, "%s/%s", tables, name), tables, charts};
}

/* Makes its scratch folder, with the sources of the document's pictures in it. */
static bool rendering_start(Rendering *rendering, GError **error)
{
    rendering->drawn = arena_table(rendering->arena, (GDestroyNotify)g_bytes_unref);
    rendering->scratch =
        arena_own(rendering->arena, temporary_folder_new(error), (GDestroyNotify)temporary_folder_free);
    g_autofree char *figures = rendering->scratch ? path_from(rendering->scratch, FIGURES) : NULL;
    GHashTableIter each;
    g_hash_table_iter_init(&each, rendering->document->files);
    for (void *name, *bytes; figures && g_hash_table_iter_next(&each, &name, &bytes);)
        if (!scratch_put(figures, name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error))
            return false;
    return figures;
}

static bool render(Rendering *rendering, const Format *format, const char *picture_folder, GError **error)
{
    rendering->out = arena_string(rendering->arena);
    rendering->picture_type = format->picture_type;
    rendering->picture_folder = picture_folder;
    return pictures_draw(rendering, error) && (!format->write || format->write(rendering, error));
}

bool take_output(Rendering *rendering, const char *file, const char *program, GError **error)
{
    g_autoptr(GBytes) bytes = scratch_take(rendering->scratch, file, program, error);
    g_string_truncate(rendering->out, 0);
    return bytes && g_string_append_len(rendering->out, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
}

char *document_page(const Document *document, GError **error)
{
    g_auto(Arena) arena = {0};
    Rendering rendering = {&arena, .document = document};
    bool rendered = rendering_start(&rendering, error) && render(&rendering, &html_format, FIGURES, error);
    return rendered ? g_strdup(rendering.out->str) : NULL;
}

typedef struct Publication {
    Rendering rendering;
    const Destination *destination;
    OutputFiles *files;
    GHashTable *paths; /* of those files */
} Publication;

/* Takes the bytes. Formats share pictures, which are added once. */
static void add_file(Publication *publication, const char *folder, const char *name, const char *ending, GBytes *bytes)
{
    Arena *arena = publication->rendering.arena;
    char *path = arena_take(arena, path_from(folder, arena_printf(arena, "%s%s", name, ending)));
    if (g_hash_table_add(publication->paths, path))
        output_files_add(publication->files, g_strdup(path), bytes);
    else
        g_bytes_unref(bytes);
}

static void add_sources(Publication *publication, const Document *document, const char *document_name)
{
    FOR_ITEMS (DocumentBlock, block, document->blocks) {
        if (!block->table)
            continue;
        const char *tex = g_ascii_strcasecmp(block->text, document_name) ? ".tex" : ".table.tex";
        add_file(publication, publication->destination->tables, block->text, ".csv", bytes_of(table_csv(block->table)));
        add_file(publication, publication->destination->tables, block->text, tex, bytes_of(table_latex(block)));
    }
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(document->files), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next)
        add_file(publication, publication->destination->charts, name->data, "",
                 g_bytes_ref(g_hash_table_lookup(document->files, name->data)));
}

static void add_pictures(Publication *publication, const char *folder)
{
    Rendering *rendering = &publication->rendering;
    FOR_POINTERS (char, source, rendering->document->pictures) {
        const char *file = picture_file(rendering, source);
        add_file(publication, folder, file, "", g_bytes_ref(g_hash_table_lookup(rendering->drawn, file)));
    }
}

static bool add_rendering(Publication *publication, const Format *format, GError **error)
{
    const Destination *destination = publication->destination;
    Rendering *rendering = &publication->rendering;
    g_autofree char *folder = g_path_get_dirname(destination->stem), *beside = path_from(folder, FIGURES);
    g_autofree char *charts = path_between(folder, destination->charts), *link = g_uri_escape_string(charts, "/", TRUE);
    g_autofree char *ending = g_strconcat(".", format->name, NULL);
    if (!render(rendering, format, format == &md_format ? link : FIGURES, error))
        return false;
    if (format->write)
        add_file(publication, NULL, destination->stem, ending, g_bytes_new(rendering->out->str, rendering->out->len));
    if (format->pictures_kept & WITH_CHARTS)
        add_pictures(publication, destination->charts);
    if (format->pictures_kept & BESIDE_DOCUMENT)
        add_pictures(publication, beside);
    return true;
}

/* One of the earlier files that shows that the format was asked for, or NULL. */
static const char *earlier_file(GHashTable *earlier, const char *stem, const Format *format)
{
    g_autofree char *absolute = g_canonicalize_filename(stem, NULL);
    GHashTableIter each;
    g_hash_table_iter_init(&each, earlier);
    for (char *path; g_hash_table_iter_next(&each, (void **)&path, NULL);) {
        const char *dot = strrchr(path, '.');
        g_autofree char *name = g_strndup(path, dot ? (size_t)(dot - path) : 0), *svg = g_strconcat(name, ".svg", NULL);
        if (dot && g_str_equal(dot + 1, format->name) &&
            (format->write ? g_str_equal(name, absolute) : g_hash_table_contains(earlier, svg)))
            return path;
    }
    return NULL;
}

char *document_publish(const Document *document, const Destination *destination, unsigned formats, GError **error)
{
    g_autofree char *name = g_path_get_basename(destination->stem);
    g_autoptr(OutputFiles) files =
        output_files_new(name, (const char *const[]){destination->tables, destination->charts, NULL});
    g_autoptr(GHashTable) earlier = output_files_earlier(files);
    g_auto(Arena) arena = {0};
    GString *written = arena_string(&arena);
    Publication publication = {{&arena, .document = document}, destination, files, arena_table(&arena, NULL)};
    if (!rendering_start(&publication.rendering, error))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(formats_known); i++) {
        const Format *format = formats_known[i];
        bool asked = i == 0 || formats & 1U << i;
        const char *renewed = asked ? NULL : earlier_file(earlier, destination->stem, format);
        if (!asked && !renewed)
            continue;
        if (!add_rendering(&publication, format, error)) {
            if (renewed)
                g_prefix_error(error, "cannot renew %s (move it away to do without that format): ", renewed);
            return NULL;
        }
        if (format->write)
            g_string_append_printf(written, "%s%s.%s", i > 0 ? ", " : "", destination->stem, format->name);
    }
    add_sources(&publication, document, name);
    return output_files_write(files, error) ? g_strdup(written->str) : NULL;
}
