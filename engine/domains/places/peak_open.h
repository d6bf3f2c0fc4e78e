/* Works out `peak_open` after a search that left entries off its queue.
 *
 * By the counting rules every successor goes on OPEN, and stays there until it, or an entry that comes after it, is
 * selected. Queuing them all would double the search's time, so they are made again here from the list of expansions.
 *
 * A walk forward only counts them by day, a day being a short range of f. A selection removes all entries of earlier
 * days, and leaves those of its own day in doubt. That gives a least and a greatest size of OPEN after each expansion,
 * which rules out all but a few candidates for the peak. A walk back finds the exact size at each candidate. It skips
 * the expansions whose successors are all gone by the next one. */
#pragma once

#include "algorithms/best_first.h"
#include "domains/places/barriers.h"
#include "domains/places/places.h"

/* The order of OPEN, as a Calendar keeps it. */
typedef struct EntryOrder {
    Cost g_weight, h_weight, tie_sign;
    uint64_t serial_flip; /* an entry's serial is its link, complemented where the newest goes first */
} EntryOrder;

SL_INLINE CalendarEntry ordered_entry(const EntryOrder *order, uint64_t link, uint64_t place, Cost g, Cost weighted_h)
{
    return (CalendarEntry){order->g_weight * g + weighted_h, order->tie_sign * g, link ^ order->serial_flip,
                           (uint32_t)place, 0};
}

typedef struct Expansion {
    Cost f, g;
    uint64_t most;            /* that OPEN may hold after it */
    uint32_t place, last_day; /* the latter is the latest of its successors' */
} Expansion;

typedef struct Day {
    uint64_t entries, in_doubt; /* the latter are among the former, and may have left */
} Day;

typedef struct Recount {
    Search *search;
    EntryOrder order;
    const Cost *weighted_h; /* of each place that was reached */
    const uint64_t *links;  /* of the expansions, in order */
    size_t count;
    Expansion *expansions;
    Day *days;
    Cost least_f; /* of the selections */
    int shift;
    Cost end_day;    /* which no selection reaches */
    uint64_t surely; /* a size that OPEN reached */
    Barriers barriers;
} Recount;

/* Each of these fails only for lack of memory. */
bool recount_make_expansions(Recount *recount);
bool recount_make_days(Recount *recount);
bool recount_make_barriers(Recount *recount);

SL_INLINE Cost recount_h(const Estimator *estimator, const Recount *recount, uint64_t place)
{
    return estimator == &zero_estimator ? 0 : recount->weighted_h[place];
}

/* The entry that a move makes out of an expansion, which is known by its number from 1. Sets *g. */
SL_INLINE CalendarEntry recount_entry(const Rules *rules, const Estimator *estimator, const Recount *recount,
                                      State *state, Cost parent_g, NodeId parent, Move move, Cost *g)
{
    const Problem *problem = recount->search->problem;
    StateRoom backup;
    uint64_t place;
    *g = parent_g + rules->cost(problem, state, move);
    step_forward(rules, problem, state, move, &backup);
    rules->pack(problem, state, &place);
    step_back(rules, problem, state, move, &backup);
    return ordered_entry(&recount->order, link_of(parent, move), place, *g, recount_h(estimator, recount, place));
}

SL_INLINE uint32_t recount_day(const Recount *recount, Cost f)
{
    const Cost day = (f - recount->least_f) >> recount->shift;
    return (uint32_t)(day < 0 ? 0 : day < recount->end_day ? day : recount->end_day);
}

/* Finds the place, f and g of each expansion. */
SL_INLINE void recount_retrace(const Rules *rules, const Estimator *estimator, const Recount recount)
{
    const Problem *problem = recount.search->problem;
    const uint32_t start = places_of(problem)->start;
    recount.expansions[0] = (Expansion){.f = recount_h(estimator, &recount, start), .place = start};
    for (size_t i = 1; i < recount.count; i++) {
        const uint64_t link = recount.links[i];
        const Expansion *parent = &recount.expansions[link_parent(link) - 1];
        StateRoom room;
        Cost g;
        rules->unpack(problem, &(uint64_t){parent->place}, state_in(&room));
        const CalendarEntry entry = recount_entry(rules, estimator, &recount, state_in(&room), parent->g,
                                                  link_parent(link), link_move(link), &g);
        recount.expansions[i] = (Expansion){entry.f, g, .place = entry.place};
        engine_pulse(problem->pool.engine);
    }
}

