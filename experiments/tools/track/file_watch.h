/* Which files a program opens, as the kernel tells it. A command line does not show what a solver is made of, but this
 * does: whether it reads the working tree, whether it reads its commit at all, and whether two commits are the same to
 * it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define PYTHON_CACHE "__pycache__"

/* Set `root`, which is the working tree, and zero the rest. */
typedef struct FileWatch {
    const char *root;
    int descriptor;
    GHashTable *folders;  /* by the kernel's number for each; NULL while there is no descriptor */
    GPtrArray *checkouts; /* that are watched */
} FileWatch;

void file_watch_clear(FileWatch *watch);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FileWatch, file_watch_clear)

/* Watches the checkout, and the same folders of the working tree, and forgets what has been opened so far.
 * False if the kernel will not watch so many. */
bool file_watch_start(FileWatch *watch, const char *checkout);
/* The interned paths that any process has opened since the last call. Compiled Python stands for its source.
 * Sets *overflowed, if that is given, when there were so many that the kernel kept only the first thousands. */
GPtrArray *file_watch_take(FileWatch *watch, bool *overflowed);
