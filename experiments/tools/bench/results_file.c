#include "tools/bench/results_file.h"

#include <math.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/json.h"
#include "base/pattern.h"
#include "base/text_file.h"

#define HOW_TO_WRITE "have the program write it with --benchmark_out=FILE --benchmark_out_format=json"

/* Every other number in an entry is a counter. */
static const char *const own_keys[] = {"family_index",
                                       "per_family_instance_index",
                                       "repetitions",
                                       "repetition_index",
                                       "threads",
                                       "iterations",
                                       "real_time",
                                       "cpu_time",
                                       NULL};

static const char *interned(char *text)
{
    g_autofree char *owned = text, *shown = g_strdelimit(printable(text), "\n\t", ' ');
    return g_intern_string(shown);
}

bool is_benchmark_file(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    g_autofree char *name = g_ascii_strdown(path, -1);
    return g_str_has_suffix(name, ".json") || g_str_has_suffix(name, ".json.gz") ||
           (file && g_mapped_file_get_length(file) > 0 && *g_mapped_file_get_contents(file) == '{');
}

/* The library writes NaN and Infinity bare, which JSON does not allow. */
static json_t *parse(const char *path, const char *text, GError **error)
{
    static const char bare[] =
        BYTEWISE "(?i)\"(?:[^\"\\\\]++|\\\\[\\x00-\\xFF])*+\"(*SKIP)(*FAIL)|-?(?:nan|inf(?:inity)?)\\b";
    g_autofree char *valid =
        strcasestr(text, "nan") || strcasestr(text, "inf") ? pattern_replace(bare, text, "null") : NULL;
    json_error_t cause;
    g_autoptr(json_t) root = json_loads(valid ? valid : text, JSON_DECODE_INT_AS_REAL, &cause);
    if (!root)
        refuse_at(error, (Place){path, MAX(cause.line, 1), 0}, "this is not whole JSON (%s); " HOW_TO_WRITE,
                  cause.text);
    else if (!json_is_array(json_object_get(root, "benchmarks")))
        refuse_at(error, (Place){.file = path},
                  "it has no list `benchmarks`, so it is not Google Benchmark's; " HOW_TO_WRITE);
    return *error ? NULL : g_steal_pointer(&root);
}

/* Without a unit, times are in nanoseconds. */
static double unit_seconds(const json_t *entry)
{
    static const char *const units[] = {"s", "ms", "us", "ns"};
    const char *unit = json_text_at(entry, "time_unit");
    for (int i = 0; i < 4; i++)
        if (g_str_equal(unit ? unit : "ns", units[i]))
            return pow(1000, -i);
    return NAN;
}

static bool read_entry(json_t *entry, Run *run, const char *path, GError **error)
{
    const char *name = run->instance;
    bool failed = json_is_true(json_object_get(entry, "error_occurred"));
    bool skipped = json_is_true(json_object_get(entry, "skipped"));
    run->status = failed ? SL_CRASHED : skipped ? BENCHMARK_SKIPPED : SL_SOLVED;
    if (failed || skipped) {
        run->message = g_strdup(json_text_at(entry, failed ? "error_message" : "skip_message"));
        run->iterations = NAN;
        return true;
    }
    if (isnan(unit_seconds(entry)))
        return refuse_at(error, (Place){.file = path}, "%s has the time_unit \"%.20s\"; the units are ns, us, ms and s",
                         name, json_text_at(entry, "time_unit"));
    run->iterations =
        fabs(json_number_at(entry, "iterations")) < 0x1p62 ? round(json_number_at(entry, "iterations")) : NAN;
    run->seconds = json_number_at(entry, "real_time") * unit_seconds(entry);
    run->cpu_seconds = json_number_at(entry, "cpu_time") * unit_seconds(entry);
    for (const char *const *key = (const char *const[]){"real_time", "cpu_time", NULL}; *key; key++)
        if (!json_is_null(json_object_get(entry, *key)) && !(json_number_at(entry, *key) >= 0))
            return refuse_at(error, (Place){.file = path}, "%s needs a `%s` that is a number, and not below 0", name,
                             *key);
    for (void *at = json_object_iter(entry); at; at = json_object_iter_next(entry, at))
        if (!g_strv_contains(own_keys, json_object_iter_key(at)))
            run_set_metric(run, json_object_iter_key(at), json_number_at(entry, json_object_iter_key(at)));
    return true;
}

/* The `iterations` of an aggregate is the number of repetitions. */
static void make_summary(Run *run, const json_t *centre, const json_t *deviation)
{
    const char *key = is_timed_by_clock(run->instance) ? "real_time" : "cpu_time";
    double cv = json_number_at(deviation, key) / json_number_at(centre, key);
    run->repetitions = (int)fmin(fmax(fmax(json_number_at(centre, "repetitions"), run->iterations), 1), G_MAXINT32);
    run->cv = isfinite(cv) ? cv : NAN;
    run->iterations = NAN;
}

