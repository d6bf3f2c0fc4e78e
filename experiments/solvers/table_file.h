/* The files of the table cache: a header, and then the table as it lies in memory. */
#pragma once

#include "base/failure.h"
#include "core/tables.h"

enum { TABLE_HEADER_BYTES = 4096 };

char *table_path(const char *key);

/* Whether a path in the cache is a table's, or that of one still being written. */
bool is_table_name(const char *name);
bool is_partial_table_name(const char *name);

/* Maps the whole file, if it holds this table and every byte is right. Release it with munmap. */
void *table_file_map(const Engine *engine, const char *path, const TableRecipe *recipe);
/* Fills in the header in front of a table that has been built. */
void table_file_seal(const Engine *engine, void *bytes, const TableRecipe *recipe);
/* The title in the file's header, or NULL when the file is damaged or of another version. */
char *table_file_title(const Engine *engine, const char *path);
