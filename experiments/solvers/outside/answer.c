#include "solvers/outside/answer.h"

#include <math.h>

#include "base/translate.h"
#include "base/units.h"
#include "solvers/outside/output.h"
#include "solvers/outside/protocol.h"

enum { MESSAGE_BYTES_MAX = 900, PRINTED_BYTES_SHOWN = 300 };

/* A solver's clock may be coarse, and it may round. */
static const double clock_slack_seconds = 0.02, clock_slack_ratio = 1.05;

typedef struct AnswerReader {
    const Process *process;
    const Outside *outside;
    const Problem *problem;
    Run best;      /* the cheapest of the earlier solutions; its cost is NAN while there is none */
    Run history;   /* only its `solutions` are used */
    Error mistake; /* has a message once an earlier solution was wrong */
    json_t *last;  /* the latest object, or NULL */
    size_t end;    /* of that, in the output */
    Error broken;  /* see ObjectScanner */
} AnswerReader;

static void set_status(Run *run, sl_status status, const char *format, ...) G_GNUC_PRINTF(3, 4);
static void set_status(Run *run, sl_status status, const char *format, ...)
{
    char reason[MESSAGE_BYTES_MAX + 1];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    g_free(run->message);
    run->message = printable(g_strchomp(reason));
    run->status = status;
}

/* The last lines of a text, after a line break; nothing if it is blank. */
static char *last_lines(const GString *printed)
{
    size_t length = printed->len;
    while (length > 0 && g_ascii_isspace(printed->str[length - 1]))
        length--;
    size_t cut = length > PRINTED_BYTES_SHOWN ? length - PRINTED_BYTES_SHOWN : 0;
    const char *line_end = cut ? memchr(printed->str + cut, '\n', length - cut) : NULL;
    cut = line_end ? (size_t)(line_end + 1 - printed->str) : cut;
    g_autofree char *end = g_strdelimit(g_utf8_make_valid(printed->str + cut, (gssize)(length - cut)), "\r\t", ' ');
    return g_strconcat(length ? "\n" : "", cut && !line_end ? "..." : "", end, NULL);
}

static void drop_solution(Run *run)
{
    g_clear_pointer(&run->solution, g_free);
    run->cost = run->bound = NAN;
    run->length = run->checked = -1;
}

/* Whether it failed only by asking for one more line than its input has, in Python's or Java's words. A traceback that
 * follows another is that of a pause after a real crash. */
