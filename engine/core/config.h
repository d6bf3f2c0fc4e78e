/* Algorithms, and a configuration: one algorithm with its heuristic, weight and options. */
#pragma once

#include "core/domain.h"

typedef struct Algorithm {
    const char *name, *alias, *help;
    const Option *const *options;
    unsigned needs; /* Features */
    bool uses_heuristic, uses_weight;
    Solver solve; /* generic: works through the problem's run-time tables, and tells the observer */
    /* The promised ratio to the optimum, in thousandths; 0 for no promise. NULL never promises. */
    int32_t (*bound)(const Problem *problem, const Config *config, Quality quality);
    /* Optional: refuses what it cannot do, before anything runs. */
    bool (*check)(const Problem *problem, const Config *config, Error *error);
    /* Optional: obtains the algorithm's own tables. Its time is not search time. */
    bool (*prepare)(Search *search, Error *error);
} Algorithm;

struct Config {
    const Domain *domain;
    const Algorithm *algorithm;
    const Heuristic *heuristic; /* NULL when the algorithm uses none */
    int32_t weight;             /* thousandths */
    Settings options;           /* of the algorithm, the heuristic and the domain */
};

extern const Option weight_option;

/* The option of that name among those of the configuration's parts; any of them but the domain may be NULL. */
const Option *config_option(const Config *config, const char *name, Error *error);

/* Whether the configuration can run on the problem. */
bool config_check(const Config *config, const Problem *problem, Error *error);

/* A readable name, such as `astar manhattan w=1.5 tie_break=fifo`. Options at their defaults are left out, so the
 * name stays the same when a release adds an option. */
void config_name(const Config *config, Text *text);
/* Its tail: ` key=value` for each of these options that steers the search and is not at its default. */
void config_name_options(const Settings *settings, const Option *const *options, Text *text);
