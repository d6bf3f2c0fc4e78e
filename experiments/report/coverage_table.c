/* Coverage: the instances that each configuration solved, in each set or domain. */
#include "report/figures.h"

typedef struct CoverageCell {
    size_t solved, with_solution, tried;
} CoverageCell;

/* Rows and columns of one name are added up, as in a paper several experiments may have them. */
typedef struct Coverage {
    GPtrArray *rows, *names, *labels; /* the last two are of the columns */
    GHashTable *counts;               /* of Count, by the places of the row and the column */
} Coverage;

static guint index_of(GPtrArray *texts, const char *text)
{
    guint index = texts->len;
    if (!g_ptr_array_find_with_equal_func(texts, text, g_str_equal, &index))
        g_ptr_array_add(texts, (char *)text);
    return MIN(index, texts->len - 1);
}

static CoverageCell *cell_at(const Coverage *coverage, guint row, guint column)
{
    gpointer key = GSIZE_TO_POINTER((gsize)row * G_MAXUINT16 + column);
    if (!g_hash_table_contains(coverage->counts, key))
        g_hash_table_insert(coverage->counts, key, g_new0(CoverageCell, 1));
    return g_hash_table_lookup(coverage->counts, key);
}

static void cell_add(CoverageCell *count, CoverageCell more)
{
    *count = (CoverageCell){count->solved + more.solved, count->with_solution + more.with_solution,
                            count->tried + more.tried};
}

/* Each domain has heuristics of its own, so across domains an algorithm that has one configuration stands for it. */
static const char *algorithm_for(const Study *study, int config)
{
    const LatestConfig *own = latest_config(study->plan, (guint)config);
    for (int other = 0; other < study->configs; other++)
        if (other != config && g_str_equal(latest_config(study->plan, (guint)other)->algorithm, own->algorithm))
            return NULL;
    return own->display_name || strchr(own->algorithm, '/') ? NULL : own->algorithm;
}

static void add_breakdown(Coverage *coverage, const Breakdown *breakdown, bool across_experiments)
{
    const Study *study = breakdown->study;
    for (guint c = 0; c < breakdown->configs->len; c++) {
        int config = breakdown_config(breakdown, c);
        const char *algorithm = across_experiments ? algorithm_for(study, config) : NULL;
        const char *label = algorithm ? algorithm : study->config_labels[config];
        guint column = index_of(coverage->names, across_experiments ? label : study->config_names[config]);
        if (column == coverage->labels->len)
            g_ptr_array_add(coverage->labels, (char *)label);
        for (guint g = 0; g < (guint)breakdown->count; g++) {
            const size_t *has = breakdown->groups[g].outcomes[config].has;
            guint row = across_experiments || c == 0 ? index_of(coverage->rows, breakdown->groups[g].label) : g;
            cell_add(cell_at(coverage, row, column),
                     (CoverageCell){has[NEEDS_SOLVED], has[NEEDS_SOLUTION], has[NEEDS_RUN]});
        }
    }
}

static void add_count(ReportTable *table, CoverageCell count)
{
    const char *text = fraction_text(count.solved, count.tried);
    if (count.with_solution > count.solved) {
        text = report_printf("%s (+%s)", text, COUNT_TEXT(count.with_solution - count.solved));
        figure_note(
            &table->figure,
            _("In brackets are the further instances on which a run had found a solution when it was stopped."));
    }
    table_cell(table, count.tried ? (double)count.solved : NAN, count.tried ? text : NULL);
}

static ReportTable *table_of(const Breakdown *const *breakdowns, guint count, bool across_experiments)
{
    GPtrArray *rows = report_list(), *names = report_list(), *labels = report_list();
    g_autoptr(GHashTable) counts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Coverage coverage = {rows, names, labels, counts};
    for (guint i = 0; i < count; i++)
        add_breakdown(&coverage, breakdowns[i], across_experiments);
    ReportTable *table = table_new("coverage", by_groups(_("Instances solved"), breakdowns[0]));
    figure_note(&table->figure, _("Each cell gives the instances solved within the limits, of those tried."));
    for (guint i = 0; i < count; i++)
        if (breakdowns[i]->study->has_success_rates && breakdowns[i]->study->plan->repeats > 1)
            figure_note(&table->figure, _("One successful repeat is enough to solve an instance, so the rate of "
                                          "success can be much lower."));
    group_column(table, breakdowns[0]);
    table_column(table, "instances", NULL, QUANTITY_NUMBER);
    for (guint column = 0; column < names->len; column++)
        table_column(table, names->pdata[column], labels->pdata[column], QUANTITY_NUMBER);
    size_t instances = 0;
    for (guint row = 0; row < rows->len + (rows->len > 1); row++) {
        size_t tried = 0;
        for (guint column = 0; column < names->len; column++)
            tried = MAX(tried, cell_at(&coverage, row, column)->tried);
        add_named(table, row < rows->len ? rows->pdata[row] : "All",
                  row < rows->len ? group_words(breakdowns[0]->by, rows->pdata[row]) : _("All"));
        table_number(table, (double)(row < rows->len ? tried : instances));
        instances += tried;
        for (guint column = 0; column < names->len; column++) {
            CoverageCell own = *cell_at(&coverage, row, column);
            add_count(table, own);
            cell_add(cell_at(&coverage, rows->len, column), own);
        }
    }
    return table;
}

ReportTable *coverage_table(const FigureRequest *request)
{
    return table_of(&request->breakdown, 1, false);
}

ReportTable *coverage_by_domain(const GPtrArray *reports)
{
    g_autoptr(GPtrArray) breakdowns = g_ptr_array_new_with_free_func(arena_free_owner);
    FOR_POINTERS (Report, report, reports)
        g_ptr_array_add(breakdowns, breakdown_new(report->study, NULL, BY_DOMAIN));
    return table_of((const Breakdown *const *)breakdowns->pdata, breakdowns->len, true);
}
