#include "base/process_keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process_tree.h"

enum { COMPLAINT_BYTES = 2048, LOOK_NANOSECONDS = 10 * 1000 * 1000 };
enum { LOOKS_A_SHARE = 10, START_BYTES = 4 << 20 };
enum { OUTPUT, COMPLAINT, KEEPER, PIPES }; /* nothing is written to the last, which ends when the keeper does */

/* In memory that the keeper shares with its caller. */
typedef struct Report {
    pid_t program;
    double started;
    Process process; /* the keeper sets its numbers */
    bool final;
} Report;

typedef struct Arrival {
    size_t size; /* of the output so far */
    double seconds;
} Arrival;

static void enter_program(void *keeper)
{
    sigset_t none;
    sigemptyset(&none);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != *(pid_t *)keeper)
        _exit(1);
}

/* Also collects the adopted processes that have ended. */
static bool has_ended(Report *report)
{
    int status;
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
        if (ended == report->program) {
            process_note_end(&report->process, status);
            return true;
        }
    return false;
}

/* Sharing out the pages of several processes is slow. Below the limit, it is done only at some looks. */
static bool holds_too_much(Process *process, const Limits *limits, uint64_t look)
{
    uint64_t limit = limits->bytes ? limits->bytes : UINT64_MAX;
    uint64_t enough = look % LOOKS_A_SHARE == 1 ? MIN(limit, process->peak_bytes + process->peak_bytes / 50) : limit;
    TreeMemory memory = descendants_memory(enough);
    process->peak_bytes = MAX(process->peak_bytes, MAX(memory.peak, memory.held > enough ? memory.held : 0));
    return memory.held > limit;
}

static void watch(Report *report, const Limits *limits)
{
    Process *process = &report->process;
    sigset_t news;
    sigemptyset(&news);
    sigaddset(&news, SIGCHLD);
    sigaddset(&news, SIGTERM);
    for (uint64_t look = 1;; look++) {
        int heard = sigtimedwait(&news, NULL, &(struct timespec){.tv_nsec = LOOK_NANOSECONDS});
        process->seconds = clock_seconds() - report->started;
        if (has_ended(report))
            return;
        if (limits->seconds > 0 && process->seconds >= limits->seconds)
            process->end = PROCESS_TIMEOUT;
        else if (holds_too_much(process, limits, look))
            process->end = PROCESS_OUT_OF_MEMORY;
        else if (heard == SIGTERM)
            process->end = PROCESS_SIGNALLED, process->code = SIGTERM;
        else
            continue;
        return;
    }
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

/* The kernel knows the exact peak of the largest process, but counts in it what the process was forked with. */
static void add_usage(Process *process, uint64_t inherited)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    process->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    uint64_t peak = (uint64_t)usage.ru_maxrss << 10;
    if (inherited < 2 * (uint64_t)START_BYTES || peak > inherited + START_BYTES)
        process->peak_bytes = MAX(process->peak_bytes, peak);
}

/* Its own session and name keep it from being killed together with the caller. */
G_NORETURN static void keep(const Program *program, const int *pipes, Report *report)
{
    setsid();
    prctl(PR_SET_NAME, "solver-keeper");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    signal(SIGCHLD, SIG_DFL);
    uint64_t inherited = own_memory();
    int input = program->input ? file_in_memory(program->input, "") : -1;
    report->started = clock_seconds();
    GError *error = NULL;
    if (program->input && input < 0) {
        dprintf(pipes[COMPLAINT], "cannot make its input: %s", g_strerror(errno));
    } else if (g_spawn_async_with_fds(program->folder, (char **)program->words, (char **)program->environment,
                                      G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, enter_program,
                                      &(pid_t){getpid()}, &report->program, input, pipes[OUTPUT],
                                      pipes[program->merge_errors ? OUTPUT : COMPLAINT], &error)) {
        watch(report, program->limits);
        kill(-report->program, SIGKILL);
    } else {
        dprintf(pipes[COMPLAINT], "%.1000s", error->message);
    }
    descendants_kill();
    add_usage(&report->process, inherited);
    report->final = true;
    _exit(0);
}

