#include "solvers/outside/protocol.h"

#include <math.h>

#include "base/translate.h"
#include "domains/parts.h"

enum { METRICS_MAX = 64, METRIC_NAME_BYTES_MAX = 64 };

static const char *const known_keys[] = {"cost",     "status",      "solution",   "length",    "expanded", "generated",
                                         "reopened", "peak_open",   "peak_bytes", "initial_h", "bound",    "optimal",
                                         "seconds",  "cpu_seconds", "message",    NULL};

void run_warn(Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments), *before = run->warning;
    va_end(arguments);
    g_autofree char *shown = g_strdelimit(printable(line), "\n\t", ' ');
    run->warning = before ? g_strconcat(before, "\n", shown, NULL) : g_strdup(shown);
}

static const json_t *given(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

static bool read_real(const json_t *object, const char *key, double least, double *number, Error *error)
{
    const json_t *value = given(object, key);
    if (value && !json_is_number(value))
        return fail(error, NC_("reason", "\"%s\" must be a number"), key);
    if (value && json_number_value(value) < least)
        return fail(error, NC_("reason", "\"%s\" must be at least %g, not %g"), key, least, json_number_value(value));
    *number = value ? json_number_value(value) : *number;
    return true;
}

static bool read_count(const json_t *object, const char *key, int64_t *count, Error *error)
{
    double number = NAN;
    if (!read_real(object, key, 0, &number, error))
        return false;
    if (isnan(number))
        return true;
    if (number != floor(number) || number >= 0x1p63)
        return fail(error, NC_("reason", "\"%s\" must be a whole number below 2^63, not %g"), key, number);
    *count = json_is_integer(given(object, key)) ? json_integer_value(given(object, key)) : (int64_t)number;
    return true;
}

static bool read_text(const json_t *object, const char *key, char **text, Error *error)
{
    const json_t *value = given(object, key);
    *text = g_strdup(json_string_value(value));
    return !value || *text || fail(error, NC_("reason", "\"%s\" must be a string"), key);
}

/* A list of moves is read as its items with spaces between them. */
static bool read_solution(const json_t *object, Run *run, Error *error)
{
    const json_t *moves = given(object, "solution");
    if (!json_is_array(moves))
        return read_text(object, "solution", &run->solution, error);
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        if (!json_is_string(move) && !json_is_integer(move))
            return fail(error, NC_("reason", "\"solution\" must be a string, or a list of strings or whole numbers"));
        g_autofree char *number = json_is_integer(move) ? json_dumps(move, JSON_ENCODE_ANY) : NULL;
        g_string_append_printf(text, "%s%s", i ? " " : "", number ? number : json_string_value(move));
    }
    run->solution = g_strdup(text->str);
    return true;
}

static bool read_status(const json_t *object, Run *run, Error *error)
{
    g_autofree char *name = NULL;
    bool has_cost = !isnan(run->cost);
    if (!read_text(object, "status", &name, error))
        return false;
    if (!name && !has_cost && !(run->solution && *run->solution))
        return fail(error, NC_("reason", "it gives neither \"cost\" nor \"status\""));
    Names names = {0};
    for (sl_status status = SL_SOLVED; status < SL_BAD_INPUT; status++) {
        if (!name || same_name(name, sl_status_name(status))) {
            run->status = status;
            return true;
        }
        names_add(&names, sl_status_name(status));
    }
    return fail_unknown(error, "status", name, NULL, &names);
}

static bool read_object(const json_t *object, Run *run, Error *error)
{
    if (json_is_true(json_object_get(object, "optimal")))
        run->bound = 1;
    return read_real(object, "cost", -INFINITY, &run->cost, error) && read_solution(object, run, error) &&
           read_status(object, run, error) && read_text(object, "message", &run->message, error) &&
           read_count(object, "expanded", &run->expanded, error) &&
           read_count(object, "generated", &run->generated, error) &&
           read_count(object, "reopened", &run->reopened, error) &&
           read_count(object, "peak_open", &run->peak_open, error) &&
           read_count(object, "peak_bytes", &run->peak_bytes, error) &&
           read_real(object, "initial_h", -INFINITY, &run->initial_h, error) &&
           read_real(object, "bound", 1, &run->bound, error) && read_real(object, "seconds", 0, &run->seconds, error) &&
           read_real(object, "cpu_seconds", 0, &run->cpu_seconds, error);
}

/* The known key that this one may have been meant for, if the object lacks it. */
static const char *meant_key(const json_t *object, const char *key)
{
    for (const char *const *known = known_keys; *known; known++) {
        bool counts_nodes = g_str_equal(*known, "expanded") || g_str_equal(*known, "generated");
        g_autofree char *before = g_strconcat("nodes_", *known, NULL), *after = g_strconcat(*known, "_nodes", NULL);
        if (!json_object_get(object, *known) &&
            (nearly_same_name(key, *known) ||
             (counts_nodes && (nearly_same_name(key, before) || nearly_same_name(key, after)))))
            return *known;
    }
    return NULL;
}

