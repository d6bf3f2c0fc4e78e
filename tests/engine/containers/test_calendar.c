/* The calendar against a list that is searched from end to end. */
#include "support/testing.h"

#include "containers/calendar.h"

enum { ENTRIES = 1500, REACH = 1 << 14 };

typedef struct Plain {
    CalendarEntry entries[ENTRIES]; /* an entry's place is its index */
    bool waiting[ENTRIES];
    uint32_t count;
} Plain;

static bool is_waiting(const void *plain, const CalendarEntry *entry)
{
    return ((const Plain *)plain)->waiting[entry->place];
}

static bool comes_before(const CalendarEntry *a, const CalendarEntry *b)
{
    return a->f != b->f ? a->f < b->f : a->tie != b->tie ? a->tie < b->tie : a->serial < b->serial;
}

static const CalendarEntry *first_waiting(const Plain *plain)
{
    const CalendarEntry *first = NULL;
    for (uint32_t i = 0; i < plain->count; i++)
        if (plain->waiting[i] && (!first || comes_before(&plain->entries[i], first)))
            first = &plain->entries[i];
    return first;
}

/* A rise is one of `choices` multiples of `step`, less `fall`. Few choices make long runs of equal f. */
static void check_order(uint64_t seed, uint32_t choices, Cost step, Cost fall, uint32_t ties)
{
    static Plain plain;
    TestRandom random = test_random(seed);
    Budget budget = {.engine = test_engine(), .limit = SIZE_MAX};
    Calendar calendar;
    CalendarEntry taken = {.f = fall * ENTRIES};
    plain.count = 0;
    calendar_open(&calendar, &budget, taken.f, REACH);
    for (;;) {
        for (uint32_t left = 1 + test_below(&random, 6); left > 0 && plain.count < ENTRIES; left--) {
            const uint32_t number = plain.count++;
            plain.entries[number] = (CalendarEntry){taken.f + test_below(&random, choices) * step - fall,
                                                    test_below(&random, ties), seed % 2 ? number : ~number, number, 0};
            plain.waiting[number] = true;
            assert_true(calendar_push(&calendar, plain.entries[number]));
        }
        plain.waiting[test_below(&random, plain.count)] = false;
        const CalendarEntry *first = first_waiting(&plain);
        assert_int_equal(calendar_pop(&calendar, is_waiting, &plain, &taken), first != NULL);
        if (!first && plain.count == ENTRIES)
            break;
        if (first) {
            assert_int_equal(taken.place, first->place);
            plain.waiting[taken.place] = false;
        }
    }
    calendar_release(&calendar);
    assert_int_equal(budget.used, 0);
}

TEST(entries_leave_in_order)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        check_order(seed, REACH, 1, 0, 1);
        check_order(seed, 3, REACH / 2, 0, 1);
        check_order(seed, 3, REACH / 2, 0, 100);
        check_order(seed, 40, 1, 0, 3);              /* many values of f share a day */
        check_order(seed, 50, REACH / 10, 0, 3);     /* most are past the last day */
        check_order(seed, 8, REACH / 4, REACH, 100); /* f falls */
    }
}

RUN_TESTS(cmocka_unit_test(entries_leave_in_order))
