/* What a spec asks of its report: the keys of REPORT_KEYS. */
#pragma once

#include "analysis/breakdown.h"
#include "analysis/claims.h"
#include "document/document.h"

#define REPORT_KEYS "about", "baseline", "tables", "charts", "language", "cover", "report", "reference_doc"

typedef struct FigureSpec FigureSpec;
typedef struct Report Report;
typedef struct FigureRequest FigureRequest;

/* What a figure shows of one search, from what `run` stored for it; see tools/attach. */
typedef enum SearchView { VIEW_NONE, VIEW_TRACE, VIEW_TREE, VIEW_PATH, VIEW_PROBLEM } SearchView;

/* A kind of table or chart. To add one, write the function that makes it, and a row in kinds.c. */
typedef struct FigureKind {
    const char *name;
    Grouping by;                                               /* unless the key `by` says otherwise */
    ReportTable *(*table)(const FigureRequest *request);       /* NULL after an error */
    void (*chart)(const FigureRequest *request, Chart *chart); /* for one measure */
    const char *keys[8];                                       /* beside the common ones */
    /* Reads and checks what is particular to the kind, before anything runs. It may be NULL. */
    bool (*read)(FigureSpec *spec, const SpecNames *names, GError **error);
    const char *measure;                        /* its default; NULL is the report's measure of effort */
    SearchView view;                            /* in place of `table` and `chart` */
    GPtrArray *(*choose)(const Report *report); /* likewise, for `auto`: the FigureSpecs that the program chooses */
} FigureKind;

extern const FigureKind table_kinds[], chart_kinds[]; /* ended by {0} */

/* NULL if there is none. */
const FigureKind *kind_named(const FigureKind *kinds, const char *name);

enum { LOG_X = 1, LOG_Y = 2, LOG_MEASURE = 4, FIGURE_MEASURES_MAX = 24 };

/* One table or chart. Its texts belong to the spec's tree. */
struct FigureSpec {
    const FigureKind *kind;
    const Node *node;                /* NULL if the program chose it */
    const char *id, *caption, *text; /* NULL: its own */
    Scope scope;
    Grouping by;
    const char *measures[FIGURE_MEASURES_MAX];
    int measure_count; /* 0: those that suit the kind */
    int baseline;      /* -1: the report's */
    Statistic statistic;
    const char *option;   /* of a sweep */
    const char *instance; /* of a view; NULL is the first */
    int64_t steps;        /* likewise; 0 is as many as suit a page */

    int log; /* -1, or a sum of LOG_X, LOG_Y and LOG_MEASURE */
    const char *x_label, *y_label;

    UserQuery query;
    GStrv columns;
    SeriesStyle style;
    int x_column, series_column; /* the latter is -1 if there is none */
    uint64_t y_columns;          /* a bit for each */
};

/* An array of FigureSpec, which owns them. */
GPtrArray *figure_specs_new(void);
FigureSpec *figure_specs_add(GPtrArray *specs, const FigureKind *kind);

typedef struct ReportSpec {
    Arena arena;
    const Node *about, *whole_about; /* the latter is that of a spec with parts */
    const Node *body;                /* the key `report`, or NULL */
    const Node *cover, *reference_doc;
    int baseline;       /* or -1 */
    GPtrArray *figures; /* of FigureSpec: the tables, and then the charts */
    GArray *claims;     /* of Claim */
} ReportSpec;

/* The code of the language that it asks for. */
const char *spec_language(const Node *root, GError **error);
/* `root` is the spec or one part of it, in the tree, which must outlive the result. */
ReportSpec *report_spec_read(const Tree *tree, const Node *root, const SpecNames *names, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReportSpec, arena_free_owner)
