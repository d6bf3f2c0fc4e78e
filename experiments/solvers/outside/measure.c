#include "solvers/outside/measure.h"

#include <errno.h>
#include <math.h>
#include <unistd.h>

#include "domains/any/any.h"
#include "model/placeholders.h"
#include "solvers/outside/answer.h"

static json_t *values_for(const Outside *outside, const Domain *domain, const char *text, const Settings *options,
                          const Limits *limits, uint32_t repeat)
{
    json_t *values = json_object();
    if (outside_uses(outside, "problem"))
        json_object_set_new(values, "problem", json_string_nocheck(text));
    for (const Option *const *option = domain->options; option && *option; option++) {
        NumberText room;
        Setting setting = setting_of(options, *option);
        if (setting.text)
            json_object_set_new(values, (*option)->name, json_string_nocheck(setting_spelling(&setting, &room)));
    }
    placeholders_of_run(values, outside->seed, repeat, limits->seconds);
    json_object_update(values, outside->bindings);
    return values;
}

static Run unstarted(const char *reason, const char *cause)
{
    Run run = run_new(SL_CRASHED);
    run.message = g_strconcat(reason, cause, NULL);
    return run;
}

Run measure_outside(const Outside *outside, const char *text, const Settings *options, const Problem *problem,
                    const Limits *limits, uint32_t repeat)
{
    if (outside->build_failure)
        return unstarted(outside->build_failure, NULL);
    const Domain *domain = problem->model->domain;
    g_autoptr(json_t) values = values_for(outside, domain, text, options, limits, repeat);
    int file = -1;
    if (outside_uses(outside, "problem_file")) {
        const char *own = any_file_of(domain, options);
        if (!own && (file = file_in_memory(text, "\n")) < 0)
            return unstarted("cannot make {problem_file}: ", g_strerror(errno));
        g_autofree char *path = own ? g_canonicalize_filename(own, outside->spec_folder)
                                    : g_strdup_printf("/proc/%d/fd/%d", getpid(), file);
        json_object_set_new(values, "problem_file", json_string_nocheck(path));
    }
    g_auto(GStrv) words = placeholders_fill(outside->words, values);
    g_autofree char *input = outside->input ? placeholders_fill_line(outside->input, values) : NULL;
    g_auto(Process) process = program_run(&(Program){.words = (const char *const *)words,
                                                     .folder = outside->folder,
                                                     .input = input,
                                                     .limits = limits,
                                                     .line_by_line = true});
    if (file >= 0)
        close(file);
    Run run = run_of_process(&process, outside, problem, limits);
    if (run.status == SL_SOLVED)
        run.bound = fmin(run.bound, outside->bound);
    return run;
}
