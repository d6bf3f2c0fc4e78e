#include "report/paper.h"

#include "base/files.h"
#include "base/text_file.h"
#include "document/attachments.h"
#include "report/template.h"

#define PAPER_NAME "REPORT"

typedef struct Paper {
    Template template;
    Store *store;
    GPtrArray *reports; /* of the experiments that it names */
} Paper;

static const Report *report_named(Template *template, const char *name)
{
    Paper *paper = (Paper *)template;
    FOR_POINTERS (Report, report, paper->reports)
        if (g_str_equal(report->study->plan->experiment, name))
            return report;
    g_autoptr(GError) cause = NULL;
    g_auto(GStrv) known = store_experiments(paper->store, (const char *const[]){name, NULL}, &cause);
    if (known && !g_str_equal(*known, name))
        refuse(&cause, "%s has parts; name one, such as %s", name, *known);
    Report *report = cause ? NULL : report_load(paper->store, name, template->error);
    if (report)
        g_ptr_array_add(paper->reports, report);
    else if (cause)
        refuse_at(template->error, template->place, "%s", cause->message);
    return report;
}

/* Takes the table. */
static bool put_table(Template *template, ReportTable *table)
{
    document_table(template_document(template), table);
    figure_unref(table);
    return true;
}

/* Of Claim. NULL, with a refusal, if there are none. */
static GArray *all_claims(Template *template)
{
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    FOR_POINTERS (Report, report, ((Paper *)template)->reports)
        g_array_append_vals(claims, report->spec->claims->data, report->spec->claims->len);
    if (claims->len == 0)
        refuse_at(template->error, template->place,
                  "no experiment named so far has claims; name those that do with {{use NAME...}}");
    return claims->len > 0 ? g_steal_pointer(&claims) : NULL;
}

static bool put_claims(Template *template)
{
    g_autoptr(GArray) claims = all_claims(template);
    g_autofree char *source = g_strjoinv(" ", template->words + 1);
    Names names = {0};
    if (!claims)
        return false;
    for (guint i = claims->len; *source && i-- > 0;) {
        const char *own = g_array_index(claims, Claim, i).source;
        if (own)
            names_add(&names, own);
        if (g_strcmp0(own, source) != 0)
            g_array_remove_index(claims, i);
    }
    return claims->len > 0 ? put_table(template, claims_table(claims, *source ? source : NULL))
                           : template_unknown(template, "source of claims", source, &names);
}

static bool put_verdicts(Template *template)
{
    static const char *const columns[][2] = {{"hold", N_("Hold")},
                                             {"fail", N_("Do not hold")},
                                             {"undecided", N_("Undecided")},
                                             {"incomparable", N_("Cannot be compared")},
                                             {"unmeasured", N_("Not measured")}};
    g_autoptr(GArray) claims = all_claims(template);
    if (!claims)
        return false;
    ReportTable *table = table_new("verdicts", _("The verdicts"));
    table_column(table, "source", _("Source"), QUANTITY_TEXT);
    table_column(table, "claims", _("Claims"), QUANTITY_NUMBER);
    for (int v = 0; v < CLAIM_VERDICTS; v++)
        table_column(table, columns[v][0], _(columns[v][1]), QUANTITY_NUMBER);
    while (claims->len > 0) {
        const char *source = g_array_index(claims, Claim, 0).source;
        guint counts[CLAIM_VERDICTS] = {0}, before = claims->len;
        for (guint i = claims->len; i-- > 0;)
            if (!g_strcmp0(g_array_index(claims, Claim, i).source, source)) {
                counts[g_array_index(claims, Claim, i).verdict]++;
                g_array_remove_index(claims, i);
            }
        table_text(table, capitalised(source ? source : _("no source")));
        table_number(table, before - claims->len);
        for (int v = 0; v < CLAIM_VERDICTS; v++)
            table_number(table,
                         (v == CLAIM_UNMEASURED || v == CLAIM_UNDECIDED) && !counts[v] ? NAN : (double)counts[v]);
    }
    table_hide_empty(table);
    return put_table(template, table);
}

static bool put_experiments(Template *template)
{
    ReportTable *table = table_new("experiments", _("The experiments"));
    table_column(table, "experiment", _("Name"), QUANTITY_TEXT);
    table_column(table, "title", _("Title"), QUANTITY_TEXT);
    table_column(table, "instances", _("Instances"), QUANTITY_NUMBER);
    table_column(table, "configs", _("Configurations"), QUANTITY_NUMBER);
    table_column(table, "runs", _("Runs"), QUANTITY_NUMBER);
    table_column(table, "faults", _("Faults"), QUANTITY_NUMBER);
    FOR_POINTERS (Report, report, ((Paper *)template)->reports) {
        table_text(table, report->study->plan->experiment);
        table_text(table, report_title(report));
        table_number(table, (double)report->study->instances);
        table_number(table, report->study->configs);
        table_number(table, (double)report->study->runs);
        table_number(table, (double)report->study->faults->runs);
    }
    figure_note(&table->figure, _("A fault is a run that crashed, gave an invalid answer or broke its promise. Each "
                                  "experiment has its own report, in results/NAME/report.md."));
    return put_table(template, table);
}

