/* The one report of a spec that has parts, beside the report of each part. */
#include "report/figures.h"
#include "spec/spec_parts.h"

static void add_results(Document *document, const Report *report)
{
    document_heading(document, 1, "%s", report_title(report));
    document->attachments = report->files;
    if (report->spec->about)
        document_markdown(document, report->spec->about->text);
    overview_section(document, report);
    claims_section(document, report);
    FOR_POINTERS (Figure, figure, report->figures)
        document_figure(document, figure);
}

/* The spec is the one with which a part last ran, so that a part which was taken out of it is left out. */
static char *publish_whole(Store *store, const char *whole, const char *root, unsigned formats, GError **error)
{
    const char *title = whole, *about = NULL;
    g_auto(GStrv) stored = store_parts(store, whole);
    g_autoptr(Tree) spec = stored_spec(store, *stored ? stored[g_strv_length(stored) - 1] : whole, error);
    g_auto(GStrv) parts = spec ? spec_part_names(spec->root, error) : NULL;
    if (!parts || !node_text(node_get(spec->root, "title"), "title", &title, error) ||
        !node_text(node_get(spec->root, "about"), "about", &about, error))
        return NULL;
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_free);
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    for (char **part = parts; *part; part++) {
        g_autofree char *name = g_strjoin(".", whole, *part, NULL);
        bool has_run = g_strv_contains((const char *const *)stored, name);
        Report *report = has_run ? report_load(store, name, error) : NULL;
        if (has_run && !report)
            return NULL;
        g_ptr_array_add(has_run ? reports : missing, has_run ? (void *)report : *part);
    }
    g_autoptr(Document) document =
        reports->len > 0 ? report_document_new(reports->pdata[0], title) : document_new(title);
    bool some_unsolved = false;
    FOR_POINTERS (Report, report, reports)
        some_unsolved |= report->study->runs_solved < report->study->runs;
    g_autoptr(ReportTable) coverage = some_unsolved ? coverage_by_domain(reports) : NULL;
    document_markdown(document, about);
    FOR_POINTERS (char, part, missing)
        document_paragraph(document, _("This report is incomplete: the part %s has not been run."), part);
    if (coverage)
        document_table(document, coverage);
    FOR_POINTERS (Report, report, reports)
        add_results(document, report);
    document_heading(document, 1, _("Method"));
    FOR_POINTERS (Report, report, reports) {
        document_heading(document, 2, "%s", report_title(report));
        setup_section(document, report);
        command_section(document, report);
    }
    Destination destination = destination_under(&document->arena, root, whole, "report");
    return document_publish(document, &destination, formats, error);
}

GStrv parts_publish(Store *store, const char *const *experiments, const char *root, unsigned formats, GError **error)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (; *experiments; experiments++) {
        if (!strchr(*experiments, '.'))
            continue;
        g_autoptr(Tree) tree = stored_spec(store, *experiments, error);
        if (!tree)
            return NULL;
        const char *part = experiment_part(tree->root, *experiments);
        char *whole = part ? g_strndup(*experiments, (size_t)(part - 1 - *experiments)) : NULL;
        if (!whole || !g_hash_table_add(done, whole))
            continue;
        g_autofree char *written = publish_whole(store, whole, root, formats, error);
        if (!written)
            return NULL;
        g_strv_builder_add(paths, written);
    }
    return g_strv_builder_end(paths);
}
