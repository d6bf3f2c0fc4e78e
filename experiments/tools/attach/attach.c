#include "tools/attach/attach.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

#include "base/process.h"
#include "base/translate.h"
#include "report/attached.h"
#include "report/report.h"
#include "spec/spec.h"
#include "store/attachments.h"

enum { GRACE_SECONDS = 60, TIME_LIMIT_MAX = 86400 };

/* Its position, or -1. */
static int64_t find_instance(const Instances *instances, const FigureSpec *spec)
{
    for (guint i = 0; i < instances->items->len; i++) {
        const Instance *instance = instance_at(instances, i);
        g_autofree char *name = spec->instance ? instance_name(instances, instance) : NULL;
        if (scope_has_set(&spec->scope, (int)instance->set) && g_strcmp0(name, spec->instance) == 0)
            return i;
    }
    return -1;
}

/* In a child, as a user's code may crash or hang. */
static char *view_text(const Plan *plan, const FigureSpec *spec, const Run *run, GError **error)
{
    int file = file_in_memory("", "");
    GPid child = file >= 0 ? child_fork(SIGKILL, NULL) : -1;
    if (child == 0) {
        alarm(plan->limits.seconds > 0 ? (unsigned)fmin(3 * plan->limits.seconds, TIME_LIMIT_MAX) + GRACE_SECONDS : 0);
        _exit(json_dumpfd(view_make(plan, spec, run), file, JSON_COMPACT) != 0);
    }
    if (child < 0)
        machine_fault(error, "cannot start a process to draw the search: %s", g_strerror(errno));
    bool made = child > 0 && child_wait(child) == 0;
    g_autoptr(GString) text = g_string_new(NULL);
    file_in_memory_take(file, text);
    return made ? g_strdup(text->str) : child > 0 ? json_text(view_failure(N_("the search crashed or hung"))) : NULL;
}

typedef struct Attaching {
    Store *store;
    Store **writable; /* NULL if `store` is, and all views are to be made anew */
} Attaching;

static bool attach(Attaching *attaching, const Plan *plan, const char *name, const char *text, GError **error)
{
    g_autofree char *stored = NULL;
    if (!store_attachment(attaching->store, plan->name, name, &stored, error))
        return false;
    if (g_strcmp0(stored, text) == 0)
        return true;
    if (attaching->writable && !*attaching->writable)
        attaching->store = *attaching->writable = store_open(store_path(attaching->store), STORE_WRITE, error);
    return attaching->store && store_attach(attaching->store, plan->name, name, text, error);
}

static bool attach_view(Attaching *attaching, const Plan *plan, const FigureSpec *spec, RunKey key, GError **error)
{
    const PlanConfig *config = plan_config(plan, key.config);
    g_autoptr(GArray) runs = run_array_new();
    g_autofree char *name = view_attachment_name(spec, config->name), *text = NULL;
    if (!store_first_run(attaching->store, plan, key, runs, error) ||
        (attaching->writable && !store_attachment(attaching->store, plan->name, name, &text, error)))
        return false;
    if (text || runs->len == 0 || (config->outside && spec->kind->view < VIEW_PATH))
        return true;
    text = view_text(plan, spec, &g_array_index(runs, Run, 0), error);
    return text && attach(attaching, plan, name, text, error);
}

static bool attach_views(Attaching *attaching, const Plan *plan, const ReportSpec *spec, GError **error)
{
    g_autoptr(GPtrArray) views = spec_views(spec);
    for (guint i = 0; i < views->len; i++) {
        int64_t instance = find_instance(plan->instances, views->pdata[i]);
        g_autoptr(GArray) configs = view_configs(views->pdata[i], (int)plan->configs->len);
        for (guint c = 0; instance >= 0 && c < configs->len; c++)
            if (!attach_view(attaching, plan, views->pdata[i],
                             (RunKey){(uint32_t)instance, g_array_index(configs, uint32_t, c), 0}, error))
                return false;
    }
    return true;
}

static bool attach_files(Attaching *attaching, const Plan *plan, const ReportSpec *spec, GError **error)
{
    g_autoptr(GHashTable) files = spec_files_read(spec, plan->folder, error);
    g_autoptr(GList) paths = files ? g_hash_table_get_keys(files) : NULL;
    for (const GList *path = paths; path; path = path->next) {
        GBytes *bytes = g_hash_table_lookup(files, path->data);
        g_autofree char *name = file_attachment_name(path->data);
        g_autofree char *text = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        if (!attach(attaching, plan, name, text, error))
            return false;
    }
    return files;
}

bool plan_attach(Store *store, const Plan *plan, bool replaced, GError **error)
{
    Attaching attaching = {.store = store};
    g_autoptr(ReportSpec) spec = report_spec_of_plan(plan, replaced, error);
    return spec && attach_files(&attaching, plan, spec, error) && attach_views(&attaching, plan, spec, error);
}

bool plan_attach_changes(Store *store, const Plan *plan, Store **writable, GError **error)
{
    Attaching attaching = {store, writable};
    g_autoptr(ReportSpec) spec = report_spec_of_plan(plan, true, error);
    if (!spec || !views_check(spec, plan, error) || !attach_files(&attaching, plan, spec, error))
        return false;
    g_autoptr(GPtrArray) views = spec_views(spec);
    /* The files of the instances may be gone, and then the views that are stored must do. */
    g_autoptr(Plan) whole =
        views->len > 0 ? plan_load(&(PlanRequest){plan->path, .unbuilt = true}, plan->instances->engine, NULL) : NULL;
    g_autoptr(ReportSpec) with_sets = whole ? report_spec_of_plan(whole, true, NULL) : NULL;
    return !with_sets || attach_views(&attaching, whole, with_sets, error);
}
