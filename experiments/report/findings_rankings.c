/* The findings that say which configuration was best, by how much, and how sure that is. */
#include "report/findings.h"

static const char *best_labels(const Findings *findings, const Ranking *ranking)
{
    GPtrArray *labels = report_list();
    FOR_ITEMS (int, config, ranking->best)
        g_ptr_array_add(labels, findings->labels[*config]);
    return list_text(labels);
}

/* Against the baseline, or against the worst if the baseline is the best or cannot be beaten. */
static void say_by_how_much(Findings *findings, const Ranking *ranking, const MeasureInfo *measure)
{
    int best = g_array_index(ranking->best, int, 0), other = findings->report->baseline;
    g_autofree Paired *paired = breakdown_pairs(findings->all, best, other, measure, false);
    if (!(paired->ratio < 1) && ranking->worst >= 0) {
        g_free(paired);
        paired = breakdown_pairs(findings->all, best, other = ranking->worst, measure, false);
    }
    if (!(paired->ratio < 1))
        return;
    NumberText factor = factor_text(1 / paired->ratio), share = format_quantity(1 - paired->ratio, QUANTITY_SHARE);
    bool timed = measure->id == MEASURE_SECONDS, far = paired->ratio <= 0.5;
    const char *format = timed ? (far ? _("On a typical instance it was %s times as fast as %s.")
                                      : _("On a typical instance it took %s less time than %s."))
                         : paired->pairs == 1
                             ? (far ? _("That is %s times fewer than %s.") : _("That is %s fewer than %s."))
                         : far ? _("On a typical instance that is %s times fewer than %s.")
                               : _("On a typical instance that is %s fewer than %s.");
    say(findings, format, far ? factor.text : share.text, findings->labels[other]);
    if (covers_fewer(paired, findings->group))
        say(findings,
            P_("This comparison covers the %s problem that both solved.",
               "This comparison covers only the %s problems that both solved.", (int64_t)paired->pairs),
            COUNT_TEXT(paired->pairs));
}

static void say_how_sure(Findings *findings, const Ranking *ranking)
{
    size_t problems = MIN(findings->group->problems, findings->group->shared[NEEDS_SOLVED]);
    if (ranking->clear || ranking->runner_up < 0 || findings->group->instances == 1)
        return;
    if (problems < SAMPLE_LEAST)
        say(findings, _("So few problems cannot show whether this holds for others."));
    else
        say(findings, _("The lead over %s is too small or too uneven to be sure of."),
            findings->labels[ranking->runner_up]);
}

/* The mean of the best configurations. NAN if they differ in it, as those that expand equally many may. */
static double generated_by_best(const Findings *findings, const Ranking *ranking)
{
    const MeasureInfo *measure = study_measure(findings->study, MEASURE_GENERATED);
    double least = INFINITY, most = -INFINITY;
    FOR_ITEMS (int, config, ranking->best) {
        g_autofree Summary *generated = breakdown_summaries(findings->all, *config, measure, STATISTIC_MEAN, false);
        if (isnan(generated->value))
            return NAN;
        least = MIN(least, generated->value);
        most = MAX(most, generated->value);
    }
    return least == most ? least : NAN;
}

/* "217 on average, with 350 generated". */
static const char *nodes_phrase(const Findings *findings, const Ranking *ranking)
{
    double generated = generated_by_best(findings, ranking);
    NumberText expanded = format_quantity(ranking->mean, QUANTITY_NUMBER),
               made = format_quantity(generated, QUANTITY_NUMBER);
    if (findings->group->shared[NEEDS_SOLVED] == 1)
        return isnan(generated) ? report_printf("%s", expanded.text)
                                : report_printf(_("%s, with %s generated"), expanded.text, made.text);
    return isnan(generated) ? report_printf(_("%s on average"), expanded.text)
                            : report_printf(_("%s on average, with %s generated"), expanded.text, made.text);
}

static void say_nodes(Findings *findings, const Ranking *ranking, const char *format)
{
    say(findings, format, best_labels(findings, ranking), nodes_phrase(findings, ranking));
    say_by_how_much(findings, ranking, study_measure(findings->study, MEASURE_EXPANDED));
    say_how_sure(findings, ranking);
    end_finding(findings);
}

