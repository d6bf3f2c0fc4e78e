/* A history in words, tables and charts, and as JSON. */
#pragma once

#include "document/document.h"
#include "tools/track/history.h"

/* It opens with the gravest verdict and the commits at which something changed, and folds the rest. With `charts`,
 * `commit_url` is the address to which a commit's name is added, or NULL. */
Document *history_document(const History *history, bool charts, const char *commit_url);
json_t *history_json(const History *history);

/* What the files behind this header share. The value is NAN where it is unknown. */
double history_value(const HistoryEntry *entry, const ConfigComparison *config, const char *measure);
void history_add_charts(const History *history, const char *commit_url, Document *document);
