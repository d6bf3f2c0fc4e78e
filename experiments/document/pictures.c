/* Charts, drawings and users' pictures, turned into the type of picture that a format takes. */
#include "document/writers.h"

static bool is_ready(Rendering *rendering, const char *source)
{
    const char *type = strrchr(source, '.') + 1;
    return g_str_equal(type, "png") || g_str_equal(type, "jpg") || g_str_equal(type, rendering->picture_type);
}

const char *picture_file(Rendering *rendering, const char *source)
{
    return is_ready(rendering, source)
               ? source
               : arena_printf(rendering->arena, "%.*s.%s", (int)strcspn(source, "."), source, rendering->picture_type);
}

const char *picture_address(const char *source, void *context)
{
    Rendering *rendering = context;
    if (!g_hash_table_contains(rendering->document->files, source))
        return NULL;
    return arena_printf(rendering->arena, "%s/%s", rendering->picture_folder, picture_file(rendering, source));
}

/* An SVG leaves fonts to its viewer. Any other type would show empty boxes, and nothing would say why. */
static bool check_fonts(Rendering *rendering, GError **error)
{
    bool chinese = false;
    if (g_str_equal(rendering->picture_type, "svg"))
        return true;
    FOR_POINTERS (char, source, rendering->document->pictures) {
        size_t size;
        const char *text = g_bytes_get_data(g_hash_table_lookup(rendering->document->files, source), &size);
        g_autofree char *valid = is_ready(rendering, source) ? NULL : g_utf8_make_valid(text, (gssize)size);
        chinese |= valid && has_chinese(valid);
    }
    g_autoptr(GString) fonts = g_string_new(NULL);
    return !chinese || !tool_run(NULL, (const char *[]){"fc-list", ":lang=zh", "family", NULL}, NULL, fonts, NULL) ||
           fonts->len > 0 ||
           machine_fault(error, "the pictures have Chinese in them, and no Chinese font is installed (on Debian and "
                                "Ubuntu, the package fonts-noto-cjk)");
}

/* With one start of gnuplot, and none of the user's start-up files. */
static bool draw_charts(Rendering *rendering, const char *folder, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "gnuplot", "-d", "-e",
                            arena_printf(rendering->arena, "format='%s'", rendering->picture_type), NULL);
    FOR_POINTERS (char, source, rendering->document->pictures)
        if (g_str_has_suffix(source, ".gp") &&
            !g_hash_table_contains(rendering->drawn, picture_file(rendering, source)))
            g_strv_builder_add(builder, source);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    return !words[4] || tool_run(folder, (const char *const *)words, NULL, NULL, error);
}

/* A PNG has three dots for each of the SVG's, as a chart's has. */
static GBytes *draw(Rendering *rendering, const char *folder, const char *source, GError **error)
{
    const char *type = rendering->picture_type, *file = picture_file(rendering, source);
    bool dots = g_str_equal(type, "png"), graph = g_str_has_suffix(source, ".dot");
    const char *dot[] = {"dot", "-T", type, "-o", file, "-Gmargin=0", source, dots ? "-Gdpi=288" : NULL, NULL};
    const char *svg[] = {"rsvg-convert", "-f", type, "-o", file, source, dots ? "--zoom=3" : NULL, "-b", "white", NULL};
    if (is_ready(rendering, source))
        return g_bytes_ref(g_hash_table_lookup(rendering->document->files, source));
    if (g_str_has_suffix(source, ".gp"))
        return scratch_take(folder, file, "gnuplot", error);
    return tool_run(folder, graph ? dot : svg, NULL, NULL, error)
               ? scratch_take(folder, file, graph ? *dot : *svg, error)
               : NULL;
}

bool pictures_draw(Rendering *rendering, GError **error)
{
    g_autofree char *folder = g_build_filename(rendering->scratch, FIGURES, NULL);
    if (!check_fonts(rendering, error) || !draw_charts(rendering, folder, error))
        return false;
    FOR_POINTERS (char, source, rendering->document->pictures) {
        const char *file = picture_file(rendering, source);
        if (g_hash_table_contains(rendering->drawn, file))
            continue;
        GBytes *picture = draw(rendering, folder, source, error);
        if (!picture)
            return false;
        g_hash_table_insert(rendering->drawn, (char *)file, picture);
    }
    return true;
}

const Format png_format = {"png", NULL, "png", .pictures_kept = WITH_CHARTS};
