/* A user's domain or algorithm also runs while problems are read, drawn and checked. Nothing has been stored by then,
 * so a crash or a hang there just ends the program, with a message that names the file. */
#pragma once

#include "base/failure.h"
#include "core/domain.h"

typedef struct CrashHandler {
    bool active;
    Engine *engine;
} CrashHandler;

/* A hang is a long time in which the engine, if there is one, shows no pulse. */
CrashHandler crash_handler_install(const char *file, Engine *engine);
/* The same for a domain, if it is a file. */
CrashHandler crash_handler_for_domain(const Domain *domain, Engine *engine);
void crash_handler_remove(CrashHandler *handler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrashHandler, crash_handler_remove)
