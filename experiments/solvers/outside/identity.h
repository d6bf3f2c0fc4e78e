/* What makes two runs of an outside solver the same. */
#pragma once

#include "model/outside.h"

#include "base/sources.h"

/* A hash of the command and of the content of the files that it names or depends on. Those that are code are watched
 * in `sources`, which may be NULL. Refuses a program or a file of `depends` that is missing, unless it is one of
 * `each`. */
char *outside_identity(const Outside *outside, Sources *sources, Place place, GError **error);
