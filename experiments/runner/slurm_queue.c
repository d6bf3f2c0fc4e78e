#include "runner/slurm_queue.h"

#include "base/files.h"
#include "base/process.h"

enum { SCHEDULER_SECONDS = 5 };

/* A task in any other state, such as SUSPENDED or REQUEUED, may still write. */
static const char *const ended_states[] = {"BOOT_FAIL",     "CANCELLED", "COMPLETED", "DEADLINE", "FAILED", "NODE_FAIL",
                                           "OUT_OF_MEMORY", "PREEMPTED", "REVOKED",   "TIMEOUT",  NULL};

/* Slurm accepts a job with one of these reasons, and then keeps it pending until somebody changes a limit. */
static const struct {
    const char *pattern, *advice;
} dead_ends[] = {
    {"PartitionTimeLimit", "their time limit is longer than the partition allows; give a shorter --time with more "
                           "--tasks, or another --partition"},
    {"*MaxWallDurationPerJobLimit", "their time limit is longer than you are allowed; give a shorter --time with more "
                                    "--tasks"},
    {"*Max*PerJob*", "they ask for more than one job may have; lower -j, or what --sbatch asks for"},
    {"MaxMemPerLimit", "they ask for more memory than the partition allows; lower --sbatch=--mem"},
    {"QOSMin*", "they ask for less than the QOS demands; raise -j, or give another --sbatch=--qos"},
    {"PartitionConfig", "their time limit, cores or memory are more than the partition allows; lower --time, -j or "
                        "what --sbatch asks for, or give another --partition"},
    {"BadConstraints", "no node meets their constraints; change -j or --sbatch"},
    {"DependencyNeverSatisfied", "the job that they depend on has failed"},
    {"InvalidAccount", "their account is not valid; give --sbatch=--account=NAME"},
    {"AccountNotAllowed", "the partition does not take their account; give another --partition"},
    {"InvalidQOS", "their QOS is not valid; give --sbatch=--qos=NAME"},
    {"QOSNotAllowed", "the partition does not take their QOS; give another --partition"},
};

static const char *dead_end_advice(const char *reason)
{
    for (size_t i = 0; i < G_N_ELEMENTS(dead_ends); i++)
        if (g_pattern_match_simple(dead_ends[i].pattern, reason))
            return dead_ends[i].advice;
    return NULL;
}

/* Returns its standard output. Users set variables such as SQUEUE_PARTITION for their own listings, and those would
 * hide our tasks. */
static char *call(const char *const *words, GError **error)
{
    g_auto(GStrv) environment = g_get_environ();
    g_auto(GStrv) names = g_listenv();
    for (char **name = names; *name; name++)
        if (g_str_has_prefix(*name, "SQUEUE_") || g_str_has_prefix(*name, "SCANCEL_"))
            environment = g_environ_unsetenv(environment, *name);
    g_auto(Process) process = program_run(&(Program){.words = words, .environment = (const char *const *)environment});
    if (process.end == PROCESS_FAILED)
        machine_fault(error, "--slurm needs Slurm's program %s, as on a cluster's login node: %s", words[0],
                      process.errors->str);
    else if (!process_succeeded(&process))
        machine_fault(error, "%s failed: %s", words[0], g_strstrip(process.errors->str));
    else
        return g_strdup(process.output->str);
    return NULL;
}

/* Where sbatch would submit now; "" is the default cluster. */
static const char *clusters_asked(const SlurmQueue *queue)
{
    const char *clusters = g_getenv("SBATCH_CLUSTERS") ? g_getenv("SBATCH_CLUSTERS") : g_getenv("SLURM_CLUSTERS");
    for (const char *const *option = queue->options; *option; option++)
        if (g_str_has_prefix(*option, "-M"))
            clusters = *option + 2;
        else if (g_str_has_prefix(*option, "--clusters=") || g_str_has_prefix(*option, "--cluster="))
            clusters = strchr(*option, '=') + 1;
    return clusters ? clusters : "";
}

static char *clusters_used(const SlurmQueue *queue)
{
    char *lines;
    return g_file_get_contents(queue->clusters_path, &lines, NULL, NULL) ? lines : g_strdup("");
}