static bool ran_out_of_input(const Process *process)
{
    const char *errors = process->errors->str;
    return process->end == PROCESS_EXITED && process->code == 1 && !strstr(errors, "During handling of the above") &&
           g_regex_match_simple("^EOFError: EOF when reading a line\\s*\\z|"
                                "^Exception in thread \"main\" java.util.NoSuchElementException: No line found$",
                                errors, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* The end of standard error is where most languages put the cause. */
static void report_crash(Run *run, const Process *process, const Outside *outside)
{
    g_autofree char *cause = last_lines(process->errors);
    drop_solution(run);
    if (!outside->input && ran_out_of_input(process))
        set_status(run, SL_CRASHED, "%s%s",
                   NC_("reason", "it reads its standard input, which is empty; give it the problem with `stdin`"),
                   cause);
    else if (process->end == PROCESS_EXITED)
        set_status(run, SL_CRASHED, NC_("reason", "it exited with status %d%s"), process->code, cause);
    else if (process->end == PROCESS_SIGNALLED)
        set_status(run, SL_CRASHED, NC_("reason", "%s (signal %d)%s"), g_strsignal(process->code), process->code,
                   cause);
    else
        set_status(run, SL_CRASHED, NC_("reason", "it could not be run%s"), cause);
}

static bool is_possible(double reported, double measured)
{
    return reported <= measured * clock_slack_ratio + clock_slack_seconds;
}

static void note_improvement(AnswerReader *reader, const Run *run)
{
    double printed_at = process_seconds_at(reader->process, reader->end - 1);
    double seconds = is_possible(run->seconds, printed_at) ? run->seconds : printed_at;
    run_add_solution(&reader->history, (Improvement){seconds, run->expanded, run->cost});
}

/* An object that is not the answer is a solution if it has a cost. One that is no better than the best is not read. */
static void take_earlier(AnswerReader *reader)
{
    const json_t *object = reader->last;
    const json_t *cost = json_object_get(object, "cost");
    if (!json_is_number(cost) || json_number_value(cost) < 0 || json_number_value(cost) >= reader->best.cost ||
        reader->problem->game || *reader->mistake.message)
        return;
    g_auto(Run) run = run_new(SL_CRASHED);
    g_autoptr(json_t) solved = json_copy((json_t *)object);
    const char *status = json_text_at(object, "status");
    if (status && !same_name(status, sl_status_name(SL_SOLVED)) &&
        !json_string_length(json_object_get(object, "solution")))
        return;
    json_object_del(solved, "status");
    Error cause;
    if (!protocol_read(solved, &run, &cause) || !protocol_check(reader->problem, reader->outside, &run, &cause)) {
        fail(&reader->mistake, NC_("reason", "one of its earlier solutions is wrong: %s"), cause.message);
    } else if (!(run.cost >= reader->best.cost)) {
        note_improvement(reader, &run);
        Run worse = reader->best;
        reader->best = run;
        run = worse;
    }
}

/* Finds the last object, and takes in those before it. */
static void scan_output(AnswerReader *reader)
{
    GString *output = reader->process->output;
    if (reader->outside->patterns) {
        reader->end = output->len;
        while (reader->process->end != PROCESS_EXITED && reader->end > 0 && output->str[reader->end - 1] != '\n')
            reader->end--; /* half a line may hold half a number */
        reader->last = object_by_patterns(reader->outside->patterns, output->str, reader->end);
        return;
    }
    blank_out_colours(output);
    ObjectScanner scanner = {.text = output->str, .size = output->len};
    for (json_t *object; (object = next_object(&scanner)); reader->end = scanner.at) {
        take_earlier(reader);
        json_decref(reader->last);
        reader->last = object;
    }
    reader->broken = scanner.broken;
}

static bool read_last(const AnswerReader *reader, Run *run, Error *error)
{
    const json_t *last = reader->last;
    g_autofree char *printed = last_lines(reader->process->output);
    if (!*printed)
        return fail(error, NC_("reason", "it printed nothing"));
    if (!last)
        return fail(error,
                    NC_("reason", "it printed no JSON object; to read its answer from other text, add `parse`%s"),
                    printed);
    if (reader->outside->patterns && !json_object_get(last, "cost") && !json_object_get(last, "status") &&
        !json_object_get(last, "solution"))
        return fail(error, NC_("reason", "no pattern of `parse` found a cost or a status in what it printed%s"),
                    printed);
    return protocol_read(last, run, error);
}

static void take_final(AnswerReader *reader, Run *run)
{
    const Process *process = reader->process;
    Error cause = reader->broken;
    bool read = !*cause.message && read_last(reader, run, &cause);
    /* A failing exit is explained by an answer with no solution, or by a pause after the answer: "Press Enter". */
    if (process->code != 0 && (!read || (run->status == SL_SOLVED && !ran_out_of_input(process)))) {
        report_crash(run, process, reader->outside);
    } else if (!read || !protocol_check(reader->problem, reader->outside, run, &cause)) {
        set_status(run, SL_INVALID, "%s", cause.message);
    } else if (run_failed(run)) {
        set_status(run, run->status, "%s\n%s", NC_("reason", "it says so itself"), run->message ? run->message : "");
    } else if (run->status == SL_UNSOLVABLE && !isnan(reader->best.cost)) {
        set_status(run, SL_INVALID, NC_("reason", "it calls the problem unsolvable, but gave a solution earlier"));
    } else {
        if (run->message)
            set_status(run, run->status, "%s", run->message);
        if (run->cost < reader->best.cost)
            note_improvement(reader, run);
    }
}

/* The solver was stopped, so the last object is one more solution, and the best of them is all that counts. */
static void take_stopped(AnswerReader *reader, Run *run)
{
    take_earlier(reader);
    if (reader->outside->patterns) /* they may have matched parts of two answers */
        *reader->mistake.message = '\0';
    if (!isnan(reader->best.cost)) {
        Run blank = *run;
        *run = reader->best;
        reader->best = blank;
        run->seconds = run->cpu_seconds = run->bound = NAN;
        run->peak_bytes = -1;
        g_clear_pointer(&run->message, g_free);
    }
    run->status = reader->process->end == PROCESS_TIMEOUT ? SL_TIMEOUT : SL_OUT_OF_MEMORY;
}

static void keep_best_so_far(AnswerReader *reader, Run *run)
{
    if (isnan(run->cost) && !isnan(reader->best.cost)) {
        run->cost = reader->best.cost;
        run->length = reader->best.length;
        run->checked = reader->best.checked;
        run->solution = g_steal_pointer(&reader->best.solution);
    }
    run->solutions = g_steal_pointer(&reader->history.solutions);
}

static void settle_time(Run *run, const char *key, double *reported, double measured)
{
    if (!isnan(*reported) && !is_possible(*reported, measured))
        run_warn(run,
                 "it gives \"%s\": %g, but the process took only %s, which is stored instead. Is that in milliseconds?",
                 key, *reported, format_seconds(measured).text);
    if (!is_possible(*reported, measured))
        *reported = measured;
}

static void take_output(Process *process, const Outside *outside, const Problem *problem, Run *run)
{
    AnswerReader reader = {.process = process,
                           .outside = outside,
                           .problem = problem,
                           .best = run_new(SL_SOLVED),
                           .history = run_new(SL_SOLVED)};
    scan_output(&reader);
    if (process->end == PROCESS_EXITED)
        take_final(&reader, run);
    else
        take_stopped(&reader, run);
    if (*reader.mistake.message && !run_failed(run))
        set_status(run, SL_INVALID, "%s", reader.mistake.message);
    if (!run_failed(run))
        keep_best_so_far(&reader, run);
    json_decref(reader.last);
    run_clear(&reader.best);
    run_clear(&reader.history);
}

Run run_of_process(Process *process, const Outside *outside, const Problem *problem, const Limits *limits)
{
    Run run = run_new(SL_CRASHED);
    double started_at = run.started_at - process->seconds;
    if (process->end == PROCESS_FLOODED)
        set_status(&run, SL_INVALID, NC_("reason", "its output passed the limit of %s, and it was stopped"),
                   format_bytes(PROCESS_OUTPUT_MAX).text);
    else if (process->end == PROCESS_SIGNALLED || process->end == PROCESS_FAILED)
        report_crash(&run, process, outside);
    else
        take_output(process, outside, problem, &run);
    if (limits->nodes && run.expanded > 0 && (uint64_t)run.expanded > limits->nodes && run.status <= SL_NOT_FOUND) {
        drop_solution(&run);
        g_clear_pointer(&run.solutions, json_decref);
        set_status(&run, SL_NODE_LIMIT, "it expanded more nodes than the limit allows");
    }
    run.started_at = started_at;
    settle_time(&run, "seconds", &run.seconds, process->seconds);
    settle_time(&run, "cpu_seconds", &run.cpu_seconds, process->cpu_seconds);
    if (run.peak_bytes < 0 && process->peak_bytes > 0)
        run.peak_bytes = (int64_t)process->peak_bytes;
    if (run_failed(&run))
        run.bound = NAN;
    return run;
}
