#include "tools/bench/measure.h"

#include <dlfcn.h>

#include "base/files.h"
#include "base/progress.h"

bool suite_filter(Suite *suite, const char *filter, GError **error)
{
    bool negated = filter[0] == '-';
    g_autoptr(GError) cause = NULL;
    g_autoptr(GRegex) pattern = g_regex_new(filter + negated, G_REGEX_RAW, 0, &cause);
    if (!pattern)
        return refuse(error, "--filter takes a regular expression: %s", cause->message);
    for (guint i = suite->benchmarks->len; i-- > 0;)
        if (g_regex_match(pattern, ((Benchmark *)suite->benchmarks->pdata[i])->name, 0, NULL) == negated)
            g_ptr_array_remove_index(suite->benchmarks, i);
    return suite->benchmarks->len > 0 ||
           refuse(error, "no benchmark matches \"%s\"; `searchlab bench --list` names them", filter);
}

static ShimMeasure *load_shim(GError **error)
{
    g_autofree char *data = shared_data_path(".");
    g_autofree char *path = g_canonicalize_filename("../../lib/searchlab/" SHIM_MODULE, data);
    /* As it loads, the library takes its flags from the environment, and BENCHMARK_OUT names a file to overwrite. */
    g_auto(GStrv) variables = g_listenv();
    for (char **variable = variables; *variable; variable++)
        if (g_str_has_prefix(*variable, "BENCHMARK_"))
            g_unsetenv(*variable);
    void *module = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    void *function = module ? dlsym(module, SHIM_MEASURE) : NULL;
    if (!function)
        machine_fault(error, "cannot load Google Benchmark: %s", dlerror());
    return (ShimMeasure *)function;
}

static bool iterate(void *context)
{
    Benchmark *benchmark = context;
    return benchmark->run(benchmark);
}

/* Returns NULL. */
static GArray *report_failure(const Benchmark *benchmark, GError **error)
{
    const Error *cause = &benchmark->error;
    stop_with(error, cause->kind == ERROR_INPUT ? EXIT_FINDING : EXIT_MACHINE, "%s failed: %s", benchmark->name,
              *cause->message ? cause->message : "Google Benchmark gave no timing");
    return NULL;
}

GArray *suite_measure(Suite *suite, int repeats, double least_seconds, GError **error)
{
    ShimMeasure *measure = load_shim(error);
    if (!measure)
        return NULL;
    size_t count = suite->benchmarks->len, total = count * (size_t)repeats;
    FOR_POINTERS (Benchmark, benchmark, suite->benchmarks)
        if (benchmark->prepare && !benchmark->prepare(benchmark))
            return report_failure(benchmark, error);
    GArray *runs = run_array_new();
    for (size_t i = 0; i < total; i++)
        g_array_append_vals(runs, &(Run){0}, 1);
    Progress progress = progress_start();
    for (size_t done = 0; runs && done < total; done++) {
        Benchmark *benchmark = suite->benchmarks->pdata[done % count];
        Run *first = &g_array_index(runs, Run, done % count * (size_t)repeats), *run = &first[done / count];
        progress_show(&progress, "bench", (double)done / (double)total, benchmark->name);
        ShimTiming timing = {.iterations = (int64_t)first->iterations};
        *run = run_new(SL_SOLVED);
        bool measured = measure(benchmark->name, iterate, benchmark, least_seconds, &timing);
        run->instance = benchmark->name;
        run->key.repeat = (uint32_t)(done / count);
        run->iterations = (double)timing.iterations;
        run->seconds = timing.seconds;
        run->cpu_seconds = timing.cpu_seconds;
        run->items = benchmark->items;
        if (!measured) {
            g_array_unref(runs);
            runs = report_failure(benchmark, error);
        }
    }
    progress_end(&progress);
    return runs;
}
