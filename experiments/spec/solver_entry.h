/* The keys of an algorithm that has a `command`, read and checked, before its axes are multiplied out. */
#pragma once

#include "spec/axes.h"

typedef struct SolverEntry {
    const char *name;  /* NULL with `each` alone */
    Outside *outside;  /* with the bindings that all its configurations share, and `optimal` as its bound */
    const Node *bound; /* which may use placeholders; or NULL */
    GStrv files;       /* of `each`, relative to the spec; or NULL */
    Axes parameters;   /* keys of the solver's own, which placeholders use */
} SolverEntry;

/* Start from a zeroed entry. */
bool solver_entry_read(SolverEntry *entry, const Plan *plan, const DomainAxes *domain, const Node *thing,
                       GError **error);
void solver_entry_clear(SolverEntry *entry);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SolverEntry, solver_entry_clear)
