#include "tools/track/build.h"

#include <stdio.h>

#include "base/digest.h"
#include "base/files.h"
#include "base/instructions.h"
#include "base/process.h"
#include "base/shell.h"
#include "solvers/outside/build.h"
#include "solvers/outside/identity.h"
#include "solvers/solve_command.h"
#include "tools/track/environment.h"
#include "tools/track/stop.h"

/* What `solve` may take beyond a search, whose limits it keeps itself: for its tables, or in a commit that hangs. */
enum { SPARE_SECONDS = 600 };

static const char *text_in(const json_t *object, const char *key)
{
    return g_intern_string(json_text_at(object, key));
}

/* A build of searchlab says itself which commit it was made from. */
static bool ask_origin(Build *build, GError **error)
{
    const char *const words[] = {build->program, "solve", "tiles", "123456708", "--json", NULL};
    g_auto(Process) process =
        program_run(&(Program){.words = words, .folder = build->tree, .limits = &(Limits){.seconds = SPARE_SECONDS}});
    g_autoptr(json_t) answer = json_loads(process.output->str, 0, NULL);
    const char *revision = text_in(answer, "revision");
    if (!text_in(answer, "build"))
        return machine_fault(error, "%s does not answer `solve --json`: %s", build->program, process.errors->str);
    if (revision && revision != build->commit->name)
        return machine_fault(error, "%s was built from another commit, %s", build->program, revision);
    build->origin = (Origin){
        .build = text_in(answer, "build"), .compiler = text_in(answer, "compiler"), .flags = text_in(answer, "flags")};
    return true;
}

/* The checkout's name tells the commit, its edits and the build command. With the instances in it too, the rows of an
 * identity are those of this spec and no earlier one. Counts of instructions hold for one processor and counter. */
static char *identity_text(const Build *build, const Plan *plan, const char *content)
{
    uint64_t problems = 0;
    for (guint i = 0; plan->instances && i < plan->instances->items->len; i++)
        problems += instance_at(plan->instances, i)->hash;
    const char *counter = gate_rule(plan->gate, INSTRUCTIONS) ? instruction_counter(NULL) : NULL;
    return g_strjoin("\n", strrchr(build->tree, '/'), plan->name, format_digest(problems).text, counter ? counter : "",
                     counter ? this_machine()->cpu : "", content, NULL);
}

static TargetGroup *group_new(Tracking *tracking, const Build *build, const Plan *plan)
{
    Arena *arena = &tracking->arena;
    g_autofree char *inside = path_below(tracking->root, plan->folder);
    TargetGroup *group = ARENA_NEW(arena, TargetGroup, 1);
    group->plan = *plan;
    group->plan.folder = arena_take(arena, g_canonicalize_filename(inside ? inside : ".", build->tree));
    group->plan.configs = arena_pointers(arena);
    group->plan.repeats = MAX(tracking->repeats, 1);
    if (plan->default_memory)
        group->plan.limits.bytes = tracking->batch.default_memory_limit;
    group->unsaved = arena_own(arena, run_array_new(), (GDestroyNotify)g_array_unref);
    return group;
}

static void add_target(Arena *arena, Build *build, Target target, const char *name)
{
    target.build = build;
    /* Two programs may have benchmarks of one name. */
    for (int number = 1; number == 1 || build_target(build, &target); number++) {
        g_autofree char *numbered = g_strdup_printf("%s #%d", name, number);
        target.name = g_intern_string(number == 1 ? name : numbered);
        target.full_name = full_config_name(target.group->plan.name, target.name);
    }
    target.ran_out = ARENA_NEW(arena, bool, target_instances(&target));
    target.opened = arena_table(arena, NULL);
    Target *added = arena_take(arena, g_memdup2(&target, sizeof target));
    g_ptr_array_add(build->targets, added);
    g_hash_table_insert(build->by_name, (void *)target.full_name, added);
}

static bool is_newest(const Tracking *tracking, const Build *build)
{
    return build->commit == commits_last(tracking->commits);
}

