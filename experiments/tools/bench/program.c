#include "tools/bench/program.h"

#include <math.h>

#include "base/folders.h"
#include "base/instructions.h"
#include "base/process.h"
#include "tools/bench/results_file.h"

/* Every release takes the seconds as a bare number; the spelling 0.1s came only with 1.8. */
#define MIN_TIME "--benchmark_min_time=0.1"
#define THREADS "/threads:" /* in the name of a benchmark that has several */
enum { LIST_SECONDS = 600 };

/* `flags` come after the user's arguments, and so overrule them. */
static Process run_with(const BenchmarkProgram *program, const char *const *wrapper, const char *const *flags,
                        double seconds)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)wrapper);
    g_strv_builder_addv(builder, (const char **)program->words);
    bool has_time = false;
    for (char **word = program->words; *word; word++)
        has_time |= g_str_has_prefix(*word, "--benchmark_min_time");
    g_strv_builder_add_many(builder, has_time ? NULL : MIN_TIME, NULL);
    g_strv_builder_addv(builder, (const char **)flags);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    /* The library takes flags from the environment too, and BENCHMARK_OUT names a file to overwrite. */
    g_auto(GStrv) environment = g_get_environ(), names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "BENCHMARK_"))
            environment = g_environ_unsetenv(environment, *name);
    return program_run(&(Program){.words = (const char *const *)words,
                                  .folder = program->folder,
                                  .environment = (const char *const *)environment,
                                  .limits = &(Limits){.seconds = seconds}});
}

/* Our own sentence, and then on further lines what the program said. */
static char *describe_end(const Process *process)
{
    g_autofree char *errors = g_strchomp(printable(process->errors->str));
    if (process->end == PROCESS_SIGNALLED)
        return g_strdup_printf("%s (signal %d)\n%s", g_strsignal(process->code), process->code, errors);
    if (process->end == PROCESS_EXITED)
        return g_strdup_printf("it exited with status %d\n%s", process->code, errors);
    return g_strdup_printf("it could not be run to its end\n%s", errors);
}

GStrv benchmark_program_list(const BenchmarkProgram *program, GError **error)
{
    g_auto(Process) process = run_with(program, (const char *const[]){NULL},
                                       (const char *const[]){"--benchmark_list_tests=true", NULL}, LIST_SECONDS);
    g_autofree char *end = describe_end(&process);
    if (process_succeeded(&process) && *g_strchomp(process.output->str))
        return g_strsplit(process.output->str, "\n", -1);
    refuse(error, "%s lists no benchmark with --benchmark_list_tests, as a Google Benchmark program does: %s",
           program->words[0], end);
    return NULL;
}

/* The library reads a POSIX extended regular expression. */
static char *filter_flag(const char *name)
{
    GString *flag = g_string_new("--benchmark_filter=^");
    for (; *name; name++)
        g_string_append_printf(flag, "%s%c", strchr(".[\\()*+?{|^$", *name) ? "\\" : "", *name);
    return g_string_free(g_string_append_c(flag, '$'), FALSE);
}

/* Its results, which it writes in the scratch folder; NULL if there are none. */
static GArray *run_one(const BenchmarkProgram *program, const char *const *wrapper, const char *name,
                       const char *scratch, double seconds, Process *process)
{
    g_autofree char *path = g_build_filename(scratch, "results.json", NULL), *filter = filter_flag(name);
    g_autofree char *out = g_strconcat("--benchmark_out=", path, NULL);
    g_autoptr(GError) cause = NULL;
    *process =
        run_with(program, wrapper, (const char *const[]){filter, out, "--benchmark_out_format=json", NULL}, seconds);
    return process->end == PROCESS_EXITED ? benchmark_file_read(path, &(BenchmarkSource){0}, &cause) : NULL;
}

/* The library tries ever more iterations, and reports only its last try. Callgrind counts each try apart, in numbered
 * files, between the two functions that start and stop the library's clock. A try has a file for
 * each of its threads, and most of the work of them all is in the first. */
bool benchmark_program_count(const BenchmarkProgram *program, const char *name, Run *run, GError **error)
{
    if (run->status != SL_SOLVED)
        return true;
    g_autoptr(Counting) counting = valgrind_check(error) ? counting_start(BY_VALGRIND, error) : NULL;
    if (!counting)
        return false;
    g_autofree char *files = g_strconcat("--callgrind-out-file=", counting->folder, "/try", NULL);
    const char *const wrapper[] = {"valgrind",
                                   "--command-line-only=yes",
                                   "--quiet",
                                   "--vgdb=no",
                                   "--trace-children=yes",
                                   "--tool=callgrind",
                                   "--zero-before=benchmark::State::StartKeepRunning()",
                                   "--dump-after=benchmark::State::FinishKeepRunning()",
                                   files,
                                   NULL};
    g_auto(Process) process;
    g_autoptr(GArray) runs =
        run_one(program, wrapper, name, counting->folder,
                counting_seconds(program->time_limit > 0 ? program->time_limit : LIST_SECONDS), &process);
    const Run *last = runs ? &g_array_index(runs, Run, runs->len - 1) : NULL;
    const char *suffix = g_strrstr(name, THREADS);
    int threads = suffix ? MAX((int)strtol(suffix + strlen(THREADS), NULL, 10), 1) : 1;
    double count = NAN;
    for (int number = 0; last; number++) {
        g_autofree char *path = g_strdup_printf("%s/try.%d", counting->folder, number + 1);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            break;
        count = (number % threads ? count : 0) + valgrind_count_in(path) / last->iterations;
    }
    run_set_metric(run, INSTRUCTIONS, round(count * 100) / 100);
    run->instruction_counter = isfinite(count) ? BY_VALGRIND : NULL;
    return true;
}

/* Failures first. */
static int by_time(const void *first, const void *second)
{
    const Run *a = first, *b = second;
    return run_failed(a) != run_failed(b) ? run_failed(b) - run_failed(a)
                                          : (a->seconds > b->seconds) - (a->seconds < b->seconds);
}

bool benchmark_program_run(const BenchmarkProgram *program, const char *name, Run *run, GError **error)
{
    g_autoptr(TemporaryFolder) scratch = temporary_folder_new(error);
    if (!scratch)
        return false;
    g_auto(Process) process;
    g_autoptr(GArray) runs =
        run_one(program, (const char *const[]){NULL}, name, scratch, program->time_limit, &process);
    bool unknown = process.end == PROCESS_EXITED && strstr(process.errors->str, "Failed to match any benchmarks");
    *run = run_new(unknown ? SL_BAD_INPUT : process.end == PROCESS_TIMEOUT ? SL_TIMEOUT : SL_CRASHED);
    if (!runs) {
        run->message = describe_end(&process);
        return true;
    }
    /* Repetitions in one process share its noise, so their median stands for them. */
    g_array_sort(runs, by_time);
    Run *chosen = &g_array_index(runs, Run, run_failed(&g_array_index(runs, Run, 0)) ? 0 : runs->len / 2);
    chosen->started_at = run->started_at;
    chosen->repetitions = 0;
    *run = *chosen;
    *chosen = (Run){0};
    return true;
}
