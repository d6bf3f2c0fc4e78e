/* The problems of an experiment, each as canonical text with canonical options. */
#pragma once

#include "base/arena.h"
#include "base/failure.h"
#include "base/json.h"
#include "core/domain.h"

enum { INSTANCES_MAX = 10000000, LARGE_CONTENT_BYTES = 8192 };

/* A problem's text. Many queries on one map share one Content. */
typedef struct Content {
    uint64_t digest;
    Model *model; /* kept while it is shared, so that workers inherit it; else NULL */
    uint32_t length, uses;
    char text[];
} Content;

typedef struct Instance {
    Content *content;
    const char *options; /* `key=value` lines; equal options are the same pointer */
    const char *name;    /* NULL: see instance_name */
    uint64_t hash;       /* the `problem_hash` column */
    double optimal;      /* NAN when unknown */
    float tolerance;
    uint32_t set;
    uint32_t occurrence; /* how many earlier instances have the same hash */
} Instance;

typedef struct InstanceSet {
    char *label;
    char *method;     /* "random", "depth", "walk", "all", "file" or "list" */
    char *file;       /* as the user named it, or NULL */
    char *parameters; /* a JSON object: the domain's options that vary between sets, `depth`, `walk` and `name` */
    int64_t seed;     /* -1 unless it is drawn at random */
    int64_t depth;    /* -1 unless it was asked for */
    guint first, count;
} InstanceSet;

typedef struct Instances {
    Arena arena;
    const Domain *domain;
    Engine *engine;
    GArray *items; /* of Instance */
    GArray *sets;  /* of InstanceSet */
    GStringChunk *texts;
    GPtrArray *contents;
    GHashTable *large;   /* a large Content, by its digest */
    const char *reading; /* how the last file was understood, or NULL; see listing_say */
} Instances;

Instances *instances_new(const Domain *domain, Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Instances, arena_free_owner)

/* Starts a set, to which later instances belong. The texts are copied. */
void instances_open_set(Instances *instances, InstanceSet set);
/* Call it once they are all added. */
void instances_number_occurrences(Instances *instances);

static inline const Instance *instance_at(const Instances *instances, guint index)
{
    return &g_array_index(instances->items, Instance, index);
}

static inline InstanceSet *set_of(const Instances *instances, const Instance *instance)
{
    return &g_array_index(instances->sets, InstanceSet, instance->set);
}

/* The caller frees it. */
char *instance_name(const Instances *instances, const Instance *instance);

/* Whether the text is written once and then referred to, as stored:HASH. */
#define STORED_PREFIX "stored:"
static inline bool content_is_stored(const Content *content)
{
    return content->length > LARGE_CONTENT_BYTES && content->uses > 1;
}

/* Reads `key=value` lines into the settings, which borrow from the returned vector. NULL on failure. */
GStrv option_lines_read(const Domain *domain, const char *lines, Settings *settings, Error *error);
/* A flag as a boolean, a number as a number, an unset option as null, and the rest as text. */
json_t *setting_json(Setting setting);
/* The lines as a JSON object. */
json_t *option_lines_json(const Domain *domain, const char *lines, bool with_defaults);

/* Turns instances into problems, keeping what the last one needed. Set the first two members and zero the rest. */
typedef struct ProblemLoader {
    Engine *engine;
    const Domain *domain;
    const Content *content;
    Model *model;
    const char *options;
    GStrv lines;
    Settings settings; /* the instance's options */
} ProblemLoader;

/* The instance's model, with ProblemLoader.settings set. Both are valid until the next call. */
const Model *loader_load(ProblemLoader *loader, const Instance *instance, Error *error);
/* *options comes in as the configuration's, and gains the instance's. */
Problem *loader_make_problem(ProblemLoader *loader, const Instance *instance, Settings *options, Error *error);
void loader_clear(ProblemLoader *loader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ProblemLoader, loader_clear)
