/* The one way in for users' files: bytes to text. */
#pragma once

#include "base/failure.h"

/* UTF-8 text, with no byte order mark and with \n ending every line. A gzip file is unpacked, and the limit is on what
 * comes out. `encoding` is NULL for a kind of file that can only be UTF-8. */
char *file_read_text(const char *path, size_t limit, const char *encoding, Place named_at, GError **error);

/* Where a text starts, after its byte order mark if it has one. */
const char *text_start(const char *text);
/* Drops that mark and ends each line with \n, in place. */
char *plain_line_ends(char *text);

/* The text with plain digits, commas, spaces and minus signs in place of their look-alikes. It takes over `text`. */
char *text_normalize(char *text);
