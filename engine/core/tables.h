/* Tables that outlive one solve: distances, pattern databases, landmarks. They count toward no search's memory. */
#pragma once

#include "core/engine.h"

struct TableRecipe {
    const char *key;   /* names everything that the content depends on, the layout's version included */
    const char *title; /* for people */
    size_t size;
    size_t build_bytes; /* working memory that the build needs besides */
    bool worth_storing; /* slow enough to build that it belongs in the cache on disk */
    /* Fills `size` zeroed bytes, which must hold no pointers. */
    bool (*build)(Engine *engine, const TableRecipe *recipe, void *table, Error *error);
    const void *context;
};

/* Builds the table unless the Engine has it. It stays valid until tables_trim or engine_release. */
const void *table_obtain(Engine *engine, const TableRecipe *recipe, Error *error);

/* Refuses a table past Engine.most_table_bytes. */
bool table_may_build(const Engine *engine, const TableRecipe *recipe, Error *error);

/* Whether table_obtain would answer without building. */
bool table_is_ready(Engine *engine, const char *key);

/* Writable space that a solver keeps between solves, such as nodes told apart by a stamp. It is zeroed when first
 * made, and again when a larger size is asked for under the same key. */
void *scratch_obtain(Engine *engine, const char *key, size_t size);

/* Frees the tables that were used longest ago, down to 64 of them and `bytes`. Call it only between solves. */
void tables_trim(Engine *engine, size_t bytes);
