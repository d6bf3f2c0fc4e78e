#include "base/process_tree.h"

#include <glib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static void add_children(GArray *tree, pid_t parent)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/task", parent);
    g_autoptr(GDir) threads = g_dir_open(folder, 0, NULL);
    for (const char *thread; threads && (thread = g_dir_read_name(threads));) {
        g_autofree char *path = g_build_filename(folder, thread, "children", NULL), *list = NULL;
        g_file_get_contents(path, &list, NULL, NULL);
        char *at = list;
        for (pid_t child; at && (child = (pid_t)strtol(at, &at, 10)) > 0;)
            g_array_append_val(tree, child);
    }
}

static GArray *descendants(void)
{
    GArray *tree = g_array_new(FALSE, FALSE, sizeof(pid_t));
    add_children(tree, getpid());
    for (guint i = 0; i < tree->len; i++)
        add_children(tree, g_array_index(tree, pid_t, i));
    return tree;
}

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static char *proc_text(pid_t process, const char *file)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", process, file);
    char *text;
    return g_file_get_contents(path, &text, NULL, NULL) ? text : NULL;
}

/* Adds up the lines that start with one of the keys. The text may be NULL. */
static uint64_t bytes_in(const char *text, const char *const *keys)
{
    uint64_t bytes = 0;
    for (; text && *keys; keys++) {
        const char *line = strstr(text, *keys);
        bytes += line ? strtoull(line + strlen(*keys), NULL, 10) << 10 : 0;
    }
    return bytes;
}

TreeMemory descendants_memory(uint64_t enough)
{
    g_autoptr(GArray) tree = descendants();
    TreeMemory memory = {0};
    for (guint i = 0; i < tree->len; i++) {
        g_autofree char *status = proc_text(g_array_index(tree, pid_t, i), "status");
        uint64_t peak = bytes_in(status, KEYS("\nVmHWM:"));
        memory.held += bytes_in(status, KEYS("\nRssAnon:", "\nRssShmem:", "\nVmSwap:"));
        memory.peak = MAX(memory.peak, peak);
    }
    if (memory.held <= enough || tree->len == 1)
        return memory;
    /* That sum is quick, but counts the pages that forked processes share once for each of them. */
    memory.held = 0;
    for (guint i = 0; i < tree->len; i++) {
        g_autofree char *shares = proc_text(g_array_index(tree, pid_t, i), "smaps_rollup");
        memory.held += bytes_in(shares, KEYS("\nPss_Anon:", "\nPss_Shmem:", "\nSwapPss:"));
    }
    return memory;
}

uint64_t own_memory(void)
{
    g_autofree char *status = proc_text(getpid(), "status");
    return bytes_in(status, KEYS("\nRssAnon:"));
}

void descendants_kill(void)
{
    for (bool killed = true; killed;) {
        pid_t ended;
        while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
            continue;
        if (ended < 0)
            return;
        g_autoptr(GArray) tree = descendants();
        killed = false;
        for (guint i = 0; i < tree->len; i++)
            killed |= kill(g_array_index(tree, pid_t, i), SIGKILL) == 0;
        g_usleep(200);
    }
}
