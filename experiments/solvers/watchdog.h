/* Surviving a user's code that crashes or never returns, in the commands that have no workers. */
#pragma once

#include "base/failure.h"
#include "core/config.h"

#include <stdatomic.h>
#include <string.h>

enum { WATCHDOG_SECONDS = 10 };

/* Shared between the child and its parent, which watches it. */
typedef struct Watchdog {
    _Atomic uint64_t entered, returned; /* calls of the user's code, or searches that run it */
    uint64_t pulse;                     /* the engine's */
    bool has_state;
    StateRoom state; /* of the latest estimate */
} Watchdog;

/* NULL when nobody watches. */
extern Watchdog *watchdog;

/* If the configuration has code of the user's, the command goes on in a child process, where this returns SL_SOLVED at
 * once. The parent exits as the child does. It returns only if the child crashes, or shows no sign of life for
 * `patience` seconds between watchdog_enter and watchdog_leave: SL_CRASHED or SL_TIMEOUT, with the reason in *fault. */
sl_status watchdog_start(const Config *config, const Problem *problem, double patience, Error *fault);

/* `state` may be NULL. */
static inline void watchdog_enter(const Problem *problem, const State *state)
{
    if (!watchdog)
        return;
    if ((watchdog->has_state = state != NULL))
        memcpy(&watchdog->state, state, (size_t)problem->state_bytes);
    watchdog->entered++;
}

static inline void watchdog_leave(void)
{
    if (watchdog)
        watchdog->returned++;
}
