#include "solvers/watchdog.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "base/units.h"
#include "domains/states.h"
#include "solvers/user_code.h"

Watchdog *watchdog;

/* Whether the child ends, and its pipe with it. Patience is counted in looks, so being suspended does not use it up. */
static bool ends_in_time(int pipe, double patience)
{
    enum { LOOKS_A_SECOND = 20 };
    uint64_t seen = 0;
    for (int looks = 0; looks <= patience * LOOKS_A_SECOND;) {
        if (poll(&(struct pollfd){.fd = pipe, .events = POLLIN}, 1, 1000 / LOOKS_A_SECOND) > 0)
            return true;
        uint64_t returned = watchdog->returned;
        uint64_t signs = returned + __atomic_load_n(&watchdog->pulse, __ATOMIC_RELAXED);
        looks = signs == seen && watchdog->entered != returned ? looks + 1 : 0;
        seen = signs;
    }
    return false;
}

static sl_status supervise(pid_t child, int pipe, const char *name, double patience, Error *fault)
{
    const bool hangs = !ends_in_time(pipe, patience);
    if (hangs)
        kill(child, SIGKILL);
    const int status = child_wait(child);
    if (hangs) {
        fail(fault, "%s %s in %s, and may be in an endless loop", name,
             watchdog->has_state ? "gave no estimate" : "made no progress", format_seconds(patience).text);
        return SL_TIMEOUT;
    }
    bool inside = watchdog->entered != watchdog->returned;
    if (WIFEXITED(status) && !inside)
        _exit(WEXITSTATUS(status));
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGPIPE || WTERMSIG(status) == SIGINT))
        _exit(128 + WTERMSIG(status));
    if (WIFEXITED(status))
        fail(fault, "%s ended the program, with exit status %d", name, WEXITSTATUS(status));
    else if (inside)
        fail(fault, "%s crashed (%s)", name, g_strsignal(WTERMSIG(status)));
    else
        fail(fault, "the search crashed (%s); %s may have written outside its arrays%s", g_strsignal(WTERMSIG(status)),
             name, watchdog->has_state ? ". It was last called" : "");
    return SL_CRASHED;
}

sl_status watchdog_start(const Config *config, const Problem *problem, double patience, Error *fault)
{
    g_autofree char *files = config_user_files(config);
    if (!files)
        return SL_SOLVED;
    void *shared = mmap(NULL, sizeof *watchdog, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    int pipe;
    signal(SIGCHLD, SIG_DFL);
    pid_t child = shared == MAP_FAILED ? -1 : child_fork(SIGKILL, &pipe);
    if (child < 0)
        return fail_as(fault, ERROR_MACHINE, "cannot start a process for %s: %s", files, g_strerror(errno)), SL_CRASHED;
    watchdog = shared;
    if (child == 0) {
        problem->pool.engine->pulse = &watchdog->pulse;
        return SL_SOLVED;
    }
    sl_status status = supervise(child, pipe, files, patience, fault);
    g_autofree char *state = watchdog->has_state ? state_text(problem, state_in(&watchdog->state)) : NULL;
    if (state)
        error_append(fault, " on the state %s", state);
    return status;
}