static void find_fewest_nodes(Findings *findings)
{
    const MeasureInfo *expanded = study_measure(findings->study, MEASURE_EXPANDED);
    g_auto(Ranking) any = ranking_of(findings->all, expanded, false);
    g_auto(Ranking) optimal = ranking_of(findings->all, expanded, true);
    if (any.count == 0)
        return;
    say_nodes(findings, &any,
              any.runner_up < 0 ? (any.best->len > 1 ? _("%s expanded the same number of nodes: %s.")
                                                     : _("Nodes expanded by %s: %s."))
              : any.count < findings->study->configs
                  ? _("Of the configurations that can be compared, %s expanded the fewest nodes: %s.")
                  : _("%s expanded the fewest nodes: %s."));
    if (optimal.runner_up >= 0 && optimal.mean > any.mean)
        say_nodes(findings, &optimal,
                  _("Of those whose solutions were all optimal, %s expanded the fewest nodes: %s."));
}

static void say_slowed_by_python(Findings *findings)
{
    GPtrArray *slowed = report_list();
    for (int config = 0; config < findings->study->configs; config++) {
        const LatestConfig *row = latest_config(findings->study->plan, (guint)config);
        if (!row->outside && row->heuristic && g_str_has_suffix(row->heuristic, ".py"))
            g_ptr_array_add(slowed, findings->labels[config]);
    }
    if (slowed->len > 0 && (int)slowed->len < findings->study->configs)
        say(findings, _("Most of the time of %s goes into calling Python, so compare by nodes here and not by time."),
            list_text(slowed));
}

/* Times are noisy, so a lead that is not clear is no lead. */
static void find_fastest(Findings *findings)
{
    const MeasureInfo *seconds = study_measure(findings->study, MEASURE_SECONDS);
    g_auto(Ranking) ranking = ranking_of(findings->all, seconds, false);
    const char *labels = best_labels(findings, &ranking);
    if (ranking.clear) {
        say(findings,
            ranking.count < findings->study->configs
                ? _("Of the configurations that can be compared, %s was the fastest, at %s on average.")
                : _("%s was the fastest, at %s on average."),
            labels, format_quantity(ranking.mean, QUANTITY_SECONDS).text);
        say_by_how_much(findings, &ranking, seconds);
    } else if (ranking.runner_up >= 0 &&
               (findings->group->problems >= SAMPLE_LEAST || findings->report->effort == seconds)) {
        say(findings, _("%s took the least time, %s on average, but these runs do not show that it is faster than %s."),
            labels, format_quantity(ranking.mean, QUANTITY_SECONDS).text, findings->labels[ranking.runner_up]);
    }
    say_slowed_by_python(findings);
    end_finding(findings);
}

/* Without the optimum, costs can still be compared with each other. */
static void find_cheapest(Findings *findings)
{
    if (findings->study->plan->game || optima_known(findings->study))
        return;
    g_auto(Ranking) ranking = ranking_of(findings->all, study_measure(findings->study, MEASURE_COST), false);
    const char *labels = best_labels(findings, &ranking);
    size_t shared = findings->group->shared[NEEDS_SOLUTION];
    NumberText cost = format_quantity(ranking.mean, QUANTITY_NUMBER);
    if (ranking.runner_up < 0)
        return;
    if (ranking.count < findings->study->configs)
        say(findings, _("Only the configurations that solved enough instances can be compared by cost."));
    if (findings->group->instances == 1)
        say(findings, _("%s found the cheapest solution, which costs %s."), labels, cost.text);
    else
        say(findings, _("%s found the cheapest solutions, with a mean cost of %s over %s of the %s instances."), labels,
            cost.text, COUNT_TEXT(shared), COUNT_TEXT(findings->group->instances));
    if (findings->group->instances > 1 && !ranking.clear)
        say(findings, _("The lead over %s is too small or too uneven to be sure of."),
            findings->labels[ranking.runner_up]);
    end_finding(findings);
}

void find_rankings(Findings *findings)
{
    find_fewest_nodes(findings);
    find_fastest(findings);
    find_cheapest(findings);
}
