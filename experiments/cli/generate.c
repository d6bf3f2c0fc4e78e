#include "cli/command.h"
#include "domains/json_lines.h"
#include "solvers/table_cache.h"
#include "spec/spec.h"

static char **instance_files;

static const GOptionEntry options[] = {{"instances", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &instance_files,
                                        "read these instead of the spec's; repeatable", "FILE"},
                                       {0}};

static bool run(char **arguments, GError **error)
{
    g_autoptr(Engine) engine = engine_open();
    PlanRequest request = {
        .spec = arguments[0], .instance_files = (const char *const *)instance_files, .instances_only = true};
    g_autoptr(Plan) plan = plan_load(&request, engine, error);
    if (plan)
        json_lines_write(plan->instances, stdout);
    return plan;
}

const Command generate_command = {
    .name = "generate",
    .arguments = "SPEC",
    .summary = "print a spec's instances as JSON Lines",
    .details = "`instances: {file: FILE}` and `run --instances FILE` read them back.",
    .least = 1,
    .most = 1,
    .options = (const GOptionEntry *const[]){options, NULL},
    .only_prints = true,
    .run = run,
};
