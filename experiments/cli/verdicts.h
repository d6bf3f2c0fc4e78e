/* The flags and the endings that `compare`, `track` and `history` share. */
#pragma once

#include "cli/command.h"
#include "report/comparison.h"

/* --gate, --threshold, --markdown and --repository */
extern const GOptionEntry verdict_options[];
/* --strict and --bisect-run */
extern const GOptionEntry gate_options[];
extern gboolean bisect_run;

/* Checks those flags. */
bool verdict_flags_read(CompareRules *rules, GError **error);
/* The folder in which to ask git: the one that --repository names, or else the current one. */
const char *repository_folder(void);

/* Prints the one that the flags ask for, and frees both. */
void print_in_chosen_format(Document *document, json_t *json);
/* Prints the comparison, and ends as its verdict demands. */
bool conclude(const Comparison *comparison, const char *const names[2], GError **error);
/* Runs that fail on both sides of the `last` comparison, which may be NULL, are no regression, but are a finding. */
bool gate(Verdict verdict, bool unsettled, const Comparison *last, GError **error);
/* Ends a command. With --bisect-run, whatever is no verdict becomes git's "cannot test". */
bool end_for_bisect(bool done, GError **error);
