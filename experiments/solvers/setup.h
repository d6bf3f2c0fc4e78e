/* One problem and one configuration, as a user typed them: what `solve`, `audit` and `POST /solve` start from. */
#pragma once

#include "solvers/measure.h"

/* All but the domain may be NULL. */
typedef struct SetupArguments {
    const char *domain, *problem, *algorithm, *heuristic, *weight;
    const char *const *options; /* "key=value", ended by NULL */
    /* Without it the problem is always inline text, and an option or a heuristic that names a file is refused. */
    bool may_use_files;
    bool pasted;          /* see DomainChoice */
    const char *instance; /* which one, of a file that holds several: its name or number */
    int64_t seed;         /* without a problem: options of the domain have one drawn, and else its example is taken */
    bool draws;           /* `seed` draws the problem in any case; or on a map in a file, the start and the goal */
} SetupArguments;

typedef struct SearchSetup {
    Instances *instances;
    const Instance *instance;
    ProblemLoader loader;
    Problem *problem;
    Config config;
    GStrv options; /* that the configuration borrows from */
    bool chosen;   /* the domain chose the algorithm or the heuristic */
} SearchSetup;

SearchSetup *setup_new(const SetupArguments *arguments, Engine *engine, GError **error);
void setup_free(SearchSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SearchSetup, setup_free)
