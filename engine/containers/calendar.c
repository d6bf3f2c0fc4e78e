#include "containers/calendar.h"

#include <string.h>

enum { SPARES_AT_ONCE = 16 };

void calendar_open(Calendar *calendar, Budget *budget, Cost least, Cost reach)
{
    memset(calendar, 0, sizeof *calendar);
    calendar->budget = budget;
    while (reach >> calendar->shift >= CALENDAR_DAYS - 1)
        calendar->shift++;
    calendar->today = least >> calendar->shift;
}

void calendar_release(Calendar *calendar)
{
    buffer_release(calendar->budget, &calendar->stack);
    buffer_release(calendar->budget, &calendar->heap);
    buffer_release(calendar->budget, &calendar->listed);
}

bool calendar_make_spares(Calendar *calendar)
{
    const size_t wanted = (size_t)calendar->made + SPARES_AT_ONCE;
    if (wanted > UINT32_MAX || !buffer_reserve(calendar->budget, &calendar->listed, wanted * sizeof(CalendarEntry)))
        return false;
    for (; calendar->made < wanted; calendar->spare = ++calendar->made)
        ((CalendarEntry *)calendar->listed.data)[calendar->made].next = calendar->spare;
    return true;
}

SL_INLINE void rise(CalendarEntry *heap, size_t at, CalendarEntry entry)
{
    for (; at > 0 && calendar_precedes(&entry, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

bool calendar_heap_push(Calendar *calendar, Cost f, Cost tie, uint64_t serial, uint32_t place)
{
    if (!buffer_reserve(calendar->budget, &calendar->heap, (calendar->in_heap + 1) * sizeof(CalendarEntry)))
        return false;
    rise(calendar->heap.data, calendar->in_heap++, (CalendarEntry){f, tie, serial, place, 0});
    return true;
}

void calendar_heap_pop(Calendar *calendar)
{
    CalendarEntry *heap = calendar->heap.data;
    size_t left = --calendar->in_heap, at = 0;
    for (size_t child = 1; child < left; at = child, child = 2 * at + 1) {
        child += calendar_precedes(&heap[child + 1], &heap[child]) & (child + 1 < left);
        heap[at] = heap[child];
    }
    rise(heap, at, heap[left]);
}
