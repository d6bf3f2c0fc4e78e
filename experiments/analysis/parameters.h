/* What varies in a study: the parameters of its sets, and the options of its configurations. */
#pragma once

#include "analysis/study.h"

/* NAN unless the set has that parameter, and it is a number. */
double set_parameter(const Study *study, int set, const char *name);
/* The one numeric parameter in which those sets all differ while they agree in the rest, or NULL. */
const char *axis_of_sets(const Study *study, const int *sets, int count);
/* Whether sets differ in an option of the domain, such as the size. Depth then means nothing across them. */
bool puzzles_differ(const Study *study);

/* The options that a JSON text holds, and the weight unless that is NAN. */
json_t *options_with_weight(const char *options, double weight);
/* The interned names of the options that have several numbers in an array of such objects. */
GPtrArray *varying_options(const json_t *all_options);

/* Configurations that differ only in one numeric option. */
typedef struct Family {
    char *stem, *label; /* the latter adds what tells it from others of that stem */
    GArray *members;    /* of FamilyMember, by rising value */
} Family;

typedef struct FamilyMember {
    int config;
    double value;
} FamilyMember;

/* Those with two members or more. `configs` may be NULL for all. */
GPtrArray *families_of(const Study *study, const GArray *configs, const char *option);
/* The options that are worth a chart: the weight if a family has two values of it, and any other with three. */
GPtrArray *swept_options(const Study *study);