/* Notes that the build lacks one of the specs' parts, and tells whether its base has that part. */
static bool note_lost(Build *build, const void *part)
{
    g_ptr_array_add(build->lacking, (void *)part);
    return build->base && !g_ptr_array_find(build->base->lacking, part, NULL);
}

/* The solver as it runs in that folder. A commit may be older than some of what it `depends` on. */
static Outside *outside_in(Arena *arena, const Outside *original, const char *folder)
{
    Outside *outside = arena_own(arena, outside_copy(original), (GDestroyNotify)outside_free);
    g_autoptr(GStrvBuilder) present = g_strv_builder_new();
    for (char **name = original->depends; *name; name++)
        if (g_file_test(arena_take(arena, path_from(folder, *name)), G_FILE_TEST_EXISTS))
            g_strv_builder_add(present, *name);
    g_strfreev(outside->depends);
    outside->depends = g_strv_builder_end(present);
    g_free(outside->folder);
    outside->folder = g_strdup(folder);
    return outside;
}

/* The copy borrows the original's texts. */
static bool add_config(Tracking *tracking, Build *build, TargetGroup *group, const PlanConfig *original, GError **error)
{
    Arena *arena = &tracking->arena;
    Plan *plan = &group->plan;
    PlanConfig *config = arena_take(arena, g_memdup2(original, sizeof *original));
    config->origin = build->program && !config->outside ? build->origin : original->origin;
    config->origin.revision = build->commit->name;
    config->origin.dirty = build->commit->edited;
    g_autofree char *content = NULL;
    if (config->outside) {
        config->outside = outside_in(arena, original->outside, plan->folder);
        if (!(content = outside_identity(config->outside, NULL, (Place){0}, error)))
            return false;
        /* In the checkout, so that it counts as the commit's code. */
        g_autofree char *program = g_strdup_printf("%s/searchlab-program%u", build->tree, build->targets->len);
        outside_build(config->outside, NULL, program);
        /* Within a range the commit is passed over, so that its neighbours are compared. Elsewhere its runs crash. */
        if (config->outside->build_failure && note_lost(build, original) && !is_newest(tracking, build))
            return refuse(error, "%s: %s", config->name, config->outside->build_failure);
    }
    g_autofree char *more = identity_text(build, plan, content);
    config->identity = NULL;
    plan_config_identify(plan, config, more);
    Target target = {.group = group,
                     .identity = arena_take(arena, config->identity),
                     .place = config->place,
                     .config = config,
                     .position = plan->configs->len};
    if (!config->outside && !build->program &&
        !check_by_solve(instance_at(plan->instances, 0), config, SPARE_SECONDS, error))
        return false;
    add_target(arena, build, target, config->name);
    g_ptr_array_add(plan->configs, config);
    return true;
}

static bool add_program(Tracking *tracking, Build *build, TargetGroup *group, const Node *command, GError **error)
{
    Plan *plan = &group->plan;
    plan->instances = NULL;
    GStrv words = arena_own(&tracking->arena, benchmark_words(command), (GDestroyNotify)g_strfreev);
    g_autofree char *line = shell_line((const char *const *)words), *text = identity_text(build, plan, line);
    const char *identity = g_intern_string(format_digest(digest_of_text(text)).text);
    group->program = (BenchmarkProgram){words, plan->folder, plan->limits.seconds};
    group->source = (BenchmarkSource){.batch = tracking->batch,
                                      .origin = {build->commit->name, build->commit->edited, identity},
                                      .experiment = plan->name,
                                      .gate = plan->gate->text};
    g_auto(GStrv) names = benchmark_program_list(&group->program, error);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = names; names && *name; name++) {
        Target target = {
            .group = group, .identity = identity, .place = command->place, .listed_as = g_intern_string(*name)};
        if (**name && g_utf8_validate(*name, -1, NULL) && g_hash_table_add(seen, *name))
            add_target(&tracking->arena, build, target, *name);
    }
    return names;
}

/* Adds why a part could not be added to `causes`, and clears that. The specs are today's, so a commit may be older than
 * the part. False if it is not, since it is the newest or its base has the part. */
