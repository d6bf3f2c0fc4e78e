/* What the server answers. docs/serve.md lists the routes. */
#pragma once

#include "serve/reply.h"
#include "serve/server.h"

typedef struct Route {
    const char *method, *path; /* after a last /, the rest of a request's path is the argument; otherwise its body is */
    bool in_child;             /* it may be slow or crash, and so gets a process of its own */
    Reply (*answer)(const ServerOptions *options, const char *argument);
} Route;

/* Whatever the method. The last route takes every path. */
const Route *route_for(const char *path);

Reply answer_solve(const ServerOptions *options, const char *body);
Reply answer_problem(const ServerOptions *options, const char *body);
Reply answer_experiments(const ServerOptions *options, const char *body);
Reply answer_report(const ServerOptions *options, const char *name);
