#include "solvers/crash_handler.h"

#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "solvers/user_file.h"
#include "solvers/watchdog.h"

static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGVTALRM};
static struct sigaction actions_before[COUNT_OF(signals)];
static char messages[COUNT_OF(signals)][400];
static uint64_t pulse, pulse_seen;
static bool installed;

static void on_signal(int number)
{
    if (number == SIGVTALRM && pulse != pulse_seen) {
        pulse_seen = pulse;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        if (signals[i] == number && write(STDERR_FILENO, messages[i], strlen(messages[i])) < 0)
            break;
    _exit(EXIT_FINDING);
}

/* It counts processor time, so waiting for the compiler or for a slow disk is no hang. */
static void set_timer(int seconds)
{
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{.tv_sec = seconds}, {.tv_sec = seconds}}, NULL);
}

CrashHandler crash_handler_install(const char *file, Engine *engine)
{
    if (installed)
        return (CrashHandler){0};
    static char stack[1 << 16]; /* so that endless recursion is caught too */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    g_autofree char *shown = printable(file);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        g_autofree char *fault = signals[i] == SIGVTALRM ? g_strdup("seems to be in an endless loop")
                                                         : g_strdup_printf("crashed (%s)", g_strsignal(signals[i]));
        g_snprintf(messages[i], sizeof messages[i],
                   "searchlab: %.200s %s while its problems were being read or drawn\n", shown, fault);
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART},
                  &actions_before[i]);
    }
    if (engine)
        engine->pulse = &pulse;
    pulse_seen = pulse;
    set_timer(WATCHDOG_SECONDS / 2);
    return (CrashHandler){.active = installed = true, .engine = engine};
}

CrashHandler crash_handler_for_domain(const Domain *domain, Engine *engine)
{
    return user_file_of(domain) ? crash_handler_install(domain->name, engine) : (CrashHandler){0};
}

void crash_handler_remove(CrashHandler *handler)
{
    if (!handler->active)
        return;
    set_timer(0);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &actions_before[i], NULL);
    if (handler->engine)
        handler->engine->pulse = NULL;
    handler->active = installed = false;
}
