#include <math.h>
#include <stdio.h>

#include "base/machine.h"
#include "base/output_files.h"
#include "base/units.h"
#include "cli/setup_flags.h"
#include "domains/parts.h"
#include "solvers/table_cache.h"
#include "solvers/touches.h"
#include "solvers/watchdog.h"
#include "store/answer.h"
#include "trace/write.h"

static char *time_limit, *memory_limit, *node_limit, *picture, *trace_path, *trace_steps;
static gboolean steps;

static const GOptionEntry options[] = {
    {"time-limit", 0, 0, G_OPTION_ARG_FILENAME, &time_limit, "such as 500ms, 30s or 5min (default: none)", "TIME"},
    {"memory-limit", 0, 0, G_OPTION_ARG_FILENAME, &memory_limit,
     "such as 2GiB (default: three quarters of the machine's)", "SIZE"},
    {"node-limit", 0, 0, G_OPTION_ARG_FILENAME, &node_limit, "the most expansions, such as 1e6", "N"},
    {"steps", 0, 0, G_OPTION_ARG_NONE, &steps, "show every state of the solution", NULL},
    {"draw", 0, 0, G_OPTION_ARG_FILENAME, &picture, "draw the solution", "FILE.svg"},
    {"trace", 0, 0, G_OPTION_ARG_FILENAME, &trace_path, "write each step, in the format of its ending: {traces}",
     "FILE"},
    {"trace-steps", 0, 0, G_OPTION_ARG_FILENAME, &trace_steps,
     "the most steps to write (default: 1000, and 100 for a tree)", "N"},
    {0}};

static bool read_limits(Limits *limits, GError **error)
{
    Error cause;
    return flag_seconds("--time-limit", time_limit, &limits->seconds, error) &&
           flag_bytes("--memory-limit", memory_limit, &limits->bytes, error) &&
           (!node_limit || parse_node_limit("--node-limit", node_limit, &limits->nodes, &cause) ||
            pass_on(error, (Place){0}, &cause));
}

static void print_verdict(const SearchSetup *setup, const Run *result)
{
    static const char *const meanings[SL_BAD_INPUT] = {
        [SL_UNSOLVABLE] = "it is proved that no solution exists",
        [SL_NOT_FOUND] = "this search gave up, but it is incomplete, so a solution may exist",
        [SL_TIMEOUT] = "stopped at the time limit",
        [SL_OUT_OF_MEMORY] = "stopped at the memory limit",
        [SL_NODE_LIMIT] = "stopped at the node limit"};
    printf("%-11s%s", "status", sl_status_name(result->status));
    if (result->message || meanings[result->status])
        printf(": %s", result->message ? result->message : meanings[result->status]);
    putchar('\n');
    if (isnan(result->cost))
        return;
    if (setup->problem->game) {
        printf("%-11s%.10g for the side to move (%s)\n", "value", result->cost,
               result->bound == 1 ? "exact" : "an estimate");
        return;
    }
    printf("%-11s%.10g", "cost", result->cost);
    if (result->cost != (double)result->length)
        printf(" in %s move%s", format_count(result->length).text, plural(result->length));
    if (result->bound > 1)
        printf(" (at most %g times the optimum)\n", result->bound);
    else
        puts(result->bound == 1            ? " (optimal)"
             : result->status == SL_SOLVED ? " (no promise of the optimum)"
                                           : " (the best so far)");
}

static void print_reading(const SearchSetup *setup)
{
    Summariser *summarise = domain_parts(setup->config.domain)->summarise;
    g_autoptr(GString) line = g_string_new(NULL);
    if (summarise)
        summarise(setup->problem, line);
    if (setup->instances->reading)
        g_string_append_printf(line, "%s%s", line->len ? "; " : "", setup->instances->reading);
    g_autofree char *shown = printable(line->str);
    if (*shown)
        printf("%-11s%s\n", "read", shown);
}

