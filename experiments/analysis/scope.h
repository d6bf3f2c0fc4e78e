/* Choosing configurations, instances and measures by the names that a spec gives. */
#pragma once

#include "analysis/study.h"
#include "base/node.h"
#include "store/user_query.h"

/* What a spec may name: those of its plan before it runs, or those of a study. The lists end with NULL. */
typedef struct SpecNames {
    const char *const *configs, *const *labels; /* of the same configurations */
    const char *const *sets;
    const char *const *instances; /* NULL if they are too many to name */
    const char *const *metrics;   /* NULL if they are unknown, so that any name may be one */
    const char *const *options;   /* the numeric ones that vary; NULL in a study */
    bool only_built_in; /* no user's code runs, so a name that is nearly a measure's is a slip and no metric */
    bool sets_replaced; /* by --instances, so a set or instance that the spec names may be missing */
    bool stored;        /* of a study: `track` stores only the configurations that a commit can change */
} SpecNames;

SpecNames study_names(const Study *study);

/* The one configuration that the node names: by its whole name or label, or else by some of its words in any order, as
 * in `astar` or `A* w=2`. The word `w=1` stands for no weight. A NULL node leaves *index as it is. */
bool node_config(const Node *node, const char *what, const SpecNames *names, int *index, GError **error);
/* One of measure_names, which `nodes`, `time` and `memory` also stand for; or a metric. Likewise for a NULL node. */
bool node_measure(const Node *node, const SpecNames *names, const char **measure, GError **error);
/* A spec's value as a query whose messages point into the spec. */
bool node_query(const Node *node, UserQuery *query, GError **error);

/* Zeroed is everything. */
typedef struct Scope {
    GArray *configs; /* of int */
    GArray *sets;    /* of int */
    GArray *depths;
} Scope;

#define SCOPE_KEYS "configs", "sets", "depths"

static inline GArray *indexes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int));
}

bool scope_has_set(const Scope *scope, int set);
bool scope_has_depth(const Scope *scope, int64_t depth);

/* Reads those keys of the mapping. Clear the scope even if this fails. */
bool scope_read(Scope *scope, const Node *mapping, const SpecNames *names, GError **error);
/* The name of one instance, which the scope's sets may tell from its namesakes. A NULL node leaves *name as it is. */
bool node_instance(const Node *node, const Scope *scope, const SpecNames *names, const char **name, GError **error);
void scope_clear(Scope *scope);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Scope, scope_clear)
