#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process_keeper.h"

volatile sig_atomic_t running_child;

void process_cancel(void)
{
    if (running_child > 0)
        kill(running_child, SIGTERM);
}

void process_note_end(Process *process, int status)
{
    process->end = WIFEXITED(status) ? PROCESS_EXITED : PROCESS_SIGNALLED;
    process->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

int file_in_memory(const char *text, const char *ending)
{
    int file = memfd_create("searchlab", MFD_CLOEXEC);
    if (file < 0 || (dprintf(file, "%s%s", text, ending) >= 0 && lseek(file, 0, SEEK_SET) == 0))
        return file;
    close(file);
    return -1;
}

void file_in_memory_take(int file, GString *text)
{
    char block[1 << 14];
    for (ssize_t size; (size = pread(file, block, sizeof block, (off_t)text->len)) > 0;)
        g_string_append_len(text, block, size);
    close(file);
}

/* Through files in memory, which need no thread to serve them. GSubprocess starts threads, and we fork later on. */
static void run_freely(const Program *program, Process *process)
{
    const int input = file_in_memory(program->input ? program->input : "", ""), output = file_in_memory("", "");
    const int errors = file_in_memory("", "");
    g_autoptr(GError) cause = NULL;
    GPid child;
    signal(SIGCHLD, SIG_DFL); /* while it is ignored, a child's status is lost */
    if (input < 0 || fcntl(output, F_SETFL, O_APPEND) < 0 || fcntl(errors, F_SETFL, O_APPEND) < 0) {
        g_string_assign(process->errors, g_strerror(errno));
    } else if (!g_spawn_async_with_fds(program->folder, (char **)program->words, (char **)program->environment,
                                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, input,
                                       output, program->merge_errors ? output : errors, &cause)) {
        g_string_assign(process->errors, cause->message);
    } else {
        process_note_end(process, child_wait(running_child = child));
    }
    close(input);
    file_in_memory_take(output, process->output);
    file_in_memory_take(errors, process->errors);
}

Process program_run(const Program *program)
{
    Process process = {.end = PROCESS_FAILED, .output = g_string_new(NULL), .errors = g_string_new(NULL)};
    if (program->limits)
        run_under_keeper(program, &process);
    else
        run_freely(program, &process);
    running_child = 0;
    return process;
}

bool process_succeeded(const Process *process)
{
    return process->end == PROCESS_EXITED && process->code == 0;
}

void process_release(Process *process)
{
    if (!process->output)
        return;
    g_string_free(process->output, TRUE);
    g_string_free(process->errors, TRUE);
    g_clear_pointer(&process->arrivals, g_array_unref);
}

GPid child_fork(int death_signal, int *pipe)
{
    int ends[2];
    if (pipe && pipe2(ends, O_CLOEXEC) != 0)
        return -1;
    fflush(NULL);
    pid_t parent = getpid(), child = fork();
    int cause = errno;
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, death_signal);
        if (getppid() != parent)
            _exit(EXIT_INTERRUPTED);
    }
    if (pipe) {
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
        *pipe = ends[child == 0];
        close(ends[child != 0]);
        if (child < 0)
            close(*pipe);
    }
    errno = cause;
    return child;
}

GPid program_start(const Program *program, int *socket)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    GPid child = child_fork(SIGKILL, NULL);
    if (child == 0) {
        signal(SIGINT, SIG_IGN); /* Ctrl-C is for its parent to answer */
        if (dup2(ends[1], STDIN_FILENO) >= 0)
            execve(program->words[0], (char **)program->words, (char **)program->environment);
        _exit(EXIT_MACHINE);
    }
    close(ends[1]);
    if (child < 0)
        close(ends[0]);
    *socket = ends[0];
    return child;
}

int child_wait(GPid child)
{
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}
