#include "tools/track/git.h"

#include "base/each.h"
#include "base/pattern.h"
#include "base/translate.h"

const char *git_commit(const char *root, const char *name, GError **error)
{
    g_autofree char *peeled = g_strconcat(name, "^{commit}", NULL);
    g_autofree char *commit = git(root, NULL, "rev-parse", "--verify", "--end-of-options", peeled);
    if (commit && commit[0] != '^')
        return g_intern_string(commit);
    refuse(error, "\"%s\" is no commit of the repository at %s", name, root);
    return NULL;
}

/* A remote's address may hold a user's name and a token, which must not get into a page. */
char *git_commit_url(const char *root)
{
    static const char form[] = "^(?|(https?)://(?:[^/]*@)?([\\w.-]+(?::\\d+)?)/"
                               "|()(?:ssh|git)://(?:[^/]*@)?([\\w.-]+)(?::\\d+)?/"
                               "|()(?:[^/:]*@)?([\\w-]+\\.[\\w.-]+):/?)([\\w.~/-]+?)(?:\\.git)?/?$";
    g_autofree char *remote = git(root, NULL, "config", "--get", "remote.origin.url");
    g_auto(GStrv) parts = remote && g_utf8_validate(remote, -1, NULL) ? pattern_groups(form, remote) : NULL;
    return parts ? g_strdup_printf("%s://%s/%s/commit/", *parts[1] ? parts[1] : "https", parts[2], parts[3]) : NULL;
}

Commit *commits_append(GArray *commits, const char *name)
{
    Commit commit = {.name = g_intern_string(name), .base = (int)commits->len - 1};
    return commits_last(g_array_append_val(commits, commit));
}

void commits_describe(const char *root, GArray *commits)
{
    g_autoptr(GString) names = g_string_new(NULL);
    FOR_ITEMS (Commit, commit, commits)
        g_string_append_printf(names, "%s\n", commit->name);
    const char *const arguments[] = {"log", "--ignore-missing", "--no-walk", "--format=%H %cI %s", "--stdin", NULL};
    g_autofree char *listing = root ? git_with(root, arguments, names->str, NULL) : NULL;
    g_autoptr(GHashTable) lines = g_hash_table_new(g_str_hash, g_str_equal);
    for (char *rest = listing, *line; (line = strsep(&rest, "\n"));) {
        char *name = strsep(&line, " ");
        g_hash_table_insert(lines, name, line);
    }
    FOR_ITEMS (Commit, commit, commits) {
        const char *line = commit->edited ? NULL : g_hash_table_lookup(lines, commit->name);
        g_autofree char *date = line ? printable(line) : NULL;
        char *subject = date;
        commit->date = g_intern_string(strsep(&subject, " "));
        commit->subject = g_intern_string(subject);
        g_autofree char *label = commit->edited ? g_strdup(_("working tree")) : g_strndup(commit->name, SHORT_COMMIT);
        g_autofree char *title = g_strchomp(g_strjoin(" ", label, subject, NULL));
        commit->label = g_intern_string(label);
        commit->title = g_intern_string(title);
    }
}

static const char *parent_of(const char *root, const char *commit)
{
    g_autofree char *name = g_strconcat(commit, "^", NULL);
    return git_commit(root, name, NULL);
}

static const char *merge_base(const char *root, const char *a, const char *b)
{
    g_autofree char *base = git(root, NULL, "merge-base", a, b);
    return g_intern_string(base);
}

bool range_starts_at_zeros(const char *range)
{
    return g_regex_match_simple("^0{7,}\\.\\.", range, G_REGEX_RAW, 0);
}

/* The commit that the range starts from. It is NULL with no error for zeros before a repository's first commit. */
static const char *range_start(const char *root, const char *range, const char *to, const char *branch, GError **error)
{
    g_autofree char *name = g_strndup(range, (size_t)(strstr(range, "..") - range));
    if (!range_starts_at_zeros(range))
        return git_commit(root, *name ? name : "HEAD", error);
    const char *base = git_base_of(root, to, branch, branch ? error : NULL);
    return base ? base : parent_of(root, to);
}

bool git_range(const char *root, const char *range, const char *branch, GArray *commits, GError **error)
{
    const char *end = strstr(range, "..") + (strstr(range, "...") ? 3 : 2);
    const char *to = git_commit(root, *end ? end : "HEAD", error);
    const char *from = to ? range_start(root, range, to, branch, error) : NULL;
    g_autofree char *lines =
        *error ? NULL : git(root, error, "rev-list", "--first-parent", "--reverse", to, "--not", from);
    if (!lines || !*lines)
        return lines && refuse(error, "the range %s holds no commit; write it as OLDER..NEWER", range);
    g_auto(GStrv) names = g_strsplit(lines, "\n", -1);
    const char *parent = parent_of(root, names[0]), *start = from ? merge_base(root, from, to) : NULL;
    if (start && merge_base(root, start, names[0]) == start)
        parent = start;
    if (parent)
        commits_append(commits, parent);
    /* A start that came in by a merge's second parent is the base of that merge. */
    for (char **name = names; *name; name++) {
        if (start && start != parent && merge_base(root, start, *name) == start)
            commits_append(commits, parent = start)->base = -1;
        commits_append(commits, *name);
    }
    return true;
}

