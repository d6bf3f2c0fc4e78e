/* GET /experiments and GET /reports/NAME. */
#include <microhttpd.h>

#include "report/report.h"
#include "serve/routes.h"

Reply answer_experiments(const ServerOptions *options, G_GNUC_UNUSED const char *body)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Store) store =
        g_file_test(options->database, G_FILE_TEST_EXISTS) ? store_open(options->database, STORE_READ, &error) : NULL;
    g_auto(GStrv) names = store ? store_experiments(store, NULL, &error) : NULL;
    g_autoptr(json_t) all = json_array();
    for (char **name = names; name && *name && !error; name++) {
        g_autoptr(LatestPlan) plan = store_latest_plan(store, *name, &error);
        if (plan)
            json_array_append_new(all, json_pack("{ss ss? ss sI sI}", "name", *name, "title", plan->title, "domain",
                                                 plan->domain, "runs", (json_int_t)plan->runs, "done",
                                                 (json_int_t)store_count_latest(store, plan)));
    }
    return error ? reply_error(MHD_HTTP_INTERNAL_SERVER_ERROR, "%s", error->message) : reply_json(json_incref(all));
}

/* The tables are still worth reading when the pictures cannot be drawn. */
static char *page_of(Document *document, GError **error)
{
    g_autoptr(GError) cause = NULL;
    char *page = document_page(document, &cause);
    if (page)
        return page;
    document_leave_out_pictures(document, cause->message);
    return document_page(document, error);
}

Reply answer_report(const ServerOptions *options, const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Store) store = store_open(options->database, STORE_READ, &error);
    g_auto(GStrv) known = store ? store_experiments(store, (const char *const[]){name, NULL}, &error) : NULL;
    if (!known)
        return exit_status_of(error) == EXIT_BAD_INPUT ? reply_error(MHD_HTTP_NOT_FOUND, "%s", error->message)
                                                       : reply_failure(error);
    g_autoptr(Report) report = report_load(store, *known, &error);
    g_autoptr(Document) document = report ? report_document(report, &error) : NULL;
    g_autofree char *page = document ? page_of(document, &error) : NULL;
    return page ? reply_page(page) : reply_error(MHD_HTTP_INTERNAL_SERVER_ERROR, "%s", error->message);
}