static void print_answer(const SearchSetup *setup, const Run *result)
{
    if (result->solution && result->status != SL_INVALID) {
        g_auto(Text) text = {.engine = setup->instances->engine};
        setup->config.domain->show_solution(setup->problem, result->solution, steps, &text);
        g_autofree char *shown = g_strchomp(printable(text_string(&text)));
        printf("%s\n\n", shown);
    }
    print_reading(setup);
    print_verdict(setup, result);
    g_autofree char *title = config_title(&setup->config, setup->problem);
    printf("%-11s%s%s\n", "search", title, setup->chosen ? " (chosen for this problem)" : "");
    if (!isnan(result->initial_h))
        printf("%-11s%.10g\n", "initial h", result->initial_h);
    if (result->expanded < 0)
        return;
    printf("%-11s%s\n%-11s%s\n", "expanded", format_count(result->expanded).text, "generated",
           format_count(result->generated).text);
    if (result->reopened > 0)
        printf("%-11s%s\n", "reopened", format_count(result->reopened).text);
    printf("%-11s%s, with at most %s open\n", "memory", format_bytes((double)result->peak_bytes).text,
           format_count(result->peak_open).text);
    printf("%-11s%s\n", "time", format_seconds(result->seconds).text);
}

static bool draw(Drawer *drawer, const SearchSetup *setup, const Run *result, GError **error)
{
    g_autofree guint8 *touches = NULL;
    if (domain_parts(setup->config.domain)->draws_touches &&
        !(touches = touches_gather(setup->problem, &setup->config, result, error)))
        return false;
    g_autoptr(GString) svg = g_string_new(NULL);
    g_autofree char *title = config_title(&setup->config, setup->problem);
    return drawer(&(Drawing){setup->problem, result, title, touches}, svg, error) &&
           file_write(picture, svg->str, -1, error);
}

static bool read_trace_flags(const TraceFormat **format, int64_t *most_steps, GError **error)
{
    if (!trace_path)
        return !trace_steps || refuse(error, "--trace-steps goes with --trace FILE");
    if (!(*format = trace_format(trace_path, error)))
        return false;
    *most_steps = (*format)->steps;
    return flag_whole("--trace-steps", trace_steps, 1, TRACE_STEPS_MAX, most_steps, error);
}

static bool write_trace(const Trace *trace, const TraceFormat *format, GError **error)
{
    g_autoptr(GString) bytes = trace_render(trace, format, error);
    if (!bytes || !file_write(trace_path, bytes->str, (gssize)bytes->len, error))
        return false;
    fflush(stdout);
    if (trace->truncated)
        fprintf(stderr, "The trace holds the first %s steps; see --trace-steps.\n",
                format_count(trace->steps->len).text);
    return true;
}

static bool run(char **words, GError **error)
{
    if (picture && !g_str_has_suffix(picture, ".svg"))
        return refuse(error, "--draw writes SVG, so its file must end in .svg");
    const TraceFormat *format = NULL;
    int64_t most_steps = 0;
    Limits limits = {.bytes = machine_memory_share(1)};
    if (!read_trace_flags(&format, &most_steps, error) || !read_limits(&limits, error))
        return false;
    g_autoptr(Engine) engine = engine_open();
    SetupArguments arguments = arguments_from_flags(words[0]);
    g_autoptr(SearchSetup) setup = setup_from_words(&arguments, words + 1, engine, error);
    Drawer *drawer = NULL;
    if (!setup || (picture && !(drawer = drawer_find(setup->config.domain, error))))
        return false;

    Error cause;
    double patience = limits.seconds > 0 ? limits.seconds : WATCHDOG_SECONDS;
    g_auto(Run) result = run_new(watchdog_start(&setup->config, setup->problem, patience, &cause));
    g_autoptr(Trace) trace = NULL;
    const bool survived = result.status == SL_SOLVED;
    if (!survived)
        result.message = printable(cause.message);
    else if (!setup_solve(setup, limits, (int)most_steps, &result, &trace, error))
        return false;

    if (json_wanted)
        print_json(answer_json(setup, &limits, &result));
    else
        print_answer(setup, &result);
    return (!trace || write_trace(trace, format, error)) &&
           (!drawer || !survived || draw(drawer, setup, &result, error)) &&
           (result.status == SL_SOLVED || found(error));
}

const Command solve_command = {
    .name = "solve",
    .arguments = "DOMAIN PROBLEM",
    .summary = "solve one problem, and show the solution and its counts",
    .details = "PROBLEM is a file or the problem as text. With no -a and -H, the quickest optimal search is chosen.\n"
               "The exit status is 1 when no solution is found.\n\n"
               "  searchlab solve tiles \"2 8 3 1 0 5 4 7 6\" --steps\n"
               "  searchlab solve tiles 867254301 -a astar -H manhattan -o tie_break=fifo",
    .least = 2,
    .most = -1,
    .options =
        (const GOptionEntry *const[]){setup_options, options, json_options, language_options, output_options, NULL},
    .run = run,
};
