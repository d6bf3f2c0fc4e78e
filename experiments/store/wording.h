/* A newer text of an experiment's spec, which asks for the same runs but words their report differently. It holds
 * until the next `run`. */
#pragma once

#include "model/plan.h"
#include "store/store.h"

/* Without changing the file, makes this Store read the plan's experiment with the plan's text, title and labels. */
void store_reword(Store *store, const Plan *plan);
/* Writes that into the file, if the file can be written. */
bool store_keep_wording(Store *store, const char *experiment, GError **error);

/* An object of `spec`, `title`, and `labels` by configuration; NULL if the experiment has none. */
json_t *store_wording(Store *store, const char *experiment);
