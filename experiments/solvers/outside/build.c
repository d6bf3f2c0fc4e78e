#include "solvers/outside/build.h"

#include "base/json.h"
#include "base/machine.h"
#include "base/pattern.h"
#include "base/process.h"
#include "base/translate.h"
#include "model/placeholders.h"

enum { BUILD_SECONDS = 300 };

/* A compiler's first complaint is the one that helps. */
static char *describe_failure(const Process *process)
{
    if (process->end == PROCESS_TIMEOUT)
        return g_strdup_printf(NC_("reason", "its build did not end within %d s"), BUILD_SECONDS);
    g_autofree char *both = g_strconcat(process->errors->str, "\n", process->output->str, NULL);
    g_autofree char *printed = g_strstrip(printable(both));
    g_auto(GStrv) complaint = pattern_groups("(?im)^.*(error\\b|undefined reference|错误).*$|^.*\\z", printed);
    const char *line = complaint ? *complaint : "";
    return g_strconcat(NC_("reason", "its build failed"), *line ? "\n" : "", line, NULL);
}

static bool builds_alike(const Outside *outside, const Outside *previous)
{
    g_autoptr(json_t) values = json_copy(outside->bindings);
    json_object_set(values, "program", json_object_get(previous->bindings, "program"));
    g_auto(GStrv) ours = placeholders_fill(outside->build, values);
    g_auto(GStrv) theirs = placeholders_fill(previous->build, previous->bindings);
    return g_strv_equal((const char *const *)ours, (const char *const *)theirs);
}

void outside_build(Outside *outside, const Outside *previous, const char *program)
{
    if (!*outside->build)
        return;
    if (previous && *previous->build && builds_alike(outside, previous)) {
        json_object_set(outside->bindings, "program", json_object_get(previous->bindings, "program"));
        outside->build_failure = g_strdup(previous->build_failure);
        return;
    }
    json_object_set_new(outside->bindings, "program", json_string_nocheck(program));
    g_auto(GStrv) words = placeholders_fill(outside->build, outside->bindings);
    Limits limits = {.seconds = BUILD_SECONDS, .bytes = machine_memory_share(1)};
    g_auto(Process) process =
        program_run(&(Program){.words = (const char *const *)words, .folder = outside->folder, .limits = &limits});
    outside->build_failure = process_succeeded(&process) ? NULL : describe_failure(&process);
}
