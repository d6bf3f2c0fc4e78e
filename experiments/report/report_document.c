/* A report as a document. Its parts come in the order of the spec's key `report`, and then all that this leaves out
 * comes in the usual order. */
#include "report/template.h"

/* Adds the tables or the charts that no directive names. The heading may be NULL. */
static void place_others(Template *template, bool tables, const char *heading)
{
    FOR_POINTERS (Figure, figure, template->report->figures) {
        if ((figure->type == FIGURE_TABLE) != tables || g_hash_table_contains(template->placed, figure))
            continue;
        if (heading)
            document_heading(template->document, 1, "%s", g_steal_pointer(&heading));
        place_figure(template, figure);
    }
}

static bool put_others(Template *template)
{
    if (!template->first_pass)
        place_others(template, g_str_equal(template->words[0], "tables"), NULL);
    return true;
}

static bool put_page_break(Template *template)
{
    document_page_break(template_document(template));
    return true;
}

static const Directive directives[] = {{"table", "ID", .put = put_figure},
                                       {"chart", "ID", .put = put_figure},
                                       {"tables", "", .put = put_others},
                                       {"charts", "", .put = put_others},
                                       {"findings", "", .section = overview_section},
                                       {"claims", "", .section = claims_section},
                                       {"measured", "ID", .put = put_claim},
                                       {"verdict", "ID", .put = put_claim},
                                       {"methods", "", .section = methods_section},
                                       {"setup", "", .section = setup_section},
                                       {"command", "", .section = command_section},
                                       {"page-break", "", .put = put_page_break},
                                       {0}};

bool body_check(const Node *body, GError **error)
{
    g_autoptr(GString) prose = g_string_new(NULL);
    return !body || template_fill(&(Template){directives, NULL, prose, .error = error}, body->text, body->text_place);
}

static void place_section(Template *template, const char *heading, Section *section)
{
    if (g_hash_table_contains(template->placed, section))
        return;
    document_heading(template->document, 1, "%s", heading);
    section(template->document, template->report);
}

static void add_the_rest(Template *template)
{
    const Report *report = template->report;
    bool usual = !report->spec->body;
    ReportTable *marks = usual ? report_table(report, "marks") : NULL;
    if (marks) {
        g_hash_table_add(template->placed, marks);
        document_heading(template->document, 1, _("Marks"));
        document_table(template->document, marks);
    }
    place_section(template, _("Findings"), overview_section);
    if (report->spec->claims->len > 0)
        place_section(template, _("Claims"), claims_section);
    place_others(template, true, usual ? _("Results") : _("Other tables"));
    place_others(template, false, usual ? _("Charts") : _("Other charts"));
    if (usual) {
        place_section(template, _("Method"), setup_section);
        command_section(template->document, report);
    }
}

/* A key that is not known here is a line's name as it stands. */
static void add_cover(Document *document, const Node *cover)
{
    static const char *const keys[] = {"course", "name", "number", "class", "teacher", "date"};
    static const char *const names[] = {NC_("cover", "Course"), NC_("cover", "Name"),    NC_("cover", "Student number"),
                                        NC_("cover", "Class"),  NC_("cover", "Teacher"), NC_("cover", "Date")};
    document_cover(document, _("Lab Report"));
    for (guint i = 0; i < cover->count; i++) {
        const char *name = cover->keys[i]->text, *value = cover->items[i]->text ? cover->items[i]->text : "";
        for (size_t k = 0; k < COUNT_OF(keys); k++)
            name = same_name(cover->keys[i]->text, keys[k]) ? C_("cover", names[k]) : name;
        if (same_name(name, "heading"))
            document_cover(document, value);
        else
            document_cover_field(document, name, value);
    }
}

Document *report_document_new(const Report *report, const char *title)
{
    const ReportSpec *spec = report->spec;
    Document *document = document_new(title);
    document->attachments = report->files;
    document->reference_doc =
        spec->reference_doc ? g_hash_table_lookup(report->files, spec->reference_doc->text) : NULL;
    if (spec->cover)
        add_cover(document, spec->cover);
    return document;
}

Document *report_document(const Report *report, GError **error)
{
    const Node *text = report->spec->body;
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) prose = g_string_new(NULL);
    g_autoptr(Document) draft = document_new(""), document = report_document_new(report, report_title(report));
    Template first = {directives, draft, prose, error, report, .placed = placed, .first_pass = true};
    Template second = {directives, document, prose, error, report, .placed = placed};
    if (report->spec->about)
        document_markdown(document, report->spec->about->text);
    if (text &&
        !(template_fill(&first, text->text, text->text_place) && template_fill(&second, text->text, text->text_place)))
        return NULL;
    add_the_rest(&second);
    return g_steal_pointer(&document);
}

char *report_publish(const Report *report, const char *root, unsigned formats, GError **error)
{
    g_auto(Arena) arena = {0};
    Destination destination = destination_under(&arena, root, report->study->plan->experiment, "report");
    g_autoptr(Document) document = report_document(report, error);
    return document ? document_publish(document, &destination, formats, error) : NULL;
}
