#include "report/layout.h"

#include "core/names.h"

enum { WISHES_MAX = 200, ID_LENGTH_MAX = 60, CHART_COLUMNS_MAX = 64 };

typedef struct KindRow {
    const char *name;
    WishKind kind;
    Grouping by;
    const char *keys[8]; /* beside the common ones */
} KindRow;

static const KindRow table_kinds[] = {{"auto", WISH_AUTO, BY_NOTHING, {0}},
                                      {"summary", WISH_SUMMARY, BY_NOTHING, {"by", "baseline"}},
                                      {"spread", WISH_SPREAD, BY_NOTHING, {"by", "measure"}},
                                      {"paired", WISH_PAIRED, BY_NOTHING, {"by", "measure", "baseline"}},
                                      {"growth", WISH_GROWTH, BY_DEPTH, {"by", "measure"}},
                                      {"by-depth", WISH_GROUPS, BY_DEPTH, {"measure", "statistic"}},
                                      {"by-set", WISH_GROUPS, BY_SET, {"measure", "statistic"}},
                                      {"by-instance", WISH_GROUPS, BY_INSTANCE, {"measure"}},
                                      {"sql", WISH_SQL, BY_NOTHING, {"sql"}},
                                      {0}};

static const KindRow chart_kinds[] = {{"auto", WISH_AUTO, BY_NOTHING, {0}},
                                      {"by-depth", WISH_GROUPS, BY_DEPTH, {"measure", "statistic"}},
                                      {"by-set", WISH_GROUPS, BY_SET, {"measure", "statistic"}},
                                      {"by-instance", WISH_GROUPS, BY_INSTANCE, {"measure"}},
                                      {"means", WISH_MEANS, BY_NOTHING, {"measure", "statistic"}},
                                      {"box", WISH_BOX, BY_NOTHING, {"measure"}},
                                      {"scatter", WISH_SCATTER, BY_NOTHING, {"measure", "baseline"}},
                                      {"sweep", WISH_SWEEP, BY_NOTHING, {"measure", "statistic", "option"}},
                                      {"solved", WISH_SOLVED, BY_NOTHING, {"measure"}},
                                      {"sql", WISH_SQL, BY_NOTHING, {"sql", "style", "x", "y", "series"}},
                                      {0}};

static void wish_clear(gpointer pointer)
{
    Wish *wish = pointer;
    scope_clear(&wish->scope);
    g_strfreev(wish->columns);
}

GArray *wishes_new(void)
{
    GArray *wishes = g_array_new(FALSE, FALSE, sizeof(Wish));
    g_array_set_clear_func(wishes, wish_clear);
    return wishes;
}

bool node_query(const Node *node, const char *what, UserQuery *query, GError **error)
{
    const Node *value = node_count(node) == 1 ? node_item(node, 0) : node;
    query->place = value->text_place.file ? value->text_place : value->place;
    return node_text(node, what, &query->sql, error);
}

bool node_measure(const Node *node, const char *what, Measure *measure, GError **error)
{
    const char *text = node && node->kind == NODE_VALUE && node->text ? node->text : "";
    int index = same_name(text, "nodes")    ? MEASURE_EXPANDED
                : same_name(text, "time")   ? MEASURE_SECONDS
                : same_name(text, "memory") ? MEASURE_PEAK_BYTES
                                            : -1;
    if (index < 0 && !node_choice(node, what, measure_names, &index, error))
        return false;
    *measure = index < 0 ? *measure : (Measure)index;
    return true;
}

static const KindRow *read_kind(const Node *item, const KindRow *kinds, const char *what, GError **error)
{
    const Node *node = item->kind == NODE_MAPPING ? node_get(item, "kind") : item;
    const char *name = node_get(item, "sql") ? "sql" : NULL;
    Names names = {0};
    Error cause;
    if (!node_text(node, "a kind", &name, error))
        return NULL;
    for (const KindRow *row = kinds; row->name; row++) {
        if (name && same_name(row->name, name))
            return row;
        names_add(&names, row->name);
    }
    if (name) {
        fail_unknown(&cause, "kind", name, what, &names);
    } else {
        fail(&cause, "each of the %s needs `sql` or a `kind`; the kinds are ", what);
        error_append_names(&cause, &names);
    }
    pass_on(error, (node ? node : item)->place, &cause);
    return NULL;
}

static bool check_keys(const Node *item, const KindRow *row, bool chart, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *what = g_strdup_printf("the %s `%s`", chart ? "chart" : "table", row->name);
    g_strv_builder_add(builder, "kind");
    g_strv_builder_addv(builder, (const char **)row->keys);
    if (row->kind != WISH_AUTO)
        g_strv_builder_add_many(builder, "id", "caption", "text", NULL);
    if (row->kind != WISH_AUTO && row->kind != WISH_SQL)
        g_strv_builder_add_many(builder, SCOPE_KEYS, NULL);
    if (row->kind != WISH_AUTO && chart)
        g_strv_builder_add_many(builder, "log", "x_label", "y_label", NULL);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    return item->kind != NODE_MAPPING || node_check_keys(item, what, (const char *const *)keys, error);
}

