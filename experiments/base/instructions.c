#include "base/instructions.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <linux/perf_event.h>
#include <math.h>
#include <signal.h>
#include <sys/syscall.h>

#include "base/folders.h"
#include "base/process.h"

/* Tells a counted searchlab how to read its own count: BY_PROCESSOR, or else the folder of Valgrind's files. */
#define COUNTING_VARIABLE "SEARCHLAB_COUNTING"
#define HASH_SEED_VARIABLE "PYTHONHASHSEED"

enum { VALGRIND_SLOWDOWN = 200, VALGRIND_START_SECONDS = 120 };

/* Children inherit it. With `from_exec` it counts only those that go on to run a program, and so never this process. */
static int open_counter(bool from_exec)
{
    struct perf_event_attr event = {.type = PERF_TYPE_HARDWARE,
                                    .size = sizeof event,
                                    .config = PERF_COUNT_HW_INSTRUCTIONS,
                                    .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
                                    .disabled = from_exec,
                                    .enable_on_exec = from_exec,
                                    .inherit = true,
                                    .exclude_kernel = true,
                                    .exclude_hv = true};
    return (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, PERF_FLAG_FD_CLOEXEC);
}

/* A counter that had to take turns with others has missed some instructions. */
static double read_counter(int descriptor)
{
    struct {
        uint64_t count, enabled, running;
    } state;
    bool whole = read(descriptor, &state, sizeof state) == sizeof state && state.running == state.enabled;
    return whole ? (double)state.count : NAN;
}

/* Some virtual machines offer a counter that stays at 0. With two kinds of core, it would count on one kind only. */
static bool processor_counts(void)
{
    int descriptor = open_counter(false);
    if (descriptor < 0)
        return false;
    bool works =
        !g_file_test("/sys/bus/event_source/devices/cpu_atom", G_FILE_TEST_EXISTS) && read_counter(descriptor) > 0;
    close(descriptor);
    return works;
}

bool valgrind_check(GError **error)
{
    g_autofree char *program = g_find_program_in_path("valgrind");
    return program || machine_fault(error, "counting instructions here needs Valgrind; install the package `valgrind`");
}

const char *instruction_counter(GError **error)
{
    const char *asked = g_getenv("SEARCHLAB_COUNTER");
    if (asked && *asked && !g_str_equal(asked, BY_PROCESSOR) && !g_str_equal(asked, BY_VALGRIND)) {
        refuse(error, "SEARCHLAB_COUNTER must be " BY_PROCESSOR " or " BY_VALGRIND ", not \"%.40s\"", asked);
        return NULL;
    }
    if (g_strcmp0(asked, BY_VALGRIND) != 0 && processor_counts())
        return BY_PROCESSOR;
    if (g_strcmp0(asked, BY_PROCESSOR) != 0)
        return valgrind_check(error) ? BY_VALGRIND : NULL;
    machine_fault(error, "this machine gives us no counter of instructions; unset SEARCHLAB_COUNTER to use Valgrind");
    return NULL;
}

double counting_seconds(double seconds)
{
    return VALGRIND_START_SECONDS + VALGRIND_SLOWDOWN * seconds;
}

Counting *counting_start(const char *counter, GError **error)
{
    bool by_processor = g_str_equal(counter, BY_PROCESSOR);
    g_autoptr(Counting) counting = g_new(Counting, 1);
    *counting = (Counting){.counter = counter, .descriptor = by_processor ? open_counter(true) : -1};
    if (by_processor && counting->descriptor < 0) {
        machine_fault(error, "cannot open the processor's counter of instructions: %s", g_strerror(errno));
        return NULL;
    }
    if (!by_processor && !(counting->folder = temporary_folder_new(error)))
        return NULL;
    g_setenv(COUNTING_VARIABLE, by_processor ? BY_PROCESSOR : counting->folder, TRUE);
    /* Python draws a seed at each start, and its count would vary with it. */
    counting->seeded = !g_getenv(HASH_SEED_VARIABLE) && g_setenv(HASH_SEED_VARIABLE, "0", TRUE);
    return g_steal_pointer(&counting);
}

void counting_free(Counting *counting)
{
    g_clear_pointer(&counting->folder, temporary_folder_free);
    if (counting->descriptor >= 0)
        close(counting->descriptor);
    if (counting->seeded)
        g_unsetenv(HASH_SEED_VARIABLE);
    g_unsetenv(COUNTING_VARIABLE);
    g_free(counting);
}

GStrv counting_command(const Counting *counting, const char *const *words)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *files = g_strconcat("--cachegrind-out-file=", counting->folder, "/%p", NULL);
    /* Cachegrind makes its model of the caches even when it is not to use it, and a small one is made quickly. */
    if (counting->folder)
        g_strv_builder_add_many(builder, "valgrind", "--command-line-only=yes", "--quiet", "--vgdb=no",
                                "--trace-children=yes", "--tool=cachegrind", "--cache-sim=no", "--LL=65536,8,64", files,
                                NULL);
    g_strv_builder_addv(builder, (const char **)words);
    return g_strv_builder_end(builder);
}

double valgrind_count_in(const char *path)
{
    static const char key[] = "\nsummary: ";
    g_autofree char *text = NULL;
    const char *line = g_file_get_contents(path, &text, NULL, NULL) ? strstr(text, key) : NULL;
    return line ? g_ascii_strtod(line + strlen(key), NULL) : NAN;
}

double counting_total(const Counting *counting)
{
    if (!counting->folder)
        return read_counter(counting->descriptor);
    double total = 0;
    g_auto(GStrv) paths = folder_paths(counting->folder);
    for (char **path = paths; *path; path++)
        total += valgrind_count_in(*path);
    return total > 0 ? total : NAN;
}

/* Cachegrind tells a count only when a process ends. A forked child starts with its parent's, so one that ends at once
 * tells ours. Only the end of the file is read, since reading it is counted too. */
static double ask_cachegrind(const char *folder)
{
    GPid child = child_fork(SIGKILL, NULL);
    if (child == 0)
        _exit(0);
    if (child < 0)
        return NAN;
    child_wait(child);
    char path[PATH_MAX], end[48] = "";
    g_snprintf(path, sizeof path, "%s/%d", folder, child);
    FILE *file = fopen(path, "re");
    if (!file)
        return NAN;
    bool whole = fseek(file, 1 - (long)sizeof end, SEEK_END) == 0 && fread(end, sizeof end - 1, 1, file) == 1;
    fclose(file);
    g_remove(path);
    return whole && strrchr(end, ':') ? g_ascii_strtod(strrchr(end, ':') + 1, NULL) : NAN;
}

static double own_count(const char *way)
{
    static int descriptor = -1;
    if (!g_str_equal(way, BY_PROCESSOR))
        return ask_cachegrind(way);
    if (descriptor < 0)
        descriptor = open_counter(false);
    return read_counter(descriptor);
}

double instructions_so_far(void)
{
    static const char *way;
    static double cost_of_asking, spent;
    if (!way) {
        if (!(way = g_getenv(COUNTING_VARIABLE)))
            return NAN;
        own_count(way); /* the first call also links the functions that it uses */
        double before = own_count(way);
        cost_of_asking = own_count(way) - before;
    }
    return own_count(way) - (spent += cost_of_asking);
}