/* Sets each expansion's `most` and `last_day`. Returns a size that OPEN surely reached. */
SL_INLINE uint64_t recount_forward(const Rules *rules, const Estimator *estimator, const Recount recount)
{
    const Problem *problem = recount.search->problem;
    const bool parent_pruning = recount.search->parent_pruning;
    Day *const days = recount.days;
    Cost first_day = recount_day(&recount, recount.expansions[0].f);
    uint64_t most = days[first_day].entries = 1, in_doubt = 0, surely = 1;
    for (size_t i = 0; i < recount.count; i++) {
        Expansion *expansion = &recount.expansions[i];
        for (const Cost today = (expansion->f - recount.least_f) >> recount.shift; first_day < today; first_day++) {
            most -= days[first_day].entries;
            in_doubt -= days[first_day].in_doubt;
            days[first_day] = (Day){0};
        }
        most--;
        in_doubt += --days[first_day].entries - days[first_day].in_doubt;
        days[first_day].in_doubt = days[first_day].entries;

        StateRoom room;
        rules->unpack(problem, &(uint64_t){expansion->place}, state_in(&room));
        const Move last = parent_pruning ? link_move(recount.links[i]) : NO_MOVE;
        const Cost base = recount.order.g_weight * expansion->g - recount.least_f;
        Cost last_day = 0;
        int32_t cursor = 0;
        for (Move move; (move = rules->next_move(problem, state_in(&room), last, &cursor)) != NO_MOVE; most++) {
            Cost cost;
            Cost day = (base + recount_entry(rules, estimator, &recount, state_in(&room), 0, 0, move, &cost).f) >>
                       recount.shift;
            if (UNLIKELY(day < first_day))
                first_day = day = day < 0 ? 0 : day;
            day = day < recount.end_day ? day : recount.end_day;
            days[day].entries++;
            last_day = day > last_day ? day : last_day;
        }
        expansion->most = most;
        expansion->last_day = (uint32_t)last_day;
        surely = most - in_doubt > surely ? most - in_doubt : surely;
        engine_pulse(problem->pool.engine);
    }
    return surely;
}

/* Returns the greatest size at a candidate. */
SL_INLINE uint64_t recount_back(const Rules *rules, const Estimator *estimator, Recount recount)
{
    const Problem *problem = recount.search->problem;
    Barriers barriers = recount.barriers;
    for (size_t i = recount.count; i-- > 0;) {
        const Expansion *expansion = &recount.expansions[i];
        if (expansion->most > recount.surely)
            barriers_add_candidate(&barriers);
        if (barriers.top < barriers.bottom && expansion->last_day >= recount_day(&recount, barriers.top->selection.f)) {
            StateRoom room;
            rules->unpack(problem, &(uint64_t){expansion->place}, state_in(&room));
            const Move last = recount.search->parent_pruning ? link_move(recount.links[i]) : NO_MOVE;
            int32_t cursor = 0;
            for (Move move; (move = rules->next_move(problem, state_in(&room), last, &cursor)) != NO_MOVE;) {
                Cost g;
                const CalendarEntry entry =
                    recount_entry(rules, estimator, &recount, state_in(&room), expansion->g, (NodeId)i + 1, move, &g);
                barriers_add_entry(&barriers, &entry);
            }
            engine_pulse(problem->pool.engine);
        }
        if (expansion->f >= barriers.top->selection.f) {
            const CalendarEntry selection =
                ordered_entry(&recount.order, recount.links[i], expansion->place, expansion->g,
                              recount_h(estimator, &recount, expansion->place));
            barriers_add_selection(&barriers, &selection);
        }
    }
    return barriers_peak(&barriers);
}

/* Sets the search's `peak_open`, or fails for lack of memory. The members up to `count` are set. */
SL_INLINE bool count_peak_open(const Rules *rules, const Estimator *estimator, Recount recount)
{
    if (recount.count == 0)
        return true;
    if (!recount_make_expansions(&recount))
        return false;
    recount_retrace(rules, estimator, recount);
    if (!recount_make_days(&recount))
        return false;
    recount.surely = recount_forward(rules, estimator, recount);
    if (!recount_make_barriers(&recount))
        return false;
    const uint64_t peak = recount_back(rules, estimator, recount);
    recount.search->counts.peak_open = peak > recount.surely ? peak : recount.surely;
    return true;
}
