/* The one way to run a program, and the one way to fork a child. */
#pragma once

#include "base/failure.h"
#include "core/search.h"

enum { PROCESS_OUTPUT_MAX = 16 << 20 };

/* What to run. There is no shell, and only `words` is needed. */
typedef struct Program {
    const char *const *words;       /* ends with NULL; the first is looked up on PATH unless it has a slash */
    const char *folder;             /* where it starts */
    const char *input;              /* its standard input, which is otherwise empty */
    const char *const *environment; /* in place of ours; ends with NULL */
    bool merge_errors;              /* its standard error goes to Process.output too */
    const Limits *limits;           /* for a program that is measured: see process_keeper.h */
    bool line_by_line; /* under limits: its output is a terminal, so that it holds no finished line in a buffer */
} Program;

typedef enum ProcessEnd {
    PROCESS_EXITED,
    PROCESS_SIGNALLED,
    PROCESS_FAILED, /* it could not be started or watched */
    /* Only under limits: */
    PROCESS_TIMEOUT,
    PROCESS_OUT_OF_MEMORY,
    PROCESS_FLOODED /* it printed more than PROCESS_OUTPUT_MAX */
} ProcessEnd;

typedef struct Process {
    ProcessEnd end;
    int code; /* the exit status, or the signal */
    GString *output;
    GString *errors; /* its standard error (under limits, the end of it), or why it could not be started */
    /* Only under limits, and of its descendants too: */
    double seconds, cpu_seconds;
    uint64_t peak_bytes; /* of resident memory; 0 if it is unknown */
    GArray *arrivals;    /* see process_seconds_at */
} Process;

/* Runs it to its end. Keep the result in a g_auto(Process), which may start zeroed. */
Process program_run(const Program *program);
bool process_succeeded(const Process *process);
/* For a program under limits: how long after its start the byte at this offset of its output came. */
double process_seconds_at(const Process *process, size_t offset);
/* For a signal handler: sends SIGTERM to the program that is running, if any. Under limits, its descendants end too. */
void process_cancel(void);
void process_release(Process *process);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Process, process_release)

/* A file of the text and its ending, which leaves nothing behind however this process ends; or -1. */
int file_in_memory(const char *text, const char *ending);
/* Reads it into an empty string, and closes it. */
void file_in_memory_take(int file, GString *text);

/* Starts a program to talk with: *socket is the other end of its standard input. It is killed when this process ends.
 * Only `words`, whose first is a path, and `environment` apply. */
GPid program_start(const Program *program, int *socket);

/* Like fork(), but pending output is not printed twice, and the child is sent `death_signal` when its parent dies.
 * Unless `pipe` is NULL, it gets the child's end of a pipe to the parent, or the parent's end, which does not block. */
GPid child_fork(int death_signal, int *pipe);
/* Waits for its end, and returns the wait status. */
int child_wait(GPid child);
