/* The spec's `claims`: sentences with a printed figure, and how to measure it. docs/reports.md gives the keys. */
#pragma once

#include "analysis/printed.h"
#include "report/layout.h"

typedef enum ClaimVerdict {
    CLAIM_HOLDS,
    CLAIM_FAILS,
    CLAIM_INCOMPARABLE,
    CLAIM_UNMEASURED,
    CLAIM_VERDICTS
} ClaimVerdict;
extern const char *const claim_verdict_names[];

typedef enum ClaimStatistic {
    CLAIM_MEAN,
    CLAIM_MEDIAN,
    CLAIM_LEAST,
    CLAIM_MOST,
    CLAIM_TOTAL,
    CLAIM_SOLVED, /* the number of instances, whatever the measure */
    CLAIM_PAIRED  /* the geometric mean of each instance's ratio */
} ClaimStatistic;

/* Its texts belong to the spec's tree; all but the sentence may be NULL. */
typedef struct Claim {
    const char *sentence, *id, *source, *note, *what;
    Printed printed;
    bool comparable;

    UserQuery query; /* or, if it has no SQL: */
    Measure measure;
    ClaimStatistic statistic;
    int of, against; /* the latter is -1 unless it is a ratio */
    Scope scope;
    const char *instance;

    /* Filled in by claims_measure. */
    double measured;
    Quantity quantity;
    char *description;
    ClaimVerdict verdict;
} Claim;

/* An array of Claim. `root` is the spec, and must outlive it. */
GArray *claims_read(const Node *root, const Roster *roster, GError **error);
bool claims_measure(GArray *claims, const Study *study, Store *store, GError **error);

/* The measured figure, with more digits where the usual ones would contradict the verdict. */
NumberText claim_figure(const Claim *claim);

/* `claims` points to measured ones, of any experiments. */
ReportTable *claims_table(const char *id, const char *caption, const GPtrArray *claims);
