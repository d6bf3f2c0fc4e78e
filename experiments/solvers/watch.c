#include "solvers/watch.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "base/units.h"
#include "core/search.h"
#include "domains/states.h"
#include "solvers/user_code.h"

Watch *watch;

/* False when the child had to be killed. Patience is counted in looks, so time spent suspended does not use it up. */
static bool await(pid_t child, const sigset_t *news, double patience, int *status)
{
    enum { LOOKS_A_SECOND = 20 };
    uint64_t seen = 0;
    for (int looks = 0; waitpid(child, status, WNOHANG) == 0;) {
        sigtimedwait(news, NULL, &(struct timespec){.tv_nsec = 1000000000 / LOOKS_A_SECOND});
        uint64_t returned = watch->returned;
        uint64_t signs = returned + __atomic_load_n(&watch->pulse, __ATOMIC_RELAXED);
        looks = signs == seen && watch->entered != returned ? looks + 1 : 0;
        seen = signs;
        if (looks > patience * LOOKS_A_SECOND) {
            kill(child, SIGKILL);
            *status = child_wait(child);
            return false;
        }
    }
    return true;
}

static sl_status supervise(pid_t child, const sigset_t *news, const char *name, double patience, Error *fault)
{
    int status = 0;
    if (!await(child, news, patience, &status)) {
        fail(fault, "%s %s in %s, and may be in an endless loop", name,
             watch->has_state ? "gave no estimate" : "made no progress", format_seconds(patience).text);
        return SL_TIMEOUT;
    }
    bool inside = watch->entered != watch->returned;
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
             name, watch->has_state ? ". It was last called" : "");
    return SL_CRASHED;
}

sl_status watch_user_code(const Config *config, const Problem *problem, double patience, Error *fault)
{
    g_autofree char *files = config_user_files(config);
    if (!files)
        return SL_SOLVED;
    void *shared = mmap(NULL, sizeof *watch, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    sigset_t news, before;
    sigemptyset(&news);
    sigaddset(&news, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &news, &before);
    pid_t child = shared == MAP_FAILED ? -1 : child_fork(SIGKILL, NULL);
    sl_status status = SL_SOLVED;
    if (child < 0) {
        fail_as(fault, ERROR_MACHINE, "cannot start a process for %s: %s", files, g_strerror(errno));
        status = SL_CRASHED;
    } else if (child == 0) {
        watch = shared;
        problem->pool.engine->pulse = &watch->pulse;
    } else {
        watch = shared;
        status = supervise(child, &news, files, patience, fault);
        g_autofree char *state = watch->has_state ? state_text(problem, state_in(&watch->state)) : NULL;
        if (state)
            error_append(fault, " on the state %s", state);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return status;
}
