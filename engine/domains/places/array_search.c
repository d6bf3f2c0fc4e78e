#include "domains/places/array_search.h"

#include "core/tables.h"

bool array_accepts(const Search *search)
{
    /* Greedy search may select a costlier entry for a place first. If it reopens, the cheaper one is wanted too. */
    BestFirstOptions options = best_first_options(search);
    return !places_of(search->problem)->long_paths && (options.g_weight > 0 || !options.reopen) &&
           options.duplicates == KEEP_CHEAPER &&
           setting_number(&search->config->options, &open_list_option) == OPEN_AUTO;
}

/* Of the entries for one place, the search wants the one that would be selected first. That is the cheapest, unless f
 * ignores g, which leaves it to the tie-break. */
static void set_labels(ArraySearch *run, BestFirstOptions options, uint64_t stamp)
{
    const uint64_t top = stamp + (STAMP_STEP - 2);
    const bool greedy = options.g_weight == 0;
    run->stamp = (uint32_t)(stamp / STAMP_STEP);
    run->closed = top + 1;
    run->label = run->offer = greedy && options.tie_break == TIE_HIGH_G ? (Linear){stamp, 2} : (Linear){top, -2};
    run->offer.base += newest_first(options.tie_break);
    if (greedy && tie_sign(options.tie_break) == 0)
        run->offer = (Linear){newest_first(options.tie_break) ? run->closed : stamp, 0};
}

bool array_open(ArraySearch *run, Search *search, Cost start_h, Cost long_move)
{
    const Places *places = places_of(search->problem);
    const BestFirstOptions options = best_first_options(search);
    run->order = (EntryOrder){options.g_weight, options.h_weight, tie_sign(options.tie_break),
                              newest_first(options.tie_break) ? UINT64_MAX : 0};
    run->reopen = options.reopen;
    run->links = (Buffer){0};
    const CalendarEntry start =
        ordered_entry(&run->order, link_of(0, NO_MOVE), places->start, 0, options.h_weight * start_h);
    calendar_open(&run->open, &search->budget, start.f,
                  (options.g_weight + (start_h > 0 ? options.h_weight : 0)) * long_move);
    uint64_t stamp;
    if (!(run->weighted_h = scratch_obtain(search->budget.engine, "weighted h", places->count * sizeof(Cost))) ||
        !(run->records = stamped_scratch(places, "records", sizeof(PlaceRecord), &stamp)))
        return false;
    set_labels(run, options, stamp);
    run->weighted_h[places->start] = start.f;
    run->records[places->start] = (PlaceRecord){.label = run->label.base};
    return calendar_push(&run->open, start);
}

/* The search is charged for a record of the scratch space with each link. */
bool array_grow(ArraySearch *run, Search *search, uint64_t expanded)
{
    size_t before = run->links.capacity;
    return buffer_grow(&search->budget, &run->links, expanded * sizeof(uint64_t)) &&
           run->links.capacity / sizeof(uint64_t) < UINT32_MAX &&
           budget_charge(&search->budget, (run->links.capacity - before) / sizeof(uint64_t) * sizeof(PlaceRecord));
}

sl_status array_solution(const ArraySearch *run, Search *search, uint64_t link)
{
    return nodes_solution(search, &(Nodes){.words = run->links}, (NodeShape){1, 0}, link);
}