static bool read_id(Wish *wish, const Node *node, const GArray *wishes, GError **error)
{
    if (!node || !node_text(node, "id", &wish->id, error))
        return !node;
    size_t length = strspn(wish->id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_");
    if (wish->id[length] || length == 0 || length > ID_LENGTH_MAX || *wish->id == '-')
        return refuse_at(
            error, node->place,
            "an id names files, so it must be up to %d ASCII letters, digits, - and _; `caption` takes any text",
            ID_LENGTH_MAX);
    for (const Wish *other = &g_array_index(wishes, Wish, 0); other != wish; other++)
        if (other->id && !g_ascii_strcasecmp(other->id, wish->id))
            return refuse_at(error, node->place, "the id \"%s\" is used twice", wish->id);
    return true;
}

static bool read_measures(Wish *wish, const Node *node, GError **error)
{
    for (guint i = 0; i < node_count(node); i++) {
        Measure measure = MEASURE_EXPANDED;
        if (!node_measure(node_item(node, i), "measure", &measure, error))
            return false;
        for (int earlier = 0; earlier < wish->measure_count; earlier++)
            if (wish->measures[earlier] == measure)
                return refuse_at(error, node_item(node, i)->place, "the measure %s is given twice",
                                 measure_names[measure]);
        wish->measures[wish->measure_count++] = measure;
    }
    return node_check_filled(node, "measures", error);
}

/* `true` is the axis or axes that the measure is on. */
static bool read_log(Wish *wish, const Node *node, GError **error)
{
    static const char *const choices[] = {"false", "x", "y", "xy", "true", "none", NULL};
    for (guint i = 0; i < node_count(node); i++) {
        int choice = 0;
        if (!node_choice(node_item(node, i), "log", choices, &choice, error))
            return false;
        wish->log = MAX(wish->log, 0) | (choice == 4 ? LOG_MEASURE : choice % 5);
    }
    return true;
}

static bool read_choices(Wish *wish, const Node *item, GError **error)
{
    int by = (int)wish->by - BY_SET, median = 0;
    bool read = node_choice(node_get(item, "by"), "by", (const char *const[]){"set", "depth", NULL}, &by, error) &&
                node_choice(node_get(item, "statistic"), "statistic", (const char *const[]){"mean", "median", NULL},
                            &median, error);
    wish->by = (Grouping)(by + BY_SET);
    wish->median = median;
    return read && read_log(wish, node_get(item, "log"), error) &&
           read_measures(wish, node_get(item, "measure"), error);
}

static int column_named(const Wish *wish, const char *name)
{
    for (int i = 0; wish->columns[i]; i++)
        if (same_name(wish->columns[i], name))
            return i;
    return -1;
}

static bool read_column(const Wish *wish, const Node *node, const char *what, int *index, GError **error)
{
    return node_choice(node, what, (const char *const *)wish->columns, index, error);
}

static bool read_plotted_columns(Wish *wish, const Node *item, GError **error)
{
    static const SeriesStyle styles[] = {SERIES_LINE, SERIES_POINTS, SERIES_STEPS, SERIES_BARS};
    const Node *ys = node_get(item, "y");
    int style = 0, count = (int)g_strv_length(wish->columns);
    if (count > CHART_COLUMNS_MAX)
        return refuse_at(error, wish->query.place, "a chart's SQL may give at most %d columns", CHART_COLUMNS_MAX);
    wish->series_column = count > 2 ? MAX(column_named(wish, "series"), column_named(wish, "config")) : -1;
    if (!node_choice(node_get(item, "style"), "style", (const char *const[]){"lines", "points", "steps", "bars", NULL},
                     &style, error) ||
        !read_column(wish, node_get(item, "series"), "series", &wish->series_column, error))
        return false;
    wish->style = styles[style];
    if (wish->style == SERIES_BARS && wish->series_column == 0 && !node_get(item, "series"))
        wish->series_column = -1; /* the first column names the bars */
    wish->x_column = wish->series_column == 0;
    if (!read_column(wish, node_get(item, "x"), "x", &wish->x_column, error))
        return false;
    if (wish->x_column == wish->series_column && !node_get(item, "series"))
        wish->series_column = -1;
    for (int i = 0; i < (ys ? (int)node_count(ys) : count); i++) {
        int column = i;
        if (ys && !read_column(wish, node_item(ys, (guint)i), "y", &column, error))
            return false;
        if (ys || (column != wish->x_column && column != wish->series_column))
            wish->y_columns |= (uint64_t)1 << column;
    }
    return (wish->y_columns && wish->x_column < count) ||
           refuse_at(error, wish->query.place, "a chart's SQL must give a column for x and one for y");
}

static bool read_sql(Wish *wish, const Node *item, bool chart, GError **error)
{
    const Node *sql = node_get(item, "sql");
    if (!sql)
        return refuse_at(error, item->place, "this needs its query, as in {sql: \"SELECT config, cost FROM results\"}");
    return node_query(sql, "sql", &wish->query, error) && (wish->columns = user_query_check(&wish->query, error)) &&
           (!chart || read_plotted_columns(wish, item, error));
}

/* An option that varies is in the name of each configuration that does not have its default. */
static bool check_sweep(const Wish *wish, const Node *item, const Roster *roster, GError **error)
{
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    Names names = {0};
    Error cause;
    for (const char *const *name = roster->configs; *name; name++)
        for (const char *word = strchr(*name, ' '); word; word = strchr(word + 1, ' ')) {
            size_t length = strcspn(word + 1, "= ");
            if (word[1 + length] != '=')
                continue;
            char *key = g_str_has_prefix(word, " w=") ? g_strdup("weight") : g_strndup(word + 1, length);
            if (!g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL))
                names_add(&names, key);
            g_ptr_array_add(keys, key);
            if (g_str_equal(key, wish->option))
                return true;
        }
    Place place = (node_get(item, "option") ? node_get(item, "option") : item)->place;
    if (names.count == 0)
        return refuse_at(error, place, "a sweep needs an option with several values, such as `weights: [1, 2, 3]`");
    fail_unknown(&cause, "varying option", wish->option, NULL, &names);
    return pass_on(error, place, &cause);
}