const char *git_base_of(const char *root, const char *commit, const char *branch, GError **error)
{
    static const char *const usual[] = {"main", "master", "origin/HEAD", "origin/main", "origin/master", NULL};
    const char *const named[] = {branch, NULL}, *newest = NULL;
    bool on_branch = false;
    if (branch && !git_commit(root, branch, error))
        return NULL;
    /* A local main may be behind its origin's, or ahead of it. */
    for (const char *const *name = branch ? named : usual; *name; name++) {
        const char *tip = git_commit(root, *name, NULL), *base = tip ? merge_base(root, commit, tip) : NULL;
        on_branch |= base == commit;
        if (base && base != commit && (!newest || merge_base(root, newest, base) == newest))
            newest = base;
    }
    if (!newest && !on_branch)
        refuse(error, "%.*s shares no history with %s; name its base with --base, and deepen a shallow clone",
               SHORT_COMMIT, commit, branch ? branch : "a branch called main or master");
    else if (!newest && !(newest = parent_of(root, commit)))
        refuse(error, "%.*s has no parent to be compared with; if the clone is shallow, run `git fetch --unshallow`",
               SHORT_COMMIT, commit);
    return newest;
}

bool git_ancestry(const char *root, GStrv names, GArray *commits, GError **error)
{
    g_autofree char *lines = g_strjoinv("\n", names);
    g_autofree char *input = g_strconcat(lines, "\n", NULL);
    const char *const arguments[] = {
        "rev-list", "--ignore-missing", "--topo-order", "--reverse", "--parents", "--stdin", NULL};
    g_autofree char *graph = git_with(root, arguments, input, error);
    g_autoptr(GHashTable) wanted = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *names; names++)
        g_hash_table_add(wanted, *names);
    /* For every commit, 1 + the index of the nearest wanted one, which may be itself. */
    g_autoptr(GHashTable) nearest = g_hash_table_new(g_str_hash, g_str_equal);
    for (char *rest = graph, *line; (line = strsep(&rest, "\n"));) {
        char *commit = strsep(&line, " ");
        int found = 0;
        while (line && found == 0)
            found = GPOINTER_TO_INT(g_hash_table_lookup(nearest, strsep(&line, " ")));
        if (g_hash_table_contains(wanted, commit)) {
            commits_append(commits, commit)->base = found - 1;
            found = (int)commits->len;
        }
        g_hash_table_insert(nearest, commit, GINT_TO_POINTER(found));
    }
    return graph != NULL;
}

int git_commits_between(const char *root, const char *ancestor, const char *commit)
{
    g_autofree char *count = git(root, NULL, "rev-list", "--count", "--first-parent", commit, "--not", ancestor);
    return count ? MAX((int)g_ascii_strtoll(count, NULL, 10) - 1, 0) : 0;
}

/* The line may stand anywhere in the message, as a squashed merge moves it from the end. */
static GStrv accepted_in(const char *root, const char *ancestor, const char *commit)
{
    g_autofree char *messages = git(root, NULL, "log", "--regexp-ignore-case", "--grep", ACCEPT_TRAILER, "--format=%B",
                                    commit, "--not", ancestor);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char *rest = messages, *line; (line = strsep(&rest, "\n"));) {
        bool accepts = g_ascii_strcasecmp(g_strstrip(strsep(&line, ":")), ACCEPT_TRAILER) == 0;
        for (char *name; accepts && (name = strsep(&line, ", \t\r"));)
            if (*name)
                g_strv_builder_add(builder, name);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    return *names ? g_steal_pointer(&names) : NULL;
}

GStrv git_accepted_measures(const char *root, const char *ancestor, const char *commit, const char **by)
{
    GStrv names = accepted_in(root, ancestor, commit);
    g_autofree char *lines = names ? git(root, NULL, "rev-list", "--first-parent", commit, "--not", ancestor) : NULL;
    *by = NULL;
    for (char *rest = lines, *line; !*by && (line = strsep(&rest, "\n"));) {
        const char *parent = parent_of(root, line);
        g_auto(GStrv) own = accepted_in(root, parent ? parent : ancestor, line);
        *by = own ? g_intern_string(line) : NULL;
    }
    return names;
}
