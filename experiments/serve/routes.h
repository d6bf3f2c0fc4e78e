/* What the server answers. docs/serve.md lists the routes. */
#pragma once

#include "core/search.h"
#include "serve/reply.h"

typedef struct Site {
    const char *database;
    Limits limits; /* of one solve */
} Site;

typedef struct Route {
    const char *method, *path; /* after a last /, the rest of a request's path is the argument; otherwise its body is */
    bool apart;                /* it may be slow or crash, and so gets a process of its own */
    Reply (*answer)(const Site *site, const char *argument);
} Route;

/* Whatever the method. The last route takes every path. */
const Route *route_for(const char *path);

Reply answer_solve(const Site *site, const char *body);
Reply answer_problem(const Site *site, const char *body);
Reply answer_experiments(const Site *site, const char *body);
Reply answer_report(const Site *site, const char *name);
