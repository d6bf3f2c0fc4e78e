#include "tools/track/tracking.h"

#include <math.h>
#include <stdio.h>

#include "base/instructions.h"
#include "solvers/solve_command.h"
#include "solvers/user_code.h"
#include "store/optima.h"
#include "tools/track/environment.h"
#include "tools/track/stop.h"

enum { OPTIMUM_SECONDS = 2, OPTIMUM_MISSES = 3 };

bool tracking_covers(const Tracking *tracking, const PlanConfig *config)
{
    return tracking->program || config->outside || config_has_user_code(&config->config);
}

GStrv benchmark_words(const Node *command)
{
    GStrv words = g_new0(char *, node_count(command) + 1);
    for (guint i = 0; i < node_count(command); i++)
        words[i] = g_strdup(node_item(command, i)->text);
    return words;
}

static bool check_words(const Tracking *tracking, const char *const *words, Place place, GError **error)
{
    for (; *words; words++)
        if (text_names_folder(*words, tracking->root))
            return refuse_at(error, place,
                             "%s is in your working tree, so every commit would run those same files; write the path "
                             "relative to the spec",
                             *words);
    return true;
}

static bool check_plan(const Tracking *tracking, const Plan *plan, GError **error)
{
    guint covered = node_count(plan->benchmarks);
    for (guint i = 0; i < node_count(plan->benchmarks); i++) {
        g_auto(GStrv) words = benchmark_words(node_item(plan->benchmarks, i));
        if (!check_words(tracking, (const char *const *)words, node_item(plan->benchmarks, i)->place, error))
            return false;
    }
    FOR_POINTERS (PlanConfig, config, plan->configs) {
        const char *const files[] = {plan->domain->name, config->algorithm, config->heuristic, NULL};
        covered += tracking_covers(tracking, config);
        if (config->outside &&
            !check_words(tracking, (const char *const *)config->outside->build, config->place, error))
            return false;
        if (!check_words(tracking, config->outside ? (const char *const *)config->outside->words : files, config->place,
                         error))
            return false;
    }
    if (covered == 0)
        return refuse(error,
                      "%s runs nothing of the repository at %s: it has no `command`, no `benchmarks` and no file of "
                      "your own code",
                      plan->path, tracking->root);
    return !gate_rule(plan->gate, INSTRUCTIONS) ||
           ((!plan->benchmarks || valgrind_check(error)) && instruction_counter(error));
}

bool tracking_check(const Tracking *tracking, GError **error)
{
    if (tracking->build && text_names_folder(tracking->build, tracking->root))
        return refuse(error, "--build names your working tree, so every commit would be built from those same files; "
                             "it runs at the root of each checkout, so write the paths relative to that");
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_POINTERS (Plan, plan, tracking->plans) {
        if (!g_hash_table_add(names, plan->name))
            return refuse(error, "two of the specs are named %s; give %s a `name:` of its own", plan->name, plan->path);
        if (!check_plan(tracking, plan, error))
            return false;
        FOR_POINTERS (PlanConfig, config, plan->configs)
            if (!tracking_covers(tracking, config))
                fprintf(stderr, "Skipping %s: it is built in, so your commits cannot change it.\n", config->name);
    }
    return true;
}

/* A heuristic in a file may promise as much, and so does every commit of searchlab itself. */
static bool makes_promises(const Tracking *tracking, const Plan *plan)
{
    bool promises = false;
    FOR_POINTERS (PlanConfig, config, plan->configs)
        promises |= config->outside ? !isnan(config->outside->bound) : tracking_covers(tracking, config);
    return promises && plan->domain->choose && !(plan->domain->offers & OFFERS_GAME) &&
           !names_user_file(plan->domain->name);
}

static bool find_optima(const Plan *plan, Store *store, GError **error)
{
    const PlanConfig quickest = {.config = {.domain = plan->domain}, .folder = plan->folder};
    double enough = stop_seconds_left() * 0.75;
    for (guint i = 0, misses = 0; i < plan->instances->items->len && misses < OPTIMUM_MISSES; i++) {
        const Instance *instance = instance_at(plan->instances, i);
        if (stop_asked() || stop_seconds_left() < enough)
            break;
        if (!isnan(instance->optimal) || store_has_optimum(store, plan, i, false))
            continue;
        g_auto(Run) run = {0};
        if (!measure_by_solve(NULL, NULL, instance, &quickest, &(Limits){.seconds = OPTIMUM_SECONDS}, OPTIMUM_SECONDS,
                              &run, error))
            return false;
        bool found = run.status == SL_SOLVED && run.bound == 1;
        misses += !found && run.status != SL_UNSOLVABLE;
        run.key.instance = i;
        if (!store_add_optima(store, plan, &run, 1, error))
            return false;
    }
    return true;
}

bool tracking_find_optima(const Tracking *tracking, GError **error)
{
    FOR_POINTERS (Plan, plan, tracking->plans)
        if (makes_promises(tracking, plan) && !find_optima(plan, tracking->store, error))
            return false;
    return true;
}
