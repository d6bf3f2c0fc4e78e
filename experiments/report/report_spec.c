#include "report/report_spec.h"

#include "base/translate.h"
#include "core/names.h"

enum { FIGURES_MAX = 200, ID_LENGTH_MAX = 60 };

static void figure_spec_free(gpointer pointer)
{
    FigureSpec *spec = pointer;
    scope_clear(&spec->scope);
    g_strfreev(spec->columns);
    g_free(spec);
}

GPtrArray *figure_specs_new(void)
{
    return g_ptr_array_new_with_free_func(figure_spec_free);
}

FigureSpec *figure_specs_add(GPtrArray *specs, const FigureKind *kind)
{
    FigureSpec *spec = g_memdup2(&(FigureSpec){.kind = kind, .by = kind->by, .baseline = -1, .log = -1}, sizeof *spec);
    g_ptr_array_add(specs, spec);
    return spec;
}

const FigureKind *kind_named(const FigureKind *kinds, const char *name)
{
    while (kinds->name && !same_name(kinds->name, name))
        kinds++;
    return kinds->name ? kinds : NULL;
}

static const FigureKind *read_kind(const Node *item, const FigureKind *kinds, const char *what, GError **error)
{
    const Node *node = item->kind == NODE_MAPPING ? node_get(item, "kind") : item;
    const char *name = node_get(item, "sql") ? "sql" : NULL;
    Names names = {0};
    Error cause;
    if (!node_text(node, "a kind", &name, error))
        return NULL;
    if (name && kind_named(kinds, name))
        return kind_named(kinds, name);
    for (; kinds->name; kinds++)
        names_add(&names, kinds->name);
    if (name) {
        fail_unknown(&cause, "kind", name, what, &names);
    } else {
        fail(&cause, "each of the %s needs `sql` or a `kind`; the kinds are ", what);
        error_append_names(&cause, &names);
    }
    pass_on(error, (node ? node : item)->place, &cause);
    return NULL;
}

static bool check_keys(const Node *item, const FigureKind *kind, bool chart, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *what = g_strdup_printf("the %s `%s`", chart ? "chart" : "table", kind->name);
    g_strv_builder_add(builder, "kind");
    g_strv_builder_addv(builder, (const char **)kind->keys);
    if (!kind->choose)
        g_strv_builder_add_many(builder, "id", "caption", "text", NULL);
    if (!kind->choose && !kind->view && !g_strv_contains(kind->keys, "sql"))
        g_strv_builder_add_many(builder, SCOPE_KEYS, NULL);
    if (kind->chart)
        g_strv_builder_add_many(builder, "log", "x_label", "y_label", NULL);
    g_auto(GStrv) keys = g_strv_builder_end(builder);
    return item->kind != NODE_MAPPING || node_check_keys(item, what, (const char *const *)keys, error);
}

