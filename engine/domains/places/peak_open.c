#include "domains/places/peak_open.h"

#include "core/tables.h"

/* Scratch space is made anew whenever it grows, so it grows by doubling. */
static void *room_for(const Recount *recount, const char *key, size_t bytes)
{
    return scratch_obtain(recount->search->budget.engine, key, (size_t)2 << (63 - __builtin_clzll(bytes)));
}

bool recount_make_expansions(Recount *recount)
{
    return (recount->expansions = room_for(recount, "expansions", recount->count * sizeof(Expansion)));
}

/* Shorter days leave less in doubt, but each takes time to pass, and again whenever f has fallen below it. So they are
 * as short as they can be if about one is to pass for each expansion. */
bool recount_make_days(Recount *recount)
{
    Cost least = recount->expansions[0].f, highest = least;
    double rises = 0;
    for (const Expansion *next = recount->expansions + 1; next < recount->expansions + recount->count; next++) {
        least = next->f < least ? next->f : least;
        highest = next->f > highest ? next->f : highest;
        rises += (double)(next->f > next[-1].f ? next->f - next[-1].f : 0);
    }
    const double mean_rise = (rises + (double)(recount->expansions[0].f - least)) / (double)recount->count;
    while ((double)((uint64_t)1 << recount->shift) < mean_rise)
        recount->shift++;
    recount->least_f = least;
    recount->end_day = (uint32_t)((highest - least) >> recount->shift) + 1;
    const size_t bytes = ((size_t)recount->end_day + 1) * sizeof(Day);
    return (recount->days = room_for(recount, "days", bytes)) && memset(recount->days, 0, bytes);
}

bool recount_make_barriers(Recount *recount)
{
    size_t candidates = 0;
    for (size_t i = 0; i < recount->count; i++)
        candidates += recount->expansions[i].most > recount->surely;
    Barrier *barriers = room_for(recount, "barriers", (candidates + 1) * (sizeof(Barrier) + sizeof(int64_t)));
    if (!barriers)
        return false;
    Barrier *bottom = barriers + candidates;
    *bottom = (Barrier){.selection.f = INT64_MAX - 1};
    int64_t *growth = memset(bottom + 1, 0, candidates * sizeof(int64_t));
    recount->barriers = (Barriers){bottom, bottom, growth + candidates, growth + candidates};
    return true;
}
