/* An outside solver: a command line with placeholders, where it runs, and how its answer is read. */
#pragma once

#include <jansson.h>

#include "base/failure.h"
#include "core/config.h"

typedef struct Outside {
    GStrv words;         /* with their placeholders */
    GStrv build;         /* likewise, the command that makes {program}; empty if there is none */
    char *build_failure; /* why that failed, once it has run; or NULL */
    char *input;         /* with its placeholders, for its standard input; or NULL */
    GStrv depends;       /* relative to the folder, like the words; never NULL */
    bool reusable;       /* the spec says what it is made of, so its stored runs still count */
    bool moves_of_tiles; /* its solutions say which way a tile slides, and not the blank */
    char *folder;        /* where it starts */
    char *spec_folder;   /* absolute; the files of `domain: any` are relative to it */
    double bound;        /* the spec's promise, or NAN */
    int64_t seed;        /* {seed} in the first repeat */
    json_t *patterns;    /* of `parse`, by key; or NULL */
    json_t *bindings;    /* the texts of the placeholders that are the same for every run */
} Outside;

Outside *outside_copy(const Outside *outside);
void outside_free(Outside *outside);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outside, outside_free)

/* Whether its command, its build or its input has {name}. */
bool outside_uses(const Outside *outside, const char *name);

/* Config.algorithm of an outside solver. It has no `solve`. */
extern const Algorithm outside_algorithm;

/* Linux refuses a longer argument. */
enum { ARGUMENT_BYTES_MAX = 131071 };