static bool read_wish(GArray *wishes, const Node *item, bool chart, const Roster *roster, GError **error)
{
    const KindRow *row = read_kind(item, chart ? chart_kinds : table_kinds, chart ? "charts" : "tables", error);
    if (!row || !check_keys(item, row, chart, error))
        return false;
    Wish fresh = wish_for(row->kind, row->by);
    g_array_append_val(wishes, fresh);
    Wish *wish = &g_array_index(wishes, Wish, wishes->len - 1);
    if (!read_id(wish, node_get(item, "id"), wishes, error) ||
        !node_text(node_get(item, "caption"), "caption", &wish->caption, error) ||
        !node_text(node_get(item, "text"), "text", &wish->text, error) ||
        !node_text(node_get(item, "x_label"), "x_label", &wish->x_label, error) ||
        !node_text(node_get(item, "y_label"), "y_label", &wish->y_label, error) ||
        !node_text(node_get(item, "option"), "option", &wish->option, error) ||
        !roster_config(roster, node_get(item, "baseline"), "the baseline", &wish->baseline, error) ||
        !scope_read(&wish->scope, item, roster, error) || !read_choices(wish, item, error))
        return false;
    if ((wish->kind == WISH_PAIRED || wish->kind == WISH_SCATTER) && (!roster->configs[0] || !roster->configs[1]))
        return refuse_at(error, item->place, "`%s` compares configurations, and this experiment has only one",
                         row->name);
    return wish->kind == WISH_SQL ? read_sql(wish, item, chart, error)
                                  : wish->kind != WISH_SWEEP || check_sweep(wish, item, roster, error);
}

static bool read_wishes(GArray *wishes, const Node *list, bool chart, const Roster *roster, GError **error)
{
    Wish automatic = wish_for(WISH_AUTO, BY_NOTHING);
    if (!list)
        g_array_append_val(wishes, automatic);
    if (node_count(list) == 1 && node_item(list, 0)->text && same_name(node_item(list, 0)->text, "none"))
        return true;
    if (list && node_count(list) > WISHES_MAX)
        return refuse_at(error, list->place, "a report has at most %d %s", WISHES_MAX, chart ? "charts" : "tables");
    for (guint i = 0; i < node_count(list); i++)
        if (!read_wish(wishes, node_item(list, i), chart, roster, error))
            return false;
    return true;
}

Layout *layout_read(const Node *root, const Roster *roster, GError **error)
{
    g_autoptr(Layout) layout = g_new(Layout, 1);
    *layout = (Layout){.baseline = -1, .tables = wishes_new(), .charts = wishes_new()};
    bool read = node_text(node_get(root, "about"), "about", &layout->about, error) &&
                roster_config(roster, node_get(root, "baseline"), "the baseline", &layout->baseline, error) &&
                read_wishes(layout->tables, node_get(root, "tables"), false, roster, error) &&
                read_wishes(layout->charts, node_get(root, "charts"), true, roster, error);
    return read ? g_steal_pointer(&layout) : NULL;
}

void layout_free(Layout *layout)
{
    g_array_unref(layout->tables);
    g_array_unref(layout->charts);
    g_free(layout);
}
