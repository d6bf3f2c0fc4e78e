/* A request that is answered in a child process, so that nothing it does can hold up or end the server. */
#pragma once

#include "serve/routes.h"

typedef struct Job {
    pid_t child;
    int pipe; /* to poll; it does not block */
    double deadline;
    GString *received;
} Job;

/* False if the system has no process to spare. The caller must have only one thread. */
bool job_start(Job *job, const Route *route, const ServerOptions *options, const char *argument);
/* Takes what has arrived. True once the job is over, one way or another; it is then released, and *reply is set. */
bool job_advance(Job *job, Reply *reply);
