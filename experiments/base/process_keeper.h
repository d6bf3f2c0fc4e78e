/* Running somebody else's program under limits, without root or control groups.
 *
 * A keeper process stands between the caller and the program. It adopts every descendant that loses its parent, and
 * kills them all when the program ends, when a limit is passed, or when the caller dies in any way. Memory is what
 * they hold together, looked at every few milliseconds: a limit on address space would keep Java and Go from starting.
 * Limits.nodes plays no part.
 */
#pragma once

#include <signal.h>

#include "base/process.h"

/* The process that process_cancel signals, or 0. */
extern volatile sig_atomic_t running_child;

/* From a wait status. */
void process_note_end(Process *process, int status);

/* For program_run, which callers use. */
void run_under_keeper(const Program *program, Process *process);
