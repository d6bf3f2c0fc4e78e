/* The spec's three rules: a thing is a name, or a mapping of `name` and options; an option given as a list is an axis;
 * a list of one needs no brackets. Shared by the files that read the parts of a spec. */
#pragma once

#include "domains/reader.h"
#include "model/plan.h"

enum { AXES_MAX = 32 };

typedef struct Axis {
    const char *name;
    const Option *option; /* NULL for a parameter of an outside solver */
    const Node *values;
} Axis;

typedef struct Axes {
    int count;
    Axis items[AXES_MAX];
} Axes;

/* The node that holds the thing's name. */
const Node *thing_name(const Node *thing, const char *what, GError **error);

/* Checks every value. A later axis for the same option replaces an earlier one. */
bool axes_add(Axes *axes, const Option *option, const Node *values, GError **error);
/* Its place among them, or their count if there is none of that name. */
int axes_find(const Axes *axes, const char *name);
/* The number of combinations, which stops growing at G_MAXINT32. */
int64_t axes_size(const Axes *axes);
/* The value of one of them in combination `index`. The last axis varies fastest. */
const Node *axes_value(const Axes *axes, int axis, int64_t index);
/* Adds that combination to the settings. `places` may be NULL. */
void axes_pick(const Axes *axes, int64_t index, Settings *settings, Place *places);

/* The options of the spec's domain: those that make other problems, and those that steer the search. */
typedef struct DomainAxes {
    Axes problem, search;
    const Node *parent_pruning; /* given once for all algorithms, or NULL */
} DomainAxes;

bool spec_read_configs(Plan *plan, const DomainAxes *domain, Engine *engine, GError **error);
bool spec_read_sets(Plan *plan, const Axes *problem_axes, const char *const *files, GError **error);
bool spec_check_pairings(Plan *plan, GError **error);
