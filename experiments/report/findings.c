#include "report/findings.h"

enum { CONFIGS_DESCRIBED_MAX = 5, CONFIGS_NAMED_MAX = 4 };

void say(Findings *findings, const char *format, ...)
{
    g_autofree char *sentence = FORMATTED(format);
    sentence_append(findings->sentences, sentence);
}

void end_finding(Findings *findings)
{
    if (findings->sentences->len > 0)
        document_item(findings->document, "%s", findings->sentences->str);
    g_string_truncate(findings->sentences, 0);
}

/* Whether it is shorter to name the others. */
static bool are_most(const GPtrArray *labels, const GPtrArray *others)
{
    return labels->len > CONFIGS_NAMED_MAX && others->len <= CONFIGS_NAMED_MAX;
}

/* The instances that a search has shown to have no solution, and that none has solved. */
static size_t unsolvable_instances(const Study *study)
{
    size_t count = 0;
    for (size_t i = 0; i < study->instances; i++) {
        bool proved = false, solved = false;
        for (int config = 0; config < study->configs; config++) {
            proved |= study_status(study, i, config) == SL_UNSOLVABLE && study->faults->wrong[config] == 0;
            solved |= study_has(study, i, config, NEEDS_SOLUTION);
        }
        count += proved && !solved;
    }
    return count;
}

NumberText factor_text(double factor)
{
    double scale = factor < 10 ? 100 : factor < 99.95 ? 10 : 1;
    return format_quantity(round(factor * scale) / scale, QUANTITY_EXACT);
}

/* One finding for each configuration of which `describe` has something to say, up to a limit. */
static void describe_each(Findings *findings, void (*describe)(Findings *, int config, const Outcomes *),
                          const char *more_format)
{
    int described = 0;
    for (int config = 0; config < findings->study->configs; config++) {
        describe(findings, config, &findings->group->outcomes[config]);
        described += findings->sentences->len > 0;
        if (described > CONFIGS_DESCRIBED_MAX)
            g_string_truncate(findings->sentences, 0);
        end_finding(findings);
    }
    if (described > CONFIGS_DESCRIBED_MAX)
        say(findings, more_format, COUNT_TEXT(described - CONFIGS_DESCRIBED_MAX));
    end_finding(findings);
}

static void find_coverage(Findings *findings)
{
    GPtrArray *best = report_list(), *others = report_list();
    size_t most = 0;
    for (int config = 0; config < findings->study->configs; config++)
        most = MAX(most, findings->group->outcomes[config].of[SL_SOLVED]);
    for (int config = 0; config < findings->study->configs; config++)
        g_ptr_array_add(findings->group->outcomes[config].of[SL_SOLVED] == most ? best : others,
                        findings->labels[config]);
    size_t instances = findings->group->instances, unsolvable = unsolvable_instances(findings->study);
    size_t shared = findings->group->shared[NEEDS_SOLVED];
    if (unsolvable > 0 && instances == 1)
        say(findings, _("The instance has no solution."));
    else if (unsolvable > 0)
        say(findings,
            P_("%s of the %s instances has no solution.", "%s of the %s instances have no solution.",
               (int64_t)unsolvable),
            COUNT_TEXT(unsolvable), COUNT_TEXT(instances));
    if (most == 0 && unsolvable < instances)
        say(findings, _("No configuration solved any instance."));
    else if (others->len > 0 && instances == 1)
        say(findings, _("Only %s solved the instance."), list_text(best));
    else if (others->len > 0 && are_most(best, others))
        say(findings, _("%s solved fewer instances than the others, which solved %s of the %s."), list_text(others),
            COUNT_TEXT(most), COUNT_TEXT(instances));
    else if (others->len > 0)
        say(findings, _("%s solved the most instances: %s of %s."), list_text(best), COUNT_TEXT(most),
            COUNT_TEXT(instances));
    if (shared > 0 && shared < instances - unsolvable)
        say(findings,
            _("The averages of nodes and time below cover the %s of %s instances that the compared configurations all "
              "solved."),
            COUNT_TEXT(shared), COUNT_TEXT(instances));
    end_finding(findings);
}

static void describe_excess(Findings *findings, int config, const Outcomes *outcomes)
{
    Optimality optimality = optimality_of(findings->all, config);
    const char *label = findings->labels[config];
    bool far = optimality.mean_excess >= 1, single = findings->group->instances == 1;
    NumberText mean =
        far ? factor_text(1 + optimality.mean_excess) : format_quantity(optimality.mean_excess, QUANTITY_SHARE);
    NumberText most =
        far ? factor_text(1 + optimality.most_excess) : format_quantity(optimality.most_excess, QUANTITY_SHARE);
    if (optimality.missed == 0)
        return;
    if (single) {
        say(findings,
            far ? _("%s missed the optimum: its solution cost %s times as much.")
                : _("%s missed the optimum: its solution cost %s more."),
            label, mean.text);
    } else {
        say(findings,
            optimality.known < outcomes->has[NEEDS_SOLUTION]
                ? _("%s missed the optimum on %s of the %s instances where it is known.")
                : _("%s missed the optimum on %s of %s instances."),
            label, COUNT_TEXT(optimality.missed), COUNT_TEXT(optimality.known));
        say(findings,
            far ? _("Its solutions cost %s times the optimum on average, and %s times at worst.")
                : _("Its solutions cost %s more on average, and %s more at worst."),
            mean.text, most.text);
    }
    if (findings->study->bounds[config] == 1 && findings->study->faults->wrong[config] > 0)
        say(findings, _("It had promised optimal solutions."));
}

