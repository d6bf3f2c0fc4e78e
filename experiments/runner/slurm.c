#include "runner/slurm.h"

#include <glib/gstdio.h>
#include <stdio.h>

#include "base/digest.h"
#include "base/each.h"
#include "base/files.h"
#include "base/folders.h"
#include "base/progress.h"
#include "base/shell.h"
#include "base/units.h"
#include "runner/slurm_queue.h"
#include "store/expiry.h"
#include "store/merge.h"

enum { QUEUE_FAILURES_MAX = 5 };

typedef struct Job {
    const SlurmRequest *request;
    Store *store;
    char *folder;
    char *prefix; /* of its files: PREFIX.sh, PREFIX.PLAN.done, and PREFIX-TASKS-I.db, .log and .ended */
    SlurmQueue queue;
    double since;     /* rows that are older do not count */
    int64_t *missing; /* by task, from 1; [0] is the sum */
} Job;

static char *done_path(const char *prefix, const Plan *plan)
{
    return g_strdup_printf("%s.%s.done", prefix, format_digest(plan_hash(plan) ^ digest_of_text(plan->name)).text);
}

static char *task_path(const Job *job, int task, const char *extension)
{
    return g_strdup_printf("%s-%d-%d.%s", job->prefix, job->request->tasks, task, extension);
}

/* A database that a task still writes is left alone, since locks may not hold across a network file system. */
static bool merge_ended_tasks(const Job *job, GError **error)
{
    g_auto(GStrv) paths = folder_paths(job->folder);
    for (char **each = paths; *each; each++) {
        const char *path = *each;
        if (!g_str_has_prefix(path, job->prefix) || !g_str_has_suffix(path, ".db"))
            continue;
        gint64 task = g_ascii_strtoll(strrchr(path, '-') + 1, NULL, 10);
        if (task >= 1 && task <= job->request->tasks && job->queue.queued[task])
            continue;
        /* Opening it to write gives tables to the empty file of a task that was killed as it began. */
        g_autoptr(Store) completed = store_open(path, STORE_WRITE, error);
        g_auto(Merged) merged = {0};
        if (!completed || !store_merge(job->store, path, &merged, error))
            return false;
    }
    return true;
}

static bool count_missing(Job *job, const Plan *plan, bool expire, GError **error)
{
    g_autoptr(Schedule) schedule = schedule_new(plan, (Shard){0});
    g_autoptr(StoredPlan) stored_plan = store_add_plan(job->store, schedule, error);
    g_autofree char *path = done_path(job->prefix, plan);
    if (!stored_plan || !store_share_runs(stored_plan, !job->request->fresh, error) ||
        (expire && !store_expire_runs(stored_plan, &(Batch){.jobs = job->request->jobs}, false, error)) ||
        !store_reuse_runs(stored_plan, job->since, schedule, error))
        return false;
    job->missing[0] += schedule->pending;
    int64_t dealt = 0;
    for (uint32_t i = 0; i < plan->instances->items->len; i++) {
        if (instance_at(plan->instances, i)->occurrence > 0)
            continue;
        int64_t task = shard_of(dealt++, job->request->tasks);
        for (uint32_t c = 0; c < plan->configs->len; c++)
            job->missing[task] += schedule_pending_of(schedule, i, c);
    }
    return private_file_write(path, (const char *)schedule->done, plan_runs(plan) / 8 + 1, error);
}

static bool merge_and_count_missing(Job *job, bool expire, GError **error)
{
    memset(job->missing, 0, (size_t)(job->request->tasks + 1) * sizeof *job->missing);
    bool counted = merge_ended_tasks(job, error);
    for (guint i = 0; counted && i < job->request->plans->len; i++)
        counted = count_missing(job, job->request->plans->pdata[i], expire, error);
    return counted;
}

bool slurm_mark_submitted(const char *prefix, Schedule *schedule, GError **error)
{
    const Plan *plan = schedule->plan;
    g_autofree char *path = done_path(prefix, plan);
    g_autofree char *done = NULL;
    gsize size = 0;
    if (!g_file_get_contents(path, &done, &size, NULL) || size != (gsize)plan_runs(plan) / 8 + 1)
        return refuse(error, "%s, its files or searchlab itself changed after this job was submitted; submit it again",
                      plan->path);
    schedule_finish_all(schedule, (const uint8_t *)done);
    return true;
}

