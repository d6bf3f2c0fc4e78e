#include "instances/table_cache.h"

#include "common/machine.h"

Engine *engine_open(void)
{
    Engine *engine = g_new0(Engine, 1);
    engine->threads = this_machine()->cores;
    return engine;
}

void engine_close(Engine *engine)
{
    engine_release(engine);
    g_free(engine);
}
