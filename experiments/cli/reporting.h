/* Writing an experiment's report, for the commands that end with one. */
#pragma once

#include "store/store.h"

/* --format */
extern const GOptionEntry format_options[];
/* Refuses an unknown format. Call it before anything runs. */
bool formats_wanted(unsigned *formats, GError **error);

/* Prints its tables, or in brief its summary, then writes the files under --out and says where.
 * `faultless` may be NULL; it spares a caller from reading all the rows again for their faults. */
bool report_experiment(Store *store, const char *experiment, bool brief, bool *faultless, GError **error);
/* Writes the joint report of each spec that some of these experiments are parts of, and says where. */
bool report_parts(Store *store, const char *const *experiments, GError **error);
/* Says where a report was written. False if `paths` is NULL. */
bool print_paths(const char *paths);
