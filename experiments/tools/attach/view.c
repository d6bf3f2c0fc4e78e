/* Making a view of one search. It switches the program's language, so it is for a child process. */
#include "base/machine.h"
#include "base/translate.h"
#include "document/table_json.h"
#include "domains/parts.h"
#include "model/run_words.h"
#include "solvers/touches.h"
#include "tools/attach/attach.h"
#include "trace/write.h"

enum { TABLE_STEPS = 25, TREE_STEPS = 100 };

typedef struct Viewing {
    const Plan *plan;
    const Run *run;
    Problem *problem;
    Config config;
    Trace *trace;
    guint8 *touches;
} Viewing;

/* A step expands at most one node, so the search can stop soon after the last that is recorded. */
static bool record(Viewing *viewing, int steps)
{
    g_clear_pointer(&viewing->trace, trace_free);
    Limits limits = viewing->plan->limits;
    limits.nodes = MIN(limits.nodes ? limits.nodes : UINT64_MAX, (uint64_t)steps + 1);
    limits.bytes = viewing->plan->default_memory ? machine_memory_share(1) : limits.bytes;
    g_auto(Run) again;
    return (viewing->trace = trace_search(viewing->problem, &viewing->config, limits, steps, &again, &(Error){0}));
}

static bool gather(Viewing *viewing, const FigureSpec *spec)
{
    SearchView view = spec->kind->view;
    if (view >= VIEW_PATH && !domain_parts(viewing->plan->domain)->draws_touches)
        return true;
    if (view >= VIEW_PATH) {
        bool searched = view == VIEW_PATH && !plan_config(viewing->plan, viewing->run->key.config)->outside;
        return (viewing->touches =
                    touches_gather(viewing->problem, &viewing->config, searched ? viewing->run : &(Run){0}, NULL));
    }
    if (!record(viewing, spec->steps ? (int)spec->steps : view == VIEW_TRACE ? TABLE_STEPS : TREE_STEPS))
        return false;
    int fitting = spec->steps || view == VIEW_TRACE ? G_MAXINT : trace_steps_on_page(viewing->trace);
    return fitting >= (int)viewing->trace->steps->len || record(viewing, fitting);
}

static json_t *trace_view(const Viewing *viewing, SearchView view)
{
    trace_word_ending(viewing->trace, viewing->run);
    if (viewing->trace->steps->len == 0)
        return json_pack("{ss}", "failure", _("there was nothing to search"));
    if (view == VIEW_TRACE) {
        g_autoptr(ReportTable) table = trace_table(viewing->trace, true);
        return json_pack("{sossss}", "table", table_to_json(table), "result", viewing->trace->ending, "legend",
                         table->figure.note->str);
    }
    g_autofree char *tree = trace_tree(viewing->trace, NULL), *note = trace_tree_note(viewing->trace);
    return json_pack("{ssssss}", "drawing", tree, "result", viewing->trace->ending, "legend", note);
}

static json_t *drawn_view(const Viewing *viewing, SearchView view)
{
    const DomainParts *parts = domain_parts(viewing->plan->domain);
    Run outcome = *viewing->run;
    Drawing drawing = {viewing->problem, view == VIEW_PATH ? &outcome : NULL, NULL, viewing->touches};
    if (view == VIEW_PATH && !drawing_solution(&drawing) && !viewing->touches)
        return json_pack("{ss}", "failure", _("no solution was found"));
    g_autoptr(GString) svg = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (!drawer_find(viewing->plan->domain, NULL)(&drawing, svg, &error))
        return json_pack("{ss}", "failure", error->message);
    /* Without the counts, configurations that found the same solution have the same view. */
    outcome.expanded = viewing->touches ? outcome.expanded : -1;
    g_autofree char *result = drawing.run ? run_sentence(&outcome) : NULL;
    return json_pack("{ssss*ss*}", "drawing", svg->str, "result", result, "legend",
                     result ? _(parts->moves_note) : NULL);
}

json_t *view_make(const Plan *plan, const FigureSpec *spec, const Run *run)
{
    const Instance *instance = instance_at(plan->instances, run->key.instance);
    g_auto(ProblemLoader) loader = {.engine = plan->instances->engine, .domain = plan->domain};
    Viewing viewing = {plan, run, .config = plan_config(plan, run->key.config)->config};
    viewing.problem = loader_make_problem(&loader, instance, &viewing.config.options, &(Error){0});
    json_t *all = viewing.problem && gather(&viewing, spec) ? json_object() : NULL;
    g_autofree char *name = instance_name(plan->instances, instance);
    g_auto(GStrv) languages = language_codes();
    for (char **language = languages; all && *language; language++) {
        language_insist(*language);
        json_t *view = (viewing.trace ? trace_view : drawn_view)(&viewing, spec->kind->view);
        json_object_set_new(view, "instance", json_string(name));
        json_object_set_new(all, *language, view);
    }
    g_clear_pointer(&viewing.trace, trace_free);
    g_free(viewing.touches);
    problem_free(viewing.problem);
    return all ? all : view_failure(N_("the search could not be started"));
}

json_t *view_failure(const char *reason)
{
    return json_pack("{s{ss}}", "en", "failure", reason);
}
