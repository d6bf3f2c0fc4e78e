/* The Engine that the program uses. */
#pragma once

#include <glib.h>

#include "core/engine.h"

/* Tables are built on all cores. A worker inherits its parent's Engine, with the tables that it holds. */
Engine *engine_open(void);
void engine_close(Engine *engine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Engine, engine_close)
