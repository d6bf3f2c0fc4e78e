#include "core/names.h"
#include "report/claims.h"

enum { CLAIMS_MAX = 500 };

#define COMMON_KEYS "claim", "printed", "tolerance", "comparable", "what", "note", "source", "id"

static void claim_clear(gpointer pointer)
{
    Claim *claim = pointer;
    scope_clear(&claim->scope);
    g_free(claim->description);
}

static bool read_sql(Claim *claim, const Node *item, GError **error)
{
    if (!node_check_keys(item, "a claim with SQL", (const char *const[]){COMMON_KEYS, "sql", NULL}, error) ||
        !node_query(node_get(item, "sql"), "sql", &claim->query, error))
        return false;
    g_auto(GStrv) columns = user_query_check(&claim->query, error);
    return columns && (g_strv_length(columns) == 1 ||
                       refuse_at(error, claim->query.place, "a claim's SQL must give one number, not %u columns",
                                 g_strv_length(columns)));
}

static bool read_instance(Claim *claim, const Node *item, const Roster *roster, GError **error)
{
    const Node *node = node_get(item, "instance");
    if (!node || !node_text(node, "instance", &claim->instance, error))
        return !node;
    if (claim->scope.depths)
        return refuse_at(error, node->place, "give either `instance` or `depths`");
    guint count = 0;
    for (const char *const *name = roster->instances; name && *name; name++)
        count += g_str_equal(*name, claim->instance);
    if (count > (claim->scope.sets ? G_MAXUINT : 1) && !roster->sets_replaced)
        return refuse_at(error, node->place, "%u instances are named \"%s\"; choose one with `sets`", count,
                         claim->instance);
    if (roster->sets_replaced || count > 0)
        return true;
    if (!roster->instances)
        return refuse_at(error, node->place, "`instance` works for up to %d instances; use `sql` here",
                         NAMED_INSTANCES_MAX);
    Names names = {0};
    Error cause;
    for (const char *const *name = roster->instances; *name; name++)
        names_add(&names, *name);
    fail_unknown(&cause, "instance", claim->instance, NULL, &names);
    return pass_on(error, node->place, &cause);
}

/* A unit that the measure cannot have is a slip, which would otherwise pass for a verdict. */
static bool check_unit(const Claim *claim, const Node *item, GError **error)
{
    bool plain = claim->against >= 0 || claim->statistic == CLAIM_SOLVED;
    bool timed = !plain && (claim->measure == MEASURE_SECONDS || claim->measure == MEASURE_CPU_SECONDS);
    bool sized = !plain && claim->measure == MEASURE_PEAK_BYTES;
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
    if (!plain && claim->measure == MEASURE_EXCESS && !share)
        return refuse_at(error, place, "an excess needs its %% sign");
    return claim->against >= 0 ||
           (claim->printed.quantity != QUANTITY_RATIO && (!share || plain || claim->measure == MEASURE_EXCESS)) ||
           refuse_at(error, place, "this is a ratio, so the claim needs a configuration to measure `against`");
}

static bool read_measuring(Claim *claim, const Node *item, const Roster *roster, GError **error)
{
    static const char *const keys[] = {COMMON_KEYS, "of",     "against",  "measure", "statistic",
                                       "sets",      "depths", "instance", "sql",     NULL};
    static const char *const statistics[] = {"mean", "median", "least", "most", "total", NULL};
    const Node *measure = node_get(item, "measure");
    bool counts_solved = measure && measure->text && same_name(measure->text, "solved");
    int statistic = node_get(item, "against") ? CLAIM_PAIRED : CLAIM_MEAN;
    if (!node_check_keys(item, "a claim", keys, error))
        return false;
    if (!node_get(item, "of") && roster->configs[0] && roster->configs[1])
        return refuse_at(error, item->place, "say which configuration the claim is `of`, such as \"%s\"; or give `sql`",
                         roster->configs[0]);
    if (!roster_config(roster, node_get(item, "of"), "`of`", &claim->of, error) ||
        !roster_config(roster, node_get(item, "against"), "`against`", &claim->against, error) ||
        !node_measure(counts_solved ? NULL : measure, "measure", &claim->measure, error) ||
        !node_choice(node_get(item, "statistic"), "statistic", statistics, &statistic, error))
        return false;
    claim->statistic = counts_solved ? CLAIM_SOLVED : (ClaimStatistic)statistic;
    return scope_read(&claim->scope, item, roster, error) && read_instance(claim, item, roster, error) &&
           check_unit(claim, item, error);
}

static bool read_claim(GArray *claims, const Node *item, const Roster *roster, GError **error)
{
    g_array_append_vals(claims, &(Claim){.comparable = true, .measure = MEASURE_EXPANDED, .against = -1}, 1);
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
    return node_get(item, "sql") ? read_sql(claim, item, error) : read_measuring(claim, item, roster, error);
}

GArray *claims_read(const Node *root, const Roster *roster, GError **error)
{
    const Node *list = node_get(root, "claims");
    g_autoptr(GArray) claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    g_array_set_clear_func(claims, claim_clear);
    if (list && node_count(list) > CLAIMS_MAX) {
        refuse_at(error, list->place, "a spec has at most %d claims", CLAIMS_MAX);
        return NULL;
    }
    for (guint i = 0; i < node_count(list); i++)
        if (!read_claim(claims, node_item(list, i), roster, error))
            return NULL;
    return g_steal_pointer(&claims);
}
