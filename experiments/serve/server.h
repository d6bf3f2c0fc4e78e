/* The HTTP server: one thread that only moves bytes, and a child process for each request that computes. */
#pragma once

#include <gio/gio.h>

#include "core/search.h"

typedef struct ServerOptions {
    const char *database;
    Limits limits;                    /* of one solve */
    GInetAddress *address;            /* that it listens on */
    const char *const *allowed_hosts; /* other names that clients may call it by; ended by NULL, or NULL */
    int port;                         /* 0: any free one */
    int jobs;                         /* at once; past them the answer is 503 */
} ServerOptions;

/* Prints its address, and returns only if it cannot start. */
bool serve(const ServerOptions *options, GError **error);
