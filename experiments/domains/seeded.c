#include "domains/seeded.h"

#include <gsl/gsl_rng.h>

#include "base/digest.h"
#include "base/progress.h"
#include "base/units.h"
#include "domains/parts.h"

/* Where the number of problems is unknown, so many repeats in a row, and this many more for each one found, end it. */
enum { REPEATS_IN_A_ROW = 20000, REPEATS_PER_PROBLEM = 20 };
/* So many in a row show that the problems are few enough to count. */
enum { REPEATS_BEFORE_CENSUS = 8 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(gsl_rng, gsl_rng_free)

static uint32_t below(Random *random, uint32_t bound)
{
    return (uint32_t)gsl_rng_uniform_int(random->context, bound);
}

/* mt19937 takes 32 bits of its seed, so the user's seed is hashed and not passed on. */
static void start_stream(Random *random, const char *purpose, const int64_t *numbers, size_t count)
{
    GChecksum *digest = digest_start();
    digest_text(digest, purpose);
    for (size_t i = 0; i < count; i++)
        digest_number(digest, (uint64_t)numbers[i]);
    gsl_rng_set(random->context, (uint32_t)digest_finish(digest));
}

/* Adds the problem that `random` draws, or without it the one at `index`. */
static bool add_one(Listing *listing, const Recipe *recipe, Random *random, uint64_t index, Place place, GError **error)
{
    const Generator *generator = &listing->instances->domain->generator;
    Draft draft = {.problem.engine = recipe->engine, .options.engine = recipe->engine};
    Error cause;
    bool made =
        random ? generator->draw(recipe, random, &draft, &cause) : generator->nth(recipe, index, &draft, &cause);
    if (made && (draft.problem.failed || draft.options.failed))
        made = fail_memory(&cause);
    Entry entry = {
        .problem = text_string(&draft.problem), .options = text_string(&draft.options), .place.file = place.file};
    g_autofree char *changed = NULL;
    if (made && listing->unsolvable)
        entry.problem = changed = domain_parts(listing->instances->domain)->make_unsolvable(entry.problem);
    if (recipe->base && draft.problem.length == 0)
        entry.content = listing->base;
    bool added = made ? listing_add(listing, &entry, error) : listing_fail(listing, place, &cause, error);
    text_release(&draft.problem);
    text_release(&draft.options);
    return added;
}

static bool count_problems(Listing *listing, const Recipe *recipe, Place place, uint64_t *count, GError **error)
{
    const Generator *generator = &listing->instances->domain->generator;
    Error cause;
    *count = UINT64_MAX;
    return !generator->count || generator->count(recipe, count, &cause) || listing_fail(listing, place, &cause, error);
}

static bool refuse_too_many(const Recipe *recipe, int64_t asked, int64_t count, bool exact, Place place, GError **error)
{
    g_autofree char *kind = recipe->depth >= 0  ? g_strdup_printf(" of depth %" G_GINT64_FORMAT, recipe->depth)
                            : recipe->walk >= 0 ? g_strdup_printf(" with a walk of %" G_GINT64_FORMAT, recipe->walk)
                                                : g_strdup("");
    const char *there = !exact ? "the generator found" : count == 1 ? "there is" : "there are";
    return refuse_at(error, place, "this asks for %s different problem%s%s, but %s %s%s", format_count(asked).text,
                     plural(asked), kind, there, count ? "only " : "none", count ? format_count(count).text : "");
}

static bool check_by_census(Listing *listing, const Recipe *recipe, int64_t asked, Place place, GError **error)
{
    const Generator *generator = &listing->instances->domain->generator;
    Error cause;
    uint64_t possible = UINT64_MAX;
    if (generator->census && !generator->census(recipe, (uint64_t)asked, &possible, &cause))
        return listing_fail(listing, place, &cause, error);
    return (uint64_t)asked <= possible || refuse_too_many(recipe, asked, (int64_t)possible, true, place, error);
}

bool listing_draw(Listing *listing, const Recipe *recipe, int64_t seed, int64_t count, Place place, GError **error)
{
    const GArray *items = listing->instances->items;
    const char *domain = listing->instances->domain->name;
    uint64_t possible;
    if (!count_problems(listing, recipe, place, &possible, error))
        return false;
    if ((uint64_t)count > possible)
        return refuse_too_many(recipe, count, (int64_t)possible, true, place, error);
    g_autoptr(gsl_rng) twister = gsl_rng_alloc(gsl_rng_mt19937);
    Random *random = &(Random){.below = below, .context = twister};
    listing->seen = g_hash_table_new(NULL, NULL);
    Progress progress = progress_start();
    bool drawn = true, counted = possible != UINT64_MAX;
    for (int64_t i = 0; drawn && i < count; i++) {
        start_stream(random, domain, (int64_t[]){seed, i, recipe->depth, recipe->walk}, 4);
        guint before = items->len;
        for (int64_t repeats = 0; drawn && items->len == before; repeats++) {
            if (repeats == REPEATS_BEFORE_CENSUS && !counted)
                drawn = counted = check_by_census(listing, recipe, count, place, error);
            if (repeats == REPEATS_IN_A_ROW + REPEATS_PER_PROBLEM * i)
                drawn = refuse_too_many(recipe, count, i, false, place, error);
            drawn = drawn && add_one(listing, recipe, random, 0, place, error);
        }
        if (i % 64 == 0 || recipe->depth >= 0)
            progress_show(&progress, "drawing instances", (double)(i + 1) / (double)count, NULL);
    }
    progress_end(&progress);
    return drawn;
}

bool listing_enumerate(Listing *listing, const Recipe *recipe, Place place, GError **error)
{
    uint64_t count;
    if (!count_problems(listing, recipe, place, &count, error))
        return false;
    if (count > INSTANCES_MAX)
        return refuse_at(error, place, "there are too many to list them all (the limit is %s); draw some with `random`",
                         format_count(INSTANCES_MAX).text);
    if (count == 0)
        return refuse_at(error, place, "there is no such problem");
    for (uint64_t i = 0; i < count; i++)
        if (!add_one(listing, recipe, NULL, i, place, error))
            return false;
    return true;
}
