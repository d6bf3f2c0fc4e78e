#include "base/machine.h"

#include <math.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/pattern.h"

/* What follows the pattern on the first line of the file that has it. */
static char *line_after(const char *path, const char *pattern)
{
    g_autofree char *text = NULL, *whole = g_strconcat(BYTEWISE "(?m)", pattern, "([^\\n]*)", NULL);
    g_auto(GStrv) groups = g_file_get_contents(path, &text, NULL, NULL) ? pattern_groups(whole, text) : NULL;
    return groups ? g_strdup(groups[1]) : NULL;
}

double control_group_limit(const char *root, const char *group, const char *file)
{
    double least = INFINITY;
    g_autofree char *folder = g_strconcat("/", group ? group : "", NULL);
    for (char *slash; (slash = strrchr(folder, '/')); *slash = '\0') {
        g_autofree char *path = g_build_filename(root, folder, file, NULL);
        g_autofree char *text = NULL;
        char *rest;
        if (!g_file_get_contents(path, &text, NULL, NULL) || !g_ascii_isdigit(*text))
            continue;
        double limit = g_ascii_strtod(text, &rest), period = g_ascii_strtod(rest, NULL);
        least = fmin(least, period > 0 ? limit / period : limit);
    }
    return least;
}

static double environment_number(const char *name)
{
    const char *text = g_getenv(name);
    double number = text ? g_ascii_strtod(text, NULL) : 0;
    return number > 0 ? number : INFINITY;
}

static double usable_memory(const char *group, int cores)
{
    g_autofree char *old_group = line_after("/proc/self/cgroup", "^\\d+:memory:");
    double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    bytes = fmin(bytes, control_group_limit("/sys/fs/cgroup", group, "memory.max"));
    bytes = fmin(bytes, control_group_limit("/sys/fs/cgroup/memory", old_group, "memory.limit_in_bytes"));
    bytes = fmin(bytes, environment_number("SLURM_MEM_PER_NODE") * 0x1p20);
    return fmin(bytes, environment_number("SLURM_MEM_PER_CPU") * 0x1p20 * cores);
}

static int usable_cores(const char *group)
{
    cpu_set_t allowed;
    double cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : g_get_num_processors();
    cores = fmin(cores, control_group_limit("/sys/fs/cgroup", group, "cpu.max"));
    return (int)fmax(1, fmin(cores, environment_number("SLURM_CPUS_PER_TASK")));
}

const Machine *this_machine(void)
{
    static Machine machine;
    if (machine.host)
        return &machine;
    struct utsname names = {0};
    uname(&names);
    g_autofree char *group = line_after("/proc/self/cgroup", "^0::");
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    char *cpu = line_after("/proc/cpuinfo", "^model name\\s*: ");
    machine.host = g_get_host_name();
    machine.cpu = cpu ? g_strstrip(cpu) : g_strdup(names.machine);
    machine.system = g_strdup_printf("%s, %s", system ? system : names.sysname, names.machine);
    machine.cores = usable_cores(group);
    machine.memory = (uint64_t)usable_memory(group, machine.cores);
    return &machine;
}

char *machine_name(const Machine *machine)
{
    return g_strdup_printf("%s: %s", machine->host, machine->cpu);
}

uint64_t machine_memory_share(int searches)
{
    /* The rest is for shared tables, the runner and the system. */
    return this_machine()->memory / 4 * 3 / (uint64_t)searches;
}
