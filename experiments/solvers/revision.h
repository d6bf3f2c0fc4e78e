/* Which commit a user's code is. */
#pragma once

#include <stdbool.h>

/* The commit of the git checkout that holds the folder, or NULL, and whether any tracked file but our outputs differs
 * from it. A checkout that git cannot read counts as changed. The text lasts until the program ends. */
const char *checkout_revision(const char *folder, bool *dirty);
