/* The descendants of this process, found through /proc. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct TreeMemory {
    uint64_t held; /* by them all at this moment, without the files that they map */
    uint64_t peak; /* the most that any one of them has had resident */
} TreeMemory;

/* `held` may be too high where it is no more than `enough`. */
TreeMemory descendants_memory(uint64_t enough);
/* What this process holds, and so a child of it until the child starts a program. */
uint64_t own_memory(void);
/* Kills them and waits for them. It finds them all only if this process is a subreaper. */
void descendants_kill(void);
