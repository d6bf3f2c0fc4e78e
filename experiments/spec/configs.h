/* `algorithms`, `heuristics` and `weights`, multiplied out into a plan's configurations. */
#pragma once

#include "spec/axes.h"

typedef struct Expansion {
    Plan *plan;
    const DomainAxes *domain;
    Engine *engine;
    const Node *implementations; /* the spec's `implementation` if it lists several, which makes it an axis */
    GHashTable *by_name;         /* the configurations so far */
    int64_t combinations;        /* repeated ones too */
    bool lends_heuristics;       /* the spec's own go to an outside solver, which may know other names */
} Expansion;

/* Refuses that many more if the plan would be too large. */
bool expansion_reserve(Expansion *expansion, int64_t combinations, Place place, GError **error);
/* Takes the configuration. One that the plan has already is left out. */
bool expansion_add(Expansion *expansion, PlanConfig *config, GError **error);
/* The algorithm's own `heuristics` or `weights`, or else the spec's; NULL if it does not use that axis. */
bool choose_axis(const Plan *plan, const Node *thing, const char *key, bool used, const Node **axis, GError **error);

/* `thing` is an algorithm that has a `command`. See solvers.c. */
bool read_solver(Expansion *expansion, const Node *thing, GError **error);
/* Gives the algorithm's `label` to its configurations, which are the plan's from `first` on. See labels.c. */
bool read_label(Plan *plan, const Node *thing, guint first, GError **error);
/* Refuses labels that make two configurations look the same. */
bool check_labels(const Plan *plan, GError **error);
