/* Rows of the view `results`, as CSV or JSON. */
#pragma once

#include <stdio.h>

#include "store/store.h"

typedef enum ExportFormat { EXPORT_CSV, EXPORT_JSON } ExportFormat;

typedef struct Selection {
    const char *const *experiments; /* ended by NULL */
    const char *label;              /* the newest rows with this label, and not the current ones */
    bool all;                       /* superseded rows and those of earlier plans too */
} Selection;

/* Writes them in the plan's order, one at a time. A failed write shows in ferror(out). */
bool store_export(Store *store, const Selection *selection, ExportFormat format, FILE *out, GError **error);
