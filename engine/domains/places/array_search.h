/* Best-first search on numbered places. It selects and expands the same nodes as best_first.h, in the same order, but
 * keeps a record of each place in an array, and so never queues an entry that could only be discarded.
 *
 * The array is scratch space that is not cleared between searches: a stamp tells whose a record is. */
#pragma once

#include "algorithms/kernels.h"
#include "domains/places/peak_open.h"

/* A place's label, as in Dijkstra's algorithm, tells the best way to it so far, and here a greater one is better. Its
 * bits are the search's stamp, then g or its complement, then one that is set once the place is expanded at that g. A
 * new way makes an offer, and is queued if that is above the label. So what earlier searches left always loses. */
typedef struct PlaceRecord {
    uint64_t label;
    NodeId parent;        /* of the one entry for this place that is still wanted */
    uint32_t expanded_in; /* a stamp */
} PlaceRecord;

/* base + slope * g */
typedef struct Linear {
    uint64_t base;
    Cost slope;
} Linear;

typedef struct ArraySearch {
    PlaceRecord *records;
    Cost *weighted_h; /* of each place that has been queued */
    uint32_t stamp;
    Linear label, offer;
    uint64_t closed; /* the label that no offer is above */
    EntryOrder order;
    bool reopen;
    Buffer links; /* of the expanded nodes, in order */
    Calendar open;
} ArraySearch;

/* What a domain can tell the search besides its rules. Both are optional, and change only the speed. */
typedef struct ArrayHooks {
    /* Where a place's moves start in memory, and those of the one before it end. They are fetched while it waits. */
    const void *(*moves_at)(const Problem *problem, uint64_t place);
    /* A cursor for next_move that leaves out moves whose offer, by their cost, is not above the label of the place that
     * they lead to. It adds those to *generated. */
    int32_t (*improving_moves)(const Problem *problem, const PlaceRecord *records, uint32_t place, Move last,
                               Linear offer, uint64_t *generated);
} ArrayHooks;

bool array_accepts(const Search *search);
/* Queues the start. Few moves should cost more than `long_move`. The search is released even when this fails. */
bool array_open(ArraySearch *run, Search *search, Cost start_h, Cost long_move);
bool array_grow(ArraySearch *run, Search *search, uint64_t expanded);
sl_status array_solution(const ArraySearch *run, Search *search, uint64_t link);

SL_INLINE uint64_t linear_at(Linear line, Cost g)
{
    return line.base + (uint64_t)(line.slope * g);
}

static inline bool array_wants(const void *context, const CalendarEntry *entry)
{
    const ArraySearch *run = context;
    return run->records[entry->place].parent == link_parent(entry->serial ^ run->order.serial_flip);
}

SL_INLINE bool array_expand(const Rules *rules, const Estimator *estimator, const ArrayHooks *hooks, ArraySearch *run,
                            const Search *search, Counts *counts, uint64_t place, Move last, Cost g)
{
    const Problem *problem = search->problem;
    const NodeId parent = (NodeId)counts->expanded;
    PlaceRecord *const records = run->records;
    const Linear offer = {linear_at(run->offer, g), run->offer.slope};
    StateRoom room, backup;
    State *state = state_in(&room);
    rules->unpack(problem, &place, state);
    int32_t cursor = hooks->improving_moves
                         ? hooks->improving_moves(problem, records, (uint32_t)place, last, offer, &counts->generated)
                         : 0;
    for (Move move; (move = rules->next_move(problem, state, last, &cursor)) != NO_MOVE;) {
        counts->generated++;
        const Cost cost = rules->cost(problem, state, move), next_g = g + cost;
        step_forward(rules, problem, state, move, &backup);
        rules->pack(problem, state, &place);
        PlaceRecord *record = &records[place];
        if (linear_at(offer, cost) > record->label) {
            record->label = linear_at(run->label, next_g);
            record->parent = parent;
            if (hooks->moves_at) {
                __builtin_prefetch(hooks->moves_at(problem, place));
                __builtin_prefetch(hooks->moves_at(problem, place + 1));
            }
            const Cost h = run->order.h_weight * estimator->estimate(search->heuristic_data, problem, state);
            if (estimator != &zero_estimator)
                run->weighted_h[place] = h;
            if (!calendar_push(&run->open, ordered_entry(&run->order, link_of(parent, move), place, next_g, h)))
                return false;
        }
        step_back(rules, problem, state, move, &backup);
    }
    return true;
}

