/* The exact distance in an easier puzzle, where nobody gets eaten and anybody rows; hence consistent. */
#include "domains/river/river.h"

static Cost estimate(const HeuristicData *heuristic_data, const Problem *problem, const State *state)
{
    (void)heuristic_data;
    const int seats = river_of(problem)->seats;
    int waiting = party_size(state->near), crossed = state->crossed;
    if (UNLIKELY(problem->original)) { /* a search backwards swaps the banks */
        waiting = party_size(river_of(problem)->all) - waiting;
        crossed = !crossed;
    }
    if (waiting == 0)
        return 0;
    /* Somebody brings the boat back, and waits too. Each round trip then gains all the seats but the rower's. */
    int beyond_last_trip = waiting + crossed - seats, gain = seats > 1 ? seats - 1 : 1;
    int round_trips = beyond_last_trip > 0 ? (beyond_last_trip + gain - 1) / gain : 0;
    return crossed + 2 * round_trips + 1;
}

const Heuristic river_remaining = {
    .name = "remaining",
    .help = "the crossings that those still on the near bank would need if nobody could be eaten",
    .estimator = &(const Estimator){.estimate = estimate, .zero_at_goal = true},
    .quality = QUALITY_CONSISTENT,
};
