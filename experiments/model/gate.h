/* A spec's `gate`: the measures that a comparison judges, and how much each may change. */
#pragma once

#include "base/node.h"

/* What a threshold is applied to: every instance, the sum over the instances, or their geometric mean. */
typedef enum GateScope { GATE_EACH, GATE_TOTAL, GATE_MEAN, GATE_SCOPES } GateScope;

typedef struct GateRule {
    const char *measure;           /* interned */
    double threshold[GATE_SCOPES]; /* 0.05 is 5%; NAN where it is not judged */
    bool higher_is_better;
} GateRule;

enum { GATE_RULES_MAX = 32 };

/* Gates last until the program ends. */
typedef struct Gate {
    const char *text; /* from which gate_parse makes it again; NULL for the default */
    int count;
    GateRule rules[GATE_RULES_MAX];
} Gate;

/* For both, NULL gives the default gate. `name` is what messages call the text. */
const Gate *gate_read(const Node *node, GError **error);
const Gate *gate_parse(const char *name, const char *text, GError **error);

/* NULL if the measure is not judged. */
const GateRule *gate_rule(const Gate *gate, const char *measure);
/* The interned name of the measure that a user means, such as `seconds` for "time". A name that we do not know is a
 * solver's or a benchmark's own, which shows only when it has run. */
const char *measure_named(const char *name);
/* Whether repeats of one run give different values, so that it is judged with an interval. */
bool measure_is_noisy(const char *measure);

bool threshold_parse(const char *what, const char *text, Place place, double *threshold, GError **error);
