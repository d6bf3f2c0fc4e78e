/* Whom the server answers. A page of another site can make a browser send requests here, but cannot make it lie about
 * their Host or Origin. */
#pragma once

#include "serve/server.h"

/* Any port passes, for tunnels. */
bool host_is_ours(const ServerOptions *options, const char *host);
/* Programs other than browsers send none. */
bool origin_is_ours(const char *origin, const char *host);
