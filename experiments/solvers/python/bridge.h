/* The Python process that runs one file of the user's; bridge.py is its side. Each process of searchlab that needs the
 * file starts its own, which ends with it. */
#pragma once

#include "model/instances.h"
#include "solvers/user_file.h"

typedef struct Bridge {
    const UserFile *file;
    GRecMutex lock; /* for whoever asks, since threads may search at once */
    GPid owner;     /* the process that started it; 0 when there is none */
    GPid python;
    int socket;
    GString *reply;
    uint64_t problem; /* the number that its user gave to what it was last set up for; 0 after a start */
} Bridge;

/* Sets the file's bridge and its identity, which runs none of its code. */
bool bridge_attach(UserFile *file, GError **error);
/* Starts Python and runs the file, unless this process has done so. */
bool bridge_open(Bridge *bridge, Error *error);

/* Takes the request over, and returns the reply as JSON text, which lasts until the next. With `patience`, it waits
 * only so many seconds. */
const char *bridge_ask_text(Bridge *bridge, json_t *request, int patience, Error *error);
/* The same, with the reply as a value. */
json_t *bridge_ask(Bridge *bridge, json_t *request, int patience, Error *error);
/* The same outside a search, where no time limit applies. It opens the bridge first, and is not endlessly patient. */
json_t *bridge_call(Bridge *bridge, json_t *request, Error *error);

const Domain *python_domain_load(UserFile *file, GError **error);
const Heuristic *python_heuristic_load(UserFile *file, const Domain *domain, GError **error);
