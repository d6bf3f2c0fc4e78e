/* Whom the server answers. A page of another site can make a browser send requests here, but cannot make it lie about
 * their Host or Origin. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct Hosts {
    GInetAddress *address;    /* that it listens on */
    const char *const *names; /* that the user allows besides; ended by NULL, or NULL */
} Hosts;

/* Any port passes, for tunnels. */
bool host_is_ours(const Hosts *hosts, const char *host);
/* Programs other than browsers send none. */
bool origin_is_ours(const char *origin, const char *host);
