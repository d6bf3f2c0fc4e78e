/* Checks that suit any domain. */
#pragma once

#include "support/testing.h"

typedef struct Drawn {
    char text[128];
} Drawn;

/* A generated problem. `walk` may be -1, and `option` ("key=value") NULL. */
Drawn draw_problem(const char *domain_name, uint64_t seed, int64_t walk, const char *option);

/* What the domain's replay says of a solution: "" when it accepts it. */
Error replay_fault(const char *domain, const char *text, const char *solution);

/* Fails each allocation of the trial in turn: the status must be out-of-memory, with nothing leaked. */
void assert_survives_no_memory(Trial trial);
/* The same for any work, which returns SL_SOLVED when it is done. */
void assert_work_survives_no_memory(sl_status (*work)(Engine *engine, const void *context), const void *context);