static void read_metrics(const json_t *object, Run *run)
{
    const char *key;
    const json_t *value;
    int looked_at = 0;
    json_object_foreach((json_t *)object, key, value)
    {
        if (g_strv_contains(known_keys, key))
            continue;
        if (++looked_at > METRICS_MAX) {
            run_warn(run, "it gives more than %d keys of its own; the rest are not stored", METRICS_MAX);
            return;
        }
        const char *meant = meant_key(object, key);
        g_autofree char *shown = g_strdelimit(printable(key), "\n\t", ' ');
        if (meant)
            run_warn(run, "it gives \"%.80s\"; did you mean \"%s\"?", key, meant);
        if (json_is_number(value) && (!*key || strlen(key) > METRIC_NAME_BYTES_MAX || !g_str_equal(shown, key)))
            run_warn(run, "\"%.40s\" is not stored: a measure's name is one line of at most %d bytes", key,
                     METRIC_NAME_BYTES_MAX);
        else if (json_is_number(value))
            run_set_metric(run, key, json_number_value(value));
    }
}

bool protocol_read(const json_t *object, Run *run, Error *error)
{
    /* `solve --json` prints a whole row, whose other numbers are settings. */
    bool is_row = json_object_get(object, "problem_hash") && json_object_get(object, "build");
    read_metrics(is_row ? json_object_get(object, "metrics") : object, run);
    read_count(object, "length", &run->length, &(Error){0}); /* a replay replaces it */
    Error cause;
    return read_object(object, run, &cause) || fail(error, NC_("reason", "in its output, %s"), cause.message);
}

bool costs_agree(double claimed, double replayed)
{
    if (claimed == floor(claimed) && replayed == floor(replayed))
        return claimed == replayed;
    for (int scale = 100; scale <= 100000; scale *= 10)
        if (claimed == round(replayed * scale) / scale)
            return true;
    return fabs(claimed - replayed) <= 1e-5 * fabs(replayed);
}

static bool check_solution(const Problem *problem, const Outside *outside, Run *run, Error *error)
{
    double claimed = run->cost, units = claimed * (double)problem->cost_unit;
    Cost cost = fabs(units) <= (double)COST_MAX ? llround(units) : 0;
    uint64_t length = 0;
    Respeller *respell = domain_parts(problem->model->domain)->respell;
    if (respell) {
        char *plain = respell(problem, run->solution, outside->moves_of_tiles, error);
        if (!plain)
            return false;
        g_free(run->solution);
        run->solution = plain;
    }
    if (!problem->model->domain->replay(problem, run->solution, &cost, &length, error))
        return false;
    if (!isnan(claimed) && !costs_agree(claimed, cost_value(problem, cost)))
        return fail(error, NC_("reason", "it claims a cost of %.10g, but its solution costs %.10g"), claimed,
                    cost_value(problem, cost));
    run->cost = cost_value(problem, cost);
    run->length = (int64_t)length;
    run->checked = 1;
    return true;
}

bool protocol_check(const Problem *problem, const Outside *outside, Run *run, Error *error)
{
    bool has_cost = !isnan(run->cost);
    if (run->status == SL_INVALID || run->status == SL_CRASHED)
        return true;
    if (run->status == SL_UNSOLVABLE && problem->solvable)
        return fail(error,
                    NC_("reason",
                        "it calls the problem unsolvable, but it has a solution; a search that gives up is not-found"));
    /* Programs without a null often write an empty solution, and a cost of 0 or -1, for none. */
    if (run->status != SL_SOLVED && (!run->solution || !*run->solution)) {
        g_clear_pointer(&run->solution, g_free);
        run->cost = NAN;
        run->length = -1;
        return true;
    }
    bool replays = run->solution && problem->model->domain->replay;
    if (!has_cost && (!replays || problem->game))
        return fail(error, NC_("reason", "it gives no \"cost\" for its answer"));
    if (run->cost < 0 && !problem->game)
        return fail(error, NC_("reason", "its cost of %.10g is negative; without a solution, give a \"status\""),
                    run->cost);
    run->checked = 0;
    if (replays)
        return check_solution(problem, outside, run, error) &&
               (run->status != SL_UNSOLVABLE ||
                fail(error, NC_("reason", "it calls the problem unsolvable, but solves it")));
    return !problem->unsolvable || fail(error, NC_("reason", "it gives a cost, but the problem has no solution"));
}
