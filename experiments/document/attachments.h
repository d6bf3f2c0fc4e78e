/* Users' files that go into a document. They must lie in one folder, so that prose cannot publish any other. */
#pragma once

#include "base/arena.h"
#include "base/failure.h"

/* For Document.attachments: GBytes by path. */
GHashTable *attachments_new(void);
bool attach_file(GHashTable *attachments, const char *name, const char *path, Place named_at, const char *folder,
                 GError **error);
/* Each picture that the Markdown names by a path. One with a web address stays a link. */
bool attach_pictures(GHashTable *attachments, const char *markdown, Place start, const char *folder, GError **error);
/* Those paths. */
GPtrArray *picture_paths(Arena *arena, const char *markdown);
/* "png", "jpg" or "svg", by its content; or NULL. */
const char *picture_type_of(GBytes *bytes);
