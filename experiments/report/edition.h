/* The files of one edition of a document, which replace those of the last edition together. */
#pragma once

#include "common/failure.h"

typedef struct Edition Edition;

Edition *edition_new(void);
void edition_free(Edition *edition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Edition, edition_free)

/* Takes both. */
void edition_add(Edition *edition, char *path, GBytes *bytes);
/* The files so far define the edition. Those added later are the same content in other formats. */
void edition_stamp(Edition *edition);

/* Each of `folders`, which end with NULL, keeps a list `.NAME.files` of what was written in it. Files on the old list
 * stay if the stamp is the same, or if they have been changed since; the others go. */
bool edition_write(Edition *edition, const char *name, const char *const *folders, GError **error);
