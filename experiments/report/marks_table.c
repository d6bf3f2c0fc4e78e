/* The mark sheet: how many answers of each configuration were right, and one that was not. */
#include "analysis/marks.h"
#include "base/reasons.h"
#include "report/figures.h"
#include "store/recall.h"

enum { SHOWN_BYTES_MAX = 120, ROWS_MAX = CONFIGS_MAX, MISS_COLUMNS = 7 };

/* Whether it is short enough for a cell. */
static bool fits(const char *text)
{
    return text && *text && strlen(text) <= SHOWN_BYTES_MAX && !strchr(text, '\n');
}

static const char *cost_text(double cost, const char *solution, bool game)
{
    NumberText number = format_quantity(cost, QUANTITY_EXACT);
    if (fits(solution))
        return report_printf(game ? _("value %s: %s") : _("cost %s: %s"), number.text, solution);
    return report_printf(game ? _("value %s") : _("cost %s"), number.text);
}

static const char *answer_text(const Miss *miss, bool game)
{
    if (miss->status == SL_SOLVED)
        return cost_text(miss->cost, NULL, game);
    if (!miss->message || !*miss->message)
        return status_words(miss->status);
    const char *reason = report_keep(reason_translated(miss->message));
    return miss->status == SL_INVALID ? reason : report_printf(_("%s: %s"), status_words(miss->status), reason);
}

static bool add_miss(ReportTable *table, const FigureRequest *request, const Miss *miss)
{
    bool game = request->study->plan->game;
    g_autoptr(json_t) run = store_recall(request->store, miss->run_id, request->error);
    g_autofree char *line = run ? recalled_command(request->store, run, request->error) : NULL;
    if (!line)
        return false;
    const char *command = public_text(line), *problem = public_text(json_text_at(run, "problem"));
    const char *expected = isfinite(miss->optimum) ? cost_text(miss->optimum, miss->solution, game) : NULL;
    bool inline_problem = fits(problem) && !g_str_has_prefix(problem, STORED_PREFIX);
    if (!inline_problem && strchr(command, '\n'))
        command = report_printf("eval \"$(searchlab replay %" G_GINT64_FORMAT ")\"", miss->run_id);
    table_number(table, (double)miss->run_id);
    table_text(table, miss->instance);
    table_text(table, inline_problem ? problem : name_words(miss->instance));
    table_number(table, isfinite(miss->optimum) ? miss->optimum : NAN);
    table_text(table, isinf(miss->optimum) ? status_words(SL_UNSOLVABLE) : expected);
    table_text(table, answer_text(miss, game));
    table_text(table, command);
    return true;
}

static void add_columns(ReportTable *table, const Marks *total)
{
    config_column(table);
    table_column(table, "right", _("Right"), QUANTITY_NUMBER);
    table_column(table, "suboptimal", _("Suboptimal"), QUANTITY_NUMBER);
    table_column(table, "wrong", _("Wrong"), QUANTITY_NUMBER);
    table_column(table, "failed", _("Failed"), QUANTITY_NUMBER);
    table_column(table, "unjudged", total->counts[MARK_UNJUDGED] ? _("Not judged") : NULL, QUANTITY_NUMBER);
    table_column(table, "unchecked", total->unchecked ? _("Cost only") : NULL, QUANTITY_NUMBER);
    table_column(table, "run_id", NULL, QUANTITY_NUMBER);
    table_column(table, "instance", NULL, QUANTITY_TEXT);
    table_column(table, "problem", _("Smallest problem missed"), QUANTITY_TEXT);
    table_column(table, "optimum", NULL, QUANTITY_NUMBER);
    table_column(table, "expected", _("Expected"), QUANTITY_TEXT);
    table_column(table, "gave", _("Its answer"), QUANTITY_TEXT);
    table_column(table, "command", _("To repeat it"), QUANTITY_TEXT);
    figure_note(&table->figure, _("Right is the optimum, or \"unsolvable\" where that is true. Wrong is an answer that "
                                  "failed its check. Failed is a run that crashed, was stopped or gave up."));
    if (total->counts[MARK_UNJUDGED])
        figure_note(&table->figure, _("An answer is not judged where the optimum is not known."));
    if (total->unchecked)
        figure_note(&table->figure, _("Cost only counts the right answers that came without a solution to replay."));
}

ReportTable *marks_table(const FigureRequest *request)
{
    const Study *study = request->study;
    g_autoptr(GArray) all = marks_collect(study, &request->spec->scope, request->store, request->error);
    if (!all)
        return NULL;
    Marks total = {0};
    FOR_ITEMS (int, config, request->breakdown->configs) {
        total.counts[MARK_UNJUDGED] += g_array_index(all, Marks, *config).counts[MARK_UNJUDGED];
        total.unchecked += g_array_index(all, Marks, *config).unchecked;
    }
    g_autoptr(ReportTable) table = table_new("marks", _("Marks"));
    table->shown_rows_max = ROWS_MAX;
    add_columns(table, &total);
    FOR_ITEMS (int, config, request->breakdown->configs) {
        static const Mark order[] = {MARK_RIGHT, MARK_SUBOPTIMAL, MARK_WRONG, MARK_FAILED, MARK_UNJUDGED};
        const Marks *marks = &g_array_index(all, Marks, *config);
        add_config(table, study, *config);
        for (size_t i = 0; i < COUNT_OF(order); i++)
            table_number(table, (double)marks->counts[order[i]]);
        table_number(table, (double)marks->unchecked);
        if (marks->smallest.run_id && !add_miss(table, request, &marks->smallest))
            return NULL;
        for (int i = 0; !marks->smallest.run_id && i < MISS_COLUMNS; i++)
            table_text(table, NULL);
    }
    table_hide_empty(table);
    return g_steal_pointer(&table);
}

bool has_submissions(const Study *study)
{
    FOR_ITEMS (LatestConfig, config, study->plan->configs) {
        g_autoptr(json_t) options = json_loads(config->options, 0, NULL);
        if (json_object_get(options, "each"))
            return true;
    }
    return false;
}

bool marks_are_wanted(const Study *study)
{
    for (int config = 0; config < study->configs; config++)
        if (latest_config(study->plan, (guint)config)->outside && study->bounds[config] == 1)
            return true;
    return has_submissions(study);
}
