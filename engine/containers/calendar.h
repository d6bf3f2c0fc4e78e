/* A priority queue for many distinct priorities that mostly rise by small steps, as f does on a map.
 *
 * Priorities are cut into days. An entry for one of the coming days waits, unsorted, in that day's list, where most
 * that go stale are dropped without ever being compared. Entries for today or earlier are due. They go on a sorted
 * stack, since a new one is mostly the best or near it. A heap takes those that would sink deep into the stack, and
 * those that are too far ahead. */
#pragma once

#include "core/memory.h"

enum { CALENDAR_DAYS = 2048, CALENDAR_SINKING = 24 /* the most entries of the stack that a new one passes */ };

/* Ordered by f, tie and then serial, each least first. */
typedef struct CalendarEntry {
    Cost f, tie;
    uint64_t serial;
    uint32_t place;
    uint32_t next; /* the calendar's own */
} CalendarEntry;

typedef struct Calendar {
    Budget *budget;
    int shift; /* the day of f is f >> shift */
    bool failed;
    Cost today;
    Buffer stack, heap, listed; /* of CalendarEntry; lists know them by number, from 1 */
    size_t in_stack, in_heap, in_lists;
    uint32_t made, spare;
    uint64_t busy[CALENDAR_DAYS / 64];
    uint32_t first[CALENDAR_DAYS];
} Calendar;

/* Whether an entry is still wanted. Once it is not, it never is again. */
typedef bool (*StillWanted)(const void *context, const CalendarEntry *entry);

/* It is fastest when priorities start at `least` and no entry is more than `reach` above the one taken last. */
void calendar_open(Calendar *calendar, Budget *budget, Cost least, Cost reach);
void calendar_release(Calendar *calendar);

/* These two fail only for lack of memory. */
bool calendar_make_spares(Calendar *calendar);
bool calendar_heap_push(Calendar *calendar, Cost f, Cost tie, uint64_t serial, uint32_t place);
/* Removes the heap's first entry. */
void calendar_heap_pop(Calendar *calendar);

/* Each comparison is carried into the one before it, which needs no branch. */
SL_INLINE bool calendar_precedes(const CalendarEntry *a, const CalendarEntry *b)
{
    return a->f < b->f + (a->tie < b->tie + (a->serial < b->serial));
}

SL_INLINE bool calendar_push_due(Calendar *calendar, CalendarEntry entry)
{
    size_t at = calendar->in_stack;
    if (!buffer_reserve(calendar->budget, &calendar->stack, (at + 1) * sizeof entry))
        return false;
    CalendarEntry *stack = calendar->stack.data;
    if (at > CALENDAR_SINKING && calendar_precedes(&stack[at - CALENDAR_SINKING], &entry))
        return calendar_heap_push(calendar, entry.f, entry.tie, entry.serial, entry.place);
    for (; at > 0 && calendar_precedes(&stack[at - 1], &entry); at--)
        stack[at] = stack[at - 1];
    stack[at] = entry;
    calendar->in_stack++;
    return true;
}

SL_INLINE bool calendar_push(Calendar *calendar, CalendarEntry entry)
{
    const Cost day = entry.f >> calendar->shift;
    if (day <= calendar->today)
        return calendar_push_due(calendar, entry);
    if (UNLIKELY(day - calendar->today >= CALENDAR_DAYS))
        return calendar_heap_push(calendar, entry.f, entry.tie, entry.serial, entry.place);
    if (UNLIKELY(calendar->spare == 0) && !calendar_make_spares(calendar))
        return false;
    const uint32_t number = calendar->spare, slot = (uint32_t)day % CALENDAR_DAYS;
    CalendarEntry *room = (CalendarEntry *)calendar->listed.data + number - 1;
    calendar->spare = room->next;
    entry.next = calendar->first[slot];
    *room = entry;
    calendar->first[slot] = number;
    calendar->busy[slot / 64] |= (uint64_t)1 << slot % 64;
    calendar->in_lists++;
    return true;
}

/* The lists must not be empty. */
SL_INLINE Cost calendar_next_busy_day(const Calendar *calendar)
{
    for (Cost day = calendar->today + 1;; day = (day | 63) + 1) {
        uint64_t ahead = calendar->busy[(uint64_t)day % CALENDAR_DAYS / 64] >> (day & 63);
        if (ahead)
            return day + __builtin_ctzll(ahead);
    }
}

/* Moves on to the next day that has entries, and makes them due. */
SL_INLINE bool calendar_turn(Calendar *calendar, StillWanted wanted, const void *context)
{
    Cost day = calendar->in_lists > 0 ? calendar_next_busy_day(calendar) : INT64_MAX;
    if (calendar->in_heap > 0 && ((CalendarEntry *)calendar->heap.data)->f >> calendar->shift < day) {
        calendar->today = ((CalendarEntry *)calendar->heap.data)->f >> calendar->shift;
        return true;
    }
    calendar->today = day;
    uint32_t slot = (uint32_t)day % CALENDAR_DAYS, number = calendar->first[slot];
    calendar->first[slot] = 0;
    calendar->busy[slot / 64] &= ~((uint64_t)1 << slot % 64);
    do {
        CalendarEntry *entry = (CalendarEntry *)calendar->listed.data + number - 1;
        if (wanted(context, entry) && !calendar_push_due(calendar, *entry))
            return false;
        uint32_t next = entry->next;
        entry->next = calendar->spare;
        calendar->spare = number;
        calendar->in_lists--;
        number = next;
    } while (number != 0);
    return true;
}

/* Takes the best entry that is still wanted. False when there is none, or no memory, which sets `failed`. */
SL_INLINE bool calendar_pop(Calendar *calendar, StillWanted wanted, const void *context, CalendarEntry *entry)
{
    for (;;) {
        const CalendarEntry *heap = calendar->heap.data, *stack = calendar->stack.data;
        if (calendar->in_heap > 0 && (calendar->in_stack > 0 ? calendar_precedes(heap, &stack[calendar->in_stack - 1])
                                                             : heap->f >> calendar->shift <= calendar->today)) {
            *entry = *heap;
            calendar_heap_pop(calendar);
        } else if (calendar->in_stack > 0) {
            *entry = stack[--calendar->in_stack];
        } else if (calendar->in_heap + calendar->in_lists == 0) {
            return false;
        } else if (calendar_turn(calendar, wanted, context)) {
            continue;
        } else {
            calendar->failed = true;
            return false;
        }
        if (wanted(context, entry))
            return true;
    }
}
