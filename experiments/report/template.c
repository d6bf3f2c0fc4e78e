#include "report/template.h"

Document *template_document(Template *template)
{
    if (template->document)
        document_markdown(template->document, template->prose->str);
    g_string_truncate(template->prose, 0);
    return template->document;
}

bool template_unknown(const Template *template, const char *what, const char *name, const Names *names)
{
    return refuse_unknown(template->error, template->place, what, name, NULL, names);
}

static const char *last_word(const Template *template)
{
    return template->words[g_strv_length(template->words) - 1];
}

/* An id names its figure. Failing that, `tree` names tree-bfs and tree-astar, and `by-depth` expanded-by-depth. */
static bool is_named(const char *own, const char *id, int attempt)
{
    return attempt == 0   ? g_str_equal(own, id)
           : attempt == 1 ? g_str_has_prefix(own, report_printf("%s-", id))
                          : g_str_has_suffix(own, report_printf("-%s", id));
}

void place_figure(Template *template, Figure *figure)
{
    Document *document = template_document(template);
    GHashTable *own = document->attachments;
    g_hash_table_add(template->placed, figure);
    document->attachments = template->report->files; /* a paper lacks the pictures that the figure's text names */
    document_figure(document, figure);
    document->attachments = own;
}

bool put_figure(Template *template)
{
    bool tables = g_str_equal(template->words[0], "table"), found = false;
    Names names = {0};
    for (int attempt = 0; attempt < 3 && !found; attempt++)
        FOR_POINTERS (Figure, figure, template->report->figures) {
            if ((figure->type == FIGURE_TABLE) != tables)
                continue;
            if (attempt == 0)
                names_add(&names, figure->id);
            if (!is_named(figure->id, last_word(template), attempt))
                continue;
            found = true;
            place_figure(template, figure);
        }
    return found || template_unknown(template, template->words[0], last_word(template), &names);
}

bool put_claim(Template *template)
{
    bool verdict = g_str_equal(template->words[0], "verdict");
    Names names = {0};
    FOR_ITEMS (Claim, claim, template->report->spec->claims) {
        if (g_strcmp0(claim->id, last_word(template)) == 0)
            return g_string_append(template->prose,
                                   verdict ? _(claim_verdict_names[claim->verdict]) : claim_figure(claim));
        if (claim->id)
            names_add(&names, claim->id);
    }
    return template_unknown(template, "claim", last_word(template), &names);
}

static bool put(Template *template, const Directive *directive)
{
    if (directive->arguments && g_str_has_prefix(directive->arguments, "EXPERIMENT") &&
        !(template->report = template->load(template, template->words[1])))
        return false;
    if (directive->put)
        return directive->put(template);
    g_hash_table_add(template->placed, directive->section);
    directive->section(template_document(template), template->report);
    return true;
}

static bool run_directive(Template *template, const char *text, size_t length)
{
    g_autofree char *line = g_strndup(text, length);
    g_auto(GStrv) words = NULL;
    Names names = {0};
    if (!g_shell_parse_argv(line, NULL, &words, NULL))
        return refuse_at(template->error, template->place, "this directive is empty, or has an open quote");
    template->words = words;
    for (const Directive *directive = template->directives; directive->name; directive++) {
        names_add(&names, directive->name);
        if (!g_str_equal(directive->name, *words))
            continue;
        g_auto(GStrv) arguments = directive->arguments ? g_strsplit(directive->arguments, " ", -1) : NULL;
        if (arguments && g_strv_length(words) != g_strv_length(arguments) + 1)
            return refuse_at(template->error, template->place, "write it as {{%s%s%s}}", *words, *arguments ? " " : "",
                             directive->arguments);
        return !template->document || put(template, directive);
    }
    return template_unknown(template, "directive", *words, &names);
}

bool template_fill(Template *template, const char *text, Place start)
{
    GString *prose = template->prose;
    const char *rest = text;
    for (const char *open; (open = strstr(rest, "{{"));) {
        if (open > rest && open[-1] == '\\') {
            g_string_append(g_string_append_len(prose, rest, open - 1 - rest), "{{");
            rest = open + 2;
            continue;
        }
        const char *end = strstr(open, "}}");
        template->place = place_in(start, text, open);
        g_string_append_len(prose, rest, open - rest);
        if (!end)
            return refuse_at(template->error, template->place, "this {{ has no }}");
        if (!run_directive(template, open + 2, (size_t)(end - open - 2)))
            return false;
        rest = end + 2;
    }
    g_string_append(prose, rest);
    template_document(template);
    return true;
}
