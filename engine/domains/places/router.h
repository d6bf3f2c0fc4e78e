/* Best-first search on numbered places. It selects and expands the same nodes as best_first.h, in the same order, but
 * keeps a record of each place in an array, and so never queues an entry that could only be discarded.
 *
 * The array is scratch space that is not cleared between searches: a stamp tells whose a record is. */
#pragma once

#include "algorithms/kernels.h"
#include "domains/places/peak_open.h"

/* A merit is the search's stamp, then g or its complement, then a bit that is set once the place is expanded at that
 * g. An arrival is queued if its claim is above that, so what earlier searches left always loses. */
typedef struct PlaceRecord {
    uint64_t merit;
    NodeId parent;        /* of the one entry for this place that is still wanted */
    uint32_t expanded_in; /* a stamp */
} PlaceRecord;

/* base + slope * g */
typedef struct Linear {
    uint64_t base;
    Cost slope;
} Linear;

typedef struct Router {
    PlaceRecord *records;
    Cost *weighted_h; /* of each place that has been queued */
    uint32_t stamp;
    Linear merit, claim;
    uint64_t closed; /* the merit that no claim is above */
    EntryOrder order;
    bool reopen;
    Buffer links; /* of the expanded nodes, in order */
    Calendar open;
} Router;

/* What a domain can tell the router besides its rules. Both are optional, and change only the speed. */
typedef struct Shortcuts {
    /* Where a place's moves start in memory, and those of the one before it end. They are fetched while it waits. */
    const void *(*moves_at)(const Problem *problem, uint64_t place);
    /* A cursor for next_move that leaves out moves whose claim, by their cost, is not above the merit of the place that
     * they lead to. It adds those to *generated. */
    int32_t (*sift)(const Problem *problem, const PlaceRecord *records, uint32_t place, Move last, Linear claim,
                    uint64_t *generated);
} Shortcuts;

bool router_accepts(const Search *search);
/* Queues the start. Few moves should cost more than `long_move`. The router is released even when this fails. */
bool router_open(Router *router, Search *search, Cost start_h, Cost long_move);
bool router_grow(Router *router, Search *search, uint64_t expanded);
sl_status router_solution(const Router *router, Search *search, uint64_t link);

SL_INLINE uint64_t linear_at(Linear line, Cost g)
{
    return line.base + (uint64_t)(line.slope * g);
}

static inline bool router_wants(const void *context, const CalendarEntry *entry)
{
    const Router *router = context;
    return router->records[entry->place].parent == link_parent(entry->serial ^ router->order.serial_flip);
}

SL_INLINE bool router_expand(const Rules *rules, const Estimator *estimator, const Shortcuts *shortcuts, Router *router,
                             const Search *search, Counts *counts, uint64_t place, Move last, Cost g)
{
    const Problem *problem = search->problem;
    const NodeId parent = (NodeId)counts->expanded;
    PlaceRecord *const records = router->records;
    const Linear claim = {linear_at(router->claim, g), router->claim.slope};
    StateRoom room, backup;
    State *state = state_in(&room);
    rules->unpack(problem, &place, state);
    int32_t cursor =
        shortcuts->sift ? shortcuts->sift(problem, records, (uint32_t)place, last, claim, &counts->generated) : 0;
    for (Move move; (move = rules->next_move(problem, state, last, &cursor)) != NO_MOVE;) {
        counts->generated++;
        const Cost cost = rules->cost(problem, state, move), next_g = g + cost;
        step_forward(rules, problem, state, move, &backup);
        rules->pack(problem, state, &place);
        PlaceRecord *record = &records[place];
        if (linear_at(claim, cost) > record->merit) {
            record->merit = linear_at(router->merit, next_g);
            record->parent = parent;
            if (shortcuts->moves_at) {
                __builtin_prefetch(shortcuts->moves_at(problem, place));
                __builtin_prefetch(shortcuts->moves_at(problem, place + 1));
            }
            const Cost h = router->order.h_weight * estimator->estimate(search->heuristic_data, problem, state);
            if (estimator != &zero_estimator)
                router->weighted_h[place] = h;
            if (!calendar_push(&router->open, ordered_entry(&router->order, link_of(parent, move), place, next_g, h)))
                return false;
        }
        step_back(rules, problem, state, move, &backup);
    }
    return true;
}

