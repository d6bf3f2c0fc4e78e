#include "solvers/revision.h"

#include <stdio.h>

#include "base/repository.h"

static bool lies_in_checkout(const char *folder)
{
    g_autofree char *marker = g_build_filename(folder, ".git", NULL), *parent = g_path_get_dirname(folder);
    return g_file_test(marker, G_FILE_TEST_EXISTS) || (!g_str_equal(parent, folder) && lies_in_checkout(parent));
}

const char *checkout_revision(const char *folder, bool *dirty)
{
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    g_autoptr(GError) cause = NULL;
    g_autofree char *root = git_root(folder, &cause);
    g_autofree char *head = root ? git(root, &cause, "rev-parse", "--verify", "HEAD", NULL) : NULL;
    g_auto(GStrv) edited = head ? git_edited_files(root, false, NULL) : NULL;
    *dirty = edited ? *edited != NULL : lies_in_checkout(absolute);
    static int warned;
    if (cause && strstr(cause->message, "safe.directory") && !warned++)
        fprintf(stderr,
                "warning: git refuses the spec's checkout, so the rows name no commit and count as dirty:\n%s\n",
                cause->message);
    return g_intern_string(head);
}