static bool write_script(const Job *job, const char *path, GError **error)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", error);
    if (!program)
        return false;
    g_autofree char *stem = g_strdup_printf("%s-%d-", job->prefix, job->request->tasks);
    g_autofree char *start = shell_line((const char *[]){program, "run", "--task-of", job->prefix, NULL});
    g_autofree char *files = shell_word(stem), *rest = shell_line(job->request->arguments);
    /* With a trap for Slurm's signal, the shell waits while the program stores what it has. */
    g_autofree char *script =
        g_strdup_printf("#!/bin/sh\nfiles=%s$SLURM_ARRAY_TASK_ID\ntrap : TERM\ntrap ': >\"$files.ended\"' EXIT\n"
                        "%s --db \"$files.db\" --shard \"$SLURM_ARRAY_TASK_ID/%d\" -j %d %s\n",
                        files, start, job->request->tasks, job->request->jobs, rest);
    return private_file_write(path, script, -1, error);
}

static bool submit(Job *job, GError **error)
{
    const SlurmRequest *request = job->request;
    g_autoptr(GString) array = g_string_new(NULL);
    int count = 0;
    int64_t runs = 0;
    for (int task = 1; task <= request->tasks; task++)
        if (job->missing[task] > 0 && !job->queue.queued[task]) {
            g_autofree char *ended = task_path(job, task, "ended");
            g_unlink(ended);
            g_string_append_printf(array, "%s%d", count++ ? "," : "", task);
            runs += job->missing[task];
        }
    if (count == 0)
        return true;
    g_autofree char *script = g_strconcat(job->prefix, ".sh", NULL);
    g_autoptr(GString) log = g_string_new(job->prefix);
    g_string_replace(log, "%", "%%", 0);
    g_string_append_printf(log, "-%d-%%a.log", request->tasks);
    if (!write_script(job, script, error) ||
        !queue_submit(&job->queue, script, array->str, log->str, request->jobs, error))
        return false;
    fprintf(stderr, "Submitted job %s: %d task%s, %s run%s\n", job->queue.submitted, count, plural(count),
            format_count(runs).text, plural(runs));
    return true;
}

/* An empty listing is no proof that tasks have ended, if squeue never showed them. */
static bool check_listed(const Job *job, GError **error)
{
    for (int task = 1; job->queue.submitted && task <= job->request->tasks; task++) {
        g_autofree char *ended = task_path(job, task, "ended");
        if (job->missing[task] > 0 && !g_file_test(ended, G_FILE_TEST_EXISTS))
            return machine_fault(error,
                                 "squeue does not list the job %s, so it is not known when its tasks end, and nothing "
                                 "was merged. Run the same command again once they have ended",
                                 job->queue.submitted);
    }
    return true;
}

static bool wait_for_tasks(Job *job, GError **error)
{
    SlurmQueue *queue = &job->queue;
    Progress progress = progress_start();
    g_autoptr(GHashTable) reasons = g_hash_table_new(NULL, NULL);
    for (int failures = 0, most = 0;;
         g_usleep((gulong)(G_USEC_PER_SEC * (failures + CLAMP((clock_seconds() - progress.started) / 20, 0.3, 30))))) {
        /* A busy controller fails to answer now and then. */
        failures = queue_read(queue, failures == QUEUE_FAILURES_MAX ? error : NULL) ? 0 : failures + 1;
        int left = queue->running + queue->waiting;
        if (failures > QUEUE_FAILURES_MAX ||
            (failures == 0 && (left == 0 || !queue_check_stuck(queue, clock_seconds() - progress.started, error)))) {
            progress_end(&progress);
            return failures == 0 && left == 0 && check_listed(job, error);
        }
        if (failures > 0)
            continue;
        if (most == 0)
            fprintf(stderr,
                    "Waiting for %d task%s. You may leave: the same command goes on from here. To cancel: scancel "
                    "--name %s\n",
                    left, plural(left), queue->name);
        if (queue->reason && g_hash_table_add(reasons, (void *)queue->reason)) {
            progress_end(&progress);
            fprintf(stderr, "Slurm holds tasks back, and gives the reason %s.\n", queue->reason);
        }
        most = MAX(most, left);
        g_autofree char *detail =
            g_strdup_printf("%d of %d tasks ended, %d running", most - left, most, queue->running);
        progress_show(&progress, "Slurm", 1 - (double)left / most, detail);
    }
}