SL_INLINE sl_status router_loop(const Rules *rules, const Estimator *estimator, const Shortcuts *shortcuts,
                                Router *router, Search *search, Counts *counts)
{
    const Places *places = places_of(search->problem);
    for (CalendarEntry entry; calendar_pop(&router->open, router_wants, router, &entry);) {
        uint64_t link = entry.serial ^ router->order.serial_flip;
        if (places_is_goal(places, entry.place))
            return router_solution(router, search, link);
        search_note_lower_bound(search, entry.f, counts->expanded);
        sl_status status = search_expand(search, counts);
        if (status != SEARCHING)
            return status;
        if (UNLIKELY(counts->expanded * sizeof link > router->links.capacity) &&
            !router_grow(router, search, counts->expanded))
            return SL_OUT_OF_MEMORY;
        ((uint64_t *)router->links.data)[counts->expanded - 1] = link;
        PlaceRecord *record = &router->records[entry.place];
        Cost g = __builtin_llabs((Cost)(record->merit - router->merit.base)) >> 1;
        counts->reopened += record->expanded_in == router->stamp;
        record->expanded_in = router->stamp;
        record->merit = router->reopen ? record->merit + 1 : router->closed;
        Move last = search->parent_pruning ? link_move(link) : NO_MOVE;
        if (!router_expand(rules, estimator, shortcuts, router, search, counts, entry.place, last, g))
            return SL_OUT_OF_MEMORY;
    }
    return router->open.failed ? SL_OUT_OF_MEMORY : SL_UNSOLVABLE;
}

SL_INLINE sl_status route(const Rules *rules, const Estimator *estimator, const Shortcuts *shortcuts, Cost long_move,
                          Search *search)
{
    StateRoom room;
    rules->start(search->problem, state_in(&room));
    const Cost start_h = estimator->estimate(search->heuristic_data, search->problem, state_in(&room));
    Router router;
    Counts counts = {.peak_open = 1};
    sl_status status = router_open(&router, search, start_h, long_move)
                           ? router_loop(rules, estimator, shortcuts, &router, search, &counts)
                           : SL_OUT_OF_MEMORY;
    search->counts = counts;
    calendar_release(&router.open);
    search_stop_clock(search);
    /* The expansion in which memory ran out was not finished. */
    const size_t finished = counts.expanded - (status == SL_OUT_OF_MEMORY && counts.expanded > 0);
    if (!count_peak_open(rules, estimator,
                         (Recount){search, router.order, router.weighted_h, router.links.data, .count = finished}))
        status = SL_OUT_OF_MEMORY;
    buffer_release(&search->budget, &router.links);
    return status;
}

/* Defines the solvers that ROUTER_KERNELS names, for these constant tables. */
#define DEFINE_ROUTER(rules, estimator, shortcuts)                                                                     \
    DEFINE_BEST_FIRST(inlined_best_first, rules, estimator)                                                            \
    static sl_status array_best_first(Search *search)                                                                  \
    {                                                                                                                  \
        return route(&(rules), &(estimator), &(shortcuts), places_of(search->problem)->longest_move, search);          \
    }

#define ROUTER_ROWS                                                                                                    \
    {best_first_solve, array_best_first, router_accepts, .name = KERNEL_ARRAY},                                        \
    {                                                                                                                  \
        best_first_solve, inlined_best_first, .name = KERNEL_INLINED                                                   \
    }
#define ROUTER_KERNELS ((const Kernel[]){ROUTER_ROWS, {0}})
#define KERNEL_ARRAY "array"