/* A line is the task's index, its state, its array's id and the reason. Others, such as "CLUSTER: a", have no index. */
static void read_line(SlurmQueue *queue, const char *line, const char *cluster_option)
{
    g_auto(GStrv) words = g_strsplit(line, " ", 4);
    gint64 task = g_strv_length(words) < 2 ? 0 : g_ascii_strtoll(line, NULL, 10);
    if (task < 1 || task > queue->tasks)
        return;
    const char *state = words[1], *id = words[2], *reason = id ? words[3] : NULL;
    bool ended = g_strv_contains(ended_states, state), waits = g_str_equal(state, "PENDING");
    if (!ended || g_strcmp0(id, queue->submitted) == 0)
        queue->submitted = NULL;
    if (ended || queue->queued[task])
        return;
    queue->queued[task] = true;
    *(waits ? &queue->waiting : &queue->running) += 1;
    if (waits && reason && !queue->reason && !g_str_equal(reason, "None"))
        queue->reason = g_intern_string(reason);
    if (waits && reason && dead_end_advice(reason))
        g_array_append_vals(queue->stuck, &(SlurmArray){g_intern_string(id), g_intern_string(cluster_option)}, 1);
}

static bool read_cluster(SlurmQueue *queue, const char *cluster, GError **error)
{
    g_autofree char *option = *cluster ? g_strconcat("--clusters=", cluster, NULL) : NULL;
    g_autofree char *out =
        call((const char *[]){"squeue", "--noheader", "--array", "--all", "--states=all", "--user", g_get_user_name(),
                              "--name", queue->name, "--format=%K %T %F %r", option ? option : "--federation", NULL},
             error);
    g_auto(GStrv) lines = out ? g_strsplit(out, "\n", -1) : NULL;
    for (char **line = lines; line && *line; line++)
        read_line(queue, *line, option);
    return out;
}

bool queue_read(SlurmQueue *queue, GError **error)
{
    memset(queue->queued, 0, (size_t)(queue->tasks + 1) * sizeof *queue->queued);
    queue->waiting = queue->running = 0;
    queue->reason = NULL;
    g_array_set_size(queue->stuck, 0);
    g_autofree char *used = clusters_used(queue);
    g_auto(GStrv) lines = g_strsplit(used, "\n", -1);
    g_autoptr(GHashTable) asked = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **line = lines; *line && line[1]; line++)
        if (g_hash_table_add(asked, *line) && !read_cluster(queue, *line, error))
            return false;
    return g_hash_table_contains(asked, clusters_asked(queue)) || read_cluster(queue, clusters_asked(queue), error);
}

bool queue_submit(SlurmQueue *queue, const char *script, const char *array, const char *log, int cores, GError **error)
{
    g_autofree char *cores_option = g_strdup_printf("--cpus-per-task=%d", cores);
    g_autofree char *array_option = g_strconcat("--array=", array, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "sbatch", "--nodes=1", "--ntasks=1", cores_option, NULL);
    g_strv_builder_addv(builder, (const char **)queue->options);
    g_strv_builder_add_many(builder, "--parsable", "--job-name", queue->name, array_option, "--output", log,
                            "--open-mode=append", script, NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_autofree char *answer = call((const char *const *)words, error); /* "ID" or "ID;CLUSTER" */
    if (!answer)
        return false;
    const char *mark = strrchr(g_strstrip(answer), ';');
    g_autofree char *id = g_strndup(answer, strspn(answer, G_CSET_DIGITS)), *used = clusters_used(queue);
    g_autofree char *lines = g_strconcat(used, mark ? mark + 1 : clusters_asked(queue), "\n", NULL);
    queue->submitted = g_intern_string(id);
    return private_file_write(queue->clusters_path, lines, -1, error);
}

bool queue_check_stuck(const SlurmQueue *queue, double waited, GError **error)
{
    if (queue->stuck->len == 0 || (int)queue->stuck->len < queue->waiting + queue->running)
        return true;
    /* Slurm gives this reason at submission, and a more exact one once its scheduler has seen the job. */
    if (g_str_equal(queue->reason, "PartitionConfig") && waited < SCHEDULER_SECONDS)
        return true;
    bool cancelled = true;
    for (guint i = 0; cancelled && i < queue->stuck->len; i++) {
        const SlurmArray *array = &g_array_index(queue->stuck, SlurmArray, i);
        if (i > 0 && memcmp(array, array - 1, sizeof *array) == 0)
            continue;
        g_autofree char *out =
            call((const char *[]){"scancel", "--state=PENDING", array->id, array->cluster_option, NULL}, NULL);
        cancelled = out;
    }
    return machine_fault(error, "Slurm would keep the tasks waiting for ever (%s): %s. %s%s", queue->reason,
                         dead_end_advice(queue->reason),
                         cancelled ? "They are cancelled." : "First cancel them: scancel --name ",
                         cancelled ? "" : queue->name);
}
