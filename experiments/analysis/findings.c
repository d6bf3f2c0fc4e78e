#include "analysis/findings.h"

#include "analysis/parameters.h"
#include "base/each.h"

Optimality optimality_of(const Breakdown *all, int config)
{
    const Study *study = all->study;
    Optimality optimality = {0};
    for (size_t i = 0; i < study->instances; i++) {
        double excess = study_final_value(study, i, config, study_measure(study, MEASURE_EXCESS));
        if (all->group_of[i] < 0 || isnan(excess))
            continue;
        optimality.known++;
        optimality.missed += excess > 0;
        optimality.mean_excess += (excess - optimality.mean_excess) / (double)optimality.known;
        optimality.most_excess = fmax(optimality.most_excess, excess);
    }
    return optimality;
}

static double ranked_mean(const Breakdown *all, int config, const MeasureInfo *measure, bool only_optimal)
{
    const Outcomes *outcomes = &all->groups[0].outcomes[config];
    Optimality optimality = only_optimal ? optimality_of(all, config) : (Optimality){0};
    if (only_optimal &&
        (optimality.missed > 0 || optimality.known < outcomes->has[NEEDS_SOLUTION] || outcomes->unchecked))
        return NAN;
    g_autofree Summary *summary = breakdown_summaries(all, config, measure, STATISTIC_MEAN, false);
    return summary->basis == BASIS_SHARED && summary->count == all->groups[0].shared[measure->needs] ? summary->value
                                                                                                     : NAN;
}

Ranking ranking_of(const Breakdown *all, const MeasureInfo *measure, bool only_optimal)
{
    g_autofree double *means = g_new(double, all->study->configs + 1);
    Ranking ranking = {.best = indexes_new(), .runner_up = -1, .worst = -1, .mean = NAN};
    FOR_ITEMS (const int, config, all->configs) {
        ranking.count += !isnan(means[*config] = ranked_mean(all, *config, measure, only_optimal));
        ranking.mean = fmin(ranking.mean, means[*config]);
    }
    for (guint c = 0; c < all->configs->len; c++) {
        int config = breakdown_config(all, c);
        if (means[config] == ranking.mean)
            g_array_append_val(ranking.best, config);
        if (means[config] > ranking.mean && (ranking.runner_up < 0 || means[config] < means[ranking.runner_up]))
            ranking.runner_up = config;
        if (means[config] > ranking.mean && (ranking.worst < 0 || means[config] > means[ranking.worst]))
            ranking.worst = config;
    }
    if (ranking.runner_up >= 0) {
        g_autofree Paired *lead =
            breakdown_pairs(all, g_array_index(ranking.best, int, 0), ranking.runner_up, measure, true);
        ranking.clear =
            lead->wins > lead->losses && lead->p * (ranking.count - 1) < 0.05; /* it was picked from so many */
    }
    return ranking;
}

void ranking_clear(Ranking *ranking)
{
    g_array_unref(ranking->best);
}

InstanceAxes instance_axes(const Study *study)
{
    g_auto(Scope) no_configs = {.configs = indexes_new()};
    g_autoptr(Breakdown) sets = breakdown_new(study, &no_configs, BY_SET);
    g_autoptr(Breakdown) depths = breakdown_new(study, &no_configs, BY_DEPTH);
    bool sets_are_depths =
        g_strcmp0(sets->x_name, "depth") == 0 || (study->sets_have_depths && sets->count == depths->count);
    if (sets->x_name && !sets_are_depths)
        return (InstanceAxes){BY_SET, sets->count, 0};
    if (puzzles_differ(study))
        return (InstanceAxes){BY_NOTHING, 0, sets->count};
    bool deep = sets_are_depths ? depths->count >= 2 : depths->count >= 3 && study->instances > FEW_INSTANCES;
    return (InstanceAxes){deep ? BY_DEPTH : BY_NOTHING, deep ? depths->count : 0,
                          sets->count > 1 && !sets_are_depths ? sets->count : 0};
}

bool optima_known(const Study *study)
{
    for (size_t i = 0; i < study->instances; i++)
        if (isnan(study_fact(study, i, FACT_OPTIMUM)) && !isnan(study_fact(study, i, FACT_BEST)))
            return false;
    return true;
}

bool costs_differ(const Study *study)
{
    for (size_t i = 0; i < study->instances; i++) {
        double first = study_fact(study, i, FACT_OPTIMUM);
        for (int config = 0; config < study->configs; config++) {
            double cost = study_final_value(study, i, config, study_measure(study, MEASURE_COST));
            if (fabs(cost - first) > 1e-9 * fabs(first))
                return true;
            first = isnan(first) ? cost : first;
        }
    }
    return false;
}
