/* Engine.tables is a list, with the table used last at its head. */
#include "core/tables.h"

#include <string.h>

#include "core/memory.h"

enum { KEPT_TABLES = 64 };

struct Table {
    Table *next;
    void *data;
    size_t owned; /* bytes; 0 when the caller's store owns the data */
    char key[];
};

static size_t record_size(const char *key)
{
    return sizeof(Table) + strlen(key) + 1;
}

static Table *find(Engine *engine, const char *key)
{
    for (Table **link = &engine->tables; *link; link = &(*link)->next) {
        Table *table = *link;
        if (strcmp(table->key, key) != 0)
            continue;
        *link = table->next;
        table->next = engine->tables;
        return engine->tables = table;
    }
    return NULL;
}

static Table *add(Engine *engine, const char *key)
{
    Table *table = engine_zeroed(engine, record_size(key));
    if (!table)
        return NULL;
    memcpy(table->key, key, strlen(key) + 1);
    table->next = engine->tables;
    return engine->tables = table;
}

static void drop(Engine *engine, Table **link)
{
    Table *table = *link;
    *link = table->next;
    if (table->owned > 0)
        engine_free(engine, table->data, table->owned);
    engine_free(engine, table, record_size(table->key));
}

bool table_may_build(const Engine *engine, const TableRecipe *recipe, Error *error)
{
    return !engine->most_table_bytes || recipe->size + recipe->build_bytes <= engine->most_table_bytes ||
           fail(error, "%s would take %zu MiB to build, and the most here is %zu MiB%s", recipe->title,
                (recipe->size + recipe->build_bytes) >> 20, engine->most_table_bytes >> 20,
                recipe->worth_storing ? "; it can be used once `searchlab cache build` has made it" : "");
}

static void *build_in_memory(Engine *engine, const TableRecipe *recipe, Error *error)
{
    if (!table_may_build(engine, recipe, error))
        return NULL;
    void *data = engine_zeroed(engine, recipe->size);
    if (!data) {
        fail_as(error, ERROR_MEMORY, "no memory for %s, which takes %zu MiB", recipe->title, recipe->size >> 20);
        return NULL;
    }
    if (recipe->build(engine, recipe, data, error))
        return data;
    engine_free(engine, data, recipe->size);
    return NULL;
}

const void *table_obtain(Engine *engine, const TableRecipe *recipe, Error *error)
{
    Table *table = find(engine, recipe->key);
    if (table)
        return table->data;
    bool stored = recipe->worth_storing && engine->stored_table;
    void *data = stored ? (void *)engine->stored_table(engine, recipe, error) : build_in_memory(engine, recipe, error);
    if (!data)
        return NULL;
    if (!(table = add(engine, recipe->key))) {
        if (!stored)
            engine_free(engine, data, recipe->size);
        fail_memory(error);
        return NULL;
    }
    table->owned = stored ? 0 : recipe->size;
    return table->data = data;
}

bool table_is_ready(Engine *engine, const char *key)
{
    return find(engine, key) || (engine->has_stored_table && engine->has_stored_table(engine, key));
}

void *scratch_obtain(Engine *engine, const char *key, size_t size)
{
    Table *table = find(engine, key);
    if (!table && !(table = add(engine, key)))
        return NULL;
    if (table->owned < size) {
        engine_free(engine, table->data, table->owned);
        table->data = engine_zeroed(engine, size);
        table->owned = table->data ? size : 0;
    }
    return table->data;
}

void tables_trim(Engine *engine, size_t bytes)
{
    size_t held = 0;
    int count = 0;
    for (Table **link = &engine->tables; *link;) {
        /* The table that crosses the line stays, or one large table would be built again for every solve. */
        if ((*link)->owned > 0 && (held > bytes || ++count > KEPT_TABLES)) {
            drop(engine, link);
        } else {
            held += (*link)->owned;
            link = &(*link)->next;
        }
    }
}

void engine_release(Engine *engine)
{
    while (engine->tables)
        drop(engine, &engine->tables);
}