static bool do_without(const Tracking *tracking, Build *build, const void *part, GError **cause, GString *causes)
{
    g_string_append_printf(causes, "%s\n", (*cause)->message);
    g_clear_error(cause);
    return !note_lost(build, part) && !is_newest(tracking, build) && !stop_asked();
}

static bool add_spec(Tracking *tracking, Build *build, const Plan *plan, GString *causes)
{
    g_autoptr(GError) cause = NULL;
    TargetGroup *configs = group_new(tracking, build, plan);
    if (!folder_make(configs->plan.folder, &cause))
        return do_without(tracking, build, plan, &cause, causes);
    FOR_POINTERS (PlanConfig, config, plan->configs)
        if (tracking_covers(tracking, config) && !add_config(tracking, build, configs, config, &cause) &&
            !do_without(tracking, build, config, &cause, causes))
            return false;
    for (guint i = 0; i < node_count(plan->benchmarks); i++) {
        const Node *command = node_item(plan->benchmarks, i);
        if (!add_program(tracking, build, group_new(tracking, build, plan), command, &cause) &&
            !do_without(tracking, build, command, &cause, causes))
            return false;
    }
    return true;
}

static bool store_group(Tracking *tracking, TargetGroup *group, GError **error)
{
    if (group->program.words)
        return store_renew_gate(tracking->store, &group->source, error);
    g_autoptr(Schedule) schedule = schedule_new(&group->plan, (Shard){0});
    StoredPlan *stored = store_add_plan(tracking->store, schedule, error);
    return (group->stored = arena_own(&tracking->arena, stored, arena_free_owner)) != NULL;
}

bool build_add_targets(Tracking *tracking, Build *build, char **failure, GError **error)
{
    G_GNUC_UNUSED g_autoptr(SavedEnvironment) environment = environment_enter(tracking->root, build->tree);
    build->program = tracking->program ? arena_take(&tracking->arena, path_from(build->tree, tracking->program)) : NULL;
    build->targets = arena_pointers(&tracking->arena);
    build->by_name = arena_table(&tracking->arena, NULL);
    build->lacking = arena_pointers(&tracking->arena);
    g_autoptr(GError) cause = NULL;
    bool built = !build->program || ask_origin(build, &cause);
    g_autoptr(GString) causes = g_string_new(cause ? cause->message : "");
    FOR_POINTERS (Plan, plan, tracking->plans)
        built = built && add_spec(tracking, build, plan, causes);
    g_autofree char *shown = g_strchomp(printable(causes->str));
    if (!built || (*shown && build->targets->len == 0)) {
        *failure = g_steal_pointer(&shown);
        build->targets = NULL;
        return true;
    }
    if (*shown)
        fprintf(stderr, "%s is measured without what it lacks:\n%s\n", build->commit->label, shown);
    const TargetGroup *stored = NULL;
    FOR_POINTERS (Target, target, build->targets) {
        if (target->group != stored && !store_group(tracking, target->group, error))
            return false;
        stored = target->group;
    }
    return true;
}

bool target_run(const Target *target, ProblemLoader *loader, uint32_t instance, Run *run, GError **error)
{
    if (!target->config)
        return benchmark_program_run(&target->group->program, target->listed_as, run, error);
    const Plan *plan = &target->group->plan;
    const Instance *problem = instance_at(plan->instances, instance);
    if (!target->config->outside)
        return measure_by_solve(target->build->program, loader, problem, target->config, &plan->limits, SPARE_SECONDS,
                                run, error);
    /* It always gets the first repeat's {seed}, so that its repeats do the same work. */
    Error cause;
    return measure_run(loader, problem, target->config, 0, &(SolveOptions){.limits = plan->limits}, run, &cause) ||
           pass_on(error, target->place, &cause);
}

bool target_count(const Target *target, ProblemLoader *loader, uint32_t instance, Run *run, GError **error)
{
    if (!target->config)
        return benchmark_program_count(&target->group->program, target->listed_as, run, error);
    const Plan *plan = &target->group->plan;
    return count_instructions(target->build->program, loader, instance_at(plan->instances, instance), target->config,
                              &plan->limits, run, error);
}