static void find_optimality(Findings *findings)
{
    const Study *study = findings->study;
    GPtrArray *optimal = report_list(), *others = report_list();
    for (int config = 0; config < study->configs; config++) {
        const Outcomes *outcomes = &findings->group->outcomes[config];
        Optimality optimality = optimality_of(findings->all, config);
        bool all_known =
            outcomes->unchecked == 0 && optimality.known > 0 && optimality.known == outcomes->has[NEEDS_SOLUTION];
        g_ptr_array_add(all_known && optimality.missed == 0 && study->faults->wrong[config] == 0 ? optimal : others,
                        study->config_labels[config]);
    }
    if (others->len == 0)
        say(findings, _("Every solution was optimal."));
    else if (are_most(optimal, others))
        say(findings, _("Apart from %s, every configuration found only optimal solutions."), list_text(others));
    else if (optimal->len > CONFIGS_NAMED_MAX)
        say(findings, _("%s of the %s configurations found only optimal solutions."), COUNT_TEXT(optimal->len),
            COUNT_TEXT(study->configs));
    else if (optimal->len > 0)
        say(findings, _("Every solution found by %s was optimal."), list_text(optimal));
    if (unchecked_sentence(findings->all))
        say(findings, "%s", unchecked_sentence(findings->all));
    end_finding(findings);
    describe_each(findings, describe_excess, _("The optimum was also missed by %s of the other configurations."));
}

static void find_growth(Findings *findings)
{
    const MeasureInfo *effort = findings->report->effort;
    char **labels = findings->labels;
    g_autoptr(Breakdown) groups = breakdown_new(findings->study, NULL, instance_axes(findings->study).numbered);
    Growth most = {0}, least = {.factor = INFINITY};
    int steepest = -1, flattest = -1;
    for (int config = 0; config < findings->study->configs; config++) {
        Growth growth = breakdown_growth(groups, config, effort);
        if (!(growth.interval.low > 1 && growth.r_squared >= 0.5)) /* the line must explain most of the scatter */
            continue;
        if (growth.factor > most.factor) {
            steepest = config;
            most = growth;
        }
        if (growth.factor < least.factor) {
            flattest = config;
            least = growth;
        }
    }
    if (steepest < 0)
        return;
    NumberText from = format_quantity(most.xs.low, QUANTITY_EXACT), to = format_quantity(most.xs.high, QUANTITY_EXACT);
    if (groups->by == BY_DEPTH)
        say(findings, _("From depth %s to %s, each further move multiplies the %s by about %s for %s."), from.text,
            to.text, _(effort->phrase), factor_text(most.factor).text, labels[steepest]);
    else
        say(findings, _("As \"%s\" goes from %s to %s, each step of 1 multiplies the %s by about %s for %s."),
            _(groups->x_name), from.text, to.text, _(effort->phrase), factor_text(most.factor).text, labels[steepest]);
    if (least.interval.high < most.interval.low && least.xs.low == most.xs.low && least.xs.high == most.xs.high)
        say(findings, _("For %s the factor is only %s."), labels[flattest], factor_text(least.factor).text);
    else if (least.interval.high < most.interval.low)
        say(findings, _("For %s, from %s to %s, the factor is only %s."), labels[flattest],
            format_quantity(least.xs.low, QUANTITY_EXACT).text, format_quantity(least.xs.high, QUANTITY_EXACT).text,
            factor_text(least.factor).text);
    end_finding(findings);
}

static void describe_stops(Findings *findings, int config, const Outcomes *outcomes)
{
    static const char *const limits[] = {[SL_TIMEOUT] = N_("the time limit"),
                                         [SL_OUT_OF_MEMORY] = N_("the memory limit"),
                                         [SL_NODE_LIMIT] = N_("the node limit")};
    const char *label = findings->labels[config];
    size_t tried = outcomes->has[NEEDS_RUN], failed = outcomes->of[SL_CRASHED] + outcomes->of[SL_INVALID];
    size_t anytime = outcomes->has[NEEDS_SOLUTION] - outcomes->has[NEEDS_SOLVED];
    for (int status = 0; status < STATUS_COUNT; status++)
        if (is_stopped(status) && outcomes->of[status] > 0 && tried == 1)
            say(findings, _("%s was stopped by %s."), label, _(limits[status]));
        else if (is_stopped(status) && outcomes->of[status] > 0)
            say(findings, _("%s was stopped by %s on %s of %s instances."), label, _(limits[status]),
                COUNT_TEXT(outcomes->of[status]), COUNT_TEXT(tried));
    if (anytime > 0 && tried == 1)
        say(findings, _("It had found a solution by then."));
    else if (anytime > 0)
        say(findings, _("On %s of those it had found a solution by then."), COUNT_TEXT(anytime));
    g_autofree Summary *success = breakdown_summaries(
        findings->all, config, study_measure(findings->study, MEASURE_SUCCESS), STATISTIC_MEAN, false);
    if (success->value < 1 && (outcomes->of[SL_NOT_FOUND] > 0 ||
                               fabs(success->value * (double)tried - (double)outcomes->of[SL_SOLVED]) > 1e-6))
        say(findings, _("%s succeeded in %s of its runs."), label,
            format_quantity(success->value, QUANTITY_SHARE).text);
    if (failed > 0)
        say(findings, _("%s crashed or gave an invalid answer on %s of %s instances."), label, COUNT_TEXT(failed),
            COUNT_TEXT(tried));
}

void findings_section(Document *document, const Report *report)
{
    g_autoptr(GString) sentences = g_string_new(NULL);
    Findings findings = {report,   report->study, report->study->config_labels, report->all, report->all->groups,
                         document, sentences};
    find_coverage(&findings);
    find_rankings(&findings);
    find_optimality(&findings);
    find_growth(&findings);
    describe_each(&findings, describe_stops, _("Runs also failed or were stopped for %s of the other configurations."));
}
