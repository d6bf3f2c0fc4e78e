/* The HTTP server: one thread that only moves bytes, and a child process for each request that computes. */
#pragma once

#include "serve/hosts.h"
#include "serve/routes.h"

typedef struct Serving {
    Site site;
    Hosts hosts;
    int port; /* 0: any free one */
    int jobs; /* at once; past them the answer is 503 */
} Serving;

/* Prints its address, and returns only if it cannot start. */
bool serve(const Serving *serving, GError **error);
