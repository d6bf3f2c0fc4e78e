#include <math.h>
#include <stdio.h>

#include "base/files.h"
#include "base/machine.h"
#include "base/output_files.h"
#include "base/units.h"
#include "cli/asking.h"
#include "domains/parts.h"
#include "solvers/table_cache.h"
#include "solvers/touches.h"
#include "solvers/watch.h"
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
    *limits = (Limits){.bytes = machine_memory_share(1)};
    return ((!time_limit || parse_time_limit("--time-limit", time_limit, &limits->seconds, &cause)) &&
            (!memory_limit || parse_memory_limit("--memory-limit", memory_limit, &limits->bytes, &cause)) &&
            (!node_limit || parse_node_limit("--node-limit", node_limit, &limits->nodes, &cause))) ||
           pass_on(error, (Place){0}, &cause);
}

static void print_verdict(const Question *question, const Run *m)
{
    static const char *const meanings[SL_BAD_INPUT] = {
        [SL_UNSOLVABLE] = "it is proved that no solution exists",
        [SL_NOT_FOUND] = "this search gave up, but it is incomplete, so a solution may exist",
        [SL_TIMEOUT] = "stopped at the time limit",
        [SL_OUT_OF_MEMORY] = "stopped at the memory limit",
        [SL_NODE_LIMIT] = "stopped at the node limit"};
    printf("%-11s%s", "status", sl_status_name(m->status));
    if (m->message || meanings[m->status])
        printf(": %s", m->message ? m->message : meanings[m->status]);
    putchar('\n');
    if (isnan(m->cost))
        return;
    if (question->problem->game) {
        printf("%-11s%.10g for the side to move (%s)\n", "value", m->cost, m->bound == 1 ? "exact" : "an estimate");
        return;
    }
    printf("%-11s%.10g", "cost", m->cost);
    if (m->cost != (double)m->length)
        printf(" in %s move%s", format_count(m->length).text, plural(m->length));
    if (m->bound > 1)
        printf(" (at most %g times the optimum)\n", m->bound);
    else
        puts(m->bound == 1            ? " (optimal)"
             : m->status == SL_SOLVED ? " (no promise of the optimum)"
                                      : " (the best so far)");
}

static void print_reading(const Question *question)
{
    Summariser *summarise = domain_parts(question->config.domain)->summarise;
    g_autoptr(GString) line = g_string_new(NULL);
    if (summarise)
        summarise(question->problem, line);
    if (question->instances->reading)
        g_string_append_printf(line, "%s%s", line->len ? "; " : "", question->instances->reading);
    g_autofree char *shown = printable(line->str);
    if (*shown)
        printf("%-11s%s\n", "read", shown);
}

static void print_answer(const Question *question, const Run *m)
{
    Text text = {.engine = question->instances->engine};
    if (m->solution && m->status != SL_INVALID) {
        question->config.domain->show_solution(question->problem, m->solution, steps, &text);
        g_autofree char *shown = g_strchomp(printable(text_string(&text)));
        printf("%s\n\n", shown);
        text_clear(&text);
    }
    print_reading(question);
    print_verdict(question, m);
    config_name(&question->config, &text);
    printf("%-11s%s%s\n", "search", text_string(&text), question->chosen ? " (chosen for this problem)" : "");
    text_release(&text);
    if (!isnan(m->initial_h))
        printf("%-11s%.10g\n", "initial h", m->initial_h);
    if (m->expanded < 0)
        return;
    printf("%-11s%s\n%-11s%s\n", "expanded", format_count(m->expanded).text, "generated",
           format_count(m->generated).text);
    if (m->reopened > 0)
        printf("%-11s%s\n", "reopened", format_count(m->reopened).text);
    printf("%-11s%s, with at most %s open\n", "memory", format_bytes((double)m->peak_bytes).text,
           format_count(m->peak_open).text);
    printf("%-11s%s\n", "time", format_seconds(m->seconds).text);
}

static bool draw(Drawer *drawer, const Question *question, const Run *result, GError **error)
{
    g_autofree guint8 *touches = NULL;
    if (domain_parts(question->config.domain)->draws_touches &&
        !(touches = touches_gather(question->problem, &question->config, result, error)))
        return false;
    g_autoptr(GString) svg = g_string_new(NULL);
    Text title = {.engine = question->instances->engine};
    config_name(&question->config, &title);
    bool drawn = drawer(&(Drawing){question->problem, result, text_string(&title), touches}, svg, error);
    text_release(&title);
    return drawn && file_write(picture, svg->str, -1, error);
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

/* *searched is false when the user's code crashed or hung, which the result then tells. */
static bool measure(const Question *question, const SolveOptions *solving, Run *result, bool *searched, GError **error)
{
    Error cause;
    double patience = solving->limits.seconds > 0 ? solving->limits.seconds : WATCH_PATIENCE;
    *result = run_new(watch_user_code(&question->config, question->problem, patience, &cause));
    if (!(*searched = result->status == SL_SOLVED)) {
        result->message = printable(cause.message);
        return true;
    }
    return measure_problem(question->problem, &question->config, solving, result, &cause) ||
           pass_on(error, (Place){0}, &cause);
}

static bool write_trace(Trace *trace, const TraceFormat *format, const Run *result, GError **error)
{
    trace_finish(trace, result);
    if (!trace_write(trace, format, trace_path, error))
        return false;
    fflush(stdout);
    if (trace->truncated)
        fprintf(stderr, "The trace holds the first %s steps; see --trace-steps.\n",
                format_count(trace->steps->len).text);
    return true;
}

static bool run(char **arguments, GError **error)
{
    SolveOptions solving = {0};
    if (picture && !g_str_has_suffix(picture, ".svg"))
        return refuse(error, "--draw writes SVG, so its file must end in .svg");
    const TraceFormat *format = NULL;
    int64_t most_steps = 0;
    if (!read_trace_flags(&format, &most_steps, error))
        return false;
    g_autofree char *problem = read_limits(&solving.limits, error) ? problem_from_words(arguments + 1, error) : NULL;
    if (!problem)
        return false;
    g_autoptr(Engine) engine = engine_open();
    Asked asked = asked_by_flags(arguments[0], problem);
    g_autoptr(Question) question = question_new(&asked, engine, error);
    Drawer *drawer = NULL;
    if (!question || (picture && !(drawer = drawer_find(question->config.domain, error))))
        return false;
    g_autoptr(Trace) trace = format ? trace_new(question->problem, &question->config, (int)most_steps) : NULL;
    solving.observer = trace ? trace_observer(trace) : NULL;
    g_auto(Run) result;
    bool searched;
    if (!measure(question, &solving, &result, &searched, error))
        return false;
    if (json_wanted)
        print_json(answer_json(question, &solving.limits, &result));
    else
        print_answer(question, &result);
    if (!searched)
        return found(error);
    return (!trace || write_trace(trace, format, &result, error)) &&
           (!drawer || draw(drawer, question, &result, error)) && (result.status == SL_SOLVED || found(error));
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
        (const GOptionEntry *const[]){asking_options, options, json_options, language_options, output_options, NULL},
    .run = run,
};
