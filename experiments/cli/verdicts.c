#include "cli/verdicts.h"

#include <math.h>
#include <stdio.h>

#include "base/pattern.h"
#include "base/translate.h"

/* GitHub takes 65,536 characters in a comment, and 1 MiB in a job's summary. */
enum { EXIT_CANNOT_TEST = 125, MARKDOWN_BYTES_MAX = 60000 };

static char *gate_text, *threshold_text, *repository;
static gboolean markdown, strict;
gboolean bisect_run;

const GOptionEntry verdict_options[] = {
    {"gate", 0, 0, G_OPTION_ARG_FILENAME, &gate_text,
     "in place of the spec's `gate`, such as '{expanded: {total: 2%}}'", "YAML"},
    {"threshold", 0, 0, G_OPTION_ARG_FILENAME, &threshold_text,
     "the change in time or memory that matters (default: 5%)", "PERCENT"},
    {"repository", 0, 0, G_OPTION_ARG_FILENAME, &repository, "the git repository that the commits are in", "DIR"},
    {"markdown", 0, 0, G_OPTION_ARG_NONE, &markdown, "print Markdown, for a pull request", NULL},
    {0}};

const GOptionEntry gate_options[] = {
    {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "exit 1 when anything is inconclusive, too", NULL},
    {"bisect-run", 0, 0, G_OPTION_ARG_NONE, &bisect_run,
     "for `git bisect run`: exit 125 when there is an error or no verdict", NULL},
    {0}};

bool verdict_flags_read(CompareRules *rules, GError **error)
{
    *rules = (CompareRules){.threshold = NAN};
    if (markdown && json_wanted)
        return refuse(error, "give either --markdown or --json");
    return (!threshold_text || threshold_parse("--threshold", threshold_text, (Place){0}, &rules->threshold, error)) &&
           (!gate_text || (rules->gate = gate_parse("--gate", gate_text, error)) != NULL);
}

const char *repository_folder(void)
{
    return repository ? repository : ".";
}

/* GitHub makes mentions and links of @name, #12 and addresses even when they are escaped, but not with a word joiner
 * in them. */
static char *as_markdown(const Document *document)
{
    g_autofree char *text = document_as_markdown(document, ".");
    return pattern_replace(BYTEWISE "@(?=[A-Za-z0-9_])|(?<![A-Za-z0-9_])(#(?=[0-9])|www(?=\\.))|:(?=//)", text,
                           "\\0&#8288;");
}

/* What comes last matters least, so that is halved until the rest fits. */
static char *summary_of(Document *document)
{
    char *text = as_markdown(document);
    while (strlen(text) > MARKDOWN_BYTES_MAX && document->blocks->len > 0) {
        const DocumentBlock *last = document_block(document, document->blocks->len - 1);
        if (last->table && MIN(last->table->shown_rows_max, table_rows(last->table)) > 1)
            last->table->shown_rows_max = MIN(last->table->shown_rows_max, table_rows(last->table)) / 2;
        else
            g_array_set_size(document->blocks, document->blocks->len - 1);
        g_autofree char *shorter = as_markdown(document);
        g_free(text);
        text = g_strconcat(shorter, "\n", _("This summary is cut short; --json gives everything."), "\n", NULL);
    }
    return text;
}

void print_in_chosen_format(Document *document, json_t *json)
{
    g_autofree char *text = markdown ? summary_of(document) : NULL;
    if (json_wanted)
        print_json(json_incref(json));
    else if (text)
        fputs(text, stdout);
    else
        document_print(document);
    document_free(document);
    json_decref(json);
    fflush(stdout);
}

bool gate(Verdict verdict, bool unsettled, const Comparison *last, GError **error)
{
    if (verdict == VERDICT_REGRESSED)
        return found(error);
    const Run *run = last ? last->failure : NULL;
    const char *missing = last ? comparison_missing_measure(last) : NULL;
    if (run)
        return stop_with(error, bisect_run ? (ExitStatus)EXIT_CANNOT_TEST : EXIT_FINDING, "%s fails: %s",
                         run->conditions->config, run->message ? run->message : sl_status_name(run->status));
    if (missing)
        return refuse(error,
                      "the gate names the measure \"%s\", which no run gives; correct it in the spec's `gate` or in "
                      "--gate. `searchlab compare` lists the measures that there are",
                      missing);
    if (unsettled && strict)
        return stop_with(error, EXIT_FINDING, "part of the comparison is inconclusive, which --strict does not pass");
    return !unsettled || !bisect_run || stop_with(error, (ExitStatus)EXIT_CANNOT_TEST, "%s", "");
}

bool conclude(const Comparison *comparison, const char *const names[2], GError **error)
{
    if (comparison->configs->len == 0 && !comparison->incomplete)
        return refuse(error, "%s and %s have nothing in common: no configuration ran on the same instance in both",
                      names[SIDE_BASE], names[SIDE_NEW]);
    print_in_chosen_format(comparison_document(comparison, names), comparison_json(comparison, names));
    return gate(comparison->verdict, comparison->unsettled, comparison, error);
}

bool end_for_bisect(bool done, GError **error)
{
    ExitStatus status = done ? EXIT_DONE : exit_status_of(*error);
    if (!bisect_run || (status != EXIT_BAD_INPUT && status != EXIT_MACHINE))
        return done;
    g_autoptr(GError) cause = g_steal_pointer(error);
    return stop_with(error, (ExitStatus)EXIT_CANNOT_TEST, "%s", cause->message);
}
