#include <stdio.h>

#include "base/units.h"
#include "cli/command.h"
#include "store/latest.h"
#include "store/merge.h"

static void print_notes(char **notes, guint count)
{
    for (guint i = 0; i < count; i++) {
        g_autofree char *note = printable(notes[i]);
        printf("  %s\n", note);
    }
}

static bool print_missing(Store *store, GError **error)
{
    g_auto(GStrv) names = store_experiments(store, NULL, error);
    for (char **name = names; name && *name; name++) {
        g_autoptr(LatestPlan) plan = store_latest_plan(store, *name, error);
        int64_t missing = plan ? plan->runs - store_count_latest(store, plan) : 0;
        g_auto(GStrv) examples = plan ? store_missing_runs(store, plan, missing ? MERGE_EXAMPLES : 0, error) : NULL;
        if (!examples)
            return false;
        g_autofree char *shown = printable(*name);
        if (missing == 0)
            printf("%s is complete\n", shown);
        else
            printf("%s: %s run%s missing, such as\n", shown, format_count(missing).text, plural(missing));
        print_notes(examples, g_strv_length(examples));
    }
    return names;
}

static bool run(char **arguments, GError **error)
{
    for (char **path = arguments; *path; path++) { /* so that a wrong name changes nothing */
        g_autoptr(Store) other = store_open(*path, STORE_READ, error);
        if (!other)
            return false;
    }
    g_autoptr(Store) store = store_open(database_path(), STORE_WRITE, error);
    int64_t conflicts = 0;
    for (char **path = arguments; store && *path; path++) {
        g_auto(Merged) merged;
        if (!store_merge(store, *path, &merged, error))
            return false;
        printf("%s: %s row%s added, %s already here", *path, format_count(merged.added).text, plural(merged.added),
               format_count(merged.present).text);
        if (merged.conflicts > 0)
            printf(", %s conflict%s (both rows are kept, and the newer is current)",
                   format_count(merged.conflicts).text, plural(merged.conflicts));
        putchar('\n');
        print_notes((char **)merged.notes->pdata, merged.notes->len);
        conflicts += merged.conflicts;
    }
    return store && print_missing(store, error) && (conflicts == 0 || found(error));
}

const Command merge_command = {
    .name = "merge",
    .arguments = "DB...",
    .summary = "add other databases' rows to this one",
    .details = "Merging again adds nothing. The exit status is 1 if the same run has other results in two databases.\n"
               "`searchlab report` then writes the outputs.",
    .least = 1,
    .most = -1,
    .options = (const GOptionEntry *const[]){output_options, NULL},
    .run = run,
};
