#include "runner/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "base/translate.h"

enum { PIPE_BYTES = 1 << 20, GATHER_MICROSECONDS = 4000, WAIT_MILLISECONDS = 100, KILLS_PER_RUN = 3 };

typedef struct Worker {
    pid_t pid; /* 0 when there is none */
    GByteArray *inbox;
    double hung_for; /* set once the runner has killed it for that */
} Worker;

struct Workers {
    Arena arena;
    Schedule *schedule;
    Limits limits;
    Shared *shared;
    size_t shared_bytes;
    GHashTable *kills; /* how often each index's worker was killed from outside */
    int count, alive;
    Worker *each;
    struct pollfd *pipes;
};

Workers *workers_new(Schedule *schedule, Limits limits, int count, GError **error)
{
    size_t bytes = sizeof(Shared) + (size_t)count * sizeof(Slot);
    Shared *shared = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        machine_fault(error, "cannot start the workers: %s", g_strerror(errno));
        return NULL;
    }
    Workers *workers = g_new(Workers, 1);
    *workers =
        (Workers){.schedule = schedule, .limits = limits, .shared = shared, .shared_bytes = bytes, .count = count};
    Arena *arena = &workers->arena;
    workers->kills = arena_own(arena, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    workers->each = ARENA_NEW(arena, Worker, count);
    workers->pipes = ARENA_NEW(arena, struct pollfd, count);
    for (int i = 0; i < count; i++) {
        workers->each[i].inbox = arena_own(arena, g_byte_array_new(), (GDestroyNotify)g_byte_array_unref);
        workers->pipes[i] = (struct pollfd){.fd = -1, .events = POLLIN};
    }
    return workers;
}

static bool start_worker(Workers *workers, int i, GError **error)
{
    Slot *slot = &workers->shared->slots[i];
    slot->index = -1;
    slot->search_started = 0;
    int pipe;
    pid_t pid = child_fork(SIGKILL, &pipe);
    if (pid < 0)
        return machine_fault(error, "cannot start worker %d: %s", i + 1, g_strerror(errno));
    if (pid == 0) {
        for (const int *number = (const int[]){SIGINT, SIGTERM, SIGHUP, 0}; *number; number++)
            if (signal(*number, SIG_DFL) == SIG_IGN)
                signal(*number, SIG_IGN);
        worker_main(workers->schedule, workers->limits, workers->shared, slot, pipe);
    }
    fcntl(pipe, F_SETPIPE_SZ, PIPE_BYTES); /* so that workers go on while the runner commits */
    workers->each[i].pid = pid;
    workers->each[i].hung_for = 0;
    workers->pipes[i].fd = pipe;
    workers->alive++;
    return true;
}

/* Returns its wait status. */
static int reap(Workers *workers, int i)
{
    Worker *worker = &workers->each[i];
    int status = child_wait(worker->pid);
    close(workers->pipes[i].fd);
    workers->pipes[i].fd = -1;
    g_byte_array_set_size(worker->inbox, 0);
    worker->pid = 0;
    workers->alive--;
    return status;
}

static bool was_stopped_from_outside(int status)
{
    int number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return number == SIGKILL || number == SIGTERM || number == SIGINT || number == SIGHUP;
}

/* Takes the run over. */
static void accept_run(Workers *workers, Run *run, GArray *runs)
{
    if (!run->implementation)
        run->implementation = plan_config(workers->schedule->plan, run->key.config)->config.implementation;
    if (schedule_finish(workers->schedule, run->key))
        g_array_append_val(runs, *run);
    else
        run_clear(run);
}