static bool read_id(FigureSpec *spec, const Node *node, const GPtrArray *specs, GError **error)
{
    if (!node || !node_text(node, "id", &spec->id, error))
        return !node;
    size_t length = strspn(spec->id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_");
    if (spec->id[length] || length == 0 || length > ID_LENGTH_MAX || *spec->id == '-')
        return refuse_at(
            error, node->place,
            "an id names files, so it must be up to %d ASCII letters, digits, - and _; `caption` takes any text",
            ID_LENGTH_MAX);
    FOR_POINTERS (FigureSpec, other, specs)
        if (other != spec && other->id && !g_ascii_strcasecmp(other->id, spec->id))
            return refuse_at(error, node->place, "the id \"%s\" is used twice", spec->id);
    return true;
}

static bool read_measures(FigureSpec *spec, const Node *node, const SpecNames *names, GError **error)
{
    if (node_count(node) > FIGURE_MEASURES_MAX)
        return refuse_at(error, node->place, "give at most %d measures", FIGURE_MEASURES_MAX);
    for (guint i = 0; i < node_count(node); i++) {
        if (!node_measure(node_item(node, i), names, &spec->measures[spec->measure_count++], error))
            return false;
        for (guint earlier = 0; earlier < i; earlier++)
            if (g_str_equal(spec->measures[earlier], spec->measures[i]))
                return refuse_at(error, node_item(node, i)->place, "the measure %s is given twice", spec->measures[i]);
    }
    return node_check_filled(node, "measures", error);
}

/* `true` is the axis or axes that the measure is on. */
static bool read_log(FigureSpec *spec, const Node *node, GError **error)
{
    static const char *const choices[] = {"false", "x", "y", "xy", "true", "none", NULL};
    for (guint i = 0; i < node_count(node); i++) {
        int choice = 0;
        if (!node_choice(node_item(node, i), "log", choices, &choice, error))
            return false;
        spec->log = MAX(spec->log, 0) | (choice == 4 ? LOG_MEASURE : choice % 5);
    }
    return true;
}

static bool read_presentation(FigureSpec *spec, const Node *item, GError **error)
{
    static const char *const groupings[] = {"set", "depth", NULL};
    static const char *const averages[] = {"mean", "median", "geomean", NULL};
    int by = (int)spec->by - BY_SET, statistic = STATISTIC_MEAN;
    bool read = node_choice(node_get(item, "by"), "by", groupings, &by, error) &&
                node_choice(node_get(item, "statistic"), "statistic", averages, &statistic, error);
    spec->by = (Grouping)(by + BY_SET);
    spec->statistic = (Statistic)statistic;
    return read && read_log(spec, node_get(item, "log"), error);
}

static bool read_figure(GPtrArray *specs, const Node *item, bool chart, const SpecNames *names, GError **error)
{
    const FigureKind *kind = read_kind(item, chart ? chart_kinds : table_kinds, chart ? "charts" : "tables", error);
    if (!kind || !check_keys(item, kind, chart, error))
        return false;
    FigureSpec *spec = figure_specs_add(specs, kind);
    spec->node = item;
    return read_id(spec, node_get(item, "id"), specs, error) &&
           node_text(node_get(item, "caption"), "caption", &spec->caption, error) &&
           node_text(node_get(item, "text"), "text", &spec->text, error) &&
           node_text(node_get(item, "x_label"), "x_label", &spec->x_label, error) &&
           node_text(node_get(item, "y_label"), "y_label", &spec->y_label, error) &&
           node_config(node_get(item, "baseline"), "the baseline", names, &spec->baseline, error) &&
           scope_read(&spec->scope, item, names, error) && read_presentation(spec, item, error) &&
           read_measures(spec, node_get(item, "measure"), names, error) &&
           (!kind->read || kind->read(spec, names, error));
}

static bool read_figures(GPtrArray *all, const Node *list, bool chart, const SpecNames *names, GError **error)
{
    g_autoptr(GPtrArray) specs = figure_specs_new(); /* a table and a chart may have the same id */
    if (!list)
        figure_specs_add(specs, kind_named(chart ? chart_kinds : table_kinds, "auto"));
    if (node_count(list) == 1 && node_item(list, 0)->text && same_name(node_item(list, 0)->text, "none"))
        return true;
    if (list && node_count(list) > FIGURES_MAX)
        return refuse_at(error, list->place, "a report has at most %d %s", FIGURES_MAX, chart ? "charts" : "tables");
    for (guint i = 0; i < node_count(list); i++)
        if (!read_figure(specs, node_item(list, i), chart, names, error))
            return false;
    g_ptr_array_extend_and_steal(all, g_steal_pointer(&specs));
    return true;
}

const char *spec_language(const Node *root, GError **error)
{
    const Node *node = node_get(root, "language");
    const char *name = "en";
    return node_text(node, "language", &name, error) ? language_find(name, (node ? node : root)->place, error) : NULL;
}

static bool check_cover(const Node *cover, GError **error)
{
    if (cover && cover->kind != NODE_MAPPING)
        return refuse_at(error, cover->place, "a cover has a line for each key, as in {course: AI, name: , date: }");
    for (guint i = 0; cover && i < cover->count; i++)
        if (cover->items[i]->kind != NODE_VALUE)
            return refuse_at(error, cover->items[i]->place, "a line of the cover is one text, or is left empty");
    return true;
}

ReportSpec *report_spec_read(const Tree *tree, const Node *root, const SpecNames *names, GError **error)
{
    g_autoptr(ReportSpec) spec = g_new(ReportSpec, 1);
    *spec = (ReportSpec){.baseline = -1,
                         .whole_about = node_get(tree->whole, "about"),
                         .about = node_get(root, "about"),
                         .body = node_get(root, "report"),
                         .cover = node_get(root, "cover"),
                         .reference_doc = node_get(root, "reference_doc")};
    spec->figures = arena_own(&spec->arena, figure_specs_new(), (GDestroyNotify)g_ptr_array_unref);
    const char *text;
    bool read =
        spec_language(root, error) && check_cover(spec->cover, error) &&
        node_text(spec->body, "report", &text, error) &&
        node_text(spec->reference_doc, "reference_doc", &text, error) &&
        node_text(spec->about, "about", &text, error) &&
        node_config(node_get(root, "baseline"), "the baseline", names, &spec->baseline, error) &&
        read_figures(spec->figures, node_get(root, "tables"), false, names, error) &&
        read_figures(spec->figures, node_get(root, "charts"), true, names, error) &&
        (spec->claims = arena_own(&spec->arena, claims_read(root, names, error), (GDestroyNotify)g_array_unref));
    return read ? g_steal_pointer(&spec) : NULL;
}
