#include "serve/job.h"

#include <errno.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"

/* Beyond the search's own limits: for reading the problem, small tables and the trace. */
enum { SPARE_SECONDS = 5, SPARE_BYTES = 512 << 20, REPORT_SECONDS = 120, REPLY_BYTES_MAX = 64 << 20, NICENESS = 5 };

static void limit_resources(const ServerOptions *options)
{
    setpgid(0, 0);
    setpriority(PRIO_PROCESS, 0, NICENESS);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Unlike RLIMIT_AS, this leaves out tables that are mapped from the cache. A block that grows is held twice. */
    rlim_t bytes = 2 * options->limits.bytes + SPARE_BYTES;
#ifdef __SANITIZE_ADDRESS__
    bytes = 0;
#endif
    if (bytes && options->limits.bytes)
        setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
}

/* The Reply goes down the pipe as it is, since its type is at the same address in the parent; then its body. */
G_NORETURN static void answer_in_child(const Route *route, const ServerOptions *options, const char *argument, int pipe)
{
    dup2(pipe, STDOUT_FILENO);
    closefrom(STDERR_FILENO + 1); /* or a client's socket would stay open for as long as this runs */
    Reply reply = route->answer(options, argument);
    bool sent = fwrite(&reply, sizeof reply, 1, stdout) == 1 && fputs(reply.body, stdout) >= 0 && fflush(stdout) == 0;
    _exit(sent ? EXIT_DONE : EXIT_MACHINE);
}

bool job_start(Job *job, const Route *route, const ServerOptions *options, const char *argument)
{
    int pipe;
    pid_t child = child_fork(SIGKILL, &pipe);
    if (child < 0)
        return false;
    if (child == 0) {
        limit_resources(options);
        answer_in_child(route, options, argument, pipe);
    }
    double seconds = g_str_equal(route->method, "GET") ? REPORT_SECONDS : options->limits.seconds + SPARE_SECONDS;
    *job = (Job){child, pipe, clock_seconds() + seconds, g_string_new(NULL)};
    return true;
}

static Reply reply_of(const Job *job, bool stopped, int status)
{
    Reply reply;
    if (stopped)
        return reply_error(MHD_HTTP_UNPROCESSABLE_CONTENT, "this takes more time or output than the server allows");
    if (!WIFEXITED(status) || WEXITSTATUS(status) != EXIT_DONE || job->received->len < sizeof reply)
        return reply_error(MHD_HTTP_INTERNAL_SERVER_ERROR, "the process that answers this request crashed (%s)",
                           WIFSIGNALED(status) ? g_strsignal(WTERMSIG(status)) : "it failed");
    memcpy(&reply, job->received->str, sizeof reply);
    reply.body = g_strdup(job->received->str + sizeof reply);
    return reply;
}

bool job_advance(Job *job, Reply *reply)
{
    char block[1 << 16];
    ssize_t got;
    while ((got = read(job->pipe, block, sizeof block)) > 0 && job->received->len <= REPLY_BYTES_MAX)
        g_string_append_len(job->received, block, got);
    if (got < 0 && (errno == EAGAIN || errno == EINTR) && clock_seconds() < job->deadline)
        return false;
    if (got != 0) {
        kill(-job->child, SIGKILL);
        kill(job->child, SIGKILL);
    }
    *reply = reply_of(job, got != 0, child_wait(job->child));
    close(job->pipe);
    g_string_free(job->received, TRUE);
    return true;
}