/* The run that a dead worker had in hand becomes a row, unless somebody killed the worker: then it is tried again. */
static void handle_death(Workers *workers, int i, GArray *runs)
{
    int status = reap(workers, i);
    int64_t index = workers->shared->slots[i].index;
    if (index < 0)
        return;
    Run run = run_new(SL_CRASHED);
    if (workers->each[i].hung_for > 0) {
        run.status = SL_TIMEOUT;
        run.seconds = workers->each[i].hung_for;
        run.message = g_strdup(NC_("reason", "it did not stop at the time limit, and was killed"));
    } else if (was_stopped_from_outside(status)) {
        void *key = GSIZE_TO_POINTER(index);
        int kills = GPOINTER_TO_INT(g_hash_table_lookup(workers->kills, key)) + 1;
        g_hash_table_insert(workers->kills, key, GINT_TO_POINTER(kills));
        if (kills < KILLS_PER_RUN)
            return;
        run.message = g_strdup_printf("killed by signal %d on each of %d tries; the system may be short of memory",
                                      WTERMSIG(status), KILLS_PER_RUN);
    } else if (WIFSIGNALED(status)) {
        run.message = g_strdup_printf("%s (signal %d)", g_strsignal(WTERMSIG(status)), WTERMSIG(status));
    } else {
        run.message = g_strdup_printf(NC_("reason", "the worker exited with status %d"), WEXITSTATUS(status));
    }
    run.key = schedule_at(workers->schedule, index);
    accept_run(workers, &run, runs);
}

static bool refuse_run(const Plan *plan, const Run *run, ErrorKind kind, GError **error)
{
    const PlanConfig *config = plan_config(plan, run->key.config);
    g_autofree char *instance = instance_name(plan->instances, instance_at(plan->instances, run->key.instance));
    Error cause;
    fail_as(&cause, kind, "%s (for %s on instance %s)", run->message, config->name, instance);
    return pass_on(error, config->place, &cause);
}

static bool receive(Workers *workers, int i, bool stopping, GArray *runs, GError **error)
{
    GByteArray *inbox = workers->each[i].inbox;
    guint8 block[1 << 16];
    ssize_t count = 1;
    for (int blocks = 0;
         blocks <= PIPE_BYTES / (int)sizeof block && (count = read(workers->pipes[i].fd, block, sizeof block)) > 0;
         blocks++)
        g_byte_array_append(inbox, block, (guint)count);
    size_t used = 0;
    Run run;
    ErrorKind kind;
    for (size_t size; (size = run_unpack(inbox->data + used, inbox->len - used, &run, &kind)); used += size) {
        if (run.status == SL_BAD_INPUT) {
            g_auto(Run) refused = run;
            return refuse_run(workers->schedule->plan, &refused, kind, error);
        }
        accept_run(workers, &run, runs);
    }
    g_byte_array_remove_range(inbox, 0, (guint)used);
    if (count == 0 && !stopping)
        handle_death(workers, i, runs);
    return true;
}

/* The engine stops itself at the time limit; only a user's code can fail to return to it. */
static void kill_if_hung(Workers *workers, int i)
{
    Worker *worker = &workers->each[i];
    double now = clock_seconds(), started = workers->shared->slots[i].search_started, limit = workers->limits.seconds;
    if (worker->pid && limit > 0 && started > 0 && now - started > 1.25 * limit + 2 && worker->hung_for == 0) {
        worker->hung_for = now - started;
        kill(worker->pid, SIGKILL);
    }
}

bool workers_collect(Workers *workers, bool stopping, GArray *runs, GError **error)
{
    int64_t total = plan_runs(workers->schedule->plan);
    /* Runs that killed workers left undone get another pass, once this one is over. */
    if (workers->alive == 0 && workers->shared->next >= total)
        workers->shared->next = 0;
    for (int i = 0; i < workers->count && !stopping; i++)
        if (!workers->each[i].pid && workers->shared->next < total && !start_worker(workers, i, error))
            return false;
    if (!stopping) {
        /* Sleeping through a stream of short runs saves a switch of process for each. */
        g_usleep(GATHER_MICROSECONDS);
        poll(workers->pipes, (nfds_t)workers->count, workers->alive ? WAIT_MILLISECONDS : 0);
    }
    for (int i = 0; i < workers->count; i++) {
        if (workers->each[i].pid && !receive(workers, i, stopping, runs, error))
            return false;
        kill_if_hung(workers, i);
    }
    return true;
}

void workers_free(Workers *workers)
{
    for (int i = 0; i < workers->count; i++)
        if (workers->each[i].pid)
            kill(workers->each[i].pid, SIGKILL);
    for (int i = 0; i < workers->count; i++)
        if (workers->each[i].pid)
            reap(workers, i);
    munmap(workers->shared, workers->shared_bytes);
    arena_free_owner(workers);
}