/* Takes one block from a pipe that is ready, and closes it at its end. */
static void take(struct pollfd *pipe, GString *text)
{
    char block[1 << 16];
    ssize_t got = pipe->revents ? read(pipe->fd, block, sizeof block) : -1;
    if (got > 0)
        g_string_append_len(text, block, got);
    if (got == 0 || (pipe->revents && got < 0 && errno == EIO)) { /* EIO is the end of a terminal */
        close(pipe->fd);
        pipe->fd = -1;
    }
}

/* Reads until the keeper is gone and the pipes are empty, or the output is too long. */
static void listen_to(struct pollfd *pipes, const Report *report, Process *process)
{
    for (int ready; process->output->len <= PROCESS_OUTPUT_MAX &&
                    (ready = poll(pipes, PIPES, pipes[KEEPER].fd < 0 ? 0 : -1)) != 0;) {
        if (ready < 0)
            continue;
        size_t before = process->output->len;
        take(&pipes[OUTPUT], process->output);
        if (process->output->len > before)
            g_array_append_vals(process->arrivals, &(Arrival){process->output->len, clock_seconds() - report->started},
                                1);
        take(&pipes[COMPLAINT], process->errors);
        take(&pipes[KEEPER], process->errors);
        if (process->errors->len > COMPLAINT_BYTES)
            g_string_erase(process->errors, 0, (gssize)(process->errors->len - COMPLAINT_BYTES));
        if (pipes[KEEPER].fd < 0 && !report->final)
            return;
    }
}

static void follow(pid_t keeper, struct pollfd *pipes, const Report *report, Process *process)
{
    listen_to(pipes, report, process);
    bool flooded = process->output->len > PROCESS_OUTPUT_MAX;
    if (flooded)
        kill(keeper, SIGTERM);
    else if (!report->final && report->program > 0)
        kill(-report->program, SIGKILL);
    running_child = 0;
    child_wait(keeper);
    *process = report->process;
    if (flooded) {
        process->end = PROCESS_FLOODED;
    } else if (!report->final) {
        process->end = PROCESS_FAILED;
        g_string_assign(process->errors, "the process that watched it was killed");
    }
}

double process_seconds_at(const Process *process, size_t offset)
{
    guint low = 0, high = process->arrivals->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (g_array_index(process->arrivals, Arrival, middle).size <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low < process->arrivals->len ? MIN(g_array_index(process->arrivals, Arrival, low).seconds, process->seconds)
                                        : process->seconds;
}

/* Like a pipe, it passes every byte on unchanged. */
static bool open_terminal(int ends[2])
{
    struct termios mode;
    if (openpty(&ends[0], &ends[1], NULL, NULL, NULL) != 0)
        return false;
    tcgetattr(ends[1], &mode);
    cfmakeraw(&mode);
    tcsetattr(ends[1], TCSANOW, &mode);
    return true;
}

static bool open_channel(const Program *program, int channel, int ends[2])
{
    return (channel == OUTPUT && program->line_by_line && open_terminal(ends)) || pipe2(ends, O_CLOEXEC) == 0;
}

void run_under_keeper(const Program *program, Process *process)
{
    process->arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    Report *report = mmap(NULL, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (report == MAP_FAILED) {
        g_string_assign(process->errors, g_strerror(errno));
        return;
    }
    report->process = *process;
    struct pollfd readers[PIPES];
    int writers[PIPES], made = 0;
    for (int ends[2]; made < PIPES && open_channel(program, made, ends); made++) {
        readers[made] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        writers[made] = ends[1];
    }
    /* The keeper is born with every signal blocked, and takes those that it wants. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, &before);
    pid_t keeper = made == PIPES ? child_fork(SIGTERM, NULL) : -1;
    if (keeper == 0)
        keep(program, writers, report);
    if (keeper < 0)
        g_string_assign(process->errors, g_strerror(errno));
    running_child = keeper;
    sigprocmask(SIG_SETMASK, &before, NULL);
    for (int i = 0; i < made; i++)
        close(writers[i]);
    if (keeper > 0)
        follow(keeper, readers, report, process);
    for (int i = 0; i < made; i++)
        if (readers[i].fd >= 0)
            close(readers[i].fd);
    munmap(report, sizeof *report);
}