static bool refuse_incomplete(const Job *job, GError **error)
{
    int task = 1;
    while (job->missing[task] == 0)
        task++;
    g_autofree char *path = task_path(job, task, "log");
    g_autofree char *log = NULL;
    g_file_get_contents(path, &log, NULL, NULL);
    const char *last = log && *g_strchomp(log) ? (strrchr(log, '\n') ? strrchr(log, '\n') + 1 : log) : NULL;
    g_autofree char *ending =
        last ? g_strdup_printf("%s ends with: %.300s", path, last) : g_strdup_printf("task %d wrote no log", task);
    return machine_fault(error,
                         "%s run%s missing, since tasks were cancelled or failed; the rest are stored, and the same "
                         "command submits only these.\n%s",
                         format_count(job->missing[0]).text, job->missing[0] == 1 ? " is" : "s are", ending);
}

static void remove_files(const Job *job)
{
    g_auto(GStrv) paths = folder_paths(job->folder);
    for (char **path = paths; *path; path++)
        if (g_str_has_prefix(*path, job->prefix))
            g_unlink(*path);
    g_rmdir(job->folder);
}

/* Under --fresh, only rows count that are newer than the first submission, whose time a file keeps. */
static bool note_start(Job *job, GError **error)
{
    g_autofree char *path = g_strconcat(job->prefix, ".started", NULL);
    GStatBuf facts = {0};
    if (job->request->fresh && g_stat(path, &facts) != 0 &&
        !(private_file_write(path, "", 0, error) && g_stat(path, &facts) == 0))
        return false;
    job->since = (double)facts.st_mtim.tv_sec + 1e-9 * (double)facts.st_mtim.tv_nsec;
    return true;
}

static bool finish_plans(const SlurmRequest *request, Store *store, GError **error)
{
    for (guint i = 0; i < request->plans->len; i++) {
        g_autoptr(Schedule) schedule = schedule_new(request->plans->pdata[i], (Shard){0});
        g_autoptr(StoredPlan) stored_plan = store_add_plan(store, schedule, error);
        if (!stored_plan || !store_finish_plan(stored_plan, true, error))
            return false;
    }
    return true;
}

bool slurm_run_plans(const SlurmRequest *request, Store *store, GError **error)
{
    g_autofree char *database = g_canonicalize_filename(store_path(store), NULL);
    GChecksum *digest = digest_start();
    digest_text(digest, database);
    digest_number(digest, request->fresh);
    FOR_POINTERS (const Plan, plan, request->plans) {
        digest_text(digest, plan->name);
        digest_number(digest, plan_hash(plan));
    }
    NumberText name = format_digest(digest_finish(digest));
    g_auto(Arena) arena = {0};
    Job job = {.request = request, .store = store, .missing = ARENA_NEW(&arena, int64_t, request->tasks + 1)};
    job.folder = arena_printf(&arena, "%s.slurm", database);
    job.prefix = arena_take(&arena, g_build_filename(job.folder, name.text, NULL));
    /* Another number of tasks makes other shards, and so another job. */
    job.queue = (SlurmQueue){.name = arena_printf(&arena, "searchlab-%.10s-%d", name.text, request->tasks),
                             .tasks = request->tasks,
                             .options = request->sbatch,
                             .clusters_path = arena_printf(&arena, "%s.clusters", job.prefix),
                             .queued = ARENA_NEW(&arena, bool, request->tasks + 1),
                             .stuck = arena_array(&arena, sizeof(SlurmArray))};
    if (!queue_read(&job.queue, error) || !note_start(&job, error) || !merge_and_count_missing(&job, true, error))
        return false;
    if (job.missing[0] + job.queue.running + job.queue.waiting > 0 &&
        !(submit(&job, error) && wait_for_tasks(&job, error) && merge_and_count_missing(&job, false, error)))
        return false;
    if (job.missing[0] > 0)
        return refuse_incomplete(&job, error);
    /* An instance that ran on another kind of processor than its stored rows had must now be measured whole. */
    if (!merge_and_count_missing(&job, true, error))
        return false;
    remove_files(&job);
    return job.missing[0] > 0 ? slurm_run_plans(request, store, error) : finish_plans(request, store, error);
}
