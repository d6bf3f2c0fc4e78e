/* A comparison in words, and as JSON. */
#pragma once

#include <jansson.h>

#include "analysis/compare.h"
#include "document/document.h"

/* `names` has what to call each Side. The document opens with the verdict and what changed, and folds the rest. */
Document *comparison_document(const Comparison *comparison, const char *const names[2]);
json_t *comparison_json(const Comparison *comparison, const char *const names[2]);
json_t *texts_json(const GPtrArray *texts);

/* Adds an item for each change whose verdict is from `least` up, to a limit, and then the comparison's notes. With
 * `ratios`, those of time and memory are among them. */
void comparison_list_changes(const Comparison *comparison, Verdict least, bool ratios, Document *document);

const char *verdict_word(Verdict verdict);
/* What readers are told of a measure, which may be a solver's own. */
const char *measure_word(const char *measure);
Quantity measure_quantity(const char *measure);