/* Aggregates count only where the repetitions themselves were left out. */
static bool add_benchmark(GArray *runs, const char *name, const json_t *entries, const char *path, GError **error)
{
    const json_t *repetitions = json_object_get(entries, "repetitions"),
                 *aggregates = json_object_get(entries, "aggregates");
    json_t *centre = json_object_get(aggregates, json_object_get(aggregates, "mean") ? "mean" : "median");
    bool summarized = json_array_size(repetitions) == 0 && centre;
    for (size_t i = 0; i < json_array_size(repetitions) + summarized; i++) {
        Run run = run_new(SL_SOLVED);
        run.instance = name;
        run.key.repeat = (uint32_t)i;
        if (!read_entry(summarized ? centre : json_array_get(repetitions, i), &run, path, error))
            return false;
        if (summarized)
            make_summary(&run, centre, json_object_get(aggregates, "stddev"));
        g_array_append_val(runs, run);
    }
    return true;
}

/* The entries of each benchmark, by its name. Of two that have one name, the later is "NAME #2". */
static json_t *group_entries(const json_t *list, const char *path, GError **error)
{
    g_autoptr(json_t) by_index = json_object(), by_name = json_object();
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *entry = json_array_get(list, i);
        const char *name = json_text_at(entry, json_text_at(entry, "run_name") ? "run_name" : "name");
        const char *aggregate = json_text_at(entry, "aggregate_name");
        if (!name) {
            refuse_at(error, (Place){.file = path}, "entry %zu of `benchmarks` has no `name`", i + 1);
            return NULL;
        }
        g_autofree char *index = g_strdup_printf("%g %g %s", json_number_at(entry, "family_index"),
                                                 json_number_at(entry, "per_family_instance_index"), name);
        json_t *entries = json_object_get(by_index, index);
        if (!entries) {
            const char *shown = interned(g_strdup(name));
            for (int number = 2; json_object_get(by_name, shown); number++)
                shown = interned(g_strdup_printf("%s #%d", name, number));
            json_object_set_new(by_index, index, entries = json_pack("{s[] s{}}", "repetitions", "aggregates"));
            json_object_set(by_name, shown, entries);
        }
        if (aggregate)
            json_object_set(json_object_get(entries, "aggregates"), aggregate, entry);
        else if (g_strcmp0(json_text_at(entry, "run_type"), "aggregate") != 0)
            json_array_append(json_object_get(entries, "repetitions"), entry);
    }
    return g_steal_pointer(&by_name);
}

/* The file does not name the processor, and its speed varies. The number of cores and their caches stand for it. */
static void read_context(BenchmarkSource *source, const json_t *context, const char *text)
{
    const char *host = json_text_at(context, "host_name"), *date = json_text_at(context, "date");
    const char *build = json_text_at(context, "library_build_type");
    const json_t *caches = json_object_get(context, "caches");
    int cores = (int)fmin(fmax(json_number_at(context, "num_cpus"), 0), G_MAXINT32);
    double cache = fmax(json_number_at(json_array_get(caches, json_array_size(caches) - 1), "size"), 0);
    source->machine = (Machine){.host = interned(g_strdup(host ? host : "")),
                                .cpu = interned(g_strdup_printf("%d cores, %.0f KiB of cache", cores, cache / 1024)),
                                .system = "",
                                .cores = cores};
    g_autoptr(GTimeZone) here = g_time_zone_new_local();
    g_autoptr(GDateTime) started = date ? g_date_time_new_from_iso8601(date, here) : NULL;
    source->batch = (Batch){.started_at = started ? (double)g_date_time_to_unix(started) : batch_new(1).started_at,
                            .jobs = 1,
                            .conditions = source->machine.cpu,
                            .machine = &source->machine};
    g_strlcpy(source->batch.uuid, format_digest(digest_of_text(text)).text, sizeof source->batch.uuid);
    source->origin =
        (Origin){.build = "imported", .flags = build ? interned(g_strconcat("Google Benchmark ", build, NULL)) : NULL};
}

GArray *benchmark_file_read(const char *path, BenchmarkSource *source, GError **error)
{
    g_autofree char *text = file_read_text(path, DATA_FILE_BYTES_MAX, NULL, (Place){0}, error);
    g_autoptr(json_t) root = text ? parse(path, text, error) : NULL;
    g_autoptr(json_t) benchmarks = root ? group_entries(json_object_get(root, "benchmarks"), path, error) : NULL;
    if (!benchmarks)
        return NULL;
    g_autoptr(GArray) runs = run_array_new();
    for (void *at = json_object_iter(benchmarks); at; at = json_object_iter_next(benchmarks, at))
        if (!add_benchmark(runs, g_intern_string(json_object_iter_key(at)), json_object_iter_value(at), path, error))
            return NULL;
    read_context(source, json_object_get(root, "context"), text);
    for (guint i = 0; i < runs->len; i++)
        g_array_index(runs, Run, i).started_at = source->batch.started_at + 1e-3 * (i + 1);
    if (runs->len == 0)
        refuse_at(error, (Place){.file = path}, "it holds no benchmark's times");
    return runs->len > 0 ? g_steal_pointer(&runs) : NULL;
}
