/* Reading users' files, and writing ours. */
#pragma once

#include "base/failure.h"

enum { DATA_FILE_BYTES_MAX = 512 << 20 };

/* The bytes as they are, followed by a NUL. `named_at` is where the user named the file, if anywhere. */
char *file_read_bytes(const char *path, size_t limit, Place named_at, size_t *size, GError **error);
/* The same, but a gzip file is unpacked, and the limit is on what comes out. */
char *file_read_unpacked(const char *path, size_t limit, Place named_at, size_t *size, GError **error);
/* Whether one of those two has read it. An input is never replaced by an output. */
bool is_input_file(const char *path);

/* For the cache and scratch folders alone; base/output_files.h writes all that users see. It replaces the file all at
 * once, and makes its folders. A size of -1 is the text's length. */
bool private_file_write(const char *path, const char *bytes, gssize size, GError **error);
bool folder_make(const char *path, GError **error);
/* Goes on after a short write or a signal. On failure, errno says why. */
bool write_all(int file, const void *bytes, size_t size);

/* A path that the user wrote relative to `folder`. */
char *path_from(const char *folder, const char *path);
/* What follows `folder/` in the path, or NULL if it does not start so. It looks only at the texts. */
const char *path_inside(const char *folder, const char *path);
/* The relative path that leads from the folder to `path`. */
char *path_between(const char *folder, const char *path);

/* The path of something under share/searchlab, in the build tree or where the program is installed. */
char *shared_data_path(const char *name);
