/* Asking git. Commits are always named in full, and the names are interned, so equal ones are the same pointer. */
#pragma once

#include "base/repository.h"

enum { SHORT_COMMIT = 12 };

const char *git_commit(const char *root, const char *name, GError **error);
/* The address to which a commit's name is added to see it on the web; NULL if `origin` is no such server. */
char *git_commit_url(const char *root);

/* One of a list in which each comes after its base. */
typedef struct Commit {
    const char *name;
    int base;    /* the index of the one that it is compared with, or -1 */
    bool edited; /* it stands for the working tree: this commit, and the edits to it */
    /* Interned, by commits_describe: */
    const char *subject, *date; /* NULL if git does not know the commit */
    const char *label, *title;  /* its short name, and that with its subject */
} Commit;

/* To an array of Commit. Its base is the last one so far. */
Commit *commits_append(GArray *commits, const char *name);
void commits_describe(const char *root, GArray *commits);

static inline Commit *commit_at(const GArray *commits, int index)
{
    return &g_array_index(commits, Commit, index);
}

static inline Commit *commits_last(const GArray *commits)
{
    return commit_at(commits, (int)commits->len - 1);
}

/* Appends the commits of `A..B` along first parents, with those that they start from. A is always among those, or its
 * merge base with B if it is no ancestor. Zeros for A stand for git_base_of B, or else for its parent if it has one. */
bool git_range(const char *root, const char *range, const char *branch, GArray *commits, GError **error);
/* Git and its servers give zeros as the commit before a branch's first push. */
bool range_starts_at_zeros(const char *range);
/* Appends those that the repository has. The base of each is its nearest ancestor among them. */
bool git_ancestry(const char *root, GStrv names, GArray *commits, GError **error);
/* What a commit is measured against: its merge base with the branch, or with the main branch when that is NULL; and if
 * it is on the branch already, its parent. */
const char *git_base_of(const char *root, const char *commit, const char *branch, GError **error);
/* How many commits lie between the two, along first parents. */
int git_commits_between(const char *root, const char *ancestor, const char *commit);

#define ACCEPT_TRAILER "Searchlab-Accept"

/* The measures that commits after `ancestor` and up to `commit` accept a change in; NULL for none. *by is the newest of
 * those commits along first parents, where a merge stands for the commits that it brings. */
GStrv git_accepted_measures(const char *root, const char *ancestor, const char *commit, const char **by);