static bool put_conditions(Template *template)
{
    g_autoptr(GArray) batches = g_array_new(FALSE, FALSE, sizeof(LatestBatch));
    FOR_POINTERS (Report, report, ((Paper *)template)->reports)
        g_array_append_vals(batches, report->study->plan->batches->data, report->study->plan->batches->len);
    list_conditions(template_document(template), batches);
    return true;
}

/* The reports that a directive's arguments name. A spec with parts stands for them all. */
static GPtrArray *reports_named(Template *template)
{
    char **words = template->words + 1;
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    g_auto(GStrv) all = *words ? store_experiments(((Paper *)template)->store, (const char *const *)words, NULL) : NULL;
    for (char **name = all ? all : words; *name; name++) {
        const Report *report = report_named(template, *name);
        if (!report)
            return NULL;
        g_ptr_array_add(named, (void *)report);
    }
    return g_steal_pointer(&named);
}

static bool put_coverage(Template *template)
{
    g_autoptr(GPtrArray) named = reports_named(template);
    const GPtrArray *all = ((Paper *)template)->reports;
    if (named && all->len == 0)
        return refuse_at(template->error, template->place, "name the experiments, as in {{coverage EXPERIMENT...}}");
    return named && put_table(template, coverage_by_domain(named->len > 0 ? named : all));
}

static bool load_experiments(Template *template)
{
    g_autoptr(GPtrArray) named = reports_named(template);
    return named;
}

static const Directive directives[] = {
    {"use", NULL, .put = load_experiments},         {"table", "EXPERIMENT ID", .put = put_figure},
    {"chart", "EXPERIMENT ID", .put = put_figure},  {"measured", "EXPERIMENT ID", .put = put_claim},
    {"verdict", "EXPERIMENT ID", .put = put_claim}, {"claims", NULL, .put = put_claims},
    {"verdicts", "", .put = put_verdicts},          {"experiments", "", .put = put_experiments},
    {"conditions", "", .put = put_conditions},      {"findings", "EXPERIMENT", .section = findings_section},
    {"coverage", NULL, .put = put_coverage},        {0}};

static bool check_source(const char *path, const char *text, const char *stem, GError **error)
{
    g_autofree char *written = g_strconcat(stem, ".md", NULL);
    g_autofree char *source = realpath(path, NULL), *target = realpath(written, NULL);
    if (!g_str_has_prefix(text, "# "))
        return refuse_at(error, (Place){path, 1, 1}, "a paper starts with its title, as in \"# My report\"");
    if (source && g_strcmp0(source, target) == 0)
        return refuse(error, "%s would be overwritten by the finished paper; give it another name", path);
    return !g_strstr_len(text, (gssize)strcspn(text, "\n"), "{{") ||
           refuse_at(error, (Place){path, 1, 0}, "a title cannot hold a directive");
}

char *paper_publish(const char *path, Store *store, const char *root, unsigned formats, GError **error)
{
    g_auto(Arena) arena = {0};
    Destination destination = destination_under(&arena, root, PAPER_NAME, PAPER_NAME);
    destination.stem = arena_take(&arena, path_from(root, PAPER_NAME));
    g_autofree char *text = file_read_text(path, SPEC_BYTES_MAX, NULL, (Place){0}, error);
    if (!text || !check_source(path, text, destination.stem, error))
        return NULL;
    const char *body = text + strcspn(text, "\n");
    g_autofree char *title = g_strndup(text + 2, (size_t)(body - text - 2)), *folder = g_path_get_dirname(path);
    g_autoptr(Document) document = document_new(title);
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func((GDestroyNotify)report_free);
    g_autoptr(GHashTable) pictures = document->attachments = attachments_new(), placed = g_hash_table_new(NULL, NULL);
    Paper paper = {
        {directives, document, arena_string(&arena), error, .load = report_named, .placed = placed}, store, reports};
    language_insist(language_in_use()); /* whatever its experiments' own languages are */
    bool filled = attach_pictures(pictures, text, (Place){path, 1, 1}, folder, error) &&
                  template_fill(&paper.template, body, place_in((Place){path, 1, 1}, text, body));
    return filled ? document_publish(document, &destination, formats, error) : NULL;
}
