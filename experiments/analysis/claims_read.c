#include "analysis/claims.h"
#include "core/names.h"

enum { CLAIMS_MAX = 500 };

#define COMMON_KEYS "claim", "printed", "tolerance", "comparable", "what", "note", "source", "id"

static void claim_clear(gpointer pointer)
{
    scope_clear(&((Claim *)pointer)->scope);
}

static bool read_sql(Claim *claim, const Node *item, GError **error)
{
    if (!node_check_keys(item, "a claim with SQL", (const char *const[]){COMMON_KEYS, "sql", NULL}, error) ||
        !node_query(node_get(item, "sql"), &claim->query, error))
        return false;
    g_auto(GStrv) columns = user_query_check(&claim->query, error);
    return columns && (g_strv_length(columns) == 1 ||
                       refuse_at(error, claim->query.place, "a claim's SQL must give one number, not %u columns",
                                 g_strv_length(columns)));
}

static bool read_instance(Claim *claim, const Node *item, const SpecNames *names, GError **error)
{
    const Node *node = node_get(item, "instance");
    return node && claim->scope.depths ? refuse_at(error, node->place, "give either `instance` or `depths`")
                                       : node_instance(node, &claim->scope, names, &claim->instance, error);
}

/* A unit that the measure cannot have is a slip, which would otherwise pass for a verdict. */
static bool check_unit(const Claim *claim, const Node *item, GError **error)
{
    bool plain = claim->against >= 0 || !claim->measure;
    Quantity quantity = plain ? QUANTITY_NUMBER
                        : g_str_equal(claim->measure, "excess") || g_str_equal(claim->measure, "success")
                            ? QUANTITY_SHARE
                            : quantity_of_name(claim->measure);
    bool timed = quantity == QUANTITY_SECONDS, sized = quantity == QUANTITY_BYTES;
    if (!plain && !g_strv_contains(measure_names, claim->measure) && !timed && !sized)
        return true; /* a metric may be of any kind */
    Place place = node_get(item, "printed")->place;
    if (timed != (claim->printed.quantity == QUANTITY_SECONDS))
        return refuse_at(error, place,
                         timed ? "a time needs its unit, such as ms or s"
                               : "this is a time, but the claim does not measure one");
    if (sized != (claim->printed.quantity == QUANTITY_BYTES))
        return refuse_at(error, place,
                         sized ? "a size needs its unit, such as MB or MiB"
                               : "this is a size, but the claim does not measure one");
    bool share = claim->printed.quantity == QUANTITY_SHARE;
    if (quantity == QUANTITY_SHARE && !share)
        return refuse_at(error, place, "%s needs its %% sign", claim->measure);
    return claim->against >= 0 ||
           (claim->printed.quantity != QUANTITY_RATIO && (!share || plain || quantity == QUANTITY_SHARE)) ||
           refuse_at(error, place, "this is a ratio, so the claim needs a configuration to measure `against`");
}

static bool read_measuring(Claim *claim, const Node *item, const SpecNames *names, GError **error)
{
    static const char *const keys[] = {COMMON_KEYS, "of",     "against",  "measure", "statistic",
                                       "sets",      "depths", "instance", "sql",     NULL};
    const Node *measure = node_get(item, "measure");
    const char *named = "expanded";
    if (!node_check_keys(item, "a claim", keys, error) || !node_text(measure, "measure", &named, error))
        return false;
    bool counts_solved = same_name(named, "solved");
    claim->measure = counts_solved ? NULL : named;
    int statistic = node_get(item, "against") ? STATISTIC_GEOMEAN : STATISTIC_MEAN;
    if (!node_get(item, "of") && names->configs[0] && names->configs[1])
        return refuse_at(error, item->place, "say which configuration the claim is `of`, such as \"%s\"; or give `sql`",
                         names->configs[0]);
    if (!node_config(node_get(item, "of"), "`of`", names, &claim->of, error) ||
        !node_config(node_get(item, "against"), "`against`", names, &claim->against, error) ||
        !node_measure(counts_solved ? NULL : measure, names, &claim->measure, error) ||
        !node_choice(node_get(item, "statistic"), "statistic", statistic_names, &statistic, error))
        return false;
    claim->statistic = (Statistic)statistic;
    claim->paired = claim->against >= 0 && !counts_solved && statistic == STATISTIC_GEOMEAN;
    return scope_read(&claim->scope, item, names, error) && read_instance(claim, item, names, error) &&
           check_unit(claim, item, error);
}

static bool read_claim(GArray *claims, const Node *item, const SpecNames *names, GError **error)
{
    g_array_append_vals(claims, &(Claim){.comparable = true, .against = -1}, 1);
    Claim *claim = &g_array_index(claims, Claim, claims->len - 1);
    if (!node_get(item, "claim") || !node_get(item, "printed"))
        return refuse_at(error, item->place,
                         "a claim needs its sentence and its figure, as in {claim: A* expands 217 nodes, printed: 217, "
                         "of: astar}");
    if (!node_text(node_get(item, "claim"), "claim", &claim->sentence, error) ||
        !node_text(node_get(item, "id"), "id", &claim->id, error) ||
        !node_text(node_get(item, "source"), "source", &claim->source, error) ||
        !node_text(node_get(item, "note"), "note", &claim->note, error) ||
        !node_text(node_get(item, "what"), "what", &claim->what, error) ||
        !node_flag(node_get(item, "comparable"), "comparable", &claim->comparable, error) ||
        !printed_read(&claim->printed, node_get(item, "printed"), node_get(item, "tolerance"), error))
        return false;
    for (guint i = 0; i < item->count; i++)
        if (g_ascii_isdigit(*item->keys[i]->text))
            return refuse_at(error, item->keys[i]->place, "inside { } a comma ends a value; put the figure in quotes");
    for (const Claim *other = &g_array_index(claims, Claim, 0); claim->id && other != claim; other++)
        if (!g_strcmp0(other->id, claim->id))
            return refuse_at(error, node_get(item, "id")->place, "the id \"%s\" is used twice", claim->id);
    return node_get(item, "sql") ? read_sql(claim, item, error) : read_measuring(claim, item, names, error);
}

GArray *claims_read(const Node *root, const SpecNames *names, GError **error)
{
    const Node *list = node_get(root, "claims");
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    g_array_set_clear_func(claims, claim_clear);
    if (list && node_count(list) > CLAIMS_MAX) {
        refuse_at(error, list->place, "a spec has at most %d claims", CLAIMS_MAX);
        return NULL;
    }
    for (guint i = 0; i < node_count(list); i++)
        if (!read_claim(claims, node_item(list, i), names, error))
            return NULL;
    return g_steal_pointer(&claims);
}
