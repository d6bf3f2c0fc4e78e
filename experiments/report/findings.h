/* The findings, in sentences. Each says no more than the rows support. */
#pragma once

#include "analysis/findings.h"
#include "report/figures.h"

typedef struct Findings {
    const Report *report;
    const Study *study;
    char **labels; /* of its configurations */
    const Breakdown *all;
    const Group *group; /* its only one */
    Document *document;
    GString *sentences; /* of the finding at hand */
} Findings;

void say(Findings *findings, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Makes an item of what was said, if anything was. */
void end_finding(Findings *findings);
/* "124", "2.35": a factor without its sign. */
NumberText factor_text(double factor);

/* Which configuration was best by nodes, by time and by cost. */
void find_rankings(Findings *findings);
