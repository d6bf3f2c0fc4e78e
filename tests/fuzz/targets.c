#include "fuzz/targets.h"

#include <glib/gstdio.h>
#include <gsl/gsl_errno.h>

#include "core/registry.h"
#include "domains/input.h"
#include "domains/reader.h"
#include "report/report.h"
#include "serve/routes.h"
#include "solvers/outside/answer.h"
#include "solvers/setup.h"
#include "spec/spec.h"

static char *scratch;

static void remove_scratch(void)
{
    g_remove("input");
    g_remove("second");
    g_rmdir(scratch);
    g_free(scratch);
}

/* What follows a form feed goes into a second file, for a map beside its scenario or an option's file. */
static void write_files(const char *text, size_t size)
{
    if (!scratch) {
        scratch = g_dir_make_tmp("searchlab-fuzz-XXXXXX", NULL);
        if (!scratch || g_chdir(scratch) != 0 || atexit(remove_scratch) != 0)
            abort();
        gsl_set_error_handler_off();
    }
    const char *split = memchr(text, '\f', size), *second = split ? split + 1 : text + size;
    g_remove("input");
    g_remove("second");
    if (!g_file_set_contents_full("input", text, split ? split - text : (gssize)size, 0, 0600, NULL) ||
        !g_file_set_contents_full("second", second, text + size - second, 0, 0600, NULL))
        abort();
}

static bool check_spec(Engine *engine, GError **error)
{
    g_autoptr(Plan) plan = plan_load(&(PlanRequest){.spec = "./input", .unbuilt = true}, engine, error);
    return plan && report_check_plan(plan, false, error);
}

static bool read_file(Engine *engine, const char *name, const char *option, GError **error)
{
    Error cause;
    const Domain *domain = domain_find(name, &cause);
    g_autoptr(Instances) instances = instances_new(domain, engine);
    DomainChoice choice = {0};
    if (option)
        settings_set(&choice.options, option_find(domain->options, option), "second", &cause);
    instances_open_set(instances, (InstanceSet){.label = "file", .method = "file", .seed = -1, .depth = -1});
    g_auto(Listing) listing = {.instances = instances, .choice = &choice};
    if (!listing_add_file(&listing, "input", (Place){0}, error))
        return false;
    /* What is stored must read back. */
    Model *model = listing.last ? model_read(engine, domain, listing.last->text, &cause) : NULL;
    if (listing.last && !model)
        abort();
    model_free(model);
    return true;
}

/* Every cell of a table lies within its text, and a number reads back from its plain form. */
static bool split_each_way(const char *text)
{
    static const SheetStyle styles[] = {{.slashes = true, .bars = true},
                                        {.no_comments = true, .keep_empty = true},
                                        {.delimiter = ' ', .comment_letter = 'c', .decimal_mark = ','}};
    bool accepted = true;
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        g_auto(Sheet) sheet = {0};
        Error cause;
        if (!(accepted &= sheet_split(&sheet, text, styles[i], &cause)))
            break;
        sheet_drop_title(&sheet);
        sheet_take_counts(&sheet);
        sheet_find_header(&sheet, HEADINGS("from"));
        for (const SheetRow *row = sheet.rows; sheet.height > 0 && row < sheet.rows + sheet.height; row++)
            for (int column = 0; column < row->count; column++) {
                Decimal number, same;
                const char *at = sheet_at(&sheet, row, column);
                if (row->count > sheet.width || strlen(sheet_cell(&sheet, row, column)) > strlen(at) ||
                    (sheet_number(&sheet, row, column, "", &number, &cause) && abs(number.exponent) < 100 &&
                     !(read_with_mark(decimal_text(number).text, '.', &same) && same.digits == number.digits)))
                    abort();
            }
    }
    return accepted;
}

/* As each domain, or with each of the graph's other files. */
static bool read_each_way(Engine *engine, const char *target, bool has_second)
{
    bool accepted = false;
    for (const Domain *const *domain = all_domains; *domain; domain++) {
        bool is_game = (*domain)->offers & OFFERS_GAME;
        if (!g_str_equal(target, is_game ? "games" : (*domain)->name) && !g_str_equal(target, "lines"))
            continue;
        const char *const options[] = {NULL, "estimates", "coordinates", "queries"};
        for (size_t i = 0; i < (has_second && g_str_equal(target, "graph") ? COUNT_OF(options) : 1); i++) {
            g_autoptr(GError) error = NULL;
            bool read = read_file(engine, (*domain)->name, options[i], &error);
            if (read == (error && *error->message))
                abort();
            accepted |= read;
        }
    }
    return accepted;
}

static bool check_output(Engine *engine, const char *text, size_t size)
{
    bool accepted = false;
    for (const Domain *const *domain = all_domains; *domain; domain++) {
        g_autoptr(SearchSetup) setup = setup_new(&(SetupArguments){.domain = (*domain)->name}, engine, NULL);
        g_auto(Process) process = {.output = g_string_new_len(text, (gssize)size),
                                   .errors = g_string_new(NULL),
                                   .arrivals = g_array_new(FALSE, FALSE, 1)};
        g_autoptr(json_t) patterns = json_pack("{ss ss}", "cost", "steps: *(\\S+)", "unsolvable", "none");
        g_auto(Run) parsed = run_of_process(&process, &(Outside){.patterns = patterns}, setup->problem, &(Limits){0});
        g_auto(Run) run = run_of_process(&process, &(Outside){0}, setup->problem, &(Limits){0});
        accepted |= !run_failed(&run) || !run_failed(&parsed);
    }
    return accepted;
}

int fuzz_one(const char *target, const uint8_t *bytes, size_t size)
{
    g_autofree char *text = g_malloc0(size + 1);
    memcpy(text, bytes, size);
    /* An input names no file outside the scratch folder. */
    static GRegex *outward;
    outward = outward ? outward : g_regex_new("(^|[^a-z0-9#.])/+[a-z]|\\.\\./[a-z]", G_REGEX_RAW, 0, NULL);
    if (!g_str_equal(target, "request") && g_regex_match(outward, text, 0, NULL))
        return false;
    write_files(text, size);
    Engine engine = {.most_table_bytes = 1 << 20};
    g_autoptr(GError) error = NULL;
    bool accepted;
    if (g_str_equal(target, "spec")) {
        accepted = check_spec(&engine, &error);
        if (accepted == (error && *error->message))
            abort();
    } else if (g_str_equal(target, "sheet")) {
        accepted = split_each_way(text);
    } else if (g_str_equal(target, "protocol")) {
        accepted = check_output(&engine, text, size);
    } else if (g_str_equal(target, "request")) {
        Reply reply =
            answer_solve(&(ServerOptions){.limits = {.seconds = 0.05, .bytes = 16 << 20, .nodes = 300}}, text);
        accepted = reply.status == 200;
        if (strstr(reply.body, "\"status\":\"invalid\""))
            abort();
        g_free(reply.body);
    } else {
        accepted = read_each_way(&engine, target, memchr(text, '\f', size));
    }
    engine_release(&engine);
    if (engine.live_blocks != 0)
        abort();
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    fuzz_one(g_getenv("SEARCHLAB_FUZZ_TARGET"), bytes, size);
    return 0;
}
