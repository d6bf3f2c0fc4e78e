/* Talking to Slurm about one job array, which is known by its name. */
#pragma once

#include "base/failure.h"

/* Its texts are interned. */
typedef struct SlurmArray {
    const char *id, *cluster_option; /* the latter is NULL on the default cluster */
} SlurmArray;

/* Its user sets the first four members, and makes the room for `queued` and `stuck`. Other texts are interned. */
typedef struct SlurmQueue {
    const char *name;
    int tasks;
    const char *const *options; /* the user's, for sbatch; ended by NULL */
    const char *clusters_path;  /* a file with a line for each cluster that took tasks; the default one's is empty */
    const char *submitted;      /* the id of a job that was submitted just now, until squeue has shown it; or NULL */
    /* As of the last queue_read: */
    bool *queued; /* by task, from 1: it has not ended */
    int waiting, running;
    const char *reason; /* why tasks wait, in Slurm's word; or NULL */
    GArray *stuck;      /* of SlurmArray: that of each task that can never start */
} SlurmQueue;

bool queue_read(SlurmQueue *queue, GError **error);

/* `array` lists the tasks, and `log` is a pattern as sbatch reads it. Sets SlurmQueue.submitted. */
bool queue_submit(SlurmQueue *queue, const char *script, const char *array, const char *log, int cores, GError **error);

/* If all that is left can never start, this cancels it, so that a corrected command submits it anew, and fails with the
 * reason. `waited` is in seconds. */
bool queue_check_stuck(const SlurmQueue *queue, double waited, GError **error);