SL_INLINE sl_status array_loop(const Rules *rules, const Estimator *estimator, const ArrayHooks *hooks,
                               ArraySearch *run, Search *search, Counts *counts)
{
    const Places *places = places_of(search->problem);
    for (CalendarEntry entry; calendar_pop(&run->open, array_wants, run, &entry);) {
        uint64_t link = entry.serial ^ run->order.serial_flip;
        if (places_is_goal(places, entry.place))
            return array_solution(run, search, link);
        search_note_lower_bound(search, entry.f, counts->expanded);
        sl_status status = search_expand(search, counts);
        if (status != SEARCHING)
            return status;
        if (UNLIKELY(counts->expanded * sizeof link > run->links.capacity) &&
            !array_grow(run, search, counts->expanded))
            return SL_OUT_OF_MEMORY;
        ((uint64_t *)run->links.data)[counts->expanded - 1] = link;
        PlaceRecord *record = &run->records[entry.place];
        Cost g = __builtin_llabs((Cost)(record->label - run->label.base)) >> 1;
        counts->reopened += record->expanded_in == run->stamp;
        record->expanded_in = run->stamp;
        record->label = run->reopen ? record->label + 1 : run->closed;
        Move last = search->parent_pruning ? link_move(link) : NO_MOVE;
        if (!array_expand(rules, estimator, hooks, run, search, counts, entry.place, last, g))
            return SL_OUT_OF_MEMORY;
    }
    return run->open.failed ? SL_OUT_OF_MEMORY : SL_UNSOLVABLE;
}

SL_INLINE sl_status array_search(const Rules *rules, const Estimator *estimator, const ArrayHooks *hooks,
                                 Cost long_move, Search *search)
{
    StateRoom room;
    rules->start(search->problem, state_in(&room));
    const Cost start_h = estimator->estimate(search->heuristic_data, search->problem, state_in(&room));
    ArraySearch run;
    Counts counts = {.peak_open = 1};
    sl_status status = array_open(&run, search, start_h, long_move)
                           ? array_loop(rules, estimator, hooks, &run, search, &counts)
                           : SL_OUT_OF_MEMORY;
    search->counts = counts;
    calendar_release(&run.open);
    search_stop_clock(search);
    /* The expansion in which memory ran out was not finished. */
    const size_t finished = counts.expanded - (status == SL_OUT_OF_MEMORY && counts.expanded > 0);
    if (!count_peak_open(rules, estimator,
                         (Recount){search, run.order, run.weighted_h, run.links.data, .count = finished}))
        status = SL_OUT_OF_MEMORY;
    buffer_release(&search->budget, &run.links);
    return status;
}

/* Defines the solvers that ARRAY_KERNELS names, for these constant tables. */
#define DEFINE_ARRAY_SEARCH(rules, estimator, hooks)                                                                   \
    DEFINE_BEST_FIRST(inlined_best_first, rules, estimator)                                                            \
    static sl_status array_best_first(Search *search)                                                                  \
    {                                                                                                                  \
        return array_search(&(rules), &(estimator), &(hooks), places_of(search->problem)->longest_move, search);       \
    }

#define ARRAY_ROWS                                                                                                     \
    {best_first_solve, array_best_first, array_accepts, .name = KERNEL_ARRAY},                                         \
    {                                                                                                                  \
        best_first_solve, inlined_best_first, .name = KERNEL_INLINED                                                   \
    }
#define ARRAY_KERNELS ((const Kernel[]){ARRAY_ROWS, {0}})
#define KERNEL_ARRAY "array"
